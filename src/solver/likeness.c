#include "solver/likeness.h"

#include "engine/rules/bodies.h"

static int common_period(unsigned periods) {
    int common = 1;
    for (int period = 2; periods >> (unsigned)period != 0; period++) {
        int multiple = common;
        while ((periods >> (unsigned)period & 1U) && multiple % period != 0)
            multiple += common;
        common = multiple;
    }
    return common;
}

uint64_t likeness_of(World *world, Consulted heeded) {
    if (world->goal.last_turn == 0)
        world->turn %= common_period(heeded.periods);
    if (!heeded.dice)
        world->dice = (Rng){0};
    if (!heeded.food)
        world->hero.food = 0;
    world->hero.facing = NORTH; /* it counts only in the turn that sets it */
    world->hero.kills = 0;
    for (int i = 0; i < world->monsters.count; i++)
        if (!monster_is_alive(&world->monsters.items[i]))
            world->monsters.items[i] = (Monster){0};
    return world_hash(world);
}

bool likeness_heed(Consulted *heeded, Consulted consulted) {
    bool is_new = (consulted.periods & ~heeded->periods) != 0 ||
                  (consulted.dice && !heeded->dice) || (consulted.food && !heeded->food);
    heeded->periods |= consulted.periods;
    heeded->dice |= consulted.dice;
    heeded->food |= consulted.food;
    return is_new;
}
