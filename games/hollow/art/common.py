"""What every room shares: the palettes, the hero, her light, icons, cards and drifting things."""

from dataclasses import replace

import numpy as np

from canvas import Canvas, Legend
from cards import cards
from cave import underground
from figure import Body, Pose, footing
from files import Folder
from grid import BAYER, Field, Point, radial
from items import ICONS, INKS
from logo import logo
from palette import CLEAR, GOLD, INDEX, KEYS, RED, STONE, hours
from people import CROUCH, LOIS, REACH, STAND, blend, carrying, lantern, on_rope, stride
from scene import Table

MIDDLE = (160, 72)
_TINTS = (("night2", "downpour"), ("night", "night"), ("day3", "storm"), ("dawn", "dusk"))
WAYS = {"down": "down", "up": "up", "side": "right"}


def _lois(pose: Pose, facing: str, lamp: bool, grounded: bool = True) -> Field:
    c = Canvas()
    if grounded:
        footing(c, MIDDLE, 8)
    if facing != "right":
        pose = replace(pose, lean=0, feet=pose.feet if pose.lean else ((0, 0), (0, 0)))
    Body(LOIS, carrying(pose) if lamp else pose, MIDDLE, facing).paint(
        c, lambda body: lantern(c, body.hand(1)) if lamp else None)
    return c.develop()


def _look(folder: Folder, name: str, lamp: bool) -> Table:
    reach = [blend((STAND, REACH), part) for part in (0.5, 1, 0.5)]
    if lamp:
        reach = [replace(pose, hands=(pose.hands[1], pose.hands[0])) for pose in reach]
    actions: dict[str, tuple[list[Pose], int | list[int]]] = {
        "stand": ([STAND], 1), "walk": ([stride(n / 8) for n in range(8)], 4),
        "reach": (reach, [5, 14, 5])}
    look: Table = {"when": "lit" * lamp}
    for action, (poses, ticks) in actions.items():
        look[action] = {way: f"{name}_{action}_{way}" for way in WAYS}
        for way, facing in WAYS.items():
            folder.picture(look[action][way], [_lois(pose, facing, lamp) for pose in poses], MIDDLE,
                           ticks, action != "reach")
    return look


def pool(across: float, down: float) -> Field:
    """A light's shape, which thins out at its edge."""
    return np.where(radial(*MIDDLE, across, down) + 0.2 * BAYER < 0.9, INDEX["white"], CLEAR)


def _flat(art: str, inks: Legend, at: Point = MIDDLE) -> Canvas:
    c = Canvas()
    c.stamp(at[0], at[1] + len(art.split()) // 2, art, inks)
    return c


def _drifters(folder: Folder) -> None:
    tumble = ("aa. abb .b.", "aab", ".a. aab .bb", "a. ab .b", ".aa abb", "a b")
    for name, ramp, level in (("leaf_red", RED, 5), ("leaf_gold", GOLD, 7)):
        inks = {"a": (ramp, level), "b": (ramp, level - 1)}
        folder.picture(name, [
            _flat(tumble[n % 6], inks, (MIDDLE[0] + 4 * np.sin(n * np.pi / 6), MIDDLE[1])).develop()
            for n in range(12)], MIDDLE, 7 + level // 2)
    frames = []
    for frame in range(2):
        c = Canvas()
        for n, (x, y) in enumerate(((0, 0), (6, -2), (7, 2), (13, -3), (14, 4), (20, -4))):
            c.stamp(MIDDLE[0] + x, MIDDLE[1] + y, ("a.a .a.", "... aaa")[(n + frame) % 2],
                    {"a": (STONE, 3)})
        frames.append(c.develop())
    folder.picture("skein", frames, MIDDLE, 16)


def write_common() -> None:
    folder = Folder("common")
    for name, art in ICONS.items():
        c = _flat(art, INKS)
        c.outline(c.since(0))
        folder.picture(f"icon_{name}", [c.develop()], MIDDLE)
    for name, across in (("pool_wide", 72), ("pool", 48), ("pool_small", 28)):
        folder.picture(name, [pool(across + n, (across + n) * 0.72) for n in (0, 1.2)], MIDDLE,
                       [23, 9])
    _drifters(folder)
    folder.picture("logo", [logo()], (158, 60))
    endings = cards()
    for ending, card in endings.items():
        folder.picture(f"card_{ending}", [card], (0, 0))
    folder.picture("underground", [underground()], (0, 0))
    folder.tables["stage.cards"] = {ending: f"card_{ending}" for ending in endings}
    folder.tables["stage"] = {
        "palette": "day",
        "tints": [{"when": when, "palette": palette} for when, palette in _TINTS],
    }
    folder.tables["stage.icons"] = {name: f"icon_{name}" for name in ICONS}
    folder.picture("lois_hides", [_lois(CROUCH, "right", False)], MIDDLE)
    folder.picture("lois_rope", [_lois(on_rope(step), "right", False, False) for step in (0, 1)],
                   MIDDLE, 14)
    hiding = _look(folder, "lois", False) | {"when": "hidden",
                                             "stand": dict.fromkeys(WAYS, "lois_hides")}
    folder.tables["stage.hero"] = {
        "speed": 0.9,
        "lights": [{"when": "lit and (night or in cellar)", "picture": picture, "palette": palette,
                    "at": (0, -13)}
                   for picture, palette in (("pool_wide", "glimmer"), ("pool", "lantern"))],
        "looks": [hiding, _look(folder, "lamp", True), _look(folder, "lois", False)],
    }
    for hour, colours in hours().items():
        folder.tables[f"palettes.{hour}"] = {
            f'"{key}"': "#" + colour.tobytes().hex() for key, colour in zip(KEYS, colours)}
    folder.close()
