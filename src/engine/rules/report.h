/* Building events, and adding them to the step under way. */
#pragma once

#include "engine/rules/world.h"

/* Adds to this step's events. Their words are filled in when the step is over. */
static inline void report(World *world, Event event) {
    ARRAY_PUSH(world->step.events, event);
}

static inline Event event_at(EventType type, Point at) {
    return (Event){.type = type, .at = at, .from = at};
}

static inline Event event_of_monster(EventType type, const Monster *monster) {
    Event event = event_at(type, monster->at);
    event.monster_id = monster->id;
    event.monster = monster->kind;
    return event;
}

static inline Event event_with_item(Event event, Item item) {
    event.item = item;
    return event;
}

static inline Event event_with_amount(Event event, int amount) {
    event.has_amount = true;
    event.amount = amount;
    return event;
}

static inline Event event_along(Event event, Point from, Point to) {
    event.from = from;
    event.at = to;
    return event;
}
