/* Counts what happened in a step, from the Views before and after it. It needs no rules, so a
 * recording gives the same counts as the game did. */
#pragma once

#include "engine/content/view.h"

/* Each has a name in stored files, which never changes. */
#define COUNTS(COUNT)                                                                              \
    COUNT(TURNS, "turns")                                                                          \
    COUNT(HARM, "harm")                                                                            \
    COUNT(BLOWS, "blows") /* the hero's own, hand to hand */                                       \
    COUNT(GAMBLES, "gambles")                                                                      \
    COUNT(MOVES, "moves")                                                                          \
    COUNT(VAULTS, "vaults")                                                                        \
    COUNT(THROWS, "throws")                                                                        \
    COUNT(CHARMS, "charms")                                                                        \
    COUNT(TOPPLES, "topples")                                                                      \
    COUNT(TOOLS, "tools")                                                                          \
    COUNT(BOMBS, "bombs")                                                                          \
    COUNT(POTIONS, "potions")                                                                      \
    COUNT(FIRINGS, "firings")                                                                      \
    COUNT(ALTARS, "altars")                                                                        \
    COUNT(PURCHASES, "purchases")                                                                  \
    COUNT(EXCHANGES, "exchanges")                                                                  \
    COUNT(GONGS, "gongs")                                                                          \
    COUNT(ALARMS, "alarms")                                                                        \
    COUNT(THEFTS, "thefts")                                                                        \
    COUNT(STROKES, "strokes") /* turns that ended in deep water */                                 \
    COUNT(THREATS, "threats") /* blows that were meant for the hero's cell */                      \
    /* Monsters' deaths: by any means, then by each, then of each sort. */                         \
    COUNT(DEATHS, "deaths")                                                                        \
    COUNT(FELL, "fell")                                                                            \
    COUNT(DROWNED, "drowned")                                                                      \
    COUNT(BURNED, "burned")                                                                        \
    COUNT(SPIKED, "spiked")                                                                        \
    COUNT(SCALDED, "scalded")                                                                      \
    COUNT(SHOCKED, "shocked")                                                                      \
    COUNT(DUSTED, "dusted")                                                                        \
    COUNT(CROSSFIRE, "crossfire")                                                                  \
    COUNT(SLEEPERS, "sleepers")                                                                    \
    COUNT(ELITES, "elites")                                                                        \
    COUNT(THIEVES, "thieves")                                                                      \
    COUNT(RINGERS, "ringers")                                                                      \
    COUNT(PUFFBALLS, "puffballs")                                                                  \
    COUNT(UNRISEN, "unrisen") /* that had a second life left */                                    \
    COUNT(GUARDIANS, "guardians")                                                                  \
    COUNT(GUARDIANS_BY_OTHERS, "guardians by others")

#define COUNT_CONSTANT(name, text) COUNT_##name,
typedef enum { COUNTS(COUNT_CONSTANT) COUNT_KINDS } CountKind;

extern const char *const count_names[COUNT_KINDS];

typedef struct {
    int of[COUNT_KINDS];
} Counts;

/* As much of the last View as is needed. It owns its arrays until witness_free. */
typedef struct {
    int turn, depth;
    Point hero;
    ViewMonsters monsters;
    Points burning; /* where any of them stood in fire */
} Witness;

/* Takes `view` as the one that the next step starts from. */
void witness_look(Witness *witness, const View *view);
Counts witness_count(const Witness *witness, const View *after);
void witness_free(Witness *witness);
