/* Chooses a floor's set pieces, and builds each behind a door off one of its rooms. */
#include "engine/levels/terraces/pieces.h"
#include "engine/levels/terraces/works.h"

enum { FLOORS_IN_AN_ACT = 4, MOST_PLACINGS = 24 };

/* How many of the troupe the hero must have met; more than it has if that will never do. One kind
 * by itself is a first meeting like any other. */
static int acquaintance_for(const Level *piece, const Troupe *troupe) {
    bool is_mixed = false;
    int needed = 0;
    for (int i = 0; i < piece->spawns.count; i++) {
        int place = 0;
        while (place < troupe->count && troupe->roles[place].kind != piece->spawns.items[i].kind)
            place++;
        needed = max_of(needed, place + 1);
        is_mixed = is_mixed || piece->spawns.items[i].kind != piece->spawns.items[0].kind;
    }
    return is_mixed ? needed : 0;
}

/* The index of one of the region's pieces, each as likely as the next. */
static int draw_first(const BuiltInFolder *folder, const Region *region, Rng *rng) {
    int first = 0;
    for (int i = 0, fitting = 0; i < folder->count; i++)
        if (piece_is_of(&folder->maps[i], region) && rng_range(rng, 0, fitting++) == 0)
            first = i;
    return first;
}

/* A run deals a region's pieces out among its floors, so that none is met twice. A vault that has
 * been dealt too few borrows from the floor below. A guardian's floor is long enough without. */
int annexes_choose(const FloorPlan *plan, const Troupe *troupe, uint64_t seed,
                   Level pieces[MOST_ANNEXES]) {
    const BuiltInFolder *folder = &built_in_deep_pieces;
    Rng rng = rng_stream(seed, STREAM_CAST, LAYOUT_COUNT + (int)plan->region->layout);
    int first = draw_first(folder, plan->region, &rng);
    int deal = rng_range(&rng, 0, FLOORS_IN_AN_ACT - 1) + plan->place.depth;
    bool is_vault = plan->feature == FEATURE_VAULT;
    int wanted = is_vault ? MOST_ANNEXES : !plan->guarded;
    int count = 0;
    for (int i = 0; i < folder->count * (is_vault ? FLOORS_IN_AN_ACT : 1) && count < wanted; i++) {
        int index = (first + i) % folder->count;
        if (!piece_is_of(&folder->maps[index], plan->region) ||
            index % FLOORS_IN_AN_ACT != (deal + i / folder->count) % FLOORS_IN_AN_ACT)
            continue;
        pieces[count] = built_in_load(&folder->maps[index]);
        if (acquaintance_for(&pieces[count], troupe) <= plan->known + plan->newcomers)
            count++;
        else
            level_free(&pieces[count]);
    }
    return count;
}

static bool try_placing(Works *works, const Level *piece) {
    int index = rng_range(works->rng, 1, works->court_count - 1);
    const Court *court = &works->courts[index];
    Annex annex = {.way = (Direction)rng_range(works->rng, NORTH, WEST), .piece = piece};
    annex.rect =
        rect_beside(court->rect, annex.way, PIECE_SIDE, PIECE_SIDE, rng_range(works->rng, -1, 1));
    annex.door = point_ahead(rect_middle(annex.rect), annex.way, -(PIECE_SIDE / 2 + 1));
    if (court->known < acquaintance_for(piece, works->troupe) ||
        (index == works->last_court && works->plan->guarded) || !works_has_room(works, annex.rect))
        return false;
    works->annexes[works->annex_count++] = annex;
    return true;
}

bool annexes_plot(Works *works, const Level *pieces, int count) {
    for (int tries = 0; tries < MOST_PLACINGS && works->annex_count < count; tries++)
        try_placing(works, &pieces[works->annex_count]);
    return works->annex_count == count;
}

/* Keys and bait stay as they are, gold is rolled, and any other item marks the spot for the prize.
 */
static Item item_for(Works *works, Item drawn, bool is_vault) {
    if (drawn.kind == ITEM_NONE || drawn.kind == ITEM_KEY || drawn.kind == ITEM_RATION)
        return drawn;
    if (drawn.kind == ITEM_SMALL_GOLD || drawn.kind == ITEM_BIG_GOLD)
        return item_roll(drawn.kind, works->rng);
    return is_vault ? (Item){ITEM_POTION, 0} : works_roll_bag_item(works);
}

static void stamp(Works *works, const Annex *annex, bool is_vault) {
    Level met = piece_as_met(annex->piece, works->plan, annex->way);
    Rect frame = rect_grown(annex->rect, 1);
    FOR_EACH_CELL (at, annex->rect) {
        Cell *cell = works_cell(works, at);
        *cell = grid_get(&met.grid, rect_local(frame, at));
        cell_put_item(cell, item_for(works, cell_item(*cell), is_vault));
    }
    for (int i = 0; i < met.spawns.count; i++) {
        Spawn spawn = met.spawns.items[i];
        spawn.at = (Point){frame.x + spawn.at.x, frame.y + spawn.at.y};
        ARRAY_PUSH(works->level.spawns, spawn);
    }
    level_free(&met);
}

void annexes_stamp(Works *works) {
    for (int i = 0; i < works->annex_count; i++)
        stamp(works, &works->annexes[i], i > 0);
}
