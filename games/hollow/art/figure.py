"""A jointed person, posed by where the hips, hands and feet are, and seen from any of four ways."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from canvas import Canvas, Legend
from grid import X, Y, Field, Mask, Point, ellipse, grow, polygon, rect, rim
from palette import SKIN, STONE, WOOD


@dataclass(frozen=True)
class Person:
    """Sizes are in pixels. `heads` are drawn for "down", "up" and "side", which faces right."""

    heads: dict[str, str]
    legend: Legend
    coat: tuple[int, float]
    trousers: tuple[int, float]
    leg: float
    back: float
    girth: float  # half the width
    hem: float  # how far the coat hangs below the hips
    checked: bool = False
    trim: "Callable[[Canvas, Body], None] | None" = None


@dataclass(frozen=True)
class Pose:
    """Places are forward and up from between the feet. The far hand and foot come first."""

    hips: Point
    hands: tuple[Point, Point]
    feet: tuple[Point, Point] = ((-2, 0), (2, 0))
    lean: float = 0  # degrees
    nod: int = 0
    head: str = ""  # a suffix that picks another drawing


def _joint(root: Field, end: Field, length: float, way: int) -> Field:
    """The knee or elbow of a limb that has two equal bones."""
    run = end - root
    span = max(float(np.hypot(*run)), 0.1)
    bend = np.sqrt(max(length ** 2 - span ** 2, 0)) / 2
    return np.asarray((root + end) / 2 + way * bend * np.array([-run[1], run[0]]) / span)


def capsule(a: Point, b: Point, radius: float) -> Mask:
    x, y, run = X[:1] - a[0], Y[:, :1] - a[1], (b[0] - a[0], b[1] - a[1])
    part = np.clip((x * run[0] + y * run[1]) / (run[0] ** 2 + run[1] ** 2 + 1e-6), 0, 1)
    return np.asarray((x - part * run[0]) ** 2 + (y - part * run[1]) ** 2 <= radius ** 2)


class Body:
    def __init__(self, person: Person, pose: Pose, at: Point, facing: str) -> None:
        self.person, self.pose, self.at, self.facing = person, pose, at, facing
        self.way = {"right": 1, "left": -1}.get(facing, 0)
        self.hips = np.array(pose.hips, float)
        angle = np.radians(pose.lean)
        self.neck = self.hips + person.back * np.array([np.sin(angle), np.cos(angle)])

    def pixel(self, place: Point | Field, aside: float = 0) -> Point:
        if self.way:
            return self.at[0] + self.way * place[0], self.at[1] - place[1]
        toward = 1 if self.facing == "down" else -1
        return self.at[0] - toward * aside, self.at[1] - place[1] + toward * place[0] * 0.22

    def hand(self, n: int) -> Point:
        return self.pixel(self.pose.hands[n], (2 * n - 1) * (self.person.girth + 1.4))

    def _cloth(self, c: Canvas, mask: Mask, dim: float) -> None:
        ramp, level = self.person.coat
        tone = level - dim + 0.9 * rim(mask, -1, -1) - 1.0 * rim(mask, 1, 0)
        if self.person.checked:
            tone = tone - 1.1 * (X // 2 % 2) - 1.1 * (Y // 2 % 2)
        c.paint(mask, ramp, tone)

    def _leg(self, c: Canvas, n: int) -> None:
        aside, dim = (2 * n - 1) * 2, (1 - n) * abs(self.way)
        heel = np.array(self.pose.feet[n]) + (0, 1)
        joint = _joint(self.hips, heel, self.person.leg - 1, 1)
        hip, knee, foot = (self.pixel(place, aside) for place in (self.hips, joint, heel))
        leg = capsule(hip, knee, 1.9) | capsule(knee, foot, 1.5)
        c.paint(leg, self.person.trousers[0], self.person.trousers[1] - dim - rim(leg, 1, 0))
        boot = capsule(self.pixel(heel + (joint - heel) * 0.45, aside), foot, 1.5) \
            | capsule(foot, self.pixel(heel + (2.4, -0.4), aside), 1.2)
        c.paint(boot, STONE, 2.2 - 0.6 * dim + 1.5 * rim(boot, -1, 0))

    def _arm(self, c: Canvas, n: int) -> None:
        aside, dim = (2 * n - 1) * self.person.girth, (1 - n) * abs(self.way)
        root = self.neck - (0.5, 2.5)
        joint = _joint(root, np.array(self.pose.hands[n]), self.person.back + 0.5, -1)
        shoulder, elbow = self.pixel(root, aside), self.pixel(joint, aside * 1.3)
        sleeve = capsule(shoulder, elbow, 1.6) | capsule(elbow, self.hand(n), 1.3)
        c.shade(grow(sleeve) & ~sleeve & (Y > shoulder[1]) & (c.ramp == self.person.coat[0]), -1.6)
        self._cloth(c, sleeve, dim * 1.3)
        c.paint(ellipse(*self.hand(n), 1.4, 1.4), SKIN, 6 - dim)

    def _coat(self, c: Canvas) -> None:
        half = self.person.girth - abs(self.way)
        neck, hips = self.pixel(self.neck - (0, half - 0.5)), self.pixel(self.hips + (0, 2))
        mask = capsule(neck, hips, half + 0.2)
        if self.person.hem:
            knees = [self.pixel(_joint(self.hips, np.array(foot), self.person.leg, 1))
                     for foot in self.pose.feet]
            low = min(hips[1] + 2 + self.person.hem, max(knee[1] for knee in knees) + 1)
            flare = 2.5 if self.way else half + 1
            left = min(min(knee[0] for knee in knees) - flare, hips[0] - half - 1)
            right = max(max(knee[0] for knee in knees) + flare, hips[0] + half)
            mask |= polygon(hips[0] - half, hips[1], hips[0] + half, hips[1], right, low, left, low)
        self._cloth(c, mask, 0)
        c.shade(mask & rim(mask, 2, 0) & ~rim(mask, 1, 0) | rim(mask, 0, 1), -0.7)

    def _head(self, c: Canvas) -> None:
        art = self.person.heads[("side" if self.way else self.facing) + self.pose.head]
        if self.way < 0:
            art = " ".join(row[::-1] for row in art.split())
        x, y = self.pixel(self.neck + (self.pose.lean / 25, -self.pose.nod))
        c.stamp(x, y + 1, art, self.person.legend)

    def paint(self, c: Canvas, held: "Callable[[Body], object] | None" = None) -> Mask:
        """`held` paints whatever is in the hands, under the near arm."""
        strokes = c.strokes
        self._arm(c, 0)
        self._leg(c, 0)
        self._leg(c, 1)
        self._coat(c)
        if self.person.trim:
            self.person.trim(c, self)
        self._head(c)
        if held:
            held(self)
        if not self.way:
            self._arm(c, 0)
        self._arm(c, 1)
        mask = c.since(strokes)
        c.outline(mask)
        return mask


def footing(c: Canvas, at: Point, width: float) -> None:
    """A hatched shadow, which suits any ground."""
    patch = ellipse(at[0] + 1, at[1] + 0.5, width, 2.2) & ((X + Y) % 2 == 0)
    c.paint(patch | rect(at[0] - 3, at[1] + 1, 8, 1), WOOD, 1)
