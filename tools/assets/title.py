"""Lay out the title picture from its pieces and light it, all in whole numbers."""

from math import isqrt

from PIL import Image

import canvas
from palette import Palette, paint
from source import Grid
from sprites import Sprites

WIDTH, HEIGHT = 320, 180
RIM = 58  # the ground, where the well begins
TIER = 24
BAY = 64  # the width of a pair of flights
HERO = (56, 91)
LAMPS = ((254, 119), (286, 95))
# The x, y and reach of each flame, the hero's lantern first.
FLAMES = [(HERO[0] + 12, HERO[1] + 11, 76)] + [(x + 2, y + 2, 24) for x, y in LAMPS]

Colour = tuple[int, ...]

SKY: list[Colour] = [(14, 20, 38), (18, 28, 52), (26, 38, 66), (42, 48, 80), (74, 56, 92),
                     (122, 68, 92), (180, 92, 84), (226, 132, 80)]
DARK = (8, 14, 22)
MOONLIGHT = (70, 122, 235)  # out of 256, as is the lantern's light
LANTERN_LIGHT = (270, 250, 200)
BANDS = 8
DITHER = ((3, 7), (9, 5))  # sixteenths: only the border between two bands is speckled


def band(sixteenths: int, x: int, y: int) -> int:
    """Round to a whole band of colour."""
    return max(0, (sixteenths + DITHER[y % 2][x % 2]) // 16)


def sky(x: int, y: int) -> Colour:
    """Return the dusk, with a few stars high up."""
    if y < RIM * 2 // 3 and (x * x * 31 + y * y * 57 + x * y * 13 + x) % 211 == 7:
        return (170, 180, 200) if x % 3 == 0 else (84, 98, 132)
    return SKY[min(band(y * y * 16 * len(SKY) // (RIM * RIM), x, y), len(SKY) - 1)]


def stonework(pieces: Sprites) -> Grid:
    """Return the skyline and the tiers of stairs, each half a bay along from the one above."""
    grid = canvas.blank(WIDTH, HEIGHT)
    for name, left in (("banyan", 240), ("pavilion", 14), ("pavilion", 56)):
        grid = canvas.paste(grid, pieces[name][0], left, RIM - 2 - len(pieces[name][0]))
    parapet = pieces["parapet"][0]
    grid = canvas.paste(grid, [row * WIDTH for row in parapet], 0, RIM - len(parapet))
    bay = canvas.paste(pieces["wall"][0], pieces["flights"][0])
    tier = [row * (WIDTH // BAY + 2) for row in bay]
    for number, top in enumerate(range(RIM, HEIGHT, TIER)):
        grid = canvas.paste(grid, tier, -((number + 1) % 2) * BAY // 2, top)
    for left, top in ((6, 58), (212, 58), (262, 58), (298, 82)):
        grid = canvas.paste(grid, pieces["creeper"][0], left, top)
    return grid


def moonlight(x: int, y: int) -> int:
    """Return the band of light from the sky. It fails with depth, soonest behind the menu."""
    from_middle = min(max(abs(x - WIDTH // 2), 40), 130)
    depth = max(0, y - RIM + 4)
    return min(BANDS, band(BANDS * 16 - depth * (330 - from_middle * 2) // 100, x, y))


def lantern_light(x: int, y: int) -> int:
    """Return the band of light from the brightest flame."""
    glow = max((reach - isqrt((x - left) ** 2 + (y - top) ** 2)) * BANDS * 20 // reach
               for left, top, reach in FLAMES)
    return min(BANDS, band(glow, x, y))


def lit(colour: Colour, x: int, y: int) -> Colour:
    """Return a colour as the two lights show it."""
    warm = lantern_light(x, y) ** 2
    cool = (2 * moonlight(x, y) + 1) * (BANDS ** 2 - warm) // (2 * BANDS + 1)
    return tuple(min(255, dark + value * (warm * lantern + cool * moon) // (256 * BANDS ** 2))
                 for value, dark, lantern, moon in zip(colour, DARK, LANTERN_LIGHT, MOONLIGHT))


def draw_title(pieces: Sprites, hero: Grid, palette: Palette) -> Image.Image:
    """Return the picture. The game draws the logo on the sky and the menu on the dark below."""
    pixels = bytearray()
    for y, row in enumerate(stonework(pieces)):
        for x, key in enumerate(row):
            pixels += bytes(sky(x, y) if key == canvas.CLEAR else lit(tuple(palette[key]), x, y))
    picture = Image.frombytes("RGB", (WIDTH, HEIGHT), bytes(pixels)).convert("RGBA")
    glowing = [("moon", (44, 8)), ("eyes", (252, 168))] + [("lamp", place) for place in LAMPS]
    for name, place in glowing:
        picture.alpha_composite(paint(pieces[name][0], palette), place)
    picture.alpha_composite(paint(hero, palette), HERO)
    return picture
