"""Houses, doors, windows and fences."""

import numpy as np

from canvas import Canvas
from grain import noise
from grid import Point, pairs
from materials import Material, planks, plain
from palette import BLUE, CRIMSON, DRIFT, GOLD, STONE, WOOD
from scene import Scene, do, fade
from solids import Frame, Span, stand

DARK = plain(STONE, 0.8)
IRON = plain(STONE, 2.8, 0.4)


def on(c: Canvas, f: Frame) -> Frame:
    """The same axes, for painting on a copy of the room."""
    return Frame(c, f.origin, f.axes, f.casts)


def gabled(f: Frame, size: tuple[float, float, float], rise: float, wall: Material,
           roof: Material, eave: float = 0.35) -> None:
    """A house whose gable faces the front. Its size is width, wall height and depth."""
    wide, high, deep = size
    f.box((0, wide), (0, high), (0, deep), wall)
    for z in (0, deep):
        f.face([(0, high, z), (wide, high, z), (wide / 2, high + rise, z)],
               planks(WOOD, 3.8, 0.24, True), 0)
    low, ridge = high - eave * rise / wide * 2 + 0.12, high + rise + 0.12
    for x in (-eave, wide + eave):
        f.face([(x, low, -eave), (x, low, deep + eave), (wide / 2, ridge, deep + eave),
                (wide / 2, ridge, -eave)], roof)
        for z in (-eave, deep + eave):
            f.face([(x, low - 0.17, z), (wide / 2, ridge - 0.17, z), (wide / 2, ridge, z),
                    (x, low, z)], plain(WOOD, 5.2, 0.6))
        f.face([(x, low - 0.12, -eave), (x, low - 0.12, deep + eave), (x, low, deep + eave),
                (x, low, -eave)], plain(WOOD, 3, 0.6))


def log_ends(f: Frame, height: float) -> None:
    """The crossed ends at the corner of a log wall."""
    bark, cut = plain(WOOD, 3.4), plain(WOOD, 5.8, 0.5)
    for y in np.arange(0.14, height - 0.1, 0.27):
        f.shadowless().rod((0, y, -0.25), (0, y, 0.25), 0.115, bark, cut)
        f.shadowless().rod((-0.25, y + 0.13, 0), (0.25, y + 0.13, 0), 0.115, bark, cut)


def glazing(ramp: int) -> Material:
    """Glass with a streak of sky. In the ramp PANE it is lit from within at night."""
    return lambda s: (ramp, np.where((s.u * 1.3 - s.v + 0.3) % 1.1 < 0.17, 6.6, 3.3 + 1.1 * s.v))


def window(f: Frame, x: Span, y: Span, trim: Material, panes: tuple[int, int] = (2, 2),
           glass: Material = glazing(BLUE)) -> None:
    f = f.shadowless()
    f.panel((x[0] - 0.1, x[1] + 0.1), (y[0] - 0.08, y[1] + 0.12), -0.03, trim, 0.7)
    f.panel(x, y, -0.04, glass)
    for across in np.linspace(*x, panes[0] + 1)[1:-1]:
        f.panel((across - 0.03, across + 0.03), y, -0.05, trim)
    for up in np.linspace(*y, panes[1] + 1)[1:-1]:
        f.panel(x, (up - 0.027, up + 0.027), -0.05, trim)
    f.box((x[0] - 0.16, x[1] + 0.16), (y[0] - 0.14, y[0] - 0.06), (-0.16, 0), trim)


def door_leaf(f: Frame, size: Point, ramp: int, level: float) -> None:
    f = f.shadowless()
    f.box((0, size[0]), (0, size[1]), (-0.05, 0), planks(ramp, level, 0.19, True))
    for y in (0.2 * size[1], 0.8 * size[1]):
        f.panel((0, size[0] * 0.6), (y, y + 0.06), -0.06, plain(STONE, 2))
    f.panel((size[0] - 0.2, size[0] - 0.1), (size[1] * 0.46, size[1] * 0.53), -0.07, plain(GOLD, 7))


def door(s: Scene, f: Frame, size: Point, ramp: int, level: float,
         scene: str = "") -> None:
    """A shut door that is hinged at the origin. The scene shows the hero go in by it."""
    with s.thing("door"):
        f.shadowless().panel((-0.11, size[0] + 0.11), (0, size[1] + 0.13), -0.02,
                             plain(WOOD, 5.6, 0.5), 0.7)
        door_leaf(f.moved(z=-0.02), size, ramp, level)

    def opening(c: Canvas, frame: int) -> None:
        hinge = on(c, f).moved(z=-0.11)
        hinge.shadowless().panel((0, size[0]), (0, size[1]), 0, DARK)
        if frame < 3:
            door_leaf(hinge, (size[0] * (0.8, 0.55, 0.25)[frame], size[1]), ramp,
                      level - frame * 0.6)
    if scene:
        x, y = f.pixel(size[0] / 2, -f.origin[1], -1.6 if f.origin[1] > 0.2 else -0.8)
        opens = s.picture("door_opens", opening, 4, ticks=[5, 5, 5, 12], loop=False)
        s.scenes[scene] = [
            do("Walk", to=(round(x), round(y) + 2), face="up"), do("Cue", cue="door"),
            do("Play", picture=opens, actor="leaf"), fade(1, 16), do("Hide", what="leaf"),
            do("Change"), fade(0, 16)]


def wire(c: Canvas, height: float, *points: float) -> None:
    """Eino's guide wire, on posts that stand on the pixels given."""
    feet = [stand(c, x, y) for x, y in pairs(points)]
    for foot in feet:
        post(foot.turned(25), height + 0.05, plain(WOOD, 5), 0.045)
    feet[0].wire(np.array([foot.origin for foot in feet]) - feet[0].origin + (0, height, 0),
                 STONE, 7)


def post(f: Frame, height: float, material: Material, half: float = 0.06) -> None:
    f.box((-half, half), (0, height), (-half, half), material)


def fence(c: Canvas, level: float, *points: float, height: float = 1.15) -> None:
    """Split rails between posts that stand on the pixels given. No two are level."""
    feet = [stand(c, x, y) for x, y in pairs(points)]
    for foot, onward in zip(feet, feet[1:]):
        x, _, z = onward.origin - foot.origin
        for up in np.array((0.28, 0.58, 0.88)) * height:
            foot.rod((0, up + c.between(-0.05, 0.05), -0.05), (x, up + c.between(-0.05, 0.05), z),
                     0.07, lambda s: (DRIFT, level + 0.7 * noise(s.v * 2.5, s.u * 9, s.seed)),
                     sides=4)
    for foot in feet:
        post(foot.moved(z=-0.1).turned(30).rolled(c.between(-4, 4)), height + c.between(0, 0.15),
             plain(DRIFT, level - 0.3, 0.7), 0.075)


def gate(f: Frame, width: float) -> None:
    """A braced gate that is hinged at the origin."""
    red, white = plain(CRIMSON, 5.3, 0.4), plain(STONE, 7.4)
    for y in (0.2, 0.58, 0.96):
        f.panel((0, width), (y, y + 0.13), 0, red, 0.8)
    for x in (0, width - 0.12):
        f.panel((x, x + 0.12), (0.1, 1.22), -0.02, white, 0.8)
    f.face([(0, 0.15, -0.03), (width, 0.95, -0.03), (width, 1.1, -0.03), (0, 0.3, -0.03)], white)
