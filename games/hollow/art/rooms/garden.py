"""A bed where nothing is planted, and the digging of it."""

from dataclasses import replace

import numpy as np

from buildings import IRON, post
from canvas import Canvas, View
from distance import cloud, ridge, sky, treeline
from figure import Body, Pose, footing
from furniture import wheel
from grain import dabs, noise
from grid import (EVERYWHERE, X, Y, Point, arc, ellipse, line, polygon, radial, rect, rim, shift,
                  skyline)
from ground import blot, dapple, earth, fern, litter, path, pebbles, reeds, tufts, turf, verge
from items import INKS
from materials import mossy, plain, rubble, rusty
from motion import falling_leaves, twinkle
from palette import BLUE, CLAY, CRIMSON, GOLD, PINE, RED, STONE, WOOD
from people import LOIS, STAND, STOOP, blend
from rocks import boulder, crag
from scene import Scene, do, hero_plays, hero_returns
from solids import Frame, stand
from trees import bough, bush, crown, eyes, maple, spruce

PIT = (172, 120)
DIGGER = (152, 120)
# One spadeful: poise, drive it in, lever, and throw. Each pose goes with the blade's tip.
_SPADEFUL = (
    (Pose((0, 17), ((5, 25), (9, 19)), ((-3, 0), (4, 0)), 10), (16, 6)),
    (Pose((1, 16), ((7, 19), (11, 13)), ((-3, 0), (11, 5)), 26), (18, -1)),
    (Pose((-2, 13), ((2, 14), (11, 8)), ((-4, 0), (5, 0)), 42), (22, 1)),
    (Pose((0, 15), ((4, 15), (13, 15)), ((-4, 0), (5, 0)), 24), (26, 14)),
    (Pose((1, 17), ((6, 17), (14, 21)), ((-4, 0), (5, 0)), 12), (26, 25)),
)
_TICKS = 7
_SPADEFULS = 3


def _heap(c: Canvas, at: Point, width: float) -> None:
    lump = ellipse(*at, width, width * 0.55) & (Y <= at[1] + 2 - abs(X - at[0]) / 6)
    c.paint(rect(at[0] - width + 2, at[1] + 1, width * 2 + 1, 2), WOOD, 1)
    c.paint(lump, WOOD, 3.2 - 1.1 * (X - at[0]) / width - 2.4 * (Y - at[1]) / width
            + 0.5 * dabs("fleck").luck)


def _pit(c: Canvas, dug: float) -> None:
    if dug > 0:
        wide = 4 + 7 * dug
        c.paint(ellipse(*PIT, wide + 2, wide * 0.4 + 1.5), WOOD, 3.8 + 0.7 * dabs("fleck").luck)
        c.paint(ellipse(*PIT, wide, wide * 0.4), WOOD, np.where(
            ellipse(PIT[0], PIT[1] + 2, wide - 1, wide * 0.4), -2, 1))
        _heap(c, (PIT[0] + 21, PIT[1] - 2), 3 + 7 * dug)


def _spadework(c: Canvas, frame: int, filling: bool) -> None:
    thrown, step = divmod(frame, len(_SPADEFUL))
    done = (thrown + (step > 2)) / _SPADEFULS
    _pit(c, 1 - done if filling else done)
    if filling and done:
        _heap(c, PIT, 11 * done)
    pose, tip = _SPADEFUL[step]

    def spade(body: Body) -> None:
        grip, end = np.array(body.hand(0)), np.array(body.pixel(tip))
        c.paint(line(*grip, *end), WOOD, 6)
        c.paint(line(*(end + (grip - end) * 0.28), *end, width=4), STONE, 6)
        if step == 3:
            c.stamp(end[0] - 2, end[1] - 2, ".bb. bnnn", INKS)
    footing(c, DIGGER, 8)
    with c.upright(DIGGER[1] + 1):
        Body(LOIS, pose, DIGGER, "right").paint(c, spade)
        if thrown + step > 3 and step in (4, 0):
            c.stamp(PIT[0] + (2 if filling else 16) + 3 * (step == 0),
                    PIT[1] - (26 if step else 12),
                    "b..B. .bb.. B.nb. ..b.b", INKS)


def _laying(c: Canvas, frame: int) -> None:
    footing(c, DIGGER, 8)
    low = replace(STOOP, hips=(1, 10), hands=((10, 8), (17, 2)))
    with c.upright(DIGGER[1] + 1):
        Body(LOIS, blend((STAND, low, STAND), (frame + 1) / 3), DIGGER, "right").paint(
            c, lambda body: frame < 3 and c.stamp(body.hand(1)[0] + 2, body.hand(1)[1] + 2,
                                                  ".YY. YzYy .yy.", INKS))


def _prints(c: Canvas, _: int) -> None:
    for n, (x, y) in enumerate(zip(range(184, 250, 11), (113, 108, 107, 103, 102, 99))):
        c.stamp(x, y + n % 2 * 3, ".W.W.W. Wk.k.kW k.W.W.k ..k.k..", INKS | {"W": (WOOD, 5)})


def _digging(s: Scene) -> None:
    s.prop("pit", lambda c, _: _pit(c, 1), when="pit_open")
    s.prop("mound", lambda c, _: _heap(c, PIT, 11), when="clock_buried and not pit_open")
    s.prop("prints", _prints, when="since day2")
    for name in ("pit", "mound"):
        s.spot(name, (PIT[0] - 12, PIT[1] - 6, 24, 11), DIGGER)
    s.spot("prints", (182, 98, 64, 16))
    count = _SPADEFULS * len(_SPADEFUL)
    dig = s.picture("dig", lambda c, n: _spadework(c, n, False), count, ticks=_TICKS, loop=False)
    fill = s.picture("fill", lambda c, n: _spadework(c, n, True), count, ticks=_TICKS, loop=False)
    sounds = [{"ticks": _TICKS}, do("Cue", cue="dig"), {"ticks": _TICKS * 4}] * _SPADEFULS
    done = [do("Change"), *hero_returns(DIGGER)]
    s.scenes["dig"] = [*hero_plays(DIGGER, dig, do("Hide", what="mound"), *sounds), *done]
    s.scenes["bury"] = [
        *hero_plays(DIGGER, s.picture("lay", _laying, 5, ticks=[7, 7, 26, 7, 7], loop=False)),
        do("Hide", what="pit"), do("Play", picture=fill, actor="double", wait=False), *sounds,
        *done]


def _scarecrow(s: Scene) -> None:
    x, y = 62, 112
    with s.thing("scarecrow", solid=True), s.upright(y):
        s.paint(rect(x - 1, y - 36, 2, 37) | line(x - 18, y - 33, x + 18, y - 30), WOOD, 5)
        suit = polygon(x - 14, y - 34, x + 14, y - 32, x + 14, y - 27, x + 6, y - 27, x + 7, y - 16,
                       x + 5, y - 5, x + 2, y - 5, x, y - 15, x - 2, y - 6, x - 6, y - 6, x - 6,
                       y - 28, x - 14, y - 29)
        s.paint(suit, BLUE, 2.3 + rim(suit, -1, -1) + 0.7 * noise(X / 1.5, Y / 7))
        s.stamp(x, y - 23,
                """...kkkkk... ...kdkkk... ...mmmmm... .kkkkkkkkk. ..YTTTTtY.. ..YTkTktY..
                ...TTTTt... ...TnTnt... ....Ttt.... ...wwrww... ...wwrwWo.. ....wrW.... ....wmW....
                .....W..... ........... .....Y..... ...........""", INKS)
        for side in (-1, 1):
            s.stamp(x + side * 16, y - 28 + side, "Y.Y .YY Yy. .yY", INKS)
    s.shadow |= ellipse(x + 16, y - 1, 17, 2.5)


def _sunflower(s: Scene, x: int, y: int, height: int) -> None:
    with s.upright(y):
        s.paint(arc(x, y, x - 1, y - height * 0.6, x + 1, y - height, x + 6, y - height + 2), WOOD,
                6)
        for up in (0.35, 0.6):
            s.stamp(x, y - height * up, ".Bt.tb. Bb...bn b.....n", INKS)
        s.stamp(x + 6, y - height + 8, ".yYYy.. YynnBy. ynknnBy ynnknny .ynnny. ..y.y..", INKS)


def _rhubarb(s: Scene, x: int, y: int) -> None:
    with s.upright(y):
        for across, up in ((-4, 14), (6, 13), (-11, 8), (12, 7), (0, 8)):
            s.paint(line(x + across / 4, y, x + across, y - up, width=2), RED, 4)
        for across, up in ((-4, 15), (6, 14), (-11, 9), (12, 8), (0, 9)):
            leaf = blot(s, x + across, y - up, 6, 3.6)
            s.paint(leaf, PINE, 4.2 + 1.2 * rim(leaf, -1, -1) - 2.0 * rim(leaf, 0, 1)
                    + line(x + across * 0.7, y - up + 2, x + across * 1.3, y - up - 1))
    s.shadow |= ellipse(x + 6, y, 18, 3)


def _wheelbarrow(f: Frame) -> None:
    f.prism((0.1, 0.3, 0.7, 0.3, 1.05, 0.68, -0.05, 0.68), (0, 0.55), rusty(RED, 4.2, 0.3))
    f.sheet((0.02, 0.95), 0.69, (0.06, 0.5), plain(WOOD, 1.6, 0.8))
    for z in (0, 0.55):
        f.rod((-0.65, 0.62, z), (0.95, 0.2, z), 0.035, plain(WOOD, 6))
        f.rod((0.1, 0, z), (0.15, 0.4, z), 0.03, IRON)
    wheel(f.moved(0.98, 0.22, 0.05), 0.22, plain(STONE, 5))


def _cliffs(s: Scene) -> None:
    s.spot("cliffs", crag(s, (Y > skyline(0, -9, 150, -9, 196, 14, 226, 44, 244, 96, 246, 200))
                          & (Y < 92), 4.5, (19, 38), 0.5))
    for x, y, ramp in ((156, 2, RED), (186, 8, GOLD), (20, 4, RED)):
        for n in range(5):
            creeper = crown(s, (x + s.between(-9, 9), y + n * 7), (11 - n * 2, 3), ramp, 4.8,
                            "fleck")
            s.shade(shift(creeper, 2, 2) & (s.ramp == STONE), -1.2)
    s.spot("creeper", (142, 0, 58, 42))
    with s.thing("steps", stand=(100, 100)):
        f = stand(s, 92, 94, -14)
        for n in range(14):
            left = -n * 0.27 + s.between(-0.1, 0.1)
            f.box((left, left + 1.5 - n * 0.03), (max(n * 0.26 - 0.7, 0), n * 0.26 + 0.2),
                  (n * 0.42, n * 0.42 + 0.6), mossy(plain(STONE, 3.7, 0.7), 0.3),
                  plain(STONE, 5.3, 0.6))


def paint() -> Scene:
    s = Scene("garden", View(sun=(-0.55, 0.62, -0.55)), 8)
    sky(s, 60, (262, 16))
    cloud(s, 272, 36, 46)
    ridge(s, 5.6, 200, 56, 320, 46, autumn=0.3)
    treeline(s, 78, 15, (226, 320))
    _cliffs(s)
    turf(s, 0, 90, 220, 88, 320, 80)
    path(s, (17, 13), 330, 118, 270, 124, 220, 134, 130, 134, 98, 116, 102, 94)
    bed = earth(s, polygon(122, 100, 232, 99, 250, 116, 226, 129, 124, 129, 112, 114), 1.9)
    s.shade(bed, 0.6 * np.sin((Y + X * 0.05 + noise(X / 9, Y / 5)) * 1.35))
    s.spot("soil", bed, DIGGER)
    pebbles(s, bed, 12, WOOD, 3)
    litter(s, 0.1 * ~bed + 0.006)
    dapple(s, 0, 108, 90, 136, 200, 148, 320, 130)
    with s.thing("wall"):
        f = stand(s, 132, 93, 0)
        for n in range(9):
            f.box((n * 1.2, n * 1.2 + 1.2), (0, s.between(0.6, 0.85)), (-n * 0.08, 0.5),
                  mossy(rubble(4.8, 0.46, CLAY), 0.25))
    maple(s, 306, 88, 76, RED, 5)
    with s.thing("currants"):
        for x, y in ((244, 99), (266, 101)):
            bush(s, x, y, 22, CRIMSON, 5)
    with s.thing("compost", solid=True):
        stand(s, 282, 110, 10).box((0, 1.5), (0, 0.16), (0, 0.9), plain(STONE, 5, 0.7))
        with s.upright(110):
            _heap(s, (298, 103), 14)
            for x, y in s.spots(radial(298, 100, 11, 4) < 1, 12):
                s.stamp(x, y, ("Go", "YR", "wG")[x % 3], INKS)
    twinkle(s, "midges", ellipse(298, 88, 12, 7), 7, GOLD, 8, -0.8)
    with s.thing("stakes"):
        for n in range(7):
            f = stand(s, 130 + n * 15, 104 - n % 2, 15).rolled(s.between(-9, 9))
            post(f, 0.5, plain(WOOD, 6), 0.03)
            f.stamp((0, 0.35, -0.05), "wwww wiiW WWWW", INKS)
    with s.thing("sunflowers"):
        for x, y, height in ((10, 102, 44), (24, 100, 36), (36, 103, 48), (17, 107, 30)):
            _sunflower(s, x, y, height)
    _scarecrow(s)
    with s.thing("rhubarb", solid=True):
        _rhubarb(s, 36, 126)
    with s.thing("wheelbarrow", solid=True):
        _wheelbarrow(stand(s, 222, 120, 14))
    boulder(s, 124, 97, 14, 9)
    tufts(s, EVERYWHERE & (s.ramp != WOOD), 36)
    reeds(s, 78, 98, 12)
    with s.upright(150):
        spruce(s, -6, 150, 120, 1.6)
    verge(s, 0, 128, 70, 141, 100, 150, 240, 150, 290, 138, 320, 134)
    fern(s, 284, 149, 24, CRIMSON, 4)
    bough(s, GOLD, 5.4, -4, 6, 20, 2, 44, -4, reach=7)
    eyes(s, 14, 136)
    s.vignette(165, 96, 1.3)
    falling_leaves(s, 4)
    _digging(s)
    s.walk((112, 126),
           90, 96, 116, 98, 122, 108, 250, 107, 320, 112, 320, 128, 250, 142, 80, 142, 44, 118,
           50, 108, 84, 106)
    s.exit("east", (300, 120), (315, 110, 5, 20))
    s.exit("up", (102, 108), (88, 94, 30, 6))
    return s
