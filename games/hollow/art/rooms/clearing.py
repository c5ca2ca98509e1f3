"""The wide view: the whole cabin under the cliffs."""

from buildings import door, fence, gabled, gate, log_ends, on, post, window, wire
from distance import cloud, ridge, sky, treeline
from furniture import bark, barrel, firewood, sawn
from grid import EVERYWHERE, Y, skyline
from ground import dapple, fern, litter, path, reeds, tufts, turf, verge
from canvas import View
from items import INKS, lies
from materials import courses, logs, mossy, plain, planks, rubble
from motion import falling_leaves, smoke
from palette import BLUE, CRIMSON, GOLD, HAZE, RED, STONE, TEAL, WOOD
from rocks import boulder, crag
from scene import Scene
from solids import Frame, stand
from trees import bough, eyes, maple, snag, spruce


def _distance(s: Scene) -> None:
    sky(s, 62, (262, 15))
    cloud(s, 232, 31, 52)
    cloud(s, 312, 20, 34)
    ridge(s, 6, 150, 48, 230, 40, 270, 46, 320, 38)
    ridge(s, 5.2, 150, 50, 250, 58, 320, 50, autumn=0.4)
    top = skyline(0, -20, 96, -9, 128, 22, 186, 36, 208, 48, 222, 90, 226, 200)
    s.spot("cliffs", crag(s, (Y > top) & (Y < 90), 5.5, (17, 36), 0.45, HAZE))
    treeline(s, 76, 17, (222, 320))
    treeline(s, 80, 11, (0, 100))


def _cabin(s: Scene, f: Frame) -> None:
    """The gable is to the left, and the long side with its porch to the right."""
    with s.thing("cabin", solid=True):
        gabled(f, (3.5, 2.3, 5), 1.25, logs(4.3), mossy(courses(WOOD, 3.3, (0.3, 0.24), -1.1), 0.55,
                                                        3.5))
        f.box((-0.04, 3.54), (0, 0.26), (-0.04, 5.04), rubble())
        for x, z in ((0, 0), (3.5, 0), (3.5, 5)):
            log_ends(f.moved(x, 0, z), 2.2)
    s.spot("roof", (*f.pixel(2.4, 3.7, 0.3), 70, 24))
    white = plain(STONE, 6.8, 0.4)
    window(f, (1.3, 2.2), (1.0, 1.8), white)
    window(f, (1.55, 1.95), (2.55, 2.95), white, (1, 1))
    with s.thing("chimney"):
        f.box((1.75, 2.4), (3, 4.05), (3.3, 3.95), rubble(3.8, 0.26), plain(STONE, 1))
    top = f.pixel(2.1, 4.05, 3.6)
    s.prop("smoke", lambda c, n: smoke(c, top, n / 6, 22), 6, ticks=12)
    s.spot("smoke", (top[0], 0, 24, max(top[1], 6)))
    _porch(s, f.moved(3.5).turned(90))


def _porch(s: Scene, f: Frame) -> None:
    with s.thing("window"):
        window(f, (3.1, 4.2), (1.05, 1.75), plain(STONE, 6.8, 0.4), (3, 2))
    with s.thing("porch", solid=True):
        f.box((0.3, 4.9), (0, 0.26), (-1.0, 0), planks(WOOD, 3), planks(WOOD, 5, 0.3, True))
        for x in (2.7, 3.75, 4.8):
            post(f.moved(x, 0.26, -0.92), 0.7, plain(WOOD, 5.4, 0.5), 0.05)
        f.box((2.6, 4.9), (0.92, 1.0), (-0.98, -0.86), plain(WOOD, 5.6, 0.6))
    with s.thing("step"):
        f.box((1.0, 2.2), (0, 0.13), (-1.45, -1.0), plain(STONE, 4.4, 0.6), plain(STONE, 5.4, 0.6))
    door(s, f.moved(1.1, 0.26), (0.92, 1.75), TEAL, 4.4, "enter_cabin")
    with s.thing("scraper"):
        s.outline(f.stamp((2.9, 0, -1.75), """I........WI. I.......dIddd .WwwwWWWdd.. .ddddddddd..
                          .d.......d..""", INKS))
    x, y = f.pixel(1.6, 0, -1.7)
    s.exit("in", (x, y + 2))
    lies(s, "clock", f.pixel(1.3, 0.13, -1.25))
    lies(s, "mended_key", f.pixel(1.9, 0.13, -1.25))


def _yard_side(s: Scene) -> None:
    with s.thing("wire"):
        wire(s, 0.9, 222, 104, 236, 95, 240, 87, 248, 80)
    with s.thing("fence"):
        fence(s, 5.8, 266, 84, 276, 92, 284, 101, height=1.45)
    fence(s, 5.8, 312, 116, 330, 126, height=1.45)
    hinge = stand(s, 286, 102, -56).scaled(1.15)
    s.prop("gate_shut", lambda c, _: gate(on(c, hinge), 1.85), when="not unbarred")
    s.prop("gate_open", lambda c, _: gate(on(c, hinge).turned(75), 1.85), when="unbarred")
    s.spot("gate", (284, 80, 30, 34), (280, 114))


def paint() -> Scene:
    s = Scene("clearing", View(scale=21.5, sun=(-0.45, 0.6, -0.62)), 4)
    _distance(s)
    s.spot("grass", turf(s, 0, 82, 200, 78, 320, 77) & (Y > 112))
    path(s, (40, 20), 150, 150, 168, 128, 156, 112)
    path(s, (15, 17), -6, 112, 50, 119, 110, 123, 170, 123, 240, 118, 330, 104)
    path(s, (17, 9), 226, 118, 250, 102, 250, 88, 256, 76)
    litter(s, 0.1)
    dapple(s, 0, 112, 90, 128, 170, 146, 250, 130, 320, 122)
    _cabin(s, stand(s, 78, 94, -46))
    with s.thing("spruces"):
        for x, y, height in ((306, 84, 78), (288, 80, 52)):
            with s.upright(y):
                spruce(s, x, y, height)
    maple(s, 14, 90, 74, GOLD, 5.6)
    with s.thing("woodpile", solid=True):
        firewood(stand(s, 18, 101, 12), 8, 5)
    with s.thing("barrel", solid=True):
        barrel(stand(s, 78, 103), 0.36, 0.9, plain(BLUE, 3.6, 1))
    with s.thing("block", solid=True):
        block = stand(s, 56, 111)
        block.lathe((0.32, 0, 0.27, 0.45), bark, sawn)
        block.rod((0.3, 0.1, -0.3), (0.8, 0.1, -0.1), 0.1, bark, sawn)
    _yard_side(s)
    boulder(s, 250, 140, 22, 12)
    tufts(s, EVERYWHERE, 46)
    reeds(s, 108, 110, 10)
    verge(s, 0, 128, 60, 137, 110, 150, 220, 150, 270, 137, 320, 126)
    fern(s, 22, 148, 30, CRIMSON, 3.4)
    snag(s, 322, -3, 11)
    bough(s, RED, 5, -6, 14, 20, 6, 58, 0)
    eyes(s, 296, 139)
    s.spot("garden", (0, 104, 14, 18))
    s.vignette(160, 90)
    falling_leaves(s)
    s.walk((206, 122),
           0, 106, 200, 104, 238, 98, 244, 90, 262, 90, 282, 106, 308, 120, 300, 134, 200, 143,
           110, 143, 50, 132, 0, 124)
    s.exit("south", (160, 134), (112, 140, 90, 4))
    s.exit("west", (16, 115), (0, 104, 5, 22))
    s.exit("north", (252, 100), (240, 86, 26, 7))
    s.exit("east", (278, 113), (288, 104, 22, 16))
    return s
