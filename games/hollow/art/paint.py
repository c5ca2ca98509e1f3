"""Paints Hollow's stage: everything, or only the parts that are named."""

import argparse
import importlib

from common import write_common
from staging import stage

ROOMS = ("road store track clearing cabin loft garden cliff hole yard shed ruin cellar culvert "
         "gallery nest").split()
PARTS = ["common", *ROOMS, "title"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in parts:
        if part == "common":
            write_common()
        else:
            stage(importlib.import_module(f"rooms.{part}").paint())


if __name__ == "__main__":
    main()
