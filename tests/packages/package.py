"""An unpacked package and the checkout's own build, for tests that compare them.

tools/ports/check_*.sh set these variables:

    PACKAGE         a command that runs the package's program
    PLAYER_FOLDER   where that keeps the player's files
    REFERENCE       the checkout's build
    PICTURE         where to leave a picture of the window
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

PACKAGE = [os.environ["PACKAGE"]]
PLAYER_FOLDER = Path(os.environ["PLAYER_FOLDER"])
PATIENCE_SECONDS = 60


class PackageTest(unittest.TestCase):
    """Each test has an empty folder to work in, and begins as a new player."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.reference = ["env", "-i", f"HOME={self.folder}", os.environ["REFERENCE"]]
        shutil.rmtree(PLAYER_FOLDER, ignore_errors=True)

    def output(self, *command: str, keys: bytes = b"") -> bytes:
        """Run a command that must succeed, and return what it printed."""
        run = subprocess.run(command, cwd=self.folder, input=keys, capture_output=True,
                             timeout=PATIENCE_SECONDS, check=False)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def last_scene(self, *command: str) -> dict[str, Any]:
        """Return the last line of a headless game, without what tells how it got there."""
        line: dict[str, Any] = json.loads(
            self.output(*command, "--headless", "--json").splitlines()[-1])
        return {name: line[name] for name in ("turn", "map", "hero", "monsters")}

    def start(self, *command: str) -> "subprocess.Popen[bytes]":
        """Start a command with pipes. It is killed when the test ends."""
        process = self.enterContext(subprocess.Popen(
            command, cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0))
        self.addCleanup(process.kill)
        return process

    def wait_until(self, is_done: Callable[[], object], awaited: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {awaited}")
            time.sleep(0.1)
