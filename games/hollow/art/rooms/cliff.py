"""The top of the ridge, with a grave, a camp and the whole of the next county."""

import numpy as np

from buildings import post
from canvas import FRONT, Canvas, View
from distance import cloud, ridge, sky
from figure import Body, Pose, footing
from furniture import crate
from grain import cells, dabs, noise
from grid import X, Y, arc, ellipse, grow, rect, rim, shift, skyline
from ground import blot, dapple, fern, lay, litter, pebbles, reeds, tufts, verge
from items import INKS, lies
from lettering import letter
from materials import plain
from motion import falling_leaves, geese
from palette import (BLUE, CLAY, CRIMSON, EMBER, GRASS, HAZE, MIST, PANE, PINE, RUST, STONE, TEAL,
                     WISP, WOOD)
from people import LOIS, STAND, WENDELL, blend, idle
from rocks import boulder, moss
from scene import Scene, do, fade, hero_plays
from solids import stand
from trees import bough, bush, cast_shade, crown, limb, spruce, trunk

_CONVENT = """..u........ ..u........ .uuu....... .www....... .wpW....... .wwWSSSSSS. .wwWSSSSSSS
              .wpWwpwpwWW .wwWwwwwwWW"""
_EDGE = skyline(0, 92, 70, 94, 104, 103, 130, 101, 160, 105, 196, 98, 240, 90, 320, 88)


def _valley(s: Scene) -> None:
    sky(s, 52, (150, 17))
    s.spot("sky", (0, 0, 320, 44))
    for x, y, width in ((214, 32, 78), (112, 40, 40), (300, 42, 44)):
        cloud(s, x, y, width)
    ridge(s, 6.9, 0, 50, 60, 46, 150, 54, 240, 48, 320, 52)
    ridge(s, 5.9, 0, 52, 90, 58, 170, 60, 250, 54, 320, 56)
    fields = cells(X / (Y - 36.5) * 1.6 - 160 / (Y - 36.5) * 1.6, np.log(np.maximum(Y - 40, 1)) * 9,
                   3)
    flat = Y > 64 + 2 * noise(X / 30)
    s.paint(flat, np.where(fields.luck > 0.45, GRASS, np.where(fields.luck > -0.3, BLUE, HAZE)),
            np.where(fields.luck > 0.45, 6.8, 6.1) + 0.7 * (np.sin(fields.luck * 20) > 0.5))
    s.paint(dabs("fleck").of(fields.gap < 0.09) & flat, BLUE, 5)
    s.spot("valley", flat & (Y < _EDGE) & (abs(X - 150) < 70), (150, 112))
    stream = arc(176, 65, 160, 69, 172, 74, 146, 80) | arc(146, 80, 138, 86, 158, 93, 150, 106,
                                                           width=2)
    s.paint(shift(stream, 0, -1), MIST, 4.6)
    s.paint(stream, BLUE, 8)
    s.spot("stream", stream & (Y < 98), (150, 112))
    s.prop("green", lambda c, _: c.paint(stream & ~c.ground, WISP, 6), when="day3")
    far = INKS | {"p": (PANE, 4), "u": (HAZE, 3), "S": (RUST, 5)}
    s.spot("steeple", s.stamp(192, 76, _CONVENT, far), (180, 112))
    slopes = Y > skyline(0, 68, 60, 76, 110, 92, 134, 108, 176, 106, 204, 88, 250, 76, 320, 68)
    s.paint(slopes, HAZE, 3)
    for x, y in s.spots(slopes & (Y < _EDGE + 4), 420):
        ramp, level = ((EMBER, 5.6), (MIST, 4), (EMBER, 5), (HAZE, 4.6), (RUST, 5.6))[s.seed() % 5]
        s.stamp(x, y + 1, "..a.. ..ab. .aab. .abb. aabbb"
                if ramp == MIST else ".aab. aaabb aabbb .bbb.",
                {"a": (ramp, level), "b": (ramp, level - 1)})


def _rock(s: Scene) -> None:
    slabs = cells(X / 44 + Y / 30 + 0.1 * noise(X / 6, Y / 4), Y / 11 + 0.15 * noise(X / 9), 6)
    top = (Y > _EDGE + 2 * np.round(noise(X / 9, 0, 4)))
    split = slabs.luck != shift(slabs.luck, -1, -1)
    tone = 3.9 + 0.45 * slabs.luck - 0.5 * slabs.down + 0.55 * dabs("soil").luck ** 5 \
        + 0.9 * shift(split, 0, 1) - 1.0 * shift(split, 0, -1) + 2.2 * rim(top, 0, -1)
    s.spot("rock", lay(s, top, STONE, np.where(split, 1.4, tone)) & (Y > 112))
    s.spot("edge", top & (Y < _EDGE + 5) & (abs(X - 150) < 50), (150, 112))
    damp = noise(X / 30, Y / 10, 9)
    s.spot("cracks", moss(s, top & (slabs.gap < 0.3 * damp + 0.03), 3.2) & rect(90, 116, 60, 16))
    s.paint(top & (dabs("fleck").luck > 0.96) & (damp < -0.1), GRASS, 5.6)
    pebbles(s, grow(split, 2, 1) & top, 20)
    tufts(s, split, 26, GRASS, 5.4)
    litter(s, 0.025)
    dapple(s, 0, 112, 110, 140, 220, 150, 320, 126)


def _pine(s: Scene) -> None:
    with s.thing("pine"), s.upright(98):
        trunk(s, (22, 98), (30, 62), 11, 3.4)
        limb(s, (8, 2), 3.2, 29, 66, 36, 46, 52, 28, 78, 16)
        limb(s, (4, 1), 2.8, 33, 54, 54, 52, 80, 44)
        limb(s, (4, 1), 2.8, 38, 42, 28, 28, 30, 14)
        for x, y, wide in ((76, 42, 17), (22, 34, 12), (84, 15, 20), (34, 12, 19), (56, 24, 16)):
            crown(s, (x, y), (wide, 2.6), PINE, 3.2, "needle")
    cast_shade(s, 30, 104, 34)


def _cairn(s: Scene) -> None:
    with s.thing("cross", stand=(70, 122)):
        f = stand(s, 56, 109, 16).rolled(3)
        post(f, 2.5, plain(STONE, 1.6), 0.055)
        f.box((-0.42, 0.42), (1.92, 2.06), (-0.04, 0.04), plain(STONE, 1.6))
    with s.thing("cairn", solid=True):
        strokes = s.strokes
        for up, count in enumerate((6, 5, 3)):
            for n in range(count):
                x = 60 + (n - (count - 1) / 2) * 8.5
                with s.upright(113):
                    lump = blot(s, x, 112 - up * 5 + s.between(-1, 1), 5.4, 3.6)
                    s.paint(lump, CLAY, s.between(4.4, 5.4) + 1.2 * rim(lump, -1, -2)
                            - 1.0 * rim(lump, 2, 2) - 2.0 * rim(lump, 1, 1))
        s.outline(s.since(strokes))
    s.shadow |= ellipse(72, 115, 30, 4)


def _flag(c: Canvas, frame: int) -> None:
    wave = np.sin((X - 252) / 3 - frame * np.pi / 2)
    cloth = (X > 252) & (X < 269) & (abs(Y - 45 - wave * (X - 252) / 10) < 5)
    c.paint(cloth, STONE, 7.4 + 0.7 * wave)
    letter(c, "?", (260, 47 + float(wave[0, 260]) * 0.8), (0, 0), STONE, 2)


def _camp(s: Scene) -> None:
    with s.thing("tent", solid=True):
        f = stand(s, 234, 104, -28)
        f.prism((0, 0, 2, 0, 1, 1.55), (0, 2.4), plain(TEAL, 4, 0.5),
                lambda p: (TEAL, 4.3 + 0.8 * noise(p.u * 5, p.v * 0.7)))
        f.face([(0.5, 0, -0.02), (1.45, 0, -0.02), (1, 1.3, -0.02)], plain(TEAL, 1), 0)
        f.wire([(1, 1.55, 0), (1.1, 0, -1.2)], WOOD, 7)
    with s.upright(106):
        s.paint(rect(252, 38, 1, 36), WOOD, 5)
    s.actor("flag", _flag, 4)
    with s.thing("crate", solid=True):
        crate(stand(s, 266, 120, -12), (1.35, 0.6, 0.6))
    with s.thing("logbook"), s.upright(126):
        s.stamp(274, 107, ".www.www. wiiwWwiiw wwwwWwwww rrrrmrrrr", INKS)
    lies(s, "lens", (260, 124))
    lies(s, "recorder", (289, 108))
    lies(s, "binoculars", (236, 113))

    def wendell(c: Canvas, frame: int, talking: bool) -> None:
        footing(c, (214, 110), 6)
        with c.upright(110):
            Body(WENDELL, idle(WENDELL, frame, talking), (214, 110), "down").paint(c)
    s.talker("wendell", wendell, (214, 110), (194, 116))


def _fall(c: Canvas, frame: int) -> None:
    teeter = Pose((3, 17), ((-6, 34), (8, 38)), ((-7, 6), (0, 0)), 28)
    tumble = Pose((8, 16), ((2, 36), (18, 34)), ((-6, 16), (0, 6)), 50)
    pose = blend((STAND, teeter, STAND, teeter, tumble, tumble), min(frame / 1.5, 5))
    drop = max(frame - 5, 0)
    c.near[c.ground & (drop > 0)] = 99
    with c.upright(106):
        Body(LOIS, pose, (140 + drop * 2, 106 + drop ** 2 * 2.2), "right").paint(c)


def paint() -> Scene:
    s = Scene("cliff", View(sun=(-0.75, 0.55, -0.3)), 3)
    _valley(s)
    with s.thing("spruces"), s.upright(80):
        for x, height in ((312, 62), (298, 40)):
            spruce(s, x, 96, height)
    _rock(s)
    _pine(s)
    _cairn(s)
    with s.thing("blueberries"):
        for x, y, width in ((100, 108, 17), (116, 106, 11)):
            bush(s, x, y, width, CRIMSON, 5)
    _camp(s)
    boulder(s, 186, 104, 15, 8)
    reeds(s, 88, 100, 10, GRASS, 6)
    with s.upright(FRONT):
        crown(s, (10, 142), (40, 9), CRIMSON, 2.4, "frond")
    bough(s, CRIMSON, 4.6, -6, 132, 24, 138, 56, 148, reach=6)
    verge(s, 0, 150, 280, 150, 300, 136, 320, 128)
    fern(s, 312, 148, 24, CRIMSON, 4)
    s.vignette(170, 80, 1)
    geese(s, 5)
    falling_leaves(s, 3)
    s.scenes["fall_cliff"] = [*hero_plays((140, 110), s.picture("fall", _fall, 11, loop=False)),
                              fade(1), do("Cue", cue="thud"), {"ticks": 30}]
    s.walk((132, 124),
           30, 118, 96, 112, 160, 109, 230, 104, 300, 116, 296, 143, 120, 143, 110, 132, 40, 128)
    s.exit("down", (244, 133), (220, 140, 76, 4))
    return s
