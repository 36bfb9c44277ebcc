/* Players that choose a command from the hero's View and their own memory, and nothing else. */
#pragma once

#include "engine/content/command.h"
#include "engine/content/view.h"

typedef enum { BOT_CAREFUL, BOT_TIMID, BOT_BRAWLER, BOT_SNEAK, BOT_PLANNER, BOT_COUNT } BotKind;

extern const char *const bot_names[BOT_COUNT];

typedef struct Bot Bot;

bool bot_plays(BotKind kind, Mode mode);

/* The caller owns it until bot_destroy. It may join a game at any turn, and its advice need not be
 * taken. */
Bot *bot_create(BotKind kind);
void bot_destroy(Bot *bot);
Command bot_choose(Bot *bot, const View *view);

/* The turn at which a bot's game counts as stuck. */
int bot_turn_cap(const View *view);
