"""The root cellar under the burned house."""

import numpy as np

from buildings import on
from canvas import FRONT, Canvas
from furniture import barrel, crate, row_of, shelves
from grain import dabs, noise
from grid import X, Y, arc, ease, ellipse, polygon, rim
from ground import blot, pebbles
from interior import cobweb, gloom, indoors, lamp, shell
from items import INKS, lies
from materials import charred, plain, planks, rubble
from motion import drip, twinkle
from palette import BLUE, CLAY, CRIMSON, GOLD, GRASS, PINE, STONE, WOOD
from scene import Scene
from solids import Frame, stand
from trees import limb

_JARS = (".ii. waac wbbc wbbc abbc", "iii wac wbc abc")


def _shelves(c: Canvas, f: Frame, aside: float) -> None:
    f = on(c, f).moved(aside * 1.9, 0, -aside * 1.1).turned(-aside * 42).moved(-1.15)
    f.box((0, 2.3), (0, 2.1), (0, 0.04), planks(WOOD, 2.6, 0.28, True))
    heights = (0.2, 0.7, 1.2, 1.7)
    shelves(f, (0, 2.3), heights, level=5.2)
    for x in (0, 2.24):
        f.box((x, x + 0.08), (0, 2.15), (-0.32, 0), plain(WOOD, 5.4, 0.5))
    for y in heights:
        row_of(f, (0.05, 2.25), y, _JARS, (PINE, CRIMSON, GOLD, GRASS), 0.27, 5)


def _bin(s: Scene, f: Frame) -> None:
    with s.thing("bin", solid=True):
        f.box((0, 1.4), (0, 0.65), (0, 0.9), planks(WOOD, 4.8), plain(WOOD, 2.6, 1.6))
    x, y = f.pixel(0.7, 0.65, 0.4)
    with s.upright(f.pixel()[1]):
        for across in (-10, -5, 0, 6, 11):
            s.paint(arc(x + across, y, x + across - 2, y - 7, x + across * 0.7 - 9,
                        y - s.between(9, 15), x + across * 0.5 - 20, y - s.between(14, 24)), CLAY,
                    7)


def _overhead(s: Scene) -> None:
    with s.thing("joists"):
        for x in (-0.2, 1.9, 4, 6.1, 8.2):
            stand(s, 70, 90).shadowless().box((x, x + 0.3), (3.5, 3.85), (-4.5, 0), charred(4))
    with s.thing("roots"), s.upright(FRONT):
        for x in (104, 128, 150, 196, 222, 270, 286):
            long = s.between(20, 42)
            limb(s, (3, 1), 5.6, x, -2, x + s.between(-5, 5), long * 0.4, x + s.between(-5, 5),
                 long * 0.7, x + s.between(-7, 7), long)


def paint() -> Scene:
    s = indoors("cellar", 6, (-0.4, 0.8, -0.2))
    del s.keys["step"]
    walls = shell(s, (66, 90), 9.2, -2, rubble(5.2, 0.62), plain(WOOD, 3.8))
    s.shade(s.ground & s.open_ground, dabs("soil").of(0.6 * noise(X / 18, Y / 4))
            + 0.7 * dabs("soil").luck ** 5)
    pebbles(s, s.open_ground, 40)
    s.shade(s.near > 0, -1.7 * ease((s.places()[..., 1] - 1.3 + 0.3 * noise(X / 9)) * 2))
    s.sun[:] = 0
    s.spot("floor", (110, 128, 100, 14))
    s.spot("wall", (120, 34, 60, 30))
    with s.thing("stairs", solid=True):
        for n in range(8):
            walls.left.box((3.9 - n * 0.42, 4.32 - n * 0.42), (0, 0.3 * (n + 1)), (-1.1, 0),
                           plain(STONE, 3.2, 0.8), plain(CLAY, 6, 0.6))
    _bin(s, walls.back.moved(1.3, 0, -1))
    with s.thing("crock", solid=True):
        crock = stand(s, 104, 116)
        crock.lathe((0.28, 0, 0.33, 0.5, 0.3, 0.6), plain(CLAY, 6), plain(STONE, 7))
        crock.lathe((0.335, 0.34, 0.34, 0.42), plain(BLUE, 4))
        crock.stamp((0, 0.62, 0), ".WWI. WWIIi .iii.", INKS)
    with s.thing("handprints"):
        for n, x in enumerate(np.arange(3.1, 6, 0.48)):
            s.paint(blot(s, *walls.back.pixel(x, 0.82), 6, 5), STONE, 5.2)
            walls.back.stamp((x, 0.66 + n % 2 * 0.08, 0), ".k.k. kk.kk .kkk. kkkk. .kk..", INKS)
    x, y = walls.back.pixel(6.8)
    mouth = ellipse(x, y - 2, 13, 14) & (Y < y)
    s.paint(mouth, CLAY, 5 + rim(mouth, 0, -1))
    s.spot("gap", s.paint(ellipse(x, y - 1, 10, 11) & (Y < y), CLAY, 2.6 - (y - Y) / 3),
           (x - 14, 102))
    lies(s, "left_shoe", (x, y - 1), (x - 14, 102))
    home = walls.back.moved(7.15, 0, -0.15)
    s.prop("shelves_shut", lambda c, _: _shelves(c, home, 0), when="not shelves_moved")
    s.prop("shelves_aside", lambda c, _: _shelves(c, home, 1), when="shelves_moved")
    s.block(222, 92, 244, 92, 284, 108, 262, 112, when="shelves_moved")
    s.spot("shelves", (196, 46, 46, 46), (192, 106))
    s.spot("preserves", (202, 50, 36, 18), (192, 106))
    with s.thing("doll"), s.upright(120):
        s.stamp(290, 119, "...yYy... ..ywwwy.. ..wwwwW.. .swwwwWs. .rRwwWrr. ..RRRrr.. .RRRRrrr. "
                "kss.ssrr.", INKS)
    shelves(walls.right, (2.4, 4), (1.3,))
    row_of(walls.right, (2.4, 4), 1.3, _JARS, (CLAY, GOLD), 0.4, 5)
    with s.thing("barrel"):
        barrel(stand(s, 296, 156), 0.5, 0.8)
    with s.thing("crate"):
        crate(stand(s, -2, 154, 12), (1.4, 0.6, 0.7), 4)
    _overhead(s)
    cobweb(s, 68, 26, 1)
    lamp(s, walls.back, (4.5, 0.8, -2), 6, 0.9)
    s.sun *= 0.5
    gloom(s)
    s.light += 0.4
    shaft = polygon(0, 0, 34, 0, 92, 104, 56, 112, 0, 50)
    s.light += 0.6 * shaft
    s.prop("daylight", lambda c, _: c.paint(shaft & (dabs("fleck").luck > -1.2 + Y / 110), STONE,
                                            8),
           when="day")
    s.props[-1]["palette"] = "storm"
    twinkle(s, "motes", shaft & (Y > 30), 12, STONE)
    drip(s, "drip", 150, 36, 120, BLUE)
    s.keys["tints"] = [{"palette": "night"}]
    s.walk((140, 118),
           56, 114, 76, 98, 244, 98, 296, 124, 270, 142, 56, 142)
    s.exit("up", (84, 106))
    return s
