"""Sign-writing, five pixels high."""

from canvas import Canvas
from grid import Point

_LETTERS = {
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###", "G": ".## #.. #.# #.# .##",
    "I": "### .#. .#. .#. ###", "K": "#.# #.# ##. #.# #.#", "L": "#.. #.. #.. #.. ###",
    "N": "##. #.# #.# #.# #.#", "O": ".#. #.# #.# #.# .#.", "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.", "U": "#.# #.# #.# #.# ###",
    "?": "##. ..# .#. ... .#.",
}


def letter(c: Canvas, text: str, start: Point, end: Point, ramp: int, level: float) -> None:
    """Spreads the letters evenly, with the feet of the first and last at the two pixels."""
    for n, character in enumerate(text):
        part = n / max(len(text) - 1, 1)
        mask = c.stamp(start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part,
                       _LETTERS[character], {"#": (ramp, level)})
        c.sun[mask] = 0
