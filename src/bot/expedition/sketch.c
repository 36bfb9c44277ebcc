#include "bot/expedition/sketch.h"

#include "base/number.h"
#include "bot/expedition/prices.h"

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
