#include "ui/screens/play/ending_banner.h"

#include "engine/content/prospectus.h"
#include "store/runs/summary_text.h"
#include "ui/screens/shared/portrait.h"
#include "ui/shell/compact.h"

enum {
    TILE = 32,
    WALL_SHOWN = 14,
    TILES_ACROSS = 3,
    GAP = 10,
    SCORE_WIDTH = 100,
    ROOMY_WIDTH = 440
};

static const char *headline(const View *view) {
    if (view->state != STATE_WON)
        return view->state == STATE_DEAD ? "The lantern goes out" : "You turn back";
    return view_prospectus(view)->victory;
}

/* What stands beside the hero: the way out, or the cause of death. */
static Sprite counterpart(const Sheet *sheet, const View *view) {
    if (view->state == STATE_QUIT)
        return sheet_sprite(sheet, "terrain/stairs-up");
    if (view->state == STATE_WON)
        return sheet_sprite(sheet, view_prospectus(view)->prize);
    if (monster_named(view->cause) != MONSTER_COUNT)
        return sheet_monster(sheet, monster_named(view->cause));
    if (terrain_named(view->cause) != TERRAIN_COUNT)
        return sheet_sprite_in(sheet, "terrain", view->cause);
    return (Sprite){0};
}

/* At twice its size, standing on the middle of the bottom edge of `tile`. */
static void stand(Painter *painter, Sprite sprite, Rect tile) {
    Rect place = rect_centred(tile, 2 * sprite.width, 2 * sprite.height);
    place.y = tile.y + tile.height - place.height;
    painter_stretch(painter, sprite, place, RGB_WHITE);
}

static void draw_picture(const Shell *shell, Rect area, const View *view) {
    Painter *painter = shell->painter;
    const Sheet *sheet = painter_sheet(painter);
    Rect floor = rect_cut_bottom(&area, TILE);
    for (int i = 0; i < TILES_ACROSS; i++) {
        Rect tile = {floor.x + i * TILE, floor.y, TILE, TILE};
        Sprite wall =
            sprite_frame(sheet_sprite_in(sheet, theme_names[view->theme], "wall-front"), i);
        wall.y += wall.height - WALL_SHOWN / 2;
        wall.height = WALL_SHOWN / 2;
        stand(painter, wall, (Rect){tile.x, area.y, TILE, area.height});
        stand(painter, sprite_frame(sheet_sprite_in(sheet, theme_names[view->theme], "floor"), i),
              tile);
    }
    Sprite other = counterpart(sheet, view);
    int apart = other.width > 0 ? TILE * 5 / 8 : 0;
    floor.y -= 2;
    stand(painter, other, (Rect){floor.x + apart, floor.y, floor.width, TILE});
    stand(painter, portrait_sprite(shell, view->hero.kind, view->state == STATE_DEAD),
          (Rect){floor.x - apart, floor.y, floor.width, TILE});
}

static void draw_pair(Painter *painter, Rect area, const char *large, const char *small,
                      TextStyle style) {
    area = rect_centred(area, area.width, 3 * LINE_HEIGHT + 2);
    style.size = 2;
    typeset_line(painter, rect_cut_top(&area, 2 * LINE_HEIGHT), large, style);
    typeset_line(painter, area, small, (TextStyle){.align = style.align, .may_elide = true});
}

size_t banner_ending_length(const View *view) {
    return view_has(view)->tells_outcome ? strcspn(view->ending, "\n") : 0;
}

typedef struct {
    char points[LINE_SIZE], rank[LINE_SIZE];
} ScoreWords;

static ScoreWords score_words(const Summary *summary, int place) {
    ScoreWords words;
    text_format(words.points, LINE_SIZE, "%d", summary->score);
    if (place > 0 && summary->score == 0)
        text_copy(words.rank, LINE_SIZE, "score");
    else if (place > 1)
        text_format(words.rank, LINE_SIZE, "your no. %d score", place);
    else
        text_copy(words.rank, LINE_SIZE, place == 1 ? "your best score" : "unranked score");
    return words;
}

static void draw_score(Painter *painter, Rect area, const ScoreWords *score) {
    draw_pair(painter, area, score->points, score->rank,
              (TextStyle){.colour = COLOUR_ACCENT, .align = ALIGN_RIGHT, .may_elide = true});
}

static void draw_framed_picture(const Shell *shell, Rect *area, const View *view) {
    Rect picture = rect_cut_left(area, TILES_ACROSS * TILE);
    painter_outline(shell->painter, rect_inset(picture, -1), COLOUR_BORDER);
    draw_picture(shell, picture, view);
    rect_cut_left(area, GAP);
}

/* A phone has no room for the score beside the headline: it goes above, by the picture, or else in
 * a line beneath. */
static Rect draw_score_apart(const Shell *shell, Rect area, const View *view,
                             const ScoreWords *score) {
    if (area.height >= TALL_BANNER_HEIGHT) {
        Rect top = rect_inset(rect_cut_top(&area, TILE + WALL_SHOWN + 2), 1);
        draw_framed_picture(shell, &top, view);
        draw_score(shell->painter, top, score);
        return area;
    }
    char line[2 * LINE_SIZE];
    text_format(line, sizeof line, "%s: %s", score->points, score->rank);
    rect_cut_bottom(&area, GAP / 2);
    typeset_line(shell->painter, rect_cut_bottom(&area, LINE_HEIGHT), line,
                 (TextStyle){.colour = COLOUR_ACCENT});
    return area;
}

void banner_draw(Shell *shell, Rect area, const View *view, const Summary *summary, int place) {
    static const Colour colours[STATE_COUNT] = {
        [STATE_WON] = COLOUR_GOOD, [STATE_DEAD] = COLOUR_DANGER, [STATE_QUIT] = COLOUR_TEXT};
    ScoreWords score = score_words(summary, place);
    if (layout_is_compact(shell->painter)) {
        area = draw_score_apart(shell, area, view, &score);
    } else {
        area = rect_cut_top(&area, TILE + WALL_SHOWN);
        if (area.width >= ROOMY_WIDTH)
            draw_framed_picture(shell, &area, view);
        draw_score(shell->painter, rect_cut_right(&area, SCORE_WIDTH), &score);
    }
    draw_pair(shell->painter, area, headline(view), summary_text(summary).fate,
              (TextStyle){.colour = colours[view->state]});
}
