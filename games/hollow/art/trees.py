"""Trees and bushes."""

import numpy as np

from canvas import FRONT, Canvas
from grain import chance, dabs, noise, rough
from grid import (HEIGHT, NOWHERE, WIDTH, X, Y, Field, Mask, Point, curve, ellipse, line, polygon,
                  rim)
from palette import CLOTH, EYE, PINE, RED, STONE, WOOD


def crown(c: Canvas, middle: Point, size: Point, ramp: int, level: float, mark: str = "leaf",
          contrast: float = 1) -> Mask:
    """Clumps of leaves, each lit on top, in a mass that is lit from the upper left."""
    marks = dabs(mark)
    mask, tone = NOWHERE.copy(), np.zeros((HEIGHT, WIDTH))
    radius = 3 + 0.2 * min(max(size), 30)
    count = int(4 + 1.7 * size[0] * size[1] / radius ** 2)
    angles = np.arange(count) * 2.4 + c.between(0, 6)
    reach = np.sqrt((np.arange(count) + 0.5) / count) * c.random.uniform(0.7, 1.0, count)
    for down, across in sorted(zip(reach * np.sin(angles), reach * np.cos(angles))):
        x, y = middle[0] + across * size[0], middle[1] + down * size[1]
        wide = radius * c.between(0.9, 1.5)
        area = np.s_[max(int(y - wide - 3), 0):max(int(y + wide + 4), 0),
                     max(int(x - wide - 4), 0):max(int(x + wide + 5), 0)]
        u, v = (marks.x[area] - x) / wide, (marks.y[area] - y) / (wide * 0.68)
        clump = np.hypot(u, v) < 1 + 0.22 * marks.luck[area]
        light = -1.3 * v - 0.55 * u - 0.65 * down - 0.45 * across + 0.25 * marks.luck[area]
        tone[area] = np.where(clump, light + c.between(-0.3, 0.3), tone[area])
        mask[area] |= clump
    return c.paint(mask, ramp, level + contrast * tone)


def spruce(c: Canvas, x: float, y: float, height: float, level: float = 2.8, ramp: int = PINE,
           spread: float = 0.23) -> Mask:
    """Tiers of drooping boughs, the lowest painted first."""
    seed = c.seed()
    mask = (np.abs(X - x) < 0.5 + height * 0.018 * (Y - y + height) / height) & (Y <= y) \
        & (Y > y - height)
    tone = np.full((HEIGHT, WIDTH), -1.4)
    gap = 2.4 + height * 0.045
    contrast = 1.0 if ramp == PINE else 0.4
    for top in np.arange(y - height * 0.1 - gap * 1.5, y - height, -gap):
        wide = (1.2 + (top - y + height) * spread * 1.2) * np.array(
            [c.between(0.75, 1.15), c.between(0.75, 1.15)])
        area = np.s_[max(int(top - 2), 0):max(int(top + gap * 3), 0),
                     max(int(x - wide[0] - 1), 0):max(int(x + wide[1] + 2), 0)]
        across = (X[area] - x) / np.where(X[area] < x, *wide)
        out = np.abs(across)
        upper = top + gap * (2.1 * out - 0.75 * out ** 2)
        lower = top + gap * (1.75 + 0.3 * noise(across * 3.5, top, seed)) \
            + gap * 0.22 * chance(X[area], top, seed)
        bough = (out < 1) & (Y[area] >= upper) & (Y[area] <= lower)
        fall = (Y[area] - top) / (gap * 1.8)
        light = 1.5 * fall - 1.0 - 0.9 * across + 0.55 * dabs("needle").luck[area] \
            + 0.7 * ((Y[area] - upper < 1.2) & (across < 0))
        tone[area] = np.where(bough, light, tone[area])
        mask[area] |= bough
    return c.paint(mask, ramp, level + contrast * tone)


def limb(c: Canvas, widths: Point, level: float, *points: float, ramp: int = WOOD) -> Mask:
    """A branch or root that tapers along a curve."""
    spine = curve(*points, steps=5)
    run = np.gradient(spine, axis=0)
    side = run[:, ::-1] * (1, -1) / np.maximum(np.hypot(*run.T), 1e-6)[:, None]
    side *= np.maximum(np.linspace(*widths, len(spine)) - 1, 0)[:, None] / 2
    mask = polygon(*np.vstack([spine + side, (spine - side)[::-1]]).ravel()) | line(*spine.ravel())
    lit, dark = rim(mask, -1, -1), rim(mask, 1, 1)
    return c.paint(mask, ramp, level + 1.0 * lit - 1.0 * dark + 0.4 * dabs("needle").luck)


def branches(c: Canvas, start: Point, angle: float, length: float, width: float, level: float,
             ramp: int = WOOD) -> None:
    """Forks until it is twigs. The angle is in radians, clockwise from straight up."""
    end = start[0] + length * np.sin(angle), start[1] - length * np.cos(angle)
    bend = (np.array(start) + end) / 2 + c.random.uniform(-0.12, 0.12, 2) * length
    limb(c, (width, width * 0.68), level, *start, *bend, *end, ramp=ramp)
    if width > 1.1:
        for side in (-1, 1):
            branches(c, end, angle + side * c.between(0.2, 0.7), length * c.between(0.55, 0.85),
                     width * 0.6, level, ramp)


def _column(c: Canvas, foot: Point, top: Point, width: float, flare: float) -> tuple[Mask, Field]:
    """A trunk, and the way across it from -1 to 1."""
    rise = np.clip((foot[1] - Y) / (foot[1] - top[1]), 0, 1)
    middle = foot[0] + (top[0] - foot[0]) * rise + 1.6 * rise * noise(Y / 17, 0, c.seed())
    half = width / 2 * (1 - 0.3 * rise + flare * np.exp(-np.maximum(foot[1] - Y, 0) / width * 1.7))
    across = (X - middle) / half
    bottom = foot[1] + width * 0.12 * (np.cos(across * 8) - across ** 2)
    return (np.abs(across) <= 1) & (Y >= top[1]) & (Y <= bottom), across


def trunk(c: Canvas, foot: Point, top: Point, width: float, level: float = 3) -> Mask:
    mask, across = _column(c, foot, top, width, 0.8)
    seed = c.seed()
    bark = noise(across * width / 3.4 + 0.5 * noise(Y / 6, 0, seed), Y / 9, seed)
    tone = level - 1.1 * across + 0.6 * (bark > 0.3) - 1.0 * (bark < -0.35) + 0.5 * rim(mask, -1, 0)
    moss = dabs("fleck").of(rough(X / 5, Y / 8, seed) - across * 0.4 - (foot[1] - Y) / 26) > 0
    return c.paint(mask, np.where(moss, PINE, WOOD), tone)


def birch(c: Canvas, foot: Point, top: Point, width: float, level: float = 6.6) -> Mask:
    mask, across = _column(c, foot, top, width, 0.3)
    scar = noise(across * 0.9, Y / 1.3, c.seed()) > 0.5 - 0.9 * np.exp((Y - foot[1]) / 8)
    return c.paint(mask, STONE, np.where(scar, level - 4, level - 1.3 * across))


def cast_shade(c: Canvas, x: float, y: float, width: float) -> None:
    """The dappled shadow of a crown, lying to the right of its tree."""
    marks = dabs("soil")
    dapple = marks.of(noise(X / 7, Y / 2.5, c.seed())) < 0.4
    c.shadow |= marks.of(ellipse(x + width * 0.7, y + 1, width * 1.2, width * 0.24)) & dapple
    c.shadow |= ellipse(x + width * 0.3, y, width * 0.45, 2.4)


def maple(c: Canvas, x: float, y: float, height: float, ramp: int = RED, level: float = 4.8,
          spread: float = 0.36) -> None:
    wide, lean = height * spread, c.between(-0.06, 0.06) * height
    fork = x + lean, y - height * 0.42
    with c.upright(y):
        crown(c, (fork[0], y - height * 0.62), (wide * 0.8, height * 0.17), ramp, level - 2,
              contrast=0.5)
        trunk(c, (x, y), fork, 2 + height * 0.06)
        for angle in (-0.75, 0.1, 0.7):
            branches(c, (fork[0], fork[1] + 3), angle, height * 0.15, 1 + height * 0.03, 2.2)
        for across, up, size in ((0.05, 0.84, 0.6), (0.6, 0.66, 0.48), (-0.58, 0.62, 0.5)):
            crown(c, (fork[0] + across * wide, y - height * (up + c.between(-0.04, 0.04))),
                  (wide * size, wide * size * 0.62), ramp, level - 0.4 * across)
    cast_shade(c, x, y, wide)


def bush(c: Canvas, x: float, y: float, width: float, ramp: int = PINE, level: float = 3.6) -> Mask:
    with c.upright(y):
        mask = crown(c, (x + 1, y - width * 0.18), (width * 0.42, width * 0.1), ramp, level - 2,
                     contrast=0.5)
        for across, up in ((0, 0.5), (0.25, 0.3), (-0.25, 0.27)):
            mask = mask | crown(c, (x + across * width, y - up * width),
                                (width * 0.17, width * 0.1), ramp, level - across, "fleck")
    c.shadow |= ellipse(x + width * 0.25, y, width * 0.65, width * 0.12)
    return mask


_MAPLE_LEAVES = (
    "...a... .a.a.b. aaaabbb .aaabb. aaabbbb ..abb.. ...b...",
    ".a..a.. .aaaa.b aaaabbb .aabbb. ..abbbb .ab.b..",
    "..a.a. aaaab. .aabbb aabbb. ..bb.. ..b...",
)


def bough(c: Canvas, ramp: int, level: float, *points: float, reach: float = 9) -> None:
    """A branch close to the eye, whose leaves can be told apart."""
    spine = curve(*points, steps=12)
    with c.upright(FRONT):
        for x, y in spine[::9]:
            crown(c, (x, y - reach * 0.5), (reach * 1.2, reach * 0.6), ramp, level - 2, "frond", .4)
        limb(c, (4, 1), 1, *points)
        for tone in (level - 1, level):
            for x, y in spine[c.random.randint(len(spine), size=int(len(spine) * reach / 9))]:
                lit = tone + c.between(-0.5, 0.6)
                c.stamp(x + c.between(-reach, reach), y + c.between(-reach, reach * 0.8) + 3,
                        _MAPLE_LEAVES[c.seed() % 3], {"a": (ramp, lit), "b": (ramp, lit - 1)})


def snag(c: Canvas, x: float, lean: float, width: float) -> None:
    """A dead tree close to the eye, all jags."""
    with c.upright(FRONT):
        trunk(c, (x, HEIGHT + 8), (x + lean, -4), width, 1.3)
        for y in (22, 48, 77):
            side = 1 if x < WIDTH / 2 else -1
            branches(c, (x + lean * (1 - y / HEIGHT), y + c.between(-6, 6)),
                     side * c.between(0.8, 1.3), 18 - y * 0.1, 3.4, 1)


def eyes(c: Canvas, x: float, y: float) -> None:
    """Something in the undergrowth that only night shows."""
    c.paint(dabs("fleck").of(ellipse(x, y, 4.5, 2.5)), CLOTH, 1 - c.light)
    c.stamp(x, y, "e..e", {"e": (EYE, 0)})
