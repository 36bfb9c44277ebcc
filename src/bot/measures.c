#include "bot/measures.h"

#include <string.h>

enum { CALM_DISTANCE = 3 };

void measures_note_turn(Measures *measures, const View *view) {
    bool threatened = false;
    bool calm = true;
    for (int key = 0; key < FORECAST_COUNT; key++)
        threatened = threatened || view->forecast[key].damage > 0;
    for (int i = 0; i < view->monsters.count; i++) {
        calm = calm && point_distance(view->monsters.items[i].at, view->hero.at) > CALM_DISTANCE;
        measures->kinds_met[view->monsters.items[i].kind] = 1;
    }
    measures->regions[view->theme] = 1;
    measures->features[view->feature] += view->new_floor;
    measures->turns++;
    measures->threatened_turns += threatened;
    measures->calm_turns += calm;
}

/* A kill that a blow deals comes from the hero's cell, and any other from the monster's own. */
static bool is_kill_by_blow(const Event *event, Command command) {
    return event->type == EVENT_KILL && command.kind == COMMAND_MOVE &&
           !point_equal(event->from, event->at);
}

void measures_note_events(Measures *measures, const View *view, Command command) {
    int firings = 0;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        measures->monster_deaths += event->type == EVENT_KILL || event->type == EVENT_MONSTER_DIED;
        measures->deaths_by_blow += is_kill_by_blow(event, command);
        measures->move_uses += event->type == EVENT_HERO_MOVE;
        measures->deeds[event->deed] += event->type == EVENT_HERO_MOVE;
        measures->tool_uses += event->type == EVENT_USE;
        measures->wheel_uses += event->type == EVENT_SLUICE;
        measures->gold_spent += event->type == EVENT_BUY ? event->amount : 0;
        firings += event->type == EVENT_BLESSING;
    }
    measures->firings += firings;
    measures->chains += firings > 1;
}

void measures_note_ending(Measures *measures, const View *view) {
    const HeroInfo *info = hero_info(view->hero.kind);
    measures->gold_found = measures->gold_spent + view->hero.gold;
    for (int i = 0; i < view->hero.blessing_count; i++) {
        Blessing blessing = view->hero.blessings[i];
        Effect effect = blessing_effect(blessing);
        measures->blessings_held[blessing.when][blessing.then] +=
            effect.when != info->when || effect.then != info->then;
        measures->whens_held[blessing.when] = measures->thens_held[blessing.then] = 1;
    }
}

void measures_add(Measures *sum, const Measures *more) {
    int64_t sums[sizeof *sum / sizeof(int64_t)];
    int64_t others[COUNT_OF(sums)];
    memcpy(sums, sum, sizeof sums);
    memcpy(others, more, sizeof others);
    for (int i = 0; i < COUNT_OF(sums); i++)
        sums[i] += others[i];
    memcpy(sum, sums, sizeof sums);
}
