#include "bot/expedition/toolkit.h"

#include "bot/expedition/foes.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/route.h"

enum { CLOSE_STEPS = 2 };

typedef struct {
    const Scene *scene;
    Sketch *sketch;
    const View *view;
    const ItemInfo *info;
    Direction way;
} Use;

static bool is_open(const View *view, Point at) {
    Terrain terrain = view_cell(view, at).terrain;
    return terrain_info(terrain)->walkable || terrain == TERRAIN_PIT;
}

static bool is_bare(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    return cell.item == ITEM_NONE &&
           (cell.terrain == TERRAIN_FLOOR || cell.terrain == TERRAIN_HALLWAY);
}

static bool bears_hero(const View *view, Point at) {
    return terrain_info(view_cell(view, at).terrain)->walkable;
}

static Point flight_end(const Use *use) {
    Point at = use->view->hero.at;
    for (int flown = 0; flown < use->info->reach && !view_monster_at(use->view, at) &&
                        is_open(use->view, point_step(at, use->way));
         flown++)
        at = point_step(at, use->way);
    return at;
}

static Point farthest(const View *view, Direction way, int reach, bool suits(const View *, Point)) {
    Point landing = view->hero.at;
    for (int flown = 1; flown <= reach; flown++) {
        Point at = point_ahead(view->hero.at, way, flown);
        if (!is_open(view, at) || view_monster_at(view, at))
            break;
        landing = suits(view, at) ? at : landing;
    }
    return landing;
}

Point toolkit_grapple_landing(const View *view, Direction way) {
    return farthest(view, way, item_info(ITEM_GRAPPLE)->reach, bears_hero);
}

static bool throw_bomb(const Use *use) {
    Point at = flight_end(use);
    int steps = point_distance(at, use->sketch->hero);
    for (int y = at.y - 1; y <= at.y + 1; y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            foe_wound_at(use->scene, use->sketch, (Point){x, y}, use->info->power);
    return steps > 1 || (steps == 1 && hero_has(&use->view->hero, ITEM_ASH_CLOAK));
}

static bool throw_flask(const Use *use) {
    Point at = flight_end(use);
    for (int i = 0; i < use->scene->foe_count; i++) {
        Foe *foe = &use->sketch->foes[i];
        if (point_distance(foe->at, at) <= 1 && is_bare(use->view, foe->at) &&
            !use->scene->profiles[i].info->fireproof)
            foe->burns = FIRE_TURNS;
    }
    return point_distance(at, use->sketch->hero) > 1;
}

static bool throw_lure(const Use *use) {
    use->sketch->lure = farthest(use->view, use->way, use->info->reach, is_bare);
    use->sketch->lure_turns = use->info->power;
    return !point_equal(use->sketch->lure, use->sketch->hero);
}

static bool land_on(const Use *use, Point at) {
    use->sketch->hero = at;
    use->sketch->webbed = false;
    use->sketch->price += route_ground_price(use->scene->delver, at);
    return !point_equal(at, use->view->hero.at) && bears_hero(use->view, at) &&
           !terrain_info(view_cell(use->view, at).terrain)->ends_floor;
}

static bool swap_places(const Use *use) {
    Point at = flight_end(use);
    int index = sketch_foe_at(use->scene, use->sketch, at);
    if (index < 0 || !monster_may_enter(scene_terrain(use->scene, use->sketch->hero)))
        return false;
    Foe *foe = &use->sketch->foes[index];
    foe->at = use->sketch->hero;
    foe->plan = PLAN_REST;
    foe->rests = use->info->power;
    return land_on(use, at);
}

static bool pull_hero(const Use *use) {
    return land_on(use, toolkit_grapple_landing(use->view, use->way));
}

static bool strew_spikes(const Use *use) {
    bool pricked = false;
    Point at = point_step(use->sketch->hero, use->way);
    for (int i = 0; i < use->info->reach && is_open(use->view, at); i++) {
        int index = sketch_foe_at(use->scene, use->sketch, at);
        if (index >= 0 && is_bare(use->view, at) && !use->scene->profiles[index].info->flies) {
            foe_wound(&use->sketch->foes[index], terrain_info(TERRAIN_SPIKES)->damage);
            pricked = true;
        }
        at = point_step(at, use->way);
    }
    return pricked;
}

static bool affect_close_foes(const Use *use, void affect(const Use *, int index)) {
    bool any = false;
    for (int i = 0; i < use->scene->foe_count; i++) {
        if (point_distance(use->sketch->foes[i].at, use->sketch->hero) > CLOSE_STEPS)
            continue;
        use->sketch->foes[i].plan = PLAN_REST;
        affect(use, i);
        any = true;
    }
    return any;
}

static void put_to_sleep(const Use *use, int index) {
    use->sketch->foes[index].mood = MOOD_ASLEEP;
    use->sketch->foes[index].rests = use->info->power - 1;
}

static void blow_away(const Use *use, int index) {
    Foe *foe = &use->sketch->foes[index];
    Direction way = point_toward(use->sketch->hero, foe->at);
    int blown = 0;
    while (blown < use->info->power && foe_shove(use->scene, use->sketch, index, way))
        blown++;
    if (blown < use->info->power)
        foe_wound(foe, use->info->power);
}

static bool scatter_powder(const Use *use) {
    return affect_close_foes(use, put_to_sleep);
}

static bool sound_conch(const Use *use) {
    return affect_close_foes(use, blow_away);
}

typedef bool ToolEffect(const Use *use);

static ToolEffect *const effects[ITEM_COUNT] = {
    [ITEM_BOMB] = throw_bomb,   [ITEM_FIRE_FLASK] = throw_flask,
    [ITEM_LURE] = throw_lure,   [ITEM_MIRROR] = swap_places,
    [ITEM_GRAPPLE] = pull_hero, [ITEM_CALTROPS] = strew_spikes,
    [ITEM_CONCH] = sound_conch, [ITEM_SLEEP_POWDER] = scatter_powder,
};

bool toolkit_use(const Scene *scene, Sketch *sketch, Command use) {
    const View *view = scene->delver->view;
    ItemKind tool = view->hero.bag[use.slot].kind;
    if (!effects[tool] || scene->delver->refused ||
        (item_info(tool)->reach == 0 && use.direction != NORTH))
        return false;
    sketch->price += price_of_use(&view->hero, tool);
    return effects[tool](&(Use){scene, sketch, view, item_info(tool), use.direction});
}
