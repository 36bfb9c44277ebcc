#include "bot/expedition/rehearse.h"

#include "bot/expedition/foes.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/toolkit.h"

static int half_attack(const Scene *scene) {
    return (scene->attack + 1) / 2;
}

static void wound_both_sides(const Scene *scene, Sketch *sketch, Point middle, Direction way,
                             int damage) {
    foe_wound_at(scene, sketch, point_step(middle, direction_left(way)), damage);
    foe_wound_at(scene, sketch, point_step(middle, direction_right(way)), damage);
}

static void strike(const Scene *scene, Sketch *sketch, int target, Direction way) {
    const Profile *profile = &scene->profiles[target];
    Foe *foe = &sketch->foes[target];
    int damage = scene->attack;
    if (foe->facing == direction_opposite(way) && foe->mood != MOOD_ASLEEP) {
        sketch->price += profile->gamble_price + scene->scruple - TURN_PRICE;
        foe->plan = PLAN_REST;
        damage = profile->info->shielded ? half_attack(scene) : damage;
    } else if (scene->weapon == ITEM_DAGGER && (foe->facing == way || foe->mood == MOOD_ASLEEP)) {
        damage *= item_info(ITEM_DAGGER)->power;
    }
    if (scene->weapon == ITEM_AXE) {
        wound_both_sides(scene, sketch, foe->at, way, damage);
        wound_both_sides(scene, sketch, sketch->hero, way, damage);
    }
    foe_wound(foe, damage);
    if (scene->weapon == ITEM_HAMMER && !foe_shove(scene, sketch, target, way))
        foe_wound(foe, item_info(ITEM_HAMMER)->power);
}

static int spear_target(const Scene *scene, const Sketch *sketch, Direction way) {
    if (scene->weapon != ITEM_SPEAR)
        return -1;
    ViewCell between = view_cell(scene->delver->view, point_step(sketch->hero, way));
    if (!patrol_may_enter(between.terrain) || terrain_info(between.terrain)->opaque ||
        between.item != ITEM_NONE)
        return -1;
    return sketch_foe_at(scene, sketch, point_ahead(sketch->hero, way, 2));
}

static bool step(const Scene *scene, Sketch *sketch, Direction way) {
    const View *view = scene->delver->view;
    Point to = point_step(sketch->hero, way);
    Terrain terrain = scene_terrain(scene, to);
    if (!terrain_info(terrain)->walkable &&
        (terrain != TERRAIN_LOCKED_DOOR || view->hero.keys == 0))
        return false;
    if (sketch->webbed && scene->weapon != ITEM_SICKLE && !hero_has(&view->hero, ITEM_BOOTS)) {
        sketch->webbed = false;
        sketch->price -= TURN_PRICE; /* it was paid on the way in */
        return true;
    }
    sketch->hero = to;
    sketch->stepped = way;
    sketch->webbed = terrain == TERRAIN_WEB;
    sketch->left = terrain_info(terrain)->ends_floor;
    if (terrain != TERRAIN_FLOOR && terrain != TERRAIN_FIRE)
        sketch->price += route_ground_price(scene->delver, to);
    if (scene->weapon == ITEM_FLAIL)
        wound_both_sides(scene, sketch, to, way, item_info(ITEM_FLAIL)->power);
    return true;
}

static bool move(const Scene *scene, Sketch *sketch, Direction way) {
    int next = sketch_foe_at(scene, sketch, point_step(sketch->hero, way));
    int target = next >= 0 ? next : spear_target(scene, sketch, way);
    if (target < 0)
        return step(scene, sketch, way);
    if (!scene->delver->temper->seeks_fights && !scene->profiles[target].wanted &&
        !scene->profiles[target].in_the_way)
        return false;
    if (next >= 0)
        strike(scene, sketch, target, way);
    else
        foe_wound(&sketch->foes[target], half_attack(scene));
    return true;
}

bool rehearse_turn(const Scene *scene, Sketch *sketch, Command command) {
    sketch->stepped = DIRECTION_COUNT;
    if ((command.kind == COMMAND_MOVE && !move(scene, sketch, command.direction)) ||
        (command.kind == COMMAND_USE && !toolkit_use(scene, sketch, command)))
        return false;
    sketch->price += TURN_PRICE;
    if (scene_terrain(scene, sketch->hero) == TERRAIN_FIRE)
        sketch->price += route_ground_price(scene->delver, sketch->hero);
    if (!sketch->left) {
        foes_act(scene, sketch);
        foes_plan(scene, sketch);
    }
    sketch->turns++;
    return true;
}
