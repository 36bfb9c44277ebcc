#include "bot/mind.h"

static bool is_shown(const View *view, int id) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].id == id)
            return true;
    return false;
}

static void remember_monsters(Mind *mind, const View *view) {
    int kept = 0;
    for (int i = 0; i < mind->monsters.count; i++) {
        const ViewMonster *monster = &mind->monsters.items[i];
        if (!is_shown(view, monster->id) && view_cell(view, monster->at).seen != SEEN_NOW)
            mind->monsters.items[kept++] = *monster;
    }
    mind->monsters.count = kept;
    for (int i = 0; i < view->monsters.count; i++)
        ARRAY_PUSH(mind->monsters, view->monsters.items[i]);
}

void mind_observe(Mind *mind, const View *view) {
    if (view->depth != mind->depth)
        mind->monsters.count = 0;
    if (!point_equal(view->hero.at, mind->stood_at))
        mind->turns_still = 0;
    else if (view->turn != mind->turn)
        mind->turns_still++;
    mind->depth = view->depth;
    mind->turn = view->turn;
    mind->stood_at = view->hero.at;
    remember_monsters(mind, view);
}

void mind_free(Mind *mind) {
    ARRAY_FREE(mind->monsters);
    search_free(&mind->search);
}

const ViewMonster *mind_monster_at(const Mind *mind, Point at) {
    for (int i = 0; i < mind->monsters.count; i++)
        if (point_equal(mind->monsters.items[i].at, at))
            return &mind->monsters.items[i];
    return NULL;
}
