"""The end of the blacktop: the store, its pump, and the county's mixer."""

import numpy as np

from buildings import IRON, door, gabled, glazing, post, window
from canvas import View
from distance import cloud, ridge, sky, treeline
from furniture import crate, table, wheel
from grain import dabs, noise
from grid import EVERYWHERE, X, Y, arc, skyline
from ground import (blot, crack, dapple, earth, fern, lay, litter, pebbles, reeds, ruts, tufts,
                    turf, verge, water)
from items import INKS
from lettering import letter
from materials import corrugated, mossy, plain, planks, rusty, stripes
from motion import falling_leaves, ripples, smoke
from palette import BLUE, CRIMSON, GOLD, PANE, PINE, RED, STONE, TEAL, WOOD
from scene import Scene
from solids import Frame, stand
from trees import bough, maple, spruce

_CROW = (".kk.... ikdk... .kkkk.. .kdkkk. ..kkkkk ...k.kk",
         "....... .kk.... ikdkk.. .kdkkkk ..kkkkk ...k...",
         "..kk... ..kdki. .kkkk.. .kdkkk. ..kkkkk ...k.kk")


def _store(s: Scene, f: Frame) -> None:
    boards, trim = planks(STONE, 6.1, 0.19), plain(PINE, 3.6, 0.4)
    with s.thing("store", solid=True):
        gabled(f.moved(z=0.2), (4.4, 2.3, 4.2), 0.9, planks(RED, 4, 0.24, True),
               mossy(corrugated(STONE, 4.4), 0.15), 0.14)
        f.prism((-0.1, 0, 4.5, 0, 4.5, 3.1, 3.7, 3.1, 3.7, 3.65, 0.7, 3.65, 0.7, 3.1, -0.1, 3.1),
                (0, 0.15), boards)
        for x, y in (((-0.2, 0.7), 3.1), ((0.6, 3.8), 3.65), ((3.7, 4.6), 3.1)):
            f.box(x, (y, y + 0.12), (-0.12, 0.15), trim)
    f.moved(3.3, 2.6, 2.4).lathe((0.1, 0, 0.1, 1, 0.17, 1.05), IRON, IRON, 6)
    s.prop("smoke", lambda c, n: smoke(c, f.pixel(3.3, 3.7, 2.4), n / 6, 16), 6, ticks=12)
    f.panel((0.85, 3.55), (2.72, 3.46), -0.03, plain(PINE, 2.8), 1)
    letter(s, "BRISBOIS", f.pixel(1.15, 3.12), f.pixel(3.25, 3.12), GOLD, 8)
    letter(s, "GENERAL", f.pixel(1.4, 2.8), f.pixel(3.0, 2.8), GOLD, 7)
    with s.thing("window"):
        window(f, (2.25, 4.1), (0.85, 1.85), trim, (3, 1), glazing(PANE))
    f.face([(2.1, 1.95, -0.55), (4.3, 1.95, -0.55), (4.3, 2.35, 0), (2.1, 2.35, 0)],
           lambda p: (np.where(p.u // 0.22 % 2, CRIMSON, STONE), np.where(p.u // 0.22 % 2, 4.2, 6)))
    s.spot("awning", (*f.pixel(2.1, 2.35), 42, 13))
    door(s, f.moved(0.95, 0.1), (0.9, 1.9), PINE, 3.8, "enter_store")
    f.panel((1.1, 1.7), (1.2, 1.85), -0.12, glazing(PANE))
    f.box((0.8, 2), (0, 0.12), (-0.45, 0), plain(STONE, 5, 0.6))
    with s.thing("poster"):
        f.stamp((0.38, 1.05, 0), "zzzzzzz zrrrrrz zzzzzzz ziiiiiz zzzzzzz ziiizzz zzzzzzT zzzzzT.",
                INKS)
    with s.thing("bench", solid=True):
        table(f.moved(2.4, 0, -0.5), (1.6, 0.45, 0.4))
    s.exit("in", f.pixel(1.4, 0, -1.1), (f.pixel(1)[0], f.pixel(1.4, 0, -0.5)[1] - 4, 18, 7))


def _pump(f: Frame) -> None:
    f.box((-0.45, 0.45), (0, 0.1), (-0.35, 0.35), plain(STONE, 5, 0.7))
    f.lathe((0.27, 0.1, 0.2, 1.25, 0.27, 1.33), rusty(CRIMSON, 4.9, 0.1), IRON)
    f.lathe((0.22, 1.33, 0.22, 1.9), lambda p: (GOLD + (BLUE - GOLD) * (p.v > 0.32), 6))
    f.lathe((0.27, 1.9, 0.08, 2.05), plain(CRIMSON, 4.9))
    f.stamp((0, 2.02, 0), ".www. wwrwW wrrrW wwrWW .WWW.", INKS)
    f.stamp((0, 0.75, -0.25), "wwW wkW WWW", INKS)
    f.wire([(0.24, 1.3, 0), (0.45, 1.1, 0), (0.48, 0.5, 0), (0.36, 0.38, 0), (0.28, 0.8, -0.1)],
           STONE, 1)


def _mixer(f: Frame) -> None:
    orange = rusty(RED, 4.7, 0.15)
    f.box((-0.8, 0.8), (0.4, 0.5), (0, 0.7), IRON)
    f.rod((-0.8, 0.45, 0.3), (-1.4, 0.03, 0.3), 0.04, IRON)
    f.box((0.35, 0.95), (0.5, 1.15), (0, 0.7), orange)
    f.panel((0.48, 0.82), (0.75, 1), -0.02, stripes((STONE, RED), 2.5, 0.06))
    drum = f.moved(0.1, 0.7, 0.4).turned(20).rolled(48)
    drum.lathe((0.3, 0, 0.52, 0.25, 0.52, 0.6, 0.28, 1.1), orange, plain(STONE, 1))
    for radius, y in ((0.56, 0.4), (0.31, 1.06)):
        drum.lathe((radius, y, radius, y + 0.08), plain(STONE, 3.6))
    f.rod((-0.35, 0.45, -0.05), (-0.2, 1, -0.15), 0.05, IRON)
    wheel(f.moved(0.15, 0.3, -0.2), 0.3, plain(RED, 5))


def _pole(s: Scene) -> None:
    with s.thing("pole", solid=True):
        f = stand(s, 34, 102, 14).rolled(-2)
        f.lathe((0.13, 0, 0.09, 4.7), planks(WOOD, 3.6, 0.1, True), sides=6)
        f.box((-0.65, 0.65), (4.15, 4.27), (-0.16, -0.08), plain(WOOD, 4.4))
        for x in (-0.55, 0.55):
            f.stamp((x, 4.3, -0.1), ".E EE Ee", INKS)
    s.paint(arc(0, 22, 14, 20, 27, 14) | arc(0, 16, 28, 17, 49, 11) | arc(49, 11, 66, 26, 88, 32),
            STONE, 2)
    s.actor("crow", lambda c, n: c.stamp(63, 23, _CROW[n], INKS), 3, ticks=[110, 14, 50])
    with s.thing("sign", solid=True):
        f = stand(s, 16, 116)
        post(f, 1.7, plain(STONE, 5), 0.035)
        f.panel((-0.36, 0.36), (1.45, 1.9), -0.06, plain(BLUE, 3.8), 1)
        letter(s, "BUS", f.pixel(-0.19, 1.55), f.pixel(0.19, 1.55), STONE, 8)


def _blacktop(s: Scene) -> None:
    marks = dabs("soil")
    tar = marks.of((Y > skyline(0, 121, 200, 122)) & (X < 196 + (Y - 120) * 0.9))
    s.spot("blacktop", lay(s, tar, STONE, 3 + 0.45 * marks.of(noise(X / 22, Y / 4))
                           + 0.7 * marks.luck ** 7))
    s.paint(tar & (Y // 2 == 68) & (X % 40 < 22) & (marks.luck > -0.7), GOLD, 5)
    for x in (40, 84, 150, 186):
        crack(s, x, 123, x + 9, 129, x + 2, 134, x + 16, 142)
    pool = water(s, blot(s, 112, 129, 19, 3.6), level=5.4)
    s.spot("puddle", pool)
    ripples(s, "ripples", pool, BLUE, 7)


def paint() -> Scene:
    s = Scene("road", View(sun=(-0.6, 0.6, -0.55)), 2)
    sky(s, 58, (206, 13))
    cloud(s, 246, 24, 58)
    cloud(s, 20, 38, 40)
    ridge(s, 6, 0, 52, 120, 50, 220, 36, 270, 30, 320, 36)
    ridge(s, 5.1, 0, 58, 170, 58, 250, 46, 320, 48, autumn=0.5)
    s.spot("ridge", (200, 30, 80, 24))
    treeline(s, 76, 14)
    turf(s, 0, 80, 320, 77)
    earth(s, blot(s, 130, 116, 112, 15), 4.4)
    s.spot("track", ruts(s, (52, 16), 196, 140, 230, 122, 232, 102, 244, 88, 262, 76) & (Y < 104))
    _blacktop(s)
    pebbles(s, blot(s, 130, 114, 100, 7), 26)
    litter(s, 0.07)
    dapple(s, 0, 130, 120, 150, 220, 140, 320, 112)
    with s.upright(84):
        spruce(s, 54, 84, 54)
    maple(s, 4, 88, 52, GOLD, 5.8)
    with s.thing("maples"):
        maple(s, 204, 82, 54, GOLD, 6)
        maple(s, 298, 88, 84, RED, 5.2)
    _store(s, stand(s, 70, 100, -21))
    _pole(s)
    with s.thing("pump", solid=True):
        _pump(stand(s, 192, 113, -20))
    with s.thing("sacks", solid=True):
        f = stand(s, 274, 104, -12)
        for n in range(9):
            x, y = n % 3 * 0.6 + n // 3 * 0.06, n // 3 * 0.22
            f.box((x, x + 0.55), (y, y + 0.17), (0, 0.8), plain(STONE, 5.8 + n % 2 * 0.7, 0.4))
        f.prism((1, 0.66, 1.4, 0.3, 2, 0.2, 2, 0.7, 1.5, 0.8), (-0.05, 0.9), plain(TEAL, 3.6, 1))
    with s.thing("mixer", solid=True):
        _mixer(stand(s, 270, 130, 12).scaled(0.88))
    with s.thing("crate", solid=True):
        crate(stand(s, 52, 104, 20), (0.55, 0.45, 0.5))
    tufts(s, EVERYWHERE & ((X > 235) | (Y < 104) | (X < 24)) & (s.ramp != STONE), 40)
    reeds(s, 38, 105, 11)
    verge(s, 0, 136, 40, 150, 236, 150, 280, 135, 320, 128)
    fern(s, 316, 149, 24, CRIMSON, 4.2)
    bough(s, CRIMSON, 4.4, 326, 10, 306, 2, 276, -3)
    s.vignette(150, 90, 1)
    falling_leaves(s)
    s.walk((48, 124),
           4, 110, 70, 104, 150, 108, 214, 104, 228, 90, 254, 90, 262, 106, 250, 120, 240, 142,
           4, 142)
    s.exit("north", (236, 102), (224, 86, 34, 8))
    return s
