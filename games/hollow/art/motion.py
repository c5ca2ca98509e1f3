"""The small things that keep a room alive."""

import numpy as np

from canvas import Canvas
from grain import chance, dabs, noise
from grid import X, Y, Mask, Point, ellipse, rect
from palette import FLAME, GOLD, HAZE
from scene import Scene
from staging import FOREGROUND


def falling_leaves(s: Scene, count: int = 5) -> None:
    for n in range(count):
        s.props.append({"picture": ("leaf_red", "leaf_gold")[n % 2], "depth": FOREGROUND - 1,
                        "at": (round(s.between(0, 320)), round(144 * n / count)),
                        "drift": (round(s.between(0.1, 0.3), 2), round(s.between(0.14, 0.26), 2))})


def geese(s: Scene, row: int) -> None:
    """A skein that crosses the sky, on a row that nothing rises above."""
    s.props.append({"picture": "skein", "at": (round(s.between(60, 260)), row), "depth": 1,
                    "drift": (-0.08, 0), "when": "day"})


def smoke(c: Canvas, at: Point, phase: float, height: float = 26, level: float = 7) -> None:
    """Puffs that swell, lean with the wind and come apart. The phase loops from 0 to 1."""
    for puff in range(5, -1, -1):
        age = (puff + phase) / 6
        x, y = at[0] + age ** 1.6 * height + 1.5 * np.sin(age * 9), at[1] - age * height
        size = 1.6 + age * height / 5
        whole = ellipse(x, y, size * 1.25, size) & (dabs("fleck").luck > age * 2.6 - 1.6)
        c.paint(whole, HAZE, level - 1 + ellipse(x - 1, y - 1.5, size, size * 0.8) - c.light)
        c.sun[whole] = 0


def ripples(s: Scene, name: str, mask: Mask, ramp: int, level: float, flow: Point = (1, 0),
            when: str = "") -> None:
    """Glints that slide along the water and wink out."""
    def paint(c: Canvas, frame: int) -> None:
        lit = np.zeros_like(mask)
        for wave in range(3):
            age = (frame + wave * 2) % 6
            glints = noise((X - age * flow[0]) / 4, Y - round(age * flow[1]), wave)
            lit |= glints > 0.76 + 0.07 * abs(age - 2.5)
        c.paint(lit & mask, ramp, level)
    s.prop(name, paint, 6, when, ticks=9)


def twinkle(s: Scene, name: str, where: Mask, count: int, ramp: int = GOLD, level: float = 7,
            sink: float = 0.5, when: str = "") -> None:
    """Dust in a sunbeam, or glow-worms: specks that wander and fade, each in its own time."""
    specks = s.spots(where, count)

    def paint(c: Canvas, frame: int) -> None:
        for n, (x, y) in enumerate(specks):
            age = (frame + n * 3) % 8
            if age < 6:
                speck = rect(x + age * sink * float(chance(n)), y + age * sink, 1, 1)
                c.paint(speck, ramp, level - abs(age - 2.5) * 0.7 + 0.5)
                c.light[speck] = c.sun[speck] = 0
    s.prop(name, paint, 8, when, ticks=14)


def fire(s: Scene, name: str, mask: Mask) -> None:
    def paint(c: Canvas, frame: int) -> None:
        height = (Y[mask].max() - Y) / max(int(np.ptp(Y[mask])), 1)
        c.paint(mask, FLAME, 7.3 - 2.6 * height + 1.3 * noise(X / 1.5, Y / 3 + frame * 1.3, frame))
        c.light[mask] = c.sun[mask] = 0
    s.prop(name, paint, 4, ticks=7)


def drip(s: Scene, name: str, x: int, top: int, bottom: int, ramp: int) -> None:
    def paint(c: Canvas, frame: int) -> None:
        if frame < 6:
            c.paint(rect(x, top + (bottom - top) * (frame / 6) ** 2, 1, 1 + (frame > 1)), ramp, 7)
        else:
            wide = 2.5 * (frame - 5)
            c.paint(ellipse(x, bottom, wide + 1, wide / 3 + 0.6)
                    & ~ellipse(x, bottom, wide - 0.5, wide / 3 - 0.3), ramp, 13 - frame)
    s.prop(name, paint, 8, ticks=[90 + x % 50, 5, 4, 4, 4, 4, 8, 8])
