#include "ui/scene/handheld/kit.h"

#include "ui/scene/panels/readouts.h"

enum { PLACES = BAG_SLOTS + 1, SPENT_OPACITY = 170 };

/* Most puzzles have nothing to carry, and their boards need the room. */
bool kit_is_shown(const View *view) {
    if (view_is_puzzle(view))
        return view->hero.bag_count > 0 || view->hero.potions > 0;
    return view_has(view)->loot;
}

static void draw_pocket(const Picture *picture, Rect area, SceneHit hit, const char *name,
                        bool chosen) {
    bool lit = picture->options->kit_in_reach && picture_target(picture, area, hit, name);
    widget_card(picture->painter, rect_inset(area, 1),
                lit || chosen ? COLOUR_ACCENT : COLOUR_BORDER);
    painter_fill(picture->painter, rect_inset(area, 2), chosen ? COLOUR_RAISED : COLOUR_BACKDROP);
}

static void draw_content(const Picture *picture, Rect area, ItemKind kind, int number, bool spent) {
    Painter *painter = picture->painter;
    Rect inside = rect_inset(area, 2);
    int size = inside.width >= 2 * TILE && inside.height >= 2 * TILE ? 2 * TILE : TILE;
    painter_stretch(painter, sheet_item(picture->sheet, kind), rect_centred(inside, size, size),
                    RGB_WHITE);
    if (spent)
        painter_wash(painter, inside, painter_rgb(painter, COLOUR_BACKDROP), SPENT_OPACITY);
    if (number > 0 || spent)
        readouts_label_slot(picture, rect_inset(inside, 3), number);
}

static void draw_slot(const Picture *picture, Rect area, int slot) {
    const Hero *hero = &picture->view->hero;
    char name[16];
    text_format(name, sizeof name, "Slot %d", slot + 1);
    draw_pocket(picture, area, (SceneHit){.kind = HIT_SLOT, .index = slot}, name,
                picture->options->raised_slot == slot + 1);
    if (slot >= hero->bag_count)
        return;
    Item item = hero->bag[slot];
    draw_content(picture, area, item.kind, item.stat, item_is_empty(item));
    if (view_has(picture->view)->gear && slot == hero_weapon_slot(hero))
        painter_sprite(picture->painter, picture_art(picture, ART_ATTACK),
                       rect_corner(rect_inset(area, 3)));
}

static void draw_potions(const Picture *picture, Rect area) {
    int potions = picture->view->hero.potions;
    draw_pocket(picture, area, (SceneHit){.kind = HIT_POTION}, "Potion", false);
    draw_content(picture, area, ITEM_POTION, potions, potions == 0);
}

void kit_draw(const Picture *picture, Rect area, bool in_row) {
    for (int place = 0; place < PLACES && kit_is_shown(picture->view); place++) {
        int left = PLACES - place;
        Rect pocket = in_row ? rect_cut_left(&area, area.width / left)
                             : rect_cut_top(&area, area.height / left);
        if (place < BAG_SLOTS)
            draw_slot(picture, pocket, place);
        else
            draw_potions(picture, pocket);
    }
}
