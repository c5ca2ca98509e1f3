"""The far layer: sky, clouds, ridges and the depths of the wood."""

import numpy as np

from canvas import Canvas
from grain import chance, dabs, noise, rough
from grid import EVERYWHERE, WIDTH, X, Y, Point, ellipse, glow, skyline
from palette import EMBER, GOLD, HAZE, MIST, RED, SKY, STAR
from trees import crown, spruce


def sky(c: Canvas, bottom: float, moon: Point | None = None) -> None:
    """The stars and the moon are in twin colours, so only night shows them."""
    level = 4.3 + 2.8 * np.clip(Y / bottom, 0, 1) + 0.18 * noise(X / 60, Y / 3, c.seed())
    shining = chance(X, Y, c.seed()) > 0.985
    if moon:
        shining |= ellipse(*moon, 7.4, 7.4) & ~ellipse(moon[0] + 4, moon[1] - 2, 6.4, 6.4)
    c.paint(EVERYWHERE, np.where(shining, STAR, SKY), level, 0.45)


def cloud(c: Canvas, x: float, y: float, width: float) -> None:
    """A heap of puffs on a flat, shaded base."""
    marks = dabs("soil")
    base = Y <= y + 1.4 * noise(X / 14, 0, c.seed())
    for rank in (1, 0.55):
        for part in c.random.permutation(np.linspace(-1, 1, 7)):
            size = width * (0.2 - 0.12 * abs(part)) * c.between(0.75, 1.2) * (0.5 + rank / 2)
            middle = x + part * width * 0.42, y - size * 0.6 * rank
            lit = ellipse(middle[0] - size * 0.25, middle[1] - size * 0.3, size * 1.25, size * 0.75)
            c.paint(ellipse(*middle, size * 1.35, size * 0.85) & base, HAZE,
                    np.where(marks.of(lit & (Y < y - 2)), 8, 7))
    c.paint(ellipse(x + 4, y, width * 0.66, 1.5) | ellipse(x + width / 3, y + 4, width / 4, 0.9),
            HAZE, 7)


def ridge(c: Canvas, level: float, *points: float, autumn: float = 0) -> None:
    """Wooded hills under a line of x, y numbers. `autumn` is the share that has turned."""
    seed, marks = c.seed(), dabs("leaf")
    top = skyline(*points) + 2.5 * rough(X / 22, 0, seed) + (6.5 - level) * noise(X / 1.7, 0, seed)
    slope = rough((X + Y * 1.5) / 26, Y / 14, seed)
    tone = level + marks.of(0.45 * slope + np.clip((Y - top) / 30, 0, 0.8)) - 0.2
    turned = marks.of(rough(X / 16, Y / 5, seed + 3)) + 0.3 * marks.luck > 0.8 - 1.6 * autumn
    c.paint(Y >= top, np.where(turned & (autumn > 0), EMBER, HAZE), tone + 0.15 * marks.luck)


def treeline(c: Canvas, row: float, size: float, span: Point = (0, WIDTH)) -> None:
    """The edge of the wood, seen across open ground: a hazy rank and then a bright one."""
    for x in c.random.permutation(np.arange(span[0], span[1] + 1, size * 0.45)):
        if c.between(0, 1) < 0.55:
            spruce(c, x, row, size * c.between(1.5, 2.3), 3.9, MIST)
        else:
            crown(c, (x, row - size * c.between(0.7, 1.1)), (size * 0.6, size * 0.55), EMBER, 5.1,
                  contrast=0.55)
    for x in c.random.permutation(np.arange(span[0], span[1] + 1, size * 0.6)):
        if c.between(0, 1) < 0.3:
            spruce(c, x, row + 3, size * c.between(1, 1.7), 2.9)
        else:
            crown(c, (x, row - size * c.between(0.1, 0.45)), (size * 0.6, size * 0.5),
                  (RED, GOLD)[c.seed() % 2], c.between(3.9, 5), contrast=0.8)


def deep_wood(c: Canvas, row: float, bright: Point) -> None:
    """Rank behind rank of trunks, fading into a bright gap."""
    marks = dabs("leaf")
    gap = glow(*bright, 190, 120)
    c.paint(EVERYWHERE, HAZE, 5.2 + 3.2 * gap, 0.6)
    for rank, count in enumerate((34, 20, 12)):
        tone = 4.9 - 0.9 * rank + 2.4 * gap
        for x in np.linspace(0, WIDTH, count):
            middle = x + c.between(-9, 9) + (Y - row) * c.between(-0.07, 0.07) \
                + 1.5 * noise(Y / 18, 0, c.seed())
            c.paint(np.abs(X - middle) < c.between(0.6, 1.3) * (1 + rank * 0.8), HAZE, tone, 0.3)
        leaves = rough(X / 24, Y / 9, c.seed())
        cover = leaves + np.maximum(0.5 - Y / (row * 0.6), (Y - row + 20 - rank * 6) / 11)
        c.paint(marks.of(cover) + 0.2 * marks.luck > 0.3, EMBER,
                marks.of(tone + 0.9 - 0.7 * leaves) + 0.2 * marks.luck)
