"""Inside the cabin, where everything is where it was put."""

import numpy as np

from buildings import door, on
from canvas import FRONT, Canvas
from furniture import chair, crate, row_of, shelves, table
from grain import noise
from grid import X, Y, radial, rect
from interior import (daylight, gloom, indoors, lamp, shell, stove_light, stovepipe, sunbeam,
                      tie_beam)
from items import INKS, lies
from materials import courses, logs, plain, planks, stripes
from motion import fire, smoke, twinkle
from palette import BLUE, CLAY, CRIMSON, GOLD, RED, RUST, STONE, TEAL, WOOD
from people import seated
from scene import Scene, do, fade
from solids import Frame, stand

ROCKER = (218, 120)
_CUPS = ("wwww. abbww wwww. .ww..", ".www. wabbw wbwbw wbbcw .www.",
         ".ww.. wwwww wabw. wwww. wwww.")
_FIDDLE = """...n... ...nn.. ...k... ...k... ...k... ..RkR.. .RRkRr. .RRkrr. ..Rkr.. .RnWnr. RRRkRrr
             RRRkrrr .Rrrrm."""


def _stove(s: Scene, f: Frame) -> None:
    brick = courses(RUST, 4.4, (0.34, 0.17), -1.2)
    f.shadowless().panel((-0.3, 1.7), (0, 1.9), -0.03, brick, 1)
    with s.thing("stove", solid=True):
        f.box((-0.3, 1.7), (0, 0.14), (-1.4, 0), brick)
        f.box((0.1, 1.3), (0.24, 0.95), (-1, -0.2), plain(STONE, 2.4, 0.3), plain(STONE, 3.2, 0.4))
        f.panel((0.72, 1.2), (0.36, 0.8), -1.02, plain(STONE, 3.4), 1.5)
        f.wire([(0.05, 0.9, -1.08), (1.35, 0.9, -1.08)], STONE, 7)
    stovepipe(f.moved(1.05, 0, -0.4), 0.95)
    with s.thing("pot"):
        f.moved(0.42, 0.95, -0.65).lathe((0.2, 0, 0.22, 0.28), plain(BLUE, 5), plain(STONE, 6.4))
    x, y = f.pixel(0.22, 0.78, -1.02)
    fire(s, "embers", rect(x, y, 8, 7) & (X % 3 > 0))
    s.prop("steam", lambda c, n: smoke(c, f.pixel(0.42, 1.3, -0.65), n / 4, 11, 6), 4, ticks=14)
    lamp(s, f, (0.4, 0.5, -1.6), 2.6, 1)
    stove_light(s, (x + 4, y + 6), "night")
    with s.thing("tin"):
        f.stamp((2.0, 1.7, 0), "RRRRRrr RYYYYrr RRRRRrm rrrrrmm", INKS)
    lies(s, "matches", f.pixel(2.0, 1.92, 0))
    lies(s, "pail", f.pixel(1.55, 0.15, -1.2))


def _rocker(c: Canvas, f: Frame, tilt: float) -> None:
    f = on(c, f).tipped(tilt)
    chair(f.scaled(1.15).moved(y=0.06), 6.2, WOOD)
    for x in (-0.26, 0.26):
        f.wire([(x, 0.14, -0.5), (x, 0.02, -0.2), (x, 0.02, 0.25), (x, 0.16, 0.6)], WOOD, 6)


def _eino(s: Scene) -> None:
    f = stand(s, ROCKER[0] + 3, ROCKER[1], -62).shadowless()

    def rocking(c: Canvas, frame: int, talking: bool) -> None:
        tilt = 0 if talking else (0, 4, 8, 4)[frame]
        _rocker(c, f, tilt)
        seated(c, (ROCKER[0], ROCKER[1] - 2), "left", frame * talking, talking, tilt * 1.6)
    s.talker("eino", rocking, ROCKER, (196, 128), 4, 22)
    s.prop("rocker", lambda c, _: _rocker(c, f, 0), when="not here eino")
    s.spot("rocker", (ROCKER[0] + 4, ROCKER[1] - 28, 14, 30))
    s.block(204, 114, 236, 114, 236, 124, 204, 124)


def _table(s: Scene) -> None:
    f = stand(s, 128, 118, -8)
    with s.thing("chairs", solid=True):
        chair(f.moved(0.9, 0, 1.15))
        chair(f.moved(-0.25, 0, 0.45).turned(80))
        chair(f.moved(2.0, 0, 0.5).turned(-85))
    with s.thing("table", solid=True):
        table(f, (1.8, 0.76, 0.95), 6.4, ramp=CLAY)
    with s.thing("spoons"):
        for x in (0.35, 1.5):
            f.stamp((x, 0.77, 0.25), ".wwww..I wUUUUw.I .wwwW...", INKS)
    lies(s, "clock", f.pixel(0.9, 0.77, 0.45))


def _sleeping_end(s: Scene, back: Frame, right: Frame) -> None:
    with s.thing("shelf"):
        shelves(back, (5.3, 7.3), (1.5, 2.05), 0.3, 5.4)
    with s.thing("crockery"):
        row_of(back, (5.3, 7.3), 2.05, _CUPS, (BLUE,), 0.3, 5)
        row_of(back, (5.3, 6.5), 1.5, _CUPS, (BLUE,), 0.3, 5)
    with s.thing("radio"):
        back.stamp((6.9, 1.53, -0.2), ".......W ......W. EEEEEEEe EkdkdwwE EdkdkwrE eeeeeeee", INKS)
    with s.thing("fiddle"):
        back.stamp((7.85, 1.55, 0), _FIDDLE, INKS)
    with s.thing("photograph"):
        back.stamp((8.6, 1.7, 0), "YYYYYYYYy YTTTbTTTy YTTbbbTTy YTnTtTnTy YTnTwTnTy YtntwtntY "
                   "yyyyyyyyy", INKS)
    with s.thing("bed", solid=True):
        bed = back.moved(7.1, 0, -1.15)
        bed.box((0, 2.1), (0.2, 0.55), (0, 1), stripes((CRIMSON, CRIMSON, CLAY, CRIMSON), 4.8,
                                                       0.14))
        bed.box((1.6, 2.05), (0.55, 0.68), (0.1, 0.9), plain(STONE, 7.4))
        for x, high in ((-0.06, 0.72), (2.1, 1.05)):
            bed.box((x, x + 0.08), (0, high), (-0.04, 1), planks(WOOD, 4.6))
    with s.thing("ladder"):
        for x in (2.0, 2.8):
            right.rod((x, 0, -0.8), (x, 5, -0.1), 0.05, plain(WOOD, 6))
        for y in np.arange(0.25, 5, 0.27):
            right.rod((2, y, y * 0.14 - 0.8), (2.8, y, y * 0.14 - 0.8), 0.03, plain(WOOD, 6))


def _kitchen(s: Scene, back: Frame) -> None:
    with s.thing("cupboard", solid=True):
        back.box((4.1, 6.7), (0, 0.85), (-0.55, 0), planks(TEAL, 3.6, 0.43, True),
                 plain(WOOD, 6, 0.4))
    for x in (4.75, 5.2, 6.05):
        back.stamp((x, 0.5, -0.56), "Y", INKS)
    with s.thing("teapot"):
        back.stamp((4.6, 0.87, -0.3), "..www.. .wwwwW. wwUUwWw wwwwwWw .wwwWW.", INKS)
    with s.thing("bread"):
        back.stamp((5.6, 0.87, -0.3), "..tTTt.. .tTBTBtb tBtBtBbb", INKS)
    with s.thing("bowl"):
        back.stamp((6.3, 0.87, -0.3), ".Rr.Gr. RRrRrRr tTtTttb .tttbb.", INKS)
    for x, art in ((4.2, "..k.. ..d.. ..d.. .ddk. diddk dddkk .kkk."),
                   (4.7, ".t. .t. .t. .t. oRr Rrr")):
        back.stamp((x, 1.75, 0), art, INKS)
    s.spot("pan", (*back.pixel(4.05, 2.1), 16, 9))
    s.spot("hanging", (*back.pixel(5.5, 3.15), 68, 12))
    back.shadowless().panel((5.5, 8.9), (2.6, 3.15), -0.02,
                            stripes((CRIMSON, CLAY, BLUE, CRIMSON, GOLD), 4.8, 0.14, True))


def _rug(s: Scene) -> None:
    reach = radial(176, 122, 74, 15)
    ring = np.floor(reach * 8).astype(int) % 5
    s.spot("rug", s.paint((reach < 1) & s.open_ground,
                          np.array([RED, CLAY, TEAL, CRIMSON, BLUE])[ring],
                          3.2 + 0.7 * noise(X / 2, Y)))


def paint() -> Scene:
    s = indoors("cabin", 5, (-0.62, 0.42, 0.5))
    walls = shell(s, (66, 88), 9.5, -2, logs(4.4, 0.34), planks(WOOD, 3.5, 0.36, True))
    s.spot("logs", (140, 24, 60, 16))
    _rug(s)
    door(s, walls.left.moved(1.9), (1.05, 1.95), TEAL, 4.4)
    with s.thing("window"):
        daylight(s, walls.left, (3.5, 4.7), (1.1, 2.2), (3, 2))
    with s.thing("pegs"):
        for x, y in ((0.35, 2.1), (0.85, 1.8), (0.55, 1.25)):
            walls.back.stamp((x, y, 0), "Tt tb", INKS)
        walls.back.stamp((0.35, 1.85, -0.05), "..nnn.. .nbbnn. .kkkkk. nnnnnnn", INKS)
    with s.thing("coat"):
        walls.back.stamp((0.55, 0.62, -0.05), """...www... ..UcwUU.. .UcUuUUu. UUcUYUUuu UuUUuUuUu
                         UuUUYUuUu U.UUuUU.u .UUUYUUu. .UUUuUUu. UUUUuUUuu uuuuuuuuu""", INKS)
    _kitchen(s, walls.back)
    _stove(s, walls.back.moved(1.7))
    _sleeping_end(s, walls.back, walls.right)
    _table(s)
    crate(stand(s, 2, 154, 14), (1.4, 0.6, 0.7), 4.4)
    stand(s, 296, 152).lathe((0.3, 0, 0.38, 0.55), plain(BLUE, 5.4, 0.5), plain(BLUE, 3.4))
    tie_beam(s, 2, -1)
    with s.upright(FRONT):
        for x in (128, 144, 160):
            s.stamp(x, 19, "...T... ...T... ..tTt.. .tTtBt. tB.t.Bb tB...Bb .tBBBb. ..bbb..", INKS)
    twinkle(s, "motes", sunbeam(s), 14)
    lamp(s, walls.back, (4.8, 1.2, -2), 4.4, 0.7)
    gloom(s)
    _eino(s)
    s.scenes["dusk"] = [fade(1, 60), do("Change"), {"ticks": 30}, fade(0, 60)]
    s.walk((96, 124),
           20, 116, 62, 98, 130, 96, 240, 102, 276, 106, 304, 126, 276, 142, 56, 142, 44, 128)
    s.exit("out", (56, 116), (18, 108, 18, 16))
    s.exit("up", (268, 114))
    return s
