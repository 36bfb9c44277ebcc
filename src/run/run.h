/* One game in progress, for window and headless alike: the Game, the reveal, keys that wait for a
 * second key, exploring, the bot, the recorder and the autosave. */
#pragma once

#include "base/error.h"
#include "bot/bot.h"
#include "engine/game.h"
#include "lore/chronicle.h"
#include "solver/way_out.h"
#include "store/codecs/messages.h"
#include "store/codecs/summary.h"
#include "store/runs/replay.h"

typedef struct Run Run;

/* The caller owns each run until run_destroy. */
Run *run_create(GameSetup setup);
/* Takes over the level's memory, as game_create_on does. */
Run *run_create_on(GameSetup setup, Level *level);
/* Takes over a game that has just been made. */
Run *run_create_for(Game *game);
/* Waits for the last save. */
void run_destroy(Run *run);

/* Where a run is written. Zeroed, it is written nowhere, though a player's folder that exists is
 * told what was seen. A save that is named within that folder is kept the window's way. The run
 * copies the strings. */
typedef struct {
    bool player_folder;      /* the window's way: save, recording, history and journal */
    const char *save_path;   /* the save goes here instead; or NULL */
    const char *record_path; /* a recording goes here as well; or NULL */
    const char *level_path;  /* the level's file, for the history; or NULL */
    bool reveal;             /* start with the reveal on */
    Run *replaced; /* one that starts again as this: if unfinished, it gives up its save; or NULL */
} Storage;

/* Call once on a new run, before its first key. From then on it saves and records itself, on
 * another thread. Fails only if a file that was named must not be written, such as one that holds
 * another unfinished run; a full disk or a read-only folder is a warning. */
bool run_keep(Run *run, Storage storage, Error *error);
/* Resumes and keeps the run in `save_path`, or else the newest in the player's folder; or NULL. */
Run *run_continue(Storage storage, Error *error);
/* Returns once everything so far is on disk, or has failed with a warning. */
void run_flush(Run *run);
/* Flushes, and says whether the run is now safe on disk: in its save or, once over, the history. */
bool run_is_saved(Run *run);
/* Empty if it has no save. The run owns it. */
const char *run_save_path(const Run *run);
/* Why run_is_saved was last false. */
Error run_save_problem(Run *run);
/* True while there is a new warning to show. Ask after each key, and after a last run_flush. */
bool run_take_warning(Run *run, Error *warning);

/* With the score and the marks; summary_text gives the one-line result. */
Summary run_summary(const Run *run);
/* What it has met and done so far. */
const Learning *run_learning(const Run *run);
/* The last that it has said, from before it was resumed too. */
const Messages *run_messages(const Run *run);
/* This run's recording so far, as replay_open gives it. */
Replay *run_replay(Run *run, Error *error);

/* What to show: the hero's View, or the revealed one. Valid until the run next changes. */
const View *run_view(const Run *run);
/* Always the hero's own. */
const View *run_hero_view(const Run *run);

/* Line ends are not keys, and a character of several bytes is one key. */
bool run_byte_is_key(char byte);
/* One key of the headless contract. After `e`, the View holds the events of all its turns. */
void run_key(Run *run, char key);
/* Whether the last key was the first of a pair. Any command cancels it. */
bool run_awaits_key(const Run *run);

void run_command(Run *run, Command command);
Preview run_preview(Run *run, Command command);
bool run_slot_is_aimed(const Run *run, int slot);
void run_set_reveal(Run *run, bool revealed);

/* A walk takes one step for each run_walk_step, which is false once it has stopped. Any command
 * stops it too. */
void run_explore(Run *run);
void run_travel(Run *run, Point goal);
bool run_walk_step(Run *run);
bool run_is_walking(const Run *run);
void run_stop_walking(Run *run);

/* The bot makes one move, or in a puzzle the solver does. Like a hint and the reveal, it marks the
 * run. */
void run_bot_step(Run *run, BotKind kind);
/* What `careful` would do now. */
Command run_hint(Run *run);

/* Whether keys can still change it: it is being played, or is a puzzle whose hero has died. */
bool run_is_open(const Run *run);

/* For a puzzle. The caller owns what the last two return. */
void run_undo(Run *run);
void run_restart(Run *run);
int run_turns_taken(const Run *run);
Solver *run_solver(const Run *run, int turns_taken);
Run *run_create_again(const Run *run);

/* NULL unless an Expedition's turn has killed the hero. The caller owns both results. */
Inquest *run_inquest(const Run *run);
Game *run_pose_way_out(const Run *run, const WayOut *way_out);
