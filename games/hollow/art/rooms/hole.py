"""The hole, and what comes out of it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from buildings import post, wire
from canvas import Canvas, View
from creatures import lodger
from distance import deep_wood
from figure import Body, Pose
from furniture import table
from grain import noise
from grid import X, Y, Mask, arc, ellipse, glow, grow, line, radial, rim
from ground import course, dapple, earth, fern, lay, litter, path, pebbles, tufts, turf, verge
from items import IN_ROOM, INKS
from lettering import letter
from materials import mossy, plain
from motion import falling_leaves, twinkle
from palette import BLUE, CLAY, CRIMSON, DRIFT, GOLD, PINE, RED, STONE, WISP, WOOD
from people import CROUCH, EINO, LOIS, REACH, STAND, STOOP, blend, on_rope, seated
from rocks import boulder, crag
from scene import Painting, Scene, Table, do, fade, hero_plays, hero_returns
from solids import stand
from trees import bough, bush, crown, eyes, limb, snag, spruce, trunk

MIDDLE = (172, 108)
MOUTH = ellipse(*MIDDLE, 29, 11)
BRINK = (210, 119)
HIDING = (24, 113)
_BELOW_LIP = (Y > MIDDLE[1]) & ~MOUTH


def _in_hole(c: Canvas, paint: Callable[[], object]) -> None:
    """Paints something that the near lip hides the bottom of."""
    near = c.near.copy()
    c.near[_BELOW_LIP] = 99
    strokes = c.strokes
    with c.upright(MIDDLE[1] + 4):
        paint()
    mask = c.since(strokes)
    c.near = np.where(mask, c.near, near)
    c.shade(mask & MOUTH, -np.maximum(Y - MIDDLE[1] + 2, 0) / 3.2)


def _shaft(s: Scene) -> None:
    reach = radial(*MIDDLE, 29, 11)
    angle = np.arctan2((Y - MIDDLE[1]) / 11, (X - MIDDLE[0]) / 29)
    crimp = np.sin(angle * 22)
    lip = radial(MIDDLE[0], MIDDLE[1] + 0.5, 37, 15.5) < 1 + 0.025 * crimp
    s.shade(grow(lip, 2, 2), -1)
    s.spot("rim", lay(s, lip, CLAY, 4.4 + 0.7 * crimp * (reach > 1.12) - 1.4 * rim(lip, 0, 2)),
           BRINK)
    fall = Y - MIDDLE[1] + 11 * np.sqrt(np.maximum(1 - ((X - MIDDLE[0]) / 29) ** 2, 0))
    s.spot("hole", s.paint(MOUTH, CLAY, 3.6 - fall * 0.36 + (X - MIDDLE[0]) / 34
                           + 0.5 * noise(X / 1.4), 0.5), BRINK)
    s.sun[MOUTH] = 0
    s.ground &= ~MOUTH
    with s.thing("windlass", stand=BRINK):
        f, rotten = stand(s, 139, 103, 2), mossy(plain(WOOD, 4.4, 1), 0.3)
        for x, lean in ((0, -5), (3.35, 4)):
            post(f.moved(x).rolled(lean), 1.6, rotten, 0.09)
            f.rod((x + lean / 10, 0, 0), (x, 0.9, 0), 0.05, rotten)
        f.rod((-0.1, 1.4, -0.1), (3.5, 1.36, -0.1), 0.11, rotten)
        f.wire([(3.5, 1.36, -0.1), (3.75, 1.36, -0.1), (3.75, 1, -0.1), (4, 1, -0.1)], STONE, 6)
        f.rod((1.4, 1.38, -0.1), (1.95, 1.38, -0.1), 0.15, lambda p: (DRIFT, 6.4 - p.v * 20 % 2))

    def cord(c: Canvas, frame: int) -> None:
        x = 172 + (0, 1, 0, -1)[frame]
        c.paint(line(172, 79, x, 101), STONE, 7)
        c.stamp(x - 1, 105, "..I ..I I.I .I.", INKS)
    s.actor("cord", cord, 4, BRINK, ticks=22, depth=103)


def _hemlock(s: Scene) -> None:
    with s.thing("hemlock", solid=True), s.upright(106):
        trunk(s, (268, 106), (272, -4), 21, 3.4)
    with s.thing("roots"), s.upright(107):
        limb(s, (8, 2), 3.6, 260, 98, 250, 107, 238, 108, 230, 113)
        limb(s, (8, 2), 3.2, 274, 100, 286, 110, 300, 111)
        limb(s, (7, 2), 3.6, 266, 101, 262, 111, 254, 116)
    with s.upright(112):
        for x, y, wide in ((236, 8, 30), (300, 22, 26), (276, 0, 34), (248, 30, 15)):
            crown(s, (x, y), (wide, 5), PINE, 2.6, "needle")
    s.shadow |= ellipse(300, 108, 40, 7)


def _ropes(s: Scene) -> None:
    def rope(c: Canvas, mask: Mask) -> None:
        c.paint(grow(mask, 0, 1), WOOD, 2)
        c.paint(mask, WOOD, 6.6 - (X + Y) % 3 // 2)
    s.prop("rope", lambda c, _: rope(c, arc(257, 91, 268, 93, 279, 91)
                                     | arc(257, 94, 268, 96, 280, 94)
                                     | arc(257, 93, 228, 105, 201, 107, 192, 110, 190, 116)),
           when="rope_tied", depth=109)
    s.prop("rope_wound", lambda c, _: rope(c, line(184, 74, 184, 117) | line(186, 74, 186, 80)),
           when="rope_on_windlass", depth=104)
    s.spot("hanging_rope", (200, 92, 58, 16), BRINK)


def _rainwater(s: Scene, stream: Mask) -> None:
    def flowing(ramp: int) -> Painting:
        return lambda c, n: c.paint(stream, ramp, 4.2 + 1.8 * noise(X / 4 + n, Y))
    s.prop("rainwater", flowing(BLUE), 4, "(night2 or day3) and not dyed", ticks=6)
    s.prop("dyed", flowing(WISP), 4, "(night2 or day3) and dyed", ticks=6)


def _emergence(s: Scene) -> list[Table]:
    def rising(sunk: Callable[[int], float], spread: Callable[[int], float]) -> Painting:
        return lambda c, n: _in_hole(c, lambda: lodger(
            c, (MIDDLE[0] + 2, MIDDLE[1] + 6), -1, n * np.pi / 3, 80, spread(n), sunk=sunk(n)))

    def crawling(way: int) -> Painting:
        def paint(c: Canvas, frame: int) -> None:
            c.near[:] = 0
            with c.upright(130):
                lodger(c, (MIDDLE[0], 126), way, frame * np.pi / 2, 56 + 3 * (frame % 2), 1.05)
        return paint
    arms = s.picture("arms", rising(lambda n: 92 - 2 * n, lambda n: 0.3 + 0.1 * n), 7, ticks=16,
                     loop=False, depth=113)
    rises = s.picture("rises", rising(lambda n: 72 - 12 * n, lambda n: 0.95), 6, ticks=12,
                      loop=False, depth=113)
    sways = s.picture("sways", rising(lambda n: 0, lambda n: 1), 6, ticks=11, depth=113)
    sinks = s.picture("sinks", rising(lambda n: 20 + 22 * n, lambda n: 1 - 0.2 * n), 5, ticks=10,
                      loop=False, depth=113)
    leaves, returns = (s.picture(name, crawling(way), 4, ticks=9, depth=130)
                       for name, way in (("leaves", -1), ("returns", 1)))
    return [
        do("Walk", to=HIDING, face="right"), do("Music"), do("Cue", cue="rumble"),
        do("Effect", distortion=0.15, at=MIDDLE, radius=70, over=60),
        do("Play", picture="pool_wide", at=(MIDDLE[0], 80), palette="dread", actor="glow",
           wait=False),
        do("Play", picture=arms, actor="lodger"), do("Say"), do("Cue", cue="whisper"),
        do("Effect", distortion=0.3, at=MIDDLE, radius=130, over=70, wait=False),
        do("Play", picture=rises, actor="lodger"), do("Play", picture=sways, actor="lodger"),
        do("Say"), do("Effect", distortion=0.12, over=90, wait=False), do("Hide", what="glow"),
        do("Play", picture=leaves, actor="lodger", by=(-250, 8), over=300), do("Say"),
        do("Play", picture=returns, actor="lodger", back=(-250, 8), over=240),
        do("Play", picture=sinks, actor="lodger"), do("Hide", what="lodger"),
        do("Effect", distortion=0, over=50), do("Say")]


def _descents(s: Scene) -> None:
    def descend(c: Canvas, frame: int) -> None:
        if frame > 2:
            return _in_hole(c, lambda: Body(LOIS, on_rope(frame), (184, 97 + frame * 5),
                                            "right").paint(c))
        with c.upright(BRINK[1]):
            Body(LOIS, blend((STAND, CROUCH), frame / 2),
                 (BRINK[0] - frame * 6, BRINK[1] - frame * 2),
                 "right").paint(c)

    def fall(c: Canvas, frame: int) -> None:
        flail = Pose((2, 17), ((-5 + frame % 2 * 8, 38), (9, 36)), ((-6, 6), (5, 3)),
                     10 + frame * 6)
        _in_hole(c, lambda: Body(LOIS, flail, (202 - frame * 5, 108 - frame * 2 + frame ** 2),
                                 "left").paint(c))
    down = s.picture("descend", descend, 12, ticks=11, loop=False, depth=120)
    up = s.picture("ascend", lambda c, n: descend(c, 11 - n), 12, ticks=9, loop=False, depth=120)
    s.scenes["descend"] = [*hero_plays(BRINK, down), fade(1), do("Hide", what="double"),
                           do("Change"),
                           do("Effect", fade=0, over=30, wait=False),
                           do("Play", picture="lois_rope", at=(66, 10), to=(66, 112), over=130,
                              depth=112), *hero_returns((66, 114))[1:]]
    s.scenes["ascend"] = [do("Walk", to=(66, 114)), do("Hide", what="hero"),
                          do("Play", picture="lois_rope", at=(66, 112), to=(66, 0), over=130,
                             depth=112), fade(1), do("Change"), fade(0),
                          do("Play", picture=up, actor="double"), *hero_returns(BRINK)]
    s.scenes["fall"] = [*hero_plays(BRINK, s.picture("fall", fall, 9, ticks=5, loop=False,
                                                     depth=120),
                                    face="left"), do("Hide", what="double"), fade(1, 50),
                        do("Cue", cue="thud"), {"ticks": 30}]


def _errands(s: Scene) -> None:
    at = (244, 124)

    def pour(c: Canvas, frame: int) -> None:
        def jar(body: Body) -> None:
            x, y = body.hand(1)
            c.stamp(x - 2, y + 1, "cccc vvvU cUUU", INKS)
            if 1 < frame < 6:
                c.paint(line(x - 5, y, x - 7 - frame % 2, at[1] - 5), WISP, 6)
        with c.upright(at[1]):
            Body(LOIS, blend((STAND, STOOP), (0.3, 0.5, 0.6, 0.62, 0.6, 0.62, 0.3)[frame]), at,
                 "left").paint(c, jar)

    def lower(c: Canvas, frame: int) -> None:
        _in_hole(c, lambda: (c.paint(line(172, 79, 172, 84 + frame * 4), STONE, 7),
                             c.stamp(172, 90 + frame * 4, IN_ROOM["pail"], INKS)))
        handle = 10 + 3 * np.cos(frame * 2), 27 + 4 * np.sin(frame * 2)
        crank = replace(REACH, hands=(REACH.hands[0], handle))
        with c.upright(110):
            Body(LOIS, crank, (226, 109), "left").paint(c)
    s.scenes["pour_dye"] = [
        *hero_plays(at, s.picture("dye", pour, 7, ticks=13, loop=False), do("Cue", cue="pour"),
                    {"ticks": 91}, face="left"), do("Change"), *hero_returns(at, "left")]
    s.scenes["lower_pail"] = [
        *hero_plays((226, 113), s.picture("pail", lower, 10, ticks=11, loop=False),
                    do("Cue", cue="creak"), {"ticks": 110}, face="left"),
        *hero_returns((226, 113), "left")]


def _reunion(s: Scene) -> None:
    def paint(c: Canvas, frame: int) -> None:
        part = min(frame / 4, 1)
        with c.upright(122):
            Body(EINO, Pose((0, 18), ((4, 16), (4 + 10 * part, 16 + 15 * part)), lean=16),
                 (112, 122), "right").paint(c)
            Body(LOIS, blend((STAND, Pose((1, 17), ((1, 15), (9, 26)), nod=1, lean=5)), part),
                 (132, 123), "left").paint(c)
    s.picture("reunion", paint, 5, ticks=16, loop=False, anchor=(0, 0))


def paint() -> Scene:
    s = Scene("hole", View(sun=(-0.5, 0.75, -0.4)), 11)
    deep_wood(s, 84, (10, 30))
    s.spot("cliffs", crag(s, (X > 62 - Y * 0.3 + 8 * noise(Y / 12)) & (Y < 90), 4.1, (22, 44), 0.7))
    s.shade(Y < 90, -1.3 * glow(180, 84, 130, 50))
    s.spot("moss", turf(s, 0, 84, 90, 82, 170, 86, 320, 80, ramp=PINE, level=2.9) & (X > 280))
    path(s, (30, 16), 120, 152, 116, 134, 104, 118)
    across = abs(course((19, 13), 326, 122, 280, 124, 240, 118, 200, 112))
    gully = earth(s, across + 0.2 * noise(X / 6, Y / 3) < 1, 3.2)
    s.shade(gully, -1.3 * rim(gully, 0, -3))
    pebbles(s, gully, 34)
    s.spot("gully", gully & (X > 215), (244, 126))
    litter(s, 0.1)
    dapple(s, 0, 90, 80, 110, 130, 140, 220, 136, 250, 96, 320, 84)
    _shaft(s)
    with s.upright(88):
        spruce(s, 74, 88, 70)
    for x, y, width, ramp in ((134, 88, 20, CRIMSON), (226, 88, 22, GOLD), (306, 92, 30, CRIMSON)):
        bush(s, x, y, width, ramp, 4.4)
    _hemlock(s)
    with s.thing("boulder", solid=True, stand=HIDING):
        boulder(s, 56, 118, 54, 44, 5.4, 0.6, DRIFT)
    with s.thing("bench", solid=True):
        table(stand(s, 92, 110, 20), (1.3, 0.48, 0.45), 5.4, 0.12)
    with s.thing("wire"):
        wire(s, 0.85, 88, 114, 84, 130, 78, 150)
    with s.thing("sign", solid=True):
        f = stand(s, 296, 114).rolled(-5)
        post(f, 1.3, plain(WOOD, 4.5))
        f.panel((-0.68, 0.68), (0.95, 1.55), -0.08, plain(GOLD, 6.6), 1)
        letter(s, "DANGER", f.pixel(-0.47, 1.14), f.pixel(0.47, 1.14), WOOD, 1)
    with s.thing("ferns"):
        for x, y, size in ((86, 96, 13), (12, 100, 14)):
            fern(s, x, y, size, GOLD, 5.6)
    fern(s, 238, 97, 11, RED, 5)
    tufts(s, s.ramp == PINE, 26, PINE, 4.4)
    verge(s, 0, 130, 60, 140, 90, 150, 190, 150, 250, 139, 320, 132)
    fern(s, 20, 148, 28, CRIMSON, 4)
    fern(s, 290, 149, 24, PINE, 2.8)
    snag(s, -2, 6, 11)
    bough(s, RED, 4.6, 0, 4, 40, 4, 96, -4)
    eyes(s, 300, 139)
    s.sunbeams(108, 26, 0.8)
    s.vignette(172, 100, 1.5)
    falling_leaves(s, 3)
    twinkle(s, "breath", ellipse(MIDDLE[0], 96, 24, 12), 10, CLAY, 7, -1.2)
    _rainwater(s, (across < 0.85) & (s.near == 0) & ~MOUTH)
    _ropes(s)
    s.talker("eino", lambda c, n, talking: seated(c, (110, 112), "right", n, talking),
             (110, 112), (128, 122))
    s.scenes["emerge"] = _emergence(s)
    _descents(s)
    _errands(s)
    _reunion(s)
    s.block(*np.ravel([(MIDDLE[0] + 39 * np.cos(a), MIDDLE[1] + 16 * np.sin(a))
                       for a in np.arange(10) * np.pi / 5]).round())
    s.walk((226, 128),
           14, 108, 30, 108, 32, 120, 92, 118, 130, 108, 220, 108, 290, 114, 290, 130, 200, 143,
           92, 143, 60, 132, 14, 126)
    s.exit("south", (122, 133), (90, 140, 80, 4))
    s.exit("down", BRINK)
    return s
