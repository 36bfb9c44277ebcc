#include "solver/mining/miner.h"

#include "engine/grid/rects.h"
#include "engine/step.h"

enum {
    AMPLE_FOOD = 60,
    OPENING_TURNS = 60,  /* that take about as long as reading a sketch's file */
    SEARCH_SHARE = 30,   /* a board that needs more than so small a part of the effort is dropped */
    BOARD_SEARCHES = 14, /* and so is one that needs so many such parts to refine */
    FEWEST_MONSTERS = 2,
    NARROWEST = 3,
};

/* One board, while it is being judged. */
typedef struct {
    Sketch sketch;
    Effort effort;
    World world; /* of whichever sketch was last opened */
    Commands line;
} Dig;

static bool open_sketch(Dig *dig, const Sketch *sketch) {
    dig->effort.turns_left -= OPENING_TURNS;
    return sketch_open(sketch, &dig->world);
}

static bool opened_keeps_par(Dig *dig) {
    int par = dig->sketch.terms.par;
    return lines_shortest(&dig->world, par, &dig->effort, NULL) == par;
}

static bool keeps_par(Dig *dig, const Sketch *changed) {
    return open_sketch(dig, changed) && opened_keeps_par(dig);
}

/* A file with no hero would change the attack too. */
static bool keeps_par_without_move(Dig *dig) {
    if (!open_sketch(dig, &dig->sketch))
        return false;
    dig->world.hero.kind = HERO_VILLAGER;
    return opened_keeps_par(dig);
}

static bool opened_is_a_puzzle(Dig *dig) {
    if (lines_thoughtless(&dig->world, &dig->effort) != 0)
        return false;
    int lines = lines_count(&dig->world, dig->sketch.terms.par, MINER_MOST_LINES + 1, &dig->effort);
    return lines >= 1 && lines <= MINER_MOST_LINES;
}

static bool is_blow(EventType type) {
    return type == EVENT_ATTACK || type == EVENT_SHOT || type == EVENT_GIVE_DAMAGE ||
           type == EVENT_HERO_MOVE || type == EVENT_USE;
}

/* Plays the line, and leaves the hero only the food that it takes. False if it is mostly a stroll:
 * a blow should be struck in one turn of every three. */
static bool ration_line(Dig *dig) {
    int lively_turns = 0;
    for (int turn = 0; turn < dig->line.count; turn++) {
        world_step(&dig->world, dig->line.items[turn]);
        bool lively = false;
        for (int i = 0; i < dig->world.step.events.count; i++)
            lively = lively || is_blow(dig->world.step.events.items[i].type);
        lively_turns += lively;
    }
    dig->sketch.terms.food -= dig->world.hero.food;
    return 3 * lively_turns >= dig->line.count;
}

static bool settle_par(Dig *dig, Range wanted) {
    Terms *terms = &dig->sketch.terms;
    terms->food = AMPLE_FOOD;
    if (!open_sketch(dig, &dig->sketch) || lines_thoughtless(&dig->world, &dig->effort) != 0)
        return false;
    terms->par = lines_shortest(&dig->world, wanted.highest, &dig->effort, &dig->line);
    return terms->par >= wanted.lowest && ration_line(dig);
}

/* What the recipe gives the hero is the point of the puzzle, so a board must need it. */
static bool needs_its_terms(Dig *dig) {
    const Terms *terms = &dig->sketch.terms;
    Sketch no_tool = dig->sketch, no_blessing = dig->sketch;
    no_tool.terms.tool = (Item){0};
    no_blessing.terms.blessing = (Blessing){0};
    return !(terms->hero != HERO_VILLAGER && keeps_par_without_move(dig)) &&
           !(terms->tool.kind != ITEM_NONE && keeps_par(dig, &no_tool)) &&
           !(terms->blessing.strength > 0 && keeps_par(dig, &no_blessing));
}

static int count_monsters(Sketch *sketch) {
    int count = 0;
    FOR_EACH_CELL (at, sketch_whole(sketch))
        count += sketch_square(sketch, at)->has_monster;
    return count;
}

/* Takes away the first monster or gold that makes no difference to the par. */
static bool strip_piece(Dig *dig) {
    FOR_EACH_CELL (at, sketch_whole(&dig->sketch)) {
        Sketch without = dig->sketch;
        Square *square = sketch_square(&without, at);
        if (!square->has_monster && !square->has_gold)
            continue;
        if (square->has_gold)
            without.terms.goal.kind = GOAL_STAIRS;
        *square = (Square){.terrain = square->terrain};
        if (keeps_par(dig, &without)) {
            dig->sketch = without;
            return true;
        }
    }
    return false;
}

/* Ground and walls also earn their place by ruling out other solutions. */
static bool adopt_if_as_good(Dig *dig, const Sketch *plainer) {
    if (!keeps_par(dig, plainer) || !opened_is_a_puzzle(dig))
        return false;
    dig->sketch = *plainer;
    return true;
}

static bool strip_ground(Dig *dig) {
    bool stripped = false;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Sketch narrower = dig->sketch;
        if (sketch_narrow(&narrower, side) && narrower.width >= NARROWEST &&
            narrower.height >= NARROWEST)
            stripped |= adopt_if_as_good(dig, &narrower);
    }
    FOR_EACH_CELL (at, sketch_whole(&dig->sketch)) {
        Sketch plainer = dig->sketch;
        Square *square = sketch_square(&plainer, at);
        if (square->terrain == TERRAIN_FLOOR || square->terrain == TERRAIN_STAIRS_DOWN)
            continue;
        square->terrain = TERRAIN_FLOOR;
        stripped |= adopt_if_as_good(dig, &plainer);
    }
    return stripped;
}

static bool strip_pieces(Dig *dig) {
    while (strip_piece(dig))
        if (count_monsters(&dig->sketch) < FEWEST_MONSTERS)
            return false;
    return needs_its_terms(dig) && open_sketch(dig, &dig->sketch) && opened_is_a_puzzle(dig);
}

/* A search that ran out says "it makes a difference", so nothing counts unless effort is left. */
static bool refine(Dig *dig) {
    return strip_pieces(dig) && (!strip_ground(dig) || strip_pieces(dig)) &&
           dig->effort.turns_left > 0;
}

/* Gives the dig back what it has not used, and then up to `turns` of the whole effort. */
static void allot(Dig *dig, Effort *effort, int64_t turns) {
    effort->turns_left += dig->effort.turns_left;
    dig->effort.turns_left = turns < effort->turns_left ? turns : effort->turns_left;
    effort->turns_left -= dig->effort.turns_left;
}

bool miner_find(const Recipe *recipe, Rng *rng, Effort *effort, Sketch *puzzle) {
    int64_t share = effort->turns_left / SEARCH_SHARE + 1;
    Dig dig = {0};
    bool found = false;
    while (!found && effort->turns_left > 0) {
        dig.sketch = recipe_scatter(recipe, rng);
        allot(&dig, effort, share);
        if (settle_par(&dig, recipe->par)) {
            allot(&dig, effort, share * BOARD_SEARCHES);
            found = refine(&dig);
        }
        allot(&dig, effort, 0);
    }
    if (found)
        *puzzle = dig.sketch;
    world_free(&dig.world);
    ARRAY_FREE(dig.line);
    return found;
}
