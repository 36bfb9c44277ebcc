#include "bot/bot.h"

#include "base/memory.h"
#include "bot/classic.h"
#include "bot/expedition/play.h"

enum { BASE_TURN_CAP = 10000, TURNS_PER_CELL = 2 };

const char *const bot_names[BOT_COUNT] = {
    [BOT_CAREFUL] = "careful", [BOT_TIMID] = "timid",     [BOT_BRAWLER] = "brawler",
    [BOT_SNEAK] = "sneak",     [BOT_PLANNER] = "planner",
};

struct Bot {
    BotKind kind;
    Mind mind;
    Tactician tactician;
};

bool bot_plays(BotKind kind, Mode mode) {
    return kind == BOT_CAREFUL || kind == BOT_PLANNER || mode == MODE_EXPEDITION;
}

Bot *bot_create(BotKind kind) {
    Bot *bot = memory_zeroed(1, sizeof *bot);
    bot->kind = kind;
    return bot;
}

void bot_destroy(Bot *bot) {
    if (!bot)
        return;
    mind_free(&bot->mind);
    tactician_free(&bot->tactician);
    free(bot);
}

Command bot_choose(Bot *bot, const View *view) {
    mind_observe(&bot->mind, view);
    if (view->mode == MODE_EXPEDITION)
        return play_expedition(&bot->mind, &bot->tactician, view, bot->kind);
    return view->mode == MODE_CAVERN ? play_cavern(&bot->mind, view) : play_rooms(&bot->mind, view);
}

int bot_turn_cap(const View *view) {
    return BASE_TURN_CAP + TURNS_PER_CELL * view->width * view->height;
}
