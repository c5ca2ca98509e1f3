"""Two ruts that climb through the wood and cross a creek."""

from buildings import post
from canvas import View
from distance import deep_wood
from furniture import bark, sawn
from grain import noise
from grid import EVERYWHERE, X, Y, ellipse, rim
from ground import (course, dapple, fern, litter, path, reeds, ruts, tufts, turf, twigs, verge,
                    water)
from items import INKS, lies
from materials import plain, planks
from motion import falling_leaves, ripples
from palette import BLUE, CRIMSON, DRIFT, GOLD, GRASS, PINE, RED, WOOD
from rocks import boulder
from scene import Scene
from solids import stand
from trees import birch, bough, branches, bush, cast_shade, crown, eyes, limb, maple, trunk


def _apple_tree(s: Scene) -> None:
    with s.thing("apple_tree", solid=True, stand=(232, 106)), s.upright(101):
        crown(s, (256, 34), (40, 14), PINE, 2.4, contrast=0.6)
        trunk(s, (250, 101), (256, 62), 14, 3.6)
        limb(s, (9, 3), 3.2, 254, 68, 240, 54, 230, 50, 218, 38)
        limb(s, (9, 3), 3, 257, 68, 266, 52, 280, 46, 288, 34)
        branches(s, (256, 62), -0.1, 15, 5, 2.8)
        leaves = crown(s, (258, 22), (26, 12), GRASS, 5) | crown(s, (222, 34), (17, 9), GRASS,
                                                                 5.3) \
            | crown(s, (290, 36), (18, 9), GRASS, 4.4)
        for x, y in s.spots(leaves, 26):
            s.stamp(x, y, "Rr rm", INKS)
    cast_shade(s, 250, 103, 36)
    knot = ellipse(252, 79, 4, 5)
    s.paint(knot, WOOD, 5 - 2.0 * rim(knot, 1, 1))
    s.paint(ellipse(252, 79, 2.5, 3.5), WOOD, 0)
    s.spot("knothole", knot, (238, 105))
    lies(s, "key", (252, 81), (238, 105))
    lies(s, "apple", (268, 108))


def _bridge(s: Scene) -> None:
    with s.thing("bridge"):
        f = stand(s, 122, 119, -12).shadowless()
        for n in range(5):
            f.box((s.between(-0.15, 0.05), 3 + s.between(-0.1, 0.15)), (0, 0.09),
                  (n * 0.42, n * 0.42 + 0.36), plain(WOOD, 1.6), planks(DRIFT, 5, 0.5))
    rail = stand(s, 121, 116, -12)
    for z in (0, 1.5):
        post(rail.moved(z=z), 0.75, plain(WOOD, 4.6, 0.6))
    rail.rod((0, 0.72, -0.2), (0, 0.72, 1.8), 0.06, plain(WOOD, 5.2))


def paint() -> Scene:
    s = Scene("track", View(), 5)
    deep_wood(s, 74, (176, 42))
    s.spot("ridge", (156, 20, 44, 30))
    turf(s, 0, 78, 150, 70, 200, 68, 320, 78)
    s.spot("ruts", ruts(s, (74, 15), 132, 152, 150, 124, 160, 102, 158, 86, 178, 68) & (Y > 120))
    s.spot("path", path(s, (14, 16), 176, 128, 230, 124, 280, 117, 330, 116) & (X > 270))
    s.spot("leaves", (196, 128, 40, 12))
    litter(s, 0.12 + 0.3 * (abs(X - 160) > 50))
    bed = course((24, 9), -10, 134, 50, 124, 100, 115, 150, 112, 196, 104, 214, 92, 206, 80)
    creek = water(s, abs(bed) + 0.25 * noise(X / 8, Y / 3) < 1, level=4.6)
    s.spot("creek", creek & (X < 120), (100, 128))
    dapple(s, 0, 80, 110, 100, 150, 150, 200, 134, 320, 122)
    maple(s, 122, 76, 76, RED, 5.4)
    maple(s, 208, 74, 70, GOLD, 6.2)
    maple(s, 316, 84, 86, RED, 4.6)
    for x, y, width, ramp in ((96, 82, 26, PINE), (288, 88, 28, CRIMSON), (10, 88, 34, PINE)):
        bush(s, x, y, width, ramp)
    with s.thing("birches"):
        for x, y, lean, width in ((52, 88, 6, 4), (80, 92, 10, 5), (22, 98, -6, 7),
                                  (36, 101, 5, 6)):
            with s.upright(y):
                birch(s, (x, y), (x + lean, 0), width)
                crown(s, (x + lean, 10), (20, 13), GOLD, 6)
            cast_shade(s, x, y, 24)
    _apple_tree(s)
    _bridge(s)
    for x, y, width in ((62, 119, 12), (30, 136, 16), (194, 111, 10), (204, 99, 8), (88, 112, 8)):
        boulder(s, x, y, width, width * 0.55)
    ripples(s, "flow", creek & (s.near == 0), BLUE, 7, (-1.5, 0.3))
    with s.thing("ferns"):
        for x, y, size in ((66, 103, 13), (16, 114, 16)):
            fern(s, x, y, size, RED, 5)
    with s.thing("mailbox", stand=(140, 102)):
        f = stand(s, 108, 102, 24)
        post(f, 1.1, plain(WOOD, 4.6, 0.5))
        f.moved(0.35, 1.1, -0.15).turned(90).prism(
            (0, 0, 0.3, 0, 0.3, 0.24, 0.22, 0.34, 0.08, 0.34, 0, 0.24), (0, 0.7), plain(BLUE, 5.6))
        f.stamp((0.15, 1.25, -0.2), "rrr rrr k.. k.. k..", INKS)
    with s.thing("stump", solid=True):
        f = stand(s, 262, 134)
        f.lathe((0.55, 0, 0.4, 0.18, 0.36, 0.55), bark, sawn)
    with s.thing("fungus"):
        for across, up in ((-0.36, 0.34), (-0.2, 0.14), (0.2, 0.24)):
            f.stamp((across, up, -0.42), ".oYYo. oRRRRr .mmm..", INKS)
    lies(s, "stone", (104, 127))
    tufts(s, EVERYWHERE & (s.ramp != WOOD), 40)
    twigs(s, abs(X - 160) > 40, 8)
    reeds(s, 78, 127, 11)
    verge(s, 0, 134, 70, 141, 100, 150, 230, 150, 290, 138, 320, 130)
    fern(s, 306, 148, 28, CRIMSON, 4)
    with s.upright(200):
        trunk(s, (-2, 152), (3, -4), 15, 1.6)
    bough(s, CRIMSON, 4.6, 0, 20, 22, 6, 64, -2)
    bough(s, RED, 4.8, 200, -6, 160, 0, 124, -2, reach=7)
    eyes(s, 26, 139)
    s.sunbeams(120, 44)
    s.vignette(165, 84, 1.5)
    falling_leaves(s, 7)
    s.walk((206, 124),
           96, 143, 92, 127, 130, 121, 134, 100, 146, 84, 174, 84, 182, 104, 184, 118, 212, 114,
           226, 104, 280, 105, 320, 110, 320, 126, 284, 130, 240, 143)
    s.exit("south", (146, 133), (96, 140, 100, 4))
    s.exit("north", (160, 96), (140, 82, 40, 6))
    s.exit("east", (302, 117), (315, 106, 5, 22))
    return s
