"""The bottom of the shaft."""

from canvas import View
from cave import clay_floor, combed, overhang, tunnel
from grain import dabs, noise
from grid import X, Y, arc, blur, ellipse, glow, line, polygon, rim
from ground import blot, course, water
from items import INKS
from motion import drip, ripples, twinkle
from palette import BLUE, STONE, WISP, WOOD
from rocks import boulder, moss
from scene import Scene
from trees import limb

_TOADSTOOLS = (".vVv. vvvvE ..E.. ..e..", "vVv .E.",
               "..vVVv.. .vVvvvE. vvvvvEEE ...vE... ...Ee... ...Ee...")


def _fungus(s: Scene) -> None:
    for name, x, y, count in (("", 92, 92, 4), ("", 206, 91, 6), ("", 150, 40, 6), ("", 24, 128, 3),
                              ("fungus", 232, 128, 6)):
        with s.thing(name), s.upright(max(y, 88)):
            for n in range(count):
                caps = s.stamp(x + n * 8, y + n % 2 * 2, _TOADSTOOLS[(n + x) % 3], INKS)
                s.shade(caps, -0.6)
        s.light += 1.3 * glow(x + count * 4, y - 4, 22 + count * 5, 30)


def _roots(s: Scene) -> None:
    with s.thing("roots"), s.upright(100):
        for x, sag in ((104, 30), (150, 22), (196, 34)):
            limb(s, (5, 2), 4, x, -2, x + 6, sag * 0.6, x + 24, sag)
            limb(s, (4, 2), 3.6, x + 52, -2, x + 42, sag * 0.7, x + 24, sag)
            s.stamp(x + 24, sag + 2, "wWwWw WwWwW wWwWw", INKS)
    with s.thing("stalactites"), s.upright(100):
        for x, long in ((254, 30), (272, 26), (244, 20), (280, 18), (262, 46)):
            spike = (abs(X - x) < (long - Y) * 0.13 + 0.6 * noise(Y / 3, x)) & (Y < long)
            s.paint(spike, BLUE, 5.4 - (X - x) * 0.5 + 0.5 * noise(X, Y / 2))
        s.stamp(263, 36, "t...t wwwww t...t t...t wwwww t...t", INKS)


def _hollow(s: Scene) -> None:
    nook = blot(s, 228, 72, 21, 10)
    s.paint(nook, BLUE, 1.2 + 3.6 * rim(nook, 0, 1))
    moss(s, ellipse(228, 79, 20, 4), 4)
    s.paint(dabs("grass").of(ellipse(228, 76, 14, 2.6)), WOOD, 6 + 0.9 * dabs("grass").luck)
    s.spot("hollow", nook, (228, 100))


def paint() -> Scene:
    s = Scene("gallery", View(), 14)
    s.keys |= {"indoors": True, "tints": [{"palette": "moonlit"}]}
    combed(s, BLUE, 2.3)
    s.spot("walls", (96, 36, 50, 30))
    clay_floor(s, BLUE, 2.1, 0, 104, 50, 92, 160, 88, 260, 92, 320, 108)
    s.spot("low", tunnel(s, (22, 103), (22, 19), BLUE, -10), (40, 112))
    s.spot("wide", tunnel(s, (166, 90), (27, 40), BLUE, 5), (166, 98))
    s.spot("narrow", tunnel(s, (296, 104), (10, 50), BLUE, 4), (284, 112))
    s.paint(ellipse(299, 92, 3, 22) & (Y < 101), WOOD, 3.4 - abs(Y - 92) / 9, 0.8)
    across = abs(course((10, 17), 16, 102, 44, 104, 100, 101, 140, 108, 150, 124, 128, 150))
    stream = water(s, across + 0.2 * noise(X / 7, Y / 3) < 1, WISP, 4.6, BLUE)
    s.spot("stream", stream & (Y > 106))
    s.light += 1.6 * blur(stream, 12, 7) * ~stream
    _hollow(s)
    for x, y, width in ((118, 94, 16), (128, 97, 9), (268, 99, 18), (196, 136, 13), (56, 96, 11)):
        boulder(s, x, y, width, width * 0.7, 3.4, 0, BLUE)
    _fungus(s)
    _roots(s)
    s.spot("bat", s.stamp(26, 99, "b..b.b..b bBbbBbbBb .b.nBn.b.", INKS), (40, 112))
    beam = polygon(52, 0, 84, 0, 98, 114, 42, 114) | ellipse(70, 114, 29, 7)
    s.light += 1.2 * blur(beam, 2, 0) + 0.9 * ellipse(70, 114, 26, 6)
    s.spot("shaft", (52, 0, 32, 30), (70, 116))
    with s.thing("hanging_rope", stand=(66, 116)), s.upright(110):
        s.paint(line(74, 0, 74, 108, width=2), WOOD, 5.4 - (X + Y) % 3 // 2 * 1.4)
        s.paint(arc(74, 108, 82, 110, 75, 113, 68, 110, 75, 109, 78, 111), WOOD, 5)
    with s.thing("plates", solid=True), s.upright(122):
        for x, count in ((100, 8), (111, 5)):
            for n in range(count):
                plate = ellipse(x + n % 3 // 2, 121 - n * 2, 5.5, 1.6)
                s.paint(plate, STONE, 7.6 - 3.0 * rim(plate, 0, 1))
    moss(s, blot(s, 250, 131, 30, 3) & s.open_ground, 3)
    s.vignette(165, 90, 1.6)
    s.light += 0.9
    overhang(s, 0, 44, 24, 14, 50, 2, 54, -22, 84, -22, 90, 2, 200, -4, 290, 6, 320, 40)
    ripples(s, "flow", stream & (s.near == 0), WISP, 7, (-1, -0.3))
    twinkle(s, "motes", beam & (Y > 14), 16, BLUE, 8)
    drip(s, "drip", 262, 44, 112, BLUE)
    s.walk((190, 120),
           30, 110, 100, 107, 150, 96, 260, 98, 300, 106, 304, 124, 250, 142, 70, 142, 30, 126)
    s.exit("up", (66, 116))
    s.exit("east", (278, 113), (290, 102, 16, 12))
    return s
