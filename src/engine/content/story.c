#include "engine/content/story.h"

const Story *const stories[STORY_COUNT] = {&village_story, &deep_story, &cavern_story};

const Passage *story_ending(const Story *story, const Hero *hero) {
    if (story->tales)
        return &story->tales[hero->kind == HERO_VILLAGER ? HERO_ACROBAT : hero->kind].ending;
    return hero->notes == story_all_notes(story) ? &story->true_ending : &story->ending;
}
