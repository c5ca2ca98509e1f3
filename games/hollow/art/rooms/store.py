"""Inside the store."""

import numpy as np

from buildings import IRON, door, glazing
from canvas import FRONT, Canvas
from figure import Body
from furniture import barrel, crate, row_of, shelves
from grid import X, Y, ellipse, polygon, rect
from interior import Walls, daylight, gloom, indoors, lamp, shell, stovepipe, sunbeam, tie_beam
from items import INKS, lies
from lettering import letter
from materials import plain, planks, stripes
from motion import fire, twinkle
from palette import BLUE, CLAY, CRIMSON, DRIFT, GOLD, PINE, RED, STONE, TEAL, WOOD
from people import DOT, idle
from scene import Scene
from solids import Frame, stand

_TINS = ("iii abc www abc", "iiii aabc awwc aabc aabc", ".i. .b. abc awc awc abc",
         "aabbc awwwc awbwc aabbc aabbc aabbc", "ii ab ab")
_CAT = "..I.I........ .IIIIi.IIIi.. .IkIkIIIdIIi. .IWsWIIdIIdii ..WWIIIIIiiii "
_PIKE = """..................gg........ ....gggggggggggggggg.....gg. .ggGYkgGgGggGggGgGggggggggg.
           gw.wGGGGGGGGGGGGGGGGGgg.gg.. .zzzzzzzzzzzzzzzzzzz.....gg. ......y.......y....y........"""


def _counter(s: Scene, f: Frame) -> None:
    with s.thing("counter", solid=True):
        f.box((0, 3.9), (0, 0.82), (0, 0.7), planks(PINE, 3.2, 0.2, True))
        f.box((-0.08, 3.98), (0.82, 0.92), (-0.08, 0.75), plain(WOOD, 4.4), planks(WOOD, 5.6, 0.4))
        f.panel((0, 3.9), (0, 0.12), -0.02, plain(WOOD, 3))
    with s.thing("register"):
        f.stamp((0.5, 0.93, 0.2),
                """....kwwk.... ...YkrrkY... ..YzYYYYYy.. ..YyByByBy.. .YwkwkwkwYy.
                .YkwkwkwkYyW YwkwkwkwkwyW YYYYYYYYYYy. yBBBBYBBBBy. yyyyyyyyyyy.""", INKS)
    with s.thing("scrapbook"):
        f.stamp((1.3, 0.93, 0.1), ".uUUUUUUu uUUYYUUuu uuuuuuuuw wwwwwwww.", INKS)
    lies(s, "labeler", f.pixel(2.85, 0.93, 0.15))
    lies(s, "coffee", f.pixel(3.55, 0.93, 0.2))
    at = round(f.pixel(2, 0, 1.1)[0]), round(f.pixel(2, 0, 1.1)[1]) - 2

    def dot(c: Canvas, frame: int, talking: bool) -> None:
        with c.upright(at[1] + 1):
            Body(DOT, idle(DOT, frame, talking), at, "down").paint(c)
    s.talker("dot", dot, at, (at[0] - 22, 116))


def _stove(s: Scene, f: Frame) -> None:
    with s.thing("stove", solid=True):
        f.box((-0.6, 0.6), (0, 0.05), (-0.6, 0.5), plain(STONE, 4.6, 0.6))
        f.lathe((0.36, 0.05, 0.22, 0.25, 0.44, 0.55, 0.44, 0.8, 0.26, 1.15, 0.36, 1.22),
                plain(STONE, 2.2, 0.3), plain(STONE, 3.6))
        f.lathe((0.48, 0.42, 0.48, 0.48), plain(STONE, 6))
    stovepipe(f, 1.2)
    x, y = f.pixel(-0.08, 0.7, -0.44)
    fire(s, "embers", ellipse(x, y, 4.4, 3.4) & ~rect(x - 2, y - 5, 1, 9)
         & ~rect(x + 1, y - 5, 1, 9))
    lamp(s, f, (-0.2, 0.5, -0.8), 2.4, 1.1)
    with s.thing("buckets"):
        for x in (0.75, 1.15, 1.5):
            f.moved(x, 0, -x * 0.5).lathe((0.13, 0, 0.18, 0.32), plain(CRIMSON, 5),
                                          plain(WOOD, 6.5))


def _exchange(s: Scene, f: Frame) -> None:
    with s.thing("telephone"):
        f.stamp((0.4, 1.15, -0.1),
                """..tBBBBb. ..YY.YYb. ..Yy.Yyb. k.tBBBBb. kktBkkBb. k.tkddkb. k.tBkkBb.
                kktBBBBb. .ktttttbb .ktBBBBb. ..tBBBBb. ...bbbb..""", INKS)
    with s.thing("switchboard", solid=True):
        f.box((0.9, 1.9), (0, 0.75), (-0.6, 0), planks(WOOD, 4, 0.3, True), plain(WOOD, 5.4))
        f.box((0.9, 1.9), (0.75, 1.85), (-0.25, 0), plain(WOOD, 4.8, 0.5))
        f.panel((1, 1.8), (0.95, 1.72), -0.27, plain(STONE, 1.8))
        f.stamp((1.4, 1.0, -0.28), "Y.Y.Y.Y.Y.Y ........... Y.Y.r.Y.Y.Y ....r...... Y.Y.r.Y.r.Y "
                "....r...r.. Y.Y.Yr.rY.Y ......r....", INKS)


def _stock(s: Scene, walls: Walls) -> None:
    sign = walls.back.shadowless()
    sign.panel((7.2, 8.45), (2.2, 2.72), -0.03, plain(RED, 5), 1.5)
    s.spot("bait", (*sign.pixel(7.2, 2.72), 25, 11))
    letter(s, "BAIT", sign.pixel(7.48, 2.34), sign.pixel(8.17, 2.34), STONE, 8)
    with s.thing("broom"):
        walls.right.rod((2.75, 0.4, -0.3), (2.75, 1.9, -0.03), 0.025, plain(WOOD, 7))
        walls.right.moved(2.75, 0, -0.33).lathe((0.17, 0, 0.05, 0.45), plain(GOLD, 7, 1), sides=6)
    s.spot("flour", (198, 86, 24, 22))
    for sack in (stand(s, 205, 104), stand(s, 214, 107)):
        with s.thing(solid=True):
            sack.lathe((0.24, 0, 0.29, 0.25, 0.22, 0.55, 0.07, 0.66, 0.13, 0.76),
                       plain(CLAY, 5.6, 0.5))
        sack.stamp((0, 0.25, -0.3), "UUU UwU UUU", INKS)
    with s.upright(FRONT):
        for x, art in ((88, "tTtb tTtb tTtb .tb."), (98, ".rR. rRRm rRrm rrrm .rm."),
                       (212, "WwIi WwIi WwIi WIIi"), (224, "..R.. .RRr. rcwUm rcwUm RRrrm")):
            s.paint(rect(x, 0, 1, 17), WOOD, 6)
            s.stamp(x, 20, art, INKS)


def _ceiling(s: Scene) -> None:
    tie_beam(s, -2, 1)
    with s.upright(FRONT):
        s.stamp(160, 21, """.....k..... .....k..... .....k..... .....k..... .....k..... .....k.....
                .....k..... .....k..... .....k..... .....k..... ....ggg.... ..gGGgggg.. .gGGgggggg.
                ggggggggggg ...fffff... ....fff....""", INKS)
        for x, high in ((30, 132), (8, 126)):
            crate(stand(s, x - 20, 152 + (high - 126), 10), (1.1, 0.65, 0.6), 3.6)
    barrel(stand(s, 300, 156), 0.5, 0.8, stripes((RED, CRIMSON, GOLD), 5, 0.1, True))


def paint() -> Scene:
    s = indoors("store", 3, (-0.62, 0.42, 0.5))
    walls = shell(s, (64, 90), 9.6, 3, planks(TEAL, 4.2, 0.3, True), planks(WOOD, 3.7, 0.36))
    back = walls.back
    door(s, walls.left.moved(2.2), (1.05, 2), PINE, 5)
    walls.left.panel((2.4, 3.05), (1.1, 1.85), -0.12, glazing(BLUE))
    strokes = s.strokes
    daylight(s, walls.left, (3.65, 4.7), (1.0, 2.3))
    panes = s.since(strokes) & (s.ramp != WOOD)
    s.spot("window", panes)
    s.prop("dark_window", lambda c, _: c.paint(panes, STONE, 8), when="night")
    s.props[-1]["palette"] = "downpour"
    s.paint(polygon(*(n for x, z in ((2.4, -3.1), (6.2, -3.1), (6.2, -4), (2.4, -4))
                      for n in back.pixel(x, 0, z))),
            np.where(abs(Y - 121) % 4 == 2, GOLD, CRIMSON), 3.6 + 0.8 * ((X + Y) // 3 % 2))
    s.spot("rug", (104, 116, 100, 12))
    s.spot("bulb", (153, 14, 14, 9))
    s.spot("floor", (110, 128, 100, 14))
    _exchange(s, back)
    with s.thing("shelves"):
        heights = (0.9, 1.38, 1.86, 2.34, 2.82)
        back.box((2.3, 7), (0, 3.25), (-0.02, 0), planks(WOOD, 2.8, 0.3, True))
        shelves(back.moved(z=-0.03), (2.3, 7), heights)
        for x in (2.3, 3.85, 5.4, 6.95):
            back.box((x, x + 0.08), (0, 3.25), (-0.33, 0), plain(WOOD, 5))
        for shelf, bay in np.ndindex(5, 3):
            row_of(back, (2.35 + bay * 1.55, 3.9 + bay * 1.55), heights[shelf], _TINS,
                   (RED, GOLD, BLUE, PINE, CRIMSON, DRIFT))
    with s.thing("pike"):
        back.box((0.3, 2.05), (2.2, 2.8), (-0.05, 0), plain(WOOD, 3.6, 0.5))
        back.stamp((1.2, 2.35, -0.1), _PIKE, INKS)
    with s.thing("calendar"):
        back.stamp((7.6, 1.35, 0),
                   "...k... wUUUUUw wUwwUUw wggoggw wwwwwww wiwiwiw wwwwwww wiwrwiw "
                   "wwwwwww", INKS)
    _counter(s, stand(s, 108, 108, 3))
    _stove(s, stand(s, 240, 103))
    with s.thing("barrel", solid=True):
        barrel(stand(s, 86, 114), 0.38, 0.85)
    lies(s, "crackers", (86, 94))
    with s.thing("rack"):
        shelves(walls.right, (1.3, 2.5), (1.1, 1.6, 2.1), 0.25, 5.6)
        for height in (1.6, 2.1):
            row_of(walls.right, (1.3, 2.5), height, _TINS[:2], (RED, GOLD, BLUE))
    lies(s, "batteries", walls.right.pixel(1.9, 1.12, -0.15))
    with s.thing("stand", solid=True):
        stand(s, 286, 120).lathe((0.2, 0, 0.2, 0.55, 0.24, 0.6), plain(RED, 4.6, 0.5), IRON)
    lies(s, "umbrella", (286, 105))
    stand(s, 222, 119).shadowless().lathe((0.55, 0, 0.5, 0.06), plain(CRIMSON, 4),
                                          plain(CRIMSON, 5))
    s.actor("cat", lambda c, n: c.stamp(222, 118, _CAT + (".iiIIIIIii...", "...iIIIIIIii.")[n],
                                        INKS),
            2, ticks=70, outlined=True)
    _stock(s, walls)
    _ceiling(s)
    lamp(s, back, (4.8, 1.6, -1.6), 4.6, 0.9)
    twinkle(s, "motes", sunbeam(s), 14)
    gloom(s)
    s.keys["tints"] = [{"when": "night", "palette": "dusk"}, {"palette": "day"}]  # the lamp is on
    s.walk((112, 126),
           22, 116, 64, 97, 100, 98, 104, 112, 262, 108, 300, 126, 276, 142, 50, 142, 44, 128)
    s.exit("out", (56, 114), (20, 108, 18, 16))
    return s
