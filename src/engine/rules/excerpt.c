#include "engine/rules/excerpt.h"

#include "engine/rules/bodies.h"

#include <string.h>

static void copy_cell(World *to, Point at, const World *from, Point source) {
    const Monster *monster = monster_at(from, source);
    *grid_cell(&to->grid, at) = grid_get(&from->grid, source);
    if (!monster)
        return;
    ARRAY_PUSH(to->monsters, *monster);
    to->monsters.items[to->monsters.count - 1].at = at;
    to->monsters.items[to->monsters.count - 1].intent = (Intent){.kind = INTENT_WAIT};
    grid_cell(&to->grid, at)->occupant = to->monsters.count;
}

void world_excerpt(World *to, const World *from, Rect area) {
    memcpy(to, from, offsetof(World, values_end));
    world_begin_step(to);
    to->hero = hero_within(&from->hero, area);
    to->lure = rect_local(area, from->lure);
    to->monsters.count = to->fires.count = to->offers.count = 0;
    to->exchanges.count = to->ways.count = 0;
    grid_resize(&to->grid, area.width, area.height);
    for (Point at = {0, 0}; at.y < area.height; at.y++)
        for (at.x = 0; at.x < area.width; at.x++)
            copy_cell(to, at, from, (Point){area.x + at.x, area.y + at.y});
    for (int i = 0; i < from->fires.count; i++) {
        Fire fire = from->fires.items[i];
        if (!rect_contains(area, fire.at))
            continue;
        fire.at = rect_local(area, fire.at);
        ARRAY_PUSH(to->fires, fire);
    }
}
