#!/usr/bin/python3
"""Lay out the browser's game as static files.

Usage: web_folder.py BUILD DESTINATION"""

import hashlib
import shutil
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PAGE = TOP / "src/page"
# Their addresses never change. They name the rest, which lie in a folder named for its contents.
FIXED = ("index.html", "manifest.json", "service-worker.js")


def versioned_files(build: Path) -> list[Path]:
    """Return the files that the page loads."""
    scripts = [path for path in sorted(PAGE.glob("*.js")) if path.name not in FIXED]
    icons = [TOP / f"assets/icons/stepwell-{side}.png" for side in (64, 256)]
    return [build / "stepwell.js", build / "stepwell.wasm", PAGE / "page.css", *scripts, *icons]


def lay_out(build: Path, destination: Path) -> None:
    """Write the page, and the folder that it names."""
    files = versioned_files(build)
    everything = files + [PAGE / name for name in FIXED]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in everything)).hexdigest()
    folder = f"game-{digest[:12]}"
    (destination / folder).mkdir(parents=True)
    for path in files:
        shutil.copyfile(path, destination / folder / path.name)
    blanks = {"@FOLDER@": folder,
              "@FILES@": " ".join(["manifest.json", *(f"{folder}/{path.name}" for path in files)]),
              "@PROGRAM_BYTES@": str((build / "stepwell.wasm").stat().st_size)}
    for name in FIXED:
        text = (PAGE / name).read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        (destination / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    lay_out(Path(sys.argv[1]), Path(sys.argv[2]))
