#include "engine/rules/turn.h"

#include "base/number.h"
#include "engine/content/floors.h"
#include "engine/levels/generate.h"
#include "engine/rules/act.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/fire.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/melee.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/rules/tools.h"

static const char *move_refusal(const Game *game, Direction way) {
    Terrain terrain = grid_terrain(&game->grid, point_step(game->hero.at, way));
    if (terrain_info(terrain)->walkable || melee_target(game, way))
        return NULL;
    if (terrain == TERRAIN_LOCKED_DOOR)
        return game->hero.keys > 0 ? NULL : "The door is locked, and you have no key";
    if (terrain == TERRAIN_SEALED_STAIRS)
        return "The stairs are sealed until the guardian falls";
    return terrain == TERRAIN_PIT ? "That is a long way down" : "";
}

static const char *slot_refusal(const Game *game, Command command) {
    if (command.slot < 0 || command.slot >= game->hero.bag_count)
        return "That slot is empty";
    if (command.kind == COMMAND_USE)
        return tool_aim(game, command).refusal;
    return pickup_price(game) > game->hero.gold ? "You have too little gold for that" : NULL;
}

const char *turn_refusal(const Game *game, Command command) {
    switch (command.kind) {
    case COMMAND_MOVE:
        return move_refusal(game, command.direction);
    case COMMAND_WAIT:
        return NULL;
    case COMMAND_POTION:
        if (game->hero.potions == 0)
            return "Out of potions";
        return game->hero.health < game->hero.max_health ? NULL : "You are at full health";
    case COMMAND_USE:
    case COMMAND_DROP:
        return slot_refusal(game, command);
    default:
        return "";
    }
}

static void move(Game *game, Direction way, int roll) {
    Point to = point_step(game->hero.at, way);
    Monster *target = melee_target(game, way);
    game->hero.facing = way;
    if (target) {
        melee_strike(game, target, way, roll);
    } else if (grid_terrain(&game->grid, to) == TERRAIN_LOCKED_DOOR) {
        game->hero.keys--;
        terrain_set(game, to, TERRAIN_DOOR);
        report(game, event_at(EVENT_UNLOCK, to));
    } else if (!web_holds_hero(game)) {
        game->scratch.facts.hero_stepped = true;
        hero_enter(game, to);
        melee_follow_step(game, way);
    }
}

static void hero_act(Game *game, Command command, int roll) {
    if (command.kind == COMMAND_MOVE)
        move(game, command.direction, roll);
    else if (command.kind == COMMAND_POTION)
        pickup_drink_potion(game);
    else if (command.kind == COMMAND_USE)
        tool_use(game, command);
    else if (command.kind == COMMAND_DROP)
        pickup_drop(game, command.slot);
}

bool turn_on_last_floor(const Game *game) {
    static const int last_floors[SOURCE_COUNT] = {[SOURCE_GENERATED] = FLOOR_COUNT,
                                                  [SOURCE_FILE] = 1,
                                                  [SOURCE_TUTORIAL] = TUTORIAL_FLOOR_COUNT};
    return game->depth >= last_floors[game->source];
}

void turn_resolve(Game *game, Command command, int roll) {
    monsters_expect_births(game);
    game->hero.food--;
    hero_act(game, command, roll);
    if (!game->scratch.facts.on_stairs) {
        monsters_act(game);
        fire_burn(game);
        lure_wind_down(game);
    } else if (game->state == STATE_PLAYING && turn_on_last_floor(game)) {
        game->state = STATE_WON;
    }
    game->hero.food = max_of(game->hero.food, 0);
    if (game->hero.food == 0 && game->state == STATE_PLAYING)
        hero_die(game, "starvation");
}

/* All that turn_resolve can change, beside the grid, the monsters and the fires. */
typedef struct {
    Hero hero;
    StepFacts facts;
    Point lure;
    int lure_turns;
    int last_monster_id;
    int edit_count, event_count, learned_count;
} Bookmark;

static Bookmark begin_rehearsal(Game *game) {
    ARRAY_ASSIGN(game->scratch.monsters_before, game->monsters);
    ARRAY_ASSIGN(game->scratch.fires_before, game->fires);
    Bookmark bookmark = {.hero = game->hero,
                         .facts = game->scratch.facts,
                         .lure = game->lure,
                         .lure_turns = game->lure_turns,
                         .last_monster_id = game->last_monster_id,
                         .edit_count = game->grid.edits.count,
                         .event_count = game->view.events.count,
                         .learned_count = game->scratch.learned.count};
    game->scratch.facts = (StepFacts){0};
    return bookmark;
}

static void end_rehearsal(Game *game, const Bookmark *bookmark) {
    ARRAY_ASSIGN(game->monsters, game->scratch.monsters_before);
    ARRAY_ASSIGN(game->fires, game->scratch.fires_before);
    grid_undo(&game->grid, bookmark->edit_count);
    game->state = STATE_PLAYING;
    game->cause[0] = '\0';
    game->hero = bookmark->hero;
    game->scratch.facts = bookmark->facts;
    game->lure = bookmark->lure;
    game->lure_turns = bookmark->lure_turns;
    game->last_monster_id = bookmark->last_monster_id;
    game->view.events.count = bookmark->event_count;
    game->scratch.learned.count = bookmark->learned_count;
}

static void rehearse(Game *game, Command command, int roll, Forecast *worst) {
    Bookmark bookmark = begin_rehearsal(game);
    turn_resolve(game, command, roll);
    worst->damage = max_of(worst->damage, game->scratch.facts.damage_taken);
    worst->fatal = worst->fatal || game->state == STATE_DEAD;
    end_rehearsal(game, &bookmark);
}

Forecast turn_forecast(Game *game, Command command) {
    Forecast worst = {0};
    if (game->state != STATE_PLAYING || turn_refusal(game, command))
        return worst;
    rehearse(game, command, LOWEST_ROLL, &worst);
    /* A blow that lands can cost more than one that fails: it may clear the way for a shot. */
    if (command.kind == COMMAND_MOVE && melee_is_gamble(game, command.direction))
        rehearse(game, command, HIGHEST_ROLL, &worst);
    return worst;
}
