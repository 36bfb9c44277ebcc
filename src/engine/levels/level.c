#include "engine/levels/level.h"

#include "base/number.h"

void level_free(Level *level) {
    grid_free(&level->grid);
    ARRAY_FREE(level->spawns);
    ARRAY_FREE(level->rooms);
    ARRAY_FREE(level->ways);
    free(level->own_lesson);
    free(level->file);
    level->file = NULL;
    level->lesson = level->own_lesson = NULL;
}

GameSetup level_setup(const Level *level, GameSetup chosen) {
    if (level->puzzle)
        chosen = (GameSetup){.seed = PUZZLE_SEED};
    if (level->puzzle || level->deep)
        chosen.well = WELL_DEEP;
    if (level->outset.hero != HERO_VILLAGER)
        chosen.hero = level->outset.hero;
    return chosen;
}

HeroKind level_hero(const Level *level, GameSetup chosen) {
    GameSetup setup = level_setup(level, chosen);
    if (level->mode != MODE_EXPEDITION || setup.well != WELL_DEEP)
        return HERO_VILLAGER;
    return level->puzzle ? setup.hero : setup_hero(&setup);
}

static int overridden(int usual, Override override) {
    return override.given ? override.value : usual;
}

void level_equip_hero(const Level *level, Hero *hero) {
    const Outset *outset = &level->outset;
    hero->food = overridden(hero->food, outset->food);
    hero->health = overridden(hero->health, outset->health);
    hero->attack = overridden(hero->attack, outset->attack);
    hero->potions = overridden(hero->potions, outset->potions);
    hero->gold = overridden(hero->gold, outset->gold);
    hero->keys = overridden(hero->keys, outset->keys);
    hero->facing = (Direction)overridden((int)hero->facing, outset->facing);
    if (hero->max_health > 0)
        hero->max_health = overridden(hero->max_health, outset->health);
    if (hero->max_food > 0)
        hero->max_food = max_of(hero->max_food, hero->food);
    for (int i = 0; i < outset->bag_count && hero->bag_count < BAG_SLOTS; i++)
        hero->bag[hero->bag_count++] = outset->bag[i];
    hero->blessing_count = overridden(hero->blessing_count, outset->blessing_count);
    for (int i = 0; i < outset->blessing_count.value; i++)
        hero->blessings[i] = outset->blessings[i];
}

Spawn *level_add_monster(Level *level, MonsterKind kind, Point at) {
    const char *patrol = monster_info(kind)->patrol;
    Direction facing = patrol ? patrol_direction(patrol, 0) : WEST;
    ARRAY_PUSH(level->spawns, (Spawn){.kind = kind, .at = at, .facing = facing});
    return &level->spawns.items[level->spawns.count - 1];
}
