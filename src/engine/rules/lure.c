#include "engine/rules/lure.h"

bool lure_is_ringing(const World *world) {
    return world->lure_turns > 0 && item_is_spent(cell_item(grid_get(&world->grid, world->lure)));
}

bool lure_was_thrown_at(const World *world, Point at) {
    return item_is_spent(cell_item(grid_get(&world->grid, at))) &&
           (!world->rules.tools_refill || (world->lure_turns > 0 && point_equal(at, world->lure)));
}

static void silence_lure(World *world) {
    if (lure_is_ringing(world))
        cell_put_item(grid_edit(&world->grid, world->lure), (Item){0});
    world->lure_turns = 0;
}

void lure_wind_down(World *world) {
    /* Or an empty one that is dropped on the same cell would ring in its place. */
    bool is_gone = world->rules.tools_refill && !lure_is_ringing(world);
    if (world->lure_turns > 1 && !is_gone)
        world->lure_turns--;
    else
        silence_lure(world);
}

void lure_set(World *world, Point at, int turns) {
    silence_lure(world);
    world->lure = at;
    world->lure_turns = turns + 1; /* this turn winds it down too */
    cell_put_item(grid_edit(&world->grid, at), (Item){ITEM_LURE, 0});
}
