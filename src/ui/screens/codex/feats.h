/* The list of feats, and the news of one. */
#pragma once

#include "store/runs/codex.h"
#include "ui/shell/page.h"

void feats_open(Shell *shell, const Codex *codex);

/* What a run has told the player so far. */
typedef struct {
    bool noticed[FEAT_COUNT];
    bool first[FEAT_COUNT]; /* no other run had done it */
} FeatNews;

/* For a run that begins or is resumed. */
FeatNews feat_news_begin(const Run *run);
/* After each step: a feat that the player has never done before is told at once. */
void feat_news_follow(FeatNews *news, Shell *shell, const Run *run);
/* Under a heading, for the end screen; nothing if there are none. */
void feat_news_tell(const FeatNews *news, const Shell *shell, const Run *run, Page *page);
