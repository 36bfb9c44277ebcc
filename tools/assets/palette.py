"""The palette, which turns grids of keys into pictures."""

import re
from pathlib import Path

from PIL import Image

from source import Grid, SourceError, read_lines

Palette = dict[str, bytes]


def read_palette(path: Path) -> Palette:
    """Return the RGBA bytes of each key."""
    palette: Palette = {}
    for where, text in read_lines(path):
        match = re.fullmatch(r"(\S)\s+((?:[0-9a-fA-F]{2}){3,4})\s+\S+", text)
        if not match or match[1] in palette:
            raise SourceError(f"{where}: expected a new key, RRGGBB or RRGGBBAA, and a name")
        palette[match[1]] = bytes.fromhex(match[2].ljust(8, "f"))
    return palette


def paint(grid: Grid, palette: Palette) -> Image.Image:
    """Return a grid as an RGBA picture."""
    pixels = b"".join(palette[key] for row in grid for key in row)
    return Image.frombytes("RGBA", (len(grid[0]), len(grid)), pixels)


def enlarge(picture: Image.Image, zoom: int) -> Image.Image:
    """Scale a picture by a whole number, keeping its pixels square."""
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)
