#!/usr/bin/python3
"""Write the manual's tables of monsters and items from what `--catalogue --json` prints."""

import argparse
import difflib
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

PAGE = Path(__file__).resolve().parent.parent / "docs/catalogue.md"
WELLS = {"village": "Village", "deep": "Deep"}
# Each type's heading, and what its stat is.
ITEM_TYPES = {"weapon": ("Weapons", "Attack"), "armour": ("Armour", "Defence"),
              "charm": ("Charms", None), "tool": ("Tools", "Uses"),
              "counted": ("Things that take no slot", "Amount")}
# A column says it for every monster.
ODDS = re.compile(r" From the front your blow lands \d+% of the time\.")

INTRODUCTION = """\
# Monsters and items

`tools/catalogue.py` makes this page from `stepwell --catalogue`. [Expedition](expedition.md) and
[The Deep Well](deep-well.md) give the rules. *Hit* is how often a new hero's blow lands from the
front. An item's text is for the low end of its range."""


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a Markdown table."""
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [heads, *rows]]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def names(entries: Iterable[Entry]) -> str:
    """Return the entries' names as a list in prose."""
    return ", ".join(entry["name"] for entry in entries)


def span(lowest: int, highest: int) -> str:
    """Return a range of numbers; nothing if it holds only 0."""
    return f"{lowest}–{highest}" if lowest < highest else str(lowest or "")


def cast_rows(monsters: list[Entry], regions: list[Entry]) -> Iterator[list[str]]:
    """Yield who lives in each region of each well, from the top down."""
    for well, title in WELLS.items():
        for region in sorted(regions, key=lambda region: (min(region["depths"]), region["name"])):
            cast = [one for one in monsters if region["name"] in one["regions"].get(well, [])]
            if cast:
                yield [title, region["name"], names(one for one in cast if not one["guardian"]),
                       names(one for one in cast if one["guardian"])]


def monster_table(monsters: Iterable[Entry]) -> str:
    """Return the monsters' numbers and ways."""
    return table(["Name", "Health", "Attack", "Hit", "What it does"],
                 ([one["name"], one["health"], one["attack"], f"{one['hit_percent']}%",
                   ODDS.sub("", one["text"])] for one in monsters))


def item_table(items: Iterable[Entry], stat: str | None) -> str:
    """Return items of one type, with a column for their stat if it has a name."""
    def row(item: Entry) -> list[object]:
        wells = ", ".join(WELLS[well] for well in item["wells"]) or "Level files"
        stats = [span(*item["stat"])] if stat else []
        return [item["name"], wells, *stats, item["price"] or "", item["text"]]

    return table(["Name", "Wells", *([stat] if stat else []), "Price", "What it does"],
                 map(row, items))


def page_parts(entries: list[Entry]) -> Iterator[str]:
    """Yield the page's headings, paragraphs and tables."""
    def of_class(name: str) -> list[Entry]:
        return sorted((one for one in entries if one["class"] == name), key=itemgetter("name"))

    monsters, items = of_class("monster"), of_class("item")
    yield INTRODUCTION
    yield "## Who lives where"
    yield table(["Well", "Region", "Monsters", "Guardian"], cast_rows(monsters, of_class("region")))
    yield "## Monsters"
    yield monster_table(one for one in monsters if not one["guardian"])
    yield "## Guardians"
    yield monster_table(one for one in monsters if one["guardian"])
    # A type that has no heading is an error, and not a table left out.
    for kind in sorted({item["type"] for item in items}, key=list(ITEM_TYPES).index):
        heading, stat = ITEM_TYPES[kind]
        yield f"## {heading}"
        yield item_table((item for item in items if item["type"] == kind), stat)


def make_page(program: str) -> str:
    """Return the page for that build of the game."""
    lines = subprocess.check_output([program, "--catalogue", "--json"], encoding="utf-8")
    return "\n\n".join(page_parts([json.loads(line) for line in lines.splitlines()])) + "\n"


def main() -> int:
    """Write or check the page, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built game, such as build/stepwell")
    parser.add_argument("--check", action="store_true", help="only say whether the page is current")
    arguments = parser.parse_args()
    page = make_page(arguments.program)
    if not arguments.check:
        PAGE.write_text(page, encoding="utf-8")
        return 0
    old = PAGE.read_text(encoding="utf-8")
    if old == page:
        return 0
    sys.stdout.writelines(difflib.unified_diff(old.splitlines(True), page.splitlines(True), n=0))
    print(f"docs/{PAGE.name} is stale: run tools/catalogue.py {arguments.program}")
    return 1


if __name__ == "__main__":
    sys.exit(main())
