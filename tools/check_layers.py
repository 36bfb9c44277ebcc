#!/usr/bin/python3
"""Check that includes point only down the layers, that no headers form a cycle, and that SDL stays
in src/ui."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "src"
LAYERS: list[str | tuple[str, ...]] = [
    "main", "cli/", "ui/", "run/", "store/", "system/", "bot/", "engine/", "engine/modes/",
    ("engine/words/", "engine/describe"), "engine/minds/", "engine/rules/", "engine/levels/",
    "engine/campaigns/", "engine/content/", "engine/grid/", "base/",
]
INCLUDE = re.compile(r'^#\s*include\s*(["<])(.+)[">]', re.MULTILINE)


def layer_of(name: str) -> int:
    """Return the rank of the innermost layer that holds a file; -1 if none does."""
    return max((rank for rank, start in enumerate(LAYERS) if name.startswith(start)), default=-1)


def find_cycles(uses: dict[str, set[str]]) -> list[str]:
    """Return one line for each cycle, breaking each to find the next."""
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        uses[cycle[0]].remove(cycle[1])
        return ["headers include each other: " + " -> ".join(cycle), *find_cycles(uses)]
    return []


def find_problems() -> list[str]:
    """Return one line for each broken rule."""
    problems = []
    uses: dict[str, set[str]] = defaultdict(set)
    for path in sorted(SOURCE.rglob("*.[ch]")):
        name = path.relative_to(SOURCE).as_posix()
        for quote, header in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if "SDL" in header and not name.startswith("ui/"):
                problems.append(f"src/{name}: only src/ui may include {header}")
            if quote == "<" or not (SOURCE / header).exists():
                continue
            if layer_of(header) < layer_of(name):
                problems.append(f"src/{name}: {header} belongs to a higher layer")
            uses[name].add(header)
    return problems + find_cycles(uses)


if __name__ == "__main__":
    sys.exit("\n".join(find_problems()) or 0)
