"""Eino's 1951 pickup. Its nose is to the right, and the door that opens faces the eye."""

import numpy as np

from buildings import DARK, glazing
from furniture import wheel
from materials import plain, planks, rusty, stripes
from palette import BLUE, GOLD, RED, STONE, TEAL, WOOD
from solids import Frame

WIDE = 1.6
CAP = (1.45, 1.02, -0.03)
BED = (0.75, 1.2, 0.5)
_PAINT = rusty(TEAL, 4.25, 0.22)
_CLEAN = plain(TEAL, 4.4, 0.15)
_CHROME = plain(STONE, 7)


def _fender(f: Frame, x: float, z: float, reach: float) -> None:
    angles = np.linspace(0, np.pi, 8)
    outline = np.stack([x + reach * np.cos(angles), 0.42 + 0.58 * np.abs(np.sin(angles)) ** 0.7],
                       -1)
    f.prism(list(outline.ravel()), (z, z + 0.3), rusty(TEAL, 3.5, 0.3),
            plain(TEAL, 3.9))
    f.shadowless().rod((x, 0.4, z - 0.01), (x, 0.4, z), 0.45, DARK, sides=12)


def _door(f: Frame) -> None:
    """Hinged at the origin, with its handle to the left."""
    f = f.shadowless()
    f.box((-0.95, 0), (0.55, 1.25), (-0.03, 0.02), _CLEAN)
    f.face([(-0.95, 1.25, 0), (0, 1.25, 0), (-0.2, 1.8, 0), (-0.95, 1.8, 0)], _CLEAN)
    f.face([(-0.85, 1.29, -0.02), (-0.12, 1.29, -0.02), (-0.27, 1.71, -0.02),
            (-0.85, 1.71, -0.02)], glazing(BLUE), 0)
    f.panel((-0.88, -0.68), (1.1, 1.16), -0.05, _CHROME)
    for y, half in ((0.93, 0.26), (0.8, 0.18)):
        f.panel((-0.46 - half, -0.46 + half), (y, y + 0.05), -0.05,
                stripes((GOLD, TEAL, GOLD), 7, .05))
    f.wire([(-0.95, 1.75, -0.04), (-0.95, 0.55, -0.04), (0, 0.55, -0.04), (0, 1.25, -0.04)], TEAL,
           2)
    f.box((-0.04, 0.08), (1.36, 1.56), (-0.22, -0.16), _CHROME)


def _cab(f: Frame) -> None:
    f.prism((1.7, 0.5, 2.9, 0.5, 2.9, 1.28, 2.66, 1.8, 2.45, 1.93, 1.9, 1.93, 1.72, 1.78),
            (0, WIDE), _PAINT)
    f = f.shadowless()
    f.face([(2.9, 1.33, 0.1), (2.9, 1.33, WIDE - 0.1), (2.71, 1.75, WIDE - 0.1),
            (2.71, 1.75, 0.1)], glazing(BLUE))
    f.face([(1.87, 0.57, -0.01), (2.78, 0.57, -0.01), (2.78, 1.25, -0.01), (2.6, 1.76, -0.01),
            (1.87, 1.76, -0.01)], DARK, 0)
    for x, y in (((1.88, 2.06), (0.8, 1.4)), ((1.88, 2.42), (0.7, 0.95))):
        f.panel(x, y, -0.015, stripes((RED, RED, WOOD), 3.8, 0.1, True), 1)
    f.wire([(2.4, 1.42, -0.02), (2.52, 1.14, -0.02), (2.47, 1.28, -0.02), (2.75, 1.05, -0.02)],
           STONE, 5)


def _nose(f: Frame) -> None:
    f.prism((2.9, 0.5, 4.2, 0.5, 4.24, 1.0, 4.1, 1.22, 3.7, 1.32, 2.9, 1.33), (0.22, WIDE - 0.22),
            _PAINT)
    front = f.moved(4.27).turned(90).shadowless()
    front.panel((0.25, WIDE - 0.25), (0.52, 1.0), 0, DARK)
    for y in (0.58, 0.73, 0.88):
        front.panel((0.2, WIDE - 0.2), (y, y + 0.07), -0.02, _CHROME)
    f.box((4.3, 4.42), (0.34, 0.48), (-0.1, WIDE + 0.1), plain(STONE, 6))
    for z in (0.02, WIDE - 0.02):
        f.stamp((4.15, 0.8, z), ".ii. iwwi iwzi .ii.",
                {"i": (STONE, 6), "w": (STONE, 8), "z": (GOLD, 7)})


def truck(f: Frame, ajar: float = 0, spin: float = 0, bounce: float = 0,
          driven: bool = False) -> None:
    """`ajar` is the door's angle and `spin` the wheels', in degrees."""
    body = f.moved(y=bounce)
    for z in (0, WIDE - 0.07):
        body.box((0, 1.68), (0.55, 1.15), (z, z + 0.07), _PAINT, plain(TEAL, 5.8))
    body.box((0, 0.07), (0.55, 1.15), (0, WIDE), _PAINT)
    body.sheet((0, 1.68), 0.9, (0, WIDE), stripes((RED, WOOD, GOLD), 4.2, 0.13, True))
    body.box((1.3, 3.1), (0.38, 0.46), (-0.2, 0.1), planks(STONE, 2.8))
    _cab(body)
    _nose(body)
    for z in (WIDE - 0.14, -0.16):
        _fender(body, 0.8, z, 0.62)
        _fender(body, 3.58, z, 0.68)
    for x in (0.8, 3.58):
        for z in (WIDE - 0.1, -0.22):
            wheel(f.moved(x, 0.38, z), 0.38, plain(STONE, 6.4), spin)
    body.stamp(CAP, ".a. awa .a.", {"a": (RED, 4), "w": (STONE, 8)})
    _door(body.moved(2.8, 0, -0.03).turned(ajar))
    if driven:
        body.stamp((2.25, 1.3, -0.06), ".hhh. hhhss hhses hhsss .rrr. yyrry",
                   {"h": (WOOD, 4), "s": (WOOD, 7), "e": (WOOD, 1), "r": (RED, 4), "y": (GOLD, 7)})
