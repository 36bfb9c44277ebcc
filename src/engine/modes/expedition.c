/* Expedition: every monster shows its next move, and every turn costs food. */
#include "engine/modes/mode.h"

#include "base/text.h"
#include "engine/content/floors.h"
#include "engine/levels/generate.h"
#include "engine/minds/plan.h"
#include "engine/rules/bodies.h"
#include "engine/rules/combat.h"
#include "engine/rules/floor.h"
#include "engine/rules/harm.h"
#include "engine/rules/report.h"
#include "engine/rules/turn.h"
#include "engine/words/summary.h"
#include "engine/world/sight.h"

static void equip(Game *game) {
    Outfit outfit = expedition_outfit(game->difficulty);
    game->hero.health = game->hero.max_health = outfit.health;
    game->hero.attack = outfit.attack;
    game->hero.potions = outfit.potions;
    game->hero.food = outfit.food;
    game->hero.max_food = outfit.max_food;
}

static void refuse(Game *game, Command command, const char *reason) {
    bool no_potion = command.kind == COMMAND_POTION && game->hero.potions == 0;
    Event event = event_at(no_potion ? EVENT_POTION_EMPTY : EVENT_REFUSED, game->hero.at);
    text_copy(event.text, sizeof event.text, reason);
    if (reason[0] != '\0')
        report(game, event);
    game->scratch.facts.bumped = command.kind == COMMAND_MOVE;
}

static void descend(Game *game) {
    int depth = game->depth + 1;
    Level level = game->source == SOURCE_TUTORIAL
                      ? generate_tutorial_floor(depth)
                      : generate_floor(game->seed, depth, game->difficulty);
    floor_enter(game, &level, false);
    game->view.events.count = 0; /* their places were on the floor above */
    game->hero.rust = 0;
    report(game, event_with_amount(event_at(EVENT_DESCEND, game->hero.at), depth));
    heal_hero(game, expedition_outfit(game->difficulty).stairs_healing);
}

static void warn_of_hunger(Game *game, int food_before) {
    static const int warnings[] = {60, 40, 25, 15, 10, 5, 4, 3, 2, 1};
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (food_before > warnings[i] && game->hero.food <= warnings[i]) {
            report(game, event_with_amount(event_at(EVENT_HUNGER, game->hero.at), game->hero.food));
            return;
        }
    }
}

static bool act(Game *game, Command command) {
    const char *refusal = turn_refusal(game, command);
    if (refusal) {
        refuse(game, command, refusal);
        return false;
    }
    int food_before = game->hero.food;
    turn_resolve(game, command, combat_roll(game));
    if (game->state != STATE_PLAYING) {
        report(game, event_at(game->state == STATE_WON ? EVENT_WIN : EVENT_DEATH, game->hero.at));
        return true;
    }
    if (game->scratch.facts.on_stairs)
        descend(game);
    warn_of_hunger(game, food_before);
    return true;
}

static void look(const Game *game, Points *seen) {
    sight_lines(&game->grid, game->hero.at, LANTERN_RADIUS, seen);
}

static bool marks_near(const Intent *intent, Point at) {
    for (int i = 0; i < intent->cell_count; i++)
        if (point_distance(intent->cells[i], at) <= 1)
            return true;
    return false;
}

static bool threatens_hero(const Game *game, const Monster *monster) {
    return intent_is_hostile(&monster->intent) && marks_near(&monster->intent, game->hero.at);
}

static bool strikes_into_sight(const Game *game, const Intent *intent) {
    for (int i = 0; i < intent->cell_count && intent_is_hostile(intent); i++)
        if (view_cell(&game->view, intent->cells[i]).seen == SEEN_NOW)
            return true;
    return false;
}

/* By standing or stepping in its way, or by striking it first. */
static bool could_thwart(const Monster *monster, const Monster *threat) {
    if (intent_marks(&threat->intent, monster->at) || intent_marks(&monster->intent, threat->at))
        return true;
    for (int i = 0; i < monster->intent.cell_count; i++)
        if (intent_marks(&threat->intent, monster->intent.cells[i]))
            return true;
    return false;
}

/* Whatever bears on a forecast or a preview is shown, even in the dark. A blow at any cell in sight
 * may: a tool can take the hero there, or it can kill what would have blocked a shot. */
static bool senses(const Game *game, const Monster *monster) {
    int steps = point_distance(monster->at, game->hero.at);
    if (steps <= item_info(ITEM_OWL_FEATHER)->power && hero_has(&game->hero, ITEM_OWL_FEATHER))
        return true;
    if (steps > 3 * LANTERN_RADIUS)
        return false;
    if (strikes_into_sight(game, &monster->intent))
        return true;
    for (int i = 0; i < game->monsters.count; i++) {
        const Monster *other = &game->monsters.items[i];
        if (other->intent.damage > 0 && threatens_hero(game, other) && could_thwart(monster, other))
            return true;
    }
    return false;
}

static void foresee(Game *game) {
    Forecast *forecast = game->view.forecast;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        forecast[way] = turn_forecast(game, command_move(way));
    forecast[FORECAST_WAIT] = turn_forecast(game, (Command){.kind = COMMAND_WAIT});
}

const ModeRules expedition_rules = {
    .can_give_up = true,
    .equip = equip,
    .act = act,
    .look = look,
    .plan = monsters_plan,
    .senses = senses,
    .foresee = foresee,
    .write_notification = summary_of_events,
    .write_status = summary_expedition_status,
    .write_ending = summary_expedition_ending,
};
