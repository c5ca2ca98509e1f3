"""Lit solids, built in metres about a spot on the ground."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from canvas import Canvas, Legend, Vector
from grid import HEIGHT, NOWHERE, WIDTH, X, Y, Field, Mask, Point, line, pairs, shift
from materials import Material, Surface
from palette import CLEAR

Span = tuple[float, float]


def _turning(degrees: float, first: int, second: int) -> Field:
    matrix = np.eye(3)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    matrix[first, first] = matrix[second, second] = cos
    matrix[first, second], matrix[second, first] = sin, -sin
    return matrix


def _unit(vector: Field) -> Field:
    return np.asarray(vector / max(float(np.sqrt(vector @ vector)), 1e-9))


def _cross(a: Field, b: Field) -> Field:
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                     a[0] * b[1] - a[1] * b[0]])


def _inside(corners: Field, x: Field, y: Field) -> Mask:
    inside = np.zeros(x.shape, bool)
    for (x0, y0), (x1, y1) in zip(corners.tolist(), np.roll(corners, -1, 0).tolist()):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


@dataclass(frozen=True)
class Frame:
    """Axes in space: x along a thing's front, y up, and z back into it."""

    canvas: Canvas
    origin: Field
    axes: Field
    casts: bool = True

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Frame":
        return replace(self, origin=self.space([(x, y, z)])[0])

    def turned(self, degrees: float) -> "Frame":
        """A positive turn swings the right-hand end away."""
        return replace(self, axes=_turning(degrees, 0, 2) @ self.axes)

    def rolled(self, degrees: float) -> "Frame":
        """A positive roll lifts the right-hand end."""
        return replace(self, axes=_turning(degrees, 0, 1) @ self.axes)

    def tipped(self, degrees: float) -> "Frame":
        """A positive tip leans the top away."""
        return replace(self, axes=_turning(degrees, 1, 2) @ self.axes)

    def scaled(self, factor: float) -> "Frame":
        return replace(self, axes=self.axes * factor)

    def shadowless(self) -> "Frame":
        return replace(self, casts=False)

    def space(self, points: Sequence[Vector] | Field) -> Field:
        return np.asarray(np.array(points, float) @ self.axes + self.origin)

    def pixel(self, x: float = 0, y: float = 0, z: float = 0) -> Point:
        column, row, _ = self.canvas.view.project(self.space([(x, y, z)]))[0]
        return float(column), float(row)

    def face(self, points: Sequence[Vector] | Field, material: Material, edge: float = 0.6,
             start: float = 0) -> None:
        """A flat shape, seen from either side. `edge` lightens its top; `start` offsets `u`."""
        c, view = self.canvas, self.canvas.view
        corners = self.space(points)
        if self.casts:
            c.casters.append(corners)
        screen = view.project(corners)[:, :2]
        left, top = np.maximum(np.floor(screen.min(0)).astype(int) - 1, 0)
        right, bottom = np.minimum(np.ceil(screen.max(0)).astype(int) + 2, (WIDTH, HEIGHT))
        if left >= right or top >= bottom:
            return
        area = np.s_[top:bottom, left:right]
        mask = _inside(screen, X[area] + 0.01, Y[area] + 0.01)
        if not mask.any():
            return
        along = _unit(corners[1] - corners[0])
        normal = _unit(_cross(along, corners[-1] - corners[0]))
        away = _cross(normal, along)
        to_eye = (0, view.eye, 0) - corners[0]
        normal = normal * np.sign(normal @ to_eye)
        facing = ((X[area] - WIDTH / 2) * normal[0] + (view.horizon - Y[area]) * normal[1]
                  + view.focal * normal[2])
        near = np.clip(-facing / max(normal @ to_eye, 1e-6), 1, 200)
        offset = view.place(X[area], Y[area], near) - corners[0]
        seed = int(abs(np.sum(points, axis=0) @ (31, 57, 11))) % 200  # so wear moves with a thing
        ramp, level = material(Surface(offset @ along + start, offset @ away, seed))
        level = level + edge * (mask & ~shift(mask, 0, 1)) + 0.35 * normal[1] - 0.25 * normal[0]
        mask &= (near >= c.near[area] - 1e-3) & (ramp != CLEAR)
        sunward = float(normal @ _unit(np.array(view.sun)))
        c.strokes += 1
        for layer, value in ((c.ramp, ramp), (c.level, level - 0.6), (c.near, near), (c.dither, 0),
                             (c.sun, 0.6 + sunward if sunward > 0.05 else 0),
                             (c.stroke, c.strokes)):
            np.copyto(layer[area], value, where=mask)

    def panel(self, x: Span, y: Span, z: float, material: Material, edge: float = 0) -> None:
        """An upright rectangle that faces the front."""
        self.face([(x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)],
                  material, edge)

    def sheet(self, x: Span, y: float, z: Span, material: Material, edge: float = 0) -> None:
        """A level rectangle."""
        self.face([(x[0], y, z[0]), (x[1], y, z[0]), (x[1], y, z[1]), (x[0], y, z[1])],
                  material, edge)

    def box(self, x: Span, y: Span, z: Span, material: Material,
            top: Material | None = None) -> None:
        for depth in z:
            self.panel(x, y, depth, material, 0.7)
        for side in x:
            self.face([(side, y[0], z[0]), (side, y[0], z[1]), (side, y[1], z[1]),
                       (side, y[1], z[0])], material, 0.7)
        self.sheet(x, y[1], z, top or material)

    def prism(self, outline: Sequence[float], z: Span, material: Material,
              around: Material | None = None) -> None:
        """An outline of x, y numbers, drawn out from front to back."""
        corners = pairs(outline)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
            self.face([(x0, y0, z[0]), (x0, y0, z[1]), (x1, y1, z[1]), (x1, y1, z[0])],
                      around or material, 0)
        for depth in z:
            self.face([(x, y, depth) for x, y in corners], material)

    def lathe(self, outline: Sequence[float], material: Material, top: Material | None = None,
              sides: int = 12) -> None:
        """An outline of radius, height numbers, spun about the upright."""
        angles = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / sides
        rings = [np.stack([radius * np.cos(angles), np.full(sides + 1, height),
                           radius * np.sin(angles)], -1) for radius, height in pairs(outline)]
        step = 2 * np.pi * max(outline[::2]) / sides
        for lower, upper in zip(rings, rings[1:]):
            for n in range(sides):
                self.face(np.array([lower[n], lower[n + 1], upper[n + 1], upper[n]]), material,
                          0, n * step)
        if top:
            self.face(rings[0][:-1], top, 0)
            self.face(rings[-1][:-1], top, 0)

    def rod(self, a: Vector, b: Vector, radius: float, material: Material,
            end: Material | None = None, sides: int = 6) -> None:
        along = np.array(b, float) - a
        up = _unit(along)
        side = _unit(_cross(up, np.array((0.01, 0.02, 1) if abs(up[2]) < 0.9 else (1, 0, 0))))
        aimed = replace(self.moved(*a), axes=np.array([side, up, _cross(side, up)]) @ self.axes)
        aimed.lathe((radius, 0, radius, float(np.linalg.norm(along))), material, end or material,
                    sides)

    def wire(self, points: Sequence[Vector] | Field, ramp: int, level: float) -> None:
        """A line one pixel wide at any distance."""
        c = self.canvas
        screen = c.view.project(self.space(points))
        for a, b in zip(screen, screen[1:]):
            run = b[:2] - a[:2]
            part = np.clip(((X - a[0]) * run[0] + (Y - a[1]) * run[1]) / (run @ run + 1e-6), 0, 1)
            near = a[2] + (b[2] - a[2]) * part + 0.08
            mask = c.paint(line(*a[:2], *b[:2]) & (near >= c.near), ramp, level)
            c.near[mask], c.sun[mask] = near[mask], 0

    def stamp(self, at: Vector, art: str, legend: Legend) -> Mask:
        """A drawn detail that stands at a place, just in front of whatever it is fixed to."""
        c = self.canvas
        x, y, near = c.view.project(self.space([at]))[0]
        mask = NOWHERE
        with c.upright(c.view.horizon + (near + 0.3) * c.view.eye):
            mask = c.stamp(x, y, art, legend)
        return mask


def stand(canvas: Canvas, x: float, y: float, turn: float = 0) -> Frame:
    """Axes on the ground at a pixel."""
    origin = canvas.view.place(x, y, float(canvas.view.near(y)))
    return Frame(canvas, origin, np.eye(3)).turned(turn)
