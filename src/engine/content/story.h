/* What a campaign tells: an opening, the notes that lie along the way, and its endings. */
#pragma once

#include "engine/content/hero.h"

enum { MOST_NOTES = 12, STORY_COUNT = 3 };

typedef struct {
    const char *title;
    const char *text;
} Passage;

typedef struct {
    Passage reason; /* for going down */
    Passage ending;
} HeroTale;

typedef struct {
    const char *title;     /* in the journal */
    const char *note_name; /* of the files that say which were found; it never changes */
    Passage opening;
    const Passage *notes;
    int note_count;
    const char *missing; /* stands in the journal for a note that is not found */
    Passage ending;
    Passage true_ending;   /* with every note */
    const HeroTale *tales; /* by HeroKind, in place of those two endings; or NULL */
} Story;

extern const Story village_story, deep_story, cavern_story;
extern const Story *const stories[STORY_COUNT];

/* A bit for each. */
static inline int story_all_notes(const Story *story) {
    return (1 << story->note_count) - 1;
}

/* The one that this hero has earned by winning. */
const Passage *story_ending(const Story *story, const Hero *hero);
