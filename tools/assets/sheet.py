"""Lay sprites out: tightly for the game, or labelled and enlarged for review."""

import io
import json

from PIL import Image, ImageDraw, ImageFont

import canvas
from palette import Palette, enlarge, paint
from source import Grid
from sprites import Frames, Sprites

SHEET_WIDTH = 256
CONTACT_WIDTH = 1500
CONTACT_ZOOM = 3
LABEL_HEIGHT = 12
GAP = 8

Point = tuple[int, int]


def strip(frames: Frames) -> Grid:
    """Join frames side by side."""
    return ["".join(rows) for rows in zip(*frames)]


def shelve(sizes: dict[str, Point], width: int) -> tuple[dict[str, Point], int]:
    """Place boxes in rows, in order. Return their corners and the height used."""
    corners = {}
    x = y = bottom = 0
    for name, (box_width, box_height) in sizes.items():
        if x + box_width > width:
            x, y = 0, bottom
        corners[name] = (x, y)
        x += box_width
        bottom = max(bottom, y + box_height)
    return corners, bottom


def pack(sprites: Sprites) -> tuple[Grid, str]:
    """Return the sheet and its JSON index of [x, y, width, height, frames]."""
    strips = {name: strip(frames) for name, frames in sprites.items()}
    sizes = {name: (len(grid[0]), len(grid)) for name, grid in strips.items()}
    tallest_first = dict(sorted(sizes.items(), key=lambda item: item[1][::-1], reverse=True))
    width = max(SHEET_WIDTH, *(size[0] for size in sizes.values()))
    corners, height = shelve(tallest_first, width)
    sheet = canvas.blank(width, height)
    entries = []
    for name, frames in sorted(sprites.items()):
        sheet = canvas.paste(sheet, strips[name], *corners[name])
        box = [*corners[name], len(frames[0][0]), len(frames[0]), len(frames)]
        entries.append(f"  {json.dumps(name)}: {json.dumps(box)}")
    return sheet, "{\n" + ",\n".join(entries) + "\n}\n"


def contact_sheet(sprites: Sprites, palette: Palette, ttf: bytes) -> Image.Image:
    """Return every sprite at the game's usual zoom, on a floor colour, under its name."""
    font = ImageFont.truetype(io.BytesIO(ttf), LABEL_HEIGHT)
    pictures = {name: enlarge(paint(strip(frames), palette), CONTACT_ZOOM)
                for name, frames in sprites.items()}
    sizes = {name: (max(picture.width, int(font.getlength(name))) + GAP,
                    picture.height + LABEL_HEIGHT + GAP) for name, picture in pictures.items()}
    corners, height = shelve(sizes, CONTACT_WIDTH)
    page = paint(canvas.blank(CONTACT_WIDTH, height, "c"), palette)
    for name, (x, y) in corners.items():
        ImageDraw.Draw(page).text((x, y), name, font=font, fill="white")
        page.alpha_composite(pictures[name], (x, y + LABEL_HEIGHT))
    return page
