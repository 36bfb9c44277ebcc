#include "solver/mining/recipe.h"

#include "base/number.h"
#include "engine/grid/rects.h"

enum { MOST_PILLARS_SCATTERED = 2, SQUARES_PER_PATCH = 8, STAIRS_STEPS = 4, GOLD_STEPS = 3 };

static int roll(Rng *rng, Range range) {
    return rng_range(rng, range.lowest, range.highest);
}

/* One at least so many steps from the hero; or NULL. */
static Square *pick_bare(Sketch *sketch, int steps, Rng *rng) {
    Square *bare[SKETCH_MOST_WIDTH * SKETCH_MOST_HEIGHT];
    int count = 0;
    FOR_EACH_CELL (at, sketch_whole(sketch))
        if (sketch_is_bare(sketch, at) && point_distance(at, sketch->start) >= steps)
            bare[count++] = sketch_square(sketch, at);
    return count > 0 ? bare[rng_range(rng, 0, count - 1)] : NULL;
}

static void put(Sketch *sketch, Square square, int steps, Rng *rng) {
    Square *place = pick_bare(sketch, steps, rng);
    if (place)
        *place = square;
}

static MonsterKind pick_kind(MonsterSet cast, Rng *rng) {
    MonsterKind kinds[MONSTER_COUNT];
    int count = 0;
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        if (cast & MONSTER_BIT(kind))
            kinds[count++] = kind;
    return kinds[rng_range(rng, 0, count - 1)];
}

/* Ground that can be walked on lies two squares together, and so looks less like litter. */
static void lay_patch(Sketch *sketch, Terrain ground, Rng *rng) {
    Point at;
    at.x = rng_range(rng, 0, sketch->width - 1);
    at.y = rng_range(rng, 0, sketch->height - 1);
    Direction way = (Direction)rng_range(rng, NORTH, WEST);
    for (int left = terrain_info(ground)->walkable ? 2 : 1; left > 0; left--) {
        if (rect_contains(sketch_whole(sketch), at) && sketch_is_bare(sketch, at))
            sketch_square(sketch, at)->terrain = ground;
        at = point_step(at, way);
    }
}

static Sketch build_room(const Recipe *recipe, Rng *rng) {
    Sketch sketch = {.terms = recipe->terms};
    sketch.width = clamp(roll(rng, recipe->width), 1, SKETCH_MOST_WIDTH);
    sketch.height = clamp(roll(rng, recipe->height), 1, SKETCH_MOST_HEIGHT);
    FOR_EACH_CELL (at, sketch_whole(&sketch))
        *sketch_square(&sketch, at) = BARE_SQUARE;
    sketch.start.x = rng_percent(rng, 50) ? 0 : sketch.width - 1;
    sketch.start.y = rng_range(rng, 0, sketch.height - 1);
    return sketch;
}

Sketch recipe_scatter(const Recipe *recipe, Rng *rng) {
    Sketch sketch = build_room(recipe, rng);
    GoalKind goal = recipe->terms.goal.kind;
    if (goal == GOAL_STAIRS || goal == GOAL_PRIZE)
        put(&sketch, (Square){.terrain = TERRAIN_STAIRS_DOWN},
            goal == GOAL_STAIRS ? STAIRS_STEPS : 1, rng);
    if (goal == GOAL_PRIZE)
        put(&sketch, (Square){TERRAIN_FLOOR, .has_gold = true}, GOLD_STEPS, rng);
    for (int left = roll(rng, recipe->monsters); left > 0; left--) {
        MonsterKind kind = pick_kind(recipe->cast, rng);
        put(&sketch, (Square){TERRAIN_FLOOR, .has_monster = true, .monster = kind}, 2, rng);
    }
    for (int left = rng_range(rng, 0, MOST_PILLARS_SCATTERED); left > 0; left--)
        put(&sketch, (Square){.terrain = TERRAIN_PILLAR}, 1, rng);
    for (int left = sketch.width * sketch.height / SQUARES_PER_PATCH; left > 0; left--)
        lay_patch(&sketch, recipe->ground, rng);
    return sketch;
}
