"""What only the package for Windows must do. $EXE is its stepwell.exe."""

import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path

from package import PACKAGE, PATIENCE_SECONDS, PackageTest

EXE = Path(os.environ["EXE"])
WINDOWS_OWN = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "shell32",
               "user32", "version", "winmm"}


class WindowsTest(PackageTest):
    def test_it_asks_for_no_console_and_no_library_but_windows_own(self) -> None:
        headers = self.output("x86_64-w64-mingw32-objdump", "-p", str(EXE)).decode()
        self.assertIn("(Windows GUI)", headers)
        self.assertEqual(set(re.findall(r"dll name: (.*)\.dll", headers.lower())), WINDOWS_OWN)

    def test_it_has_an_icon_and_its_version(self) -> None:
        self.assertIn(b"group_icon", self.output("wrestool", "--list", str(EXE)))
        version = self.output(*PACKAGE, "--version").split()[1].decode()
        self.assertIn(version.encode("utf-16-le"),
                      self.output("wrestool", "--extract", "--raw", "--type=version", str(EXE)))

    def test_paths_may_have_drives_and_backslashes(self) -> None:
        (self.folder / "игры").mkdir()
        full = "Z:" + str(self.folder / "игры/run").replace("/", "\\")
        scene = self.last_scene(*PACKAGE, "--seed", "1", "--save", full, "--keys", "..")
        self.assertEqual(self.last_scene(*PACKAGE, "--continue", "--save", "игры\\run"), scene)
        self.assertTrue((self.folder / "игры/run").exists())

    def test_it_prints_in_a_terminal(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run(["wine", "cmd", "/c", "start /b /wait stepwell.exe --version"],
                       cwd=EXE.parent, stdin=terminal, stdout=terminal, stderr=terminal,
                       timeout=PATIENCE_SECONDS, check=True)
        shown = b""
        while not re.search(rb"stepwell.*\d\.\d", shown):
            self.assertTrue(select.select([screen], [], [], PATIENCE_SECONDS)[0], shown)
            shown += os.read(screen, 4096)

    def double_click_and_close(self, program: Path) -> int:
        """Start it with no streams and no console, as Explorer does. Return its exit status."""
        game = self.start("wine", "start", "/wait", "Z:" + str(program).replace("/", "\\"))
        window = ["--onlyvisible", "--name", "^Stepwell$"]
        self.output("xdotool", "search", "--sync", *window)

        def is_closed() -> bool:
            # The window may have gone already.
            subprocess.run(["xdotool", "search", *window, "windowfocus"], capture_output=True,
                           check=False)
            self.output("xdotool", "key", "alt+F4")
            return game.poll() is not None

        self.wait_until(is_closed, "the window to close")
        return game.returncode

    def test_a_double_click_opens_the_game(self) -> None:
        self.assertEqual(self.double_click_and_close(EXE), 0)

    def test_a_double_click_without_its_data_shows_a_box(self) -> None:
        self.assertEqual(self.double_click_and_close(Path(shutil.copy(EXE, self.folder))), 1)
