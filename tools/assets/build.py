#!/usr/bin/python3
"""Build the pictures, font and sounds in assets/ from the text sources beside them."""

import argparse
import sys
from pathlib import Path

from font import build_font
from outputs import is_current, png_bytes
from palette import enlarge, paint, read_palette
from sheet import contact_sheet, pack
from sounds import build_sounds
from source import SourceError
from sprites import read_sprites
from title import draw_title

ASSETS = Path(__file__).resolve().parents[2] / "assets"
ICON_SIZES = (32, 64, 128, 256)


def build_outputs() -> dict[Path, bytes]:
    """Return every built file's path and bytes."""
    palette = read_palette(ASSETS / "palette.txt")
    sprites = read_sprites(ASSETS / "sprites", palette)
    pieces = read_sprites(ASSETS / "pictures", palette)
    sheet, index = pack(sprites)
    files = {
        "sprites.png": png_bytes(paint(sheet, palette)),
        "sprites.json": index.encode(),
        "stepwell.ttf": build_font(ASSETS / "font"),
        "title.png": png_bytes(draw_title(pieces, sprites["hero"][0], palette)),
    }
    icon = paint(pieces["icon"][0], palette)
    for size in ICON_SIZES:
        files[f"icons/stepwell-{size}.png"] = png_bytes(enlarge(icon, size // icon.width))
    for name, sound in build_sounds(ASSETS / "sounds.txt").items():
        files[f"sounds/{name}.wav"] = sound
    return {ASSETS / name: data for name, data in files.items()}


def write_contact_sheet(path: Path) -> None:
    """Write a picture of every sprite."""
    palette = read_palette(ASSETS / "palette.txt")
    sprites = read_sprites(ASSETS / "sprites", palette)
    path.write_bytes(png_bytes(contact_sheet(sprites, palette, build_font(ASSETS / "font"))))


def update(check_only: bool) -> int:
    """Write the stale outputs, or only list them. Return the exit status."""
    stale = {path: data for path, data in build_outputs().items() if not is_current(path, data)}
    for path, data in stale.items():
        if check_only:
            print(f"{path} is stale: run tools/assets/build.py", file=sys.stderr)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
            print(f"wrote {path}")
    return 1 if check_only and stale else 0


def main() -> int:
    """Run the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="exit 1 if an output is stale")
    action.add_argument("--contact", type=Path, metavar="FILE.png", help="draw a contact sheet")
    arguments = parser.parse_args()
    try:
        if arguments.contact:
            write_contact_sheet(arguments.contact)
            return 0
        return update(arguments.check)
    except (SourceError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
