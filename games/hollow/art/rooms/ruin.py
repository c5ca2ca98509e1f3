"""The burned house."""

from buildings import DARK, fence, gabled, on, post
from canvas import Canvas, View
from distance import cloud, ridge, sky, treeline
from figure import Body, Pose
from grid import EVERYWHERE, X, Y, line, polygon, rect
from ground import blot, dapple, earth, fern, litter, path, pebbles, reeds, tufts, turf, verge
from items import INKS, lies
from materials import charred, corrugated, courses, logs, mossy, patched, plain, rubble, rusty
from motion import falling_leaves, twinkle
from palette import CLAY, CRIMSON, GOLD, GRASS, HAZE, PINE, RED, RUST, STONE, WOOD
from people import LOIS, STAND, blend
from scene import Scene, do, hero_plays, hero_returns
from solids import Frame, stand
from trees import bough, branches, bush, cast_shade, crown, eyes, limb, maple, trunk


def _frame(s: Scene, f: Frame) -> None:
    """What is left of the walls: a footing, ragged boards at the back, and fallen timbers."""
    footing = mossy(rubble(4.8), 0.2)
    f.box((0, 6.4), (0, 0.26), (0, 0.3), footing)
    for x in (0, 6.1):
        f.box((x, x + 0.3), (0, 0.26), (0, 3.4), footing)
    with s.thing("planks"):
        for n in range(24):
            x, high = n * 0.26, 0.4 + 2.1 * abs(n - 13) / 13 * s.between(0.45, 1)
            if s.seed() % 6:
                f.face([(x, 0, 3.3), (x + 0.24, 0, 3.3), (x + 0.24, high - s.between(0, 0.4), 3.3),
                        (x, high, 3.3)], charred(s.between(1.3, 2.7)), 1.2)
        for x, z, high in ((0.1, 3.2, 3), (6.2, 3.2, 2.8), (6.25, 1.7, 1.7), (0.1, 1.6, 1.3),
                           (6.25, 0.2, 1)):
            post(f.moved(x, 0, z).rolled(s.between(-5, 5)), high, charred(2), 0.09)
        for a, b in (((0.1, 2.8, 3.2), (1.9, 3.3, 3.2)), ((0.2, 2.3, 3), (2.2, 0.1, 1.2)),
                     ((6.2, 2.6, 3.2), (4.6, 0.1, 2)), ((3.4, 0.1, 0.5), (5.4, 0.35, 0.1)),
                     ((1.8, 0.3, 0.1), (2.9, 0.05, -0.7))):
            f.rod(a, b, 0.1, charred(2), sides=4)


def _chimney(s: Scene, f: Frame) -> None:
    brick = patched(courses(RUST, 4.1, (0.3, 0.15), -1.2), STONE, 2, 0.3)
    with s.thing("chimney", stand=(172, 116)):
        f.prism((0, 0, 1.6, 0, 1.6, 1.6, 1.2, 2.2, 1.2, 4.2, 0.9, 4.2, 0.85, 4.45, 0.4, 4.45, 0.4,
                 2.2,
                 0, 1.6), (0, 0.8), brick)
        f.panel((0.58, 1.02), (2.7, 3.15), -0.02, DARK)
        f.box((-0.08, 1.68), (1.45, 1.56), (-0.1, 0.8), plain(STONE, 5, 0.7))
    with s.thing("oven", stand=(172, 116)):
        f.panel((0.35, 1.25), (0.45, 1.2), -0.02, plain(STONE, 5.6, 0.6))
        f.panel((0.45, 1.15), (0.53, 1.1), -0.03, DARK)

    def leaf(c: Canvas, angle: float) -> None:
        hinge = on(c, f).moved(0.45, 0.53, -0.06).turned(-angle).shadowless()
        hinge.box((0, 0.7), (0, 0.57), (-0.03, 0), rusty(STONE, 3, 0.15))
        hinge.stamp((0.5, 0.22, 0), "WWI ..I", INKS)
    s.prop("oven_shut", lambda c, _: leaf(c, 0), when="not oven_open")
    s.prop("oven_open", lambda c, _: leaf(c, 125), when="oven_open")
    lies(s, "blocks", f.pixel(0.82, 0.58), (172, 116))


def _bedstead(f: Frame) -> None:
    for z, high in ((0, 0.7), (1.3, 1.05)):
        f.wire([(0, 0, z), (0, high, z), (0.2, high + 0.15, z), (0.9, high + 0.15, z),
                (1.1, high, z), (1.1, 0, z)], CLAY, 7)
        for x in (0.28, 0.55, 0.82):
            f.wire([(x, 0.3, z), (x, high + 0.15, z)], CLAY, 6)
    f.wire([(0, 0.3, 0), (1.1, 0.3, 0), (1.1, 0.3, 1.3), (0, 0.3, 1.3), (0, 0.3, 0)], CLAY, 5)


def _hatch(s: Scene, f: Frame) -> None:
    with s.thing("hatch", solid=True, stand=(238, 121)):
        f.box((-0.12, 1.52), (0, 0.14), (-0.12, 1.42), rubble(5.2), plain(STONE, 5, 0.8))
        f.sheet((0.05, 1.35), 0.15, (0.05, 1.25), DARK)
        for n in range(3):
            f.shadowless().sheet((0.1 + n * 0.3, 0.3 + n * 0.3), 0.16, (0.1, 1.1 - n * 0.15),
                                 plain(STONE, 3 - n * 0.8))

    def state(c: Canvas, shoved: float, lifted: float) -> None:
        g = on(c, f)
        g.moved(0, 0.17, 1.3).tipped(lifted * 118).box((0, 1.4), (0, 0.04), (-1.3, 0),
                                                       corrugated(RUST, 4.6))
        g.moved(2.3, 0.16 - 0.16 * shoved, 0.2 - 1.1 * shoved).turned(shoved * 22 - 14).box(
            (-2.9, 0.3), (0, 0.26), (0, 0.28), charred(2.2))
    s.prop("pinned", lambda c, _: state(c, 0, 0), when="not beam_moved", group="timber", depth=118)
    s.prop("freed", lambda c, _: state(c, 1, 1), when="beam_moved", group="timber", depth=124)
    s.block(234, 126, 306, 126, 306, 134, 234, 134, when="beam_moved")
    s.spot("beam", (236, 108, 72, 10), (228, 122))
    at = (226, 122)
    heaves = (STAND, Pose((-1, 13), ((10, 18), (12, 15)), ((-7, 0), (4, 0)), 35),
              Pose((-5, 10), ((5, 11), (8, 9)), ((-8, 0), (4, 0)), 20), STAND)

    def lever(c: Canvas, frame: int) -> None:
        def bar(body: Body) -> None:
            if 0 < frame < 8:
                c.paint(line(*body.hand(0), at[0] + 22, at[1] - 3), RED, 5)
        state(c, min(max(frame - 2, 0) / 4, 1), max(frame - 6, 0) / 3)
        with c.upright(at[1] + 6):
            Body(LOIS, blend(heaves, frame / 3), at, "right").paint(c, bar)
    s.scenes["move_beam"] = [
        *hero_plays(at, s.picture("lever", lever, 10, ticks=11, loop=False),
                    do("Hide", what="timber"),
                    do("Cue", cue="creak"), {"ticks": 70}, do("Cue", cue="thud"), {"ticks": 40}),
        do("Change"), do("Show", what="timber"), *hero_returns(at)]


def _swing(c: Canvas, frame: int) -> None:
    sway = (0, 1, 2, 1, 0, -1)[frame]
    with c.upright(104):
        c.paint(line(46, 40, 45 + sway, 92) | line(58, 38, 57 + sway, 92), WOOD, 7)
        c.paint(rect(43 + sway, 92, 17, 3), RED, 5 - 2.0 * (Y > 93))


def _fireweed(s: Scene, x: int, y: int) -> None:
    with s.upright(y):
        high = s.between(12, 20)
        s.paint(line(x, y, x + 1, y - high), CRIMSON, 4.6)
        s.stamp(x, y - high * 0.25, "r.r.. .rr.R ..rR. R.r.. .Rr.r ..rr.", INKS)
        s.stamp(x + 1, y - high + 3, ".a. .a. ab. .aa ba. .b.", {"a": (HAZE, 8), "b": (HAZE, 6)})


def paint() -> Scene:
    s = Scene("ruin", View(sun=(-0.65, 0.55, -0.5)), 9)
    sky(s, 62, (222, 15))
    cloud(s, 122, 30, 60)
    cloud(s, 262, 22, 36)
    ridge(s, 5.9, 0, 40, 110, 50, 220, 40, 320, 34)
    treeline(s, 72, 11)
    for x, tall in ((100, 17), (122, 13), (196, 15), (226, 19)):
        branches(s, (x, 76), s.between(-0.1, 0.1), tall, 5, 4.4, HAZE)
    gabled(stand(s, 250, 73, -25).scaled(0.62).shadowless(), (3.1, 2, 3), 1, logs(4),
           mossy(courses(RUST, 3, (0.4, 0.3)), 0.68, 4))
    turf(s, 0, 76, 320, 74)
    path(s, (15, 12), -8, 122, 60, 124, 120, 128, 200, 130, 232, 118, 246, 100, 262, 88)
    ash = earth(s, polygon(96, 110, 108, 86, 226, 86, 226, 112) | blot(s, 164, 112, 60, 8), 2.7,
                STONE)
    s.spot("ashes", ash & (X > 180), (200, 118))
    pebbles(s, ash, 50, STONE, 2)
    litter(s, 0.08 * ~ash + 0.01)
    dapple(s, 0, 104, 70, 134, 200, 150, 320, 128)
    maple(s, 312, 82, 70, RED, 5)
    with s.thing("fence", stand=(256, 98)):
        fence(s, 6.3, 206, 82, 232, 85, 260, 87, 290, 90, 326, 94)
    f = stand(s, 92, 108, -5)
    _frame(s, f)
    _chimney(s, f.moved(2.7, 0, 1).turned(-16))
    with s.thing("bedstead"):
        _bedstead(f.moved(4.7, 0, 0.8).turned(-18))
    with s.thing("steps", solid=True):
        for n in range(3):
            f.box((0.7, 1.9), (0, 0.42 - n * 0.14), (-0.3 - n * 0.3, -n * 0.3),
                  plain(STONE, 4.2, 0.6), mossy(plain(STONE, 5.6, 0.6), 0.2))
    with s.thing("doorpost"):
        post(f.moved(0.62, 0.2, 0.1), 2.3, patched(plain(WOOD, 4.4, 0.6), STONE, 1.6, 0.4), 0.11)
        f.rod((0.5, 2.4, 0.1), (1.35, 2.3, 0.1), 0.08, charred(), sides=4)
    with s.thing("notches"):
        f.stamp((0.62, 0.75, -0.05), "TT. ... TTT ... TT. ... ... TTT ... ... TT.", INKS)
    with s.thing("fireweed"):
        for x, y in ((214, 116), (219, 113), (224, 116), (229, 112)):
            _fireweed(s, x, y)
    for x, y in ((86, 106), (80, 108), (128, 98), (136, 100)):
        _fireweed(s, x, y)
    with s.upright(102):
        trunk(s, (14, 102), (20, 0), 15, 3.2)
        limb(s, (7, 3), 3, 20, 48, 40, 41, 62, 37, 78, 26)
        branches(s, (76, 28), 0.7, 10, 2.4, 2)
        for x, y, wide, level in ((30, 14, 34, 4), (56, 6, 20, 5.6), (14, 10, 22, 6),
                                  (80, 20, 9, 5.6)):
            crown(s, (x, y), (wide, wide * 0.45), GOLD, level)
    cast_shade(s, 16, 104, 40)
    with s.thing("lilac"):
        bush(s, 70, 90, 44, PINE, 4)
    s.actor("swing", _swing, 6, ticks=16)
    _hatch(s, stand(s, 252, 122, -10))
    tufts(s, EVERYWHERE & (s.ramp == GRASS), 44)
    reeds(s, 302, 108, 14, GRASS, 5.6)
    verge(s, 0, 134, 60, 141, 100, 150, 220, 150, 280, 139, 320, 130)
    fern(s, 314, 150, 22, CRIMSON, 4)
    bough(s, CRIMSON, 4.6, 326, 10, 304, 2, 280, -4)
    eyes(s, 20, 139)
    s.vignette(165, 90, 1.1)
    falling_leaves(s, 3)
    twinkle(s, "down", rect(170, 66, 60, 30), 12, HAZE, 8, -1)
    s.walk((62, 124),
           0, 112, 60, 108, 92, 114, 226, 117, 236, 104, 244, 91, 280, 93, 284, 106, 250, 108,
           246, 126, 296, 128, 230, 142, 70, 142, 0, 130)
    s.exit("west", (18, 121), (0, 110, 5, 22))
    s.exit("north", (256, 101), (240, 89, 44, 6))
    s.exit("down", (238, 121))
    return s
