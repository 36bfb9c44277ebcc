"""Read the text sources: files of named blocks, each with steps and grids side by side."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path

Grid = list[str]


class SourceError(Exception):
    """A mistake in a text source; the message starts with its file and line."""


@dataclass
class Block:
    """An `@ names` line, the `! step, step` lines after it, and its rows."""

    where: str
    names: list[str]
    steps: list[list[str]] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    row_places: list[str] = field(default_factory=list)

    def new_name(self, taken: Container[str]) -> str:
        """Return the block's one name."""
        if len(self.names) != 1 or self.names[0] in taken:
            raise SourceError(f"{self.where}: expected one name that no other block has")
        return self.names[0]

    def grids(self) -> list[Grid]:
        """Return the grids that lie side by side in the rows."""
        shapes = [[len(part) for part in row] for row in self.rows]
        for where, shape in zip(self.row_places, shapes):
            if shape != shapes[0]:
                raise SourceError(f"{where}: the row is {shape} wide, not {shapes[0]}")
        return [list(grid) for grid in zip(*self.rows)]


def read_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Yield the place and text of each line that is neither blank nor a comment."""
    source = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(source.splitlines(), 1):
        text = line.strip()
        if text and not text.startswith(";"):
            yield f"{path}:{number}", text


def read_blocks(path: Path) -> list[Block]:
    """Return the blocks of one file, in order."""
    blocks: list[Block] = []
    for where, text in read_lines(path):
        if text.startswith("@ "):
            blocks.append(Block(where, text.split()[1:]))
        elif not blocks:
            raise SourceError(f"{where}: expected '@ name' first")
        elif text.startswith("! "):
            blocks[-1].steps += [step.split() for step in text[1:].split(",") if step.strip()]
        else:
            blocks[-1].rows.append(text.split())
            blocks[-1].row_places.append(where)
    return blocks


def read_folder(folder: Path) -> list[Block]:
    """Return the blocks of every text file in a folder, files in name order."""
    return [block for path in sorted(folder.glob("*.txt")) for block in read_blocks(path)]
