#include "engine/rules/melee.h"

#include "engine/content/odds.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/dust.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static int half_rounded_up(int amount) {
    return (amount + 1) / 2;
}

static bool faces_blow(const Monster *monster, Direction way) {
    return odds_meets_blow(monster->facing, monster->mood, way);
}

static bool is_pinned(const World *world, const Monster *monster) {
    return world->rules.web_pins && monster_is_webbed(world, monster);
}

int melee_front_percent(const World *world, const Monster *monster) {
    if (is_pinned(world, monster))
        return 100;
    int percent = combat_hit_percent(monster, hero_luck(&world->hero));
    return world->rules.no_luck && percent < 100 ? 0 : percent;
}

static bool can_parry(const World *world, const Monster *monster, Direction way) {
    return faces_blow(monster, way) && !is_pinned(world, monster);
}

Monster *melee_target(const World *world, Direction way) {
    Point next = point_step(world->hero.at, way);
    Monster *target = monster_at(world, next);
    Terrain between = grid_terrain(&world->grid, next);
    if (target || hero_weapon(&world->hero).kind != ITEM_SPEAR || terrain_info(between)->opaque ||
        !monster_may_enter(between) || between == TERRAIN_DOOR ||
        grid_get(&world->grid, next).item != ITEM_NONE)
        return target;
    return monster_at(world, point_step(next, way));
}

bool melee_is_gamble(const World *world, Direction way) {
    const Monster *target = monster_at(world, point_step(world->hero.at, way));
    return target && can_parry(world, target, way);
}

static void split(World *world, Monster *parent, Direction blow) {
    Direction ways[] = {direction_left(blow), direction_right(blow), blow};
    for (int i = 0; i < COUNT_OF(ways) && parent->health > 1; i++) {
        Point at = point_step(parent->at, ways[i]);
        if (body_at(world, at) || !monster_may_enter(grid_terrain(&world->grid, at)))
            continue;
        Monster *child = monster_bear(world, parent->kind, at);
        if (!child)
            return;
        child->health = child->max_health = parent->health / 2;
        parent->health -= child->health;
        report(world, event_along(event_of_monster(EVENT_SPLIT, child), parent->at, at));
        return;
    }
}

static void wound(World *world, Monster *monster, Direction way, int damage) {
    if (!monster)
        return;
    if (monster_info(monster->kind)->shielded && faces_blow(monster, way))
        damage = half_rounded_up(damage);
    harm_monster(world, monster, damage, HARM_BY_HERO);
    if (monster_is_alive(monster) && monster_info(monster->kind)->splits)
        split(world, monster, way);
    if (!monster_is_alive(monster))
        effects_fire(world, WHEN_WEAPON_KILLS, monster);
    dust_burst(world, monster->at);
}

/* Both are found first, so that a slime's new half is not struck by the blow that made it. */
static void wound_both_sides(World *world, Point middle, Direction way, int damage) {
    Monster *left = monster_at(world, point_step(middle, direction_left(way)));
    Monster *right = monster_at(world, point_step(middle, direction_right(way)));
    wound(world, left, direction_left(way), damage);
    wound(world, right, direction_right(way), damage);
}

static int spend_might(Hero *hero) {
    int might = hero->might;
    hero->might = 0;
    return might;
}

static void land_blow(World *world, Monster *target, Direction way) {
    ItemKind weapon = hero_weapon(&world->hero).kind;
    int damage = hero_attack(&world->hero);
    if (weapon == ITEM_DAGGER && (target->facing == way || target->mood == MOOD_ASLEEP))
        damage *= item_info(ITEM_DAGGER)->power;
    if (weapon == ITEM_AXE) {
        wound_both_sides(world, target->at, way, damage);
        wound_both_sides(world, world->hero.at, way, damage);
    }
    if (weapon == ITEM_STAFF) {
        wound(world, monster_at(world, point_step(target->at, way)), way, damage);
        wound(world, monster_at(world, point_ahead(world->hero.at, way, -1)),
              direction_opposite(way), damage);
    }
    wound(world, target, way, damage + spend_might(&world->hero));
    if (monster_is_alive(target))
        effects_fire(world, WHEN_WOUNDING, target);
    if (weapon == ITEM_HAMMER && monster_is_alive(target) && !monster_shove(world, target, way))
        harm_monster(world, target, item_info(ITEM_HAMMER)->power, HARM_BY_HERO);
}

static void suffer_counterblow(World *world, Monster *target) {
    Intent blow = monster_blow(target, INTENT_STRIKE);
    blow.damage = hero_counterblow(&world->hero, blow.damage);
    report(world, event_along(event_of_monster(EVENT_MISS, target), world->hero.at, target->at));
    if (target->mood == MOOD_CALM)
        target->mood = MOOD_HUNTING;
    harm_hero_by(world, target, &blow);
}

void melee_strike(World *world, Monster *target, Direction way, int roll) {
    Hero *hero = &world->hero;
    effects_fire(world, WHEN_STRIKING, target);
    if (target->facing != direction_opposite(way))
        effects_fire(world, WHEN_FLANKING, target);
    if (point_distance(hero->at, target->at) > 1) {
        wound(world, target, way, half_rounded_up(hero_attack(hero)) + spend_might(hero));
        return;
    }
    const MonsterInfo *info = monster_info(target->kind);
    bool pricks = info->quilled && target->facing != direction_opposite(way);
    bool gamble = can_parry(world, target, way);
    bool lands = !gamble || combat_blow_lands(target, roll + hero_luck(hero));
    if (gamble) {
        target->intent = (Intent){.kind = INTENT_WAIT};
        hero->sure_blows -= hero->sure_blows > 0;
    }
    if (!lands)
        suffer_counterblow(world, target);
    else
        land_blow(world, target, way);
    if (pricks)
        harm_hero(world, info->power, info->name, event_of_monster(EVENT_TAKE_DAMAGE, target));
}

void melee_follow_step(World *world, Direction way) {
    if (hero_weapon(&world->hero).kind == ITEM_FLAIL && world->state == STATE_PLAYING)
        wound_both_sides(world, world->hero.at, way, item_info(ITEM_FLAIL)->power);
}
