#!/usr/bin/python3
"""Play stored keys through a build, and compare every turn with what a release did.

    golden.py check PROGRAM FOLDER    name the first turn that differs, in each game
    golden.py record PROGRAM FOLDER   add digests to the games that have none

FOLDER/games.jsonl has a game on each line: its `options`, `keys` and digests. The digests cover
the play and not the wording, so no text and no event is in them.
"""

import argparse
import base64
import hashlib
import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SCENE = ("turn", "depth", "state", "cause", "map", "seen", "fatal")
HERO = ("x", "y", "health", "max_health", "attack", "potions", "gold", "food", "facing",
        "max_food", "defence", "rust", "keys", "notes", "terrain")
MONSTER = ("id", "kind", "x", "y", "health", "max_health", "attack", "speed", "hit_percent",
           "facing", "mood", "terrain")
INTENT = ("kind", "cells", "damage", "food_loss", "attack_loss")
ITEM = ("kind", "stat", "x", "y", "terrain", "price")
DEEP_SCENE = ("edition", "region", "feature", "water", "next_water", "heights", "tide", "fixtures")
DEEP_HERO = ("guard", "might", "sure_blows", "free_moves")
OFFER = ("x", "y", "kind", "price")
BLESSING = ("when", "then", "strength")
LETTERS_A_TURN = 2


@dataclass
class Met:
    """What the games have shown between them."""

    kinds: set[str] = field(default_factory=set)
    floors: int = 0
    turns: int = 0


def pick(source: Json | None, names: tuple[str, ...] | str) -> list[Any]:
    """Return only the named values, so that a field added later changes nothing."""
    return [source.get(name) for name in names] if source else []


def deep_play_of(line: Json) -> list[Any]:
    """Return what a Deep Well seed promises besides."""
    if line.get("well") != "deep":
        return []
    return [pick(line, DEEP_SCENE), pick(line["hero"], DEEP_HERO),
            [pick(blessing, BLESSING) for blessing in line["hero"]["blessings"]],
            [[pick(offer, OFFER), pick(offer.get("blessing"), BLESSING)]
             for offer in line["offers"]],
            [monster["trait"] for monster in line["monsters"]]]


def play_of(line: Json) -> list[Any]:
    """Return the part of a line that a seed promises."""
    monsters = [[pick(monster, MONSTER), pick(monster.get("intent"), INTENT),
                 pick(monster.get("carries"), ITEM)] for monster in line["monsters"]]
    items = [pick(item, ITEM) for item in line["hero"]["inventory"] + line.get("items", [])]
    return [pick(line, SCENE), pick(line.get("forecast"), "wasd."), pick(line["hero"], HERO),
            monsters, items, *deep_play_of(line)]


def turns_of(program: Path, folder: Path, game: Json) -> Iterator[Json]:
    """Yield the first line of each turn, and the line that ends the game."""
    command = [program, "--headless", "--json", *game["options"].split(), "--keys", game["keys"]]
    run = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if run.returncode != 0:
        sys.exit(f"{game['options']}: status {run.returncode}\n{run.stderr.decode()}")
    turn = None
    for text in run.stdout.splitlines():
        line = json.loads(text)
        if line["turn"] != turn or line["state"] != "playing":
            yield line
        turn = line["turn"]


def note_kinds(line: Json, bag_before: list[Json], met: Met) -> None:
    """A monster counts once it is near, a tool once it is used, and other gear once carried."""
    hero = line["hero"]
    met.kinds.update(monster["kind"] for monster in line["monsters"]
                     if abs(monster["x"] - hero["x"]) + abs(monster["y"] - hero["y"]) <= 2)
    met.kinds.update(item["kind"] for item in hero["inventory"])
    if any(event["type"] == "use" for event in line["events"]):
        met.kinds.update("used " + item["kind"] for item in bag_before
                         if item not in hero["inventory"])


def digest(program: Path, folder: Path, game: Json, met: Met) -> Json:
    """Each turn's letters follow from all turns so far, and `sum` leaves no doubt about any."""
    running = hashlib.sha256()
    letters = []
    depth = 0
    bag: list[Json] = []
    for line in turns_of(program, folder, game):
        running.update(json.dumps(play_of(line)).encode())
        letters.append(base64.b64encode(running.digest()).decode()[:LETTERS_A_TURN])
        note_kinds(line, bag, met)
        met.floors += line["depth"] != depth
        depth, bag = line["depth"], line["hero"]["inventory"]
    met.turns += len(letters)
    return {"sum": running.hexdigest()[:32], "turns": "".join(letters)}


def first_difference(then: str, now: str) -> int:
    """Return the first turn whose letters differ."""
    same = next((i for i, (a, b) in enumerate(zip(then, now)) if a != b), min(len(then), len(now)))
    return same // LETTERS_A_TURN


def check(program: Path, folder: Path, games: list[Json]) -> int:
    """Print each game that differs, and each kind that no game meets."""
    met = Met()
    problems = []
    for number, game in enumerate(games, 1):
        now = digest(program, folder, game, met)
        if now["sum"] != game["sum"]:
            problems.append(f"{folder.name}/games.jsonl:{number}: {game['options']}: first differs "
                            f"on turn {first_difference(game['turns'], now['turns'])}")
    kinds = (folder / "kinds.txt").read_text(encoding="utf-8").splitlines()
    problems += [f"no game has: {kind}" for kind in kinds if kind not in met.kinds]
    print(*problems, f"{len(games)} games, {met.floors} floors, {met.turns} turns", sep="\n")
    return 1 if problems else 0


def main() -> int:
    """Return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    program, path = options.program.resolve(), options.folder / "games.jsonl"
    games = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    if options.action == "check":
        return check(program, options.folder, games)
    for game in games:
        if "sum" not in game:
            game.update(digest(program, options.folder, game, Met()))
    path.write_text("".join(json.dumps(game) + "\n" for game in games), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
