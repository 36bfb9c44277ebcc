#include "ui/draw/colours.h"

static const struct {
    Rgb normal, high_contrast;
} colours[COLOUR_COUNT] = {
    [COLOUR_TEXT] = {0xf7f3e8, 0xffffff},    [COLOUR_MUTED] = {0x86aeb2, 0xd0e4e6},
    [COLOUR_ACCENT] = {0xf0c070, 0xffe14d},  [COLOUR_GOOD] = {0xa2e6d6, 0x8cffff},
    [COLOUR_WARNING] = {0xffd23f, 0xffff40}, [COLOUR_DANGER] = {0xff6a55, 0xff8878},
    [COLOUR_MAGIC] = {0xc79bf2, 0xe6bfff},   [COLOUR_BACKDROP] = {0x030407, 0x000000},
    [COLOUR_PANEL] = {0x0e1c26, 0x000000},   [COLOUR_RAISED] = {0x1d444e, 0x203860},
    [COLOUR_BORDER] = {0x74412c, 0xffffff},  [COLOUR_HEALTH] = {0xd63c36, 0xff4038},
    [COLOUR_FOOD] = {0xe0ae68, 0xffd23f},
};

Rgb colour_rgb(Colour colour, bool high_contrast) {
    return high_contrast ? colours[colour].high_contrast : colours[colour].normal;
}
