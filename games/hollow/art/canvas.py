"""A picture in the making. A pixel is a ramp and a level in it until `develop` picks its colour."""

import copy
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from grain import dabs
from grid import BAYER, EVERYWHERE, HEIGHT, NOWHERE, WIDTH, X, Y, Field, Mask, Value, grow, shift
from palette import CLEAR, RAMPS, TOP, WOOD

Vector = tuple[float, float, float]
Ramp = Field | int
Legend = Mapping[str, tuple[int, float]]
Self = TypeVar("Self", bound="Canvas")

FRONT = HEIGHT + 60  # the row that foreground frames stand on


@dataclass(frozen=True)
class View:
    """A camera that keeps uprights upright. Space is in metres: x right, y up and z away."""

    horizon: float = -30
    scale: float = 22  # pixels to the metre on row 120
    distance: float = 20  # to the ground on row 120
    sun: Vector = (-0.72, 0.62, -0.3)

    @property
    def eye(self) -> float:
        return (120 - self.horizon) / self.scale

    @property
    def focal(self) -> float:
        return self.scale * self.distance

    def near(self, row: Value) -> Field:
        """Pixels to the metre on the ground at a row, which also serves as depth."""
        return np.asarray(np.maximum((row - self.horizon) / self.eye, 0.5))

    def project(self, points: Field) -> Field:
        """Column, row and nearness of points in space."""
        near = self.focal / points[..., 2]
        return np.stack([WIDTH / 2 + points[..., 0] * near,
                         self.horizon + (self.eye - points[..., 1]) * near, near], -1)

    def place(self, x: Value, y: Value, near: Value) -> Field:
        return np.stack([(x - WIDTH / 2) / near, self.eye - (y - self.horizon) / near,
                         self.focal / near], -1)


class Canvas:
    """Paint lies on whatever is there, except inside `upright`, where it stands on the ground."""

    def __init__(self, view: View = View(), seed: int = 0) -> None:
        self.view = view
        self.random = np.random.RandomState(seed)
        self.ramp: Field = np.full((HEIGHT, WIDTH), CLEAR)
        self.level: Field = np.zeros((HEIGHT, WIDTH))
        self.dither: Field = np.zeros((HEIGHT, WIDTH))  # how much of a step is spent blending
        self.sun: Field = np.zeros((HEIGHT, WIDTH))  # levels gained out of the shade
        self.near: Field = np.zeros((HEIGHT, WIDTH))  # 0 for the ground and the distance
        self.stroke: Field = np.zeros((HEIGHT, WIDTH), int)  # when each pixel was last painted
        self.light: Field = np.zeros((HEIGHT, WIDTH))  # added to everything at the end
        self.ground: Mask = NOWHERE.copy()
        self.shadow: Mask = NOWHERE.copy()  # on the ground
        self.casters: list[Field] = []  # flat convex shapes in space that block the sun
        self.openings: list[Field] = []  # if there are any, the sun comes only through these
        self.strokes = 0
        self.row: float | None = None

    def copy(self: Self) -> Self:
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, (np.ndarray, list)):
                setattr(twin, name, value.copy())
        twin.random = np.random.RandomState(0)
        return twin

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def seed(self) -> int:
        return int(self.random.randint(1000))

    def spots(self, mask: Mask, count: int) -> list[tuple[int, int]]:
        """Random pixels of the mask, the farthest first."""
        places = np.flatnonzero(mask)
        chosen = np.sort(self.random.choice(places, count)) if places.size else places
        return [(int(place % WIDTH), int(place // WIDTH)) for place in chosen]

    @contextmanager
    def upright(self, row: float) -> Iterator[None]:
        outer, self.row = self.row, row
        yield
        self.row = outer

    def paint(self, mask: Mask, ramp: Ramp, level: Value, dither: float = 0) -> Mask:
        """Returns the pixels that took the paint."""
        if self.row is not None:
            near = float(self.view.near(self.row))
            mask = mask & (self.near <= near)
            self.near[mask] = near
            self.sun[mask] = 0
        self.strokes += 1
        for layer, value in ((self.ramp, ramp), (self.level, level), (self.dither, dither),
                             (self.stroke, self.strokes)):
            np.copyto(layer, value, where=mask)
        return mask

    def shade(self, mask: Mask, levels: Value) -> None:
        np.add(self.level, levels, out=self.level, where=mask)

    def stamp(self, x: float, y: float, art: str, legend: Legend) -> Mask:
        """Paints rows of letters, split by "/" or spaces, with their bottom middle at x, y."""
        rows = art.replace("/", " ").split()
        left, top = round(x) - len(rows[0]) // 2, round(y) - len(rows) + 1
        masks = {letter: NOWHERE.copy() for letter in legend if letter in art}
        for down, letters in enumerate(rows, top):
            for across, letter in enumerate(letters, left):
                if letter != "." and 0 <= across < WIDTH and 0 <= down < HEIGHT:
                    masks[letter][down, across] = True
        return np.asarray(np.any([self.paint(mask, *legend[letter])
                                  for letter, mask in masks.items()], axis=0))

    def outline(self, mask: Mask, level: float = 1) -> None:
        """Parts a sprite from whatever is behind it, and keeps the room's gloom off it."""
        near = self.near[mask].max(initial=0)
        edge = self.paint(grow(mask) & ~mask & (self.near <= near + 0.5), WOOD, level)
        self.near[edge], self.sun[edge] = near, 0
        self.light[mask | edge] = 0

    def since(self, strokes: int) -> Mask:
        return np.asarray(self.stroke > strokes)

    @property
    def open_ground(self) -> Mask:
        return np.asarray(self.ground & (self.near == 0))

    def places(self) -> Field:
        """Where each pixel is in space."""
        return self.view.place(X, Y, np.where(self.near > 0, self.near, self.view.near(Y)))

    def develop(self, part: Mask = EVERYWHERE) -> Field:
        """Each pixel's place in the palette, or CLEAR. Only `part` is sure to be right."""
        level: Field = self.level + self.light + self.sun * self._sunlit(part) - self._creases()
        step = np.clip(np.round(level + BAYER * self.dither), 0, TOP).astype(int)
        return np.where(self.ramp == CLEAR, CLEAR, RAMPS[self.ramp, step])

    def _creases(self) -> Field:
        """Darkens what lies just behind or under an edge, which parts one form from the next."""
        depth = self.view.focal / np.maximum(self.near, 1)
        solid = self.near > 0
        behind = NOWHERE
        for right, down in ((1, 0), (0, 1)):
            behind = behind | (shift(solid, right, down) & (depth - shift(depth, right, down) > .3))
        return np.asarray(0.8 * (behind & solid) + 1.0 * (self.open_ground & shift(solid, 0, 1)))

    def _sunlit(self, part: Mask) -> Mask:
        wanted = (self.sun > 0) & part
        points = self.places()[wanted]
        sun = np.array(self.view.sun) / np.linalg.norm(self.view.sun)
        lit = ~_behind(self.casters, points, sun)
        if self.openings:
            lit &= _behind(self.openings, points, sun)
        result = NOWHERE.copy()
        result[wanted] = lit
        if self.openings:
            return result
        on_ground = dabs("soil").of(result | ~self.open_ground) & ~self.shadow
        return np.where(self.open_ground, on_ground, result)


def _behind(shapes: list[Field], points: Field, sun: Field) -> Mask:
    """Which points have one of the shapes between them and the sun."""
    if not len(points):
        return np.zeros(0, bool)
    side = np.cross(sun, (0, 1, 0))
    axes = np.array([side, np.cross(sun, side)]).T
    flat = points @ axes
    order = np.argsort(flat[:, 0])
    across, up = flat[order].T.copy()
    hidden = np.zeros(len(points), bool)
    for shape in shapes:
        outline = shape @ axes
        low, high = outline.min(0), outline.max(0)
        first, last = np.searchsorted(across, (low[0], high[0]))
        near = order[first:last][(up[first:last] >= low[1]) & (up[first:last] <= high[1])]
        if not near.size:
            continue
        normal = np.cross(shape[1] - shape[0], shape[2] - shape[0])
        if abs(normal @ sun) < 1e-6:
            continue
        edges = np.roll(outline, -1, 0) - outline
        offsets = flat[near, None] - outline
        turns = edges[:, 0] * offsets[..., 1] - edges[:, 1] * offsets[..., 0]
        inside = (turns >= 0).all(1) | (turns <= 0).all(1)
        hidden[near[inside & ((shape[0] - points[near]) @ normal / (normal @ sun) > 0.06)]] = True
    return hidden
