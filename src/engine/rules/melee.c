#include "engine/rules/melee.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static int half_rounded_up(int amount) {
    return (amount + 1) / 2;
}

static bool faces_blow(const Monster *monster, Direction way) {
    return monster->facing == direction_opposite(way) && monster->mood != MOOD_ASLEEP;
}

Monster *melee_target(const Game *game, Direction way) {
    Point next = point_step(game->hero.at, way);
    Monster *target = monster_at(game, next);
    Terrain between = grid_terrain(&game->grid, next);
    if (target || hero_weapon(&game->hero).kind != ITEM_SPEAR || terrain_info(between)->opaque ||
        !monster_may_enter(between) || between == TERRAIN_DOOR ||
        grid_get(&game->grid, next).item != ITEM_NONE)
        return target;
    return monster_at(game, point_step(next, way));
}

bool melee_is_gamble(const Game *game, Direction way) {
    const Monster *target = monster_at(game, point_step(game->hero.at, way));
    return target && faces_blow(target, way);
}

static void split(Game *game, Monster *parent, Direction blow) {
    Direction ways[] = {direction_left(blow), direction_right(blow), blow};
    for (int i = 0; i < COUNT_OF(ways) && parent->health > 1; i++) {
        Point at = point_step(parent->at, ways[i]);
        if (body_at(game, at) || !monster_may_enter(grid_terrain(&game->grid, at)))
            continue;
        Monster *child = monster_bear(game, parent->kind, at);
        if (!child)
            return;
        child->health = child->max_health = parent->health / 2;
        parent->health -= child->health;
        report(game, event_along(event_of_monster(EVENT_SPLIT, child), parent->at, at));
        return;
    }
}

static void wound(Game *game, Monster *monster, Direction way, int damage) {
    Hero *hero = &game->hero;
    if (!monster)
        return;
    if (monster_info(monster->kind)->shielded && faces_blow(monster, way))
        damage = half_rounded_up(damage);
    harm_monster(game, monster, damage, HARM_BY_HERO);
    if (monster_is_alive(monster) && monster_info(monster->kind)->splits)
        split(game, monster, way);
    if (!monster_is_alive(monster) && hero_weapon(hero).kind == ITEM_SICKLE)
        hero->food = min_of(hero->food + item_info(ITEM_SICKLE)->power, hero->max_food);
}

/* Both are found first, so that a slime's new half is not struck by the blow that made it. */
static void wound_both_sides(Game *game, Point middle, Direction way, int damage) {
    Monster *left = monster_at(game, point_step(middle, direction_left(way)));
    Monster *right = monster_at(game, point_step(middle, direction_right(way)));
    wound(game, left, direction_left(way), damage);
    wound(game, right, direction_right(way), damage);
}

static void land_blow(Game *game, Monster *target, Direction way) {
    ItemKind weapon = hero_weapon(&game->hero).kind;
    int damage = hero_attack(&game->hero);
    if (weapon == ITEM_DAGGER && (target->facing == way || target->mood == MOOD_ASLEEP))
        damage *= item_info(ITEM_DAGGER)->power;
    if (weapon == ITEM_AXE) {
        wound_both_sides(game, target->at, way, damage);
        wound_both_sides(game, game->hero.at, way, damage);
    }
    wound(game, target, way, damage);
    if (weapon == ITEM_HAMMER && monster_is_alive(target) && !monster_shove(game, target, way))
        harm_monster(game, target, item_info(ITEM_HAMMER)->power, HARM_BY_HERO);
}

static void suffer_counterblow(Game *game, Monster *target) {
    Intent blow = monster_blow(target, INTENT_STRIKE);
    blow.damage = hero_counterblow(&game->hero, blow.damage);
    report(game, event_along(event_of_monster(EVENT_MISS, target), game->hero.at, target->at));
    if (target->mood == MOOD_CALM)
        target->mood = MOOD_HUNTING;
    harm_hero_by(game, target, &blow);
}

void melee_strike(Game *game, Monster *target, Direction way, int roll) {
    Hero *hero = &game->hero;
    if (hero_has(hero, ITEM_MAIL))
        hero->food -= item_info(ITEM_MAIL)->power;
    if (point_distance(hero->at, target->at) > 1) {
        wound(game, target, way, half_rounded_up(hero_attack(hero)));
        return;
    }
    bool gamble = faces_blow(target, way);
    if (gamble)
        target->intent = (Intent){.kind = INTENT_WAIT};
    if (gamble && !combat_blow_lands(target, roll + hero_luck(hero)))
        suffer_counterblow(game, target);
    else
        land_blow(game, target, way);
}

void melee_follow_step(Game *game, Direction way) {
    if (hero_weapon(&game->hero).kind == ITEM_FLAIL && game->state == STATE_PLAYING)
        wound_both_sides(game, game->hero.at, way, item_info(ITEM_FLAIL)->power);
}
