#include "ui/scene/panels/nearby.h"

#include "ui/scene/choices.h"

/* In steps. A market has too many wares for one card, so each speaks only to one beside it. */
enum { ALTAR_REACH = 2, STAIRS_REACH = 3, MOST_ENTRIES = 8 };
/* In fingers. */
enum { LEAST_HEIGHT_FOR_LIST = 9 };

typedef struct {
    CardEntry entries[MOST_ENTRIES];
    int count;
} Card;

static void add_entry(Card *card, CardEntry entry) {
    if (card->count < MOST_ENTRIES)
        card->entries[card->count++] = entry;
}

static void add_wares(Card *card, const Picture *picture) {
    const View *view = picture->view;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Point at = point_step(view->hero.at, side);
        int lacking = choice_price(view, at) - view->hero.gold;
        if (choice_price(view, at) == 0 || view_monster_at(view, at))
            continue;
        Description words = describe_cell(view, at);
        if (lacking > 0)
            text_append(words.text, sizeof words.text, " You are %d gold short.", lacking);
        add_entry(card, (CardEntry){words, .icon = picture_art(picture, ART_GOLD)});
    }
}

static void add_altar(Card *card, const View *view) {
    const Offers *offers = &view->offers;
    bool near = false;
    for (int i = 0; i < offers->count; i++)
        near = near || point_distance(offers->items[i].at, view->hero.at) <= ALTAR_REACH;
    for (int i = 0; i < offers->count && near; i++)
        add_entry(card, (CardEntry){describe_offer(&view->hero, &offers->items[i]),
                                    .blessing = &offers->items[i].blessing});
}

/* Near one flight, every known one is told, so that they can be compared. */
static void add_stairs(Card *card, const Picture *picture) {
    const Ways *ways = &picture->view->ways;
    bool near = false;
    for (int i = 0; i < ways->count; i++)
        near = near || point_distance(ways->items[i].at, picture->view->hero.at) <= STAIRS_REACH;
    for (int i = 0; i < ways->count && near; i++)
        add_entry(card, (CardEntry){describe_way(&ways->items[i]),
                                    .icon = artwork_way(picture->artwork, &ways->items[i])});
}

static bool is_hunted(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].mood == MOOD_HUNTING)
            return true;
    return false;
}

void nearby_draw(const Picture *picture, Corners *corners) {
    const View *view = picture->view;
    Card card = {0};
    add_wares(&card, picture);
    if (card.count == 0)
        add_altar(&card, view);
    if (card.count == 0 && !is_hunted(view)) /* it would hide part of the fight */
        add_stairs(&card, picture);
    /* On a low map a list would hide what it is about, and a tap tells each. */
    bool crowds = card.count > 1 &&
                  corners->room.height < LEAST_HEIGHT_FOR_LIST * painter_target(picture->painter);
    if (card.count > 0 && !crowds && view->state == STATE_PLAYING)
        cards_draw_entries(picture, corners, card.entries, card.count);
}
