"""Things that stand about in more than one room."""

from collections.abc import Sequence

import numpy as np

from buildings import IRON
from grain import noise
from materials import Coat, Material, Surface, plain, planks
from palette import BLUE, STONE, WOOD
from solids import Frame, Span


def barrel(f: Frame, radius: float, height: float, top: Material | None = None) -> None:
    outline = np.array([0.84, 0, 0.98, 0.28, 1, 0.5, 0.98, 0.72, 0.84, 1]).reshape(-1, 2)
    f.lathe(list((outline * (radius, height)).ravel()),
            lambda s: (WOOD, 5 + 0.9 * noise(s.u * 12, 0, 2)), top or planks(WOOD, 4.8, 0.15))
    for y in (0.2, 0.74):
        f.shadowless().lathe((radius * 1.02, height * y, radius * 1.02, height * y + 0.06), IRON)


def table(f: Frame, size: tuple[float, float, float], level: float = 4.8, leg: float = 0.09,
          ramp: int = WOOD) -> None:
    wide, high, deep = size
    for x in (0.07, wide - 0.07 - leg):
        for z in (0.03, deep - 0.03 - leg):
            f.box((x, x + leg), (0, high - 0.05), (z, z + leg), plain(ramp, level - 1.2))
    f.box((0, wide), (high - 0.08, high), (0, deep), plain(ramp, level - 0.8, 0.4),
          planks(ramp, level, 0.3))


def chair(f: Frame, level: float = 5, ramp: int = BLUE) -> None:
    f = f.moved(-0.22, 0, -0.22)
    table(f, (0.46, 0.46, 0.44), level, 0.055, ramp)
    for x in (0.01, 0.39):
        f.box((x, x + 0.06), (0.44, 1.02), (0.39, 0.44), plain(ramp, level - 0.6))
    for y in (0.64, 0.86):
        f.panel((0, 0.45), (y, y + 0.1), 0.4, plain(ramp, level), 0.7)


def shelves(f: Frame, x: Span, heights: Sequence[float], deep: float = 0.3,
            level: float = 4.6) -> None:
    for y in heights:
        f.shadowless().panel(x, (y - 0.2, y), -0.01, plain(WOOD, 1.9))
        f.box(x, (y - 0.06, y), (-deep, 0), plain(WOOD, level, 0.5))


def row_of(f: Frame, x: Span, y: float, kinds: Sequence[str], ramps: Sequence[int],
           gap: float = 0.27, level: float = 4.6) -> None:
    """Jars or tins along a shelf, a few of each sort together."""
    c, left = f.canvas, 0
    art, ramp = kinds[0], ramps[0]
    for across in np.arange(x[0] + gap * 0.7, x[1] - gap * 0.4, gap):
        if not left:
            art, ramp = kinds[c.seed() % len(kinds)], ramps[c.seed() % len(ramps)]
            left = 1 + c.seed() % 3
        left -= 1
        if c.seed() % 9:
            f.stamp((across, y + 0.03, -0.17), art, {
                "a": (ramp, level + 1), "b": (ramp, level), "c": (ramp, level - 1.2),
                "w": (STONE, level + 2.4), "i": (STONE, level + 0.8)})


def crate(f: Frame, size: tuple[float, float, float], level: float = 5) -> None:
    wide, high, deep = size
    f.box((0, wide), (0, high), (0, deep), planks(WOOD, level, 0.18))
    for x in (0, wide - 0.08):
        f.shadowless().panel((x, x + 0.08), (0, high), -0.02, plain(WOOD, level + 0.7))


def wheel(f: Frame, radius: float, hub: Material, spin: float = 0) -> None:
    """A tyred wheel that faces the front, about the origin."""
    f.rod((0, 0, 0), (0, 0, 0.22), radius, plain(STONE, 1.7), plain(STONE, 2.3), 14)
    f.shadowless().rod((0, 0, -0.03), (0, 0, 0), radius * 0.55, hub, sides=10)
    for angle in (spin, spin + 120, spin + 240):
        f.shadowless().rolled(angle).panel((radius * 0.2, radius * 0.42), (-0.03, 0.03), -0.05,
                                           plain(STONE, 2))


def sawn(s: Surface) -> Coat:
    return WOOD, 6 + 0.7 * noise(s.u * 9, s.v * 14, s.seed)


def bark(s: Surface) -> Coat:
    return WOOD, 3.2 + 1.1 * noise(s.u * 13, s.v * 2.5, 4)


def firewood(f: Frame, columns: int, rows: int) -> None:
    for row in range(rows):
        for column in range(columns - row):
            x, y = column * 0.29 + 0.145 * row, 0.12 + row * 0.26
            f.rod((x, y, f.canvas.between(-0.08, 0.05)), (x, y, 0.7), 0.16, plain(WOOD, 2.8),
                  plain(WOOD, 1), 8)
            tone = f.canvas.between(5.4, 7.2)
            f.stamp((x, y - 0.06, 0), ".aa. aaab aabb .bb.",
                    {"a": (WOOD, tone), "b": (WOOD, tone - 1)})
