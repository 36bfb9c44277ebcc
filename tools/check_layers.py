#!/usr/bin/python3
"""Check that includes point only down the layers, that no headers form a cycle, that SDL stays in
src/ui, that the window does not test the mode, and that only a platform's folder in src/system goes
beyond standard C.

Usage: check_layers.py [SOURCE]"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

LAYERS: list[str | tuple[str, ...]] = [
    "main", "cli/", "ui/", "editor/", "run/", "store/runs/", "store/settings/", "store/levels/",
    "store/codecs/", "store/runs/seeds", "store/files/", "system/", "lore/", "solver/", "bot/",
    "engine/", "engine/modes/", ("engine/words/", "engine/describe"), "engine/minds/",
    "engine/rules/", "engine/levels/", "engine/campaigns/", "engine/content/", "engine/grid/",
    "base/",
]
PLATFORM = re.compile(r"system/(posix|web|windows)/")
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])(.+)[">]', re.MULTILINE)
# Standard C without its signals and threads, and the libraries that every platform has.
PORTABLE_HEADER = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std(align|arg|atomic|bool|def|int|io|lib)"
    r"|string|time|getopt|ini|jansson|zlib|SDL\w*)\.h")
# What those headers declare all the same: POSIX's additions, and C's own doors to the system.
SYSTEM_CALL = re.compile(
    r"(?<![\w.>])((get|put|set|unset)env|system|rename|remove|tmpfile|realpath|mk[sd]temp"
    r"|posix_\w+|[dlm]?rand48|s?random|clock_(get|set)time|clock_getres|(clock_)?nanosleep"
    r"|timer_(create|settime)|tzset|strptime|(asc|c|gm|local)time(_r)?|(rand|strtok|strerror)_r"
    r"|fdopen|fileno|p(open|close)|fmemopen|open_memstream|get(line|delim)|v?dprintf|f(seek|tell)o"
    r"|f(un)?lockfile|\w+_unlocked|renameat|strn?dup|strnlen|stpn?cpy|strsignal|memccpy)\s*\(")
PLATFORM_MACRO = re.compile(
    r"\b(__APPLE__|_WIN(?:32|64)|__MINGW(?:32|64)__|__linux__|__unix__|__EMSCRIPTEN__|__wasm__)\b")
MODE_TEST = re.compile(r"([=!]=|\bcase)\s*(MODE_|SOURCE_TUTORIAL)|\[[\w.>-]*\bmode\]")
MODE_PICKERS = ("ui/screens/play/new_game.c", "ui/screens/menus/past_runs.c")
NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.DOTALL)


def layer_of(name: str) -> int:
    """Return the rank of the innermost layer that holds a file; -1 if none does."""
    return max((rank for rank, start in enumerate(LAYERS) if name.startswith(start)), default=-1)


def platform_of(name: str) -> str | None:
    """Return the platform whose folder holds a file."""
    match = PLATFORM.match(name)
    return match[1] if match else None


def find_cycles(uses: dict[str, set[str]]) -> list[str]:
    """Return one line for each cycle, breaking each to find the next."""
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        uses[cycle[0]].remove(cycle[1])
        return ["headers include each other: " + " -> ".join(cycle), *find_cycles(uses)]
    return []


def find_system_uses(text: str) -> list[str]:
    """Return the headers, calls and macros in a file that tie it to a platform."""
    code = NOT_CODE.sub(" ", text)
    headers = [f"<{header}>" for quote, header in INCLUDE.findall(text)
               if quote == "<" and not PORTABLE_HEADER.fullmatch(header)]
    calls = [f"{call[1]}()" for call in SYSTEM_CALL.finditer(code)]
    return headers + calls + PLATFORM_MACRO.findall(code)


def find_problems(source: Path) -> list[str]:
    """Return one line for each broken rule."""
    problems = []
    uses: dict[str, set[str]] = defaultdict(set)
    for path in sorted(source.rglob("*.[ch]")):
        name = path.relative_to(source).as_posix()
        text = path.read_text(encoding="utf-8")
        if layer_of(name) < 0:
            problems.append(f"src/{name}: its folder is in no layer")
        if not platform_of(name):
            problems += [f"src/{name}: {use} belongs in a platform's folder in src/system"
                         for use in find_system_uses(text)]
        if (name.startswith("ui/") and name not in MODE_PICKERS
                and MODE_TEST.search(NOT_CODE.sub(" ", text))):
            problems.append(f"src/{name}: ask engine/content/prospectus.h, not which mode it is")
        for quote, header in INCLUDE.findall(text):
            if "SDL" in header and not name.startswith("ui/"):
                problems.append(f"src/{name}: only src/ui may include {header}")
            if quote == "<" or not (source / header).exists():
                continue
            if layer_of(header) < layer_of(name):
                problems.append(f"src/{name}: {header} belongs to a higher layer")
            if platform_of(header) not in (None, platform_of(name)):
                problems.append(f"src/{name}: {header} belongs to one platform")
            uses[name].add(header)
    return problems + find_cycles(uses)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1] / "src"
    sys.exit("\n".join(find_problems(folder)) or 0)
