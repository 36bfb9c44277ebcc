"""Turn sprite blocks into frames by running their steps, which docs/assets.md lists."""

from pathlib import Path

import canvas
from palette import Palette
from source import Block, Grid, SourceError, read_folder

Frames = list[Grid]
Sprites = dict[str, Frames]

# A standing figure leaves one row for its outline and one for its shadow.
FOOT_ROOM = 2


def mirror(half: Grid, lit: str = "", shaded: str = "") -> Grid:
    """Complete a left half, optionally darkening the side away from the light."""
    right = canvas.recolour(canvas.flip(half), lit, shaded)
    return [a + b for a, b in zip(half, right)]


def place(grid: Grid, size: int, top: int) -> Grid:
    """Centre a grid sideways in a square."""
    if len(grid[0]) > size or top < 0:
        raise ValueError(f"the grid does not fit in {size} pixels")
    return canvas.paste(canvas.blank(size, size), grid, (size - len(grid[0])) // 2, top)


def bob(grid: Grid, rows_kept: int) -> Grid:
    """Sink all but the bottom rows by a pixel, as in a breath."""
    cut = len(grid) - rows_kept
    return canvas.paste(canvas.paste(canvas.blank(len(grid[0]), len(grid)), grid[cut:], 0, cut),
                        grid[:cut], 0, 1)


def shadow(grid: Grid, width: int) -> Grid:
    """Lay an oval shadow under the last three rows."""
    oval = [(canvas.SHADOW * span).center(len(grid[0]), canvas.CLEAR)
            for span in (width - 2, width, width - 2)]
    return canvas.paste(canvas.blank(len(grid[0]), len(grid) - len(oval)) + oval, grid)


def run_frame_step(step: list[str], grid: Grid, known: Sprites) -> Grid:
    """Run a step that treats each frame alike."""
    match step:
        case ["mirror", *shading] if len(shading) in (0, 2):
            return mirror(grid, *shading)
        case ["flip"]:
            return canvas.flip(grid)
        case ["recolour", old, new]:
            return canvas.recolour(grid, old, new)
        case ["outline"]:
            return canvas.outline(grid)
        case ["shadow", width]:
            return shadow(grid, int(width))
        case ["stand", size]:
            return place(grid, int(size), int(size) - FOOT_ROOM - len(grid))
        case ["centre", size]:
            return place(grid, int(size), (int(size) - len(grid)) // 2)
        case ["at", left, top]:
            return canvas.paste(canvas.blank(16, 16), grid, int(left), int(top))
        case ["over", name] if name in known:
            return canvas.paste(known[name][0], grid)
    raise ValueError("no such step, or no such sprite before this one")


def run_step(step: list[str], frames: Frames, known: Sprites) -> Frames:
    """Run any step."""
    match step:
        case ["copy", name] if name in known:
            return frames + known[name]
        case _ if not frames:
            raise ValueError("no such sprite before this one, and no grid to work on")
        case ["bob", rows_kept]:
            return frames + [bob(frames[-1], int(rows_kept))]
    return [run_frame_step(step, frame, known) for frame in frames]


def check_keys(keys: str, palette: Palette, where: str) -> None:
    """Refuse keys that name no colour."""
    strangers = set(keys) - palette.keys()
    if strangers:
        raise SourceError(f"{where}: not in the palette: {' '.join(sorted(strangers))}")


def build_frames(block: Block, known: Sprites, palette: Palette) -> Frames:
    """Return the finished frames of one block."""
    for row, where in zip(block.rows, block.row_places):
        check_keys("".join(row), palette, where)
    frames = block.grids()
    for step in block.steps:
        try:
            frames = run_step(step, frames, known)
        except ValueError as error:
            raise SourceError(f"{block.where}: '{' '.join(step)}': {error}") from error
    if len({(len(frame[0]), len(frame)) for frame in frames}) != 1:
        raise SourceError(f"{block.where}: a sprite needs one or more frames of one size")
    check_keys("".join(row for frame in frames for row in frame), palette, block.where)
    return frames


def read_sprites(folder: Path, palette: Palette) -> Sprites:
    """Return every sprite in a folder by name."""
    sprites: Sprites = {}
    for block in read_folder(folder):
        sprites[block.new_name(sprites)] = build_frames(block, sprites, palette)
    return sprites
