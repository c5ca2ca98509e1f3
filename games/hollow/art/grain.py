"""Seeded noise, and dabs: the brush marks that turn smooth shading into clusters of pixels."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from grid import HEIGHT, WIDTH, X, Y, Field, Value, ease

_TABLE = np.random.RandomState(7).uniform(-1, 1, (256, 256))


def chance(a: Value, b: Value = 0, seed: int = 0) -> Field:
    """A fixed number from -1 to 1 for each whole-numbered cell."""
    column = (np.floor(a).astype(int) + seed * 37) & 255
    return np.asarray(_TABLE[(np.floor(b).astype(int) + seed * 101) & 255, column])


def noise(a: Value, b: Value = 0, seed: int = 0) -> Field:
    """Smooth hills and hollows one unit wide, from -1 to 1."""
    s, t = ease(a - np.floor(a)), ease(b - np.floor(b))
    upper = chance(a, b, seed) * (1 - s) + chance(a + 1, b, seed) * s
    lower = chance(a, b + 1, seed) * (1 - s) + chance(a + 1, b + 1, seed) * s
    return np.asarray(upper * (1 - t) + lower * t)


def rough(a: Value, b: Value = 0, seed: int = 0) -> Field:
    return np.asarray(0.7 * noise(a, b, seed) + 0.4 * noise(a * 2.3, b * 2.3, seed + 1)
                      + 0.2 * noise(a * 5.1, b * 5.1, seed + 2))


@dataclass(frozen=True)
class Cells:
    """A crazing of the plane: each place's cell, its offset in it, and how near a crack is."""

    luck: Field
    across: Field
    down: Field
    gap: Field


def cells(a: Field, b: Field, seed: int = 0) -> Cells:
    found = []
    for i, j in np.ndindex(3, 3):
        column, row = np.floor(a) + i - 1, np.floor(b) + j - 1
        across = a - column - 0.5 - 0.42 * chance(column, row, seed)
        down = b - row - 0.5 - 0.42 * chance(column, row, seed + 1)
        found.append([np.hypot(across, down), chance(column, row, seed + 2), across, down])
    stack = np.array(found)
    order = np.argsort(stack[:, 0], axis=0)
    first, second = (np.take_along_axis(stack, order[n][None, None], 0)[0] for n in (0, 1))
    return Cells(first[1], first[2], first[3], second[0] - first[0])


_MARKS = {
    "leaf": (".##./####/.##.", "##../####/.###", "..##/####/##..", ".#./###/##.", "###/.##"),
    "fleck": ("##/.#", "##", "##/#.", ".##/##."),
    "frond": ("..##../.####./######/.#.##.", ".###../#####./.#####/...##.",
              "..###./.#####/#####./.##...", ".##./####/####/.##."),
    "grass": ("#..#./#.##./#####", ".#.../.#.#./#####/.###.", "..#./#.#./####", "#.#/###",
              "...#../.#.#.#/######"),
    "needle": ("#./##/##/.#", ".#/##/#./#.", "###/#.#/#..", "##/##/#."),
    "soil": ("####./.####", ".####", "###", ".#####./####...", "##/##"),
}


@dataclass(frozen=True)
class Dabs:
    """Overlapping marks that cover the picture. `x` and `y` are the middle of each pixel's mark."""

    x: Field
    y: Field
    luck: Field

    def of(self, field: Field) -> Field:
        """The field, with one value for each mark."""
        return np.asarray(field[self.y, self.x])


@cache
def dabs(kind: str) -> Dabs:
    marks = [np.array([[c == "#" for c in row] for row in text.split("/")])
             for text in _MARKS[kind]]
    random = np.random.RandomState(len(kind))
    margin = 8
    owner = np.pad(Y * WIDTH + X, margin, mode="edge")
    count = int(3.5 * WIDTH * HEIGHT / marks[0].sum())
    for place in random.randint(0, WIDTH * HEIGHT, count).tolist():
        mark = marks[place % len(marks)]
        top = place // WIDTH + margin - mark.shape[0] // 2
        left = place % WIDTH + margin - mark.shape[1] // 2
        owner[top:top + mark.shape[0], left:left + mark.shape[1]][mark] = place
    y, x = np.divmod(owner[margin:-margin, margin:-margin], WIDTH)
    return Dabs(x, y, chance(x, y))
