#include "ui/scene/handheld/deck.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"

enum { LEAST_LINE_HEIGHT = 35, LABEL_PADDING = 4 };

typedef struct {
    const SceneButton *buttons[SCENE_MAX_BUTTONS];
    int count;
} Line;

static Line gather(const Picture *picture, bool in_corner) {
    const SceneOptions *options = picture->options;
    Line line = {0};
    for (int i = 0; i < min_of(options->button_count, SCENE_MAX_BUTTONS); i++)
        if (options->buttons[i].in_corner == in_corner)
            line.buttons[line.count++] = &options->buttons[i];
    return line;
}

static int least_width(const Picture *picture, const SceneButton *button) {
    return max_of(touch_button_side(picture->painter),
                  typeset_width(picture->painter, button->label, 1) + 2 * LABEL_PADDING);
}

static int line_width(const Picture *picture, const Line *line) {
    int width = 0;
    for (int i = 0; i < line->count; i++)
        width += least_width(picture, line->buttons[i]);
    return width;
}

static void draw_button(const Picture *picture, Rect area, const SceneButton *button) {
    bool lit = picture_hotspot(picture, area, (SceneHit){.kind = HIT_BUTTON, .index = button->id});
    touch_button_draw(picture->painter, area,
                      (TouchButton){.label = button->label,
                                    .icon = button->icon,
                                    .chosen = lit || button->chosen});
}

/* They are all as wide as one another, if the widest allows it. */
static void draw_row(const Picture *picture, Rect area, const Line *line) {
    int spare = area.width - line_width(picture, line);
    bool even = true;
    for (int i = 0; i < line->count; i++)
        even = even && least_width(picture, line->buttons[i]) * line->count <= area.width;
    for (int i = 0; i < line->count; i++) {
        int left = line->count - i;
        int extra = spare / left;
        spare -= extra;
        int width = even ? area.width / left : least_width(picture, line->buttons[i]) + extra;
        draw_button(picture, rect_cut_left(&area, width), line->buttons[i]);
    }
}

int deck_line_height(const Picture *picture) {
    return max_of(touch_button_side(picture->painter), LEAST_LINE_HEIGHT);
}

int deck_corner_width(const Picture *picture) {
    Line line = gather(picture, true);
    return line_width(picture, &line);
}

void deck_draw_corner(const Picture *picture, Rect area) {
    Line line = gather(picture, true);
    draw_row(picture, area, &line);
}

void deck_draw_commands(const Picture *picture, Rect area, bool in_row) {
    Line line = gather(picture, false);
    if (in_row) {
        draw_row(picture, area, &line);
        return;
    }
    for (int i = 0; i < line.count; i++)
        draw_button(picture, rect_cut_top(&area, area.height / (line.count - i)), line.buttons[i]);
}
