#include "engine/imagine.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "engine/rules/bodies.h"

#include <string.h>

/* A fire in sight may have all its turns to burn, and one out of sight has had them. */
static void imagine_cell(World *world, Point at, ViewCell known) {
    Cell *cell = grid_cell(&world->grid, at);
    *cell = (Cell){
        .terrain = known.terrain, .item = known.item, .stat = known.stat, .height = known.height};
    if (known.terrain != TERRAIN_FIRE)
        return;
    if (known.seen == SEEN_NOW)
        ARRAY_PUSH(world->fires, (Fire){.at = at, .turns_left = FIRE_TURNS});
    else
        cell->terrain = TERRAIN_ASH;
}

void imagine_ground(World *world, const View *view, Rect area) {
    const Campaign *campaign = campaign_of_view(view);
    memset(world, 0, offsetof(World, values_end));
    world->dice = rng_stream(0, STREAM_DICE, view->turn);
    world->mode = view->mode;
    world->rules = campaign_rules(campaign, view->difficulty, view->extras);
    world->is_last_floor = campaign_ends_at(campaign, view_place(view), view->floors_below);
    world->goal = view->goal;
    world->turn = view->turn;
    world->rules.denied = view->denied;
    world->rules.vows = view->vows;
    world->hero = hero_within(&view->hero, area);
    world->water = view->water;
    world->next_water = view->next_water;
    world->tide = view->tide;
    world->tide_period = view->tide_period;
    world->lure = rect_local(area, view->lure);
    world->lure_turns = view->lure_turns;
    world->monsters.count = world->fires.count = world->offers.count = 0;
    world->exchanges.count = world->ways.count = 0;
    for (int i = 0; i < view->offers.count; i++) {
        Offer offer = view->offers.items[i];
        if (!rect_contains(area, offer.at))
            continue;
        offer.at = rect_local(area, offer.at);
        ARRAY_PUSH(world->offers, offer);
    }
    world_begin_step(world);
    grid_resize(&world->grid, area.width, area.height);
    for (Point at = {0, 0}; at.y < area.height; at.y++)
        for (at.x = 0; at.x < area.width; at.x++)
            imagine_cell(world, at, view_cell(view, (Point){area.x + at.x, area.y + at.y}));
}

/* Whatever a monster stands on or has marked is open ground. */
static void open_up(World *world, Point at) {
    if (grid_contains(&world->grid, at) && grid_terrain(&world->grid, at) == TERRAIN_ROCK)
        grid_cell(&world->grid, at)->terrain = TERRAIN_FLOOR;
}

void imagine_monster(World *world, const View *view, Rect area, const ViewMonster *known) {
    MonsterStats stats = {known->max_health, known->attack, known->speed};
    int last_id = max_of(world->last_monster_id, known->id);
    Monster *monster = monster_add(world, known->kind, stats, rect_local(area, known->at));
    world->last_monster_id = last_id;
    monster->id = known->id;
    monster->trait = known->trait;
    monster->facing = known->facing;
    monster->health = known->health;
    monster->patrol_step = known->patrol_step;
    monster->mood = known->mood;
    monster->stunned = known->stunned;
    monster->dazed = known->dazed;
    monster->rests = known->rests;
    monster->pattern_step = known->pattern_step;
    monster->carries = known->carries;
    monster->intent =
        view_monster_at(view, known->at) == known ? known->intent : (Intent){.kind = INTENT_WAIT};
    open_up(world, monster->at);
    for (int i = 0; i < monster->intent.cell_count; i++) {
        monster->intent.cells[i] = rect_local(area, monster->intent.cells[i]);
        open_up(world, monster->intent.cells[i]);
    }
}
