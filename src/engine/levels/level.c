#include "engine/levels/level.h"

#include "base/number.h"

void level_free(Level *level) {
    grid_free(&level->grid);
    ARRAY_FREE(level->spawns);
    ARRAY_FREE(level->rooms);
    ARRAY_FREE(level->ways);
    free(level->own_lesson);
    level->lesson = level->own_lesson = NULL;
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
}

Spawn *level_add_monster(Level *level, MonsterKind kind, Point at) {
    const char *patrol = monster_info(kind)->patrol;
    Direction facing = patrol ? patrol_direction(patrol, 0) : WEST;
    ARRAY_PUSH(level->spawns, (Spawn){.kind = kind, .at = at, .facing = facing});
    return &level->spawns.items[level->spawns.count - 1];
}
