/* The inside of a Run, for the files of this folder alone. */
#pragma once

#include "bot/walk.h"
#include "engine/content/prospectus.h"
#include "run/autosave.h"
#include "run/run.h"
#include "run/standing.h"

struct Run {
    Save live; /* changed only under the autosave's lock */
    Autosave *autosave;
    Standing standing;
    Witness witness;
    Walk *walk; /* or NULL */
    bool walk_has_moved;
    Bot *bots[BOT_COUNT]; /* each is made when first needed */
    Commands plan;        /* the solver's, which a bot follows in a puzzle */
    int planned_steps;    /* that have been taken */
    uint64_t planned_for; /* the hash of the World that the next is for */
    View revealed;        /* current while the reveal is on */

    /* All that the steps since the last frame did. */
    Events events;
    Points changed;
    KeystrokesList played;
    bool new_floor, bumped;

    LegalKeysList legal;

    View shown; /* borrows its arrays from the above */
};

/* Takes over its game and its trail. */
Run *run_create_from(Save save);

/* Every change to a run lies between these two, and gives one frame. */
void run_begin_frame(Run *run);
void run_end_frame(Run *run);

/* These are for use within a frame. */
void run_apply(Run *run, Command command);
void run_apply_reveal(Run *run, bool revealed);
/* These add the keys for what was not typed to `played`. Call them before applying it. */
void run_note_command(Run *run, Command command);
void run_note_reveal(Run *run);
/* Brings `legal` up to date. After the first key of a pair it holds the second keys. */
void run_list_legal(Run *run);
/* False once the walk has stopped; its reason is then the notice. */
bool run_apply_walk_step(Run *run);
/* What the first key of a pair began; COMMAND_NONE if no key is waiting. */
Command run_begun_command(const Run *run);
/* False, and nothing is done, unless the key undoes or restarts this game. */
bool run_apply_retracing(Run *run, char key);
/* False unless this is a puzzle that the solver can finish. */
bool run_next_planned(Run *run, Command *command);
