#include "lore/chronicle.h"

#include "engine/content/prospectus.h"

bool chronicle_suits(const View *view) {
    return view_has(view)->forecasts && !view_is_puzzle(view);
}

static void meet(Chronicle *chronicle, EntryClass class, int member) {
    bool *met = &chronicle->learning.met[class][member];
    chronicle->news += !*met;
    *met = true;
}

static void meet_blessing(Chronicle *chronicle, Blessing blessing) {
    meet(chronicle, ENTRY_BLESSING, blessing.when * BLESSING_THENS + blessing.then);
}

static void meet_cell(Chronicle *chronicle, ViewCell cell) {
    if (cell.item != ITEM_NONE && cell.seen != SEEN_NEVER)
        meet(chronicle, ENTRY_ITEM, cell.item);
}

/* A recording's View may be a revealed one, and lists no changes. */
static void look_round(Chronicle *chronicle, const View *view) {
    enum { REACH = 8 };
    const Hero *hero = &view->hero;
    for (int i = 0; i < view->monsters.count; i++)
        if (view_cell(view, view->monsters.items[i].at).seen == SEEN_NOW)
            meet(chronicle, ENTRY_MONSTER, (int)view->monsters.items[i].kind);
    for (Point at = {0, hero->at.y - REACH}; at.y <= hero->at.y + REACH; at.y++)
        for (at.x = hero->at.x - REACH; at.x <= hero->at.x + REACH; at.x++)
            meet_cell(chronicle, view_cell(view, at));
    for (int slot = 0; slot < hero->bag_count; slot++)
        meet(chronicle, ENTRY_ITEM, (int)hero->bag[slot].kind);
    for (int place = 0; place < hero->blessing_count; place++)
        meet_blessing(chronicle, hero->blessings[place]);
    for (int i = 0; i < view->offers.count; i++)
        if (view_cell(view, view->offers.items[i].at).seen != SEEN_NEVER)
            meet_blessing(chronicle, view->offers.items[i].blessing);
    if (view->source == SOURCE_GENERATED)
        meet(chronicle, ENTRY_REGION, (int)view->theme);
}

Chronicle chronicle_begin(const View *view) {
    Chronicle chronicle = {0};
    chronicle.stretches.whole_floor = chronicle.stretches.whole_run = view->turn == 0;
    if (chronicle_suits(view))
        look_round(&chronicle, view);
    return chronicle;
}

static void note_deaths(Chronicle *chronicle, const View *view) {
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->type != EVENT_KILL && event->type != EVENT_MONSTER_DIED)
            continue;
        meet(chronicle, ENTRY_MONSTER, (int)event->monster);
        chronicle->learning.slain[event->monster]++;
    }
}

static void note_feats(Chronicle *chronicle, const View *view, bool took_stairs) {
    for (int i = 0; i < FEAT_COUNT; i++) {
        bool *done = &chronicle->learning.feats[i];
        if (*done || !feat_is_done(&feat_table[i], &chronicle->stretches, view, took_stairs))
            continue;
        *done = true;
        chronicle->news++;
    }
}

static void note_turn(Chronicle *chronicle, const View *view, bool took_stairs) {
    Stretches *stretches = &chronicle->stretches;
    for (CountKind kind = 0; kind < COUNT_KINDS; kind++) {
        stretches->floor.of[kind] += stretches->turn.of[kind];
        stretches->run.of[kind] += stretches->turn.of[kind];
    }
    note_deaths(chronicle, view);
    note_feats(chronicle, view, took_stairs);
    look_round(chronicle, view);
    if (view->state == STATE_DEAD && monster_named(view->cause) != MONSTER_COUNT)
        meet(chronicle, ENTRY_MONSTER, (int)monster_named(view->cause));
    if (!took_stairs)
        return;
    stretches->floor = (Counts){0};
    stretches->whole_floor = true;
    chronicle->news++;
}

void chronicle_follow(Chronicle *chronicle, Witness *witness, const View *view) {
    if (!chronicle_suits(view))
        return;
    chronicle->stretches.turn = witness_count(witness, view);
    if (chronicle->stretches.turn.of[COUNT_TURNS] > 0)
        note_turn(chronicle, view, view->depth != witness->depth);
    witness_look(witness, view);
}

void learning_add(Learning *sum, const Learning *more, bool deeds) {
    for (EntryClass class = 0; class < ENTRY_CLASS_COUNT; class ++)
        for (int member = 0, end = entry_end(class); member < end; member++)
            sum->met[class][member] |= more->met[class][member];
    for (MonsterKind kind = 0; deeds && kind < MONSTER_COUNT; kind++)
        sum->slain[kind] += more->slain[kind];
    for (int i = 0; deeds && i < FEAT_COUNT; i++)
        sum->feats[i] |= more->feats[i];
}
