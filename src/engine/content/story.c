#include "engine/content/story.h"

const Story *const stories[STORY_COUNT] = {&village_story, &cavern_story};
