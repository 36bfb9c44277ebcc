"""Stepwell's Expedition as a Gymnasium environment. Importing it registers "Stepwell-v0".

    env = gymnasium.make("Stepwell-v0", command=["build/stepwell", "--difficulty", "easy"])

An action is an index into ACTIONS, and one that `action_mask` rules out does nothing. The reward is
the change in score. `info["line"]` is the game's whole JSON line.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Line = dict[str, Any]
Observation = dict[str, NDArray[Any]]

SLOTS, WAYS = "12345", "wasd"
ACTIONS = (*WAYS, ".", "p", *SLOTS, *(slot + way for slot in SLOTS for way in WAYS),
           *("g" + slot for slot in SLOTS), *("v" + way for way in WAYS))
STATS = ("health", "max_health", "attack", "defence", "potions", "food", "gold", "keys")
RADIUS = 7
MOST = 1_000_000


def surroundings(line: Line) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
    """Return the glyphs round the hero, and the damage that monsters aim at each of those cells."""
    side = 2 * RADIUS + 1
    left, top = line["hero"]["x"] - RADIUS, line["hero"]["y"] - RADIUS
    glyphs = np.full((side, side), ord(" "), np.uint8)
    for y in range(max(top, 0), min(top + side, len(line["map"]))):
        row = (" " * -left + line["map"][y][max(left, 0):left + side]).ljust(side)
        glyphs[y - top] = list(row.encode())
    threats = np.zeros((side, side), np.int32)
    for monster in line["monsters"]:
        for x, y in monster["intent"]["cells"]:
            if 0 <= x - left < side and 0 <= y - top < side:
                threats[y - top, x - left] += monster["intent"]["damage"]
    return glyphs, threats


def observe(line: Line) -> Observation:
    """Return the parts of a line that have a fixed shape."""
    legal = {entry["keys"]: entry for entry in line["legal"]}
    entries = [legal.get(keys, {}) for keys in ACTIONS]
    glyphs, threats = surroundings(line)
    stats = [line["hero"][stat] or 0 for stat in STATS] + [line["depth"]]
    return {
        "glyphs": glyphs,
        "threats": threats,
        "stats": np.clip(stats, 0, MOST).astype(np.int32),
        "action_mask": np.array([bool(entry) for entry in entries], np.int8),
        "forecast": np.array([entry.get("forecast", 0) for entry in entries], np.int32),
        "fatal": np.array([entry.get("fatal", False) for entry in entries], np.int8),
    }


class StepwellEnv(gymnasium.Env[Observation, np.int64]):
    """One headless game for each episode."""

    metadata = {"render_modes": ["ansi"], "render_fps": 10}

    def __init__(self, command: Sequence[str] = ("stepwell",), render_mode: str | None = None):
        square = (2 * RADIUS + 1,) * 2
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Dict({
            "glyphs": spaces.Box(ord(" "), ord("~"), square, np.uint8),
            "threats": spaces.Box(0, MOST, square, np.int32),
            "stats": spaces.Box(0, MOST, (len(STATS) + 1,), np.int32),
            "action_mask": spaces.MultiBinary(len(ACTIONS)),
            "forecast": spaces.Box(0, MOST, (len(ACTIONS),), np.int32),
            "fatal": spaces.MultiBinary(len(ACTIONS)),
        })
        self.render_mode = render_mode
        self._command = list(command)
        self._game: subprocess.Popen[str] | None = None
        self._line: Line = {}

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """Start the game with this seed, or with the next that the last one leads to."""
        super().reset(seed=seed)
        self.close()
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        # With no player's folder in sight, training does not use up the first try at any seed.
        with tempfile.TemporaryDirectory() as empty:
            self._game = subprocess.Popen(
                [*self._command, "--headless", "--json", "--seed", str(seed)], encoding="utf-8",
                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                env={**os.environ, "XDG_DATA_HOME": empty})
            self._send("")
        if "legal" not in self._line:
            raise ValueError(f"this environment plays Expedition, not {self._line['mode']}")
        return observe(self._line), {"line": self._line}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play one command."""
        score, keys = self._line["score"], ACTIONS[action]
        if any(entry["keys"] == keys for entry in self._line["legal"]):
            for key in keys:
                self._send(key)
        line = self._line
        over = line["state"] != "playing"
        return observe(line), float(line["score"] - score), over, False, {"line": line}

    def render(self) -> Any:
        """Return the screen as text."""
        return "\n".join([self._line["notification"], *self._line["map"], self._line["status"]])

    def close(self) -> None:
        """End the game, if there is one."""
        if self._game:
            self._game.communicate()
            self._game = None

    def _send(self, key: str) -> None:
        """Type a key, or none at the start, and read the line that answers it."""
        assert self._game and self._game.stdin and self._game.stdout, "call reset() first"
        self._game.stdin.write(key)
        self._game.stdin.flush()
        text = self._game.stdout.readline()
        if not text:
            raise RuntimeError(f"{self._command[0]} ended with status {self._game.wait()}")
        self._line = json.loads(text)


gymnasium.register("Stepwell-v0", entry_point=f"{__name__}:StepwellEnv", max_episode_steps=20_000)
