#include "engine/rules/bending.h"

#include "base/number.h"
#include "engine/rules/hazards.h"
#include "engine/rules/temple.h"

static bool runs_along_cells(IntentKind kind) {
    return kind == INTENT_STEP || kind == INTENT_CHARGE || kind == INTENT_PULL ||
           kind == INTENT_ROLL;
}

/* A cell that has come to lie in stone is dropped, and ends a move that runs along them. */
static Intent cut_to_open_ground(const World *world, Intent intent) {
    Intent cut = {.kind = intent.kind,
                  .damage = intent.damage,
                  .food_loss = intent.food_loss,
                  .attack_loss = intent.attack_loss};
    for (int i = 0; i < intent.cell_count; i++) {
        if (cell_is_open(world, intent.cells[i]))
            cut.cells[cut.cell_count++] = intent.cells[i];
        else if (runs_along_cells(intent.kind))
            break;
    }
    return cut.cell_count > 0 || intent.cell_count == 0 ? cut : (Intent){.kind = INTENT_WAIT};
}

static Intent traced(const World *world, const Monster *monster, Point from, int quarters) {
    Intent ray = monster->intent;
    ray_trace(world, &ray, from, (Direction)(((int)monster->facing + quarters) % DIRECTION_COUNT),
              monster_info(monster->kind)->reach);
    return ray.cell_count > 0 ? ray : (Intent){.kind = INTENT_WAIT};
}

Intent bend_turned(const World *world, const Monster *monster, int quarters) {
    if (intent_is_ray(monster->intent.kind))
        return traced(world, monster, monster->at, quarters);
    Intent intent = monster->intent;
    Point pivot = monster->at;
    for (int i = 0; i < intent.cell_count; i++) {
        Point *cell = &intent.cells[i];
        for (int turned = 0; turned < quarters; turned++)
            *cell = (Point){pivot.x - (cell->y - pivot.y), pivot.y + (cell->x - pivot.x)};
    }
    return cut_to_open_ground(world, intent);
}

void bend_turn(World *world, Monster *monster, int quarters) {
    monster->intent = bend_turned(world, monster, quarters);
    monster->facing = (Direction)(((int)monster->facing + quarters) % DIRECTION_COUNT);
}

void bend_carry(World *world, Monster *monster, Point to) {
    Intent intent = monster->intent;
    for (int i = 0; i < intent.cell_count; i++) {
        intent.cells[i].x += to.x - monster->at.x;
        intent.cells[i].y += to.y - monster->at.y;
    }
    monster->intent = intent_is_ray(intent.kind) ? traced(world, monster, to, 0)
                                                 : cut_to_open_ground(world, intent);
}

void bend_daze(Monster *monster, int moves) {
    if (monster->dazed > 0)
        return;
    if (!monster_info(monster->kind)->guardian)
        monster->stunned = max_of(monster->stunned, moves);
    monster->dazed = max_of(monster->stunned, 1) + 1;
}
