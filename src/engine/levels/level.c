#include "engine/levels/level.h"

void level_free(Level *level) {
    grid_free(&level->grid);
    ARRAY_FREE(level->spawns);
    ARRAY_FREE(level->rooms);
}

Spawn *level_add_monster(Level *level, MonsterKind kind, Point at) {
    const char *patrol = monster_info(kind)->patrol;
    Direction facing = patrol ? patrol_direction(patrol, 0) : WEST;
    ARRAY_PUSH(level->spawns, (Spawn){.kind = kind, .at = at, .facing = facing});
    return &level->spawns.items[level->spawns.count - 1];
}
