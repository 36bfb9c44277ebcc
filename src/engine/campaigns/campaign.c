#include "engine/campaigns/campaign.h"

#include "base/number.h"

static const Campaign *const wells[WELL_COUNT] = {
    [WELL_VILLAGE] = &village_well, [WELL_DEEP] = &deep_well};
static const Campaign *const drawn_wells[WELL_COUNT] = {
    [WELL_VILLAGE] = &drawn_expedition, [WELL_DEEP] = &drawn_deep_well};

const Campaign *campaign_for(Mode mode, Source source, Well well, Extras extras) {
    if (mode == MODE_ROOMS)
        return &rooms_campaign;
    if (mode == MODE_CAVERN)
        return extras_have(extras, EXTRA_ROOMS) ? &five_caverns : &one_cavern;
    if (source == SOURCE_GENERATED)
        return wells[well];
    if (source == SOURCE_PUZZLE)
        return &puzzle_campaign;
    return source == SOURCE_TUTORIAL ? &tutorial_campaign : drawn_wells[well];
}

const Campaign *campaign_of_setup(const GameSetup *setup) {
    if (setup->tutorial)
        return &tutorial_campaign;
    return campaign_for(setup->mode, SOURCE_GENERATED, setup->well, setup->extras);
}

const Campaign *campaign_of_view(const View *view) {
    return campaign_for(view->mode, view->source, view->well, view->extras);
}

const Story *story_of_view(const View *view) {
    bool has_notes = view->mode != MODE_CAVERN || extras_have(view->extras, EXTRA_NOTES);
    return has_notes ? campaign_of_view(view)->story : NULL;
}

const FloorPlan *campaign_floor(const Campaign *campaign, FloorPlace place) {
    if (campaign->drawn && place.depth <= MOST_DEPTH)
        place.depth = 1;
    for (int i = 0; i < campaign->floor_count; i++) {
        const FloorPlan *floor = &campaign->floors[i];
        if (floor->place.depth == place.depth && floor->place.branch == place.branch)
            return floor;
    }
    return NULL;
}

bool campaign_ends_at(const Campaign *campaign, FloorPlace place, int drawn_floors_below) {
    return campaign_floor(campaign, place)->exit_count == 0 && drawn_floors_below == 0;
}

FloorPlan campaign_plan(const Campaign *campaign, FloorPlace place, Difficulty difficulty) {
    FloorPlan plan = *campaign_floor(campaign, place);
    plan.ration_food += campaign->challenges[difficulty].more_ration_food;
    plan.monsters += campaign->challenges[difficulty].more_monsters;
    plan.feature = place.feature != FEATURE_NONE ? place.feature : plan.feature;
    return plan;
}

Ruleset campaign_rules(const Campaign *campaign, Difficulty difficulty, Extras extras) {
    Ruleset rules = campaign->challenges[difficulty].rules;
    rules.extras = extras;
    return rules;
}

int campaign_depth(const Campaign *campaign) {
    int deepest = 0;
    for (int i = 0; i < campaign->floor_count; i++)
        deepest = max_of(deepest, campaign->floors[i].place.depth);
    return deepest;
}

int campaign_notes_in_reach(const Campaign *campaign) {
    int notes = 0;
    for (int depth = campaign_depth(campaign); depth > 0; depth--) {
        int most = 0;
        for (int i = 0; i < campaign->floor_count; i++)
            if (campaign->floors[i].place.depth == depth)
                most = max_of(most, campaign->floors[i].notes);
        notes += most;
    }
    return notes;
}

Range cast_depths(const Cast *cast, MonsterKind kind) {
    for (int i = 0; i < cast->count; i++)
        if (cast->members[i].kind == kind)
            return cast->members[i].depths;
    return (Range){0, 0};
}

Item loot_roll(const Loot *loot, int depth, Rng *rng) {
    for (;;) {
        int drawn = rng_range(rng, -loot->blanks, loot->count - 1);
        if (drawn >= 0 && loot->finds[drawn].first_depth <= depth)
            return item_roll(loot->finds[drawn].kind, rng);
    }
}
