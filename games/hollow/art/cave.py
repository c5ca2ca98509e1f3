"""The lodger's clay: combed walls, tunnels, and the little pots."""

import numpy as np

from canvas import FRONT, Canvas
from grain import dabs, noise, rough
from grid import EVERYWHERE, X, Y, Field, Mask, Point, radial, rim, skyline
from ground import lay, pebbles
from items import INKS
from palette import STONE, TEAL, WOOD
from trees import limb


def combed(c: Canvas, ramp: int, level: float) -> None:
    """Ribbed walls that lean in overhead, gone over with a fine comb."""
    seed = c.seed()
    round_it = (X - 160) * (1 + np.maximum(90 - Y, 0) ** 2 / 9000) + 9 * noise(X / 40, Y / 26, seed)
    rib = round_it / 30 % 1
    c.paint(EVERYWHERE, ramp, level + 0.9 * np.cos(rib * 5.4 - 1.2) - 1.2 * (rib > 0.93)
            + 0.4 * np.sin(Y * 2.1 + 5 * np.sin(rib * np.pi) + 3 * noise(X / 12, Y / 9, seed)))


def clay_floor(c: Canvas, ramp: int, level: float, *edge: float) -> Mask:
    marks, top = dabs("soil"), skyline(*edge) + 2 * noise(X / 16, 0, c.seed())
    c.shade(Y <= top, -1.2 * np.exp(np.minimum(Y - top, 0) / 5))
    swept = 0.3 * np.sin(radial(160, 112, 5, 1.2) * 2 + 2 * noise(X / 20, Y / 6))
    mask = lay(c, Y > top, ramp, level + swept + marks.of(0.4 * rough(X / 26, Y / 5, c.seed()))
               + 0.6 * marks.luck ** 7 - 1.3 * np.exp(np.minimum(top - Y, 0) / 3))
    c.sun[mask] = 0.7
    pebbles(c, mask, 26, ramp, level + 0.6)
    return mask


def tunnel(c: Canvas, foot: Point, size: Point, ramp: int, bend: float) -> Mask:
    """Arch within arch, each darker, behind a crimped lip."""
    def arch(part: float) -> Mask:
        rise = (1 - part) * size[1] * 0.2
        reach = radial(foot[0] + bend * (1 - part), foot[1] - rise, size[0] * part, size[1] * part)
        return np.asarray((reach < 1 + 0.05 * noise(Y / 6)) & (Y <= foot[1] - rise))
    lip = arch(1 + 3.5 / min(size))
    crimp = np.sin(np.arctan2((Y - foot[1]) / size[1], (X - foot[0]) / size[0]) * sum(size) * 0.6)
    c.paint(lip & (Y <= foot[1]), ramp, 4.6 + 0.7 * crimp + rim(lip, -1, -1))
    for n, part in enumerate((1, 0.84, 0.68, 0.52)):
        c.paint(arch(part), ramp, 2.6 - n * 0.85)
    return lip


def spikes(seed: int, size: float) -> Field:
    """The length, for each column, of a row of stalactites."""
    return np.asarray(size * np.maximum(noise(X / 4.5, 0, seed), 0) ** 1.6)


def overhang(c: Canvas, *edge: float) -> None:
    """The near side of the cave, black against the rest: a roof, and the corners of the floor."""
    near = (Y < skyline(*edge) + spikes(c.seed(), 20)) \
        | (Y > skyline(0, 122, 40, 138, 80, 150, 250, 150, 290, 138, 320, 124)
           - spikes(c.seed(), 14))
    with c.upright(FRONT):
        c.paint(near, STONE, 0.8 + 1.2 * rim(near, 1, 0) - c.light)


def underground() -> Field:
    """A slice through the earth, with a burrow full of pots, to go below the title's picture."""
    c, soil = Canvas(seed=3), Y < 36
    strata = dabs("soil").of(Y / 7 + 0.8 * noise(X / 40, Y / 20))
    c.paint(soil, WOOD, np.minimum(1.5 + 0.6 * np.sin(strata * 2.6) + 0.3 * dabs("soil").luck,
                                   Y / 3))
    pebbles(c, soil & (Y > 5) & (Y < 34), 50, STONE, 2.4)
    for x in range(8, 320, 23):
        limb(c, (2, 1), 2, x, 0, x + c.between(-5, 5), 6, x + c.between(-8, 8), c.between(10, 18))
    floor = 29 + np.round(2 * noise(X / 50, 0, 2))
    burrow = (Y <= floor) & (Y > floor - 11 - 2 * noise(X / 14))
    c.paint(burrow, TEAL, 3.2 - (floor - Y) / 4.5, 0.6)
    c.paint(rim(burrow, 0, 1), TEAL, 4)
    for x in range(6, 320, 13):
        c.stamp(x + c.between(-3, 3), floor[0, x] - 1,
                (".sS. .SS. ssSb sSSb", "sSS .S. ssS sSb", ".v. vVv .E.")[c.seed() % 3], INKS)
    return c.develop()
