"""Turns a painted scene into the stage's pictures and tables."""

import numpy as np

from canvas import Canvas
from files import Folder
from grid import (EVERYWHERE, NOWHERE, X, Y, Field, Mask, Point, bounds, grow, polygon, rect,
                  shift)
from palette import CLEAR
from scene import Overlay, Scene, Spot, Table

HERO = (12, 42)  # half the width, and the height, that she can cover
BAND = 6  # rows of depth that share one cut-out
FOREGROUND = 999


def _reachable(scene: Scene) -> Mask:
    """Where feet can get to from the first exit, kept clear of every edge."""
    free = polygon(*np.ravel(scene.floor))
    for area, _ in scene.blocks:
        free &= ~polygon(*np.ravel(area))
    free = ~grow(~free)
    reached = rect(*_nearest(free, next(iter(scene.exits.values()))[1]), 1, 1)
    while ((wider := grow(reached) & free) != reached).any():
        reached = wider
    return reached


def _nearest(mask: Mask, to: Point) -> Point:
    row, column = np.unravel_index(
        np.where(mask, np.hypot(X - to[0], (Y - to[1]) * 1.5), 1e9).argmin(), mask.shape)
    return int(column), int(row)


def _corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y + height)]


class _Stager:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.folder = Folder(scene.name)
        self.backdrop = scene.develop()
        self.reachable = _reachable(scene) if scene.floor else NOWHERE
        self.stands = self.reachable.copy()
        for area, _ in scene.exits.values():
            if area:
                self.stands &= ~grow(rect(*area), 3, 3)
        self.cut_depth = np.zeros(X.shape)
        self.placed: dict[str, Table] = {}
        self.covers: dict[str, Mask] = {}

    def _rows(self, c: Canvas) -> Field:
        """The row of ground that each pixel stands over."""
        return np.where(c.near > 0, c.view.horizon + c.near * c.view.eye, 0)

    def cut_outs(self) -> list[Table]:
        """Whatever the hero can get behind, in slices of depth."""
        feet = np.where(self.reachable, Y, FOREGROUND)
        feet = np.min([shift(feet, x, 0) for x in range(-HERO[0], HERO[0] + 1)], axis=0)
        feet = np.min([shift(feet, 0, -y) for y in range(-2, HERO[1])], axis=0)
        rows = self._rows(self.scene)
        depths = np.where(rows > Y.max() + BAND, FOREGROUND, np.floor(rows / BAND + 0.25) * BAND)
        self.cut_depth = np.where((feet < depths) & (rows - Y > 2), depths, 0)
        props = []
        for depth in np.unique(self.cut_depth)[1:]:
            name = f"{self.scene.name}_slice_{depth:.0f}"
            at = self.folder.picture(name, [np.where(self.cut_depth == depth, self.backdrop,
                                                     CLEAR)])
            props.append({"picture": name, "at": at, "depth": depth})
        return props

    def overlay(self, overlay: Overlay) -> None:
        frames, rows, cover = [], [], NOWHERE
        for frame in range(overlay.frames):
            c = self.scene.copy()
            overlay.paint(c, frame)
            mask = c.since(self.scene.strokes)
            rows += [self._rows(c)[mask & (c.near > 0)]]
            if overlay.outlined and mask.any():
                c.outline(mask)
                mask = c.since(self.scene.strokes)
            picture = c.develop(EVERYWHERE if overlay.shadows else mask)
            if overlay.shadows:
                mask |= (picture != self.backdrop) & c.open_ground
            frames.append(np.where(mask, picture, CLEAR))
            cover = cover | mask
        if not cover.any():
            raise ValueError(f"{overlay.picture} is wholly hidden")
        # What is in front has been cut out of it already, so it may lie over any slice it meets.
        solid = np.concatenate(rows)
        own = float(np.median(solid)) if solid.size else 0
        over = self.cut_depth[cover & (self.cut_depth <= own + 2 * BAND)].max(initial=0)
        at = self.folder.picture(overlay.picture, frames, overlay.anchor, overlay.ticks,
                                 overlay.loop)
        self.placed[overlay.picture] = {"at": at, "depth": overlay.depth or round(max(own,
                                                                                      over + 1))}
        self.covers[overlay.picture] = cover

    def place(self, keys: Table) -> Table:
        """Adds where a picture that was painted into the room goes.

        `by` moves it away from there by an offset, and `back` brings it home from one.
        """
        placed = {**keys, **self.placed.get(keys.get("picture", ""), {}), **keys}
        if "by" in placed:
            placed["to"] = tuple(np.add(placed["at"], placed.pop("by")))
        if "back" in placed:
            placed["at"], placed["to"] = tuple(np.add(placed["at"],
                                                      placed.pop("back"))), placed["at"]
        return placed

    def spot(self, spot: Spot) -> Table:
        mask = self.covers[spot.keys["picture"]] if spot.mask is None else spot.mask
        x, y, width, height = bounds(mask)
        rows = self._rows(self.scene)[mask]
        foot = max(y + height, np.median(rows) if spot.mask is not None
                   else self.placed[spot.keys["picture"]]["depth"])
        beside = 12 * (width < 30) * (1 if x < 160 else -1)
        wanted = spot.stand or (x + width / 2 + beside, foot + 2 if height < 60 else y + height - 9)
        pad = 2 * (min(width, height) < 9)
        area = _corners(max(x - pad, 0), max(y - pad, 0), width + 2 * pad, height + 2 * pad)
        return self.place(spot.keys) | {"area": area, "stand": _nearest(self.stands, wanted)}

    def exits(self) -> Table:
        table = {}
        for way, (area, stand) in self.scene.exits.items():
            if area and not (rect(*area) & self.reachable).any():
                raise ValueError(f"{self.scene.name}: the way {way} cannot be walked to")
            table[f"exits.{way}"] = {"area": area and _corners(*area),
                                     "stand": _nearest(self.stands, stand)}
        return table


def stage(scene: Scene) -> None:
    stager = _Stager(scene)
    stager.folder.picture(scene.name, [stager.backdrop], (0, 0))
    slices = stager.cut_outs()
    for overlay in scene.overlays:
        stager.overlay(overlay)
    room: Table = {"backdrop": scene.name, **scene.keys}
    if scene.floor:
        room |= {"walk": [scene.floor], "start": _nearest(stager.stands, scene.start),
                 "blocks": [{"area": area, "when": when} for area, when in scene.blocks]}
    room["props"] = slices + [stager.place(prop) for prop in scene.props]
    stager.folder.tables |= {
        f"stage.rooms.{scene.name}": room | stager.exits(),
        f"stage.rooms.{scene.name}.spots":
            {name: stager.spot(spot) for name, spot in scene.spots_by_id.items()},
        "stage.scenes": {name: [stager.place(step) for step in steps]
                         for name, steps in scene.scenes.items()},
    }
    stager.folder.close()
