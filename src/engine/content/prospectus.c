#include "engine/content/prospectus.h"

// clang-format off
static const Features expedition = {
    .low_food = 40, .loot = true, .potions = true, .gear = true, .forecasts = true, .flanks = true,
    .giving_up = true, .long_run = true, .tells_outcome = true, .tells_depth = true};
static const Features puzzle = {
    .low_food = 3, .loot = true, .potions = true, .gear = true, .forecasts = true, .flanks = true,
    .tells_outcome = true};
static const Features rooms = {.loot = true, .potions = true, .breaks_extra = true, .duels = true};
static const Features cavern = {
    .low_food = 20, .giving_up = true, .open_ground = true, .tells_outcome = true};

#define AN_EXPEDITION .has = &expedition, .title = "Expedition", .floor_name = "Floor", \
    .route_title = "The way down", .prize = "terrain/spring"
#define A_CAVERN .has = &cavern, .title = "Cavern", .floor_name = "Cavern", \
    .route_title = "The way through", .victory = "Daylight at last", .prize = "terrain/exit"

const Prospectus village_prospectus = {AN_EXPEDITION,
    .blurb = "Nine floors down the dry well. Every monster shows its next move, and every turn "
             "costs food. About half an hour.",
    .quest = "Go down nine floors, and learn why the well ran dry. A guardian holds every third.",
    .victory = "The well is won"};
const Prospectus deep_prospectus = {.has = &expedition, .title = "The Deep Well", .terraces = true,
    .regions = true, .floor_name = "Floor", .route_title = "The way down",
    .prize = "terrain/spring",
    .blurb = "Four heroes who bend the monsters' moves, blessings that chain, and water that you "
             "work. A different run each time. About forty minutes.",
    .quest = "Go down to the source, past four guardians, and climb out ahead of the water.",
    .victory = "The source runs free"};
static const Prospectus tutorial = {AN_EXPEDITION, .teaches = true, .victory = "You are ready"};
static const Prospectus drawn_expeditions[WELL_COUNT] = {
    [WELL_VILLAGE] = {AN_EXPEDITION, .victory = "The well is won"},
    [WELL_DEEP] = {AN_EXPEDITION, .terraces = true, .victory = "The well is won"}};
#define A_PUZZLE .has = &puzzle, .puzzle = true, .title = "Puzzle", .floor_name = "Floor", \
    .route_title = "The way there", .victory = "Solved", .prize = "terrain/spring"
static const Prospectus puzzles[WELL_COUNT] = {
    [WELL_VILLAGE] = {A_PUZZLE}, [WELL_DEEP] = {A_PUZZLE, .terraces = true}};

const Prospectus rooms_prospectus = {.has = &rooms, .title = "Rooms", .floor_name = "Floor",
    .blurb = "A classic: loot the rooms, time your way past the patrols, and take the stairs. "
             "About five minutes.",
    .quest = "Gather what you can, then take the stairs. Your gold and your bag are the result.",
    .goal = "Gather what loot you can, then take the stairs.",
    .route_title = "The way there", .victory = "Away with the loot", .prize = "item/big-gold"};

const Prospectus cavern_prospectus = {A_CAVERN, .exit_east = true,
    .blurb = "A classic: cross a dark cave before the food runs out, past hidden traps and "
             "ambushes. A minute or two.",
    .quest = "Cross the cavern from left to right, and find the exit.",
    .goal = "Find the exit before your food runs out. It lies far to the east."};
static const Prospectus chain_of_caverns = {A_CAVERN, .exit_east = true,
    .blurb = "A classic: cross five dark caves before the food runs out, past hidden traps and "
             "ambushes. A few minutes.",
    .goal = "Cross five caverns before your food runs out. Each exit lies far to the east."};
static const Prospectus drawn_cavern = {A_CAVERN, .goal = "Find the exit before your food runs out."};
// clang-format on

static const Prospectus *const wells[WELL_COUNT] = {
    [WELL_VILLAGE] = &village_prospectus, [WELL_DEEP] = &deep_prospectus};

const Prospectus *prospectus_for(Mode mode, Source source, Well well, Extras extras) {
    if (mode == MODE_ROOMS)
        return &rooms_prospectus;
    if (mode == MODE_CAVERN && source != SOURCE_GENERATED)
        return &drawn_cavern;
    if (mode == MODE_CAVERN)
        return extras_have(extras, EXTRA_ROOMS) ? &chain_of_caverns : &cavern_prospectus;
    if (source == SOURCE_GENERATED)
        return wells[well];
    if (source == SOURCE_PUZZLE)
        return &puzzles[well];
    return source == SOURCE_TUTORIAL ? &tutorial : &drawn_expeditions[well];
}

const Prospectus *view_prospectus(const View *view) {
    return prospectus_for(view->mode, view->source, view->well, view->extras);
}
