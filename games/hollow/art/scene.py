"""A room: one description that gives its picture, its hotspots, its floor and what moves in it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from canvas import Canvas, View
from grid import X, Y, Box, Mask, Point, blur, glow, pairs, rect

Table = dict[str, Any]
Painting = Callable[[Canvas, int], object]  # paints one frame of something over the finished room


@dataclass
class Overlay:
    """A picture that is painted into the room, so that it shares its light and hides behind it."""

    picture: str
    paint: Painting
    frames: int = 1
    ticks: int | list[int] = 8
    loop: bool = True
    shadows: bool = False  # whether it includes what it darkens
    outlined: bool = False
    depth: float | None = None  # found from the pixels if not given
    anchor: Point | None = None  # the pixel that its origin is on; its foot if not given


@dataclass
class Spot:
    mask: Mask | None = None
    stand: Point | None = None
    keys: Table = field(default_factory=dict)


class Scene(Canvas):
    def __init__(self, name: str, view: View = View(), seed: int = 0) -> None:
        super().__init__(view, seed)
        self.name = name
        self.keys: Table = {}  # passed on to the stage as they are
        self.start: Point = (160, 126)
        self.floor: list[Point] = []
        self.blocks: list[tuple[list[Point], str]] = []
        self.spots_by_id: dict[str, Spot] = {}
        self.exits: dict[str, tuple[Box | None, Point]] = {}
        self.overlays: list[Overlay] = []
        self.props: list[Table] = []
        self.scenes: dict[str, list[Table]] = {}

    def walk(self, start: Point, *outline: float) -> None:
        self.start, self.floor = start, pairs(outline)

    def block(self, *outline: float, when: str = "") -> None:
        self.blocks.append((pairs(outline), when))

    def exit(self, way: str, stand: Point, area: Box | None = None) -> None:
        self.exits[way] = area, stand

    def spot(self, name: str, where: Mask | Box, stand: Point | None = None) -> None:
        mask = rect(*where) if isinstance(where, tuple) else where
        self.spots_by_id[name] = Spot(mask, stand)

    @contextmanager
    def thing(self, name: str = "", solid: bool = False,
              stand: Point | None = None) -> Iterator[None]:
        """What is painted inside is a hotspot if named, and in the way if solid."""
        strokes, casters = self.strokes, len(self.casters)
        yield
        mask = self.since(strokes)
        if name:
            self.spot(name, mask, stand)
        if solid:
            self.blocks.append((self._footprint(mask, casters), ""))

    def _footprint(self, mask: Mask, casters: int) -> list[Point]:
        """The ground under whatever is low enough to walk into."""
        places = self.places()[mask & (self.near > 0)]
        places = np.vstack([places[places[:, 1] < 0.45]] + self.casters[casters:])
        feet = self.view.project(places[places[:, 1] < 1.5] * (1, 0, 1))[:, :2].round()
        margins = np.array([(-4, 0), (4, 0), (0, -2), (0, 2)])
        return _hull([(x, y) for x, y in np.unique(np.vstack(feet[:, None] + margins), axis=0)])

    def picture(self, name: str, paint: Painting, frames: int = 1, **options: Any) -> str:
        """Makes a picture for a scene to play, and gives its full name."""
        self.overlays.append(Overlay(f"{self.name}_{name}", paint, frames, **options))
        return self.overlays[-1].picture

    def prop(self, name: str, paint: Painting, frames: int = 1, when: str = "", group: str = "",
             **options: Any) -> None:
        """Scenes hide a prop by its group, or else by its name."""
        self.props.append({"name": group or name, "when": when,
                           "picture": self.picture(name, paint, frames, **options)})

    def actor(self, name: str, paint: Painting, frames: int = 1, stand: Point | None = None,
              **options: Any) -> Table:
        """Something that the story may take away. Gives the spot's keys, to add to."""
        keys = {"picture": self.picture(name, paint, frames, **options)}
        self.spots_by_id[name] = Spot(None, stand, keys)
        return keys

    def talker(self, name: str, paint: Callable[[Canvas, int, bool], object], at: Point,
               stand: Point, frames: int = 2, ticks: int = 50) -> None:
        """A character, who is painted with a frame and whether they are talking."""
        keys = self.actor(name, lambda c, n: paint(c, n, False), frames, stand, ticks=ticks,
                          anchor=at)
        keys["talk"] = self.picture(f"{name}_talk", lambda c, n: paint(c, n, True), 4, anchor=at)

    def vignette(self, x: float, y: float, depth: float = 1.2) -> None:
        """Leads the eye to a place by dimming what is far from it. The sky is left alone."""
        self.light += depth * (np.minimum(glow(x, y, 300, 170) * 1.6, 1) - 0.9) * (self.dither == 0)

    def sunbeams(self, x: float, width: float, strength: float = 0.9) -> None:
        across = (X - Y * 0.62 - x) / width
        bands = (np.abs(across) < 1) & (np.sin(across * 7.5) + np.sin(across * 3.1 + 1) > 0.25)
        self.light += strength * blur(bands, 1, 0) * np.clip(1.15 - Y / 120, 0,
                                                             1) * (self.near < 30)


def do(action: str, **keys: Any) -> Table:
    """A step of a cutscene."""
    return {"do": action, **keys}


def hero_plays(start: Point, picture: str, *cues: Table, face: str = "right") -> list[Table]:
    """The steps that put an animation in the hero's place, with others that run during it."""
    return [do("Walk", to=start, face=face), do("Hide", what="hero"),
            do("Play", picture=picture, actor="double", wait=not cues), *cues]


def hero_returns(at: Point, face: str = "right") -> list[Table]:
    return [do("Hide", what="double"), do("Place", at=at, face=face), do("Show", what="hero")]


def fade(to: int, over: int = 30) -> Table:
    return do("Effect", fade=to, over=over)


def _hull(points: list[Point]) -> list[Point]:
    """Of points that are in order from left to right."""
    outline: list[Point] = []
    for run in (points, points[::-1]):
        side: list[Point] = []
        for x, y in run:
            while len(side) > 1 and ((side[-1][0] - side[-2][0]) * (y - side[-2][1])
                                     - (side[-1][1] - side[-2][1]) * (x - side[-2][0])) <= 6:
                side.pop()
            side.append((x, y))
        outline += side[:-1]
    return outline
