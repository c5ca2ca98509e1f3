"""The goose and the lodger."""

import numpy as np

from canvas import Canvas
from figure import capsule
from grain import noise
from grid import (NOWHERE, X, Y, Field, Mask, Point, arc, curve, ellipse, grow, line, polygon,
                  rim, shift)
from items import INKS
from palette import CLAY, RED, STONE


def goose(c: Canvas, at: Point, head: Point, wings: float = 0, honking: bool = False) -> None:
    """He faces right. `head` is forward and up from his feet, and `wings` is from 0 to 1."""
    x, y = at
    beak = x + head[0], y - head[1]
    with c.upright(y):
        strokes = c.strokes
        c.paint(line(x - 1, y - 4, x - 1, y, x, y) | line(x + 2, y - 4, x + 2, y, x + 4, y), RED, 6)
        body = ellipse(x, y - 7.5, 7, 4) | polygon(x - 10, y - 12, x - 2, y - 10, x - 5, y - 5) \
            | arc(x + 4, y - 9, x + 4.5 + head[0] * 0.25, y - 7 - head[1] * 0.4, *beak, width=3) \
            | ellipse(*beak, 2.3, 1.8)
        c.paint(body, STONE, 8 - rim(body, 0, 3) * (Y > y - 8) - 1.0 * rim(body, 1, 1))
        tip = x - 7 + wings * 2, y - 8 - wings * 15
        wing = polygon(x + 3, y - 9, tip[0] + 4, tip[1] - 1, *tip, x - 6, y - 7 - wings * 5, x,
                       y - 6)
        c.paint(wing, STONE, 8 - 2.0 * rim(wing, -1, 1))
        c.stamp(beak[0] + 2, beak[1] + 1, "...oo k.o.. ...oo" if honking else "k.oo. ..ooo", INKS)
    c.outline(c.since(strokes), 2)


def _arm(c: Canvas, root: Point, hand: Point, lift: float, level: float, flex: float) -> None:
    """Two long bones with the elbow high, and needles for fingers."""
    way = np.sign(hand[0] - root[0])
    elbow = root[0] + (hand[0] - root[0]) * 0.62, min(root[1], hand[1]) - lift
    bones = line(*root, *elbow, width=2) | line(*elbow, *hand) | ellipse(*elbow, 1.4, 1.4)
    for spread in (-0.7, 0.1, 0.9):
        angle = spread + 0.35 * flex
        bones |= line(*hand, hand[0] + way * 5 * np.sin(angle), hand[1] + 5 * np.cos(angle))
    c.shade((shift(bones, 0, 1) | shift(bones, 1, 0)) & ~bones, -2.5)
    if c.row:  # it is near enough to stand on the ground
        c.paint(shift(bones, 0, 1) & ~bones, CLAY, 2)
    c.paint(bones, CLAY, level)
    if lift > 11:
        thread = 5 + lift % 4
        c.paint(line(*elbow, elbow[0] + flex, elbow[1] + thread), CLAY, 4)
        c.stamp(elbow[0] + flex, elbow[1] + thread + 4, ".sS. .SS. ssSb sSSb .Sb.", INKS)


def _shroud(c: Canvas, points: Field, girth: float, phase: float) -> None:
    """Fold upon fold along the spine, from the hem up to a cowl with nothing in it."""
    radii = girth * np.interp(np.linspace(0, 1, len(points)), (0, 0.25, 0.55, 0.8, 1),
                              (1.35, 0.95, 0.95, 0.52, 0.56))
    whole = NOWHERE
    for n, ((x, y), radius) in enumerate(zip(points, radii)):
        pleats = noise((X - x) / (1.8 + (Y - y + radius).clip(0) / 16), n, 3)
        rags = Y < y + radius * (1.05 + 0.55 * pleats)
        drape = capsule((x, y), (x + np.sin(phase + n), y + radius * 0.7), radius) & rags
        if n % 3 == 0:
            c.shade(shift(drape, 0, 2) & ~drape & whole, -1.7)
        c.paint(drape, CLAY, 5.3 - 1.1 * (X - x) / radius - 1.0 * (Y - y) / radius
                + 0.9 * pleats * (Y > y - radius / 3) + 0.05 * n)
        whole = whole | drape
    way = np.sign(points[-1, 0] - points[0, 0])
    cowl = ellipse(x + way * radius * 0.3, y + radius * 0.45, radius * 0.5, radius * 0.75)
    c.paint(grow(cowl) & whole, CLAY, 7)
    c.paint(cowl, CLAY, 0.8 * (Y < y))
    c.outline(whole | cowl)


def lodger(c: Canvas, at: Point, way: int, phase: float, height: float = 72, spread: float = 1,
           hands: tuple[Point, ...] = (), sunk: float = 0) -> Mask:
    """It faces `way`, 1 or -1. `hands` are pixels that its first arms reach for.

    `sunk` lowers the body into the ground, and the hands only as far as the ground.
    """
    strokes, (x, y) = c.strokes, at
    sway = 0.02 * np.sin(phase)
    spine = curve(0, 0.2, -0.07, 0.48, -0.06 + sway / 2, 0.78, 0.14 + sway, 0.92,
                  0.37 + sway * 1.5, 0.8 - sway, steps=4) * (way * height, -height) + (x, y + sunk)
    arms = []
    for n in range(8):
        side, rank = way * (1 if n % 2 == 0 else -1), n // 2
        wave = float(np.sin(phase + n * 2.1))
        root = spine[6 - rank - rank // 2] + (side * height * 0.09, 0)
        reach = (0.86, 0.8, 0.66, 0.42)[rank] - 0.08 * (side != way)
        resting = (x + side * spread * height * reach + 2 * wave,
                   y - (0.4, 0.2, 0.04, 0)[rank] * height * max(1 - sunk / 130, 0) + 2 * wave - 4)
        arms.append(((root[0], root[1]), hands[rank] if side == way
                     and rank < len(hands) else resting,
                     height * (0.24, 0.1, 0.16, 0.1)[rank] + n % 3, wave))
    for root, hand, lift, wave in arms[1::2]:
        _arm(c, root, hand, lift, 5.6, wave)
    _shroud(c, spine, height * 0.165, phase)
    for root, hand, lift, wave in arms[::2]:
        _arm(c, root, hand, lift, 7, wave)
    mask = c.since(strokes)
    c.light[mask] = 0
    return mask
