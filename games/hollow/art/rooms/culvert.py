"""The far side of the ridge, where the stream comes out green."""

import numpy as np

from buildings import on, post
from canvas import Canvas, View
from distance import cloud, ridge, sky, treeline
from grain import dabs, noise
from grid import EVERYWHERE, NOWHERE, X, Y, Mask, arc, line, rect, skyline
from ground import blot, course, dapple, litter, reeds, ruts, tufts, turf, verge, water
from items import INKS, lies
from lettering import letter
from materials import plain, planks, rubble
from motion import drip, falling_leaves, ripples
from palette import BLUE, GOLD, GRASS, HAZE, PANE, RED, RUST, STONE, WISP, WOOD
from rocks import boulder, crag, moss
from scene import Scene
from solids import stand
from trees import bough, bush, cast_shade, limb, spruce, trunk
from truck import truck

MOUTH = (150, 92)
_CONVENT = """...k................ ..kkk............... ...k................
              ...u................ ..uuu............... ..uuu...............
              .uuuuu.............. .wwwWW.............. .wwpWW..............
              .wwpWW.............. .wwwWW.mrrrrrrrrrr.. .wwwWWmrrrrrrrrrrrr.
              .wwwWWmmmmmmmmmmmmmm .wwpWWWwwwwwwwwwwWW. .wwwWWWwpwpwpwpwwWW.
              .wwwWWWwwwwwwwwwwWW. .wnnWWWwpwpwpwpwwWW. .wnnWWWwwwwwwwwwwWW."""


def _arch(s: Scene) -> None:
    x, y = MOUTH
    with s.thing("culvert", stand=(116, 116)):
        stand(s, x - 30, y + 1).prism((0, 0, 3.5, 0, 3.2, 1.9, 0.3, 1.9), (0, 0.3), rubble(5, 0.45))
        angle = np.arctan2(np.maximum(y - 8 - Y, 0), X - x) * 3.5 + np.maximum(Y - y + 8, 0) / 5

        def arch(radius: float) -> Mask:
            return np.asarray((np.hypot(X - x, np.maximum(y - 8 - Y, 0)) < radius) & (Y <= y + 1))
        s.paint(arch(20), STONE, 1.6)
        s.paint(arch(19), STONE, 5.4 + 0.7 * noise(np.floor(angle)) - 3 * (angle % 1 < 0.2))
        s.paint(arch(13), WISP, 3.2 - (y - Y) / 3.4, 0.6)
        s.sun[arch(13)] = 0
    bars = arch(13) & (((X - x) % 5 == 0) | (Y == y - 12) | (Y == y - 4))
    s.spot("grate", s.paint(bars, RUST, 3.6 + 0.9 * noise(X, Y / 3)), (116, 116))
    moss(s, rect(x - 28, y - 34, 56, 12) & (noise(X / 6, Y / 4) > 0.25))


def _willow(s: Scene) -> None:
    with s.thing("willow"), s.upright(98):
        trunk(s, (222, 98), (216, 56), 11, 3.2)
        limb(s, (6, 2), 3, 217, 60, 206, 42, 196, 32)
        limb(s, (6, 2), 3, 217, 60, 226, 40, 238, 28)
        for level, count in ((3.4, 46), (5, 44), (6.4, 36)):
            strands = NOWHERE
            for across in s.random.uniform(-1, 1, count):
                x = 216 + across * 36 - (level - 5) * 2
                top = 8 + 22 * across ** 2 + s.between(0, 22) - (level - 5) * 2
                strands = strands | arc(x - across * 12, top - 2, x - across * 3, top + 3, x,
                                        top + 14, x, top + s.between(22, 48 - level * 2))
            s.paint(strands | np.roll(strands, 1, 1) & (Y % 3 > 0), GRASS,
                    level + 0.5 * dabs("needle").luck - (Y - 34) / 40)
    cast_shade(s, 222, 100, 30)


def _shrine(s: Scene) -> None:
    f = stand(s, 268, 118, -12).scaled(1.2)
    with s.thing("shrine", solid=True):
        post(f, 1.1, planks(WOOD, 3.4, 0.2, True), 0.08)
        f.prism((-0.4, 1.05, 0.4, 1.05, 0.4, 1.85, 0, 2.15, -0.4, 1.85), (-0.2, 0.2),
                plain(STONE, 7, 0.4))
        for side in (-1, 1):
            f.prism((0, 2.15, side * 0.55, 1.75, side * 0.55, 1.86, 0, 2.28), (-0.32, 0.25),
                    plain(RED, 3.6, 0.5))
        f.stamp((0, 2.3, 0), ".Y. YYY .Y. .Y.", INKS)
        f.panel((-0.3, 0.3), (1.13, 1.8), -0.22, plain(BLUE, 2))
    with s.thing("statue"):
        f.stamp((-0.13, 1.26, -0.3), ".YYY. .wsw. .wsW. UUwUu UwwWu UUUUu UUUUu UUUuu WWWII", INKS)
    with s.thing("plaque"):
        f.stamp((0, 0.6, -0.15), "zYYYYYy YnynnYy YYYYYYy YnnYnYy yyyyyyy", INKS)
    lies(s, "right_shoe", f.pixel(0.16, 1.16, -0.25))

    def glass(c: Canvas, angle: float) -> None:
        g = on(c, f).moved(0.32, 1.12, -0.4).turned(angle)
        g.wire([(0, 0, 0), (-0.64, 0, 0), (-0.64, 0.7, 0), (0, 0.7, 0), (0, 0, 0)], GOLD, 6)
        g.wire([(-0.16, 0.62, 0), (-0.07, 0.53, 0)], BLUE, 7)
    s.prop("glass_shut", lambda c, _: glass(c, 0), when="not shrine_open")
    s.prop("glass_open", lambda c, _: glass(c, 165), when="shrine_open")


def paint() -> Scene:
    s = Scene("culvert", View(sun=(-0.5, 0.7, -0.5)), 12)
    sky(s, 60)
    cloud(s, 280, 26, 64)
    ridge(s, 6, 160, 54, 260, 50, 320, 54)
    treeline(s, 66, 6, (200, 320))
    s.paint(Y > 68, GRASS, 6.4 + 0.7 * noise(X / 40, Y / 1.6))
    far = INKS | {"p": (PANE, 4), "u": (HAZE, 4)}
    s.spot("convent", s.stamp(304, 68, _CONVENT, far), (290, 124))
    s.spot("cliffs", crag(s, (Y > skyline(0, -9, 120, -9, 170, 10, 196, 44, 212, 96, 214, 200))
                          & (Y < 94), 4.7, (20, 40), 0.7))
    s.stamp(158, 5, ".oo. oooR .ss.", INKS)
    turf(s, 0, 92, 200, 91, 240, 80, 320, 78, level=3.6)
    s.spot("road", ruts(s, (50, 44), -20, 118, 70, 124, 160, 134, 250, 132, 340, 124) & (Y > 124))
    litter(s, 0.06)
    pool = water(s, blot(s, 168, 106, 42, 9.5) | (abs(course((24, 30), 150, 92, 154, 102)) < 1)
                 & (Y > 91), WISP, 5)
    s.spot("pool", pool, (168, 122))
    s.spot("stream", pool & (Y < 99), (124, 118))
    dapple(s, 0, 130, 160, 150, 320, 134)
    _arch(s)
    with s.upright(94):
        spruce(s, 12, 94, 86)
    for x, y, width, ramp in ((104, 96, 26, RED), (44, 94, 30, GOLD)):
        bush(s, x, y, width, ramp, 4.8)
    _willow(s)
    for x, y, width in ((126, 104, 14), (186, 97, 12), (142, 117, 9)):
        boulder(s, x, y, width, width * 0.6)
    with s.thing("cattails"):
        for x, y in ((204, 114), (213, 110), (195, 117)):
            reeds(s, x, y, 17, GRASS, 5.4)
            with s.upright(y):
                for across in (-3, 2):
                    top = y - s.between(17, 24)
                    s.paint(line(x, y, x + across, top), GRASS, 6)
                    s.stamp(x + across, top, "T. bn bn bn nn", INKS)
    ripples(s, "flow", pool & (s.near == 0), WISP, 7, (1, 0.3))
    drip(s, "drip", 150, 72, 95, WISP)
    s.prop("duck", lambda c, n: c.stamp(
        172, 107 + n, "......gg.. ......gkoo w.....ww.. wtTTtbbn.. .tBBtbbn.. V.VVVVV.V.", INKS), 2,
        ticks=40)
    with s.thing("sign"):
        f = stand(s, 92, 102)
        post(f, 2.6, plain(WOOD, 6), 0.05)
        f.panel((-0.78, 0.78), (2.3, 2.85), -0.06, plain(BLUE, 3.2), 2)
        letter(s, "KETTLE", f.pixel(-0.52, 2.44), f.pixel(0.52, 2.44), STONE, 8)
    with s.thing("truck", solid=True):
        f = stand(s, 2, 112, -12)
        truck(f)
    s.spot("mirror", (f.pixel(2.7, 1.6)[0], f.pixel(2.7, 1.6)[1], 7, 8))
    _shrine(s)
    tufts(s, EVERYWHERE & (s.ramp == GRASS), 36)
    verge(s, 0, 138, 60, 150, 250, 150, 320, 136)
    bough(s, GOLD, 5.2, -4, 8, 24, 2, 56, -4)
    s.vignette(165, 96, 1.1)
    falling_leaves(s, 3)
    s.walk((238, 126),
           10, 122, 110, 114, 140, 121, 220, 121, 236, 108, 312, 108, 312, 134, 250, 142, 40, 142)
    s.exit("out", (62, 126))
    return s
