#include "ui/scene/map/badges.h"

#include "base/number.h"

/* In pixels of the font, with the outline. */
enum { BAR_LENGTH = 16, BAR_THICKNESS = 4, NOTCH_LENGTH = 8, NOTCH_DEPTH = 6 };
enum { INK = 0x14101c, LOST_HEALTH = 0x35333d };

static Wish wish_of(const Picture *picture, const ViewMonster *monster, Place corner) {
    Point spot = motion_pose(picture->motion, monster->id, monster->at, picture->move_time).spot;
    Wish wish = wish_in_a_corner(monster->at, corner);
    wish.drift = (Point){spot.x - monster->at.x * TILE, spot.y - monster->at.y * TILE};
    return wish;
}

void badges_label_front(const Picture *picture, Wish wish, Direction facing, Colour colour) {
    static const char *const pointers[DIRECTION_COUNT] = {"▲", "▶", "▼", "◀"};
    static const Place places[DIRECTION_COUNT][MOST_PLACES] = {
        [NORTH] = {PLACE_HEAD, PLACE_HEAD_LEFT, PLACE_HEAD_RIGHT, PLACE_LEFT, PLACE_RIGHT},
        [EAST] = {PLACE_RIGHT, PLACE_HEAD_RIGHT, PLACE_FOOT_RIGHT},
        [SOUTH] = {PLACE_FOOT, PLACE_FOOT_LEFT, PLACE_FOOT_RIGHT, PLACE_LEFT, PLACE_RIGHT},
        [WEST] = {PLACE_LEFT, PLACE_HEAD_LEFT, PLACE_FOOT_LEFT},
    };
    memcpy(wish.places, places[facing], sizeof wish.places);
    bool sideways = facing == EAST || facing == WEST;
    Point pixel;
    if (margins_claim(picture, wish, sideways ? NOTCH_DEPTH : NOTCH_LENGTH,
                      sideways ? NOTCH_LENGTH : NOTCH_DEPTH, &pixel))
        typeset_label(picture->painter, pixel, pointers[facing], colour,
                      picture_label_scale(picture));
}

/* The arrow of a step already says it. */
static bool steps_forward(const ViewMonster *monster) {
    return monster->intent.kind == INTENT_STEP && monster->intent.cell_count > 0 &&
           point_toward(monster->at, monster->intent.cells[0]) == monster->facing;
}

static void label_facing(const Picture *picture, const ViewMonster *monster) {
    if (view_has(picture->view)->flanks && !steps_forward(monster) &&
        !picture_fate_of(picture, monster->id))
        badges_label_front(picture, wish_of(picture, monster, PLACE_NONE), monster->facing,
                           COLOUR_TEXT);
}

static void draw_health_bar(const Picture *picture, const ViewMonster *monster, Rect frame) {
    Painter *painter = picture->painter;
    int scale = picture_label_scale(picture);
    Rect bar = rect_inset(frame, scale);
    painter_wash_pixels(painter, frame, INK, SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, bar, LOST_HEALTH, SDL_ALPHA_OPAQUE);
    int left = scale * max_of(1, (BAR_LENGTH - 2) * monster->health / monster->max_health);
    painter_wash_pixels(
        painter, bar.width > bar.height ? rect_cut_left(&bar, left) : rect_cut_bottom(&bar, left),
        painter_rgb(painter, COLOUR_DANGER), SDL_ALPHA_OPAQUE);
}

/* It stands on end where there is no room to lie down. A guardian's is over the map. */
static void label_wounds(const Picture *picture, const ViewMonster *monster) {
    if (monster->health >= monster->max_health || monster->max_health <= 0 ||
        monster_info(monster->kind)->guardian)
        return;
    Point drift = wish_of(picture, monster, PLACE_NONE).drift;
    Wish lying = {monster->at, drift, {PLACE_FOOT, PLACE_HEAD}};
    Wish standing = {monster->at, drift, {PLACE_LEFT, PLACE_RIGHT}};
    bool lies = margins_have_room(picture, lying, BAR_LENGTH, BAR_THICKNESS);
    Point size = lies ? (Point){BAR_LENGTH, BAR_THICKNESS} : (Point){BAR_THICKNESS, BAR_LENGTH};
    int scale = picture_label_scale(picture);
    Point pixel;
    if (margins_claim(picture, lies ? lying : standing, size.x, size.y, &pixel))
        draw_health_bar(
            picture, monster,
            rect_centred((Rect){pixel.x, pixel.y, 0, 0}, size.x * scale, size.y * scale));
}

static Art mood_badge(const Picture *picture, const ViewMonster *monster) {
    /* For the moves that mark no cell. */
    static const Art badges[INTENT_COUNT] = {
        [INTENT_STUNNED] = ART_STUNNED, [INTENT_RING] = ART_RING,   [INTENT_RALLY] = ART_RALLY,
        [INTENT_STOKE] = ART_STOKE,     [INTENT_DRINK] = ART_DRINK, [INTENT_SLUICE] = ART_SLUICE,
    };
    if (monster->intent.kind == INTENT_NONE)
        return ART_NONE;
    if (badges[monster->intent.kind])
        return badges[monster->intent.kind];
    if (monster->mood == MOOD_ASLEEP)
        return ART_ASLEEP;
    const Actor *actor = motion_actor(picture->motion, monster->id);
    return actor && actor->just_roused ? ART_ALERT : ART_NONE;
}

static void label_mood(const Picture *picture, const ViewMonster *monster) {
    margins_badge(picture, wish_of(picture, monster, PLACE_HEAD_RIGHT),
                  picture_art(picture, mood_badge(picture, monster)));
}

/* What the panel also tells is left out of a crowd. */
static void label_if_room(const Picture *picture, Wish wish, Sprite badge) {
    if (margins_have_room(picture, wish, badge.width, badge.height))
        margins_badge(picture, wish, badge);
}

static void label_rank(const Picture *picture, const ViewMonster *monster) {
    if (monster->trait == TRAIT_NONE)
        return;
    label_if_room(picture, wish_of(picture, monster, PLACE_FOOT_LEFT),
                  picture->artwork->traits[monster->trait]);
    label_if_room(picture, wish_of(picture, monster, PLACE_HEAD_LEFT),
                  picture_art(picture, ART_CROWN));
}

static void label_burden(const Picture *picture, const ViewMonster *monster) {
    ItemKind kind = monster->carries.kind;
    Art art = kind == ITEM_KEY ? ART_KEY : ART_COIN;
    if (kind != ITEM_NONE)
        label_if_room(picture, wish_of(picture, monster, PLACE_HEAD_LEFT),
                      picture_art(picture, kind == ITEM_RATION ? ART_RATION : art));
}

/* In a preview, that it dies is all there is to say. */
static bool is_doomed(const Picture *picture, const ViewMonster *monster) {
    const Fate *fate = picture_fate_of(picture, monster->id);
    return fate && fate->dies;
}

/* What matters most to the next turn has first choice of a place. */
void badges_label(const Picture *picture) {
    static void (*const labellers[])(const Picture *, const ViewMonster *) = {
        label_facing, label_mood, label_wounds, label_rank, label_burden};
    Rect cells = picture_cells(picture);
    for (int pass = 0; pass < COUNT_OF(labellers); pass++)
        for (int i = 0; i < picture->view->monsters.count; i++) {
            const ViewMonster *monster = &picture->view->monsters.items[i];
            if (rect_contains(cells, monster->at) && !is_doomed(picture, monster))
                labellers[pass](picture, monster);
        }
}
