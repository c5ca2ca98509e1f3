"""The four people, and the ways that Lois moves."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from canvas import Canvas
from figure import Body, Person, Pose
from grid import Point, line, rect
from palette import BLUE, DRIFT, FLAME, GOLD, GRASS, HAZE, PINE, RED, SKIN, STONE, WOOD

_FACE = {"s": (SKIN, 6), "S": (SKIN, 5), "e": (WOOD, 1), "w": (STONE, 8), "W": (STONE, 7),
         "m": (RED, 3)}


def _lois_trim(c: Canvas, body: Body) -> None:
    (x, y), (neck_x, neck_y) = body.pixel(body.hips), body.pixel(body.neck)
    if body.facing == "down":
        c.paint(line(x, neck_y + 3, x, y + 7), GOLD, 5)
    side = -3 * body.way or (3 if body.facing == "down" else -3)
    c.paint(line(neck_x - side * (0.1 if body.way else 1), neck_y + 2, x + side, y - 2), WOOD, 3)
    c.stamp(x + side, y + 3, "aaaaa abbba bbgbb bbbbb", {"a": (WOOD, 4), "b": (WOOD, 3),
                                                         "g": (GOLD, 7)})
    tail = "rR rR .R" if body.way >= 0 else "Rr Rr R."
    c.stamp(neck_x + (-4 * body.way or 2), neck_y + 4, tail, body.person.legend)


LOIS = Person(
    heads={
        "down": """..hhhhh.. .hHHHhhh. hHHhhhhhd hHssssShd hhseseShd hhssssShd dhssSsSdd .d.SSS.d.
                   ..rrrrR.. .rrrRRRR.""",
        "up": """..hhhhh.. .hHHHhhh. hHHHhhhhd hHhHhhhhd hhhhhhhhd hhhhhdhdd dhdhhdddd .ddSSSdd.
                 ..rrrrR.. .rrrRRRR.""",
        "side": """..hhhhh.. .hHHHHhh. hHHhhhhhh hHhhhsss. hhhhSses. hhhhSssss dhhhSsss. .ddd.SS..
                   ..Rrrrr.. .RRrrrr..""",
    },
    legend=_FACE | {"h": (WOOD, 4), "H": (STONE, 6), "d": (WOOD, 3), "r": (RED, 4), "R": (RED, 3)},
    coat=(GOLD, 6.55), trousers=(STONE, 4), leg=17, back=11, girth=4, hem=8, trim=_lois_trim)


def _braces(c: Canvas, body: Body) -> None:
    c.paint(line(*body.pixel(body.neck + (1, -2)), *body.pixel(body.hips + (2, 2))), WOOD, 6)


EINO = Person(
    heads={
        "side": """.w.w.w... wwwwwww.. Wwwwwww.. WWwssss.. WWsswww.. WSSsSSs.. .SSsssss. .WSswww..
                   ..SSsss.. ..SS.....""",
        "side_talk": """.w.w.w... wwwwwww.. Wwwwwww.. WWwswww.. WWsssss.. WSSsSSs.. .SSsssss.
                        .WSswww.. ..SSsee.. ..SSSs...""",
    },
    legend=_FACE, coat=(RED, 4.2), trousers=(BLUE, 3), leg=19, back=13, girth=4.4, hem=0,
    checked=True, trim=_braces)


def _cardigan(c: Canvas, body: Body) -> None:
    x, y = body.pixel(body.neck)
    c.stamp(x, y + 10, "gwwwg g.w.g .g.g. ..g.. ..d.. ..w.. ..d.. ..w.. ..d..",
            _FACE | {"g": (GOLD, 7), "d": (PINE, 3)})


DOT = Person(
    heads={
        "down": """...HHHHh... .HHHHHhhhh. HHHhHhhHhhd HhhssssShhd hhewweewwed hSeweeeewed
                   .dsssSssSd. ..ssmmmsS.. ..SssssSS.. ...SSSSS...""",
        "down_talk": """...HHHHh... .HHHHHhhhh. HHHhHhhHhhd HhhssssShhd hhewweewwed hSeweeeewed
                        .dsssSssSd. ..ssmemsS.. ..SsmmmSS.. ...SSSSS...""",
    },
    legend=_FACE | {"H": (BLUE, 7), "h": (BLUE, 6), "d": (HAZE, 5), "e": (STONE, 3)},
    coat=(PINE, 4.6), trousers=(STONE, 3), leg=19, back=11, girth=6.2, hem=5, trim=_cardigan)


def _pockets(c: Canvas, body: Body) -> None:
    x, y = body.pixel(body.neck)
    c.paint(line(x, y + 2, x, y + 13) | rect(x - 3, y + 5, 2, 1) | rect(x + 2, y + 5, 2, 1),
            GRASS, 3)


WENDELL = Person(
    heads={
        "down": """..OOOoo.. .OOOoooo. .Ooooooo. rrrrrrrrr osssssSSr ossesesSr oSssssSSr o.ssmsS.r
                   ...SSS...""",
        "down_talk": """..OOOoo.. .OOOoooo. .Ooooooo. rrrrrrrrr osssssSSr ossesesSr oSssssSSr
                        o.smemS.r ...SmS...""",
    },
    legend=_FACE | {"O": (RED, 6), "o": (RED, 5), "r": (RED, 4)},
    coat=(GRASS, 4.4), trousers=(BLUE, 4), leg=12, back=9, girth=3.8, hem=4, trim=_pockets)

STAND = Pose((0, 17), ((1, 15), (1, 15)))
REACH = Pose((1, 17), ((0, 16), (13, 24)), ((-3, 0), (4, 0)), 12)
STOOP = Pose((-3, 11), ((5, 11), (12, 4)), ((-4, 0), (4, 0)), 52)
CROUCH = Pose((-3, 6), ((6, 9), (6, 11)), ((-2, 0), (3, 0)), 32, 1)


def stride(phase: float) -> Pose:
    """A moment of a walk, whose whole cycle is from 0 to 1."""
    swing, lift = np.cos(phase * 2 * np.pi), np.sin(phase * 2 * np.pi)
    return Pose((0, 17.2 - 1.1 * abs(swing)),
                ((1 + 5 * swing, 15 + abs(swing)), (1 - 5 * swing, 15 + abs(swing))),
                ((-6.5 * swing, max(3 * lift, 0)), (6.5 * swing, max(-3 * lift, 0))), 4)


def blend(keys: Sequence[Pose], moment: float) -> Pose:
    """The pose at a place, whole or between, in a list of key poses."""
    first = min(int(moment), len(keys) - 2)
    a, b, part = keys[first], keys[first + 1], moment - first

    def mix(p: Point, q: Point) -> Point:
        return p[0] + (q[0] - p[0]) * part, p[1] + (q[1] - p[1]) * part
    return replace(a, hips=mix(a.hips, b.hips), lean=a.lean + (b.lean - a.lean) * part,
                   hands=(mix(a.hands[0], b.hands[0]), mix(a.hands[1], b.hands[1])),
                   feet=(mix(a.feet[0], b.feet[0]), mix(a.feet[1], b.feet[1])))


def on_rope(step: int) -> Pose:
    grip = step % 2 * 4
    return Pose((0, 17), ((8, 34 - grip), (8, 28 + grip)), ((8, 8 - grip), (8, 4 + grip)), -8)


def carrying(pose: Pose) -> Pose:
    return replace(pose, hands=(pose.hands[0], (8 + pose.hands[1][0] * 0.15, pose.hips[1] + 3)))


def lantern(c: Canvas, hand: Point, lit: bool = True) -> None:
    c.stamp(hand[0], hand[1] + 10, ".i.i. i...i .III. iIIIi ifFfi iFwFi iFwFi ifFfi IIIIi",
            {"i": (DRIFT, 3), "I": (RED, 4), "f": (FLAME, 6) if lit else (BLUE, 5),
             "F": (FLAME, 7) if lit else (BLUE, 6), "w": (FLAME if lit else BLUE, 8)})


def idle(person: Person, frame: int, talking: bool) -> Pose:
    """Someone who stands facing the eye: they breathe, or speak with one hand going."""
    hips = person.leg - 0.6 * (frame % 2 and not talking)
    lifted = (5, 7, 6, 3)[frame] if talking else 0
    return Pose((0, hips), ((2, hips - 1), (2 + lifted * 0.4, hips - 1 + lifted)), ((0, 0), (0, 0)),
                head="_talk" * (talking and frame % 2 == 0))


def seated(c: Canvas, at: Point, facing: str, frame: int, talking: bool, rock: float = 0) -> None:
    """Eino, with his hands on his knees unless he has something to say."""
    lifted = (4, 6, 5, 2)[frame] if talking else 0
    pose = Pose((-3, 12), ((6, 14), (7, 14 + lifted)), ((5, 0), (7, 0)), 12 + frame % 2 * 3 - rock,
                head="_talk" * (talking and frame % 2 == 0))
    with c.upright(at[1] + 3):
        Body(EINO, pose, at, facing).paint(c)
