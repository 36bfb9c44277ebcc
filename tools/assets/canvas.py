"""Operations on grids of palette keys."""

from source import Grid

CLEAR = "."
INK = "k"
SHADOW = "_"


def blank(width: int, height: int, key: str = CLEAR) -> Grid:
    """Return a grid of one colour."""
    return [key * width] * height


def key_at(grid: Grid, x: int, y: int) -> str:
    """Return the key at a point; everything outside the grid is clear."""
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[0]) else CLEAR


def paste(under: Grid, over: Grid, left: int = 0, top: int = 0) -> Grid:
    """Return `under` with `over` drawn on it, cropped to `under`."""
    result = list(under)
    for y in range(max(top, 0), min(top + len(over), len(under))):
        row = list(under[y])
        for x, key in enumerate(over[y - top], left):
            if key != CLEAR and 0 <= x < len(row):
                row[x] = key
        result[y] = "".join(row)
    return result


def flip(grid: Grid) -> Grid:
    """Swap left and right."""
    return [row[::-1] for row in grid]


def recolour(grid: Grid, old: str, new: str) -> Grid:
    """Replace each key of `old` with the key at the same place in `new`."""
    table = str.maketrans(old, new)
    return [row.translate(table) for row in grid]


def outline(grid: Grid) -> Grid:
    """Ink every clear pixel that lies beside a coloured one."""
    def pixel(x: int, y: int) -> str:
        beside = {key_at(grid, x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        return INK if grid[y][x] == CLEAR and beside - {CLEAR, INK, SHADOW} else grid[y][x]

    return ["".join(pixel(x, y) for x in range(len(row))) for y, row in enumerate(grid)]
