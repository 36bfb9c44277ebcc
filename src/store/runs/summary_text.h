/* A run's summary in words. */
#pragma once

#include "store/codecs/summary.h"

typedef struct {
    char game[LINE_SIZE];    /* "Expedition (hard)", "Cavern 30x20", "Rooms: The Cellar" */
    char outcome[LINE_SIZE]; /* "died on floor 4 (troll) after 812 turns" */
    char fate[LINE_SIZE];    /* once it is over: "Killed by a troll on floor 4, after 812 turns." */
    char
        route[LINE_SIZE]; /* the regions that were chosen: "the granary and the temple"; or empty */
    char seed[48];        /* "seed 7", or "edition 1, seed 7" */
    char marks[48];       /* "reveal, bot", or empty */
    char date[32];        /* "2030-01-31 18:05", in local time */
    char result[1024];    /* one line to share, with the score and the seed */
} SummaryText;

SummaryText summary_text(const Summary *summary);
/* The end of a `result` line, in which the only digits are the seed's; of any other text, all. */
const char *summary_text_seed_part(const char *text);
