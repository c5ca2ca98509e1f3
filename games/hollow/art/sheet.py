"""Lays the staged rooms side by side, from the files that the game reads."""

import argparse
import tomllib
from typing import Any

import numpy as np
from PIL import Image

from common import pool
from files import STAGE
from grid import HEIGHT, WIDTH, Field, shift
from paint import ROOMS
from palette import CLEAR, RGB, hours


def _draw(screen: Field, prop: dict[str, Any]) -> None:
    path = next(STAGE.glob(f"*/{prop['picture']}.png"))
    options = tomllib.loads(next(path.parent.glob("*.toml")).read_text())["pictures"][path.stem]
    picture = np.array(Image.open(path))[:, :options.get("frame_size", [None])[0]]
    rows, columns = np.nonzero(picture < len(RGB))
    x, y = np.array([columns, rows]) + np.subtract(prop["at"], options["origin"])[:, None]
    seen = (x >= 0) & (x < WIDTH) & (y >= 0) & (y < HEIGHT)
    screen[y[seen], x[seen]] = picture[rows[seen], columns[seen]]


def view(name: str, night: bool) -> Field:
    """A room as it is first found, with the hero in it."""
    room = tomllib.loads((STAGE / name / f"{name}.toml").read_text())["stage"]["rooms"][name]
    props: list[dict[str, Any]] = [{"picture": name, "at": (0, 0), "depth": -1}]
    props += [prop for prop in room["props"] + list(room.get("spots", {}).values())
              if "picture" in prop and "palette" not in prop
              and all(part.startswith("not") for part in prop.get("when", "not").split(" and "))]
    x, y = room.get("start", (0, -99))
    props.append({"picture": f"{'lamp' if night else 'lois'}_stand_side", "at": (x, y), "depth": y})
    screen = np.zeros((HEIGHT, WIDTH), int)
    for prop in sorted(props, key=lambda prop: float(prop["depth"])):
        _draw(screen, prop)
    colours = hours()
    picture = colours["night" if night else "day"][screen]
    for hour, size in (("glimmer", 72), ("lantern", 48)) if night else ():
        lit = shift(pool(size, size * 0.72), x - WIDTH // 2, y - 13 - HEIGHT // 2) != CLEAR
        picture[lit] = colours[hour][screen[lit]]
    return np.asarray(picture)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("rooms", nargs="*", default=ROOMS, help="ROOM, or ROOM:night")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--scale", type=int, default=1)
    options = parser.parse_args()
    rows = -(-len(options.rooms) // options.columns)
    sheet = Image.new("RGB", (options.columns * (WIDTH + 2) - 2, rows * (HEIGHT + 2) - 2))
    for n, room in enumerate(options.rooms):
        name, _, hour = room.partition(":")
        sheet.paste(Image.fromarray(view(name, hour == "night")),
                    (n % options.columns * (WIDTH + 2), n // options.columns * (HEIGHT + 2)))
    size = sheet.width * options.scale, sheet.height * options.scale
    sheet.resize(size, Image.Resampling.NEAREST).save(options.output, optimize=True)


if __name__ == "__main__":
    main()
