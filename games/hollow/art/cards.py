"""The last picture: Friday's sunrise, and who has the voice."""

import numpy as np

from buildings import wire
from canvas import Canvas, View
from distance import cloud, ridge, treeline
from figure import Body, Pose, footing
from grain import noise
from grid import EVERYWHERE, X, Y, Field, Point, ellipse, glow, line
from ground import dapple, fern, litter, path, tufts, turf, verge
from items import INKS
from palette import CLAY, CRIMSON, EMBER, FLAME, GOLD, RED, WOOD
from people import EINO, LOIS
from trees import bough, maple, spruce

_SUN = (206, 56)
_HOLE = (62, 104)


def _morning() -> Canvas:
    c = Canvas(View(sun=(0.3, 0.3, 0.9)), 31)
    level = 3.9 + 1.7 * Y / 60 + 1.7 * glow(*_SUN, 150, 56) + 0.2 * noise(X / 50, Y / 2.5)
    c.paint(EVERYWHERE, EMBER, np.minimum(level, 7.2), 0.6)
    c.paint(ellipse(*_SUN, 12, 12), FLAME, 8)
    cloud(c, 96, 36, 50)
    ridge(c, 5.8, 0, 50, 120, 54, 206, 62, 320, 50)
    treeline(c, 80, 11)
    turf(c, 0, 82, 320, 82)
    path(c, (14, 22), 70, 110, 120, 108, 190, 106, 330, 112)
    litter(c, 0.1)
    dapple(c, 0, 108, 160, 128, 320, 116)
    with c.upright(90):
        spruce(c, 14, 90, 84)
    maple(c, 292, 90, 86, RED, 5)
    c.paint(ellipse(*_HOLE, 26, 9), CLAY, 3.8 + 0.7 * np.sin(X * 1.3))
    c.paint(ellipse(*_HOLE, 21, 6.5), WOOD, -2)
    wire(c, 0.85, 100, 100, 150, 98, 210, 98, 266, 100, 326, 102)
    tufts(c, ~ellipse(*_HOLE, 32, 16), 30)
    verge(c, 0, 128, 100, 142, 220, 142, 320, 128)
    fern(c, 300, 149, 26, CRIMSON, 4)
    bough(c, GOLD, 5.4, -6, 10, 24, 3, 64, -3)
    for person, at, pose in ((EINO, (168, 106), Pose((0, 18), ((11, 21), (12, 20)), lean=16)),
                             (LOIS, (186, 108), Pose((0, 17), ((-4, 19), (1, 15))))):
        footing(c, at, 8)
        with c.upright(at[1]):
            Body(person, pose, at, "right").paint(c)
    return c


def _song(c: Canvas, start: Point) -> None:
    for n in range(6):
        c.outline(c.stamp(start[0] + n * 8, start[1] - n * 5 + 3 * np.sin(n * 1.9),
                          ("..VV ..V. ..V. vvV. vv..", ".v. vVv .v.")[n % 2], INKS), 2)


def cards() -> dict[str, Field]:
    """By the id of the ending."""
    mine = _morning()
    yours = mine.copy()
    _song(mine, (197, 74))
    x, y = _HOLE
    yours.paint(line(x, y + 5, x - 6, y - 16, width=2) | line(x - 6, y - 16, x + 3, y - 28)
                | line(x + 1, y - 33, x + 3, y - 28, x + 5, y - 33)
                | line(x + 3, y - 28, x + 8, y - 30), CLAY, 8)
    _song(yours, (x + 12, y - 10))
    return {"mine": mine.develop(), "yours": yours.develop()}
