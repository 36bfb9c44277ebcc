#!/usr/bin/python3
"""Plant one fault at a time, and see that the layer check names it."""

import tempfile
import unittest
from pathlib import Path

from check_layers import find_problems

HEADERS = ("store/runs/replay.h", "engine/campaigns/campaign.h", "system/disk.h",
           "system/windows/win32.h")


def problems_with(name: str, text: str) -> str:
    """Return what the check says of a tree that holds this file and a few empty headers."""
    with tempfile.TemporaryDirectory() as folder:
        for file, content in {**dict.fromkeys(HEADERS, ""), name: text}.items():
            Path(folder, file).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, file).write_text(content, encoding="utf-8")
        return "\n".join(find_problems(Path(folder)))


class LayersTest(unittest.TestCase):
    def test_each_fault_is_named(self) -> None:
        for name, text, complaint in [
            ("run/a.c", "#include <unistd.h>", "<unistd.h> belongs in"),
            ("ui/a.c", 'char *p = realpath("a", 0);', "realpath() belongs in"),
            ("system/a.c", "char q = '\"', *p = getenv(\"A\");", "getenv() belongs in"),
            ("cli/a.c", "#ifdef _WIN32", "_WIN32 belongs in"),
            ("cli/a.c", "#if __MINGW64__", "__MINGW64__ belongs in"),
            ("store/files/a.c", "#include <windows.h>", "<windows.h> belongs in"),
            ("system/other/a.c", "#include <emscripten.h>", "<emscripten.h> belongs in"),
            ("store/files/a.c", '#include "system/windows/win32.h"', "to one platform"),
            ("system/web/a.c", '#include "system/windows/win32.h"', "to one platform"),
            ("cli/a.c", "#include <SDL.h>", "only src/ui"),
            ("store/codecs/a.c", '#include "store/runs/replay.h"', "higher layer"),
            ("engine/grid/a.c", '#include "engine/campaigns/campaign.h"', "higher layer"),
            ("bot/a.c", '#include "system/disk.h"', "higher layer"),
            ("ui/a.c", "if (view->mode == MODE_ROOMS)", "not which mode"),
            ("store/new/a.c", "", "in no layer"),
            ("run/a.h", '#include "run/a.h"', "include each other"),
        ]:
            with self.subTest(text):
                self.assertIn(complaint, problems_with(name, text))

    def test_what_is_allowed_passes(self) -> None:
        self.assertEqual(problems_with("system/posix/a.c", "#include <unistd.h>\ngetenv(0);"), "")
        self.assertEqual(problems_with("system/web/a.c", "#include <emscripten.h>"), "")
        self.assertEqual(
            problems_with("system/windows/a.c", '#include "system/windows/win32.h"'), "")
        self.assertEqual(problems_with("run/a.c", '/* rename(a) */ disk_rename("remove(");'), "")


if __name__ == "__main__":
    unittest.main()
