#include "store/codecs/view_json.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/content/prospectus.h"
#include "store/codecs/command_keys.h"
#include "store/codecs/json_parts.h"
#include "store/codecs/well_json.h"

#include <inttypes.h>

static json_t *stat_or_null(bool mode_has_it, int stat) {
    return mode_has_it ? json_integer(stat) : json_null();
}

static const char *text_or_null(const char *text) {
    return text[0] ? text : NULL;
}

static json_t *item_json(Item item) {
    if (item.kind == ITEM_NONE)
        return json_null();
    return json_pack("{s:s, s:i}", "kind", item_info(item.kind)->name, "stat", item.stat);
}

static const char *terrain_name_at(const View *view, Point at) {
    return terrain_info((Terrain)view_cell(view, at).terrain)->name;
}

static json_t *inventory_json(const View *view) {
    json_t *inventory = json_array();
    for (int slot = 0; slot < view->hero.bag_count; slot++) {
        Item item = view->hero.bag[slot];
        json_t *entry = item_json(item);
        if (view->mode == MODE_EXPEDITION)
            entry = json_with_fields(
                entry, json_pack("{s:b}", "aimed", view_listing(view, item.kind).aimed));
        inventory = json_with_element(inventory, entry);
    }
    return inventory;
}

static json_t *hero_json(const View *view) {
    const Hero *hero = &view->hero;
    bool has_bag = view->mode != MODE_CAVERN;
    json_t *object = json_pack(
        "{s:i, s:i, s:i, s:o, s:o, s:o, s:o, s:o, s:o}", "x", hero->at.x, "y", hero->at.y, "health",
        hero->health, "max_health", stat_or_null(hero->max_health > 0, hero->max_health), "attack",
        stat_or_null(has_bag, view->attack), "potions", stat_or_null(has_bag, hero->potions),
        "gold", stat_or_null(has_bag, hero->gold), "food",
        stat_or_null(view->mode != MODE_ROOMS, hero->food), "inventory", inventory_json(view));
    if (view->mode != MODE_EXPEDITION)
        return object;
    return json_with_fields(object,
                            json_pack("{s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:s}", "facing",
                                      direction_names[hero->facing], "max_food",
                                      stat_or_null(hero->max_food > 0, hero->max_food), "defence",
                                      view->defence, "rust", hero->rust, "keys", hero->keys,
                                      "notes", hero_note_count(hero), "kills", hero->kills,
                                      "terrain", terrain_name_at(view, hero->at)));
}

static json_t *cells_json(const Point *cells, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        array = json_with_element(array, json_pack("[i, i]", cells[i].x, cells[i].y));
    return array;
}

static json_t *intent_json(const Intent *intent) {
    return json_pack("{s:s, s:o, s:i, s:i, s:i}", "kind", intent_names[intent->kind], "cells",
                     cells_json(intent->cells, intent->cell_count), "damage", intent->damage,
                     "food_loss", intent->food_loss, "attack_loss", intent->attack_loss);
}

static json_t *monster_json(const View *view, const ViewMonster *monster) {
    json_t *object =
        json_pack("{s:i, s:s, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "id", monster->id, "kind",
                  monster_info(monster->kind)->name, "x", monster->at.x, "y", monster->at.y,
                  "health", monster->health, "attack", monster->attack, "speed", monster->speed,
                  "max_health", monster->max_health, "hit_percent", monster->hit_percent);
    if (view->mode != MODE_EXPEDITION)
        return object;
    Point round[ROUND_MAX_CELLS];
    int round_length = view_patrol_round(view, monster, round);
    return json_with_fields(
        object,
        json_pack("{s:s, s:s, s:o, s:s, s:o, s:o, s:i, s:i, s:s?}", "facing",
                  direction_names[monster->facing], "mood", mood_names[monster->mood], "carries",
                  item_json(monster->carries), "terrain", terrain_name_at(view, monster->at),
                  "round", cells_json(round, round_length), "intent", intent_json(&monster->intent),
                  "stunned", monster->stunned, "rests", monster->rests, "trait",
                  monster->trait != TRAIT_NONE ? trait_names[monster->trait] : NULL));
}

static json_t *monsters_json(const View *view) {
    json_t *array = json_array();
    for (int i = 0; i < view->monsters.count; i++)
        array = json_with_element(array, monster_json(view, &view->monsters.items[i]));
    return array;
}

static json_t *event_json(const Event *event) {
    return json_pack("{s:s, s:s, s:o*, s:o*, s:s*, s:s*}", "type", event_names[event->type], "text",
                     event->text, "amount", event->has_amount ? json_integer(event->amount) : NULL,
                     "monster", event->monster_id ? json_integer(event->monster_id) : NULL, "enemy",
                     event->enemy ? enemy_names[event->enemy] : NULL, "deed",
                     event->deed ? deed_names[event->deed] : NULL);
}

static json_t *events_json(const View *view) {
    json_t *array = json_array();
    for (int i = 0; i < view->events.count; i++)
        array = json_with_element(array, event_json(&view->events.items[i]));
    return array;
}

static json_t *floor_item_json(const View *view, Point at) {
    Item item = view_item(view, at);
    bool for_sale = view_cell(view, at).terrain == TERRAIN_SHRINE;
    return json_with_fields(item_json(item),
                            json_pack("{s:i, s:i, s:s, s:o}", "x", at.x, "y", at.y, "terrain",
                                      terrain_name_at(view, at), "price",
                                      stat_or_null(for_sale, view_listing(view, item.kind).price)));
}

static json_t *floor_items_json(const View *view) {
    json_t *array = json_array();
    for (Point at = {0, 0}; at.y < view->height; at.y++)
        for (at.x = 0; at.x < view->width; at.x++)
            if (view_cell(view, at).item != ITEM_NONE)
                array = json_with_element(array, floor_item_json(view, at));
    return array;
}

static json_t *goal_json(const Goal *goal) {
    char text[LINE_SIZE];
    goal_write(goal, text, sizeof text);
    return json_pack("{s:s, s:s}", "kind", goal_names[goal->kind], "text", text);
}

static json_t *expedition_json(const View *view) {
    static const int order[] = {NORTH, WEST, SOUTH, EAST, FORECAST_WAIT};
    json_t *forecast = json_object();
    json_t *fatal = json_array();
    for (int i = 0; i < COUNT_OF(order); i++) {
        Forecast worst = view->forecast[order[i]];
        Keystrokes key =
            command_to_keys(view, order[i] == FORECAST_WAIT ? (Command){.kind = COMMAND_WAIT}
                                                            : command_move((Direction)order[i]));
        forecast = json_with_fields(forecast, json_pack("{s:i}", key.text, worst.damage));
        if (worst.fatal)
            fatal = json_with_element(fatal, json_string(key.text));
    }
    return json_pack("{s:o, s:o, s:o, s:s?, s:o, s:o}", "forecast", forecast, "fatal", fatal,
                     "items", floor_items_json(view), "lesson", text_or_null(view->lesson), "goal",
                     goal_json(&view->goal), "par", stat_or_null(view->par > 0, view->par));
}

/* Frees `letters`. They are ASCII, so a million of them need no check. */
static json_t *rows_json(const View *view, char *letters) {
    size_t width = (size_t)view->width;
    json_t *rows = json_array();
    for (size_t y = 0; y < (size_t)view->height; y++)
        rows = json_with_element(rows, json_stringn_nocheck(letters + y * width, width));
    free(letters);
    return rows;
}

json_t *view_json_map(const View *view) {
    char *glyphs = memory_zeroed((size_t)view->width, (size_t)view->height);
    view_write_glyphs(view, glyphs);
    return rows_json(view, glyphs);
}

static json_t *seen_json(const View *view) {
    int count = view->width * view->height;
    char *digits = memory_zeroed((size_t)count, 1);
    for (int i = 0; i < count; i++)
        digits[i] = (char)('0' + view->cells[i].seen);
    return rows_json(view, digits);
}

static json_t *summary_json(const View *view) {
    char seed[24]; /* a string, as many parsers round integers past 2^53 */
    text_format(seed, sizeof seed, "%" PRIu64, view->seed);
    const char *difficulty = view->mode == MODE_ROOMS ? NULL : difficulty_names[view->difficulty];
    return json_pack("{s:s, s:s, s:s?, s:s?, s:i, s:i, s:s, s:s?, s:b, s:s, s:s, s:s?}", "mode",
                     game_kind_name(view->mode, view_is_puzzle(view)), "seed", seed, "difficulty",
                     difficulty, "title", text_or_null(view->title), "turn", view->turn, "depth",
                     view->depth, "state", state_names[view->state], "cause",
                     text_or_null(view->cause), "revealed", view->revealed, "notification",
                     view->notification, "status", view->status, "ending",
                     text_or_null(view->ending));
}

json_t *view_json_extras(Extras extras) {
    json_t *names = json_array();
    for (Extra extra = 0; extra < EXTRA_COUNT; extra++)
        if (extras_have(extras, extra))
            names = json_with_element(names, json_string(extra_names[extra]));
    return names;
}

const char *view_json_well(Mode mode, Source source, Well well) {
    return mode == MODE_EXPEDITION && (source == SOURCE_GENERATED || well == WELL_DEEP)
               ? well_names[well]
               : NULL;
}

json_t *view_json_vows(Well well, Vows vows) {
    return stat_or_null(well == WELL_DEEP, vows_count(vows));
}

/* Known ground that `map` can only show by its class. */
static json_t *fixtures_json(const View *view) {
    json_t *fixtures = json_array();
    for (Point at = {0, 0}; at.y < view->height; at.y++)
        for (at.x = 0; at.x < view->width; at.x++)
            if (terrain_info(view_cell(view, at).terrain)->glyph == '\0')
                fixtures =
                    json_with_element(fixtures, json_pack("{s:i, s:i, s:s}", "x", at.x, "y", at.y,
                                                          "terrain", terrain_name_at(view, at)));
    return fixtures;
}

static json_t *terraces_json(const View *view) {
    if (view->well != WELL_DEEP)
        return json_pack("{s:n, s:n, s:n, s:n, s:n, s:n}", "water", "next_water", "heights", "tide",
                         "tide_period", "feature");
    int count = view->width * view->height;
    char *digits = memory_zeroed((size_t)count, 1);
    for (int i = 0; i < count; i++)
        digits[i] = (char)('0' + view->cells[i].height);
    return json_pack("{s:i, s:i, s:o, s:o, s:o, s:s?}", "water", view->water, "next_water",
                     view->next_water, "heights", rows_json(view, digits), "tide",
                     stat_or_null(view->tide > 0, view->tide), "tide_period",
                     stat_or_null(view->tide_period > 0, view->tide_period), "feature",
                     well_json_feature(view->feature));
}

/* Adds to the object and to its hero. */
static json_t *with_well(json_t *object, const View *view) {
    if (json_object_update_new(json_object_get(object, "hero"), well_json_hero(&view->hero)) != 0) {
        json_decref(object);
        return NULL;
    }
    object = json_with_fields(object, json_pack("{s:o, s:o}", "offers", well_json_offers(view),
                                                "fixtures", fixtures_json(view)));
    return json_with_fields(object, terraces_json(view));
}

static json_t *variant_json(const View *view) {
    const char *well = view_json_well(view->mode, view->source, view->well);
    return json_pack("{s:s?, s:s?, s:o, s:o, s:o}", "well", well, "region",
                     well && view->source == SOURCE_GENERATED ? theme_names[view->theme] : NULL,
                     "edition", stat_or_null(view->edition > 0, view->edition), "vows",
                     view_json_vows(view->well, view->vows), "extras",
                     view->mode == MODE_CAVERN ? view_json_extras(view->extras) : json_null());
}

static json_t *played_json(const KeystrokesList *played) {
    ARRAY(char) joined = {0};
    for (int i = 0; i < played->count; i++)
        for (const char *key = played->items[i].text; *key; key++)
            ARRAY_PUSH(joined, *key);
    ARRAY_PUSH(joined, '\0');
    json_t *text = json_string(joined.items);
    ARRAY_FREE(joined);
    return text;
}

static json_t *legal_json(const LegalKeysList *legal) {
    json_t *array = json_array();
    for (int i = 0; i < legal->count; i++) {
        const LegalKeys *entry = &legal->items[i];
        array = json_with_element(array, json_pack("{s:s, s:i, s:b}", "keys", entry->keys.text,
                                                   "forecast", entry->forecast.damage, "fatal",
                                                   entry->forecast.fatal));
    }
    return array;
}

static json_t *run_facts_json(const View *view) {
    const RunFacts *run = &view->run;
    return json_pack("{s:i, s:b, s:b, s:o, s:o*}", "score", run->score, "ranked", run->ranked,
                     "aiming", run->aiming, "played", played_json(&run->played), "legal",
                     view->mode == MODE_EXPEDITION ? legal_json(&run->legal) : NULL);
}

json_t *view_json(const View *view) {
    json_t *object = json_with_fields(
        summary_json(view), json_pack("{s:o, s:o, s:o}", "hero", hero_json(view), "monsters",
                                      monsters_json(view), "events", events_json(view)));
    object = json_with_fields(object, variant_json(view));
    if (view->run.known)
        object = json_with_fields(object, run_facts_json(view));
    if (view->mode == MODE_EXPEDITION)
        object = with_well(json_with_fields(object, expedition_json(view)), view);
    return json_with_fields(
        object, json_pack("{s:o, s:o}", "map", view_json_map(view), "seen", seen_json(view)));
}
