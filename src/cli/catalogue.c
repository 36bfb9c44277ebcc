#include "cli/catalogue.h"

#include "engine/describe.h"
#include "engine/levels/collection/collection.h"
#include "lore/entries.h"
#include "lore/feats.h"
#include "store/codecs/json_parts.h"

#include <stdio.h>
#include <string.h>

/* One class of thing, whose members are numbered. A new class is a row of `shelves`. */
typedef struct {
    const char *class_name;
    int first, end;
    json_t *(*describe)(int member); /* `name`, `text` and its numbers */
    Haunts (*find)(const Census *census, int member);
    bool (*exists)(int member); /* NULL if all do */
    bool has_regions;
} Shelf;

static json_t *describe_monster_kind(int member) {
    Description description;
    ViewMonster monster = entry_monster((MonsterKind)member, &description);
    const MonsterInfo *info = monster_info(monster.kind);
    return json_pack("{s:s, s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:b}", "name", info->name,
                     "text", description.text, "glyph",
                     info->glyph ? json_stringn(&info->glyph, 1) : json_null(), "health",
                     monster.max_health, "attack", monster.attack, "speed", monster.speed,
                     "hit_percent", monster.hit_percent, "reach", info->reach, "rests", info->rests,
                     "power", info->power, "guardian", info->guardian);
}

static Haunts find_monster(const Census *census, int member) {
    return census->monsters[member];
}

static json_t *describe_item_kind(int member) {
    static const char *const class_names[] = {[CLASS_COUNTED] = "counted",
                                              [CLASS_WEAPON] = "weapon",
                                              [CLASS_ARMOUR] = "armour",
                                              [CLASS_CHARM] = "charm",
                                              [CLASS_TOOL] = "tool"};
    const ItemInfo *info = item_info((ItemKind)member);
    return json_pack("{s:s, s:s, s:o, s:s, s:[i, i], s:i, s:i, s:i, s:i}", "name", info->name,
                     "text", entry_describe(ENTRY_ITEM, member).text, "glyph",
                     info->glyph ? json_stringn(&info->glyph, 1) : json_null(), "type",
                     class_names[info->item_class], "stat", info->stat.lowest, info->stat.highest,
                     "power", info->power, "reach", info->reach, "refill", info->refill, "price",
                     info->price);
}

static Haunts find_item(const Census *census, int member) {
    return census->items[member];
}

/* The Village Well's come first. */
static Well well_of_piece(int member) {
    return member < built_in_set_pieces.count ? WELL_VILLAGE : WELL_DEEP;
}

static const BuiltInMap *piece_numbered(int member) {
    return well_of_piece(member) == WELL_VILLAGE
               ? &built_in_set_pieces.maps[member]
               : &built_in_deep_pieces.maps[member - built_in_set_pieces.count];
}

/* Its text is the comment that its file opens with. The wells' files may have the same names. */
static json_t *describe_set_piece(int member) {
    const BuiltInMap *map = piece_numbered(member);
    json_t *name =
        json_sprintf("%s%s", well_of_piece(member) == WELL_DEEP ? "deep-" : "", map->name);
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
    json_t *entry = json_pack("{s:o, s:s, s:s, s:i, s:i, s:o}", "name", name, "text", text, "title",
                              level.title, "width", level.grid.width, "height", level.grid.height,
                              "monsters", monsters);
    level_free(&level);
    return entry;
}

static Haunts find_set_piece(const Census *census, int member) {
    (void)census;
    return census_of_piece(well_of_piece(member), piece_numbered(member));
}

static json_t *describe_puzzle(int member) {
    const BuiltInMap *map = &built_in_puzzles.maps[member];
    Level level = built_in_load(map);
    json_t *entry =
        json_pack("{s:s, s:s, s:s, s:s, s:i, s:s, s:s, s:i, s:i}", "name", map->name, "text",
                  level.lesson ? level.lesson : "", "title", level.title, "chapter",
                  collection_chapter_of(member)->title, "par", level.par, "goal",
                  goal_names[level.goal.kind], "hero", hero_info(level.outset.hero)->name, "width",
                  level.grid.width, "height", level.grid.height);
    level_free(&level);
    return entry;
}

static Haunts find_in_no_well(const Census *census, int member) {
    (void)census;
    (void)member;
    return (Haunts){0};
}

static json_t *describe_blessing_pair(int member) {
    Blessing blessing = blessing_numbered(member);
    Description description = entry_describe(ENTRY_BLESSING, member);
    return json_pack("{s:s, s:s, s:s, s:s, s:i, s:i}", "name", description.title, "text",
                     description.text, "when", blessing_when_names[blessing.when], "then",
                     blessing_then_names[blessing.then], "strength", blessing.strength, "deepened",
                     blessing_deepened(blessing).strength);
}

static bool blessing_exists(int member) {
    return entry_exists(ENTRY_BLESSING, member);
}

static json_t *describe_feat(int member) {
    const Feat *feat = &feat_table[member];
    return json_pack("{s:s, s:s, s:s}", "name", feat->name, "text", feat->text, "title",
                     feat->title);
}

static Haunts find_feat(const Census *census, int member) {
    (void)census;
    const bool *wells = feat_table[member].wells;
    return (Haunts){.in_well = {wells[WELL_VILLAGE], wells[WELL_DEEP]}};
}

static Haunts find_region(const Census *census, int member) {
    return entry_haunts(census, ENTRY_REGION, member);
}

static json_t *describe_vow_kind(int member) {
    Description description = describe_vow((Vow)member);
    return json_pack("{s:s, s:s, s:i, s:i}", "name", description.title, "text", description.text,
                     "rung", member + 1, "power", vow_table[member].number);
}

static json_t *describe_trait_kind(int member) {
    Description description = describe_trait((Trait)member);
    return json_pack("{s:s, s:s, s:i}", "name", description.title, "text", description.text,
                     "power", trait_table[member].number);
}

/* Its text is the label on the stairs into it. */
static json_t *describe_region(int member) {
    json_t *depths = json_array();
    const char *guardian = NULL;
    for (int i = 0; i < deep_well.floor_count; i++) {
        const FloorPlan *floor = &deep_well.floors[i];
        if (floor->theme != (Theme)member)
            continue;
        depths = json_with_element(depths, json_integer(floor->place.depth));
        if (floor->guarded)
            guardian = monster_info(floor->region->guardian.kind)->name;
    }
    return json_pack("{s:s, s:s, s:o, s:s?}", "name", theme_names[member], "text",
                     entry_describe(ENTRY_REGION, member).text, "depths", depths, "guardian",
                     guardian);
}

static Haunts find_in_deep_well(const Census *census, int member) {
    (void)census;
    (void)member;
    return (Haunts){.in_well[WELL_DEEP] = true};
}

static json_t *themes_json(const bool *among) {
    json_t *names = json_array();
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (among[theme])
            names = json_with_element(names, json_string(theme_names[theme]));
    return names;
}

static json_t *haunts_json(Haunts haunts, bool with_regions) {
    json_t *wells = json_array();
    json_t *regions = with_regions ? json_object() : NULL;
    for (Well well = 0; well < WELL_COUNT; well++) {
        if (haunts.in_well[well])
            wells = json_with_element(wells, json_string(well_names[well]));
        if (haunts.in_well[well] && with_regions)
            regions = json_with_fields(
                regions, json_pack("{s:o}", well_names[well], themes_json(haunts.in_region[well])));
    }
    return json_pack("{s:o, s:o*}", "wells", wells, "regions", regions);
}

static void print_well(const json_t *entry, const char *well) {
    const json_t *regions = json_object_get(json_object_get(entry, "regions"), well);
    printf("%s", well);
    for (size_t i = 0; i < json_array_size(regions); i++)
        printf("%s%s", i == 0 ? ": " : ", ", json_string_value(json_array_get(regions, i)));
}

static void print_entry(const json_t *entry) {
    const json_t *wells = json_object_get(entry, "wells");
    printf("%s: %s", json_string_value(json_object_get(entry, "class")),
           json_string_value(json_object_get(entry, "name")));
    for (size_t i = 0; i < json_array_size(wells); i++) {
        printf("%s", i == 0 ? " (" : "; ");
        print_well(entry, json_string_value(json_array_get(wells, i)));
    }
    printf("%s\n  %s\n", json_array_size(wells) > 0 ? ")" : "",
           json_string_value(json_object_get(entry, "text")));
}

static void print_shelf(const Shelf *shelf, const Census *census, bool json) {
    for (int member = shelf->first; member < shelf->end; member++) {
        if (shelf->exists && !shelf->exists(member))
            continue;
        json_t *entry = json_with_fields(json_pack("{s:s}", "class", shelf->class_name),
                                         shelf->describe(member));
        entry =
            json_with_fields(entry, haunts_json(shelf->find(census, member), shelf->has_regions));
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
        {"monster", 0, MONSTER_COUNT, describe_monster_kind, find_monster, NULL, true},
        {"item", ITEM_NONE + 1, ITEM_COUNT, describe_item_kind, find_item, NULL, false},
        {"blessing", 0, BLESSING_WHENS * BLESSING_THENS, describe_blessing_pair, find_in_deep_well,
         blessing_exists, false},
        {"set piece", 0, built_in_set_pieces.count + built_in_deep_pieces.count, describe_set_piece,
         find_set_piece, NULL, true},
        {"vow", 0, VOW_COUNT, describe_vow_kind, find_in_deep_well, NULL, false},
        {"puzzle", 0, built_in_puzzles.count, describe_puzzle, find_in_no_well, NULL, false},
        {"trait", TRAIT_NONE + 1, TRAIT_COUNT, describe_trait_kind, find_in_deep_well, NULL, false},
        {"region", 0, THEME_COUNT, describe_region, find_region, NULL, false},
        {"feat", 0, FEAT_COUNT, describe_feat, find_feat, NULL, false},
    };
    Census census = census_take();
    for (int i = 0; i < COUNT_OF(shelves); i++)
        print_shelf(&shelves[i], &census, options_have(options, OPTION_JSON));
    return STATUS_OK;
}
