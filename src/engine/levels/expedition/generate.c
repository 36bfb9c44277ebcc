/* Makes a floor step by step. A try that falls short at any step is thrown away, and the next goes
 * on from the same stream of random numbers. */
#include "engine/levels/generate.h"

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

static bool (*const diggers[GENERATOR_COUNT])(Site *) = {
    [GENERATOR_GALLERIES] = galleries_dig,
    [GENERATOR_ROOTS] = roots_dig,
    [GENERATOR_CISTERN] = cistern_dig,
};

static bool build(Site *site, const Drawings *drawings) {
    const Extent *extent = &site->plan.extent;
    site->level.grid = grid_create(FLOOR_MAX_WIDTH, FLOOR_MAX_HEIGHT, TERRAIN_ROCK);
    site->bounds = (Rect){(FLOOR_MAX_WIDTH - extent->width) / 2,
                          (FLOOR_MAX_HEIGHT - extent->height) / 2, extent->width, extent->height};
    site->plain_areas = extent->areas - drawings->count - site->plan.guarded;
    drawings_add_areas(drawings, site);
    if (!diggers[site->plan.generator](site))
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

Level generate_region(const FloorPlan *plan, Rng *rng) {
    Drawings drawings = drawings_choose(plan, rng);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Site site = {
            .plan = *plan, .rng = rng, .level = {.mode = MODE_EXPEDITION, .theme = plan->theme}};
        bool built = build(&site, &drawings);
        site_free(&site);
        if (built) {
            drawings_free(&drawings);
            return site.level;
        }
        level_free(&site.level);
    }
    abort(); /* a mistake in the tables, which should fail a test rather than hang it */
}
