#include "engine/rules/patrol.h"

#include "engine/rules/bodies.h"

#include <string.h>

Direction patrol_advance(Game *game, Monster *monster) {
    const char *patrol = monster_info(monster->kind)->patrol;
    if (!patrol)
        return (Direction)rng_range(&game->dice, NORTH, WEST);
    Direction way = patrol_direction(patrol, monster->patrol_step);
    monster->patrol_step = (monster->patrol_step + 1) % (int)strlen(patrol);
    return way;
}

bool patrol_is_clear(const Game *game, Point at) {
    Cell cell = grid_get(&game->grid, at);
    return patrol_may_enter((Terrain)cell.terrain) && cell.item == ITEM_NONE && !body_at(game, at);
}

void patrol_move_all(Game *game) {
    for (int i = 0; i < game->monsters.count; i++) {
        Monster *monster = &game->monsters.items[i];
        if (!monster_is_alive(monster) || monster_info(monster->kind)->gait == GAIT_STILL)
            continue;
        monster->facing = patrol_advance(game, monster);
        Point next = point_step(monster->at, monster->facing);
        if (patrol_is_clear(game, next))
            monster_move(game, monster, next);
    }
}
