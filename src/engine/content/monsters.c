#include "engine/content/monsters.h"

#include <string.h>

/* Stats are health, attack and speed. A description may hold {attack}, {reach}, {rests}, {toll}
 * and {power}. */
// clang-format off
const MonsterInfo monster_table[MONSTER_COUNT] = {
    [MONSTER_AQUATOR] = {.name = "aquator", .glyph = 'A', .classic = {5, 1, 2}, .stats = {8, 2, 3},
        .gait = GAIT_STILL, .attack = ATTACK_RUST, .toll = 1, .hunter = true, .swims = true,
        .description = "Never moves. Lashes all four sides for {attack}, and rusts {toll} of "
                       "your attack until the next stairs."},
    [MONSTER_BAT] = {.name = "bat", .glyph = 'B', .classic = {2, 5, 4}, .stats = {3, 2, 5},
        .gait = GAIT_FLUTTER, .attack = ATTACK_BITE, .rests = 1, .hunter = true, .flies = true,
        .description = "Flutters at random, and does not turn to you every time. Bites the next "
                       "cell for {attack}."},
    [MONSTER_SNAKE] = {.name = "snake", .glyph = 'S', .patrol = "eeww", .classic = {5, 5, 4},
        .stats = {5, 4, 4}, .gait = GAIT_WALK, .attack = ATTACK_REACH,
        .description = "Two steps right, two steps left. Strikes two cells in a line for "
                       "{attack}, so backing away is no escape."},
    [MONSTER_ZOMBIE] = {.name = "zombie", .glyph = 'Z', .patrol = "ns", .classic = {15, 5, 2},
        .stats = {12, 4, 3}, .gait = GAIT_SLOW, .attack = ATTACK_BITE, .rests = 1,
        .description = "Up, then down. Roused, it follows at half pace and does not turn while "
                       "it rests. Claws the next cell for {attack}."},
    [MONSTER_TROLL] = {.name = "troll", .glyph = 'T', .patrol = "nesw", .classic = {50, 5, 3},
        .stats = {15, 5, 3}, .gait = GAIT_WALK, .attack = ATTACK_SWEEP,
        .description = "Up, right, down, left. Sweeps three cells for {attack}, so a sidestep is "
                       "no escape."},

    [MONSTER_RAT] = {.name = "rat", .glyph = 'R', .stats = {4, 3, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_LUNGE, .hunter = true, .pack = {2, 3},
        .description = "Hunts in packs. Lunges for {attack}; step aside and it stumbles past, "
                       "with its flank open."},
    [MONSTER_SENTINEL] = {.name = "sentinel", .glyph = 'N', .stats = {10, 4, 4},
        .gait = GAIT_STILL, .attack = ATTACK_SHOOT, .reach = 7, .rests = 2, .hunter = true,
        .fireproof = true,
        .description = "Never moves. Shoots the first body within {reach} cells for {attack}, "
                       "then reloads for {rests} turns."},
    [MONSTER_RAM] = {.name = "ram", .glyph = 'M', .stats = {12, 5, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_CHARGE, .reach = 6, .hunter = true,
        .description = "Charges up to {reach} cells and hits the first body for {attack}. A wall "
                       "dazes it."},
    [MONSTER_FROG] = {.name = "frog", .glyph = 'F', .stats = {12, 5, 4}, .gait = GAIT_HOP,
        .attack = ATTACK_POUNCE, .hunter = true, .swims = true,
        .description = "Leaps two cells, over walls too, and lands on you for {attack}. It "
                       "crouches for a turn after a leap that hits nothing."},
    [MONSTER_SPIDER] = {.name = "spider", .glyph = 'P', .stats = {11, 5, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_SPIN, .reach = 4, .hunter = true,
        .description = "Throws web round you from {reach} steps away, then runs over it to bite "
                       "for {attack}."},
    [MONSTER_SLIME] = {.name = "slime", .glyph = 'L', .stats = {15, 5, 3}, .gait = GAIT_SLOW,
        .attack = ATTACK_LUNGE, .hunter = true, .swims = true, .splits = true,
        .description = "Oozes at half pace and lunges for {attack}. A blow that does not kill it "
                       "splits it in two."},
    [MONSTER_THIEF] = {.name = "thief", .glyph = 'H', .stats = {8, 0, 5}, .gait = GAIT_WALK,
        .attack = ATTACK_STEAL, .toll = 25, .hunter = true,
        .description = "Snatches {toll} food from any of three cells, and runs. It stops for "
                       "breath every third turn; kill it to get the food back."},
    [MONSTER_PUFFBALL] = {.name = "puffball", .glyph = 'U', .stats = {3, 7, 5},
        .gait = GAIT_SLOW, .attack = ATTACK_BURST, .hunter = true, .pack = {2, 2},
        .description = "Rolls close at half pace and bursts, doing {attack} to the eight cells "
                       "round it, monsters included."},
    [MONSTER_WISP] = {.name = "wisp", .glyph = 'W', .stats = {5, 3, 5}, .gait = GAIT_FLUTTER,
        .attack = ATTACK_KINDLE, .reach = 3, .rests = 1, .hunter = true, .flies = true,
        .fireproof = true,
        .description = "Drifts at random. From {reach} steps away it sets your cell and the one "
                       "behind you on fire, then dims for a turn."},
    [MONSTER_SAPLING] = {.name = "sapling", .glyph = 'Y', .stats = {6, 4, 3}, .gait = GAIT_STILL,
        .attack = ATTACK_CORNERS, .hunter = true,
        .description = "Rooted. Whips its four corners for {attack} whenever you are near."},
    [MONSTER_KEEPER] = {.name = "keeper", .glyph = 'K', .stats = {15, 7, 4},
        .gait = GAIT_LEFT_HAND, .attack = ATTACK_BITE, .shielded = true, .fireproof = true,
        .description = "Walks with the wall on its left and never gives chase. Its shield halves "
                       "a blow from the front, and hits back for {attack}."},
    [MONSTER_SHADE] = {.name = "shade", .glyph = 'D', .stats = {12, 7, 4}, .gait = GAIT_MIRROR,
        .attack = ATTACK_BITE, .hunter = true, .flies = true,
        .description = "Takes your last step in reverse, and stands when you stand. Its touch "
                       "does {attack}."},
    [MONSTER_RINGER] = {.name = "ringer", .glyph = 'I', .patrol = "eesswwnn", .stats = {8, 4, 3},
        .gait = GAIT_WALK, .attack = ATTACK_RING, .hunter = true,
        .description = "Walks a square. On seeing you it rings, which wakes the floor and sets "
                       "what is near on you, and then it runs."},
    [MONSTER_EEL] = {.name = "eel", .glyph = 'E', .stats = {13, 6, 5}, .gait = GAIT_SWIM,
        .attack = ATTACK_LUNGE, .hunter = true, .swims = true,
        .description = "Two cells a turn in water, half pace on land. Lunges for {attack}, and "
                       "stumbles only on land."},
    [MONSTER_CRAB] = {.name = "crab", .glyph = 'C', .stats = {15, 6, 2}, .gait = GAIT_SIDLE,
        .attack = ATTACK_PINCH, .rests = 1, .hunter = true, .swims = true,
        .description = "Walks sideways. Pinches two cells to its left and right for {attack}, "
                       "then its claws stay shut for a turn."},

    [MONSTER_GATEWARDEN] = {.name = "gatewarden", .glyph = 'G', .stats = {28, 5, 4},
        .gait = GAIT_WALK, .attack = ATTACK_GATEWARDEN, .reach = 6, .hunter = true,
        .guardian = true,
        .description = "Cleaves a line, tugs its blade free for 2 turns, then whirls. At half "
                       "health it charges too. Each blow does {attack}."},
    [MONSTER_ROOT_MOTHER] = {.name = "root mother", .glyph = 'Q', .stats = {48, 7, 4},
        .gait = GAIT_STILL, .attack = ATTACK_ROOT_MOTHER, .reach = 8, .hunter = true,
        .guardian = true,
        .description = "Drives roots along your row, then your column, for {attack}; sows "
                       "saplings; rests. At half health her roots leave you one way out."},
    [MONSTER_MAKARA] = {.name = "makara", .glyph = 'V', .stats = {56, 7, 4}, .gait = GAIT_SWIM,
        .attack = ATTACK_MAKARA, .reach = 5, .hunter = true, .swims = true, .guardian = true,
        .description = "Sends a wave that leaves water, lunges, then lashes its tail. At half "
                       "health it leaps and raises a whirlpool. Each does {attack}."},

    [MONSTER_PORCUPINE] = {.name = "porcupine", .stats = {7, 3, 1}, .gait = GAIT_SLOW,
        .attack = ATTACK_BITE, .power = 2, .hunter = true, .quilled = true,
        .description = "Bites the next cell for {attack}. Its quills cost you {power} health for a "
                       "blow from the side or behind, so meet it face to face."},
    [MONSTER_WEEVIL] = {.name = "weevil", .stats = {6, 3, 3}, .gait = GAIT_FORAGE,
        .attack = ATTACK_GNAW, .reach = 6, .hunter = true,
        .description = "Lunges for {attack}, but would rather run for a ration within {reach} steps, "
                       "and eat half of it."},
    [MONSTER_THRESHER] = {.name = "thresher", .stats = {10, 4, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_THRESH, .hunter = true,
        .description = "Flails every cell two steps from it for {attack}. Close in, it cannot touch "
                       "you."},
    [MONSTER_PORTER] = {.name = "porter", .stats = {12, 5, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_PUSH, .power = 2, .rests = 1, .hunter = true,
        .description = "Shoves whoever is in the three cells before it {power} cells back. One who "
                       "cannot go so far takes {attack}."},
    [MONSTER_HOIST] = {.name = "hoist", .stats = {9, 4, 3}, .gait = GAIT_STILL,
        .attack = ATTACK_PULL, .reach = 5, .hunter = true,
        .description = "Never moves. Hooks the first body within {reach} cells and drags it in, over "
                       "whatever lies between. A pit stops you at its edge. Sweeps three cells for {attack}."},
    [MONSTER_MOTH] = {.name = "moth", .stats = {4, 2, 4}, .gait = GAIT_FLUTTER,
        .attack = ATTACK_DUST, .reach = 3, .rests = 1, .hunter = true, .flies = true,
        .description = "From {reach} steps away it sheds dust on and round you, for the next blow "
                       "to burst. Bites for {attack}."},
    [MONSTER_COCKEREL] = {.name = "cockerel", .stats = {5, 4, 4}, .gait = GAIT_DART,
        .attack = ATTACK_PECK, .power = 2, .hunter = true,
        .description = "Pecks the next cell for {attack}, then runs for {power} turns. Corner it, or "
                       "let it come back."},
    [MONSTER_MILLSTONE] = {.name = "millstone", .stats = {12, 6, 2}, .gait = GAIT_ROLL,
        .attack = ATTACK_ROLL, .reach = 2, .hunter = true, .fireproof = true,
        .description = "Rolls {reach} cells every turn and crushes friend or foe for {attack}. It "
                       "turns toward you only at a wall."},
    [MONSTER_MOLE] = {.name = "mole", .stats = {11, 5, 4}, .gait = GAIT_SLOW,
        .attack = ATTACK_BURROW, .reach = 4, .rests = 1, .hunter = true,
        .description = "From {reach} steps away it bursts up under you for {attack}. If you have "
                       "gone it stays there, and leaves a pit where it dug in."},
    [MONSTER_BEARER] = {.name = "bearer", .stats = {8, 4, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_BITE, .reach = 2, .rests = 1, .hunter = true, .wards = true,
        .description = "Its parasol halves all harm to other monsters within {reach} steps. Jabs "
                       "the next cell for {attack}."},
    [MONSTER_MONKEY] = {.name = "monkey", .stats = {9, 5, 5}, .gait = GAIT_WALK,
        .attack = ATTACK_SWAP, .reach = 3, .hunter = true,
        .description = "From up to {reach} cells away it marks three cells, and changes places "
                       "with you if you are in one. Lunges for {attack}."},
    [MONSTER_ORACLE] = {.name = "oracle", .stats = {10, 7, 3}, .gait = GAIT_SLOW,
        .attack = ATTACK_FORETELL, .reach = 4, .rests = 1, .hunter = true,
        .description = "From {reach} steps away it marks nine cells, and strikes them for {attack} "
                       "two turns later. Start walking at once."},
    [MONSTER_DRUMMER] = {.name = "drummer", .stats = {8, 4, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_RALLY, .reach = 3, .hunter = true,
        .description = "While it drums, no other monster within {reach} steps is left off balance. "
                       "Beats the next cell for {attack}."},
    [MONSTER_LAMP] = {.name = "lamp", .stats = {12, 5, 3}, .gait = GAIT_STILL,
        .attack = ATTACK_BEAM, .reach = 7, .hunter = true, .fireproof = true,
        .description = "Never moves. Its beam turns a quarter to the right each turn, and does "
                       "{attack} to every body within {reach} cells."},
    [MONSTER_ROPER] = {.name = "roper", .stats = {8, 5, 4}, .gait = GAIT_ENCIRCLE,
        .attack = ATTACK_ROPE, .reach = 8, .hunter = true, .pack = {2, 2},
        .description = "Two circle to either side of you, and the rope between them cuts for "
                       "{attack}. One alone lunges."},
    [MONSTER_CHANTER] = {.name = "chanter", .stats = {10, 5, 3}, .gait = GAIT_SLOW,
        .attack = ATTACK_CHANT, .reach = 4, .rests = 1, .hunter = true,
        .description = "From {reach} steps away it strikes the four cells round you for {attack}. "
                       "Stand still."},
    [MONSTER_GULPER] = {.name = "gulper", .stats = {14, 6, 3}, .gait = GAIT_SLOW,
        .attack = ATTACK_GULP, .reach = 3, .power = 5, .rests = 1, .hunter = true, .swims = true,
        .description = "Spits {reach} cells for {attack}, and leaves water there. Hurt and in water, "
                       "it drinks back {power} health: fight it on dry ground."},
    [MONSTER_SLUICER] = {.name = "sluicer", .stats = {12, 6, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_SLUICE, .power = 5, .hunter = true, .swims = true,
        .description = "Every {power}th turn it raises the water, or lowers it if it is full. Lunges "
                       "for {attack}."},
    [MONSTER_SALAMANDER] = {.name = "salamander", .stats = {12, 6, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_LUNGE, .hunter = true, .fireproof = true, .smoulders = true,
        .description = "Each cell that it leaves catches fire, so its back is hard to reach. Lunges "
                       "for {attack}."},
    [MONSTER_POTTER] = {.name = "potter", .stats = {10, 6, 3}, .gait = GAIT_ALOOF,
        .attack = ATTACK_LOB, .reach = 5, .rests = 1, .hunter = true, .fireproof = true,
        .description = "Lobs a pot up to {reach} steps, over anything, onto three cells for {attack}, "
                       "and the middle one burns. It cannot hit what is beside it."},
    [MONSTER_EFFIGY] = {.name = "effigy", .stats = {8, 7, 3}, .gait = GAIT_SLOW,
        .attack = ATTACK_SWEEP, .rests = 1, .power = 2, .hunter = true, .rises = true,
        .description = "Sweeps three cells for {attack}. Killed, it stands up whole once more after "
                       "{power} turns, unless it fell in water or fire."},
    [MONSTER_BRICKLAYER] = {.name = "bricklayer", .stats = {13, 6, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_WALL, .reach = 3, .rests = 1, .hunter = true,
        .description = "From {reach} steps away it raises a pillar on either side of you, where you "
                       "would have dodged. Strikes two cells in a line for {attack}."},
    [MONSTER_STOKER] = {.name = "stoker", .stats = {10, 5, 3}, .gait = GAIT_WALK,
        .attack = ATTACK_STOKE, .reach = 3, .power = 1, .rests = 1, .hunter = true,
        .fireproof = true,
        .description = "Each time that it works its bellows, other monsters within {reach} steps gain "
                       "{power} attack for good. Strikes the next cell for {attack}."},
    [MONSTER_SCORPION] = {.name = "scorpion", .stats = {12, 7, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_STING, .reach = 3, .hunter = true,
        .description = "Stings {reach} cells along both diagonals before it for {attack}. Its own row "
                       "and column are safe."},

    [MONSTER_MILLER] = {.name = "miller", .stats = {28, 5, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_MILLER, .reach = 5, .power = 2, .hunter = true, .guardian = true,
        .description = "Throws dust round you, sweeps, rests, shoves, and rests. At half health he "
                       "flails two steps out and charges too. Each does {attack}."},
    [MONSTER_ABBESS] = {.name = "abbess", .stats = {42, 7, 4}, .gait = GAIT_WALK,
        .attack = ATTACK_ABBESS, .reach = 6, .hunter = true, .guardian = true,
        .description = "Foretells a blow on nine cells, chants round you, lunges, and rests. At half "
                       "health she changes places with you and whirls. Each does {attack}."},
    [MONSTER_FURNACE] = {.name = "furnace", .stats = {54, 7, 4}, .gait = GAIT_SLOW,
        .attack = ATTACK_FURNACE, .reach = 5, .hunter = true, .fireproof = true, .guardian = true,
        .description = "Lobs a coal, breathes down a line, whirls, and cools for two turns. At half "
                       "health it walls you in first. Each does {attack}."},
    [MONSTER_NAGA] = {.name = "naga", .stats = {60, 7, 4}, .gait = GAIT_SWIM,
        .attack = ATTACK_NAGA, .reach = 4, .hunter = true, .swims = true, .guardian = true,
        .description = "Draws you in, lunges, stings the diagonals, moves the water, and rests. At "
                       "half health it foretells a blow and sends a wave. Each does {attack}."},
};
// clang-format on

MonsterKind monster_named(const char *name) {
    MonsterKind kind = MONSTER_AQUATOR;
    while (kind < MONSTER_COUNT && strcmp(monster_table[kind].name, name) != 0)
        kind++;
    return kind;
}

Direction patrol_direction(const char *patrol, int step) {
    static const char letters[] = "nesw";
    return (Direction)(strchr(letters, patrol[(size_t)step % strlen(patrol)]) - letters);
}

bool monster_keeps_footing(const MonsterInfo *info, Terrain terrain) {
    return info->gait == GAIT_SWIM && terrain_is_water(terrain);
}

bool monster_has_life_left(const MonsterInfo *info, int pattern_step) {
    return info->rises && pattern_step == 0;
}

bool monster_can_drown(const MonsterInfo *info) {
    return !info->swims && !info->flies && !info->guardian;
}

bool monster_gives_chase(const MonsterInfo *info) {
    return info->gait != GAIT_STILL && info->gait != GAIT_LEFT_HAND && info->gait != GAIT_MIRROR &&
           info->gait != GAIT_ROLL;
}

bool monster_may_enter(Terrain terrain) {
    const TerrainInfo *info = terrain_info(terrain);
    return info->walkable && !info->ends_floor && info->damage == 0 &&
           terrain != TERRAIN_CRUMBLING && !terrain_makes_offer(terrain) &&
           terrain != TERRAIN_DEEP_WATER;
}

bool swimmer_may_enter(Terrain terrain) {
    return monster_may_enter(terrain) || terrain == TERRAIN_DEEP_WATER;
}

bool patrol_may_enter(Terrain terrain) {
    return monster_may_enter(terrain) && terrain != TERRAIN_DOOR && terrain != TERRAIN_VENT &&
           terrain != TERRAIN_CRUST;
}
