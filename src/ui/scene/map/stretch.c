#include "ui/scene/map/stretch.h"

#include "base/number.h"
#include "ui/scene/camera.h"

/* Of a pixel of a stretched cell: the first art pixel under it, and the next one's share of 256. */
typedef struct {
    int first, share;
} Blend;

static Blend blend_at(int pixel, int cell_size) {
    int first = pixel * TILE / cell_size;
    return (Blend){first, max_of(0, (pixel + 1) * TILE - (first + 1) * cell_size) * 256 / TILE};
}

void stretch_row(Canvas *to, int top, const Canvas *strip, int size) {
    Blend across[2 * TILE];
    for (int x = 0; x < size; x++)
        across[x] = blend_at(x, size);
    for (int y = 0; y < size; y++) {
        Blend down = blend_at(y, size);
        const Rgb *upper = &strip->pixels.items[(ptrdiff_t)down.first * strip->width];
        const Rgb *lower = down.share > 0 ? upper + strip->width : upper;
        Rgb *pixel = &to->pixels.items[(ptrdiff_t)(top + y) * to->width];
        for (int cell = 0; cell < strip->width; cell += TILE)
            for (int x = 0; x < size; x++) {
                int left = cell + across[x].first;
                int right = left + (across[x].share > 0);
                *pixel++ = rgb_mix(rgb_mix(upper[left], upper[right], across[x].share),
                                   rgb_mix(lower[left], lower[right], across[x].share), down.share);
            }
    }
}
