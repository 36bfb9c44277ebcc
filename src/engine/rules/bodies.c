#include "engine/rules/bodies.h"

#include "base/number.h"
#include "base/text.h"

enum { MOST_BIRTHS_A_TURN = 8 };

static void occupy(Game *game, const Monster *monster) {
    grid_edit(&game->grid, monster->at)->occupant = (int32_t)(monster - game->monsters.items) + 1;
}

Monster *monster_add(Game *game, MonsterKind kind, MonsterStats stats, Point at) {
    ARRAY_PUSH(game->monsters, (Monster){.id = ++game->last_monster_id,
                                         .kind = kind,
                                         .at = at,
                                         .health = stats.health,
                                         .max_health = stats.health,
                                         .attack = stats.attack,
                                         .speed = stats.speed});
    Monster *monster = &game->monsters.items[game->monsters.count - 1];
    occupy(game, monster);
    return monster;
}

void monster_move(Game *game, Monster *monster, Point to) {
    grid_edit(&game->grid, monster->at)->occupant = 0;
    monster->at = to;
    occupy(game, monster);
}

void monster_remove(Game *game, Monster *monster) {
    grid_edit(&game->grid, monster->at)->occupant = 0;
    monster->health = 0;
    monster->intent = (Intent){0};
}

void monsters_expect_births(Game *game) {
    game->scratch.facts.births = 0;
    ARRAY_RESERVE(game->monsters, game->monsters.count + MOST_BIRTHS_A_TURN);
}

Monster *monster_bear(Game *game, MonsterKind kind, Point at) {
    if (game->scratch.facts.births == MOST_BIRTHS_A_TURN)
        return NULL;
    game->scratch.facts.births++;
    Monster *monster = monster_add(game, kind, monster_info(kind)->stats, at);
    monster->mood = MOOD_HUNTING;
    monster->intent.kind = INTENT_WAIT;
    return monster;
}

void hero_die(Game *game, const char *cause) {
    game->state = STATE_DEAD;
    text_copy(game->cause, sizeof game->cause, cause);
}

void hero_lose_health(Game *game, int amount, const char *cause) {
    game->hero.health = max_of(0, game->hero.health - amount);
    if (game->hero.health == 0)
        hero_die(game, cause);
}
