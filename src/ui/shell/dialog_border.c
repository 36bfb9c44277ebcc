#include "ui/shell/dialog_border.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"
#include "ui/shell/compact.h"

enum { MARGIN = 4, HEAD_HEIGHT = 22, TITLE_HEIGHT = 16, FOOT_HEIGHT = BUTTON_HEIGHT + 5, GAP = 4 };

/* The compact layout has its way back beside the title, and so needs no foot. */
static int head_height(const Painter *painter) {
    return layout_is_compact(painter) ? touch_button_side(painter) + GAP + 2 : HEAD_HEIGHT;
}

static int foot_height(const Painter *painter) {
    return layout_is_compact(painter) ? 0 : FOOT_HEIGHT;
}

Rect border_room(const Shell *shell, int width) {
    Rect area = rect_inset(shell->dialog_area, layout_is_compact(shell->painter) ? 0 : MARGIN);
    if (painter_is_narrow(shell->painter))
        width = area.width;
    area = rect_inset(rect_centred(area, min_of(width, area.width), area.height), PANEL_PADDING);
    rect_cut_top(&area, head_height(shell->painter));
    rect_cut_bottom(&area, foot_height(shell->painter));
    return area;
}

static void draw_icon(Painter *painter, Rect *line, Sprite icon) {
    if (icon.width == 0)
        return;
    Rect place = rect_centred(rect_cut_left(line, icon.width), icon.width, icon.height);
    painter_sprite(painter, icon, (Point){place.x, place.y - 1});
    rect_cut_left(line, GAP);
}

static void draw_compact_head(Border *border, Painter *painter, Rect head,
                              const BorderContent *content) {
    static const char back[] = "← Back";
    Rect line = rect_cut_top(&head, touch_button_side(painter));
    border->back_button = rect_cut_right(&line, touch_button_width(painter, back));
    touch_button_draw(painter, border->back_button, (TouchButton){.label = back, .name = "Back"});
    rect_cut_right(&line, GAP);
    rect_cut_left(&line, 1);
    draw_icon(painter, &line, content->icon);
    int height = min_of(typeset_height(painter, content->title, line.width, 1), 2 * LINE_HEIGHT);
    typeset_paragraph(painter, rect_centred(line, line.width, height), content->title,
                      (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
    painter_fill(painter, (Rect){head.x + 1, head.y + 2, head.width - 2, 1}, COLOUR_BORDER);
}

static void draw_head(Painter *painter, Rect head, const BorderContent *content) {
    Rect line = rect_cut_top(&head, TITLE_HEIGHT);
    draw_icon(painter, &line, content->icon);
    typeset_line(painter, line, content->title,
                 (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
    painter_fill(painter, rect_cut_top(&head, 1), COLOUR_BORDER);
}

static int hint_width(Painter *painter, BorderHint hint) {
    return typeset_width(painter, hint.key.text, 1) + GAP + typeset_width(painter, hint.label, 1);
}

static void draw_hint(Painter *painter, Rect box, BorderHint hint, Colour colour) {
    int key_width = typeset_line(painter, box, hint.key.text, (TextStyle){.colour = COLOUR_ACCENT});
    rect_cut_left(&box, key_width + GAP);
    typeset_line(painter, box, hint.label, (TextStyle){.colour = colour});
}

static void draw_foot(Border *border, Shell *shell, Rect foot, const BorderContent *content) {
    Painter *painter = shell->painter;
    BorderHint back = {input_label(shell->input, ACTION_BACK), "Back"};
    int width = hint_width(painter, back);
    foot = rect_cut_bottom(&foot, BUTTON_HEIGHT);
    border->back_button = rect_cut_right(&foot, width + 3 * GAP);
    Point pointer = painter_to_units(painter, shell->pointer);
    widget_button(painter, border->back_button, "",
                  shell->pointing && rect_contains(border->back_button, pointer));
    draw_hint(painter, rect_centred(border->back_button, width, BUTTON_HEIGHT), back, COLOUR_TEXT);
    for (int i = 0; i < COUNT_OF(content->hints) && content->hints[i].label; i++) {
        BorderHint hint = content->hints[i];
        draw_hint(painter, rect_cut_left(&foot, hint_width(painter, hint) + 3 * GAP), hint,
                  COLOUR_MUTED);
    }
}

Rect border_draw(Border *border, Shell *shell, BorderContent content) {
    Rect room = border_room(shell, content.width);
    int height = min_of(room.height, content.content_height);
    /* On a phone held upright, the foot of the window is where the thumb is. */
    room = content.keeps_map_clear || painter_is_narrow(shell->painter)
               ? rect_cut_bottom(&room, height)
               : rect_centred(room, room.width, height);
    Rect head = {room.x, room.y, room.width, head_height(shell->painter)};
    head.y -= head.height;
    Rect foot = {room.x, room.y + room.height, room.width, foot_height(shell->painter)};
    border->panel =
        rect_inset((Rect){room.x, head.y, room.width, head.height + room.height + foot.height},
                   -PANEL_PADDING);
    painter_veil(shell->painter,
                 content.keeps_map_clear ? rect_inset(border->panel, 2) : shell->dialog_area);
    widget_panel(shell->painter, border->panel);
    if (layout_is_compact(shell->painter)) {
        draw_compact_head(border, shell->painter, head, &content);
    } else {
        draw_head(shell->painter, head, &content);
        draw_foot(border, shell, foot, &content);
    }
    return room;
}

bool border_is_left_by(const Border *border, Pointer pointer) {
    bool outside = border->panel.width > 0 && !rect_contains(border->panel, pointer.at);
    if (pointer.kind == POINTER_CLICK)
        return outside || rect_contains(border->back_button, pointer.at);
    return pointer.kind == POINTER_RIGHT_CLICK && !pointer.touch;
}
