/* Makes a floor step by step. A try that falls short at any step is thrown away, and the next goes
 * on from the same stream of random numbers. */
#include "engine/levels/generate.h"

#include "base/text.h"
#include "engine/levels/expedition/cast.h"
#include "engine/levels/expedition/loot.h"
#include "engine/levels/expedition/masonry.h"
#include "engine/levels/expedition/regions.h"
#include "engine/levels/expedition/route.h"
#include "engine/levels/expedition/set_pieces.h"
#include "engine/levels/expedition/vault.h"

#include <stdlib.h>

/* The tightest floor takes five tries on average, so only a plan that cannot fit gets this far. */
enum { MOST_TRIES = 5000 };

/* The ground that a floor may cover. Its areas count the set pieces, and the arena as two. */
typedef struct {
    int width, height;
    int areas;
    int vault_percent;
} Extent;

static const Extent extents[FLOOR_COUNT] = {
    {.width = 28, .height = 18, .areas = 6},
    {.width = 32, .height = 20, .areas = 8, .vault_percent = 100},
    {.width = 36, .height = 22, .areas = 9, .vault_percent = 60},
    {.width = 32, .height = 22, .areas = 6},
    {.width = 35, .height = 23, .areas = 7},
    {.width = 36, .height = 24, .areas = 8},
    {.width = 34, .height = 22, .areas = 6, .vault_percent = 40},
    {.width = 35, .height = 23, .areas = 6, .vault_percent = 40},
    {.width = 36, .height = 24, .areas = 7, .vault_percent = 40},
};

static bool (*const diggers[THEME_COUNT])(Site *) = {
    [THEME_GALLERIES] = galleries_dig,
    [THEME_ROOTS] = roots_dig,
    [THEME_CISTERN] = cistern_dig,
};

static bool build(Site *site, const Drawings *drawings) {
    const Extent *extent = &extents[clamp(site->depth, 1, FLOOR_COUNT) - 1];
    site->level.grid = grid_create(FLOOR_MAX_WIDTH, FLOOR_MAX_HEIGHT, TERRAIN_ROCK);
    site->bounds = (Rect){(FLOOR_MAX_WIDTH - extent->width) / 2,
                          (FLOOR_MAX_HEIGHT - extent->height) / 2, extent->width, extent->height};
    site->plain_areas = extent->areas - drawings->count - site->plan.guarded;
    drawings_add_areas(drawings, site);
    if (!diggers[site->plan.theme](site))
        return false;
    drawings_stamp(site);
    if (rng_percent(site->rng, extent->vault_percent) &&
        site->prize_spots.count + VAULT_PRIZES <= loot_prize_count(&site->plan))
        vault_dig(site);
    if (!route_plan(site) || !cast_fill(site) || !loot_scatter(site) || !route_is_sound(site))
        return false;
    masonry_finish(site);
    return true;
}

Level generate_floor(uint64_t seed, int depth, Difficulty difficulty) {
    Rng rng = rng_stream(seed, STREAM_FLOOR, depth);
    FloorPlan plan = floor_plan(depth, difficulty);
    Drawings drawings = drawings_choose(&plan, depth, &rng);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Site site = {.depth = depth,
                     .plan = plan,
                     .rng = &rng,
                     .level = {.mode = MODE_EXPEDITION, .theme = plan.theme}};
        bool built = build(&site, &drawings);
        site_free(&site);
        if (built) {
            drawings_free(&drawings);
            text_copy(site.level.title, sizeof site.level.title, plan.title);
            return site.level;
        }
        level_free(&site.level);
    }
    abort(); /* a mistake in the tables, which should fail a test rather than hang it */
}
