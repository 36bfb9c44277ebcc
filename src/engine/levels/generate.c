#include "engine/levels/generate.h"

#include "base/text.h"
#include "engine/levels/built_in.h"
#include "engine/levels/cavern_notes.h"

/* Branch 0 has the streams that 1.0 gave each depth. */
Rng generate_stream(uint64_t seed, Stream stream, FloorPlace place) {
    return rng_stream(seed, stream, place.depth + place.branch * (MOST_DEPTH + 1));
}

static Level load_drawing(const FloorPlan *plan) {
    Level level = built_in_load(built_in_find(&built_in_tutorial, plan->drawing));
    for (int i = 0; plan->ration_food > 0 && i < level.spawns.count; i++)
        level.spawns.items[i].carries = (Item){ITEM_RATION, plan->ration_food};
    return level;
}

static Level run_generator(GameSetup setup, FloorPlace place) {
    const Campaign *campaign = campaign_of_setup(&setup);
    FloorPlan plan = campaign_plan(campaign, place, setup.difficulty);
    Rng rng = generate_stream(setup.seed, STREAM_FLOOR, place);
    switch (plan.generator) {
    case GENERATOR_DRAWING:
        return load_drawing(campaign_floor(campaign, place));
    case GENERATOR_ROOMS:
        return generate_rooms(setup.seed);
    case GENERATOR_CAVERN:
        return generate_cavern(&plan.odds[setup.difficulty],
                               setup.width > 0 ? setup.width : CAVERN_DEFAULT_WIDTH,
                               setup.height > 0 ? setup.height : CAVERN_DEFAULT_HEIGHT, &rng);
    case GENERATOR_TERRACES:
        return generate_terraces(&setup, &plan, &rng);
    default:
        return generate_region(&plan, &rng);
    }
}

Level generate_floor(GameSetup setup, FloorPlace place) {
    const FloorPlan *plan = campaign_floor(campaign_of_setup(&setup), place);
    Level level = run_generator(setup, place);
    if (plan->title)
        text_copy(level.title, sizeof level.title, plan->title);
    if (plan->lesson)
        level.lesson = plan->lesson;
    return level;
}

void generate_extras(Level *level, GameSetup setup, FloorPlace place) {
    Rng rng = generate_stream(setup.seed, STREAM_NOTES, place);
    if (extras_have(setup.extras, EXTRA_NOTES))
        cavern_notes_lay(level, campaign_floor(campaign_of_setup(&setup), place)->notes, &rng);
}
