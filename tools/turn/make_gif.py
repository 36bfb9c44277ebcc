#!/usr/bin/python3
"""Make the README's animated picture from docs/turn.recording, as the game now draws it."""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent.parent
FILM = "tools/turn/film"
PICTURE_MS = 60  # for each 20 of the game's, so that a stranger can follow it
LARGEST_BYTES = 1_000_000
HALF_PALETTE = 128


@dataclass
class Beat:
    """What is said during one frame of the recording, and how long its last picture stays."""

    caption: str
    pause_ms: int


BEATS = [
    Beat("Every monster shows its next move. This ram will charge.", 2600),
    Beat("Turn the ram, and its charge turns with it.", 2600),
    Beat("Blessings answer, and one sets off the next.", 3200),
]


def film(build: Path, folder: Path) -> list[tuple[Image.Image, int]]:
    """Return each picture, and the milliseconds for which it is shown."""
    subprocess.run(["ninja", "-C", build, FILM], check=True)
    subprocess.run([build / FILM, ROOT / "assets", ROOT / "docs/turn.recording", folder,
                    *(beat.caption for beat in BEATS)], check=True)
    pictures = []
    for frame, beat in enumerate(BEATS):
        paths = sorted(folder.glob(f"{frame:03}-*.png"))
        pictures += [(Image.open(path).convert("RGB"),
                      beat.pause_ms if path == paths[-1] else PICTURE_MS) for path in paths]
    return pictures


def shared_palette(pictures: list[Image.Image]) -> Image.Image:
    """Return one palette for them all, so that what stands still does not shimmer."""
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        strip.paste(picture, (0, height * index))
    smooth = strip.quantize(HALF_PALETTE, Image.MEDIANCUT)  # for the lantern's light
    vivid = strip.quantize(HALF_PALETTE, Image.MAXCOVERAGE)  # for a sprite's few pixels
    colours: list[int] = []
    for half in smooth, vivid:
        colours += (half.getpalette() or [])[:3 * HALF_PALETTE]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette


def write_gif(timed: list[tuple[Image.Image, int]], path: Path) -> None:
    """Write the pictures as a GIF that loops."""
    palette = shared_palette([picture for picture, _ in timed])
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE)
                    for picture, _ in timed)
    first.save(path, save_all=True, append_images=rest, loop=0, optimize=False,
               duration=[milliseconds for _, milliseconds in timed])


def main() -> int:
    """Make the picture, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a folder that Meson has set up")
    parser.add_argument("--output", type=Path, default=ROOT / "docs/turn.gif")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_gif(film(arguments.build, Path(folder)), arguments.output)
    size = arguments.output.stat().st_size
    print(f"{arguments.output}: {size:,} bytes, of {LARGEST_BYTES:,} at most")
    return 0 if size <= LARGEST_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
