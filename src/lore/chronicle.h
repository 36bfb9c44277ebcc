/* What one run has shown its player: the things met, the monsters slain and the feats done. It is
 * plain data, made from Views alone. */
#pragma once

#include "lore/entries.h"
#include "lore/feats.h"

/* Of one run, or of many together. */
typedef struct {
    bool met[ENTRY_CLASS_COUNT][MOST_ENTRIES];
    int slain[MONSTER_COUNT];
    bool feats[FEAT_COUNT];
} Learning;

typedef struct {
    Learning learning;
    Stretches stretches;
    int news; /* rises with each thing that is first met, each feat and each floor */
} Chronicle;

/* The classic modes' monsters and items go by other rules, and a puzzle's turns are taken back. */
bool chronicle_suits(const View *view);
/* From a run's first View, or the first that it is known from. */
Chronicle chronicle_begin(const View *view);
/* For the View after each step. It leaves the witness ready for the next. */
void chronicle_follow(Chronicle *chronicle, Witness *witness, const View *view);

/* With `deeds` false, only what was met. */
void learning_add(Learning *sum, const Learning *more, bool deeds);
