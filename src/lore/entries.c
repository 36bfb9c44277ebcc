#include "lore/entries.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/game.h"
#include "engine/words/effects.h"

_Static_assert((int)MONSTER_COUNT <= (int)MOST_ENTRIES && (int)ITEM_COUNT <= (int)MOST_ENTRIES,
               "blessings are the largest class");

const char *const entry_class_names[ENTRY_CLASS_COUNT] = {"monster", "item", "blessing", "region"};

int entry_end(EntryClass class) {
    static const int ends[ENTRY_CLASS_COUNT] = {MONSTER_COUNT, ITEM_COUNT, MOST_ENTRIES,
                                                THEME_COUNT};
    return ends[class];
}

bool entry_exists(EntryClass class, int member) {
    if (class == ENTRY_BLESSING)
        return blessing_numbered(member).strength > 0;
    return class != ENTRY_ITEM || member != ITEM_NONE;
}

EntryName entry_name(EntryClass class, int member) {
    EntryName name;
    if (class == ENTRY_BLESSING)
        blessing_write_name(blessing_numbered(member), name.text, sizeof name.text);
    else if (class == ENTRY_REGION)
        text_copy(name.text, sizeof name.text, theme_names[member]);
    else
        text_copy(name.text, sizeof name.text,
                  class == ENTRY_ITEM ? item_info((ItemKind)member)->name
                                      : monster_info((MonsterKind)member)->name);
    return name;
}

ViewMonster entry_monster(MonsterKind kind, Description *description) {
    static const char corridor[] = "map expedition\n@...<\n";
    Level level = built_in_load(&(BuiltInMap){"corridor", corridor});
    level_add_monster(&level, kind, point_ahead(level.start, EAST, 3));
    Game *game = game_create_on((GameSetup){0}, &level);
    View view = {0};
    game_reveal(game, &view);
    ViewMonster monster = view.monsters.items[0];
    *description = describe_monster(&view, &monster);
    view_free(&view);
    game_destroy(game);
    return monster;
}

Description entry_describe(EntryClass class, int member) {
    Description description;
    switch (class) {
    case ENTRY_MONSTER:
        entry_monster((MonsterKind)member, &description);
        return description;
    case ENTRY_ITEM:
        return describe_item(MODE_EXPEDITION,
                             (Item){(ItemKind)member, item_info((ItemKind)member)->stat.lowest});
    case ENTRY_BLESSING:
        return describe_blessing(blessing_numbered(member));
    default: /* the label on the stairs into it */
        return describe_way(&(Way){.theme = (Theme)member});
    }
}

Range entry_depths(Theme region, Well well) {
    const Campaign *campaign = campaign_of_setup(&(GameSetup){.well = well});
    Range depths = {0, 0};
    for (int i = 0; i < campaign->floor_count; i++) {
        int depth = campaign->floors[i].place.depth;
        if (campaign->floors[i].theme == region)
            depths = (Range){depths.lowest > 0 ? min_of(depths.lowest, depth) : depth,
                             max_of(depths.highest, depth)};
    }
    return depths;
}

Haunts entry_haunts(const Census *census, EntryClass class, int member) {
    if (class == ENTRY_MONSTER || class == ENTRY_ITEM)
        return class == ENTRY_MONSTER ? census->monsters[member] : census->items[member];
    Haunts haunts = {.in_well[WELL_DEEP] = true};
    haunts.in_well[WELL_VILLAGE] =
        class == ENTRY_REGION && entry_depths((Theme)member, WELL_VILLAGE).lowest > 0;
    return haunts;
}
