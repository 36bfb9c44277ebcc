#include "ui/draw/widgets.h"

#include "base/number.h"

enum { SLICE = 8, BUTTON_PADDING = 5, SHINE_OPACITY = 70 };

/* Of three slices along one side, the middle one stretches. */
static Range slice_span(int start, int length, int slice) {
    const int edges[] = {start, start + SLICE, start + length - SLICE, start + length};
    return (Range){edges[slice], edges[slice + 1]};
}

enum { TICK_BOX_SIZE = 13 };

static void draw_frame(Painter *painter, Rect area) {
    Sprite frame = sheet_sprite(painter_sheet(painter), "ui/panel");
    for (int i = 0; i < 9; i++) {
        if (i == 4)
            continue;
        Range across = slice_span(area.x, area.width, i % 3);
        Range down = slice_span(area.y, area.height, i / 3);
        Sprite slice = {frame.x + i % 3 * SLICE, frame.y + i / 3 * SLICE, SLICE, SLICE, 1};
        painter_stretch(painter, slice,
                        (Rect){across.lowest, down.lowest, across.highest - across.lowest,
                               down.highest - down.lowest},
                        RGB_WHITE);
    }
}

Rect widget_panel(Painter *painter, Rect area) {
    if (painter_is_high_contrast(painter)) {
        widget_card(painter, area, COLOUR_BORDER);
        painter_outline(painter, rect_inset(area, 1), COLOUR_BORDER);
    } else {
        painter_fill(painter, rect_inset(area, SLICE), COLOUR_PANEL);
        draw_frame(painter, area);
    }
    return rect_inset(area, PANEL_PADDING);
}

/* Without its four corner units, a box looks rounded. */
static void fill_rounded(Painter *painter, Rect area, Colour colour) {
    painter_fill(painter, (Rect){area.x + 1, area.y, area.width - 2, area.height}, colour);
    painter_fill(painter, (Rect){area.x, area.y + 1, 1, area.height - 2}, colour);
    painter_fill(painter, (Rect){area.x + area.width - 1, area.y + 1, 1, area.height - 2}, colour);
}

void widget_card(Painter *painter, Rect area, Colour border) {
    fill_rounded(painter, area, border);
    painter_fill(painter, rect_inset(area, 1), COLOUR_PANEL);
}

void widget_gauge(Painter *painter, Rect area, int value, int maximum, Colour colour) {
    fill_rounded(painter, area, painter_is_high_contrast(painter) ? COLOUR_BORDER : COLOUR_RAISED);
    Rect bar = rect_inset(area, 1);
    painter_fill(painter, bar, COLOUR_BACKDROP);
    if (value <= 0 || maximum <= 0)
        return;
    bar.width = max_of(1, (int)((int64_t)bar.width * min_of(value, maximum) / maximum));
    painter_fill(painter, bar, colour);
    if (bar.height > 2) {
        painter_wash(painter, rect_cut_top(&bar, 1), RGB_WHITE, SHINE_OPACITY);
        painter_wash(painter, rect_cut_bottom(&bar, 1), 0, SHINE_OPACITY);
    }
}

void widget_slot(Painter *painter, Point at, ItemKind item, bool chosen) {
    const Sheet *sheet = painter_sheet(painter);
    Rect area = {at.x, at.y, SLOT_SIZE, SLOT_SIZE};
    painter_sprite(painter, sheet_sprite(sheet, "ui/slot"), at);
    if (chosen) {
        painter_outline(painter, area, COLOUR_WARNING);
        painter_outline(painter, rect_inset(area, 1), COLOUR_ACCENT);
    }
    painter_sprite(painter, sheet_item(sheet, item), rect_corner(rect_inset(area, 2)));
}

void widget_tick_box(Painter *painter, Rect area, bool ticked, bool chosen) {
    Rect box = rect_centred(area, TICK_BOX_SIZE, TICK_BOX_SIZE);
    widget_card(painter, box, chosen ? COLOUR_ACCENT : COLOUR_MUTED);
    if (ticked)
        typeset_line(painter, rect_centred(area, area.width, LINE_HEIGHT), "✓",
                     (TextStyle){.colour = COLOUR_GOOD, .align = ALIGN_CENTRE});
}

void widget_button(Painter *painter, Rect area, const char *label, bool chosen) {
    fill_rounded(painter, area, chosen ? COLOUR_ACCENT : COLOUR_RAISED);
    painter_fill(painter, rect_inset(area, 1), COLOUR_RAISED);
    typeset_line(
        painter, area, label,
        (TextStyle){.colour = chosen ? COLOUR_ACCENT : COLOUR_TEXT, .align = ALIGN_CENTRE});
}

int widget_button_width(Painter *painter, const char *label) {
    return typeset_width(painter, label, 1) + 2 * BUTTON_PADDING;
}
