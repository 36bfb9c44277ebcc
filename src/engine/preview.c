/* A command is previewed by playing it on a branch of the world, and telling only what the hero
 * could see of that. */
#include "engine/game.h"

#include "engine/game_state.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/forecast.h"
#include "engine/rules/melee.h"
#include "engine/rules/moves.h"
#include "engine/rules/pickup.h"
#include "engine/rules/tools.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

static bool is_in_sight(const View *view, Point at) {
    return view_cell(view, at).seen == SEEN_NOW;
}

static int sum_for(const Events *events, int id, EventType type) {
    int sum = 0;
    for (int i = 0; i < events->count; i++)
        if (events->items[i].monster_id == id && events->items[i].type == type)
            sum += events->items[i].amount;
    return sum;
}

static int damage_to(const Events *events, int id) {
    return sum_for(events, id, EVENT_GIVE_DAMAGE) + sum_for(events, id, EVENT_MONSTER_HURT);
}

static void tell_fates(const View *view, const World *after, Upshot *upshot) {
    const Monster *monster = after->monsters.items;
    for (int i = 0; i < view->monsters.count && upshot->fate_count < PREVIEW_MAX_FATES; i++) {
        const ViewMonster *shown = &view->monsters.items[i];
        while (monster->id != shown->id)
            monster++;
        bool dies = !monster_is_alive(monster);
        Fate fate = {.id = shown->id,
                     .kind = shown->kind,
                     .from = shown->at,
                     .to = monster->at,
                     .facing = monster->facing,
                     .damage = dies ? shown->health : damage_to(&after->step.events, shown->id),
                     .healing =
                         dies ? 0 : sum_for(&after->step.events, shown->id, EVENT_MONSTER_HEALED),
                     .dies = dies,
                     .stopped = !dies && monster->intent.kind == INTENT_STUNNED &&
                                shown->intent.cell_count > 0,
                     .off_balance = !dies && monster->stunned > shown->stunned};
        if (fate.damage > 0 || fate.healing > 0 || fate.stopped || fate.off_balance ||
            !point_equal(fate.from, fate.to) || fate.facing != shown->facing)
            upshot->fates[upshot->fate_count++] = fate;
    }
}

static void tell_blow(const View *view, Point from, Point at, Upshot *upshot) {
    if (!is_in_sight(view, at) || upshot->struck_count == PREVIEW_MAX_CELLS)
        return;
    upshot->struck_from[upshot->struck_count] = is_in_sight(view, from) ? from : at;
    upshot->struck[upshot->struck_count++] = at;
}

static void tell_blast(const View *view, Point middle, Upshot *upshot) {
    for (Point at = {0, middle.y - 1}; at.y <= middle.y + 1; at.y++)
        for (at.x = middle.x - 1; at.x <= middle.x + 1; at.x++)
            if (terrain_is_open((Terrain)view_cell(view, at).terrain))
                tell_blow(view, at, at, upshot);
}

static void tell_events(const View *view, const Events *events, Upshot *upshot) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_BLESSING)
            upshot->firings[upshot->firing_count++] =
                (Firing){event->amount, is_in_sight(view, event->at) ? event->at : event->from};
        else if (event->type == EVENT_ATTACK || event->type == EVENT_SHOT ||
                 event->type == EVENT_DUST || event->type == EVENT_STEAM)
            tell_blow(view, event->from, event->at, upshot);
        else if (event->type == EVENT_BLAST)
            tell_blast(view, event->at, upshot);
        else if (event->type == EVENT_HERO_MOVE)
            upshot->deed = event->deed;
    }
}

static void tell_change(const View *view, const World *after, Point at, Upshot *upshot) {
    Terrain terrain = grid_terrain(&after->grid, at);
    if (!is_in_sight(view, at) || terrain == view_terrain_at_level(view, at, after->water))
        return;
    for (int i = 0; i < upshot->change_count; i++)
        if (point_equal(upshot->changes[i].at, at))
            return;
    if (upshot->change_count < PREVIEW_MAX_CELLS)
        upshot->changes[upshot->change_count++] = (Change){at, terrain};
}

static int cost_of_miss(Game *game, Command command) {
    world_branch(&game->spare, &game->world);
    turn_resolve(&game->spare, command, LOWEST_ROLL);
    int cost = game->spare.step.damage_taken;
    world_drop_branch(&game->spare);
    return cost;
}

static void tell_upshot(Game *game, Command command, Upshot *upshot) {
    const View *view = &game->view;
    World *world = &game->world;
    World *after = &game->spare;
    const Monster *target = monster_at(world, point_step(world->hero.at, command.direction));
    upshot->hit_percent = turn_is_gamble(world, command) ? melee_front_percent(world, target) : 100;
    if (upshot->hit_percent < 100)
        upshot->miss_costs = cost_of_miss(game, command);
    world_branch(after, world);
    turn_resolve(after, command, combat_best_roll(world));
    upshot->hero_at = after->hero.at;
    upshot->health_lost = after->step.damage_taken;
    upshot->next_water = after->next_water;
    upshot->food_spent = world->hero.food - after->hero.food;
    tell_fates(view, after, upshot);
    tell_events(view, &after->step.events, upshot);
    for (int i = 0; i < after->grid.edits.count; i++)
        tell_change(view, after, after->grid.edits.items[i].at, upshot);
    world_drop_branch(after);
}

static Hero hero_after_drop(Game *game, int slot) {
    world_branch(&game->spare, &game->world);
    pickup_drop(&game->spare, slot);
    Hero hero = game->spare.hero;
    world_drop_branch(&game->spare);
    return hero;
}

static Aim aim_of(const World *world, Command command) {
    if (command.kind == COMMAND_HERO_MOVE)
        return move_aim(world, command.direction);
    return command.kind == COMMAND_USE ? tool_aim(world, command) : (Aim){0};
}

Preview game_preview(Game *game, Command command) {
    World *world = &game->world;
    if (!mode_rules(world->mode)->has_forecasts)
        return (Preview){0};
    Preview preview = {.refusal = turn_refusal(world, command),
                       .forecast = forecast_command(world, &game->spare, command)};
    if (preview.refusal || world->state != STATE_PLAYING)
        return preview;
    Aim aim = aim_of(world, command);
    for (int i = 0; i < aim.cell_count; i++)
        if (view_cell(&game->view, aim.cells[i]).seen != SEEN_NEVER)
            preview.cells[preview.cell_count++] = aim.cells[i];
    if (command.kind == COMMAND_DROP)
        preview.hero = hero_after_drop(game, command.slot);
    tell_upshot(game, command, &preview.upshot);
    return preview;
}
