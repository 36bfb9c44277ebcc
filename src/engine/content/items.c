#include "engine/content/items.h"

#include <string.h>

/* A description may hold {stat}, {power} and {reach}. */
// clang-format off
const ItemInfo item_table[ITEM_COUNT] = {
    [ITEM_NONE] = {.name = "nothing", .description = ""},
    [ITEM_SMALL_GOLD] = {.name = "small gold", .glyph = '*', .classic_stat = {0, 50},
        .stat = {10, 25}, .description = "{stat} gold, to spend at a shrine."},
    [ITEM_BIG_GOLD] = {.name = "big gold", .glyph = '8', .classic_stat = {50, 250},
        .stat = {40, 60}, .description = "{stat} gold, to spend at a shrine."},
    [ITEM_POTION] = {.name = "potion", .glyph = '!', .price = 120,
        .description = "Restores all your health. It takes no slot."},
    [ITEM_COMMON_WEAPON] = {.name = "common weapon", .glyph = ')', .item_class = CLASS_WEAPON,
        .classic_stat = {1, 9}, .stat = {1, 1}, .price = 40, .description = "A plain blade."},
    [ITEM_RARE_WEAPON] = {.name = "rare weapon", .glyph = '(', .item_class = CLASS_WEAPON,
        .classic_stat = {10, 15}, .stat = {2, 3}, .price = 90, .description = "A fine blade."},
    [ITEM_EQUIPMENT] = {.name = "equipment", .glyph = ']', .item_class = CLASS_ARMOUR,
        .classic_stat = {0, 20}, .stat = {1, 1}, .price = 60, .description = "Plain armour."},
    [ITEM_RATION] = {.name = "ration", .glyph = '%', .stat = {40, 40}, .price = 40,
        .description = "{stat} food, eaten as you pick it up. What you have no room for is lost."},
    [ITEM_KEY] = {.name = "key", .glyph = 'k', .price = 30,
        .description = "Opens one locked door. It takes no slot."},
    [ITEM_NOTE] = {.name = "note", .glyph = '?',
        .description = "A page that somebody left on the way down."},

    [ITEM_SPEAR] = {.name = "spear", .glyph = 's', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .price = 80,
        .description = "Walk at a monster two cells away to thrust for half your attack. That "
                       "always lands, but only a kill stops its move."},
    [ITEM_AXE] = {.name = "axe", .glyph = 'a', .item_class = CLASS_WEAPON, .stat = {1, 2},
        .price = 80,
        .description = "A blow that lands also hits the cells on both sides of you and of your "
                       "target."},
    [ITEM_HAMMER] = {.name = "hammer", .glyph = 'h', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 2, .price = 80,
        .description = "A blow shoves the monster back a cell, and it loses its move. One that "
                       "cannot give way takes {power} more damage."},
    [ITEM_DAGGER] = {.name = "dagger", .glyph = 'd', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 3, .price = 70,
        .description = "Does {power} times the damage from behind, or to a sleeper."},
    [ITEM_SICKLE] = {.name = "sickle", .glyph = 'c', .item_class = CLASS_WEAPON, .stat = {1, 1}, .price = 70,
        .effects = {{WHEN_WEAPON_KILLS, FACT_ANY, THEN_FEED, 4},
                    {WHEN_WEBBED, FACT_ANY, THEN_PREVENT, 0}}},
    [ITEM_FLAIL] = {.name = "flail", .glyph = 'f', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 2, .price = 90,
        .description = "Each step also strikes the cells to your left and right, for {power}."},

    [ITEM_MAIL] = {.name = "mail", .glyph = 'm', .item_class = CLASS_ARMOUR, .stat = {2, 2}, .price = 100,
        .effects = {{WHEN_STRIKING, FACT_ANY, THEN_TIRE, 1}}},
    [ITEM_BUCKLER] = {.name = "buckler", .glyph = 'b', .item_class = CLASS_ARMOUR, .stat = {0, 0},
        .price = 80,
        .effects = {{WHEN_HARMED, FACT_SHOT, THEN_PREVENT, 0},
                    {WHEN_ROLL_LOST, FACT_ANY, THEN_PARRY, 0}}},
    [ITEM_THORN_COAT] = {.name = "thorn coat", .glyph = 't', .item_class = CLASS_ARMOUR,
        .stat = {0, 1}, .price = 80,
        .effects = {{WHEN_STRUCK, FACT_ADJACENT, THEN_HURT_MONSTER, 3}}},
    [ITEM_BOOTS] = {.name = "boots", .glyph = 'o', .item_class = CLASS_ARMOUR, .stat = {1, 1},
        .price = 60,
        .effects = {{WHEN_HARMED, FACT_SPIKES, THEN_PREVENT, 0},
                    {WHEN_WEBBED, FACT_ANY, THEN_PREVENT, 0}}},
    [ITEM_WADERS] = {.name = "waders", .glyph = 'w', .item_class = CLASS_ARMOUR, .stat = {1, 1},
        .price = 60,
        .effects = {{WHEN_WADING, FACT_ANY, THEN_PREVENT, 0}}},
    [ITEM_ASH_CLOAK] = {.name = "ash cloak", .glyph = 'l', .item_class = CLASS_ARMOUR,
        .stat = {1, 1}, .price = 60,
        .effects = {{WHEN_HARMED, FACT_FIRE, THEN_PREVENT, 0},
                    {WHEN_HARMED, FACT_BLAST, THEN_PREVENT, 0}}},

    [ITEM_SLIPPERS] = {.name = "slippers", .glyph = 'p', .item_class = CLASS_CHARM,
        .price = 60,
        .effects = {{WHEN_WAKING, FACT_ANY, THEN_PREVENT, 0},
                    {WHEN_NOTICED, FACT_ANY, THEN_LIMIT, 2},
                    {WHEN_NOTICED, FACT_FACING_AWAY, THEN_PREVENT, 0}},
        .description = "Guardians are not fooled."},
    [ITEM_LOADED_DIE] = {.name = "loaded die", .glyph = 'i', .item_class = CLASS_CHARM,
        .price = 90,
        .effects = {{WHEN_ROLLING, FACT_ANY, THEN_ADD, 1}}},
    [ITEM_OWL_FEATHER] = {.name = "owl feather", .glyph = 'e', .item_class = CLASS_CHARM, .price = 50,
        .effects = {{WHEN_LISTENING, FACT_ANY, THEN_ADD, 14}}},
    [ITEM_RICE_BOWL] = {.name = "rice bowl", .glyph = 'r', .item_class = CLASS_CHARM,
        .price = 80,
        .effects = {{WHEN_EATING, FACT_ANY, THEN_ADD, 6}}},
    [ITEM_LEECH_TOOTH] = {.name = "leech tooth", .glyph = 'v', .item_class = CLASS_CHARM, .price = 90,
        .effects = {{WHEN_KILLING, FACT_LADEN, THEN_HEAL, 1}},
        .description = "In the Deep Well, any kill of yours will do."},
    [ITEM_LOTUS] = {.name = "lotus", .glyph = 'u', .item_class = CLASS_CHARM,
        .price = 110,
        .effects = {{WHEN_DYING, FACT_ANY, THEN_REVIVE, 10}},
        .description = "It does nothing for hunger."},

    [ITEM_BOMB] = {.name = "bomb", .glyph = 'q', .item_class = CLASS_TOOL, .stat = {1, 2},
        .power = 10, .reach = 4, .refill = 1, .price = 60,
        .description = "Flies up to {reach} cells, then does {power} damage there and to the "
                       "eight cells round it, you included, and lights what burns."},
    [ITEM_LURE] = {.name = "lure", .glyph = 'n', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 8, .reach = 4, .refill = 2, .price = 40,
        .description = "Flies up to {reach} cells. For {power} turns, monsters within {power} "
                       "steps walk to it and stare. Guardians do not."},
    [ITEM_MIRROR] = {.name = "mirror", .glyph = 'y', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 1, .reach = 6, .refill = 2, .price = 50,
        .description = "Swap places with a monster up to {reach} cells away in a line. It loses "
                       "this move and {power} more."},
    [ITEM_MAP] = {.name = "map", .glyph = 'x', .item_class = CLASS_TOOL, .stat = {2, 2},
        .refill = 1, .price = 40,
        .description = "Shows this whole floor and what lies on it, but no monsters."},
    [ITEM_FIRE_FLASK] = {.name = "fire flask", .glyph = 'j', .item_class = CLASS_TOOL,
        .stat = {2, 3}, .power = 4, .reach = 4, .refill = 2, .price = 50,
        .description = "Flies up to {reach} cells, then sets that cell and the four next to it "
                       "on fire. In the Deep Well it also does {power} damage there at once."},
    [ITEM_SLEEP_POWDER] = {.name = "sleep powder", .glyph = 'z', .item_class = CLASS_TOOL,
        .stat = {1, 2}, .power = 8, .refill = 1, .price = 60,
        .description = "Monsters within 2 steps sleep for at least {power} turns, or until they "
                       "are hurt. A blow always lands on a sleeper."},
    [ITEM_GRAPPLE] = {.name = "grapple", .glyph = 'g', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 7, .refill = 3, .price = 40,
        .description = "Pulls you up to {reach} cells in a line in one turn, over pits, water "
                       "and spikes."},
    [ITEM_CALTROPS] = {.name = "caltrops", .glyph = '/', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 3, .refill = 4, .price = 40,
        .description = "Lays spikes on the next {reach} cells. They hurt a monster that stands "
                       "there at once, and the rest will not walk on them. In the Deep Well one "
                       "that is hurt loses its move, and is off balance."},
    [ITEM_PICKAXE] = {.name = "pickaxe", .glyph = '7', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 1, .refill = 3, .price = 40,
        .description = "Breaks the wall, pillar or locked door next to you. In the Deep Well it also "
                       "digs a pit in bare ground, even under a monster that can be moved, unless "
                       "that would cut a way."},
    [ITEM_CONCH] = {.name = "conch", .glyph = '9', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 3, .refill = 1, .price = 50,
        .description = "Blows each monster within 2 steps {power} cells away. It loses its move, "
                       "and takes {power} damage if it hits something or cannot be moved."},

    [ITEM_STAFF] = {.name = "staff", .item_class = CLASS_WEAPON, .stat = {1, 1}, .price = 70,
        .description = "A blow that lands also hits the cell beyond your target, and the cell behind "
                       "you."},
    [ITEM_TRIDENT] = {.name = "trident", .item_class = CLASS_WEAPON, .stat = {0, 1}, .price = 70,
        .effects = {{WHEN_WOUNDING, FACT_WET, THEN_HURT_MONSTER, 5}}},
    [ITEM_BRAND] = {.name = "brand", .item_class = CLASS_WEAPON, .stat = {0, 0}, .price = 90,
        .effects = {{WHEN_WOUNDING, FACT_ANY, THEN_BURN, 1}}},
    [ITEM_CUDGEL] = {.name = "cudgel", .item_class = CLASS_WEAPON, .stat = {0, 1}, .price = 80,
        .effects = {{WHEN_WOUNDING, FACT_ANY, THEN_STUN, 2}}},
    [ITEM_CLEAVER] = {.name = "cleaver", .item_class = CLASS_WEAPON, .stat = {0, 1}, .price = 80,
        .effects = {{WHEN_WOUNDING, FACT_FAILING, THEN_HURT_MONSTER, FAILING_HEALTH}}},

    [ITEM_TURTLE_SHELL] = {.name = "turtle shell", .item_class = CLASS_ARMOUR, .price = 70,
        .effects = {{WHEN_WAITING, FACT_ANY, THEN_GUARD, 5}}},
    [ITEM_QUILT] = {.name = "quilt", .item_class = CLASS_ARMOUR, .price = 110,
        .effects = {{WHEN_HARMED, FACT_ANY, THEN_LIMIT, 5}}},
    [ITEM_IRON_SANDALS] = {.name = "iron sandals", .item_class = CLASS_ARMOUR, .stat = {1, 1},
        .price = 60,
        .effects = {{WHEN_DISPLACED, FACT_ANY, THEN_PREVENT, 0},
                    {WHEN_FLANKING, FACT_ANY, THEN_HURT_MONSTER, 1}}},
    [ITEM_EEL_SKIN] = {.name = "eel skin", .item_class = CLASS_ARMOUR, .price = 70,
        .effects = {{WHEN_ENTERING_WATER, FACT_ANY, THEN_GUARD, 4},
                    {WHEN_WADING, FACT_ANY, THEN_LIMIT, 1}}},

    [ITEM_ANKLE_BELLS] = {.name = "ankle bells", .item_class = CLASS_CHARM, .price = 90,
        .effects = {{WHEN_PAYING, FACT_ANY, THEN_LIMIT, 3}}},
    [ITEM_SATCHEL] = {.name = "satchel", .item_class = CLASS_CHARM, .price = 70,
        .effects = {{WHEN_REFILLING, FACT_ANY, THEN_ADD, 2}}},
    [ITEM_PURSE] = {.name = "purse", .item_class = CLASS_CHARM, .price = 50,
        .effects = {{WHEN_KILLING, FACT_LADEN, THEN_ENRICH, 8}}},
    [ITEM_TULSI] = {.name = "tulsi", .item_class = CLASS_CHARM, .price = 90,
        .effects = {{WHEN_ARRIVING, FACT_ANY, THEN_HEAL, 4}}},
    [ITEM_CHILLIES] = {.name = "chillies", .item_class = CLASS_CHARM, .price = 70,
        .effects = {{WHEN_CROSSFIRE, FACT_ANY, THEN_HURT_MONSTER, 5}}},
    [ITEM_SPURS] = {.name = "spurs", .item_class = CLASS_CHARM, .price = 80,
        .effects = {{WHEN_MOVING, FACT_ANY, THEN_HURT_MONSTER, 3}}},

    [ITEM_BOAT_HOOK] = {.name = "boat hook", .item_class = CLASS_TOOL, .stat = {3, 3},
        .power = 2, .reach = 5, .refill = 3, .price = 60,
        .description = "Drags a monster up to {reach} cells away in a line to you, over whatever "
                       "lies between, for {power} damage. It loses its move."},
    [ITEM_WATERSKIN] = {.name = "waterskin", .item_class = CLASS_TOOL, .stat = {3, 3},
        .reach = 4, .refill = 4, .price = 50,
        .description = "Flies up to {reach} cells, then floods that cell and the four next to it. "
                       "A monster there that cannot swim or fly loses this move and the next."},
    [ITEM_NET] = {.name = "net", .item_class = CLASS_TOOL, .stat = {3, 3},
        .reach = 4, .refill = 4, .price = 50,
        .description = "Flies up to {reach} cells, then webs that cell and the four next to it, "
                       "but not yours. A monster that it holds loses its move."},
    [ITEM_SLING] = {.name = "sling", .item_class = CLASS_TOOL, .stat = {3, 3},
        .power = 8, .reach = 6, .refill = 3, .price = 70,
        .description = "Does {power} damage to a monster up to {reach} cells away in a line."},
    [ITEM_WINDLASS] = {.name = "windlass", .item_class = CLASS_TOOL, .stat = {4, 4},
        .refill = 4, .price = 50,
        .description = "Raises the water at once, from wherever you stand; or lowers it, if it is "
                       "full."},
    [ITEM_RATTLE] = {.name = "rattle", .item_class = CLASS_TOOL, .stat = {3, 3},
        .refill = 3, .price = 60,
        .description = "Each monster within 2 steps is turned round, with its move, and is off "
                       "balance."},
    [ITEM_EEL_JAR] = {.name = "eel jar", .item_class = CLASS_TOOL, .stat = {2, 2},
        .power = 4, .reach = 4, .refill = 2, .price = 70,
        .description = "Shocks a monster up to {reach} cells away in a line for {power}, or all in "
                       "the same water for twice that."},
    [ITEM_HOURGLASS] = {.name = "hourglass", .item_class = CLASS_TOOL, .stat = {1, 1},
        .power = 2, .refill = 1, .price = 80,
        .description = "Each monster in sight loses this move and {power} more."},
    [ITEM_PARASOL] = {.name = "parasol", .item_class = CLASS_TOOL, .stat = {2, 2},
        .power = 9, .refill = 2, .price = 70,
        .description = "The next harm to you does {power} less."},

    [ITEM_SALVE] = {.name = "salve", .power = 8, .price = 40,
        .description = "Gives up to {power} health as you pick it up."},
    [ITEM_WHETSTONE] = {.name = "whetstone", .power = 1, .price = 80,
        .description = "As you pick it up, the weapon in your hand gains {power} attack."},
    [ITEM_VOW_STONE] = {.name = "vow stone", .item_class = CLASS_CHARM,
        .effects = {{WHEN_PAYING, FACT_ANY, THEN_ADD, 1}},
        .description = "You have sworn not to put it down."},
};
// clang-format on

ItemKind item_named(const char *name) {
    ItemKind kind = ITEM_NONE;
    while (kind < ITEM_COUNT && strcmp(item_table[kind].name, name) != 0)
        kind++;
    return kind;
}

Item item_roll_classic(ItemKind kind, Rng *rng) {
    Range stat = item_table[kind].classic_stat;
    return (Item){kind, rng_range(rng, stat.lowest, stat.highest)};
}

Item item_roll(ItemKind kind, Rng *rng) {
    Range stat = item_table[kind].stat;
    return (Item){kind, rng_range(rng, stat.lowest, stat.highest)};
}
