/* Wins, streaks and causes of death, over the history. Only generated games that the player played
 * count, and one that was quit counts as lost. */
#pragma once

#include "store/runs/history_list.h"

typedef struct {
    int played, won;
    int streak, best_streak; /* of wins: the present one, and the longest */
    int best_score;
} WinRecord;

typedef struct {
    char cause[CAUSE_SIZE];
    int deaths;
} Toll;

/* It owns its array until statistics_free. */
typedef struct {
    WinRecord modes[MODE_COUNT];
    WinRecord wells[WELL_COUNT];
    WinRecord heroes[HERO_COUNT];
    WinRecord vows[HERO_COUNT][VOW_COUNT + 1];
    ARRAY(Toll) tolls; /* in Expeditions, the commonest first */
} Statistics;

Statistics statistics_of(const History *history);
void statistics_free(Statistics *statistics);
int statistics_deaths_by(const Statistics *statistics, const char *cause);
