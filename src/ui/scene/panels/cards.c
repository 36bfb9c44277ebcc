#include "ui/scene/panels/cards.h"

#include "base/number.h"
#include "ui/scene/choices.h"
#include "ui/scene/panels/guardian.h"
#include "ui/scene/panels/vitals.h"

#include <ctype.h>

enum { MARGIN = 4, SIDE_PADDING = 6, TOP_PADDING = 3 };
enum { WIDEST_NOTICE = 420, DESCRIPTION_WIDTH = 200, ALARM_STEPS = 4, ALARM_OPACITY = 40 };
/* A tall card must fit beside a landing that is in the middle of the map. */
enum { LIST_WIDTH = 184, LEAST_WIDTH = 160 };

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
    picture_card(picture, card, notice.border);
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

static bool has_just_arrived(const View *view) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == EVENT_DESCEND)
            return true;
    return view->turn == 0;
}

/* The region's name, large, between two of its emblems. It stays until the next key. */
static void draw_arrival(const Picture *picture, Rect *room) {
    enum { SIZE = 2, HEIGHT = SIZE * LINE_HEIGHT + 2 * TOP_PADDING, EMBLEM = SIZE * ICON_SIZE };
    enum { LEAST_ROOM = 8 * HEIGHT }; /* in less it would crowd out the other cards */
    Painter *painter = picture->painter;
    const View *view = picture->view;
    const char *region = choice_region_name(view);
    if (!view_prospectus(view)->regions || view->state != STATE_PLAYING ||
        !has_just_arrived(view) || room->height < LEAST_ROOM)
        return;
    char name[32];
    text_format(name, sizeof name, "The %c%s", toupper(region[0]), region + 1);
    int width = typeset_width(painter, name, SIZE) + 2 * (EMBLEM + 2 * SIDE_PADDING);
    rect_cut_top(room, MARGIN);
    Rect card = rect_centred(rect_cut_top(room, HEIGHT), width, HEIGHT);
    picture_card(picture, card, COLOUR_ACCENT);
    Sprite emblem = picture->artwork->themes[view->theme].emblem;
    Rect inside = padded(card);
    painter_stretch(painter, emblem, rect_centred(rect_cut_left(&inside, EMBLEM), EMBLEM, EMBLEM),
                    RGB_WHITE);
    painter_stretch(painter, emblem, rect_centred(rect_cut_right(&inside, EMBLEM), EMBLEM, EMBLEM),
                    RGB_WHITE);
    typeset_line(painter, inside, name,
                 (TextStyle){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE, .size = SIZE});
}

static void draw_tide(const Picture *picture, Rect *room) {
    enum { SOON = 3 };
    int turns = picture->view->tide;
    if (turns == 0 || picture->view->state != STATE_PLAYING)
        return;
    char text[64];
    text_format(text, sizeof text,
                turns == 1 ? "The water rises this turn" : "The water rises in %d turns", turns);
    Colour colour = turns <= SOON ? COLOUR_WARNING : COLOUR_GOOD;
    draw_notice(picture, room, (Notice){text, colour, colour, ART_TIDE}, false);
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
    draw_arrival(picture, &map);
    guardian_draw_card(picture, &map);
    draw_tide(picture, &map);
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

/* How much it matters that `pixels` is covered, with a cell to spare round each thing. */
static int worth_of(const Picture *picture, Rect pixels) {
    enum { FIGHTER = 4, SUBJECT = 16, MARKET_SIDE = 2 * MARKET_REACH + 1 };
    const View *view = picture->view;
    const SceneOptions *options = picture->options;
    const Camera *camera = &picture->camera;
    Rect near = rect_inset(pixels, -camera->cell_size);
    Rect hero = camera_cell_area(camera, view->hero.at);
    int worth = FIGHTER * rect_overlaps(near, hero) + SUBJECT * rect_overlaps(pixels, hero);
    if (options->has_cursor)
        worth += SUBJECT * rect_overlaps(near, camera_cell_area(camera, options->cursor));
    for (int i = 0; i < view->monsters.count; i++) {
        Rect monster = camera_cell_area(camera, view->monsters.items[i].at);
        worth += rect_overlaps(near, monster) + FIGHTER * rect_overlaps(pixels, monster);
    }
    for (int i = 0; i < view->offers.count; i++)
        worth += rect_overlaps(pixels, camera_cell_area(camera, view->offers.items[i].at));
    for (int i = 0; i < view->ways.count; i++)
        worth += rect_overlaps(pixels, camera_cell_area(camera, view->ways.items[i].at));
    for (int i = 0; i < MARKET_SIDE * MARKET_SIDE; i++) {
        Point at = {view->hero.at.x + i % MARKET_SIDE - MARKET_REACH,
                    view->hero.at.y + i / MARKET_SIDE - MARKET_REACH};
        worth += choice_price(view, at) > 0 && rect_overlaps(near, camera_cell_area(camera, at));
    }
    return worth;
}

/* The first, from the top right, that hides least. */
static Rect choose_corner(const Picture *picture, Rect room, Rect card, Rect taken) {
    enum { OTHER_CARD = 1 << 20 };
    Rect best = card;
    int least_hidden = INT32_MAX;
    for (int corner = 0; corner < 4; corner++) {
        card.x = corner < 2 ? room.x + room.width - card.width : room.x;
        card.y = corner % 2 ? room.y + room.height - card.height : room.y;
        int hidden = worth_of(picture, painter_to_pixels(picture->painter, card)) +
                     OTHER_CARD * rect_overlaps(card, taken);
        if (hidden < least_hidden) {
            least_hidden = hidden;
            best = card;
        }
    }
    return best;
}

static Rect most_inside(const Corners *corners) {
    return padded(rect_inset(corners->room, MARGIN));
}

Rect cards_open(const Picture *picture, Corners *corners, int width, int height, Colour border) {
    Rect most = most_inside(corners);
    Rect size = {0, 0, min_of(width, most.width) + 2 * SIDE_PADDING,
                 min_of(height, most.height) + 2 * TOP_PADDING};
    Rect card = choose_corner(picture, rect_inset(corners->room, MARGIN), size, corners->taken);
    if (most.height < LINE_HEIGHT || rect_overlaps(card, corners->taken))
        return (Rect){0};
    corners->taken = card;
    picture_card(picture, card, border);
    return padded(card);
}

static int entries_height(Painter *painter, const CardEntry *entries, int count, int width) {
    int height = (count - 1) * TOP_PADDING;
    for (int i = 0; i < count; i++)
        height += LINE_HEIGHT + typeset_height(painter, entries[i].words.text, width, 1);
    return height;
}

static void draw_entry_marks(const Picture *picture, Rect *row, const CardEntry *entry) {
    if (entry->blessing)
        picture_blessing_icons(picture, row, *entry->blessing);
    else if (entry->icon.frames > 0)
        picture_sprite_icon(picture, row, entry->icon);
}

/* Upright, a phone has room above and below the hero, and sideways only beside. */
static int widest_card(const Picture *picture, const Corners *corners, int count) {
    int usual = count > 1 ? LIST_WIDTH : DESCRIPTION_WIDTH;
    Rect room = corners->room;
    if (!scene_is_handheld(picture->painter))
        return usual;
    if (room.width == painter_bounds(picture->painter).width)
        return room.width;
    int cell = picture->camera.cell_size / painter_scale(picture->painter);
    return clamp((room.width - cell) / 2 - MARGIN, LEAST_WIDTH, usual);
}

void cards_draw_entries(const Picture *picture, Corners *corners, const CardEntry *entries,
                        int count) {
    Painter *painter = picture->painter;
    Rect most = most_inside(corners);
    int width = 0;
    for (int i = 0; i < count; i++)
        width = max_of(
            width, max_of(typeset_width(painter, entries[i].words.title, 1) + BLESSING_ICONS_WIDTH,
                          typeset_width(painter, entries[i].words.text, 1)));
    width =
        min_of(width, min_of(widest_card(picture, corners, count) - 2 * SIDE_PADDING, most.width));
    if (entries_height(painter, entries, count, width) > most.height)
        width = most.width;
    Rect inside = cards_open(picture, corners, width,
                             entries_height(painter, entries, count, width), COLOUR_BORDER);
    for (int i = 0; i < count && inside.height >= LINE_HEIGHT; i++) {
        Rect row = rect_cut_top(&inside, LINE_HEIGHT);
        draw_entry_marks(picture, &row, &entries[i]);
        typeset_line(painter, row, entries[i].words.title, (TextStyle){.colour = COLOUR_ACCENT});
        if (inside.height >= LINE_HEIGHT)
            rect_cut_top(&inside,
                         TOP_PADDING + typeset_paragraph(painter, inside, entries[i].words.text,
                                                         (TextStyle){0}));
    }
}

void cards_draw_description(const Picture *picture, Corners *corners,
                            const Description *description) {
    if (description->title[0])
        cards_draw_entries(picture, corners, &(CardEntry){.words = *description}, 1);
}
