#include "store/codecs/sanity.h"

#include "base/memory.h"
#include "engine/content/glyphs.h"
#include "engine/content/story.h"
#include "engine/game_state.h"
#include "engine/levels/parse.h"

#include <string.h>

static bool require(bool holds, const char *otherwise, Error *error) {
    return holds || error_set(error, "%s", otherwise);
}

static bool item_is_real(Item item) {
    return item.kind != ITEM_NOTE || item.stat < MOST_NOTES;
}

static bool item_belongs(Mode mode, Item item) {
    if (mode == MODE_EXPEDITION)
        return item_is_real(item);
    if (mode == MODE_CAVERN)
        return item.kind == ITEM_NONE || (item.kind == ITEM_NOTE && item.stat == 0);
    return item.kind <= ITEM_EQUIPMENT;
}

static bool terrain_belongs(Mode mode, Terrain terrain) {
    return mode == MODE_ROOMS ? terrain <= TERRAIN_STAIRS_DOWN : terrain_is_of_mode(mode, terrain);
}

static bool monster_belongs(Mode mode, MonsterKind kind) {
    return mode == MODE_EXPEDITION || (mode == MODE_ROOMS && kind <= MONSTER_TROLL);
}

static bool check_hero(Mode mode, const Hero *hero, Rect map, Error *error) {
    for (int i = 0; i < hero->bag_count; i++)
        if (hero->bag[i].kind == ITEM_NONE || !item_belongs(mode, hero->bag[i]) ||
            item_info(hero->bag[i].kind)->item_class == CLASS_COUNTED)
            return error_set(error, "the bag holds something that it cannot");
    for (int i = 0; i < hero->pillar_count; i++)
        if (!rect_contains(map, hero->pillars[i]))
            return error_set(error, "a pillar is outside the map");
    if (mode != MODE_EXPEDITION && (hero->kind != HERO_VILLAGER || hero->blessing_count > 0))
        return error_set(error, "the hero is not of this mode");
    if (mode != MODE_CAVERN && (hero->max_health < 1 || hero->health > hero->max_health))
        return error_set(error, "the hero's health does not fit its maximum");
    return require(rect_contains(map, hero->at), "the hero is outside the map", error);
}

static bool needs_a_cell(IntentKind kind) {
    static const bool has_none[INTENT_COUNT] = {
        [INTENT_NONE] = true,    [INTENT_WAIT] = true,   [INTENT_SLEEP] = true,
        [INTENT_STUNNED] = true, [INTENT_STRIKE] = true, [INTENT_CHARGE] = true,
        [INTENT_BURST] = true,   [INTENT_STEAL] = true,  [INTENT_FLOOD] = true,
        [INTENT_SUMMON] = true,  [INTENT_RING] = true,   [INTENT_RALLY] = true,
        [INTENT_STOKE] = true,   [INTENT_DRINK] = true,  [INTENT_SLUICE] = true};
    return !has_none[kind];
}

static bool check_places(Point at, const Intent *intent, Rect map, Error *error) {
    if (intent->cell_count == 0 && needs_a_cell(intent->kind))
        return error_set(error, "a monster's move leads nowhere");
    for (int i = 0; i < intent->cell_count; i++)
        if (!rect_contains(map, intent->cells[i]))
            return error_set(error, "a monster's intent is outside the map");
    return require(rect_contains(map, at), "a monster is outside the map", error);
}

bool sanity_check_cell(Mode mode, ViewCell cell, Error *error) {
    return require(terrain_belongs(mode, cell.terrain) &&
                       item_belongs(mode, (Item){cell.item, cell.stat}),
                   "the map holds something that its mode lacks", error);
}

static bool check_monsters(const Game *game, Rect map, Error *error) {
    int last_id = 0;
    for (int i = 0; i < game->world.monsters.count; i++) {
        const Monster *monster = &game->world.monsters.items[i];
        if (!monster_belongs(game->world.mode, monster->kind) ||
            !item_belongs(game->world.mode, monster->carries))
            return error_set(error, "a monster, or what it carries, is not of this mode");
        if (monster->trait != TRAIT_NONE && game->world.mode != MODE_EXPEDITION)
            return error_set(error, "only Expedition has elites");
        if (monster->id <= last_id || monster->id > game->world.last_monster_id)
            return error_set(error, "the monsters' ids are out of order");
        if (!check_places(monster->at, &monster->intent, map, error))
            return false;
        last_id = monster->id;
    }
    return true;
}

static bool bodies_are_apart(const Game *game) {
    const Grid *grid = &game->world.grid;
    bool *taken = memory_zeroed((size_t)grid->width * (size_t)grid->height, sizeof *taken);
    taken[grid_index(grid, game->world.hero.at)] = true;
    bool apart = true;
    for (int i = 0; i < game->world.monsters.count && apart; i++) {
        const Monster *monster = &game->world.monsters.items[i];
        if (monster->health > 0) {
            apart = !taken[grid_index(grid, monster->at)];
            taken[grid_index(grid, monster->at)] = true;
        }
    }
    free(taken);
    return apart;
}

static bool check_features(const Game *game, Rect map, Error *error) {
    for (int i = 0; i < game->world.rooms.count; i++) {
        Rect room = game->world.rooms.items[i];
        if (!rect_contains(map, (Point){room.x + room.width - 1, room.y + room.height - 1}))
            return error_set(error, "a room is outside the map");
    }
    for (int i = 0; i < game->world.fires.count; i++)
        if (!rect_contains(map, game->world.fires.items[i].at))
            return error_set(error, "a fire is outside the map");
    return require(game->world.lure_turns == 0 || rect_contains(map, game->world.lure),
                   "the lure is outside the map", error);
}

static bool check_shown_monsters(const ViewMonsters *monsters, Rect map, Error *error) {
    for (int i = 0; i < monsters->count; i++) {
        const ViewMonster *monster = &monsters->items[i];
        if (monster->patrol[strspn(monster->patrol, "nesw")] != '\0')
            return error_set(error, "a patrol has a step that is not n, e, s or w");
        if (!check_places(monster->at, &monster->intent, map, error) ||
            !require(item_is_real(monster->carries), "there is no such note", error))
            return false;
    }
    return true;
}

static bool check_offers(const Offers *offers, const Hero *hero, Rect map, Error *error) {
    for (int i = 0; i < offers->count; i++)
        if (!rect_contains(map, offers->items[i].at) ||
            offers->items[i].place > hero->blessing_count)
            return error_set(error, "an altar's offer does not fit the map or the hero");
    return true;
}

static bool check_exchanges(const Exchanges *exchanges, const Hero *hero, Rect map, Error *error) {
    for (int i = 0; i < exchanges->count; i++) {
        const Exchange *exchange = &exchanges->items[i];
        if (!rect_contains(map, exchange->at) || exchange->first >= exchange->second ||
            exchange->second >= hero->blessing_count)
            return error_set(error, "a priest's offer does not fit the map or the hero");
    }
    return true;
}

static bool check_ways(const Ways *ways, const Campaign *campaign, FloorPlace place, Rect map,
                       Error *error) {
    for (int i = 0; i < ways->count; i++) {
        const Way *way = &ways->items[i];
        if (!rect_contains(map, way->at) ||
            !campaign_floor(campaign,
                            (FloorPlace){.depth = place.depth + 1, .branch = way->branch}))
            return error_set(error, "some stairs lead to no floor of this game");
        if (way->feature != FEATURE_NONE && !campaign_floor(campaign, place)->forks)
            return error_set(error, "some stairs choose what this game does not offer");
    }
    return true;
}

static bool check_kind_of_game(Mode mode, Source source, Extras extras, Error *error) {
    return require(source != SOURCE_TUTORIAL || mode == MODE_EXPEDITION,
                   "the tutorial has no such floor", error) &&
           require(source != SOURCE_PUZZLE || mode == MODE_EXPEDITION,
                   "a puzzle has Expedition's rules", error) &&
           require(extras == 0 || mode == MODE_CAVERN, "only Cavern has extras", error);
}

static bool check_well(Mode mode, Source source, Well well, Vows vows, Error *error) {
    return require(well != WELL_DEEP || (mode == MODE_EXPEDITION && source != SOURCE_TUTORIAL),
                   "this kind of game is never in the Deep Well", error) &&
           require(vows == 0 || well == WELL_DEEP, "only the Deep Well has vows", error) &&
           require(vows == vows_first(vows_count(vows)), "a vow is taken without those before it",
                   error);
}

static bool check_floor(Well well, Feature feature, int tide, int tide_period, Error *error) {
    return require(well == WELL_DEEP || (feature == FEATURE_NONE && tide_period == 0),
                   "only the Deep Well has features and tides", error) &&
           require(tide <= tide_period, "the tide is further off than its period", error);
}

static bool check_progress(const Game *game, Error *error) {
    const World *world = &game->world;
    if (!check_kind_of_game(world->mode, game->source, world->rules.extras, error) ||
        !check_well(world->mode, game->source, game->well, world->rules.vows, error) ||
        !check_floor(game->well, game->place.feature, world->tide, world->tide_period, error))
        return false;
    if (!campaign_floor(game_campaign(game), game->place))
        return error_set(error, "this game has no such floor");
    return require((game->floors_below > 0) == (game->file != NULL), "the floors below are missing",
                   error) &&
           require(world->state != STATE_PLAYING || world->hero.health > 0,
                   "the hero has no health, but plays on", error);
}

bool sanity_check_game(const Game *game, Error *error) {
    Rect map = {0, 0, game->world.grid.width, game->world.grid.height};
    return check_progress(game, error) &&
           check_hero(game->world.mode, &game->world.hero, map, error) &&
           check_monsters(game, map, error) && check_features(game, map, error) &&
           check_offers(&game->world.offers, &game->world.hero, map, error) &&
           check_exchanges(&game->world.exchanges, &game->world.hero, map, error) &&
           check_ways(&game->world.ways, game_campaign(game), game->place, map, error) &&
           check_shown_monsters(&game->view.remembered, map, error) &&
           require(bodies_are_apart(game), "two creatures stand on one cell", error);
}

bool sanity_check_floors_below(const Game *game, Error *error) {
    if (!game->file)
        return true;
    Level level;
    Diagnostics diagnostics = {0};
    bool read = level_parse_floor(game->file, strlen(game->file), game->seed, game->place.depth,
                                  &level, &diagnostics);
    bool agrees = read && game_campaign(game)->drawn && level.depth == game->place.depth &&
                  level.floors_below == game->floors_below;
    ARRAY_FREE(diagnostics);
    if (read)
        level_free(&level);
    return require(agrees, "its level file does not have the floors below", error);
}

static bool is_note_of(const Story *story, Item item) {
    return story && item.kind == ITEM_NOTE && item.stat < story->note_count;
}

bool sanity_check_view(const View *view, Error *error) {
    if (!check_kind_of_game(view->mode, view->source, view->extras, error) ||
        !check_well(view->mode, view->source, view->well, view->vows, error) ||
        !check_floor(view->well, view->feature, view->tide, view->tide_period, error))
        return false;
    if (!campaign_floor(campaign_of_view(view), view_place(view)))
        return error_set(error, "this game has no such floor");
    Rect map = {0, 0, view->width, view->height};
    if (!check_shown_monsters(&view->monsters, map, error))
        return false;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (!item_is_real(event->item) ||
            (event->type == EVENT_NOTE && !is_note_of(story_of_view(view), event->item)))
            return error_set(error, "there is no such note");
        if ((event->type == EVENT_BLESSING || event->type == EVENT_BLESSED) &&
            (event->amount < 0 || event->amount >= view->hero.blessing_count))
            return error_set(error, "there is no such blessing");
    }
    return check_offers(&view->offers, &view->hero, map, error) &&
           check_exchanges(&view->exchanges, &view->hero, map, error) &&
           check_ways(&view->ways, campaign_of_view(view), view_place(view), map, error) &&
           check_hero(view->mode, &view->hero, map, error);
}

/* The id becomes part of file names. */
bool sanity_check_summary(const Summary *summary, Error *error) {
    size_t length = strspn(summary->id, "0123456789abcdefghijklmnopqrstuvwxyz-");
    return require(length > 0 && !summary->id[length], "the run's id is not one", error) &&
           check_well(summary->mode, summary->source, summary->well, summary->vows, error);
}
