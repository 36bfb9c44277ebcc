#include "engine/observe.h"

#include "base/text.h"
#include "engine/rules/bodies.h"
#include "engine/rules/forecast.h"
#include "engine/rules/melee.h"
#include "engine/step.h"
#include "engine/words/messages.h"

#include <string.h>

static ViewCell true_cell(Cell cell, const ModeRules *rules, uint8_t seen) {
    return (ViewCell){cell.terrain, cell.item, rules->classic_stats ? 0 : cell.stat, seen,
                      cell.height};
}

/* It works on copies, since a store of a cell's bytes would make the compiler load all again. */
static void remember(Game *game, const ModeRules *rules, Points cells, Seen seen) {
    const Grid grid = game->world.grid;
    ViewCell *known = game->view.cells;
    Points *changed = &game->view.changed;
    int first = changed->count;
    ARRAY_RESERVE(*changed, first + cells.count);
    changed->count += cells.count;
    Point *listed = changed->items;
    for (int i = 0; i < cells.count; i++) {
        int index = grid_index(&grid, cells.items[i]);
        ViewCell cell = true_cell(grid.cells[index], rules, (uint8_t)seen);
        if (rules->disguise)
            cell.terrain = (uint8_t)rules->disguise(&game->world, (Terrain)cell.terrain, seen);
        known[index] = cell;
        listed[first + i] = cells.items[i];
    }
}

static void let_fade(Game *game, const ModeRules *rules, Points cells) {
    const Grid grid = game->world.grid;
    ViewCell *known = game->view.cells;
    for (int i = 0; i < cells.count; i++) {
        ViewCell *cell = &known[grid_index(&grid, cells.items[i])];
        cell->seen = SEEN_BEFORE;
        if (rules->disguise)
            cell->terrain =
                (uint8_t)rules->disguise(&game->world, (Terrain)cell->terrain, SEEN_BEFORE);
    }
}

/* The hero knows how the water stands on every terrace that they have seen. */
static void remember_water(Game *game) {
    View *view = &game->view;
    for (Point at = {0, 0}; at.y < view->height; at.y++) {
        for (at.x = 0; at.x < view->width; at.x++) {
            Terrain terrain = view_terrain_at_level(view, at, game->world.water);
            if (terrain == view_cell(view, at).terrain)
                continue;
            view->cells[view_index(view, at)].terrain = (uint8_t)terrain;
            ARRAY_PUSH(view->changed, at);
        }
    }
}

void observe_map(Game *game) {
    const ModeRules *rules = mode_rules(game->world.mode);
    View *view = &game->view;
    Points *sight = &game->sight;
    let_fade(game, rules, *sight);
    ARRAY_ASSIGN(view->changed, *sight);
    if (view->water != game->world.water && !view->new_floor)
        remember_water(game);
    sight->count = 0;
    rules->look(&game->world, sight);
    remember(game, rules, game->world.step.learned, SEEN_BEFORE);
    remember(game, rules, *sight, SEEN_NOW);
}

static bool in_sight(const Game *game, Point at) {
    return view_cell(&game->view, at).seen == SEEN_NOW;
}

static ViewMonster show_monster(const World *world, const Monster *monster) {
    const char *patrol = monster_info(monster->kind)->patrol;
    ViewMonster shown = {.id = monster->id,
                         .kind = monster->kind,
                         .trait = monster->trait,
                         .at = monster->at,
                         .facing = monster->facing,
                         .health = monster->health,
                         .max_health = monster->max_health,
                         .attack = monster->attack,
                         .speed = monster->speed,
                         .hit_percent = melee_front_percent(world, monster),
                         .patrol_step = monster->patrol_step,
                         .mood = monster->mood,
                         .stunned = monster->stunned,
                         .rests = monster->rests,
                         .dazed = monster->dazed,
                         .pattern_step = monster->pattern_step,
                         .carries = monster->carries,
                         .intent = monster->intent};
    if (patrol)
        text_copy(shown.patrol, sizeof shown.patrol, patrol);
    return shown;
}

static void list_monsters(const Game *game, const ModeRules *rules, View *view) {

    view->monsters.count = 0;
    for (int i = 0; i < game->world.monsters.count; i++) {
        const Monster *monster = &game->world.monsters.items[i];
        if (monster_is_alive(monster) && (view->revealed || in_sight(game, monster->at) ||
                                          (rules->senses && rules->senses(&game->world, monster))))
            ARRAY_PUSH(view->monsters, show_monster(&game->world, monster));
    }
}

static int compare_ids(const void *a, const void *b) {
    return ((const ViewMonster *)a)->id - ((const ViewMonster *)b)->id;
}

static bool is_listed(const ViewMonsters *monsters, const ViewMonster *monster) {
    return monsters->count > 0 &&
           bsearch(monster, monsters->items, (size_t)monsters->count, sizeof *monster, compare_ids);
}

/* Lists those that are shown now, and remembers those that no longer are. */
static void remember_monsters(Game *game, const ModeRules *rules) {
    View *view = &game->view;
    ViewMonsters *remembered = &view->remembered;
    for (int i = 0; i < view->monsters.count; i++)
        ARRAY_PUSH(*remembered, view->monsters.items[i]);
    list_monsters(game, rules, view);
    int kept = 0;
    for (int i = 0; i < remembered->count; i++) {
        const ViewMonster *monster = &remembered->items[i];
        if (in_sight(game, monster->at) || is_listed(&view->monsters, monster))
            continue;
        if (kept++ < i)
            remembered->items[kept - 1] = *monster;
    }
    remembered->count = kept;
}

static bool is_known(const Game *game, const View *view, Point at) {
    return view->revealed || view_cell(&game->view, at).seen != SEEN_NEVER;
}

static void list_offers(const Game *game, View *view) {
    const World *world = &game->world;
    view->offers.count = view->exchanges.count = view->ways.count = 0;
    for (int i = 0; i < world->offers.count; i++)
        if (is_known(game, view, world->offers.items[i].at))
            ARRAY_PUSH(view->offers, world->offers.items[i]);
    for (int i = 0; i < world->exchanges.count; i++)
        if (is_known(game, view, world->exchanges.items[i].at))
            ARRAY_PUSH(view->exchanges, world->exchanges.items[i]);
    for (int i = 0; i < world->ways.count; i++)
        if (is_known(game, view, world->ways.items[i].at))
            ARRAY_PUSH(view->ways, world->ways.items[i]);
}

static void list_catalogue(View *view) {
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++) {
        Listing listing = {kind, item_info(kind)->price, item_info(kind)->reach > 0};
        if (listing.price > 0 || listing.aimed)
            view->catalogue[view->catalogue_count++] = listing;
    }
}

static void foresee(Game *game) {
    Forecast *forecast = game->view.forecast;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        forecast[way] = forecast_command(&game->world, &game->spare, command_move(way));
    forecast[FORECAST_WAIT] =
        forecast_command(&game->world, &game->spare, (Command){.kind = COMMAND_WAIT});
}

void observe_scene(Game *game) {
    const ModeRules *rules = mode_rules(game->world.mode);
    View *view = &game->view;
    view->mode = game->world.mode;
    view->difficulty = game->difficulty;
    view->source = game->source;
    view->well = game->well;
    view->extras = game->world.rules.extras;
    view->edition = game->edition;
    view->denied = game->world.rules.denied;
    view->vows = game->world.rules.vows;
    view->theme = game->theme;
    view->seed = game->seed;
    view->turn = game->world.turn;
    view->depth = game->place.depth;
    view->floors_below = game->floors_below;
    view->branch = game->place.branch;
    view->feature = game->place.feature;
    view->goal = game->world.goal;
    view->par = game->par;
    view->state = game->world.state;
    view->hero = game->world.hero;
    view->attack = rules->classic_stats ? game->world.hero.attack : hero_attack(&game->world.hero);
    view->defence = rules->classic_stats ? 0 : hero_defence(&game->world.hero);
    view->lure = game->world.lure;
    view->lure_turns = game->world.lure_turns;
    view->water = game->world.water;
    view->next_water = game->world.next_water;
    view->tide = game->world.tide;
    view->tide_period = game->world.tide_period;
    list_offers(game, view);
    view->bumped = game->world.step.bumped;
    text_copy(view->title, sizeof view->title, game->title);
    text_copy(view->lesson, sizeof view->lesson, game->lesson);
    text_copy(view->note, sizeof view->note, game->note);
    text_copy(view->cause, sizeof view->cause, game->world.cause);
    if (!rules->classic_stats && view->catalogue_count == 0)
        list_catalogue(view);
    remember_monsters(game, rules);
    if (rules->has_forecasts)
        foresee(game);
    rules->write_status(view);
    view->ending[0] = '\0';
    if (game->world.state != STATE_PLAYING)
        rules->write_ending(view);
}

/* A monster may since have carried the hero out of sight of the place. */
static bool befell_hero(const Event *event) {
    return event->type == EVENT_TAKE_DAMAGE || event->type == EVENT_GUARDED ||
           event->type == EVENT_SAVED || event->type == EVENT_BLESSING ||
           event->type == EVENT_MISS || event->type == EVENT_GIVE_DAMAGE ||
           event->type == EVENT_KILL;
}

static bool is_perceived(const Game *game, const Event *event) {
    return event->type == EVENT_ALARM || event->type == EVENT_UNSEAL || befell_hero(event) ||
           point_equal(event->at, game->world.hero.at) || in_sight(game, event->at) ||
           in_sight(game, event->from) || (event->monster_id == 0 && event->item.kind != ITEM_NONE);
}

void observe_drop_unperceived(Game *game) {
    Events *events = &game->world.step.events;
    int kept = 0;
    for (int i = 0; i < events->count; i++)
        if (is_perceived(game, &events->items[i]))
            memmove(&events->items[kept++], &events->items[i], sizeof(Event));
    events->count = kept;
}

void observe_events(Game *game) {
    View *view = &game->view;
    observe_drop_unperceived(game);
    ARRAY_ASSIGN(view->events, game->world.step.events);
    for (int i = 0; i < view->events.count; i++)
        message_write(&view->events.items[i], view, &game->wording);
    mode_rules(view->mode)->write_notification(view);
}

static void reveal_cell(const Game *game, const ModeRules *rules, View *revealed, int index) {
    revealed->cells[index] =
        true_cell(game->world.grid.cells[index], rules, game->view.cells[index].seen);
}

void observe_everything(const Game *game, View *revealed, bool whole) {
    const ModeRules *rules = mode_rules(game->world.mode);
    view_assign_all_but_cells(revealed, &game->view);
    revealed->revealed = true;
    list_monsters(game, rules, revealed);
    list_offers(game, revealed);
    revealed->new_floor = whole || game->view.new_floor;
    if (revealed->new_floor) {
        for (int index = 0; index < revealed->width * revealed->height; index++)
            reveal_cell(game, rules, revealed, index);
        return;
    }
    for (int i = 0; i < game->world.grid.edits.count; i++)
        ARRAY_PUSH(revealed->changed, game->world.grid.edits.items[i].at);
    for (int i = 0; i < revealed->changed.count; i++)
        reveal_cell(game, rules, revealed, view_index(revealed, revealed->changed.items[i]));
}
