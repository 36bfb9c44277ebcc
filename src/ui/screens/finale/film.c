#include "ui/screens/finale/film.h"

#include "base/number.h"
#include "ui/screens/finale/cast.h"
#include "ui/screens/finale/stonework.h"
#include "ui/screens/finale/village.h"
#include "ui/screens/finale/water.h"

/* In art pixels: the least that the wide picture shows, and how much of that is underground. */
enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 240, GROUND = WELL_DEPTH + 12 };
enum { CLOSE_UP = 2, FADE_IN_MS = 600, CUT_MS = 220 };

void film_start(Film *film, const Sheet *sheet, Script script) {
    *film = (Film){.script = script};
    artwork_find(&film->artwork, sheet);
}

void film_free(Film *film) {
    canvas_free(&film->canvas);
}

/* Close by, the picture rises evenly with the climb. Spare height goes mostly to the sky. */
static Rect frame_at(int time, int width, int height) {
    int bottom = GROUND + max_of(height - LEAST_HEIGHT, 0) / 4;
    if (time < WIDE_MS)
        bottom -= max_of(time - 2 * CLIMB_MS, 0) * WELL_DEPTH / (OUT_MS - CLIMB_MS);
    return (Rect){-width / 2, bottom - height, width, height};
}

/* Of 256. */
static int darkness_at(int time) {
    return 256 - min_of(part_of(time, 0, FADE_IN_MS), part_of(abs(time - WIDE_MS), 0, CUT_MS));
}

static void compose(const Shot *shot) {
    village_draw(shot);
    stonework_draw_wall(shot);
    cast_draw_behind_water(shot);
    water_draw(shot);
    stonework_draw_lamps(shot);
    stonework_draw_banks(shot);
    cast_draw_before_water(shot);
}

void film_draw(Film *film, Painter *painter, int time) {
    Rect output = painter_to_pixels(painter, painter_bounds(painter));
    int zoom = max_of(1, min_of(output.width / LEAST_WIDTH, output.height / LEAST_HEIGHT));
    zoom *= time < WIDE_MS ? CLOSE_UP : 1;
    /* Rounded down, as a canvas should not overhang the output. */
    canvas_resize(&film->canvas, output.width / zoom, output.height / zoom);
    Canvas *canvas = &film->canvas;
    compose(&(Shot){.script = &film->script,
                    .sheet = painter_sheet(painter),
                    .artwork = &film->artwork,
                    .canvas = canvas,
                    .frame = frame_at(time, canvas->width, canvas->height),
                    .time = time,
                    .water = script_water(&film->script, time),
                    .hero = script_hero(&film->script, time)});
    Rgb dark = painter_rgb(painter, COLOUR_BACKDROP);
    if (darkness_at(time) > 0)
        canvas_wash(canvas, (Rect){0, 0, canvas->width, canvas->height}, dark, darkness_at(time));
    Rect shown = rect_centred(output, canvas->width * zoom, canvas->height * zoom);
    if (!rect_encloses(shown, output))
        painter_wash_pixels(painter, output, dark, SDL_ALPHA_OPAQUE);
    canvas_show(canvas, painter, rect_corner(shown), zoom);
}
