"""Writes pictures and TOML into the game's content."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from grid import Field, Point, bounds
from palette import CLEAR, RGB

STAGE = Path(__file__).resolve().parent.parent / "content" / "stage"


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pairs(value)) + " }"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(_text(item) for item in value) + "]"
    if isinstance(value, (bool, str)):
        return json.dumps(value)
    return f"{float(value):g}"


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {_text(value)}" for key, value in table.items() if value not in ("", None)]


class Folder:
    """One folder of the stage, emptied and then filled with pictures and one TOML file."""

    def __init__(self, name: str) -> None:
        self.path = STAGE / name
        self.path.mkdir(parents=True, exist_ok=True)
        for old in self.path.glob("*.png"):
            old.unlink()
        self.tables: dict[str, dict[str, Any]] = {"pictures": {}}

    def picture(self, name: str, frames: Sequence[Field], anchor: Point | None = None,
                ticks: int | list[int] = 8, loop: bool = True) -> Point:
        """Crops the frames to a sheet. Gives its origin in them: the anchor, or else its foot."""
        x, y, width, height = bounds(np.any([frame != CLEAR for frame in frames], axis=0))
        anchor = anchor or (x + width // 2, y + height - 1)
        sheet = np.hstack([frame[y:y + height, x:x + width] for frame in frames])
        image = Image.fromarray(np.where(sheet == CLEAR, len(RGB), sheet).astype(np.uint8), "P")
        image.putpalette(RGB.tobytes() + bytes(3))
        image.save(self.path / f"{name}.png", transparency=len(RGB))
        options: dict[str, Any] = {"origin": (anchor[0] - x, anchor[1] - y)}
        if len(frames) > 1:
            options |= {"frame_size": (width, height), "ticks": ticks, "loop": loop and None}
        self.tables["pictures"][name] = options
        return anchor

    def close(self) -> None:
        lines = ["# Written by games/hollow/art/paint.py. Change the program, not this file."]
        for name, table in self.tables.items():
            lines += ["", f"[{name}]"] if table else []
            for key, value in table.items():
                if isinstance(value, list) and value and isinstance(value[0], dict):
                    lines += [f"{key} = [", *(f"  {_text(item)}," for item in value), "]"]
                else:
                    lines += _pairs({key: value})
        (self.path / f"{self.path.name}.toml").write_text("\n".join(lines) + "\n")
