#include "ui/draw/touch_button.h"

#include "base/number.h"
#include "ui/draw/targets.h"
#include "ui/draw/widgets.h"

/* A smaller icon gets as much room, so that the labels in a row line up. */
enum { USUAL_ICON = 14 };
enum { MOUSE_SIDE = 30, PADDING = 6, ICON_GAP = 4, SHINE_OPACITY = 36, SHADE_OPACITY = 96 };

int touch_button_side(const Painter *painter) {
    return painter_is_touch(painter) ? painter_target(painter) : MOUSE_SIDE;
}

int touch_button_width(Painter *painter, const char *label) {
    return max_of(touch_button_side(painter), typeset_width(painter, label, 1) + 2 * PADDING);
}

static void draw_plate(Painter *painter, Rect plate, TouchButton button) {
    Colour edge = painter_is_high_contrast(painter) ? COLOUR_BORDER : COLOUR_RAISED;
    widget_card(painter, plate, button.chosen ? COLOUR_ACCENT : edge);
    if (button.dimmed)
        return;
    Rect face = rect_inset(plate, 1);
    painter_fill(painter, face, COLOUR_RAISED);
    painter_wash(painter, rect_cut_top(&face, 1), RGB_WHITE, SHINE_OPACITY);
    painter_wash(painter, rect_cut_bottom(&face, 2), 0, SHADE_OPACITY);
}

/* Returns the room that is left for the label. */
static Rect draw_icon(Painter *painter, Rect face, TouchButton button) {
    Sprite icon = button.icon;
    int across = button.label ? icon.width + ICON_GAP + typeset_width(painter, button.label, 1) : 0;
    Rect place = face;
    if (button.label && face.width >= 2 * face.height && face.width >= across) {
        face = rect_centred(face, across, face.height);
        place = rect_cut_left(&face, icon.width);
        rect_cut_left(&face, ICON_GAP);
    } else if (button.label) {
        int height = max_of(icon.height, USUAL_ICON) + LINE_HEIGHT + 2;
        face = rect_centred(face, face.width, min_of(face.height, height));
        place = rect_cut_top(&face, face.height - LINE_HEIGHT);
    }
    painter_stretch(painter, icon, rect_centred(place, icon.width, icon.height),
                    button.dimmed ? painter_rgb(painter, COLOUR_MUTED) : RGB_WHITE);
    return face;
}

void touch_button_draw(Painter *painter, Rect area, TouchButton button) {
    painter_note_target(painter, area, button.name ? button.name : button.label);
    draw_plate(painter, rect_inset(area, 1), button);
    Rect face = rect_inset(area, 2);
    if (button.icon.frames > 0)
        face = draw_icon(painter, face, button);
    if (!button.label)
        return;
    Colour plain = button.chosen ? COLOUR_ACCENT : COLOUR_TEXT;
    int height = min_of(face.height, typeset_height(painter, button.label, face.width, 1));
    typeset_paragraph(
        painter, rect_centred(face, face.width, height), button.label,
        (TextStyle){.colour = button.dimmed ? COLOUR_MUTED : plain, .align = ALIGN_CENTRE});
}
