#include "lore/census.h"

#include "engine/grid/rects.h"
#include "engine/levels/terraces/pieces.h"

#include <string.h>

typedef struct {
    Census *census;
    Well well;
    const FloorPlan *floor;
} Visit;

static void mark(Haunts *haunts, const Visit *visit) {
    haunts->in_well[visit->well] = true;
    haunts->in_region[visit->well][visit->floor->theme] = true;
}

static void count_drawn_monsters(const Visit *visit, const Level *drawn) {
    for (int i = 0; i < drawn->spawns.count; i++)
        mark(&visit->census->monsters[drawn->spawns.items[i].kind], visit);
}

static void count_cast(const Visit *visit) {
    const FloorPlan *floor = visit->floor;
    for (int i = 0; floor->cast && i < floor->cast->count; i++) {
        CastMember member = floor->cast->members[i];
        if (floor->place.depth >= member.depths.lowest &&
            floor->place.depth <= member.depths.highest)
            mark(&visit->census->monsters[member.kind], visit);
    }
    if (!floor->guarded)
        return;
    Level arena = built_in_load(built_in_find(&built_in_arenas, floor->drawing));
    count_drawn_monsters(visit, &arena);
    level_free(&arena);
}

/* A key stays what it is. Any other item only marks the spot for a prize. */
static void count_deep_piece(const Visit *visit, const BuiltInMap *map) {
    Level piece = built_in_load(map);
    count_drawn_monsters(visit, &piece);
    FOR_EACH_CELL (at, grid_whole(&piece.grid))
        if (grid_get(&piece.grid, at).item == ITEM_KEY)
            mark(&visit->census->items[ITEM_KEY], visit);
    for (int i = 0; i < piece.spawns.count; i++)
        if (piece.spawns.items[i].carries.kind != ITEM_NONE)
            mark(&visit->census->items[piece.spawns.items[i].carries.kind], visit);
    level_free(&piece);
}

static void count_region(const Visit *visit) {
    const Region *region = visit->floor->region;
    for (int i = 0; i < region->role_count; i++)
        mark(&visit->census->monsters[region->roles[i].kind], visit);
    if (visit->floor->guarded)
        mark(&visit->census->monsters[region->guardian.kind], visit);
    for (int i = 0; i < built_in_deep_pieces.count; i++)
        if (piece_is_of(&built_in_deep_pieces.maps[i], region))
            count_deep_piece(visit, &built_in_deep_pieces.maps[i]);
}

static void count_items(const Visit *visit) {
    const FloorPlan *floor = visit->floor;
    bool sells = floor->forks || floor->feature == FEATURE_MARKET;
    const int planned[ITEM_COUNT] = {
        [ITEM_SMALL_GOLD] = floor->gold_piles,
        [ITEM_BIG_GOLD] = floor->gold_piles,
        [ITEM_POTION] = floor->potions + sells,
        [ITEM_RATION] = floor->carried_rations + floor->loose_rations,
        [ITEM_KEY] = floor->extent.vault_percent,
        [ITEM_NOTE] = floor->notes,
        [ITEM_SALVE] = sells,
        [ITEM_WHETSTONE] = sells,
    };
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++)
        if (planned[kind] > 0)
            mark(&visit->census->items[kind], visit);
    for (int i = 0; floor->loot && i < floor->loot->count; i++)
        if (floor->loot->finds[i].first_depth <= floor->place.depth)
            mark(&visit->census->items[floor->loot->finds[i].kind], visit);
}

Census census_take(void) {
    Census census = {0};
    for (Well well = 0; well < WELL_COUNT; well++) {
        const Campaign *campaign = campaign_of_setup(&(GameSetup){.well = well});
        for (int i = 0; i < campaign->floor_count; i++) {
            Visit visit = {&census, well, &campaign->floors[i]};
            if (visit.floor->region)
                count_region(&visit);
            else
                count_cast(&visit);
            count_items(&visit);
        }
    }
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++)
        census.items[hero_info(hero)->gift.kind].in_well[WELL_DEEP] = true;
    census.items[ITEM_VOW_STONE].in_well[WELL_DEEP] = true;
    return census;
}

static bool has_piece(const FloorPlan *floor, const BuiltInMap *piece) {
    if (floor->region)
        return piece_is_of(piece, floor->region);
    for (const char *const *name = floor->set_piece_names; name && *name; name++)
        if (strcmp(*name, piece->name) == 0)
            return floor->set_pieces > 0;
    return false;
}

Haunts census_of_piece(Well well, const BuiltInMap *piece) {
    const Campaign *campaign = campaign_of_setup(&(GameSetup){.well = well});
    Haunts haunts = {0};
    for (int i = 0; i < campaign->floor_count; i++)
        if (has_piece(&campaign->floors[i], piece))
            mark(&haunts, &(Visit){.well = well, .floor = &campaign->floors[i]});
    return haunts;
}
