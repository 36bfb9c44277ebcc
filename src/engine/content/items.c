#include "engine/content/items.h"

#include "base/number.h"
#include "engine/content/names.h"

#include <string.h>

/* A description may hold {stat}, {power} and {reach}. */
// clang-format off
static const ItemInfo items[ITEM_COUNT] = {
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
        .description = "A page from the surveyor's field book."},

    [ITEM_SPEAR] = {.name = "spear", .glyph = 's', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .price = 80, .first_floor = 1,
        .description = "Walk at a monster two cells away to thrust for half your attack. That "
                       "always lands, but only a kill stops its move."},
    [ITEM_AXE] = {.name = "axe", .glyph = 'a', .item_class = CLASS_WEAPON, .stat = {1, 2},
        .price = 80, .first_floor = 1,
        .description = "A blow that lands also hits the cells on both sides of you and of your "
                       "target."},
    [ITEM_HAMMER] = {.name = "hammer", .glyph = 'h', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 2, .price = 80, .first_floor = 1,
        .description = "A blow shoves the monster back a cell, and it loses its move. One that "
                       "cannot give way takes {power} more damage."},
    [ITEM_DAGGER] = {.name = "dagger", .glyph = 'd', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 3, .price = 70, .first_floor = 1,
        .description = "Does {power} times the damage from behind, or to a sleeper."},
    [ITEM_SICKLE] = {.name = "sickle", .glyph = 'c', .item_class = CLASS_WEAPON, .stat = {1, 1},
        .power = 4, .price = 70, .first_floor = 2,
        .description = "Each kill with it gives {power} food, and web does not hold you."},
    [ITEM_FLAIL] = {.name = "flail", .glyph = 'f', .item_class = CLASS_WEAPON, .stat = {0, 1},
        .power = 2, .price = 90, .first_floor = 3,
        .description = "Each step also strikes the cells to your left and right, for {power}."},

    [ITEM_MAIL] = {.name = "mail", .glyph = 'm', .item_class = CLASS_ARMOUR, .stat = {2, 2},
        .power = 1, .price = 100, .first_floor = 3,
        .description = "So heavy that each blow you strike costs {power} more food."},
    [ITEM_BUCKLER] = {.name = "buckler", .glyph = 'b', .item_class = CLASS_ARMOUR, .stat = {0, 0},
        .price = 80, .first_floor = 1,
        .description = "Stops shots. When you lose a roll it halves the blow, if that saves more "
                       "than your armour does."},
    [ITEM_THORN_COAT] = {.name = "thorn coat", .glyph = 't', .item_class = CLASS_ARMOUR,
        .stat = {0, 1}, .power = 3, .price = 80, .first_floor = 2,
        .description = "A monster that hits you from the next cell takes {power} damage."},
    [ITEM_BOOTS] = {.name = "boots", .glyph = 'o', .item_class = CLASS_ARMOUR, .stat = {1, 1},
        .price = 60, .first_floor = 1,
        .description = "Spikes neither hurt you nor break, and web does not hold you."},
    [ITEM_WADERS] = {.name = "waders", .glyph = 'w', .item_class = CLASS_ARMOUR, .stat = {1, 1},
        .price = 60, .first_floor = 5, .description = "Water costs you no extra food."},
    [ITEM_ASH_CLOAK] = {.name = "ash cloak", .glyph = 'l', .item_class = CLASS_ARMOUR,
        .stat = {1, 1}, .price = 60, .first_floor = 3,
        .description = "Fire, bombs and bursting puffballs do not hurt you."},

    [ITEM_SLIPPERS] = {.name = "slippers", .glyph = 'p', .item_class = CLASS_CHARM, .power = 2,
        .price = 60, .first_floor = 1,
        .description = "Sleepers do not wake as you pass, and a hunter notices you only within "
                       "{power} steps, and never from behind. Guardians are not fooled."},
    [ITEM_LOADED_DIE] = {.name = "loaded die", .glyph = 'i', .item_class = CLASS_CHARM, .power = 1,
        .price = 90, .first_floor = 2,
        .description = "Adds {power} to your roll when you strike from the front."},
    [ITEM_OWL_FEATHER] = {.name = "owl feather", .glyph = 'e', .item_class = CLASS_CHARM,
        .power = 14, .price = 50, .first_floor = 1,
        .description = "Shows every monster within {power} steps, and what it carries, through "
                       "walls."},
    [ITEM_RICE_BOWL] = {.name = "rice bowl", .glyph = 'r', .item_class = CLASS_CHARM, .power = 6,
        .price = 80, .first_floor = 2, .description = "Each ration gives {power} more food."},
    [ITEM_LEECH_TOOTH] = {.name = "leech tooth", .glyph = 'v', .item_class = CLASS_CHARM,
        .power = 1, .price = 90, .first_floor = 3,
        .description = "Killing a monster that carries something gives {power} health."},
    [ITEM_LOTUS] = {.name = "lotus", .glyph = 'u', .item_class = CLASS_CHARM, .power = 10,
        .price = 110, .first_floor = 4,
        .description = "Once, harm that would kill you leaves you with {power} health. It does "
                       "nothing for hunger."},

    [ITEM_BOMB] = {.name = "bomb", .glyph = 'q', .item_class = CLASS_TOOL, .stat = {1, 2},
        .power = 10, .reach = 4, .price = 60, .first_floor = 1,
        .description = "Flies up to {reach} cells, then does {power} damage there and to the "
                       "eight cells round it, you included, and lights what burns."},
    [ITEM_LURE] = {.name = "lure", .glyph = 'n', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 8, .reach = 4, .price = 40, .first_floor = 1,
        .description = "Flies up to {reach} cells. For {power} turns, monsters within {power} "
                       "steps walk to it and stare. Guardians do not."},
    [ITEM_MIRROR] = {.name = "mirror", .glyph = 'y', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 1, .reach = 6, .price = 50, .first_floor = 2,
        .description = "Swap places with a monster up to {reach} cells away in a line. It loses "
                       "this move and {power} more."},
    [ITEM_MAP] = {.name = "map", .glyph = 'x', .item_class = CLASS_TOOL, .stat = {2, 2},
        .price = 40, .first_floor = 1,
        .description = "Shows this whole floor and what lies on it, but no monsters."},
    [ITEM_FIRE_FLASK] = {.name = "fire flask", .glyph = 'j', .item_class = CLASS_TOOL,
        .stat = {2, 3}, .reach = 4, .price = 50, .first_floor = 2,
        .description = "Flies up to {reach} cells, then sets that cell and the four next to it "
                       "on fire."},
    [ITEM_SLEEP_POWDER] = {.name = "sleep powder", .glyph = 'z', .item_class = CLASS_TOOL,
        .stat = {1, 2}, .power = 8, .price = 60, .first_floor = 2,
        .description = "Monsters within 2 steps sleep for at least {power} turns, or until they "
                       "are hurt. A blow always lands on a sleeper."},
    [ITEM_GRAPPLE] = {.name = "grapple", .glyph = 'g', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 7, .price = 40, .first_floor = 1,
        .description = "Pulls you up to {reach} cells in a line in one turn, over pits, water "
                       "and spikes."},
    [ITEM_CALTROPS] = {.name = "caltrops", .glyph = '/', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 3, .price = 40, .first_floor = 1,
        .description = "Lays spikes on the next {reach} cells. They hurt a monster that stands "
                       "there at once, and the rest will not walk on them."},
    [ITEM_PICKAXE] = {.name = "pickaxe", .glyph = '7', .item_class = CLASS_TOOL, .stat = {3, 4},
        .reach = 1, .price = 40, .first_floor = 1,
        .description = "Breaks the wall, pillar or locked door next to you."},
    [ITEM_CONCH] = {.name = "conch", .glyph = '9', .item_class = CLASS_TOOL, .stat = {2, 3},
        .power = 3, .price = 50, .first_floor = 4,
        .description = "Blows each monster within 2 steps {power} cells away. It loses its move, "
                       "and takes {power} damage if it hits something or cannot be moved."},
};
// clang-format on

const ItemInfo *item_info(ItemKind kind) {
    return &items[kind];
}

ItemKind item_named(const char *name) {
    ItemKind kind = ITEM_NONE;
    while (kind < ITEM_COUNT && strcmp(items[kind].name, name) != 0)
        kind++;
    return kind;
}

Item item_roll_classic(ItemKind kind, Rng *rng) {
    Range stat = items[kind].classic_stat;
    return (Item){kind, rng_range(rng, stat.lowest, stat.highest)};
}

Item item_roll(ItemKind kind, int depth, Rng *rng) {
    Item item = {kind, rng_range(rng, items[kind].stat.lowest, items[kind].stat.highest)};
    if (items[kind].item_class == CLASS_WEAPON)
        item.stat += max_of(depth - 1, 0) / FLOORS_PER_REGION;
    return item;
}

Item item_roll_any(int depth, Rng *rng) {
    for (;;) {
        ItemKind kind = (ItemKind)rng_range(rng, ITEM_NONE + 1, ITEM_COUNT - 1);
        if (items[kind].first_floor > 0 && items[kind].first_floor <= max_of(depth, 1))
            return item_roll(kind, depth, rng);
    }
}
