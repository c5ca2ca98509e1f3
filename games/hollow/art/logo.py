"""The game's name in brush strokes. One O is the hole, and the other has been sewn up."""

from canvas import Canvas
from grain import dabs, noise
from grid import NOWHERE, X, Y, Field, Mask, arc, curve, ellipse, grow, line, rim, shift
from palette import CLAY, RED, WOOD

# Each stroke is its width at the ends and in the middle, then the points that it goes through.
_STROKES = (
    (7, 7, 68, 40, 69, 62, 68, 86), (7, 7, 94, 40, 93, 62, 94, 86), (3, 4, 68, 65, 81, 62, 94, 62),
    (3, 4, 60, 41, 68, 39, 76, 40), (3, 4, 86, 40, 94, 39, 102, 41), (3, 4, 60, 87, 68, 86, 76, 87),
    (3, 4, 86, 87, 94, 86, 101, 87),
    (6, 7, 143, 42, 144, 64, 143, 85), (2, 4, 136, 45, 140, 43, 144, 41),
    (3, 4, 137, 87, 143, 86, 150, 87),
    (6, 7, 161, 42, 162, 64, 161, 85), (2, 4, 154, 45, 158, 43, 162, 41),
    (3, 4, 155, 87, 161, 86, 168, 87),
    (6, 7, 209, 59, 214, 73, 219, 86), (3, 3, 219, 87, 224, 74, 229, 62),
    (5, 7, 229, 62, 234, 74, 239, 86), (3, 3, 239, 87, 245, 73, 250, 58),
    (3, 3, 203, 58, 209, 57, 216, 58), (3, 3, 244, 58, 250, 57, 256, 56),
)
_HOLE, _MENDED = (119, 72), (187, 72)


def _letters() -> Mask:
    mask = NOWHERE
    for ends, middle, *points in _STROKES:
        spine = curve(*points)
        for n, (x, y) in enumerate(spine):
            half = (middle + (ends - middle) * abs(2 * n / len(spine) - 1)) / 2
            mask = mask | ellipse(x, y, half + 0.3, half + 0.3)
    for middle_of_o in (_HOLE, _MENDED):
        mask = mask | ellipse(*middle_of_o, 15.5, 16.5) & ~ellipse(*middle_of_o, 8.5, 12.5)
    return mask


def logo() -> Field:
    c, letters = Canvas(), _letters()
    c.paint(grow(letters | shift(letters, 1, 2), 1, 1) | ellipse(*_HOLE, 10, 13), WOOD, 0)
    c.paint(shift(letters, 1, 2), RED, 2)
    tone = 7.4 - dabs("leaf").of((Y - 40) / 17 + 0.4 * noise(X / 7, Y / 7))
    c.paint(letters, RED, tone + 1.2 * rim(letters, -1, -1) - 1.0 * rim(letters, 1, 1))
    arm = line(118, 80, 121, 62, 117, 44, width=2) | line(117, 44, 128, 34) \
        | line(128, 34, 135, 33) | line(128, 34, 134, 37) | line(128, 34, 130, 40)
    seam = arc(135, 33, 152, 29, 176, 40, 194, 55)
    for n in range(3):
        seam |= line(194, 66 + n * 6, 203, 63 + n * 7)
    c.paint(grow(arm | seam) & ~letters, WOOD, 0)
    c.paint(seam & ~letters | seam & (X > 190), CLAY, 8 - 7.0 * letters)
    c.paint(arm, CLAY, 7 - 3.0 * (Y > 68) - 2.0 * (Y > 75))
    return c.develop()
