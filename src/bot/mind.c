#include "bot/mind.h"

#include "base/number.h"

Acquaintance *mind_acquaintance(Mind *mind, int id) {
    for (int i = 0; i < mind->met.count; i++)
        if (mind->met.items[i].id == id)
            return &mind->met.items[i];
    ARRAY_PUSH(mind->met, (Acquaintance){.id = id});
    return &mind->met.items[mind->met.count - 1];
}

static void note_monsters(Mind *mind, const View *view) {
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        Acquaintance *known = mind_acquaintance(mind, monster->id);
        if (monster->health < known->health)
            known->turns_chased = mind->turns_stalled = 0;
        mind->has_news |= known->health == 0;
        known->health = monster->health;
    }
}

/* What was seen while the bot was not watching is taken to have been in sight. */
static void catch_up(Mind *mind, const View *view) {
    int cell_count = view->width * view->height;
    ARRAY_RESERVE(mind->sighted, cell_count);
    mind->sighted.count = cell_count;
    for (int i = 0; i < cell_count; i++)
        mind->sighted.items[i] = view->cells[i].seen != SEEN_NEVER;
    mind->floor_mapped = false;
    mind->has_news = true;
    mind->turns_stalled = 0;
}

static void note_progress(Mind *mind, const View *view) {
    mind->turns_stalled++;
    mind->has_news = false;
    for (int i = 0; i < view->changed.count; i++) {
        int index = view_index(view, view->changed.items[i]);
        if (view->cells[index].seen == SEEN_NOW && !mind->sighted.items[index]) {
            mind->sighted.items[index] = true;
            mind->turns_stalled = 0;
        }
    }
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->type == EVENT_KILL || event->type == EVENT_PICKUP || event->type == EVENT_RISE)
            mind->turns_stalled = 0;
        mind->has_news |= event->type != EVENT_SPLASH && event->type != EVENT_ATTACK;
        mind->rations_eaten += event->type == EVENT_PICKUP && event->item.kind == ITEM_RATION;
        mind->floor_mapped |= event->type == EVENT_USE && event->item.kind == ITEM_MAP;
    }
}

void mind_observe(Mind *mind, const View *view) {
    bool same_floor =
        view->depth == mind->depth && mind->sighted.count == view->width * view->height;
    if (same_floor && view->turn == mind->turn)
        return;
    if (!same_floor)
        mind->met.count = mind->shunned.count = mind->rations_eaten = 0;
    if (same_floor && view->turn == mind->turn + 1)
        note_progress(mind, view);
    else
        catch_up(mind, view);
    bool stood = point_equal(view->hero.at, mind->trail[mind->turn % TRAIL_LENGTH]);
    mind->turns_still = stood ? mind->turns_still + 1 : 0;
    mind->depth = view->depth;
    mind->turn = view->turn;
    mind->trail[view->turn % TRAIL_LENGTH] = view->hero.at;
    note_monsters(mind, view);
}

void mind_look_again(Mind *mind, const View *view) {
    for (int i = 0; i < mind->sighted.count; i++)
        mind->sighted.items[i] = view->cells[i].seen == SEEN_NOW;
    mind->floor_mapped = true;
}

void mind_free(Mind *mind) {
    ARRAY_FREE(mind->met);
    ARRAY_FREE(mind->sighted);
    search_free(&mind->search);
    ARRAY_FREE(mind->path);
    ARRAY_FREE(mind->shunned);
}

int mind_idle_visits(const Mind *mind, Point at) {
    int visits = 0;
    for (int ago = 0; ago < min_of(mind->turns_stalled, TRAIL_LENGTH); ago++)
        visits += point_equal(mind->trail[(mind->turn - ago) % TRAIL_LENGTH], at);
    return visits;
}

bool mind_shuns(const Mind *mind, Point goal) {
    return points_contain(&mind->shunned, goal);
}
