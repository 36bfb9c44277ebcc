/* One game in progress, for window and headless alike: the Game, the reveal, keys that wait for a
 * second key, exploring, the bot, the recorder and the autosave. */
#pragma once

#include "base/error.h"
#include "bot/bot.h"
#include "engine/game.h"

typedef struct Run Run;

/* The caller owns each run until run_destroy. */
Run *run_create(GameSetup setup);
/* Takes over the level's memory, as game_create_on does. */
Run *run_create_on(GameSetup setup, Level *level);
void run_destroy(Run *run);

/* What to show: the hero's View, or the revealed one. Valid until the run next changes. */
const View *run_view(const Run *run);
/* Always the hero's own. */
const View *run_hero_view(const Run *run);

/* One key of the headless contract. After `e`, the View holds the events of all its turns. */
void run_key(Run *run, char key);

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

/* The bot makes one move. */
void run_bot_step(Run *run, BotKind kind);
/* What `careful` would do now. */
Command run_hint(Run *run);
