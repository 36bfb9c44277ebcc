#include "engine/minds/plan.h"

#include "engine/minds/attacks.h"
#include "engine/minds/gaits.h"
#include "engine/minds/shapes.h"
#include "engine/rules/bodies.h"
#include "engine/rules/lure.h"

enum { WAKING_STEPS = 2, GUARDIAN_WAKING_STEPS = 4 };

static bool notices_hero(const Game *game, const Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    int steps = point_distance(monster->at, game->hero.at);
    bool soft_footed = hero_has(&game->hero, ITEM_SLIPPERS);
    if (!sees_hero(game, monster))
        return false;
    if (info->guardian)
        return steps <= GUARDIAN_WAKING_STEPS;
    if (monster->mood == MOOD_ASLEEP)
        return !soft_footed && steps <= WAKING_STEPS;
    if (soft_footed)
        return info->hunter && steps <= item_info(ITEM_SLIPPERS)->power &&
               point_toward(game->hero.at, monster->at) != monster->facing;
    return info->hunter;
}

static void update_mood(const Game *game, Monster *monster) {
    if (monster->mood == MOOD_CALM || monster->mood == MOOD_ASLEEP) {
        if (notices_hero(game, monster))
            monster->mood = MOOD_HUNTING;
    } else if (point_distance(monster->at, game->hero.at) > FLOOD_RANGE) {
        monster->mood = MOOD_CALM;
    }
}

static bool is_lured(const Game *game, const Monster *monster) {
    return lure_is_ringing(game) && !monster_info(monster->kind)->guardian &&
           point_distance(monster->at, game->lure) <= item_info(ITEM_LURE)->power;
}

static void choose(Trails *trails, Monster *monster) {
    Game *game = trails->game;
    bool guardian = monster_info(monster->kind)->guardian;
    if (monster->mood == MOOD_ASLEEP)
        monster->intent.kind = INTENT_SLEEP;
    else if (!guardian && monster->beat > 0)
        monster->beat--;
    else if (is_lured(game, monster))
        gait_follow_lure(trails, monster);
    else if (monster->mood == MOOD_FLEEING)
        gait_flee(trails, monster);
    else if (monster->mood == MOOD_CALM)
        gait_roam(trails, monster);
    else if (!attack_plan(game, monster))
        gait_hunt(trails, monster);
}

static void plan(Trails *trails, Monster *monster) {
    monster->intent = (Intent){.kind = INTENT_WAIT};
    if (monster->stunned > 0) {
        monster->stunned--;
        monster->intent.kind = monster->mood == MOOD_ASLEEP ? INTENT_SLEEP : INTENT_STUNNED;
        return;
    }
    update_mood(trails->game, monster);
    choose(trails, monster);
}

void monsters_plan(Game *game) {
    Trails trails;
    trails_start(&trails, game);
    for (int i = 0; i < game->monsters.count; i++)
        if (monster_is_alive(&game->monsters.items[i]))
            plan(&trails, &game->monsters.items[i]);
}
