"""Whole-picture arrays, and the shapes that select pixels from them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

WIDTH = 320
HEIGHT = 144

Field = NDArray[Any]
Mask = NDArray[Any]
Value = Field | float
Point = tuple[float, float]
Box = tuple[float, float, float, float]

Y, X = np.mgrid[0:HEIGHT, 0:WIDTH]
EVERYWHERE: Mask = np.ones((HEIGHT, WIDTH), bool)
NOWHERE: Mask = ~EVERYWHERE

_BAYER_TILE = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
BAYER: Field = (_BAYER_TILE[Y % 4, X % 4] + 0.5) / 16 - 0.5


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2]))


def polygon(*numbers: float) -> Mask:
    """The inside of x0, y0, x1, y1 and so on, with its edge."""
    image = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in pairs(numbers)], fill=1)
    return np.array(image)


def line(*numbers: float, width: int = 1) -> Mask:
    image = Image.new("1", (WIDTH, HEIGHT))
    points = [(round(x), round(y)) for x, y in pairs(numbers)]
    ImageDraw.Draw(image).line(points, fill=1, width=width)
    return np.array(image)


def rect(x: float, y: float, width: float, height: float) -> Mask:
    mask = NOWHERE.copy()
    mask[max(round(y), 0):max(round(y + height), 0), max(round(x), 0):max(round(x + width), 0)] = 1
    return mask


def radial(x: float, y: float, across: float, down: float) -> Field:
    """0 at the middle of an ellipse and 1 on its edge."""
    return np.asarray(np.hypot((X[:1] - x) / across, (Y[:, :1] - y) / down))


def ellipse(x: float, y: float, across: float, down: float) -> Mask:
    return radial(x, y, across, down) <= 1


def glow(x: float, y: float, across: float, down: float) -> Field:
    """1 at the middle of an ellipse, easing to 0 on its edge."""
    return ease(1 - radial(x, y, across, down))


def ease(value: Value) -> Field:
    part = np.clip(value, 0, 1)
    return np.asarray(part * part * (3 - 2 * part))


def curve(*numbers: float, steps: int = 8) -> Field:
    """Rows of x, y along a Catmull-Rom spline through the points."""
    points = np.array(pairs(numbers), float)
    p = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = [b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
             for a, b, c, d in zip(p, p[1:], p[2:], p[3:])]
    return np.vstack(spans + [points[-1:]])


def arc(*numbers: float, width: int = 1) -> Mask:
    return line(*curve(*numbers).ravel(), width=width)


def skyline(*numbers: float) -> Field:
    """The height of a line through the points, above each column."""
    return np.asarray(np.interp(X, numbers[::2], numbers[1::2]))


def shift(field: Field, right: int, down: int) -> Field:
    """Moves a field, repeating its edge."""
    rows = np.clip(np.arange(field.shape[0]) - down, 0, field.shape[0] - 1)
    columns = np.clip(np.arange(field.shape[1]) - right, 0, field.shape[1] - 1)
    return np.asarray(field[rows][:, columns])


def grow(mask: Mask, across: int = 1, down: int = 1) -> Mask:
    for step in range(max(across, down)):
        x, y = int(step < across), int(step < down)
        mask = mask | shift(mask, x, 0) | shift(mask, -x, 0) | shift(mask, 0, y) \
            | shift(mask, 0, -y)
    return mask


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The pixels of a shape whose neighbour that way is outside it."""
    return np.asarray(mask & ~shift(mask, -right, -down))


def blur(field: Field, across: int, down: int) -> Field:
    wide = np.mean([shift(field, x, 0) for x in range(-across, across + 1)], axis=0)
    return np.asarray(np.mean([shift(wide, 0, y) for y in range(-down, down + 1)], axis=0))


def bounds(mask: Mask) -> tuple[int, int, int, int]:
    """x, y, width and height of what is set."""
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    return (int(columns[0]), int(rows[0]),
            int(columns[-1] - columns[0] + 1), int(rows[-1] - rows[0] + 1))
