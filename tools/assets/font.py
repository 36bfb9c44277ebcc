"""Build the TrueType pixel font from glyph grids."""

import io
import re
import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

import canvas
from source import Grid, SourceError, read_folder

ASCENT = 10
DESCENT = 2
CAP_HEIGHT = 7
X_HEIGHT = 5
UNITS = 64  # font units to a pixel
EM = ASCENT + DESCENT
MISSING = ".notdef"
CEDILLA = "\u0327"
DOTLESS = {"i": "\u0131"}
TIMESTAMP = 3_786_912_000  # fixed, so that a rebuild gives the same bytes

# Keyed by character, or by MISSING. Every grid is a whole line tall.
Glyphs = dict[str, Grid]


def read_glyphs(folder: Path) -> Glyphs:
    """Return the drawn glyphs. A grid's first row is level with the top of a capital."""
    glyphs: Glyphs = {}
    for block in read_folder(folder):
        grids = block.grids()
        if len(grids) != len(block.names):
            raise SourceError(f"{block.where}: {len(block.names)} names for {len(grids)} glyphs")
        for name, grid in zip(block.names, grids):
            key = chr(int(name[2:], 16)) if re.fullmatch(r"U\+[0-9A-F]{4}", name) else name
            if key in glyphs or (len(key) > 1 and key != MISSING):
                raise SourceError(f"{block.where}: '{name}' is drawn twice or is no character")
            if set("".join(grid)) - set("#.") or len(grid) > CAP_HEIGHT + DESCENT:
                raise SourceError(f"{block.where}: '{name}' must be at most 9 rows of # and .")
            glyphs[key] = canvas.paste(canvas.blank(len(grid[0]), EM), grid, 0, ASCENT - CAP_HEIGHT)
    return glyphs


def add_accent(letter: Grid, mark: Grid, below: bool) -> Grid:
    """Centre a mark one pixel above a letter, or hang it from the baseline."""
    mark = [row for row in mark if "#" in row]
    width = max(len(letter[0]), len(mark[0]))
    letter_top = next(y for y, row in enumerate(letter) if "#" in row)
    top = ASCENT if below else max(letter_top - 1 - len(mark), 0)
    centred = canvas.paste(canvas.blank(width, EM), letter, (width - len(letter[0])) // 2)
    return canvas.paste(centred, mark, (width - len(mark[0]) + 1) // 2, top)


def compose_latin1(drawn: Glyphs) -> Glyphs:
    """Return the drawn glyphs and the accented letters made from them, less the bare marks."""
    glyphs = {key: grid for key, grid in drawn.items() if not unicodedata.combining(key[0])}
    for character in map(chr, range(0xC0, 0x100)):
        parts = unicodedata.normalize("NFD", character)
        if character not in drawn and len(parts) == 2 and set(parts) <= drawn.keys():
            letter = drawn[DOTLESS.get(parts[0], parts[0])]
            glyphs[character] = add_accent(letter, drawn[parts[1]], parts[1] == CEDILLA)
    return glyphs


def trace(grid: Grid) -> object:
    """Return an outline with one rectangle for each run of ink."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(grid):
        top, bottom = (ASCENT - y) * UNITS, (ASCENT - y - 1) * UNITS
        for run in re.finditer("#+", row):
            left, right = run.start() * UNITS, run.end() * UNITS
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def metrics(grid: Grid) -> tuple[int, int]:
    """Return the advance, which leaves a pixel between letters, and the left bearing."""
    bearing = min((row.index("#") for row in grid if "#" in row), default=0)
    return (len(grid[0]) + 1) * UNITS, bearing * UNITS


def describe(builder: FontBuilder) -> None:
    """Add the tables that do not depend on the drawings."""
    ascent, descent = ASCENT * UNITS, DESCENT * UNITS
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Stepwell", "styleName": "Regular",
                            "fullName": "Stepwell", "psName": "Stepwell-Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent,
                     usWinDescent=descent, sCapHeight=CAP_HEIGHT * UNITS,
                     sxHeight=X_HEIGHT * UNITS, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    # FreeType auto-hints a font that has no program of its own, which would bend the pixels.
    builder.font["prep"] = newTable("prep")
    builder.font["prep"].program = Program()
    builder.font["prep"].program.fromAssembly(
        "PUSHW[] 511 SCANCTRL[] PUSHB[] 4 SCANTYPE[] PUSHB[] 0 POP[]")


def build_font(folder: Path) -> bytes:
    """Return the TTF file."""
    glyphs = compose_latin1(read_glyphs(folder))
    characters = {ord(key): f"uni{ord(key):04X}" for key in sorted(glyphs) if key != MISSING}
    named = {MISSING: glyphs[MISSING]} | {name: glyphs[chr(c)] for c, name in characters.items()}
    builder = FontBuilder(EM * UNITS, isTTF=True)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap(characters)
    builder.setupGlyf({name: trace(grid) for name, grid in named.items()})
    builder.setupHorizontalMetrics({name: metrics(grid) for name, grid in named.items()})
    describe(builder)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
