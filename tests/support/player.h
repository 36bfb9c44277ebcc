/* For tests of the player's files: an empty home folder that this process and the shell share, and
 * ways to make, compare and tamper with what is kept there. */
#pragma once

#include "run/run.h"
#include "store/files/file.h"
#include "support/shell.h"

#define PLAYER_TEST(name) cmocka_unit_test_setup_teardown(name, player_set_up, shell_tear_down)
int player_set_up(void **state);

/* From the home folder, for the shell. */
#define PLAYER_FOLDER ".local/share/stepwell"
/* Within the home folder. The text is valid until the test ends. */
const char *home(const char *name);

/* These fail the test where the function that they call would fail. */
Run *kept_run(GameSetup setup, Storage storage);
Run *continued_run(Storage storage);
Replay *opened_replay(const char *path);
/* A run with seed 1 on a level in either format. */
Run *run_on_level(const char *text);

void play_keys(Run *run, const char *keys);
/* Stops early if the game ends. */
void play_bot(Run *run, int moves);
/* Flushes first. Empty if there is none; valid until the next call. */
const char *next_warning(Run *run);

typedef ARRAY(Summary) Summaries;
/* Newest first. Every entry must be readable. The caller frees the result with ARRAY_FREE. */
Summaries whole_history(void);

/* The line that headless play would print. The caller frees it. */
char *view_line(const View *view);
/* Compares all that is printed and every cell, but not the last step's events and keys. */
void assert_same_scene(const View *actual, const View *expected);
/* `now` has all that an earlier version printed; it may have more fields. */
void assert_keeps(json_t *now, json_t *then, const char *name);

/* The caller frees the result with ARRAY_FREE. */
Bytes read_bytes(const char *path);
void write_bytes(const char *path, const char *data, int size);
/* Sets a value in one line of a compressed JSON file. `place` is like "game/monsters/0/at", and a
 * `json` of NULL removes the value. */
void tamper(const char *path, int line, const char *place, const char *json);
