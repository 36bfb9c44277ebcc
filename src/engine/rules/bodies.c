#include "engine/rules/bodies.h"

#include "base/number.h"
#include "base/text.h"

enum { MOST_BIRTHS_A_TURN = 8 };

static void occupy(World *world, const Monster *monster) {
    grid_edit(&world->grid, monster->at)->occupant = (int32_t)(monster - world->monsters.items) + 1;
}

int monsters_near(const World *world, Point middle, int steps, Monster *near[MOST_NEAR]) {
    int count = 0;
    steps = min_of(steps, NEAR_STEPS_LIMIT);
    for (Point at = {0, middle.y - steps}; at.y <= middle.y + steps; at.y++) {
        int span = steps - abs(at.y - middle.y);
        for (at.x = middle.x - span; at.x <= middle.x + span; at.x++)
            if (monster_at(world, at) && !point_equal(at, middle))
                near[count++] = monster_at(world, at);
    }
    return count;
}

Monster *monster_add(World *world, MonsterKind kind, MonsterStats stats, Point at) {
    ARRAY_PUSH(world->monsters, (Monster){.id = ++world->last_monster_id,
                                          .kind = kind,
                                          .at = at,
                                          .health = stats.health,
                                          .max_health = stats.health,
                                          .attack = stats.attack,
                                          .speed = stats.speed});
    Monster *monster = &world->monsters.items[world->monsters.count - 1];
    occupy(world, monster);
    return monster;
}

void monster_move(World *world, Monster *monster, Point to) {
    grid_edit(&world->grid, monster->at)->occupant = 0;
    monster->at = to;
    occupy(world, monster);
}

void monster_remove(World *world, Monster *monster) {
    grid_edit(&world->grid, monster->at)->occupant = 0;
    monster->health = 0;
    monster->intent = (Intent){0};
}

void monsters_expect_births(World *world) {
    world->step.births = 0;
    ARRAY_RESERVE(world->monsters, world->monsters.count + MOST_BIRTHS_A_TURN);
}

Monster *monster_bear(World *world, MonsterKind kind, Point at) {
    if (world->step.births == MOST_BIRTHS_A_TURN)
        return NULL;
    world->step.births++;
    Monster *monster = monster_add(world, kind, monster_info(kind)->stats, at);
    monster->mood = MOOD_HUNTING;
    monster->intent.kind = INTENT_WAIT;
    return monster;
}

void hero_die(World *world, const char *cause) {
    world->state = STATE_DEAD;
    text_copy(world->cause, sizeof world->cause, cause);
}

void hero_lose_health(World *world, int amount, const char *cause) {
    world->hero.health = max_of(0, world->hero.health - amount);
    if (world->hero.health == 0)
        hero_die(world, cause);
}
