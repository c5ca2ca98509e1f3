"""The lodger's workroom, and the two ways that the story ends there."""

import numpy as np

from canvas import Canvas, View
from cave import clay_floor, combed, overhang, tunnel
from creatures import lodger
from figure import Body, Pose
from grid import X, Y, Mask, Point, arc, ellipse, glow, line, rect, rim
from ground import blot, water
from items import IN_ROOM, INKS, lies
from materials import plain, rubble
from motion import ripples, twinkle
from palette import CLAY, GOLD, RUST, SKIN, STONE, TEAL, WISP, WOOD
from people import LOIS, STAND, blend
from rocks import moss
from scene import Scene, Table, do, fade
from solids import stand
from trees import limb

SEAT = (190, 98)
GUEST = (122, 122)
_POTS = ("aab .b. aab abb", "aaab .bb. aabb abbb", ".aab. ..b.. aaabb aabbb .bbb.",
         "aaabb .bbb. aaabb aabbb aabbb .bbb.")
_GIRL = "..ssS.. .sssSS. .sssSS. ..sSS.. .sssSS. s.skS.S s.ssS.S .sssSS. ssssSSS ..s.S.. ..s.S.."
_JUNK = ("WI.. .WIi ..i.", ".cc. cUUu .Uu.", "g.. Gg. Ggg Ggg", "YYy Y.y yyy", "Rr.. .Rrm",
         "wwW w.W",
         "tttb ..b.", "IIIii Ikiid")


def _niches(s: Scene) -> None:
    """Rings of them, which shrink as they climb the dome."""
    for ring in range(7):
        size = 5.8 - ring * 0.46
        for across in np.arange(-170 + ring % 2 * size * 1.3, 170, size * 2.6):
            x = 160 + across * (1 - ring * 0.03)
            y = 80 - ring * (12.6 - ring * 0.4) + (across / 160) ** 2 * (12 + ring * 2)
            nook = ellipse(x, y, size * 0.85, size * 1.5) & (Y <= y + 1)
            s.paint(nook, WOOD, 1.6 + 3.6 * rim(nook, 0, 1))
            glaze = (SKIN, SKIN, SKIN, RUST, CLAY, SKIN, TEAL)[s.seed() % 7]
            s.stamp(x, y, _POTS[s.seed() % 2 + 2 * (ring < 4)],
                    {"a": (glaze, s.between(5.2, 6)), "b": (glaze, 4.4)})
    s.spot("niches", (40, 20, 100, 30))
    s.spot("pots", (60, 52, 80, 30))


def _slab(s: Scene) -> None:
    with s.thing("slab", solid=True):
        f = stand(s, 138, 113, -4)
        f.box((0.3, 2.9), (0, 0.4), (0.1, 1), rubble(2.6, 0.5))
        f.box((0, 3.2), (0.4, 0.62), (0, 1.2), plain(STONE, 2.2, 0.7), plain(STONE, 2.3, 0.6))
    s.paint(blot(s, 194, 98, 6, 2), STONE, -1)
    s.spot("needles", s.paint(rect(143, 95, 12, 5) & ((X + Y // 2) % 3 == 0), STONE, 8))
    with s.thing("thread"):
        f.stamp((1.05, 0.63, 0.3), "tttt.... wWwW.... WwWw.... ttttWWWW", INKS)


def _lodger(c: Canvas, frame: int, hands: tuple[Point, ...]) -> None:
    with c.upright(SEAT[1] + 6):
        lodger(c, SEAT, -1, frame * np.pi / 2, 74, 0.8, hands)


def _sewing(c: Canvas, frame: int, talking: bool) -> None:
    if talking:
        return _lodger(c, frame, ((132, 68 + frame % 2 * 3), (140, 84)))
    pull = (0, 7, 13, 6)[frame]
    c.paint(line(168, 94, 152 - pull, 85 - pull), STONE, 8)
    _lodger(c, frame, ((152 - pull, 80 - pull), (166, 86)))


def _ending(s: Scene, name: str, taken: bool) -> list[Table]:
    holding = Pose((0, 17), ((9, 24), (11, 25)), nod=1)
    last = Pose((0, 17), ((3, 28), (4, 29)), lean=-5) if taken else \
        Pose((2, 17), ((14, 32), (16, 33)), ((-3, 0), (5, 0)), 10)

    def paint(c: Canvas, frame: int) -> None:
        def pot(body: Body) -> None:
            x, y = body.hand(1)
            c.stamp(x + 2, y, IN_ROOM["voice"], INKS)
            goal = (GUEST[0] + 2, GUEST[1] - 29) if taken else (162, 58)
            for spark in range(max(frame - 3, 0) * 2):
                part = (spark * 0.17 + frame * 0.11) % 1
                c.stamp(x + (goal[0] - x) * part + 7 * np.sin(spark * 2.4 + frame),
                        y - 5 + (goal[1] - y) * part - 9 * np.sin(part * np.pi), ".v. vVv .v.",
                        INKS)
        with c.upright(GUEST[1]):
            Body(LOIS, blend((STAND, holding, last), min(frame / 2, 2)), GUEST, "right").paint(c,
                                                                                               pot)
    return [do("Walk", to=GUEST, face="right"), do("Hide", what="hero"),
            do("Play", picture=s.picture(name, paint, 10, ticks=14, loop=False), actor="double"),
            do("Say"), do("Effect", distortion=0.18, at=(140, 90), radius=90, over=50), do("Say"),
            do("Effect", distortion=0, fade=1, over=80), do("Hide", what="double"), do("Change"),
            do("Hide", what="eino"),
            do("Play", picture="hole_reunion", at=(0, 0), depth=123, actor="double", wait=False),
            fade(0, 80), {"ticks": 90}]


def _glowworms(s: Scene) -> Mask:
    dome = (Y < 34) & (s.near < 30)
    for x, y in s.spots(dome, 44):
        s.paint(line(x, y - 7, x, y), TEAL, 4 - s.light)
        s.paint(rect(x, y, 1, 1), WISP, 6 - s.light)
    s.spot("glowworms", (90, 4, 140, 16))
    return np.asarray(dome)


def paint() -> Scene:
    s = Scene("nest", View(), 15)
    s.keys |= {"indoors": True, "tints": [{"palette": "day"}]}
    combed(s, GOLD, 3.5)
    s.level = 3.5 + (s.level - 3.5) * 0.55
    _niches(s)
    clay_floor(s, WOOD, 3.5, 0, 104, 60, 92, 160, 87, 260, 92, 320, 104)
    s.spot("tunnel", tunnel(s, (22, 105), (13, 48), WOOD, -5), (40, 114))
    apart = ellipse(262, 78, 13, 20) & (Y < 83)
    s.paint(apart, SKIN, 6 + rim(apart, -1, -1))
    s.spot("niche", s.paint(ellipse(262, 78, 10, 17) & (Y < 81), WOOD, 1.4), (232, 100))
    s.spot("mitten", (256, 74, 12, 7), (232, 100))
    lies(s, "voice", (262, 79), (232, 100))
    with s.thing("heap", solid=True), s.upright(106):
        heap = s.paint(blot(s, 76, 106, 26, 24) & (Y < 107), STONE, 2.6)
        for x, y in s.spots(heap, 90):
            s.stamp(x, y + 1, _JUNK[s.seed() % len(_JUNK)], INKS)
    with s.thing("figures", solid=True):
        for n in range(9):
            x, y = 238 + n % 5 * 13 + n // 5 * 9, 106 + n // 5 * 9 + n % 5 * 2
            with s.upright(y):
                s.outline(s.stamp(x, y, _GIRL, INKS | {"s": (CLAY, 6), "S": (CLAY, 5)}), 2)
    pool = water(s, blot(s, 222, 131, 27, 5.5), TEAL, 4.2)
    s.spot("pool", pool)
    s.block(192, 126, 252, 126, 252, 138, 192, 138)
    with s.thing("roots"), s.upright(104):
        for x, long in ((98, 44), (232, 38), (118, 26)):
            limb(s, (5, 1), 4.6, x, -2, x + 5, long * 0.4, x - 2, long * 0.75, x + 4, long)
            s.paint(arc(x + 4, long, x + 4, long + 3, x + 4, long + 6), CLAY, 6)
            s.stamp(x + 4, long + 10, _JUNK[x % 8], INKS)
    for x, y, wide in ((118, 91, 14), (44, 126, 20), (248, 92, 16), (150, 138, 16)):
        moss(s, blot(s, x, y, wide, 2.6) & s.open_ground, 3.2)
    _slab(s)
    s.light += 2.7 * glow(160, 84, 210, 110) - 1.3 + 0.9 * glow(262, 74, 30, 30)
    s.light -= 2.2 * glow(184, 56, 78, 62) * ~s.ground * (s.near == 0)
    overhang(s, 0, 30, 30, 4, 100, -12, 220, -12, 290, 4, 320, 34)
    twinkle(s, "sparks", _glowworms(s), 30, WISP, 7, 0)
    ripples(s, "ripples", pool & (s.near == 0), TEAL, 6, (0.5, 0))
    s.talker("lodger", _sewing, SEAT, GUEST, 4, 16)
    s.prop("offered", lambda c, _: c.stamp(174, 97, IN_ROOM["pot"], INKS), when="lesson", depth=116)
    s.scenes |= {"ending_mine": _ending(s, "mine", True),
                 "ending_yours": _ending(s, "yours", False)}
    s.walk((110, 124),
           14, 108, 110, 104, 226, 100, 256, 100, 296, 120, 250, 142, 70, 142, 24, 126)
    s.exit("west", (44, 116), (12, 104, 18, 14))
    return s
