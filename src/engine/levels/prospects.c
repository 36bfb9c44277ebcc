#include "engine/levels/prospects.h"

#include "engine/levels/reach.h"

#define EVERY_TERRAIN (~(TerrainSet)0)
#define LOCKED TERRAIN_BIT(TERRAIN_LOCKED_DOOR)

/* What an item may get the hero past, however few its uses. A tool that is not listed may get the
 * hero past anything, so a new one cannot make a warning untrue. */
static TerrainSet opened_by(ItemKind kind) {
    switch (kind) {
    case ITEM_GRAPPLE:
    case ITEM_MIRROR:
        return TERRAIN_BIT(TERRAIN_PIT);
    case ITEM_BOMB:
    case ITEM_LURE:
    case ITEM_MAP:
    case ITEM_FIRE_FLASK:
    case ITEM_SLEEP_POWDER:
    case ITEM_CALTROPS:
    case ITEM_CONCH:
        return 0;
    default:
        return item_info(kind)->item_class == CLASS_TOOL ? EVERY_TERRAIN : 0;
    }
}

/* One that changes places with the hero does so across a pit too. */
static TerrainSet opened_by_monster(const Spawn *spawn) {
    Attack attack = monster_info(spawn->kind)->attack;
    bool swaps = attack == ATTACK_SWAP || attack == ATTACK_ABBESS;
    return opened_by(spawn->carries.kind) | (swaps ? TERRAIN_BIT(TERRAIN_PIT) : 0);
}

/* No move passes stone, but the Deep Well's heroes may set out with a tool that does. */
static TerrainSet opened_by_hero(const Level *level, HeroKind hero) {
    TerrainSet stone =
        TERRAIN_BIT(TERRAIN_ROCK) | TERRAIN_BIT(TERRAIN_WALL) | TERRAIN_BIT(TERRAIN_SIDE_WALL);
    if (hero == HERO_VILLAGER)
        return 0;
    return ~stone | (level->puzzle ? 0 : opened_by(hero_info(hero)->gift.kind));
}

/* Any monster may find its way to the hero: some fly, and some leap walls. */
static TerrainSet open_from_the_start(const Level *level, HeroKind hero) {
    const Outset *outset = &level->outset;
    TerrainSet open = terrains_walkable() | opened_by_hero(level, hero);
    for (int i = 0; i < outset->bag_count; i++)
        open |= opened_by(outset->bag[i].kind);
    for (int i = 0; i < level->spawns.count; i++)
        open |= opened_by_monster(&level->spawns.items[i]);
    return open;
}

/* What the hero may come by. */
typedef struct {
    TerrainSet open;
    int keys;
} Means;

static int keys_from_the_start(const Level *level) {
    int keys = level->outset.keys.value;
    for (int i = 0; i < level->spawns.count; i++)
        keys += level->spawns.items[i].carries.kind == ITEM_KEY;
    return keys;
}

/* For each cell, the fewest locked doors on a way to it. */
static Reach count_doors(const Level *level, TerrainSet open) {
    return reach_count(&level->grid, level->start, open | LOCKED, LOCKED & ~open);
}

static bool is_within(const Reach *doors, int index, Means means) {
    return doors->steps[index] != UNREACHED && doors->steps[index] <= means.keys;
}

/* A monster may kick an item over a pit, and a shrine may hold another ware with another seed.
 * Once a door can be opened, every key behind any number of them counts. */
static Means add_finds(const Level *level, Means means) {
    TerrainSet kicked_over = level->spawns.count > 0 ? TERRAIN_BIT(TERRAIN_PIT) : 0;
    Reach doors = count_doors(level, means.open | kicked_over);
    Means more = {means.open, keys_from_the_start(level)};
    for (int i = 0; i < doors.width * doors.height; i++) {
        Cell cell = level->grid.cells[i];
        if (doors.steps[i] == UNREACHED || (doors.steps[i] > 0 && means.keys == 0))
            continue;
        more.keys += cell.item == ITEM_KEY;
        more.open |= cell.terrain == TERRAIN_SHRINE ? EVERY_TERRAIN : opened_by(cell.item);
    }
    reach_free(&doors);
    return more;
}

static ProspectKind prospect_with(const Level *level, Means means, TerrainSet goals) {
    Reach doors = count_doors(level, means.open);
    ProspectKind prospect = PROSPECT_CUT_OFF;
    for (int i = 0; i < doors.width * doors.height && prospect != PROSPECT_OPEN; i++) {
        if (!terrain_in(goals, level->grid.cells[i].terrain))
            continue;
        if (is_within(&doors, i, means))
            prospect = PROSPECT_OPEN;
        else if (doors.steps[i] != UNREACHED && means.keys > 0)
            prospect = PROSPECT_TOO_FEW_KEYS;
    }
    reach_free(&doors);
    return prospect;
}

static ProspectKind prospect_of_reaching(const Level *level, HeroKind hero, TerrainSet goals) {
    Means means = {open_from_the_start(level, hero), keys_from_the_start(level)};
    for (;;) {
        ProspectKind prospect = prospect_with(level, means, goals);
        if (prospect == PROSPECT_OPEN)
            return prospect;
        Means more = add_finds(level, means);
        if (more.open == means.open && more.keys == means.keys)
            return prospect;
        means = more;
    }
}

static bool has_guardian(const Level *level) {
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->guardian)
            return true;
    return false;
}

static bool find_first(const Grid *grid, TerrainSet terrains, Point *at) {
    for (at->y = 0; at->y < grid->height; at->y++)
        for (at->x = 0; at->x < grid->width; at->x++)
            if (terrain_in(terrains, grid_terrain(grid, *at)))
                return true;
    return false;
}

Prospect prospect_of(const Level *level, HeroKind hero) {
    TerrainSet sealed_for_good = has_guardian(level) ? 0 : TERRAIN_BIT(TERRAIN_SEALED_STAIRS);
    TerrainSet goals = terrains_leading_out() & ~sealed_for_good;
    Prospect prospect = {.kind = PROSPECT_OPEN};
    if (level->goal.kind == GOAL_MONSTERS || level->goal.kind == GOAL_SURVIVE)
        return prospect;
    if (!find_first(&level->grid, goals, &prospect.stairs))
        prospect.kind = find_first(&level->grid, sealed_for_good, &prospect.stairs)
                            ? PROSPECT_NO_GUARDIAN
                            : PROSPECT_NO_STAIRS;
    else if (level->goal.kind == GOAL_STAIRS) /* other stairs can be walked across */
        prospect.kind = prospect_of_reaching(level, hero, goals);
    return prospect;
}

const char *prospect_text(ProspectKind kind, Mode mode) {
    static const char *const texts[][2] = {
        [PROSPECT_NO_STAIRS] = {"the map has no stairs (<), so it cannot be won",
                                "the map has no exit (X), so it cannot be won"},
        [PROSPECT_NO_GUARDIAN] = {"sealed stairs open when a guardian falls, and the map has none"},
        [PROSPECT_CUT_OFF] = {"the stairs cannot be reached, so the map cannot be won",
                              "the exit cannot be reached, so the map cannot be won"},
        [PROSPECT_TOO_FEW_KEYS] = {"every way to the stairs has more locked doors than there are "
                                   "keys, so the map cannot be won"}};
    return texts[kind][mode == MODE_CAVERN];
}
