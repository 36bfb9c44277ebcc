#include "ui/scene/panels/gifts.h"

#include "base/number.h"
#include "ui/scene/boons.h"

enum { GAP = 3, ROW_HEIGHT = LINE_HEIGHT + 1, COMPACT_PITCH = 24 };
/* What blessings leave for the monsters, before they give up their last word. */
enum { LEAST_SPARE = 112 };

/* How much is written beside a blessing's icons. */
typedef enum { WORDING_FULL, WORDING_EFFECT, WORDING_NONE } Wording;

static void light_up(const Picture *picture, Rect row) {
    painter_fill(picture->painter, (Rect){row.x - 2, row.y, row.width + 2, row.height},
                 COLOUR_RAISED);
}

static void draw_move(const Picture *picture, Rect row, Description *pointed) {
    const Hero *hero = &picture->view->hero;
    const SceneButton *button = &picture->options->hero_move;
    Rect face = {row.x - 2, row.y, row.width + 4, row.height};
    bool lit = picture_hotspot(picture, face, (SceneHit){.kind = HIT_BUTTON, .index = button->id});
    painter_fill(picture->painter, face, COLOUR_RAISED);
    if (lit) {
        painter_outline(picture->painter, face, COLOUR_ACCENT);
        *pointed = describe_hero_move(hero->kind);
    }
    char cost[16];
    text_format(cost, sizeof cost, "%d", hero_move_cost(hero));
    picture_figure(picture, &row, ART_FOOD, cost, hero->free_moves > 0 ? COLOUR_GOOD : COLOUR_TEXT);
    picture_sprite_icon(picture, &row, picture_hero(picture)->move_icon);
    rect_cut_left(&row, 2 * GAP + typeset_line(picture->painter, row, hero_info(hero->kind)->move,
                                               (TextStyle){0}));
    if (button->key)
        typeset_line(picture->painter, row, button->key,
                     (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
}

bool gifts_are_any(const View *view) {
    const Hero *hero = &view->hero;
    return hero_info(hero->kind)->move || hero->blessing_count > 0 ||
           (view_is_puzzle(view) && (view->water > 0 || view->next_water > 0 || hero->guard > 0));
}

void gifts_draw_blessing(const Picture *picture, Rect row, Blessing blessing, Colour colour) {
    picture_blessing_icons(picture, &row, blessing);
    typeset_line(picture->painter, row, describe_blessing(blessing).title,
                 (TextStyle){.colour = colour, .may_elide = true});
}

static bool will_fire(const Preview *preview, int place) {
    for (int i = 0; preview && i < preview->upshot.firing_count; i++)
        if (preview->upshot.firings[i].place == place)
            return true;
    return false;
}

static void draw_held(const Picture *picture, Rect box, int place, Wording wording,
                      Description *pointed) {
    Blessing blessing = picture->view->hero.blessings[place];
    bool fires = motion_lights_blessing(picture->motion, place, picture->time) ||
                 will_fire(picture->options->preview, place);
    if (picture_is_pointed_at(picture, box))
        *pointed = describe_blessing(blessing);
    if (fires || picture_is_pointed_at(picture, box))
        light_up(picture, box);
    Colour colour = fires ? COLOUR_WARNING : COLOUR_TEXT;
    if (wording == WORDING_FULL) {
        gifts_draw_blessing(picture, box, blessing, colour);
        return;
    }
    picture_blessing_icons(picture, &box, blessing);
    if (wording == WORDING_EFFECT)
        typeset_line(picture->painter, box, blessing_then_names[blessing.then],
                     (TextStyle){.colour = colour, .may_elide = true});
}

/* Gives each blessing its box, in columns where they fit, and returns the height of them all. */
static int lay_out_blessings(const Picture *picture, Rect room, Wording wording, Rect *boxes) {
    const Hero *hero = &picture->view->hero;
    int top = room.y;
    int pitch = wording == WORDING_EFFECT ? (room.width + GAP) / 2 : COMPACT_PITCH;
    Rect row = {0};
    for (int place = 0; place < hero->blessing_count; place++) {
        const char *effect = blessing_then_names[hero->blessings[place].then];
        int width = wording == WORDING_FULL ? room.width : BLESSING_ICONS_WIDTH;
        width += wording == WORDING_EFFECT ? typeset_width(picture->painter, effect, 1) : 0;
        if (width > row.width)
            row = rect_cut_top(&room, LINE_HEIGHT);
        boxes[place] = rect_cut_left(&row, min_of(max_of(width, pitch - GAP), row.width));
        rect_cut_left(&row, GAP);
    }
    return room.y - top;
}

static void draw_blessings(const Picture *picture, Rect *room, int spare, Description *pointed) {
    int count = picture->view->hero.blessing_count;
    Rect boxes[MOST_BLESSINGS] = {0};
    Wording wording = WORDING_FULL;
    int height = lay_out_blessings(picture, *room, wording, boxes);
    while (wording != WORDING_NONE && count > 1 && room->height - height < spare) {
        height = lay_out_blessings(picture, *room, ++wording, boxes);
        spare = min_of(spare, LEAST_SPARE);
    }
    rect_cut_top(room, height);
    for (int place = 0; place < count; place++)
        draw_held(picture, boxes[place], place, wording, pointed);
}

/* Returns whether the pointer is on it. */
static bool draw_amount(const Picture *picture, Rect *row, Sprite icon, const char *text,
                        Colour colour) {
    int width = ICON_SIZE + GAP + typeset_width(picture->painter, text, 1);
    if (width > row->width)
        return false;
    Rect box = rect_cut_left(row, width);
    bool is_pointed = picture_is_pointed_at(picture, box);
    rect_cut_left(row, GAP);
    picture_sprite_icon(picture, &box, icon);
    typeset_line(picture->painter, box, text, (TextStyle){.colour = colour});
    return is_pointed;
}

static void draw_water(const Picture *picture, Rect *row, Description *pointed) {
    const View *view = picture->view;
    bool moves = view->next_water != view->water;
    int highest = view->tide_period > 0 ? HIGHEST_FLOOD : HIGHEST_WATER;
    char text[16];
    text_format(text, sizeof text, moves ? "%d→%d" : "%d/%d", view->water,
                moves ? view->next_water : highest);
    if (draw_amount(picture, row, picture_art(picture, ART_WATER), text,
                    moves ? COLOUR_WARNING : COLOUR_TEXT))
        *pointed = boons_describe_water();
}

static void draw_boons(const Picture *picture, Rect *row, Description *pointed) {
    Boon boons[BOON_KINDS];
    for (int i = 0, count = boons_list(&picture->view->hero, boons); i < count; i++) {
        char text[16];
        text_format(text, sizeof text, "%d", boons[i].amount);
        Sprite icon = picture->artwork->thens[(int)boons[i].then - FIRST_BLESSING_THEN];
        if (draw_amount(picture, row, icon, text, COLOUR_GOOD))
            *pointed = boons[i].words;
    }
}

void gifts_draw_amounts(const Picture *picture, Rect row) {
    Description unasked;
    draw_water(picture, &row, &unasked);
    draw_boons(picture, &row, &unasked);
}

void gifts_draw_blessings(const Picture *picture, Rect *room, int spare) {
    Description unasked;
    draw_blessings(picture, room, spare, &unasked);
}

static int blessing_width(const Picture *picture, int place, Wording wording) {
    Blessing blessing = picture->view->hero.blessings[place];
    Description whole = describe_blessing(blessing);
    const char *words[] = {whole.title, blessing_then_names[blessing.then], ""};
    return BLESSING_ICONS_WIDTH + typeset_width(picture->painter, words[wording], 1) + GAP;
}

static int spare_in_row(const Picture *picture, Rect row, Wording wording) {
    for (int place = 0; place < picture->view->hero.blessing_count; place++)
        row.width -= blessing_width(picture, place, wording);
    return row.width;
}

void gifts_draw_blessing_row(const Picture *picture, Rect row) {
    int count = picture->view->hero.blessing_count;
    Wording wording = WORDING_FULL;
    while (wording != WORDING_NONE && spare_in_row(picture, row, wording) < 0)
        wording++;
    int gap = min_of(spare_in_row(picture, row, wording) / max_of(count, 1), 2 * GAP);
    Description unasked;
    for (int place = 0; place < count; place++) {
        draw_held(picture, rect_cut_left(&row, blessing_width(picture, place, wording)), place,
                  wording, &unasked);
        rect_cut_left(&row, gap);
    }
}

void gifts_draw(const Picture *picture, Rect *room, int spare, Description *pointed) {
    if (hero_info(picture->view->hero.kind)->move)
        draw_move(picture, rect_cut_top(room, BUTTON_HEIGHT), pointed);
    rect_cut_top(room, 1);
    Rect row = rect_cut_top(room, ROW_HEIGHT);
    draw_water(picture, &row, pointed);
    draw_boons(picture, &row, pointed);
    draw_blessings(picture, room, spare + GAP, pointed);
    rect_cut_top(room, GAP);
}
