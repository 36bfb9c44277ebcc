#include "bot/tally.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

static bool goes_before(const DeathCount *a, const DeathCount *b) {
    return a->count != b->count ? a->count > b->count : strcmp(a->cause, b->cause) < 0;
}

static void count_deaths(Tally *tally, const char *cause, int count) {
    int place = 0;
    while (place < tally->deaths.count && strcmp(tally->deaths.items[place].cause, cause) != 0)
        place++;
    if (place == tally->deaths.count)
        ARRAY_PUSH(tally->deaths, (DeathCount){0});
    DeathCount *deaths = tally->deaths.items;
    DeathCount death = {.count = deaths[place].count + count};
    text_copy(death.cause, sizeof death.cause, cause);
    for (; place > 0 && goes_before(&death, &deaths[place - 1]); place--)
        deaths[place] = deaths[place - 1];
    deaths[place] = death;
}

static void list_win(Tally *tally, int turns) {
    ARRAY_PUSH(tally->won_turns, turns);
    int *sorted = tally->won_turns.items;
    int place = tally->won_turns.count - 1;
    for (; place > 0 && sorted[place - 1] > turns; place--)
        sorted[place] = sorted[place - 1];
    sorted[place] = turns;
}

static void count_ending(Tally *tally, const View *view) {
    tally->games++;
    tally->turns += view->turn;
    tally->depth_reached[clamp(view->depth, 1, MOST_DEPTH)]++;
    if (view->state == STATE_WON) {
        tally->won++;
        list_win(tally, view->turn);
    } else if (view->state == STATE_DEAD) {
        count_deaths(tally, view->cause, 1);
        tally->deaths_on_first_floor += view->depth == 1;
    } else {
        tally->stuck++;
    }
}

/* Returns the health that the step cost. */
static int count_events(Tally *tally, const View *view) {
    int damage = 0;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        tally->thefts += event->type == EVENT_THEFT;
        tally->alarms += event->type == EVENT_ALARM;
        if (event->type == EVENT_USE || event->type == EVENT_SAVED)
            tally->items_used[event->type == EVENT_USE ? event->item.kind : ITEM_LOTUS]++;
        if (event->type != EVENT_TAKE_DAMAGE || event->of_attack)
            continue;
        damage += event->amount;
        if (event->monster_id != 0)
            tally->damage_by[event->monster] += event->amount;
    }
    return damage;
}

static void count_kept_items(Tally *tally, const Hero *hero) {
    tally->floors_left++;
    for (int slot = 0; slot < hero->bag_count; slot++)
        tally->items_kept[hero->bag[slot].kind] += hero_slot_of(hero, hero->bag[slot].kind) == slot;
}

static void play_step(Tally *tally, Game *game, Command command) {
    const View *view = game_view(game);
    bool has_forecast = view->mode == MODE_EXPEDITION && command.kind != COMMAND_GIVE_UP;
    Forecast forecast =
        view->forecast[command.kind == COMMAND_MOVE ? (int)command.direction : FORECAST_WAIT];
    if (command.kind != COMMAND_MOVE && command.kind != COMMAND_WAIT)
        forecast = game_preview(game, command).forecast;
    int depth = view->depth;
    int turn = view->turn;
    game_step(game, command);
    int damage = count_events(tally, view);
    if (has_forecast &&
        (damage > forecast.damage || (view->state == STATE_DEAD && !forecast.fatal)))
        tally->broken_forecasts++;
    tally->turns_with_monster += view->turn > turn && view->monsters.count > 0;
    if (view->depth > depth || view->state == STATE_WON)
        count_kept_items(tally, &view->hero);
}

void tally_play(Tally *tally, Game *game, BotKind kind) {
    const View *view = game_view(game);
    Bot *bot = bot_create(kind);
    bool carried[ITEM_COUNT] = {0};
    int fights = 0;
    Measures measures = {0};
    /* Commands are counted rather than turns, since a refused one takes none. */
    for (int steps = 0; view->state == STATE_PLAYING && steps < bot_turn_cap(view); steps++) {
        Command command = bot_choose(bot, view);
        measures_note_turn(&measures, view);
        play_step(tally, game, command);
        measures_note_events(&measures, view, command);
        for (int i = 0; i < view->events.count; i++)
            fights += view->events.items[i].type == EVENT_AMBUSH;
        for (int slot = 0; slot < view->hero.bag_count; slot++)
            carried[view->hero.bag[slot].kind] = true;
    }
    for (ItemKind item = ITEM_NONE; item < ITEM_COUNT; item++)
        tally->items_carried[item] += carried[item];
    if (view->state == STATE_WON) {
        tally->fights_in_wins += fights;
        tally->fewest_fights_in_a_win =
            tally->won > 0 ? min_of(fights, tally->fewest_fights_in_a_win) : fights;
    }
    measures_note_ending(&measures, view);
    measures_add(&tally->measures, &measures);
    if (view->state == STATE_WON)
        measures_add(&tally->won_measures, &measures);
    count_ending(tally, view);
    bot_destroy(bot);
}

void tally_play_setup(Tally *tally, GameSetup setup, BotKind kind) {
    Game *game = game_create(setup);
    tally_play(tally, game, kind);
    game_destroy(game);
}

static void add_counts(Tally *tally, const Tally *more) {
    for (size_t at = offsetof(Tally, games); at < sizeof(Tally); at += sizeof(int))
        *(int *)((char *)tally + at) += *(const int *)((const char *)more + at);
}

void tally_add(Tally *tally, const Tally *more) {
    _Static_assert(offsetof(Tally, games) ==
                       sizeof more->deaths + sizeof more->won_turns + sizeof more->turns +
                           sizeof more->turns_with_monster + sizeof more->damage_by +
                           sizeof more->measures + sizeof more->won_measures +
                           sizeof more->fewest_fights_in_a_win,
                   "merge the new member below, and then name it here");
    for (int i = 0; i < more->deaths.count; i++)
        count_deaths(tally, more->deaths.items[i].cause, more->deaths.items[i].count);
    for (int i = 0; i < more->won_turns.count; i++)
        list_win(tally, more->won_turns.items[i]);
    measures_add(&tally->measures, &more->measures);
    measures_add(&tally->won_measures, &more->won_measures);
    tally->turns += more->turns;
    tally->turns_with_monster += more->turns_with_monster;
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        tally->damage_by[kind] += more->damage_by[kind];
    if (more->won > 0 &&
        (tally->won == 0 || more->fewest_fights_in_a_win < tally->fewest_fights_in_a_win))
        tally->fewest_fights_in_a_win = more->fewest_fights_in_a_win;
    add_counts(tally, more);
}

int tally_median_won_turns(const Tally *tally) {
    return tally->won > 0 ? tally->won_turns.items[tally->won / 2] : 0;
}

void tally_free(Tally *tally) {
    ARRAY_FREE(tally->deaths);
    ARRAY_FREE(tally->won_turns);
}
