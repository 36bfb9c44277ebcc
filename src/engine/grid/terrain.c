#include "engine/grid/terrain.h"

#include <string.h>

#define WALL_TEXT "Solid stone."
#define MIRROR_TEXT                                                                                \
    "It turns a shot or a beam a quarter round. Walk into it to swivel it, and with it any that "  \
    "is shown."
#define STAIRS_TEXT "They lead off this floor, for good."

// clang-format off
const TerrainInfo terrain_table[TERRAIN_COUNT] = {
    [TERRAIN_ROCK] = {.name = "rock", .glyph = ' ', .cavern_glyph = ' ', .opaque = true,
        .description = WALL_TEXT},
    [TERRAIN_FLOOR] = {.name = "floor", .glyph = '.', .cavern_glyph = '.', .walkable = true,
        .floods = true,
        .description = "Worn flagstones."},
    [TERRAIN_WALL] = {.name = "wall", .glyph = '-', .cavern_glyph = 'w', .opaque = true,
        .description = WALL_TEXT},
    [TERRAIN_SIDE_WALL] = {.name = "side wall", .glyph = '|', .opaque = true,
        .description = WALL_TEXT},
    [TERRAIN_HALLWAY] = {.name = "hallway", .glyph = '#', .walkable = true,
        .floods = true,
        .description = "A narrow way between rooms."},
    [TERRAIN_DOOR] = {.name = "door", .glyph = '+', .walkable = true,
        .description = "It opens as you step through."},
    [TERRAIN_STAIRS_UP] = {.name = "stairs up", .glyph = '>', .walkable = true, .ends_floor = true,
        .description = STAIRS_TEXT},
    [TERRAIN_STAIRS_DOWN] = {.name = "stairs down", .glyph = '<', .walkable = true,
        .ends_floor = true, .description = STAIRS_TEXT},

    [TERRAIN_EXIT] = {.name = "exit", .cavern_glyph = 'X', .walkable = true, .ends_floor = true,
        .description = "Daylight. Reach it to win."},
    [TERRAIN_TRAP] = {.name = "trap", .cavern_glyph = 'T', .walkable = true,
        .description = "Costs 1 health."},
    [TERRAIN_ENEMIES] = {.name = "enemies", .cavern_glyph = 'E', .walkable = true,
        .description = "2 to 4 of them. Each round you kill one 30% of the time, and each of them "
                       "takes 1 health 10% of the time."},
    [TERRAIN_FOOD] = {.name = "food", .cavern_glyph = 'F', .walkable = true,
        .description = "Gives 4 to 8 food."},
    [TERRAIN_HEALTH] = {.name = "health", .cavern_glyph = 'H', .walkable = true,
        .description = "Gives 1 health."},

    [TERRAIN_PILLAR] = {.name = "pillar", .glyph = 'O', .opaque = true,
        .description = "Stops sight, shots and charges."},
    [TERRAIN_SPIKES] = {.name = "spikes", .glyph = '^', .walkable = true, .damage = 3,
        .description = "Whoever lands on them takes {damage} damage, which breaks them."},
    [TERRAIN_WATER] = {.name = "water", .glyph = '~', .walkable = true, .extra_food = 1,
        .floods = true,
        .description = "A step into it costs you {food} more food, and a monster its next move, "
                       "unless it swims or flies."},
    [TERRAIN_CRUMBLING] = {.name = "crumbling floor", .glyph = ':', .walkable = true,
        .description = "It falls away behind whoever steps off it, unless that would maroon you."},
    [TERRAIN_PIT] = {.name = "pit", .glyph = '_',
        .description = "Only what flies can cross it. A monster shoved in is gone, with what it "
                       "carried."},
    [TERRAIN_REEDS] = {.name = "reeds", .glyph = '"', .walkable = true, .opaque = true,
        .flammable = true, .description = "Nothing sees through them. They burn."},
    [TERRAIN_OIL] = {.name = "oil", .glyph = ',', .walkable = true, .flammable = true,
        .floods = true,
        .description = "Fire spreads along it, one cell a turn."},
    [TERRAIN_FIRE] = {.name = "fire", .glyph = '&', .walkable = true, .damage = 3,
        .floods = true,
        .description = "Whoever ends a turn in it takes {damage} damage. It spreads to oil, reeds "
                       "and web, and soon burns out."},
    [TERRAIN_ASH] = {.name = "ash", .glyph = '`', .walkable = true,
        .floods = true,
        .description = "Something burned here."},
    [TERRAIN_WEB] = {.name = "web", .glyph = ';', .walkable = true, .flammable = true,
        .floods = true,
        .description = "The first step out of it only tears it. It burns."},
    [TERRAIN_LOCKED_DOOR] = {.name = "locked door", .glyph = '=', .opaque = true,
        .description = "Walk into it with a key."},
    [TERRAIN_SEALED_STAIRS] = {.name = "sealed stairs", .glyph = 'X',
        .description = "They open when this floor's guardian falls."},
    [TERRAIN_SPRING] = {.name = "spring", .glyph = '{', .walkable = true,
        .description = "Step in hurt or rusted: it gives up to {healing} health, washes off rust, "
                       "and runs dry."},
    [TERRAIN_DRY_SPRING] = {.name = "dry spring", .glyph = '}', .walkable = true,
        .description = "Nothing left but a damp ring."},
    [TERRAIN_SHRINE] = {.name = "shrine", .glyph = '$', .walkable = true,
        .description = "Step on it with enough gold to buy what lies there."},
    [TERRAIN_RUBBLE] = {.name = "rubble", .glyph = '\'', .walkable = true,
        .floods = true,
        .description = "Broken stone, easy to cross."},
    [TERRAIN_DEEP_WATER] = {.name = "deep water", .walkable = true, .floods = true, .extra_food = 2,
        .description = "A stroke costs you {food} more food, and you can neither strike nor take "
                       "things. A monster that cannot swim or fly loses {drowning} health a turn; "
                       "guardians do not."},
    [TERRAIN_SLUICE] = {.name = "sluice", .opaque = true,
        .description = "Walk into it to raise the water by one terrace, a turn later."},
    [TERRAIN_DRAIN] = {.name = "drain", .opaque = true,
        .description = "Walk into it to lower the water by one terrace, a turn later. That "
                       "strands what swims."},
    [TERRAIN_ALTAR] = {.name = "altar", .walkable = true,
        .description = "Step on it to take its blessing. The others go cold."},
    [TERRAIN_COLD_ALTAR] = {.name = "cold altar", .walkable = true,
        .description = "It has nothing more to give."},
    [TERRAIN_RAISED_PILLAR] = {.name = "raised pillar", .opaque = true,
        .description = "The mason's work. It stops sight, shots and charges, and can be toppled."},
    [TERRAIN_DUST] = {.name = "dust", .walkable = true, .floods = true, .power = 4,
        .description = "A blow or a flame that falls on it bursts the whole heap, for {power} damage "
                       "to all who stand in it."},
    [TERRAIN_LEFT_MIRROR] = {.name = "left mirror", .description = MIRROR_TEXT},
    [TERRAIN_RIGHT_MIRROR] = {.name = "right mirror", .description = MIRROR_TEXT},
    [TERRAIN_GONG] = {.name = "gong", .power = 4,
        .description = "Walk into it, once: each monster within {power} steps loses its move, and "
                       "is off balance."},
    [TERRAIN_CRACKED_GONG] = {.name = "cracked gong", .description = "It will not sound again."},
    [TERRAIN_VENT] = {.name = "vent", .walkable = true, .power = 5,
        .description = "Every {period}th turn it glows, and then scalds whoever stands on it for "
                       "{power}."},
    [TERRAIN_CRUST] = {.name = "crust", .walkable = true, .floods = true,
        .description = "Salt over brine. It bears you, but breaks to water under a monster."},
    [TERRAIN_PRIEST] = {.name = "priest", .walkable = true,
        .description = "Step on the mat with enough gold, and two of your blessings exchange their "
                       "second halves."},
};
// clang-format on

Terrain terrain_named(const char *name) {
    Terrain terrain = TERRAIN_ROCK;
    while (terrain < TERRAIN_COUNT && strcmp(terrain_table[terrain].name, name) != 0)
        terrain++;
    return terrain;
}

/* A puddle that lies above the water is left as it is. */
Terrain terrain_after_water(Terrain terrain, int height, int level_before, int level) {
    if (!terrain_table[terrain].floods)
        return terrain;
    if (level > height)
        return level > height + 1 ? TERRAIN_DEEP_WATER : TERRAIN_WATER;
    return level_before > height && terrain_is_water(terrain) ? TERRAIN_FLOOR : terrain;
}
