"""Rooms seen from inside. As on a stage, the side walls are splayed so that both can be seen."""

from dataclasses import dataclass

import numpy as np

from buildings import IRON, window
from canvas import FRONT, Canvas, Vector, View
from grain import noise
from grid import HEIGHT, X, Y, Mask, Point, arc, ease, line, polygon, rim
from materials import Coat, Material, Surface, plain
from palette import GOLD, RED, SKY, STONE, WOOD
from scene import Scene
from solids import Frame, Span, stand

SIDE = 5.0  # the length of a side wall
_TALL = 5.4


def indoors(name: str, seed: int, sun: Vector, horizon: float = -14) -> Scene:
    s = Scene(name, View(horizon, 26, 11, sun), seed)
    s.keys |= {"indoors": True, "step": "step_wood",
               "tints": [{"when": "night", "palette": "moonlit"},
                         {"when": "day3", "palette": "storm"},
                         {"palette": "day"}]}
    return s


@dataclass(frozen=True)
class Walls:
    """Each has its origin at the left end of its foot, and the room in front of it."""

    left: Frame
    back: Frame
    right: Frame


def floor(s: Scene, f: Frame, material: Material) -> None:
    f.shadowless().sheet((-7, 17), 0, (-5.9, 0), material)
    s.ground = s.near > 0
    s.near[:] = 0


def shell(s: Scene, corner: Point, width: float, turn: float, wall: Material,
          boards: Material) -> Walls:
    back = stand(s, *corner, turn)
    floor(s, back, boards)
    walls = Walls(back.turned(58).moved(-SIDE), back, back.moved(width).turned(-58))
    for f, length, dim in ((walls.left, SIDE, 0.5), (back, width, 0), (walls.right, SIDE, 0.2)):
        strokes = s.strokes
        f.shadowless().panel((0, length), (0, _TALL), 0, wall)
        s.shade(s.since(strokes), -dim)
    for x in (0, width):
        back.shadowless().box((x - 0.08, x + 0.08), (0, _TALL), (-0.12, 0), plain(WOOD, 2.4, 0.6))
    return walls


def _outdoors(s: Surface) -> Coat:
    leaves = noise(s.u * 7, s.v * 7, 2) * 0.2 + 0.3 > s.v
    return (np.where(leaves, np.where(noise(s.u * 2.5, 0, 5) > 0, RED, GOLD), SKY),
            np.where(leaves, 6.6 + noise(s.u * 12, s.v * 12), 6.7 - s.v))


def daylight(s: Scene, f: Frame, x: Span, y: Span, panes: tuple[int, int] = (2, 2)) -> None:
    """A window that the sun comes in by, a pane at a time."""
    window(f, x, y, plain(WOOD, 5.4, 0.4), panes, _outdoors)
    across, up = np.linspace(*x, panes[0] + 1), np.linspace(*y, panes[1] + 1)
    for i, j in np.ndindex(*panes):
        x0, x1, y0, y1 = across[i] + 0.04, across[i + 1] - 0.04, up[j] + 0.05, up[j + 1] - 0.05
        s.openings.append(f.space([(x0, y0, 0), (x1, y0, 0), (x1, y1, 0), (x0, y1, 0)]))


def sunbeam(s: Scene) -> Mask:
    """Brightens the air between the panes and the floor, and gives where that is."""
    sun, beam = np.array(s.view.sun), np.zeros(X.shape, bool)
    for pane in s.openings:
        top, foot = (s.view.project(points)[:, :2]
                     for points in (pane, pane - sun * pane[:, 1:2] / sun[1]))
        for n in range(4):
            beam |= polygon(*top[n], *top[n - 1], *foot[n - 1], *foot[n])
    s.light += 0.55 * beam
    s.sun *= 1.7
    return beam


def lamp(s: Scene, f: Frame, at: Vector, reach: float, strength: float) -> None:
    distance = np.linalg.norm(s.places() - f.space([at])[0], axis=-1)
    s.light += strength * ease(1 - distance / reach)


def gloom(s: Scene, middle: float = 160) -> None:
    """Darkens the top of the room and its corners, and the floor wherever something meets it."""
    solid = (s.near > 0) & (s.near < 32)
    under = np.mean([np.roll(solid, (down, right), (0, 1))
                     for down in (1, 2, 4, 6, 9) for right in (-3, 0, 3)], axis=0)
    s.light -= 1.5 * under * s.open_ground * (Y > 12) + 1.5 * ease((36 - Y) / 44)
    s.light -= 1.3 * ease((np.hypot((X - middle) / 170, (Y - 88) / 80) - 0.45) / 0.7)


def tie_beam(c: Canvas, left: float, right: float, thickness: float = 8) -> None:
    """A beam close to the eye, across the top of the picture, on a post at each side."""
    timber = (Y < left + (right - left) * X / 320 + thickness + noise(X / 30)) \
        | (abs(X - 159.5) > 153 + noise(Y / 20)) | line(0, 40, 36, left, width=6) \
        | line(319, 42, 284, right, width=6)
    with c.upright(FRONT):
        c.paint(timber & (Y < HEIGHT), WOOD, 2.6 + 0.7 * noise(X / 14, Y / 1.2)
                + 1.6 * rim(timber, 0, 1))


def stovepipe(f: Frame, foot: float) -> None:
    f.lathe((0.1, foot, 0.1, _TALL), plain(STONE, 3.2, 0.3), sides=8)
    for y in np.arange(foot + 0.4, 4, 0.7):
        f.shadowless().lathe((0.125, y, 0.125, y + 0.06), IRON, sides=8)


def cobweb(c: Canvas, x: float, y: float, way: int, size: float = 16) -> Mask:
    web = line(x + way * size, y + 2, x, y, x + way * size * 0.7, y + size * 0.7) \
        | line(x, y, x + way * 2, y + size)
    for part in (0.4, 0.75):
        r = size * part
        web |= arc(x + way * r, y + 1, x + way * r * 0.66, y + r * 0.62, x + way, y + r)
    return c.paint(web, STONE, 5 - c.light / 2)


def stove_light(s: Scene, at: Point, when: str) -> None:
    for picture, palette in (("pool", "glimmer"), ("pool_small", "lantern")):
        s.props.append({"picture": picture, "at": (round(at[0]), round(at[1])), "palette": palette,
                        "when": when})
