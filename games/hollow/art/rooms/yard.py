"""The truck, the shed, the goose and the fence."""

from collections.abc import Sequence

from buildings import door, fence, gabled, gate, log_ends, on
from canvas import Canvas, View
from creatures import goose
from distance import cloud, ridge, sky, treeline
from figure import Body, Pose
from grid import EVERYWHERE, X, Point, arc
from ground import blot, dapple, earth, fern, litter, path, reeds, ruts, tufts, turf, verge
from items import IN_ROOM, INKS, lies
from materials import courses, logs, mossy, plain, planks
from motion import falling_leaves, smoke
from palette import CRIMSON, DRIFT, GOLD, GRASS, PINE, RED, WOOD
from people import LOIS, STAND, blend
from scene import Painting, Scene, Table, do, fade, hero_plays, hero_returns
from solids import Frame, stand
from trees import bough, bush, eyes, maple, snag, spruce
from truck import BED, CAP, truck

STILE = (262, 129)
INSIDE, OUTSIDE = (246, 123), (280, 136)
# Places are from the foot of the fence, whose top rail is 23 pixels up.
_CLIMB = (
    Pose((-16, 17), ((-15, 15), (-15, 15)), ((-18, 0), (-14, 0))),
    Pose((-10, 17), ((-2, 24), (0, 24)), ((-12, 0), (-2, 7)), 12),
    Pose((-7, 23), ((-1, 24), (2, 24)), ((-8, 8), (-2, 8)), 30),
    Pose((-4, 29), ((2, 25), (5, 24)), ((-3, 15), (-10, 24)), 52),
    Pose((0, 27), ((4, 25), (6, 25)), ((-4, 14), (11, 22)), 22),
    Pose((3, 26), ((-1, 25), (0, 24)), ((9, 14), (6, 12)), -6),
    Pose((11, 22), ((6, 34), (18, 32)), ((12, 6), (15, 7)), 6),
    Pose((13, 9), ((22, 8), (23, 12)), ((15, 0), (19, 0)), 38),
    Pose((18, 17), ((19, 15), (19, 15)), ((16, 0), (20, 0))),
)


def _climb(s: Scene, name: str, facing: str, rows: Point) -> str:
    def paint(c: Canvas, frame: int) -> None:
        row = rows[0] + (rows[1] - rows[0]) * frame / 16
        with c.upright(rows[frame > 7] + (4 if rows[frame > 7] > STILE[1] else -6)):
            Body(LOIS, blend(_CLIMB, frame / 2), (STILE[0], row), facing).paint(c)
    return s.picture(name, paint, 17, loop=False, depth=140,
                     ticks=[6, 6, 9, 7, 7, 7, 9, 7, 12, 7, 12, 4, 4, 4, 10, 6, 6])


def _fence(s: Scene) -> None:
    with s.thing("fence", stand=INSIDE):
        fence(s, 6.3, 226, 152, 246, 137, 278, 123, 306, 118, 336, 115, height=1.1)
    s.scenes["climb_out"] = [
        *hero_plays(INSIDE, _climb(s, "climb_out", "right", (INSIDE[1], OUTSIDE[1]))),
        do("Cue", cue="thud"), fade(1, 16), do("Hide", what="double"), do("Change"),
        do("Show", what="hero"), fade(0, 16)]
    s.scenes["climb_in"] = [
        fade(1, 16), do("Change"), do("Hide", what="hero"),
        do("Effect", fade=0, over=16, wait=False),
        do("Play", picture=_climb(s, "climb_in", "left", (OUTSIDE[1], INSIDE[1])), actor="double"),
        do("Cue", cue="thud"), *hero_returns((INSIDE[0] - 2, INSIDE[1]), "left")]


def _gate(s: Scene) -> None:
    fence(s, 5.6, 50, 88, 40, 97, 33, 105, height=1.5)
    fence(s, 5.6, 4, 122, -20, 136, height=1.5)
    hinge = stand(s, 32, 106, -128)

    def swing(c: Canvas, angle: float, bar: float) -> None:
        f = on(c, hinge).scaled(1.2)
        gate(f.turned(angle), 1.6)
        f.moved(0.1, 0.72 + 1.6 * bar - 2.32 * bar ** 2, 0.1 + 0.3 * bar).box(
            (0, 1.55), (0, 0.14), (0, 0.08), plain(WOOD, 7.4))
    s.prop("gate_shut", lambda c, _: swing(c, 0, 0), when="not unbarred", group="gate")
    s.prop("gate_open", lambda c, _: swing(c, 115, 1), when="unbarred", group="gate", depth=104)
    s.spot("gate", (4, 78, 30, 40), (40, 117))
    s.spot("bar", (8, 90, 22, 12), (40, 117))
    opens = s.picture("gate_opens", lambda c, n: swing(c, max(n - 2, 0) * 23, min(n + 1, 4) / 4),
                      8, loop=False, depth=104)
    s.scenes["open_gate"] = [
        do("Walk", to=(44, 119), face="left"), do("Hide", what="gate"), do("Cue", cue="gate"),
        do("Play", picture=opens), do("Change"), do("Show", what="gate")]


def _fuelling(s: Scene, cap: Point) -> list[Table]:
    at = (round(cap[0]) - 19, round(cap[1]) + 25)
    tipping = Pose((1, 17), ((6, 30), (10, 25)), ((-3, 0), (4, 0)), 10)

    def paint(c: Canvas, frame: int) -> None:
        part = (0.3, 0.7, 1, 1, 1, 1, 1, 1, 0.5)[frame]

        def can(body: Body) -> None:
            x, y = body.hand(1)
            c.stamp(x + 1, y + 4 + frame % 2 * (part == 1), IN_ROOM["can"] if part < 1 else
                    """.rRr....... rRRRrm..... rRrrRrrm... rRYYrrrrm.. .rYYYrrrm.. .rrYrrrrmY.
                       ..mrrrrmyYY ...mmrm.... .....m.....""", INKS)
            if part == 1:
                c.paint(arc(x + 6, y + 1, x + 8, y + frame % 2, *cap), GOLD, 8)
        with c.upright(at[1]):
            Body(LOIS, blend((STAND, tipping), part), at, "right").paint(c, can)
    pours = s.picture("fuel", paint, 9, ticks=12, loop=False, depth=at[1] + 4)
    return [*hero_plays(at, pours, {"ticks": 24}, do("Cue", cue="pour"), {"ticks": 84}),
            *hero_returns(at)]


def _truck(s: Scene, f: Frame) -> None:
    def picture(ajar: Sequence[float], running: bool = False, driven: bool = False) -> Painting:
        def paint(c: Canvas, frame: int) -> None:
            truck(on(c, f), ajar[frame], -40 * frame * driven, 0.05 * (frame % 2) * running, driven)
            if running:
                smoke(c, f.pixel(-0.15, 0.4), frame / 4, 14, 6)
        return paint
    for door_state, angle in (("not truck_open", 0), ("truck_open", 112)):
        for engine, frames in (("not running", 1), ("running", 4)):
            s.prop(f"truck_{angle}_{frames}", picture([angle] * frames, frames > 1), frames,
                   f"{door_state} and {engine}", "pickup", ticks=4, shadows=True, depth=104)
    handle = (round(f.pixel(1.6)[0]), 115)
    for name, angles in (("open_truck", (18, 45, 80, 118, 112)), ("close_truck", (90, 55, 20, 0))):
        swings = s.picture(name, picture(angles), len(angles), ticks=6, loop=False,
                           shadows=True, depth=104)
        s.scenes[name] = [do("Walk", to=handle, face="right"), do("Hide", what="pickup"),
                          do("Cue", cue="creak"), do("Play", picture=swings), do("Cue", cue="door"),
                          do("Change"), do("Show", what="pickup")]
    s.scenes["fuel"] = _fuelling(s, f.pixel(*CAP))
    drives = s.picture("drive", picture([0] * 3, True, True), 3, ticks=4, depth=104)
    aboard = [do("Hide", what=what) for what in ("hero", "pickup", "jack")]
    alight = [do("Hide", what="driven"), *(do("Show", what=what) for what in ("hero", "pickup"))]
    s.scenes["start_truck"] = [
        do("Walk", to=handle, face="up"), do("Cue", cue="crank"), {"ticks": 50}, *aboard[:2],
        do("Cue", cue="engine_start"), do("Play", picture=drives, actor="driven", over=90),
        do("Change"), *alight]
    s.scenes["drive_out"] = [
        do("Walk", to=handle, face="up"), *aboard, do("Cue", cue="door"),
        do("Play", picture=drives, actor="driven", over=30),
        do("Play", picture=drives, actor="driven", by=(210, 6), over=150), fade(1), do("Change"),
        *alight, fade(0)]
    s.scenes["drive_back"] = [
        do("Cue", cue="engine_start"), fade(1), do("Change"), *aboard,
        do("Effect", fade=0, over=30, wait=False),
        do("Play", picture=drives, actor="driven", back=(170, 5), over=150), do("Cue", cue="door"),
        do("Place", at=handle, face="down"), do("Show", what="jack"), *alight]
    for name, x, y, size in (("truck", 2.2, 1.1, (104, 48)), ("truck_door", 2.3, 1.1, (20, 28)),
                             ("seat", 2.1, 0.9, (9, 9)), ("cap", 1.45, 1.1, (7, 7)),
                             ("mirror", 2.8, 1.45, (6, 7)), ("bed", 0.8, 1.3, (34, 12)),
                             ("engine", 3.7, 1.3, (26, 14)), ("tyres", 3.55, 0.3, (16, 16))):
        middle = f.pixel(x, y)
        s.spot(name, (middle[0] - size[0] / 2, middle[1] - size[1] / 2, *size), handle)
    lies(s, "jack", f.pixel(*BED), depth=105)


def _goose(s: Scene) -> None:
    guard = (((7, 20), 0, False), ((8, 19), 0, False), ((12, 14), 0.5, False), ((16, 11), 1, True),
             ((15, 11), 0.6, False), ((16, 11), 1, True), ((11, 16), 0.3, False))
    s.prop("goose_guards", lambda c, n: goose(c, (92, 106), *guard[n]), 7, "not decoyed",
           ticks=[70, 50, 6, 14, 8, 14, 8])
    s.prop("goose_eats", lambda c, n: goose(c, (44, 111), ((12, 3), (12, 5), (8, 18))[n]), 3,
           "decoyed", ticks=[30, 12, 40])
    s.spot("goose", (40, 86, 66, 22), (120, 112))


def paint() -> Scene:
    s = Scene("yard", View(sun=(-0.5, 0.62, -0.6)), 6)
    sky(s, 56, (176, 12))
    cloud(s, 222, 24, 50)
    ridge(s, 6, 0, 22, 90, 20, 170, 36, 240, 42, 320, 34)
    treeline(s, 72, 17)
    turf(s, 0, 77, 320, 74)
    earth(s, blot(s, 92, 108, 44, 9))
    path(s, (16, 18), -8, 115, 40, 117, 100, 116, 160, 122, 236, 124)
    s.spot("tracks", ruts(s, (22, 40), 150, 76, 142, 90, 176, 102, 250, 105, 334, 104) & (X > 250))
    litter(s, 0.09)
    dapple(s, 0, 122, 120, 138, 220, 136, 250, 120, 320, 112)
    for x, y, height in ((18, 82, 84), (40, 78, 60), (250, 78, 50)):
        with s.upright(y):
            spruce(s, x, y, height)
    maple(s, 296, 84, 80, GOLD, 5.8)
    maple(s, 168, 76, 48, RED, 5)
    f = stand(s, 54, 94, -22)
    with s.thing("shed", solid=True):
        gabled(f, (3.1, 2.05, 3), 1, logs(3.7), mossy(courses(WOOD, 3.2, (0.3, 0.24)), 0.68, 3.9))
        for corner in (f, f.moved(3.1), f.moved(3.1, 0, 3)):
            log_ends(corner, 2)
    door(s, f.moved(1.15, 0.05), (0.9, 1.7), CRIMSON, 4.6, "enter_shed")
    with s.thing("horseshoe"):
        f.stamp((1.6, 2.15, -0.05), "W...W W...I W...I .WII.", INKS)
    with s.thing("trough", solid=True):
        trough = stand(s, 56, 105, -14)
        trough.box((0, 1), (0.06, 0.34), (0, 0.4), planks(DRIFT, 5))
        trough.sheet((0.07, 0.93), 0.35, (0.08, 0.33), plain(WOOD, 1))
    with s.thing("nettles"):
        for x, y in ((132, 97), (232, 93), (246, 95), (266, 91)):
            reeds(s, x, y, 17, PINE, 4.4)
            bush(s, x, y - 1, 13, PINE, 4)
    _fence(s)
    _gate(s)
    tufts(s, EVERYWHERE & (s.ramp == GRASS), 44)
    verge(s, 0, 132, 60, 139, 110, 150, 296, 150, 320, 136)
    fern(s, 26, 149, 26, CRIMSON, 4)
    snag(s, -3, 3, 9)
    bough(s, RED, 4.8, 326, 12, 300, 2, 262, -3)
    eyes(s, 14, 138)
    s.vignette(170, 96, 1.1)
    falling_leaves(s, 4)
    _truck(s, stand(s, 146, 103, -17))
    _goose(s)
    lies(s, "feather", (72, 119))
    s.walk((138, 128),
           14, 114, 34, 108, 76, 99, 118, 101, 140, 108, 232, 118, 262, 114, 262, 121, 222, 142,
           70, 142, 14, 124)
    s.exit("west", (40, 117), (8, 106, 18, 14))
    s.exit("in", (100, 112), (74, 98, 22, 8))
    s.exit("south", INSIDE)
    return s
