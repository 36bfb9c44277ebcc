#include "engine/levels/drawn/way_out.h"

#include "engine/levels/reach.h"

#define EVERY_TERRAIN (~(TerrainSet)0)

/* What an item may get the hero past, however few its uses. A tool that is not listed may get the
 * hero past anything, so a new one cannot make a warning untrue. */
static TerrainSet opened_by(ItemKind kind) {
    switch (kind) {
    case ITEM_KEY:
        return TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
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

/* Any monster may find its way to the hero: some fly, and some leap walls. */
static TerrainSet open_from_the_start(const Level *level) {
    const Outset *outset = &level->outset;
    TerrainSet open = terrains_walkable() | (outset->keys.value > 0 ? opened_by(ITEM_KEY) : 0);
    for (int i = 0; i < outset->bag_count; i++)
        open |= opened_by(outset->bag[i].kind);
    for (int i = 0; i < level->spawns.count; i++)
        open |= opened_by_monster(&level->spawns.items[i]);
    return open;
}

/* A monster may kick an item over a pit, and a shrine may hold another ware with another seed. */
static TerrainSet opened_by_finds(const Level *level, TerrainSet open) {
    TerrainSet kicked_over = level->spawns.count > 0 ? TERRAIN_BIT(TERRAIN_PIT) : 0;
    Reach reach = reach_measure(&level->grid, level->start, open | kicked_over);
    for (int i = 0; i < reach.width * reach.height; i++) {
        Cell cell = level->grid.cells[i];
        if (reach.steps[i] != UNREACHED && cell.item != ITEM_NONE)
            open |= cell.terrain == TERRAIN_SHRINE ? EVERY_TERRAIN : opened_by(cell.item);
    }
    reach_free(&reach);
    return open;
}

static TerrainSet terrains_reached(const Level *level, TerrainSet open) {
    Reach reach = reach_measure(&level->grid, level->start, open);
    TerrainSet reached = 0;
    for (int i = 0; i < reach.width * reach.height; i++)
        if (reach.steps[i] != UNREACHED)
            reached |= TERRAIN_BIT(level->grid.cells[i].terrain);
    reach_free(&reach);
    return reached;
}

static bool may_reach(const Level *level, TerrainSet goals) {
    TerrainSet tried = 0;
    for (TerrainSet open = open_from_the_start(level); open != tried;
         open = opened_by_finds(level, open)) {
        if (terrains_reached(level, open) & goals)
            return true;
        tried = open;
    }
    return false;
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

void way_out_check(const Level *level, const Rows *rows, Place header, Report *report) {
    bool cavern = level->mode == MODE_CAVERN;
    TerrainSet sealed_for_good = has_guardian(level) ? 0 : TERRAIN_BIT(TERRAIN_SEALED_STAIRS);
    TerrainSet goals = terrains_leading_out() & ~sealed_for_good;
    Point at;
    if (find_first(&level->grid, goals, &at)) {
        if (!may_reach(level, goals))
            report_warning(report, rows_place_of(rows, at),
                           "the %s cannot be reached, so the map cannot be won",
                           cavern ? "exit" : "stairs");
    } else if (find_first(&level->grid, sealed_for_good, &at)) {
        report_warning(report, rows_place_of(rows, at),
                       "sealed stairs open when a guardian falls, and the map has none");
    } else {
        report_warning(report, header, "the map has no %s, so it cannot be won",
                       cavern ? "exit (X)" : "stairs (<)");
    }
}
