"""Synthesise the sounds in whole numbers, so that every machine builds the same bytes."""

import io
import struct
import wave
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from source import Block, SourceError, read_blocks

RATE = 22050
ONE = 1 << 15  # full scale
CYCLE = 1 << 16  # one period of a wave
ATTACK = RATE * 4 // 1000  # long enough that no voice starts with a click
LONGEST_MS = 3000


def sine(phase: int) -> int:
    """Return a sine by Bhaskara's formula, which is within 0.2% of the true one."""
    half = CYCLE // 2
    arch = phase % half * (half - phase % half)
    height = ONE * 16 * arch // (5 * half * half - 4 * arch)
    return height if phase % CYCLE < half else -height


def reed(phase: int) -> int:
    """Return a hollow tone: a square wave without its harsh upper partials."""
    return sine(phase) + sine(3 * phase) // 3 + sine(5 * phase) // 8


def string(phase: int) -> int:
    """Return a warm, plucked tone."""
    return (6 * sine(phase) + 3 * sine(2 * phase) + sine(3 * phase)) // 8


def bell(phase: int) -> int:
    """Return a tone with the clashing partials of struck metal."""
    return (8 * sine(phase) + 3 * sine(phase * 276 // 100) + sine(phase * 54 // 10)) // 12


def scramble(number: int) -> int:
    """Return a level that looks random but depends only on the number."""
    for factor in (0x9E3779B1, 0x85EBCA6B):
        number = (number + 1) * factor % (1 << 32)
        number ^= number >> 15
    return number % (2 * ONE) - ONE


def noise(phase: int) -> int:
    """Return a glide between random levels, two to a period: a hiss up to about the pitch."""
    index, part = divmod(2 * phase, CYCLE)
    return (scramble(index) * (CYCLE - part) + scramble(index + 1) * part) // CYCLE


WAVES: dict[str, Callable[[int], int]] = {
    "sine": sine, "reed": reed, "string": string, "bell": bell, "noise": noise}


@dataclass
class Voice:
    """One row of a sound: a wave that slides in pitch as it dies away."""

    shape: str
    start_ms: int
    length_ms: int
    first_hz: int
    last_hz: int
    percent: int

    def samples(self) -> Iterator[int]:
        """Yield the samples, which rise from silence and return to it."""
        length = self.length_ms * RATE // 1000
        phase = 0
        for index in range(length):
            left = length - 1 - index
            level = WAVES[self.shape](phase) * self.percent * min(index, ATTACK) * left * left
            yield level // (100 * ATTACK * length * length)
            phase += (self.first_hz * left + self.last_hz * index) * CYCLE // (length * RATE)


def read_voice(row: list[str], where: str) -> Voice:
    """Return the voice that a row describes."""
    if len(row) != 6 or row[0] not in WAVES or not all(word.isdecimal() for word in row[1:]):
        raise SourceError(f"{where}: expected one of {', '.join(WAVES)}, then five whole numbers")
    voice = Voice(row[0], *map(int, row[1:]))
    if voice.length_ms == 0 or voice.start_ms + voice.length_ms > LONGEST_MS:
        raise SourceError(f"{where}: a voice must have a length and end within {LONGEST_MS} ms")
    return voice


def mix(block: Block) -> list[int]:
    """Return the sum of a block's voices."""
    total: list[int] = []
    for row, where in zip(block.rows, block.row_places):
        voice = read_voice(row, where)
        for index, sample in enumerate(voice.samples(), voice.start_ms * RATE // 1000):
            total += [0] * (index + 1 - len(total))
            total[index] += sample
    if not 0 < max((abs(sample) for sample in total), default=0) < ONE:
        raise SourceError(f"{block.where}: the sound is silent, or so loud that it clips")
    return total


def wav_bytes(samples: list[int]) -> bytes:
    """Return samples as a mono 16-bit WAV file."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(samples), "NONE", ""))
        writer.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return file.getvalue()


def build_sounds(path: Path) -> dict[str, bytes]:
    """Return each sound's WAV file by name."""
    sounds: dict[str, bytes] = {}
    for block in read_blocks(path):
        sounds[block.new_name(sounds)] = wav_bytes(mix(block))
    return sounds
