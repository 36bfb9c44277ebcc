/* What a bot keeps from turn to turn, and the player that uses it in each mode. A zeroed Mind is
 * ready; it owns its memory until mind_free. */
#pragma once

#include "bot/bot.h"
#include "bot/search.h"

typedef struct {
    BotKind kind;
    int depth, turn;
    Point stood_at;
    int turns_still;             /* on that cell */
    ARRAY(ViewMonster) monsters; /* each as it was last seen, until its cell is seen empty */
    Search search;
} Mind;

/* Takes in the View. Doing so twice in one turn changes nothing. */
void mind_observe(Mind *mind, const View *view);
void mind_free(Mind *mind);
/* In sight or remembered; NULL if there is none. */
const ViewMonster *mind_monster_at(const Mind *mind, Point at);

Command play_cavern(Mind *mind, const View *view);
Command play_rooms(Mind *mind, const View *view);
