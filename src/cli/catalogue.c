#include "cli/catalogue.h"

#include "engine/describe.h"
#include "engine/levels/built_in.h"
#include "store/codecs/json_parts.h"

#include <stdio.h>
#include <string.h>

/* One class of thing, whose members are numbered. A new class is a row of `shelves`. */
typedef struct {
    const char *class_name;
    int first, end;
    json_t *(*describe)(int member); /* `name`, `text` and its numbers */
    bool (*is_on_floor)(int member, const FloorPlan *floor);
    bool (*exists)(int member); /* NULL if all do */
} Shelf;

/* As a hero who has just set out would see it. */
static json_t *describe_monster_kind(int member) {
    static const char corridor[] = "map expedition\n@...<\n";
    Level level = built_in_load(&(BuiltInMap){"corridor", corridor});
    level_add_monster(&level, (MonsterKind)member, point_ahead(level.start, EAST, 3));
    Game *game = game_create_on((GameSetup){0}, &level);
    View view = {0};
    game_reveal(game, &view);
    ViewMonster monster = view.monsters.items[0];
    const MonsterInfo *info = monster_info(monster.kind);
    json_t *entry = json_pack("{s:s, s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:b}", "name",
                              info->name, "text", describe_monster(&view, &monster).text, "glyph",
                              info->glyph ? json_stringn(&info->glyph, 1) : json_null(), "health",
                              monster.max_health, "attack", monster.attack, "speed", monster.speed,
                              "hit_percent", monster.hit_percent, "reach", info->reach, "rests",
                              info->rests, "guardian", info->guardian);
    view_free(&view);
    game_destroy(game);
    return entry;
}

static bool monster_is_in_region(MonsterKind kind, const FloorPlan *floor) {
    for (int i = 0; i < floor->region->role_count; i++)
        if (floor->region->roles[i].kind == kind)
            return true;
    return floor->guarded && floor->region->guardian.kind == kind;
}

static bool monster_is_on_floor(int member, const FloorPlan *floor) {
    if (floor->region)
        return monster_is_in_region((MonsterKind)member, floor);
    Range depths = floor->cast ? cast_depths(floor->cast, (MonsterKind)member) : (Range){0, 0};
    bool found = floor->place.depth >= depths.lowest && floor->place.depth <= depths.highest;
    if (found || !floor->guarded)
        return found;
    Level arena = built_in_load(built_in_find(&built_in_arenas, floor->drawing));
    for (int i = 0; i < arena.spawns.count; i++)
        found = found || arena.spawns.items[i].kind == (MonsterKind)member;
    level_free(&arena);
    return found;
}

static json_t *describe_item_kind(int member) {
    static const char *const class_names[] = {[CLASS_COUNTED] = "counted",
                                              [CLASS_WEAPON] = "weapon",
                                              [CLASS_ARMOUR] = "armour",
                                              [CLASS_CHARM] = "charm",
                                              [CLASS_TOOL] = "tool"};
    const ItemInfo *info = item_info((ItemKind)member);
    Item least = {(ItemKind)member, info->stat.lowest};
    return json_pack("{s:s, s:s, s:o, s:s, s:[i, i], s:i, s:i, s:i}", "name", info->name, "text",
                     describe_item(MODE_EXPEDITION, least).text, "glyph",
                     info->glyph ? json_stringn(&info->glyph, 1) : json_null(), "type",
                     class_names[info->item_class], "stat", info->stat.lowest, info->stat.highest,
                     "power", info->power, "reach", info->reach, "price", info->price);
}

static bool item_is_on_floor(int member, const FloorPlan *floor) {
    const int planned[ITEM_COUNT] = {
        [ITEM_SMALL_GOLD] = floor->gold_piles,
        [ITEM_BIG_GOLD] = floor->gold_piles,
        [ITEM_POTION] = floor->potions,
        [ITEM_RATION] = floor->carried_rations + floor->loose_rations,
        [ITEM_KEY] = floor->extent.vault_percent,
        [ITEM_NOTE] = floor->notes,
    };
    for (int i = 0; floor->loot && i < floor->loot->count; i++) {
        Find find = floor->loot->finds[i];
        if (find.kind == (ItemKind)member && find.first_depth <= floor->place.depth)
            return true;
    }
    return planned[member] > 0;
}

/* Its text is the comment that its file opens with. */
static json_t *describe_set_piece(int member) {
    const BuiltInMap *map = &built_in_set_pieces.maps[member];
    char text[LINE_SIZE * 2] = "";
    for (const char *line = map->text; strncmp(line, "# ", 2) == 0; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        text_append(text, sizeof text, "%s%.*s", text[0] ? " " : "", length - 2, line + 2);
        line += length;
    }
    Level level = built_in_load(map);
    json_t *monsters = json_array();
    for (int i = 0; i < level.spawns.count; i++)
        monsters = json_with_element(monsters,
                                     json_string(monster_info(level.spawns.items[i].kind)->name));
    json_t *entry = json_pack("{s:s, s:s, s:s, s:i, s:i, s:o}", "name", map->name, "text", text,
                              "title", level.title, "width", level.grid.width, "height",
                              level.grid.height, "monsters", monsters);
    level_free(&level);
    return entry;
}

static bool set_piece_is_on_floor(int member, const FloorPlan *floor) {
    for (const char *const *name = floor->set_piece_names; name && *name; name++)
        if (strcmp(*name, built_in_set_pieces.maps[member].name) == 0)
            return floor->set_pieces > 0;
    return false;
}

static json_t *describe_blessing_pair(int member) {
    Blessing blessing = blessing_numbered(member);
    Description description = describe_blessing(blessing);
    return json_pack("{s:s, s:s, s:s, s:s, s:i, s:i}", "name", description.title, "text",
                     description.text, "when", blessing_when_names[blessing.when], "then",
                     blessing_then_names[blessing.then], "strength", blessing.strength, "deepened",
                     blessing_deepened(blessing).strength);
}

static bool blessing_exists(int member) {
    return blessing_numbered(member).strength > 0;
}

static bool blessing_is_on_floor(int member, const FloorPlan *floor) {
    (void)member;
    return floor->feature == FEATURE_ALTAR;
}

static json_t *wells_json(const Shelf *shelf, int member) {
    json_t *wells = json_array();
    for (Well well = 0; well < WELL_COUNT; well++) {
        const Campaign *campaign = campaign_of_setup(&(GameSetup){.well = well});
        bool found = false;
        for (int i = 0; i < campaign->floor_count && !found; i++)
            found = shelf->is_on_floor(member, &campaign->floors[i]);
        if (found)
            wells = json_with_element(wells, json_string(well_names[well]));
    }
    return wells;
}

static void print_entry(const json_t *entry) {
    const json_t *wells = json_object_get(entry, "wells");
    printf("%s: %s", json_string_value(json_object_get(entry, "class")),
           json_string_value(json_object_get(entry, "name")));
    for (size_t i = 0; i < json_array_size(wells); i++)
        printf("%s%s", i == 0 ? " (" : ", ", json_string_value(json_array_get(wells, i)));
    printf("%s\n  %s\n", json_array_size(wells) > 0 ? ")" : "",
           json_string_value(json_object_get(entry, "text")));
}

static void print_shelf(const Shelf *shelf, bool json) {
    for (int member = shelf->first; member < shelf->end; member++) {
        if (shelf->exists && !shelf->exists(member))
            continue;
        json_t *entry = json_with_fields(json_pack("{s:s}", "class", shelf->class_name),
                                         shelf->describe(member));
        entry = json_with_fields(entry, json_pack("{s:o}", "wells", wells_json(shelf, member)));
        if (json || !entry) {
            output_json(entry);
        } else {
            print_entry(entry);
            json_decref(entry);
        }
    }
}

Status catalogue_print(const Options *options) {
    const Shelf shelves[] = {
        {"monster", 0, MONSTER_COUNT, describe_monster_kind, monster_is_on_floor, NULL},
        {"item", ITEM_NONE + 1, ITEM_COUNT, describe_item_kind, item_is_on_floor, NULL},
        {"blessing", 0, BLESSING_WHENS * BLESSING_THENS, describe_blessing_pair,
         blessing_is_on_floor, blessing_exists},
        {"set piece", 0, built_in_set_pieces.count, describe_set_piece, set_piece_is_on_floor,
         NULL},
    };
    for (int i = 0; i < COUNT_OF(shelves); i++)
        print_shelf(&shelves[i], options_have(options, OPTION_JSON));
    return STATUS_OK;
}
