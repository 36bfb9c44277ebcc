"""Encode outputs, and compare them by content so that a library's version does not matter."""

import io
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError
from PIL import Image


def png_bytes(picture: Image.Image) -> bytes:
    """Return a picture as a PNG file."""
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def font_content(data: bytes) -> object:
    """Return what decides how a font draws: line metrics, advances and outlines."""
    font = TTFont(io.BytesIO(data))
    outlines = font["glyf"]
    glyphs = {code: (font["hmtx"][name], list(outlines[name].getCoordinates(outlines)[0]))
              for code, name in ({0: ".notdef"} | font.getBestCmap()).items()}
    return font["head"].unitsPerEm, font["hhea"].ascent, font["hhea"].descent, glyphs


def content(suffix: str, data: bytes) -> object:
    """Return the part of a file that matters."""
    if suffix == ".png":
        picture = Image.open(io.BytesIO(data))
        return picture.size, picture.convert("RGBA").tobytes()
    return font_content(data) if suffix == ".ttf" else data


def is_current(path: Path, data: bytes) -> bool:
    """Say whether a file holds this content. One that is missing or damaged does not."""
    wanted = content(path.suffix, data)
    try:
        return content(path.suffix, path.read_bytes()) == wanted
    except (OSError, TTLibError):
        return False
