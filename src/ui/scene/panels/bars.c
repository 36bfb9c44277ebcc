#include "ui/scene/panels/bars.h"

#include "base/number.h"
#include "ui/scene/choices.h"

enum { MARGIN = 6, TOP_PADDING = 1, KEY_GAP = 4, LEAST_BUTTON_GAP = 8, MOST_BUTTON_GAP = 16 };

static Rect within_margins(Rect area) {
    return (Rect){area.x + MARGIN, area.y, area.width - 2 * MARGIN, area.height};
}

/* Returns the room for text. */
static Rect draw_top_bar(Painter *painter, Rect area) {
    painter_fill(painter, rect_cut_bottom(&area, 1), COLOUR_BORDER);
    painter_fill(painter, area, COLOUR_PANEL);
    rect_cut_top(&area, TOP_PADDING);
    return within_margins(area);
}

int bars_notification_height(const Picture *picture, int width) {
    int height =
        typeset_height(picture->painter, picture->view->notification, width - 2 * MARGIN, 1);
    return BAR_HEIGHT + max_of(0, height - LINE_HEIGHT);
}

void bars_draw_notification(const Picture *picture, Rect area) {
    typeset_paragraph(picture->painter, draw_top_bar(picture->painter, area),
                      picture->view->notification, (TextStyle){0});
}

static const char *title_of(const View *view) {
    return view->title[0] ? view->title : view_prospectus(view)->title;
}

void bars_draw_title(const Picture *picture, Rect area) {
    Rect room = draw_top_bar(picture->painter, area);
    typeset_line(picture->painter, rect_cut_top(&room, LINE_HEIGHT), title_of(picture->view),
                 (TextStyle){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE, .may_elide = true});
}

static int key_width(Painter *painter, const SceneButton *button, bool with_keys) {
    if (!with_keys || !button->key || !button->key[0])
        return 0;
    return typeset_width(painter, button->key, 1) + KEY_GAP;
}

static int button_width(Painter *painter, const SceneButton *button, bool with_keys) {
    return key_width(painter, button, with_keys) + typeset_width(painter, button->label, 1);
}

typedef struct {
    SceneButton buttons[SCENE_MAX_BUTTONS];
    int count;
    bool with_keys;
} HintLine;

/* The gap that spreads the line over `width`. */
static int gap_in(Painter *painter, const HintLine *line, int width) {
    for (int i = 0; i < line->count; i++)
        width -= button_width(painter, &line->buttons[i], line->with_keys);
    return width / max_of(line->count, 1);
}

static HintLine fit_hints(const Picture *picture, int width) {
    HintLine line = {.count = min_of(picture->options->button_count, SCENE_MAX_BUTTONS),
                     .with_keys = true};
    for (int i = 0; i < line.count; i++)
        line.buttons[i] = picture->options->buttons[i];
    line.with_keys = gap_in(picture->painter, &line, width) >= LEAST_BUTTON_GAP;
    while (line.count > 1 && gap_in(picture->painter, &line, width) < LEAST_BUTTON_GAP) {
        line.count--;
        line.buttons[line.count - 1] = line.buttons[line.count];
    }
    return line;
}

static void draw_hint(const Picture *picture, Rect area, const SceneButton *button, int key_room,
                      int gap) {
    Painter *painter = picture->painter;
    bool lit = button->id >= 0 &&
               picture_hotspot(picture, area, (SceneHit){.kind = HIT_BUTTON, .index = button->id});
    if (lit)
        painter_fill(painter, area, COLOUR_RAISED);
    rect_cut_left(&area, gap / 2);
    if (key_room > 0)
        typeset_line(painter, rect_cut_left(&area, key_room), button->key,
                     (TextStyle){.colour = COLOUR_ACCENT});
    typeset_line(painter, area, button->label,
                 (TextStyle){.colour = lit ? COLOUR_TEXT : COLOUR_MUTED});
}

void bars_draw_hints(const Picture *picture, Rect area) {
    Painter *painter = picture->painter;
    painter_fill(painter, rect_cut_top(&area, 1), COLOUR_BORDER);
    painter_fill(painter, area, COLOUR_PANEL);
    HintLine line = fit_hints(picture, area.width - MARGIN);
    int gap = min_of(gap_in(painter, &line, area.width - MARGIN), MOST_BUTTON_GAP);
    rect_cut_left(&area, MARGIN - gap / 2);
    for (int i = 0; i < line.count; i++) {
        const SceneButton *button = &line.buttons[i];
        Rect cell = rect_cut_left(&area, button_width(painter, button, line.with_keys) + gap);
        draw_hint(picture, cell, button, key_width(painter, button, line.with_keys), gap);
    }
}

/* At the right of what room is left, if it fits. The icon may be zeroed. */
static void draw_fact(const Picture *picture, Rect *room, Sprite icon, const char *text) {
    int width = typeset_width(picture->painter, text, 1) + (icon.frames > 0 ? ICON_ROOM : 0);
    if (width > room->width)
        return;
    Rect box = rect_cut_right(room, width);
    rect_cut_right(room, MARGIN + KEY_GAP);
    if (icon.frames > 0)
        picture_sprite_icon(picture, &box, icon);
    typeset_line(picture->painter, box, text, (TextStyle){.colour = COLOUR_MUTED});
}

void bars_draw_whereabouts(const Picture *picture, Rect area) {
    Rect row = within_margins((Rect){area.x, area.y + TOP_PADDING, area.width, LINE_HEIGHT});
    char turn[32];
    text_format(turn, sizeof turn, "Turn %d", picture->view->turn);
    draw_fact(picture, &row, (Sprite){0}, turn);
    typeset_line(picture->painter, row, title_of(picture->view),
                 (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
}

void bars_draw_status(const Picture *picture, Rect area) {
    const View *view = picture->view;
    Painter *painter = picture->painter;
    painter_fill(painter, rect_cut_top(&area, 1), COLOUR_RAISED);
    painter_fill(painter, area, COLOUR_PANEL);
    Rect room = within_margins(area);
    rect_cut_left(&room, typeset_line(painter, room, view->status, (TextStyle){0}) + MARGIN);
    char text[32];
    text_format(text, sizeof text, "Turn %d", view->turn);
    draw_fact(picture, &room, (Sprite){0}, text);
    if (view_prospectus(view)->regions)
        draw_fact(picture, &room, picture->artwork->themes[view->theme].emblem,
                  choice_region_name(view));
    int vows = vows_count(view->vows);
    text_format(text, sizeof text, vows == 1 ? "%d vow" : "%d vows", vows);
    if (vows > 0)
        draw_fact(picture, &room, picture_art(picture, ART_VOW), text);
}
