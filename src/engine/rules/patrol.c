#include "engine/rules/patrol.h"

#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"

#include <string.h>

Direction patrol_advance(World *world, Monster *monster) {
    const char *patrol = monster_info(monster->kind)->patrol;
    if (!patrol)
        return (Direction)chance_among(world, DIRECTION_COUNT);
    Direction way = patrol_direction(patrol, monster->patrol_step);
    monster->patrol_step = (monster->patrol_step + 1) % (int)strlen(patrol);
    return way;
}

bool patrol_is_clear(const World *world, Point at) {
    Cell cell = grid_get(&world->grid, at);
    return patrol_may_enter((Terrain)cell.terrain) && cell.item == ITEM_NONE && !body_at(world, at);
}

void patrol_move_all(World *world) {
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (!monster_is_alive(monster) || monster_info(monster->kind)->gait == GAIT_STILL)
            continue;
        monster->facing = patrol_advance(world, monster);
        Point next = point_step(monster->at, monster->facing);
        if (patrol_is_clear(world, next))
            monster_move(world, monster, next);
    }
}
