#include "editor/sketch.h"

#include "editor/strokes.h"
#include "engine/game.h"
#include "engine/grid/rects.h"

#include <string.h>

enum { CUPBOARD_ROWS = 2, FAR_AWAY = -4 * CHART_MAX_SIDE };

static bool begin_game(const Manuscript *manuscript, View *view, Diagnostics *problems) {
    const Bytes *text = manuscript_text(manuscript);
    Level level;
    if (!level_parse(text->items, (size_t)text->count, SKETCH_SEED, &level, problems))
        return false;
    Game *game = game_create_on((GameSetup){.seed = SKETCH_SEED}, &level);
    game_reveal(game, view);
    game_destroy(game);
    return true;
}

/* A game needs a hero, so one is walled up under the map, where no monster can tell. */
static Chart with_hidden_hero(const Chart *chart) {
    Chart taller = chart_create(chart->mode, chart->width, chart->height + CUPBOARD_ROWS);
    memcpy(taller.squares.items, chart->squares.items,
           (size_t)chart->squares.count * sizeof(Square));
    for (int y = chart->height; y < taller.height; y++)
        taller.origins.items[y] = NEW_ROW;
    stroke_set(&taller, (Point){0, taller.height - 1},
               meaning_plain((GlyphMeaning){GLYPH_HERO, 0}));
    return taller;
}

static bool begin_finished_copy(const Manuscript *manuscript, View *view) {
    Error unreported;
    Diagnostics problems = {0};
    Point hero;
    Manuscript *copy = manuscript_open(manuscript_text(manuscript), "", &unreported);
    manuscript_set(copy, FIELD_GOAL, "", &unreported);
    if (!chart_find_hero(manuscript_chart(copy), &hero)) {
        Chart taller = with_hidden_hero(manuscript_chart(copy));
        manuscript_draw(copy, &taller, &unreported);
    }
    bool begun = begin_game(copy, view, &problems);
    manuscript_destroy(copy);
    ARRAY_FREE(problems);
    return begun;
}

/* For a file at the very limits, which has no room for what it lacks. */
static void show_only_ground(const Chart *chart, View *view) {
    view_free(view);
    *view = (View){.mode = chart->mode, .revealed = true};
    view_reset_map(view, chart->width, chart->height);
    FOR_EACH_CELL (at, chart_whole(chart))
        view->cells[view_index(view, at)].terrain = (uint8_t)chart_meaning(chart, at).ground;
}

/* The reader's advice is for one who types the map. */
static void ask_for_hero(Diagnostics *problems) {
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].severity == SEVERITY_ERROR)
            text_copy(problems->items[i].message, sizeof problems->items[i].message,
                      "the map has no hero; paint one from the Ground page");
}

void sketch_update(Sketch *sketch, const Manuscript *manuscript) {
    const Chart *chart = manuscript_chart(manuscript);
    View *view = &sketch->view;
    sketch_free(sketch);
    sketch->playable = begin_game(manuscript, view, &sketch->problems);
    if (!sketch->playable && !begin_finished_copy(manuscript, view))
        show_only_ground(chart, view);
    view->height = chart->height;
    if (!chart_find_hero(chart, &view->hero.at)) {
        view->hero.at = (Point){FAR_AWAY, FAR_AWAY};
        ask_for_hero(&sketch->problems);
    }
    for (int i = 0; i < view->width * view->height; i++)
        view->cells[i].seen = SEEN_NOW;
}

void sketch_free(Sketch *sketch) {
    view_free(&sketch->view);
    ARRAY_FREE(sketch->problems);
    *sketch = (Sketch){0};
}

const Diagnostic *sketch_worst_problem(const Sketch *sketch) {
    for (int i = 0; i < sketch->problems.count; i++)
        if (sketch->problems.items[i].severity == SEVERITY_ERROR)
            return &sketch->problems.items[i];
    return sketch->problems.count > 0 ? &sketch->problems.items[0] : NULL;
}
