"""What the packages for Windows and Linux must both do."""

import os
import subprocess
import time
from pathlib import Path

from package import PACKAGE, PATIENCE_SECONDS, PLAYER_FOLDER, PackageTest
from PIL import Image, ImageGrab

GAME = ["--seed", "7"]
WINDOW = ["--window", "640x480", "--still"]


def window_corners() -> list[tuple[int, int]]:
    """Return the top left corner of each of the game's windows."""
    found = subprocess.run(["xwininfo", "-root", "-tree"], capture_output=True, text=True,
                           check=True).stdout
    places = [line.split("+")[-2:] for line in found.splitlines() if " 640x480+" in line]
    return [(int(x), int(y)) for x, y in places]


class DesktopTest(PackageTest):
    def await_picture(self, keys: str) -> None:
        """The window must come to show, pixel for pixel, what the checkout's build draws."""
        self.output(*self.reference, *WINDOW, *GAME, "--keys", keys, "--screenshot", "wanted.png")
        with Image.open(self.folder / "wanted.png") as picture:
            wanted = picture.convert("RGB").tobytes()

        def is_shown() -> bool:
            screen = ImageGrab.grab(xdisplay=os.environ["DISPLAY"])
            screen.save(os.environ["PICTURE"])
            return any(screen.crop((x, y, x + 640, y + 480)).tobytes() == wanted
                       for x, y in window_corners())

        self.wait_until(is_shown, f"the picture after '{keys}'; see {os.environ['PICTURE']}")

    def test_real_keys_play_in_a_window_and_the_run_is_continued_after_a_kill(self) -> None:
        game = self.start(*PACKAGE, *WINDOW, *GAME)
        self.await_picture("")
        self.output("xdotool", "key", "Down", "period", "d")
        self.await_picture("s.d")
        wanted = self.last_scene(*self.reference, *GAME, "--keys", "s.d")

        def is_saved() -> bool:
            for save in PLAYER_FOLDER.glob("saves/*.save"):
                (self.folder / "copy").write_bytes(save.read_bytes())
                return self.last_scene(*self.reference, "--continue", "--save", "copy") == wanted
            return False

        self.wait_until(is_saved, "the save")
        game.kill()
        self.wait_until(lambda: not window_corners(), "the window to go")
        self.start(*PACKAGE, *WINDOW, "--continue")
        self.await_picture("s.d")
        self.output("xdotool", "key", "period")
        self.await_picture("s.d.")

    def test_a_pipe_carries_the_same_bytes(self) -> None:
        keys = b"d\r\ns\x1a.a"
        for form in (["--headless"], ["--headless", "--json"]):
            self.assertEqual(self.output(*PACKAGE, *form, *GAME, keys=keys),
                             self.output(*self.reference, *form, *GAME, keys=keys))

    def test_a_reader_that_leaves_is_no_failure(self) -> None:
        game = self.start(*PACKAGE, "--headless", "--json", "--autoplay", *GAME)
        assert game.stdout
        game.stdout.readline()
        game.stdout.close()
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def test_a_save_and_its_recording_go_both_ways(self) -> None:
        files = ["--save", "спасение.save", "--record", "雪.recording"]
        self.last_scene(*self.reference, *GAME, *files, "--keys", "ds")
        self.last_scene(*PACKAGE, "--continue", *files, "--keys", ".a")
        wanted = self.last_scene(*self.reference, *GAME, "--keys", "ds.aw")
        self.assertEqual(self.last_scene(*self.reference, "--continue", *files, "--keys", "w"),
                         wanted)
        self.assertEqual(self.last_scene(*PACKAGE, "--replay", "雪.recording"), wanted)

    def test_a_second_copy_cannot_take_a_run(self) -> None:
        self.last_scene(*PACKAGE, *GAME, "--save", "run", "--keys", ".")
        resume = [*PACKAGE, "--headless", "--json", "--continue", "--save", "run"]
        first = self.start(*resume)
        assert first.stdout
        first.stdout.readline()
        second = subprocess.run(resume, cwd=self.folder, input=b"", capture_output=True,
                                timeout=PATIENCE_SECONDS, check=False)
        self.assertIn(b"in use by another copy", second.stderr)

    def test_a_kill_in_the_middle_of_saving_leaves_a_good_save(self) -> None:
        game = ["--mode", "rooms", *GAME]
        turn = self.last_scene(*PACKAGE, *game, "--save", "run", "--keys", ".")["turn"]
        half_written = self.folder / "run.new"
        caught = 0
        for _ in range(300):
            half_written.unlink(missing_ok=True)
            process = self.start(*PACKAGE, "--headless", "--continue", "--save", "run",
                                 "--keys", ".")
            kill_once_there(process, half_written)
            caught += half_written.exists()
            scene = self.last_scene(*PACKAGE, "--continue", "--save", "run")
            self.assertIn(scene["turn"], (turn, turn + 1))
            turn = scene["turn"]
            self.assertEqual(scene, self.last_scene(*self.reference, *game, "--keys", "." * turn))
            if caught == 10:
                break
        self.assertEqual(caught, 10, "too few kills came while a save was being written")
        self.assertEqual(list(self.folder.glob("*damaged*")), [])


def kill_once_there(process: "subprocess.Popen[bytes]", file: Path) -> None:
    """Kill the process as soon as the file exists, unless it ends first."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not file.exists() and process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.0001)
    process.kill()
    process.wait()
