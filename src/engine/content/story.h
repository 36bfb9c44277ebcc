/* Expedition's story: the opening, the surveyor's notes and the two endings. */
#pragma once

enum { NOTE_COUNT = 12, ALL_NOTES = (1 << NOTE_COUNT) - 1 };

typedef struct {
    const char *title;
    const char *text;
} Passage;

extern const Passage story_opening;
extern const Passage story_notes[NOTE_COUNT];
extern const Passage story_ending;
extern const Passage story_true_ending;
