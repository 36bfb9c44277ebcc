#!/usr/bin/python3
"""Check the asset tool on small sources, and the committed assets against their rules."""

import io
import struct
import tempfile
import unittest
import wave
from pathlib import Path

from PIL import Image

from build import ASSETS
from outputs import is_current, png_bytes
from palette import read_palette
from sounds import RATE, build_sounds
from source import SourceError
from sprites import Sprites, read_sprites

PALETTE = read_palette(ASSETS / "palette.txt")


class SmallSources(unittest.TestCase):
    """Sources of a few lines, right and wrong."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "source.txt"

    def sprites(self, text: str) -> Sprites:
        self.path.write_bytes(text.encode())
        return read_sprites(self.path.parent, PALETTE)

    def sounds(self, text: str) -> dict[str, bytes]:
        self.path.write_text(text)
        return build_sounds(self.path)

    def test_steps_run_in_order(self) -> None:
        self.assertEqual(self.sprites("@ dot\n! mirror w i, centre 4, outline\nw\n"),
                         {"dot": [[".kk.", "kwik", ".kk.", "...."]]})

    def test_windows_line_ends_change_nothing(self) -> None:
        self.assertEqual(self.sprites("\ufeff@ a\r\nwk kw \r\n"), {"a": [["wk"], ["kw"]]})

    def test_a_bad_sprite_names_its_line(self) -> None:
        for text, message in (("ww\n", "1: expected '@ name'"),
                              ("@ a\nww\n\nwww\n", "4: the row is"),
                              ("@ a\nww\nw?\n", "3: not in the palette"),
                              ("@ a\nw\n@ a\nw\n", "3: expected one name"),
                              ("@ a\n! melt\nw\n", "1: 'melt': no such step"),
                              ("@ a\n! copy b\n", "1: 'copy b': no such"),
                              ("@ a\n! stand 2\nwww\n", "1: 'stand 2': the grid does not fit"),
                              ("@ a\n", "1: a sprite needs")):
            with self.subTest(text), self.assertRaisesRegex(SourceError, f"source.txt:{message}"):
                self.sprites(text)

    def test_a_bad_sound_names_its_line(self) -> None:
        for text, message in (("@ a\nkazoo 0 9 9 9 9\n", "2: expected one of"),
                              ("@ a\nsine 0 -9 9 9 9\n", "2: expected one of"),
                              ("@ a\nsine 0 99999 9 9 9\n", "2: a voice must"),
                              ("@ a\nsine 0 99 440 440 300\n", "1: the sound is silent, or so"),
                              ("@ a\n", "1: the sound is silent")):
            with self.subTest(text), self.assertRaisesRegex(SourceError, f"source.txt:{message}"):
                self.sounds(text)

    def test_a_tone_has_its_pitch_and_length_and_no_click(self) -> None:
        with wave.open(io.BytesIO(self.sounds("@ a\nsine 0 1000 440 440 50\n")["a"])) as reader:
            samples = struct.unpack(f"{RATE}h", reader.readframes(2 * RATE))
        half = samples[:RATE // 2]
        self.assertAlmostEqual(sum(a < 0 <= b for a, b in zip(half, half[1:])), 220, delta=1)
        self.assertLess(max(abs(sample) for sample in samples[:5] + samples[-5:]), 500)

    def test_a_changed_or_damaged_picture_is_stale(self) -> None:
        red, blue = (png_bytes(Image.new("RGBA", (1, 1), name)) for name in ("red", "blue"))
        path = self.path.with_suffix(".png")
        for on_disk, current in ((red, True), (blue, False), (b"junk", False)):
            path.write_bytes(on_disk)
            self.assertEqual(is_current(path, red), current)


class CommittedSprites(unittest.TestCase):
    """What the window takes for granted."""

    sprites = read_sprites(ASSETS / "sprites", PALETTE)

    def group(self, prefix: str) -> Sprites:
        found = {name.removeprefix(prefix): frames for name, frames in self.sprites.items()
                 if name.startswith(prefix)}
        self.assertTrue(found, prefix)
        return found

    def test_every_theme_has_every_tile(self) -> None:
        for theme in ("cavern/", "roots/", "cistern/", "shaft/", "granary/", "temple/", "kilns/"):
            self.assertEqual(self.group(theme).keys(), self.group("galleries/").keys())

    def test_every_monster_has_two_different_frames(self) -> None:
        for name, frames in self.group("monster/").items():
            self.assertEqual(len(frames), 2, name)
            self.assertNotEqual(frames[0], frames[1], name)

    def test_every_hero_can_stand_move_and_die(self) -> None:
        heroes = self.group("hero/")
        for name in {name.partition("-")[0] for name in heroes}:
            counts = [len(heroes.get(name + pose, [])) for pose in ("", "-move", "-dead")]
            self.assertEqual(counts, [2, 3, 1], name)

    def test_icons_and_badges_keep_their_size(self) -> None:
        for prefix, size in (("item/", 16), ("feature/", 9), ("region/", 9), ("trait/", 8)):
            for name, (icon,) in self.group(prefix).items():
                self.assertEqual((len(icon[0]), len(icon)), (size, size), name)

    def test_a_blessing_fits_above_an_altar(self) -> None:
        for name, (icon,) in (self.group("when/") | self.group("then/")).items():
            self.assertEqual((len(icon[0]), len(icon)), (8, 8), name)
        self.assertEqual(set("".join(self.sprites["terrain/altar"][0][:7])), {"."})


if __name__ == "__main__":
    unittest.main()
