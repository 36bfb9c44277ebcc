#include "ui/scene/panels/cards.h"

#include "base/number.h"
#include "ui/scene/panels/vitals.h"

enum { MARGIN = 4, SIDE_PADDING = 6, TOP_PADDING = 3, ICON_ROOM = ICON_SIZE + 3 };
enum { WIDEST_NOTICE = 420, DESCRIPTION_WIDTH = 200, ALARM_STEPS = 4, ALARM_OPACITY = 40 };

typedef struct {
    const char *text;
    Colour colour, border;
    Art icon;
} Notice;

static const Notice reveal_badge = {"Debug reveal", COLOUR_MAGIC, COLOUR_MAGIC, ART_EYE};

static Rect padded(Rect card) {
    return (Rect){card.x + SIDE_PADDING, card.y + TOP_PADDING - 1, card.width - 2 * SIDE_PADDING,
                  card.height - 2 * TOP_PADDING};
}

/* Its size, at the origin. */
static Rect measure(Painter *painter, Notice notice, int room) {
    int trim = 2 * SIDE_PADDING + (notice.icon ? ICON_ROOM : 0);
    int width = min_of(typeset_width(painter, notice.text, 1),
                       min_of(room - 2 * MARGIN, WIDEST_NOTICE) - trim);
    return (Rect){0, 0, width + trim,
                  typeset_height(painter, notice.text, width, 1) + 2 * TOP_PADDING};
}

static void draw_notice(const Picture *picture, Rect *room, Notice notice, bool at_foot) {
    if (!notice.text || !notice.text[0])
        return;
    Rect size = measure(picture->painter, notice, room->width);
    int height = min_of(size.height, room->height - MARGIN);
    if (height < LINE_HEIGHT + 2 * TOP_PADDING)
        return;
    Rect (*cut)(Rect *, int) = at_foot ? rect_cut_bottom : rect_cut_top;
    cut(room, MARGIN);
    Rect card = rect_centred(cut(room, height), size.width, height);
    widget_card(picture->painter, card, notice.border);
    Rect inside = padded(card);
    if (notice.icon)
        picture_icon(picture, &inside, notice.icon);
    typeset_paragraph(picture->painter, inside, notice.text, (TextStyle){.colour = notice.colour});
}

static Notice lesson_of(const View *view) {
    return (Notice){view->lesson, COLOUR_TEXT, COLOUR_ACCENT, ART_NOTE};
}

Rect cards_clear_area(const Picture *picture, Rect map) {
    if (picture->view->lesson[0])
        rect_cut_bottom(
            &map, measure(picture->painter, lesson_of(picture->view), map.width).height + MARGIN);
    if (picture->view->revealed)
        rect_cut_top(&map, measure(picture->painter, reveal_badge, map.width).height + MARGIN);
    return map;
}

/* A glow round the map's edge, which is hard to miss wherever the player is looking. */
static void draw_alarm(Painter *painter, Rect edge, Colour colour) {
    Rgb rgb = painter_rgb(painter, colour);
    for (int step = ALARM_STEPS; step > 0; step--) {
        painter_wash(painter, rect_cut_top(&edge, 1), rgb, step * ALARM_OPACITY);
        painter_wash(painter, rect_cut_bottom(&edge, 1), rgb, step * ALARM_OPACITY);
        painter_wash(painter, rect_cut_left(&edge, 1), rgb, step * ALARM_OPACITY);
        painter_wash(painter, rect_cut_right(&edge, 1), rgb, step * ALARM_OPACITY);
    }
}

static void draw_hunger(const Picture *picture, Rect *room) {
    Need hunger = vitals_hunger(picture->view);
    if (hunger == NEED_NONE)
        return;
    bool dire = hunger == NEED_DIRE;
    Colour colour = dire ? COLOUR_DANGER : COLOUR_WARNING;
    char text[64];
    text_format(text, sizeof text, dire ? "STARVING! %d food left" : "Hungry: %d food left",
                picture->view->hero.food);
    draw_notice(picture, room, (Notice){text, colour, colour, dire ? ART_SKULL : ART_FOOD}, false);
}

Rect cards_draw_notices(const Picture *picture, Rect map) {
    const View *view = picture->view;
    const SceneOptions *options = picture->options;
    if (vitals_hunger(view) == NEED_DIRE || vitals_badly_hurt(view))
        draw_alarm(picture->painter, map, COLOUR_HEALTH);
    draw_notice(picture, &map, lesson_of(view), true);
    draw_notice(picture, &map, (Notice){options->prompt, COLOUR_ACCENT, COLOUR_ACCENT, ART_NONE},
                true);
    draw_notice(picture, &map, (Notice){options->warning, COLOUR_WARNING, COLOUR_DANGER, ART_NONE},
                false);
    draw_hunger(picture, &map);
    if (vitals_badly_hurt(view) && view->hero.potions > 0)
        draw_notice(
            picture, &map,
            (Notice){"Badly hurt: drink a potion", COLOUR_DANGER, COLOUR_DANGER, ART_POTION},
            false);
    draw_notice(picture, &map, (Notice){options->banner, COLOUR_TEXT, COLOUR_BORDER, ART_NONE},
                false);
    if (view->revealed)
        draw_notice(picture, &map, reveal_badge, false);
    return map;
}

/* The first corner, from the top right, where the card hides neither the subject nor the hero. */
static Rect choose_corner(const Picture *picture, Rect room, Rect card, Rect subject) {
    Rect hero = camera_cell_area(&picture->camera, picture->view->hero.at);
    Rect best = card;
    int least_hidden = INT32_MAX;
    for (int corner = 0; corner < 4; corner++) {
        card.x = corner < 2 ? room.x + room.width - card.width : room.x;
        card.y = corner % 2 ? room.y + room.height - card.height : room.y;
        Rect pixels = rect_inset(painter_to_pixels(picture->painter, card), -hero.width);
        int hidden = 2 * rect_overlaps(pixels, subject) + rect_overlaps(pixels, hero);
        if (hidden < least_hidden) {
            least_hidden = hidden;
            best = card;
        }
    }
    return best;
}

void cards_draw_description(const Picture *picture, Rect room, const Description *description,
                            Rect subject) {
    Painter *painter = picture->painter;
    room = rect_inset(room, MARGIN);
    int longest = max_of(typeset_width(painter, description->title, 1),
                         typeset_width(painter, description->text, 1));
    int trim = LINE_HEIGHT + 2 * TOP_PADDING;
    int width = min_of(longest, min_of(DESCRIPTION_WIDTH, room.width) - 2 * SIDE_PADDING);
    if (typeset_height(painter, description->text, width, 1) + trim > room.height)
        width = room.width - 2 * SIDE_PADDING;
    int height = min_of(typeset_height(painter, description->text, width, 1) + trim, room.height);
    if (!description->title[0] || height < trim)
        return;
    Rect card =
        choose_corner(picture, room, (Rect){0, 0, width + 2 * SIDE_PADDING, height}, subject);
    widget_card(painter, card, COLOUR_BORDER);
    Rect inside = padded(card);
    typeset_line(painter, rect_cut_top(&inside, LINE_HEIGHT), description->title,
                 (TextStyle){.colour = COLOUR_ACCENT});
    if (inside.height >= LINE_HEIGHT)
        typeset_paragraph(painter, inside, description->text, (TextStyle){0});
}
