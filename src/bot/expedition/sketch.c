#include "bot/expedition/sketch.h"

#include "base/number.h"
#include "bot/expedition/foes.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"
#include "bot/expedition/toolkit.h"

enum { SKETCH_RADIUS = 5 };

static Foe draw_foe(const Sighting *sighting) {
    const ViewMonster *monster = &sighting->monster;
    const Intent *intent = &monster->intent;
    Foe foe = {.at = monster->at,
               .aim = intent->cell_count > 0 ? intent->cells[0] : monster->at,
               .plan = intent_is_hostile(intent) ? PLAN_SHOWN : PLAN_REST,
               .facing = monster->facing,
               .mood = monster->mood,
               .health = monster->health,
               .rests = sighting->rests,
               .beat = sighting->beat,
               .patrol_step = monster->patrol_step};
    if (intent->kind == INTENT_STEP) {
        foe.plan = PLAN_STEP;
        foe.aim = intent->cells[intent->cell_count - 1];
    }
    return foe;
}

static Profile draw_profile(const Delver *delver, const ViewMonster *monster) {
    const Hero *hero = &delver->view->hero;
    return (Profile){.seen = monster,
                     .info = monster_info(monster->kind),
                     .blow_price = price_of_blow(hero, monster, delver->health_price),
                     .gamble_price = price_of_gamble(hero, monster, delver->health_price),
                     .blow_health = health_lost_to(hero, INTENT_STRIKE, monster->attack)};
}

/* One that aims at the hero from afar matters as much as one that is close. */
static int remoteness(const View *view, const ViewMonster *monster) {
    int steps = point_distance(monster->at, view->hero.at);
    for (int i = 0; intent_is_hostile(&monster->intent) && i < monster->intent.cell_count; i++)
        steps = min_of(steps, 1 + point_distance(monster->intent.cells[i], view->hero.at));
    return steps;
}

void sketch_begin(const Delver *delver, Scene *scene, Sketch *sketch) {
    const View *view = delver->view;
    const Hero *hero = &view->hero;
    *scene = (Scene){.delver = delver,
                     .attack = hero_attack(hero),
                     .weapon = hero_weapon(hero).kind,
                     .soft_footed = hero_has(hero, ITEM_SLIPPERS)};
    *sketch = (Sketch){.hero = hero->at,
                       .health = health_at_hand(hero),
                       .webbed = view_cell(view, hero->at).terrain == TERRAIN_WEB};
    for (int steps = 1; steps <= SKETCH_RADIUS; steps++) {
        for (int i = 0; i < delver->mind->sightings.count; i++) {
            const Sighting *sighting = &delver->mind->sightings.items[i];
            if (sighting->turn != view->turn || scene->foe_count == SKETCH_MAX_FOES ||
                remoteness(view, &sighting->monster) != steps)
                continue;
            sketch->foes[scene->foe_count] = draw_foe(sighting);
            scene->profiles[scene->foe_count++] = draw_profile(delver, &sighting->monster);
        }
    }
}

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

bool sketch_play(const Scene *scene, Sketch *sketch, Command command) {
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
