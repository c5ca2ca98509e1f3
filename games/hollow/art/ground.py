"""What is underfoot: turf, paths, water, fallen leaves and small plants."""

import numpy as np

from canvas import FRONT, Canvas
from grain import chance, dabs, noise, rough
from grid import (HEIGHT, NOWHERE, WIDTH, X, Y, Field, Mask, Point, Value, arc, curve, ellipse,
                  grow, line, polygon, radial, rim, shift, skyline)
from palette import BLUE, CRIMSON, GOLD, GRASS, RED, STONE, WOOD


def lay(c: Canvas, mask: Mask, ramp: Field | int, level: Value) -> Mask:
    """Makes ground, which takes shadows. The level is the one in shade."""
    mask = c.paint(mask & (c.near == 0), ramp, level)
    c.ground |= mask
    c.sun[mask] = 1.45
    return mask


def turf(c: Canvas, *edge: float, ramp: int = GRASS, level: float = 3.55) -> Mask:
    """Grass below a line of x, y numbers."""
    marks, seed = dabs("grass"), c.seed()
    top = skyline(*edge) + 1.5 * noise(X / 13, 0, seed)
    swell = 0.75 * rough(X / 42, Y / 8, seed) - 1.2 * np.exp(-np.maximum(Y - top, 0) / 5)
    blades = 0.7 * (marks.luck > 0.8) * (Y <= marks.y) - 0.6 * (marks.luck < -0.88) * (Y >= marks.y)
    return lay(c, marks.of(Y >= top), ramp, level + marks.of(swell) + 0.14 * marks.luck + blades)


def earth(c: Canvas, mask: Mask, level: float = 3.8, ramp: int = WOOD) -> Mask:
    """Bare ground, sunk a little below whatever is round it."""
    marks, seed = dabs("soil"), c.seed()
    mask = dabs("grass").of(mask)
    tone = level + marks.of(0.5 * rough(X / 20, Y / 4, seed)) + 0.6 * marks.luck ** 5
    return lay(c, mask, ramp, tone - 1.1 * rim(mask, 0, -1) - 0.4 * rim(mask, 0, -2))


def course(widths: Point, *points: float) -> Field:
    """The way across a winding strip of ground: -1 and 1 on its two edges."""
    squash = 2.3
    spine = curve(*points, steps=5) * (1, squash)
    halves = np.linspace(*widths, len(spine)) / 2
    best, across = np.full((HEIGHT, WIDTH), 1e9), np.zeros((HEIGHT, WIDTH))
    for a, b, half, onward in zip(spine, spine[1:], halves, np.diff(halves)):
        run, x, y = b - a, X[:1] - a[0], Y[:, :1] * squash - a[1]
        part = np.clip((x * run[0] + y * run[1]) / (run @ run), 0, 1)
        gap = np.hypot(x - part * run[0], y - part * run[1])
        across = np.where(gap < best, np.copysign(gap, x * run[1] - y * run[0])
                          / (half + onward * part), across)
        best = np.minimum(best, gap)
    return across


def path(c: Canvas, widths: Point, *points: float, level: float = 4.1) -> Mask:
    across = np.abs(course(widths, *points)) + 0.2 * noise(X / 9, Y / 4, c.seed())
    mask = earth(c, (across < 1) & c.ground, level)
    c.shade(mask, 0.45 - 0.9 * dabs("soil").of(across) ** 2)
    pebbles(c, mask & (across > 0.5), int(mask.sum() / 110))
    return mask


def ruts(c: Canvas, widths: Point, *points: float) -> Mask:
    """Two wheel tracks with raised lips, tread marks, standing water and a grassy crown."""
    seed = c.seed()
    across = np.abs(course(widths, *points)) + 0.05 * noise(X / 8, Y / 4, seed)
    crest = across < 0.13 + 0.16 * noise(X / 11, Y / 5, seed)
    mask = earth(c, (across < 1 + 0.15 * noise(X / 7, Y / 3, seed)) & ~crest & c.ground, 4.2)
    groove = mask & (np.abs(across - 0.55) < 0.15)
    c.shade(groove, -1.0 - 1.0 * rim(groove, -1, -1) - 0.7 * ((X + 2 * Y) % 5 == 0))
    c.shade(shift(groove, 1, 1) & ~groove & mask, 0.9)
    wet = groove & ~rim(groove, -1, -1) & (noise(X / 15, Y / 7, seed + 1) > 0.5)
    c.paint(wet, BLUE, 4.4 - 1.4 * rim(wet, 0, -1))
    pebbles(c, mask & ~groove, int(mask.sum() / 130))
    return mask


def litter(c: Canvas, share: Value, ramps: tuple[int, ...] = (RED, GOLD, CRIMSON, RED),
           level: float = 4.1) -> None:
    """Fallen leaves in drifts, covering about that share of the open ground."""
    marks, seed = dabs("fleck"), c.seed()
    drift = share * (0.15 + 4.5 * np.maximum(rough(X / 26, Y / 7, seed), 0) ** 1.5)
    fallen = (marks.of(drift) > (marks.luck + 1) / 2) & c.open_ground
    kind = ((noise(marks.x / 30, marks.y / 12, seed) + 0.5 * chance(marks.x, marks.y, 3) + 2) * 2)
    c.shade(shift(fallen, 0, 1) & ~fallen & c.open_ground, -0.6)
    c.paint(fallen, np.array(ramps)[kind.astype(int) % len(ramps)],
            level + 0.7 * chance(marks.x, marks.y, 5))


def dapple(c: Canvas, *edge: float) -> None:
    """The shade of trees that are behind the eye, below a line of x, y numbers."""
    leaves = rough((X + Y) / 15, Y / 3.5, c.seed())
    c.shadow |= dabs("soil").of(np.minimum((Y - skyline(*edge)) / 9, 0.5) + leaves > 0)


def pebbles(c: Canvas, where: Mask, count: int, ramp: int = STONE, level: float = 4.4) -> None:
    legend = {"a": (ramp, level + 1), "b": (ramp, level - 0.4), "s": (WOOD, level - 2.4)}
    for x, y in c.spots(where & (c.near == 0), count):
        kinds = ("ab/ss", "a./bs", ".aa./abbb/.sss", "aab/bbs")
        c.stamp(x, y, kinds[c.seed() % (2 if y < 105 else 4)], legend)


def _blades(c: Canvas, x: float, y: float, height: float, count: int) -> Mask:
    mask = NOWHERE
    for lean in np.linspace(-0.6, 0.7, count):
        tall = height * c.between(0.55, 1)
        root = x + lean * height * 0.3
        mask = mask | line(root, y, root + lean * tall * 0.25, y - tall * 0.6, root + lean * tall,
                           y - tall)
    return mask


def tufts(c: Canvas, where: Mask, count: int, ramp: int = GRASS, level: float = 4.6) -> None:
    for x, y in c.spots(where & c.open_ground, count):
        height = c.between(0.6, 1.3) * y / 22
        c.shadow |= ellipse(x + 3, y, height, 1.2)
        c.paint(_blades(c, x, y, height, 4) & (c.near <= c.view.near(y + 2)), ramp,
                level - 2.2 + 3.2 * (y - Y) / height)


def reeds(c: Canvas, x: float, y: float, height: float, ramp: int = GRASS,
          level: float = 4.5) -> None:
    """A clump of long grass. One rooted below the picture is part of the foreground frame."""
    with c.upright(y if y < HEIGHT else FRONT):
        for tone in (level - 1.2, level):
            c.paint(_blades(c, x + c.between(-2, 2), y, height, 3 + int(height / 4)), ramp,
                    tone - 1.2 + 2.2 * (y - Y) / height)


def fern(c: Canvas, x: float, y: float, size: float, ramp: int = GOLD, level: float = 5) -> None:
    """Arching fronds, each a tapering blade with a toothed edge."""
    with c.upright(y if y < HEIGHT else FRONT):
        for lean, dim in ((-0.1, 0.9), (0.5, 0.6), (-0.6, 0), (1, 0.3), (-1.1, 0.8)):
            tall = size * (1.1 - 0.55 * lean ** 2) * c.between(0.85, 1.1)
            spine = curve(x, y, x + lean * size * 0.25, y - tall * 0.6, x + lean * size * 0.65,
                          y - tall * 0.95, x + lean * size * 1.15 + 2, y - tall * 0.95,
                          steps=int(size / 11 + 1.4))
            rib = frond = line(*spine.ravel())
            for n, (at, run) in enumerate(zip(spine, np.diff(spine, axis=0))):
                side = run[::-1] * (1, -1) / np.hypot(*run) * size * 0.15 \
                    * np.sin((n + 0.6) / len(spine) * np.pi)
                frond = frond | polygon(*at, *(at + run + side), *(at + run * 0.6),
                                        *(at + run - side))
            c.paint(shift(frond, 0, 1), ramp, max(level - 3, 0.6))
            c.paint(frond, ramp, level - 1 - dim + 1.7 * (y - Y) / size + 0.7 * rib * (size > 20))
    c.shadow |= ellipse(x + 3, y, size, size / 5)


def verge(c: Canvas, *points: float, level: float = 1.4) -> None:
    """The dark growth along the bottom of the picture, under a line of x, y numbers."""
    top, marks = skyline(*points), dabs("grass")
    with c.upright(FRONT):
        c.paint(marks.of(Y > top + 2 * noise(X / 6, 0, c.seed())), GRASS,
                level + 0.5 * marks.luck)
    for x in range(0, WIDTH, 11):
        if top[0, x] < HEIGHT:
            reeds(c, x + c.between(-4, 4), HEIGHT + 1,
                  (HEIGHT - top[0, x] + 5) * c.between(.8, 1.4),
                  GRASS, level + 0.5)


def water(c: Canvas, mask: Mask, ramp: int = BLUE, level: float = 4.4, bank: int = WOOD) -> Mask:
    """Sunk under a muddy bank, which it reflects."""
    mask = mask & (c.near == 0)
    c.paint(grow(mask, 2, 1) & c.open_ground | shift(mask, 0, -2) & c.open_ground, bank,
            1.6 + 0.6 * dabs("soil").luck)
    tone = level + 0.8 * noise(X / 11, Y / 1.3, c.seed()) - 1.0 * rim(mask, 0, -2) \
        - 0.7 * rim(mask, 0, -4) + 1.2 * rim(mask, 0, 1)
    c.paint(mask, ramp, tone)
    c.sun[mask] = 0
    c.ground &= ~mask
    return mask


def blot(c: Canvas, x: float, y: float, across: float, down: float) -> Mask:
    """A ragged ellipse."""
    return np.asarray(radial(x, y, across, down)
                      < 1 + 0.25 * rough(X / (across * 0.5), Y / (down * 0.6), c.seed()))


def crack(c: Canvas, *points: float) -> Mask:
    """A split with a lit lip, which wanders off the line that it is given."""
    spine = curve(*points, steps=3)
    mask = line(*(spine + c.random.uniform(-1.5, 1.5, spine.shape)).ravel())
    c.shade(shift(mask, 0, 1) & ~mask, 0.8)
    c.shade(mask, -2)
    return mask


def twigs(c: Canvas, where: Mask, count: int) -> None:
    for x, y in c.spots(where & c.open_ground, count):
        long, lean = c.between(3, 7), c.between(-2, 2)
        stick = arc(x - long, y, x, y + lean / 3, x + long, y + lean) | line(x, y, x + 3, y - 2)
        c.paint(shift(stick, 0, 1) & c.open_ground, WOOD, 1.2)
        c.paint(stick & c.open_ground, WOOD, 4)
