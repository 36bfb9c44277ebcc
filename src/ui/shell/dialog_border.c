#include "ui/shell/dialog_border.h"

#include "base/number.h"

enum { MARGIN = 4, HEAD_HEIGHT = 22, TITLE_HEIGHT = 16, FOOT_HEIGHT = BUTTON_HEIGHT + 5, GAP = 4 };

Rect border_room(const Shell *shell, int width) {
    Rect area = rect_inset(shell->dialog_area, MARGIN);
    area = rect_inset(rect_centred(area, min_of(width, area.width), area.height), PANEL_PADDING);
    rect_cut_top(&area, HEAD_HEIGHT);
    rect_cut_bottom(&area, FOOT_HEIGHT);
    return area;
}

static void draw_head(Painter *painter, Rect head, const BorderContent *content) {
    Rect line = rect_cut_top(&head, TITLE_HEIGHT);
    Sprite icon = content->icon;
    if (icon.width > 0) {
        Rect place = rect_centred(rect_cut_left(&line, icon.width), icon.width, icon.height);
        painter_sprite(painter, icon, (Point){place.x, place.y - 1});
        rect_cut_left(&line, GAP);
    }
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
    room = content.keeps_map_clear ? rect_cut_bottom(&room, height)
                                   : rect_centred(room, room.width, height);
    Rect head = {room.x, room.y - HEAD_HEIGHT, room.width, HEAD_HEIGHT};
    Rect foot = {room.x, room.y + room.height, room.width, FOOT_HEIGHT};
    border->panel =
        rect_inset((Rect){room.x, head.y, room.width, HEAD_HEIGHT + room.height + FOOT_HEIGHT},
                   -PANEL_PADDING);
    painter_veil(shell->painter,
                 content.keeps_map_clear ? rect_inset(border->panel, 2) : shell->dialog_area);
    widget_panel(shell->painter, border->panel);
    draw_head(shell->painter, head, &content);
    draw_foot(border, shell, foot, &content);
    return room;
}

bool border_is_left_by(const Border *border, Pointer pointer) {
    bool outside = border->panel.width > 0 && !rect_contains(border->panel, pointer.at);
    if (pointer.kind == POINTER_CLICK)
        return outside || rect_contains(border->back_button, pointer.at);
    return pointer.kind == POINTER_RIGHT_CLICK;
}
