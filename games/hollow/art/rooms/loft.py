"""Under the rafters."""

import numpy as np

from buildings import DARK, on
from canvas import FRONT, Canvas
from grain import noise
from grid import X, Y, ellipse, line
from interior import cobweb, daylight, floor, gloom, indoors, lamp, sunbeam
from items import INKS, lies
from materials import Coat, Surface, plain, planks, rubble, stripes
from motion import twinkle
from palette import BLUE, CLAY, CRIMSON, GOLD, PINE, RED, STONE, TEAL, WOOD
from scene import Scene, do, fade
from solids import Frame, stand

_HALF, _RIDGE, _KNEE = 5.6, 4.3, 0.55
_FLARE = 0.62  # the roof climbs toward the eye, so that its underside shows


def _roof(s: Scene, f: Frame) -> None:
    f = f.shadowless()
    f.face([(-_HALF, 0, 0), (_HALF, 0, 0), (_HALF, _KNEE, 0), (0, _RIDGE, 0), (-_HALF, _KNEE, 0)],
           planks(WOOD, 4.3, 0.34, True))
    for x in (-_HALF, _HALF):
        f.face([(x, 0, 0), (x, 0, -7), (x, _KNEE + 7 * _FLARE, -7), (x, _KNEE, 0)],
               planks(WOOD, 3.4, 0.28))
        f.face([(x, _KNEE, 0), (x, _KNEE + 7 * _FLARE, -7), (0, _RIDGE + 7 * _FLARE, -7),
                (0, _RIDGE, 0)], planks(WOOD, 3.9, 0.4))
        for z in (-0.1, -1.3, -2.5, -3.7):
            drop = 0.12 + z * _FLARE
            f.rod((x, _KNEE - drop, z), (0, _RIDGE - drop, z), 0.11,
                  lambda p: (WOOD, 5.6 + 0.8 * noise(p.u * 9, p.v * 1.5)))
    f.rod((-1.9, 2.95, -0.2), (1.9, 2.95, -0.2), 0.09, plain(WOOD, 5, 0.7))
    s.spot("rafters", (110, 4, 100, 20), (160, 118))


def _patchwork(p: Surface) -> Coat:
    column, row = np.floor(p.u / 0.3), np.floor(p.v / 0.3)
    half = p.u / 0.3 % 1 > p.v / 0.3 % 1
    colours = np.array([RED, BLUE, GOLD, TEAL, CRIMSON])[(column + 2 * row).astype(int) % 5]
    return np.where(half, colours, CLAY), np.where(half, 4.4, 6)


def _cot(s: Scene, f: Frame) -> None:
    with s.thing("cot", solid=True):
        for x, high in ((0, 0.9), (2.3, 0.65)):
            f.box((x, x + 0.08), (0, high), (-0.03, 1.1), planks(WOOD, 5))
        f.box((0.08, 0.8), (0.25, 0.48), (0, 1.05), plain(STONE, 6.4))
        f.box((0.12, 0.55), (0.48, 0.62), (0.15, 0.95), plain(STONE, 7.2, 0.4))
    with s.thing("quilt"):
        f.box((0.7, 2.3), (0.15, 0.54), (-0.03, 1.08), _patchwork)


def _trunk(s: Scene, f: Frame) -> None:
    hide = stripes((BLUE, WOOD, BLUE, BLUE, BLUE, BLUE, WOOD, BLUE), 3.8, 0.15)
    with s.thing("trunk", solid=True):
        f.box((0, 1.2), (0, 0.52), (0, 0.7), hide, stripes((BLUE, BLUE, CLAY), 5, 0.2))
        f.stamp((0.6, 0.28, -0.02), "YYY YkY yyy", INKS)
    s.spot("overalls", (*f.pixel(0.2, 0.7), 18, 6))

    def lid(c: Canvas, angle: float) -> None:
        on(c, f).moved(0, 0.52, 0.7).tipped(angle).box((0, 1.2), (0, 0.18), (-0.72, 0), hide)
    s.prop("trunk_shut", lambda c, _: lid(c, 0), when="not trunk_open")
    s.prop("trunk_open", lambda c, _: lid(c, 95), when="trunk_open")


def _parcels(s: Scene, f: Frame) -> None:
    with s.thing("parcels", solid=True):
        for n in range(41):
            tier, place = (0, n) if n < 27 else (1, (n - 27) * 1.6)
            wide, high = s.between(0.26, 0.4), s.between(0.2, 0.3)
            box = f.moved(4.1 + place % 3 * 0.42, tier * 0.28, -0.5 - place // 3 * 0.52)
            box = box.turned(s.between(-14, 14)).shadowless()
            box.box((0, wide), (0, high), (0, 0.32), plain(WOOD, s.between(5.6, 6.8)))
            box.wire([(wide / 2, 0, 0), (wide / 2, high, 0), (wide / 2, high, 0.3)],
                     (RED, STONE)[n % 2], (4, 8)[n % 2])


def _hatch(s: Scene, f: Frame) -> None:
    with s.thing("hatch", solid=True, stand=(92, 126)):
        f.box((-0.1, 1.3), (0, 0.07), (-0.1, 1.1), plain(WOOD, 5.6, 0.6))
        f.sheet((0.02, 1.18), 0.08, (0.02, 0.98), DARK)
        for z in (0.2, 0.8):
            f.rod((0.45, 0.05, z), (0.15, 0.95, z), 0.045, plain(WOOD, 6.4))
        for y in (0.22, 0.5, 0.78):
            f.rod((0.47 - y / 3, y, 0.2), (0.47 - y / 3, y, 0.8), 0.03, plain(WOOD, 6))


def _hangings(s: Scene, f: Frame) -> None:
    with s.thing("snowshoes"):
        for x, y, size in ((112, 58, 1), (122, 56, 1), (112, 82, 0.5), (118, 82, 0.5)):
            shoe = ellipse(x, y, 4.6 * size, 9 * size) | line(x, y, x, y + 14 * size)
            s.paint(shoe, WOOD, 7)
            s.paint(ellipse(x, y, 4.6 * size - 1, 9 * size - 1), WOOD, 2 + 3.0 * ((X + Y) % 2))
    with s.thing("herbs"), s.upright(128):
        for x, y, ramp in ((62, 52, PINE), (76, 42, GOLD), (90, 32, PINE)):
            s.stamp(x, y + 10,
                    "...T... ...T... ...r... ..aab.. ..abb.. .aabab. .ababb. aabbabb a.ab.bb "
                    ".w.w.w.", INKS | {"a": (ramp, 6), "b": (ramp, 4.6)})
    with s.thing("wasps"), s.upright(124):
        s.stamp(232, 44, "...II... .WWWIIi. WIIIIiii WWWWIIIi WIIIiiii .WWIIIi. ..Wkki.. ...ii...",
                INKS)
    with s.thing("nail"):
        f.stamp((1.5, 2.0, -0.05), "WI", INKS)
    lies(s, "lantern", f.pixel(1.5, 1.56), (206, 110))
    cobweb(s, 192, 39, -1, 11)


def _spider(c: Canvas, frame: int) -> None:
    y = 34 + (0, 3, 7, 9, 7, 3)[frame]
    c.paint(line(212, 22, 212, y), STONE, 5)
    c.stamp(212, y + 2, "k.k.k .kkk. k.k.k", INKS)


def paint() -> Scene:
    s = indoors("loft", 7, (0.3, 0.5, 0.85), 14)
    f = stand(s, 164, 94, 2)
    floor(s, f.moved(-5), planks(WOOD, 3.8, 0.42, True))
    _roof(s, f)
    with s.thing("window"):
        daylight(s, f, (-0.7, 0.7), (1.25, 2.55))
    with s.thing("chimney", solid=True):
        f.box((-4.2, -3.1), (0, 3.6), (-1.5, -0.6), rubble(5, 0.36))
    _cot(s, f.moved(-1.6, 0, -1.4))
    _trunk(s, f.moved(1.9, 0, -1.9).turned(-14))
    _parcels(s, f)
    _hatch(s, stand(s, 44, 126, 4))
    _hangings(s, f)
    with s.upright(FRONT):
        s.paint(line(-30, 50, 50, -14, width=13) | line(350, 50, 270, -14, width=13), WOOD,
                2.6 + 0.8 * noise((X + Y) / 9, (X - Y) / 9))
    twinkle(s, "motes", sunbeam(s), 18)
    s.prop("spider", _spider, 6, ticks=[80, 12, 12, 60, 12, 12])
    lamp(s, f, (0, 1.4, -2), 5, 0.8)
    gloom(s)
    s.scenes["sleep"] = [fade(1, 70), do("Change"),
                         {"ticks": 50}, fade(0, 70)]
    s.walk((196, 126),
           84, 110, 130, 106, 236, 108, 256, 142, 40, 142, 44, 132, 84, 130)
    s.exit("down", (96, 124))
    return s
