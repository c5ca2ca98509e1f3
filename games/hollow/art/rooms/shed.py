"""The old sauna, where the tools are."""

import numpy as np

from buildings import IRON, door
from canvas import FRONT, Canvas
from furniture import barrel, crate, row_of, table
from grain import dabs, noise
from grid import X, Y, arc, ellipse, glow, line, polygon, rim
from ground import blot
from interior import Walls, cobweb, daylight, gloom, indoors, lamp, shell, sunbeam, tie_beam
from items import INKS, lies
from materials import logs, plain, planks, rusty
from motion import twinkle
from palette import BLUE, CRIMSON, DRIFT, GOLD, STONE, WOOD
from scene import Scene
from solids import Frame, stand

_MOUSE = ("......... ......... .........", ".I....... kIIi..... .........",
          ".I.II.... kIIIIis.. ..s.s..ss")


def _bench(s: Scene, f: Frame) -> None:
    with s.thing("workbench", solid=True):
        table(f.moved(2.2, 0, -0.95), (2.7, 0.9, 0.9), 5.6, 0.14)
        f.box((2.3, 4.8), (0.22, 0.28), (-0.85, -0.1), planks(WOOD, 4))
        crate(f.moved(2.6, 0.28, -0.8), (0.6, 0.32, 0.5))
    with s.thing("vise"):
        f.stamp((2.45, 0.88, -0.95), "WWI.WWI.. UUu.UUu.. UUuIUUuIW .UUUUUu.I ..UUu...I .uuuuu...",
                INKS)
    with s.thing("jars"):
        row_of(f.moved(z=-0.3), (3.3, 4.9), 0.9, ("iiii waac wbbc wbbc", "iii wac wbc wbc wbc"),
               (BLUE, GOLD), 0.3)
    with s.thing("window"):
        daylight(s, f, (3.1, 3.9), (1.55, 2.2), (2, 1))
    with s.thing("hooks"):
        f.box((4.3, 6), (2.1, 2.24), (-0.05, 0), plain(WOOD, 5))
    lies(s, "hose", f.pixel(4.65, 1.58), (168, 108))
    lies(s, "rope", f.pixel(5.55, 1.54), (186, 106))


def _stove(s: Scene, f: Frame) -> None:
    with s.thing("stove", solid=True):
        f.lathe((0.46, 0, 0.46, 0.9), rusty(BLUE, 3.2, 0.45), IRON)
        for y in (0.28, 0.6):
            f.lathe((0.49, y, 0.49, y + 0.05), plain(STONE, 4.4))
        f.panel((-0.18, 0.18), (0.08, 0.4), -0.5, plain(STONE, 1), 3)
    x, y = f.pixel(0, 0.9)
    with s.thing("rocks"), s.upright(f.pixel(z=-0.5)[1]):
        for across, up in ((-3, 8), (3, 7), (-7, 3), (0, 3), (7, 3), (-4, -1), (4, -1)):
            lump = blot(s, x + across, y - up, 4, 2.8)
            s.paint(lump, STONE, 5.2 + 1.2 * rim(lump, -1, -1) - 2.2 * rim(lump, 1, 1))


def _tools(s: Scene, back: Frame) -> None:
    with s.thing("scythe"):
        s.paint(arc(96, 84, 92, 66, 95, 50, 92, 38, width=2) | line(92, 64, 87, 62), WOOD, 6)
        blade = polygon(92, 37, 82, 35, 72, 39, 66, 47, 74, 42, 83, 40, 92, 41)
        s.paint(blade, STONE, 6.4 + 1.4 * rim(blade, 0, 1))
    lies(s, "spade", (70, 95))
    lies(s, "crowbar", (82, 94))
    with s.thing("whisk"):
        back.stamp((6.5, 1.6, 0), "...T... ...t... ..rrr.. ..tBt.. .GtgtG. .gGtGg. GgGgGgG gGggGgg "
                   ".gG.gg. ..g.g..", INKS)


def _lumber(s: Scene, walls: Walls) -> None:
    """What is only there to fill the room."""
    saw = polygon(116, 24, 170, 23, 166, 28, 143, 31, 120, 29)
    s.paint(saw & ~(rim(saw, 0, 1) & (X % 2 == 0)), STONE, 6.4 + rim(saw, 0, -1))
    s.paint(line(115, 19, 115, 28, width=2) | line(171, 18, 171, 27, width=2), WOOD, 6.6)
    cartwheel = ellipse(272, 38, 11, 15) & ~ellipse(272, 38, 9, 13)
    for angle in np.arange(4) * np.pi / 4:
        cartwheel |= line(272 + 10 * np.cos(angle), 38 + 14 * np.sin(angle),
                          272 - 10 * np.cos(angle), 38 - 14 * np.sin(angle))
    s.spot("saw", saw)
    s.spot("cartwheel", s.paint(cartwheel, WOOD, 5.6 + rim(cartwheel, -1, -1)))
    with s.thing("barrel", solid=True):
        barrel(stand(s, 176, 97), 0.32, 0.75, plain(BLUE, 3.4, 1))
    with s.thing("sawhorse", solid=True):
        trestle = stand(s, 96, 132, 16)
        trestle.box((0, 1.2), (0.5, 0.6), (0, 0.12), plain(WOOD, 6, 0.6))
        for x, z in ((0.15, -0.25), (1.05, -0.25), (0.15, 0.35), (1.05, 0.35)):
            trestle.rod((x, 0, z), (x, 0.52, 0.06), 0.04, plain(WOOD, 5.4))
    for x in (4.2, 4.45):
        walls.left.rod((x, 0, -0.4), (x + 0.1, 2.3, -0.05), 0.05, plain(GOLD, 5.4))


def _sled(f: Frame) -> None:
    f.box((0, 0.55), (0.15, 1.05), (-0.04, 0), planks(CRIMSON, 5.4, 0.18, True))
    for x in (-0.04, 0.59):
        f.wire([(x, 0, -0.05), (x, 1.2, -0.05), (x, 1.32, -0.2), (x, 1.2, -0.3)], STONE, 7)


def _mouse(c: Canvas, frame: int) -> None:
    c.stamp(140, 99, _MOUSE[(0, 1, 2, 1)[frame]] + " ........k", INKS)


def paint() -> Scene:
    s = indoors("shed", 4, (-0.35, 0.5, 0.8))
    walls = shell(s, (60, 91), 9, 4, logs(3.9, 0.34),
                  planks(WOOD, 2.9, 0.45, True))
    sooty = (s.near > 0) & (dabs("soil").of(glow(206, 10, 120, 110)
                                            + 0.2 * noise(X / 9, Y / 14)) > 0.3)
    s.paint(sooty, STONE, s.level - 1)
    s.spot("soot", (190, 12, 60, 24))
    door(s, walls.left.moved(2.8), (1.1, 1.8), CRIMSON, 4.6)
    _bench(s, walls.back)
    _tools(s, walls.back)
    _lumber(s, walls)
    with s.thing("benches", solid=True):
        for tier in range(3):
            f = walls.right.moved(0.1, 0, -1.65 + tier * 0.55)
            table(f, (3.6, 0.42 * (tier + 1), 0.55), 5.4, ramp=DRIFT)
    with s.thing("sled"):
        _sled(walls.back.moved(7.6, 1.45).rolled(-6))
    _stove(s, stand(s, 206, 101))
    lies(s, "can", (248, 118))
    stand(s, 236, 106).lathe((0.17, 0, 0.22, 0.32), planks(WOOD, 5.6, 0.1, True), plain(WOOD, 1))
    s.spot("cobwebs", cobweb(s, 63, 16, 1, 18) | cobweb(s, 118, 44, 1, 9))
    cobweb(s, 232, 14, -1, 20)
    for x, y in s.spots((abs(X - 140) < 40) & (abs(Y - 106) < 5) & s.open_ground, 22):
        s.stamp(x, y, ("Tt", "t. .T", "T")[x % 3], INKS)
    crate(stand(s, -4, 152, 16), (1.3, 0.6, 0.7), 4)
    with s.thing("tub"):
        stand(s, 292, 152).lathe((0.5, 0, 0.6, 0.6), rusty(STONE, 5), plain(BLUE, 4, 0.9))
    tie_beam(s, 0, 3)
    with s.upright(FRONT):
        s.paint(np.any([line(x, 8, x, 8 + long) & (Y % 3 > 0) for x,
                        long in ((204, 16), (208, 10))],
                       axis=0), STONE, 5)
    twinkle(s, "motes", sunbeam(s), 16)
    s.prop("mouse", _mouse, 4, ticks=[200, 20, 70, 10])
    lamp(s, walls.back, (3.8, 1.2, -1.6), 5, 1.1)
    gloom(s, 150)
    s.walk((176, 124),
           22, 114, 62, 98, 200, 98, 240, 110, 284, 128, 264, 142, 56, 142, 44, 128)
    s.exit("out", (60, 112), (22, 104, 20, 16))
    return s
