#include "engine/words/summary.h"

#include "base/text.h"
#include "engine/content/story.h"
#include "engine/describe.h"

#define ROOMS_STATUS "Health: %d, Potions: %d, Attack: %d, Inv: %d/%d"

void summary_of_events(View *view) {
    char *line = view->notification;
    line[0] = '\0';
    for (int i = 0; i < view->events.count; i++) {
        const char *text = view->events.items[i].text;
        if (text[0] != '\0')
            text_append(line, sizeof view->notification, "%s%s", line[0] ? ". " : "", text);
    }
}

static int count_events(const View *view, EventType type) {
    int count = 0;
    for (int i = 0; i < view->events.count; i++)
        count += view->events.items[i].type == type;
    return count;
}

void summary_of_cavern_turn(View *view) {
    if (count_events(view, EVENT_AMBUSH) == 0) {
        summary_of_events(view);
        return;
    }
    int enemies = view->events.items[0].amount;
    int killed = count_events(view, EVENT_HIT);
    int lost = count_events(view, EVENT_GET_HIT);
    char *line = view->notification;
    if (killed < enemies)
        text_format(line, LINE_SIZE, "Hero fell to %d enemies, after killing %d", enemies, killed);
    else if (lost > 0)
        text_format(line, LINE_SIZE, "Hero killed %d enemies, and lost %d health", enemies, lost);
    else
        text_format(line, LINE_SIZE, "Hero killed %d enemies without a scratch", enemies);
}

void summary_rooms_status(View *view) {
    const Hero *hero = &view->hero;
    text_format(view->status, sizeof view->status, ROOMS_STATUS, hero->health, hero->potions,
                hero->attack, hero->bag_count, BAG_SLOTS);
}

void summary_cavern_status(View *view) {
    text_format(view->status, sizeof view->status, "Health: %d, Food: %d", view->hero.health,
                view->hero.food);
}

void summary_expedition_status(View *view) {
    const Hero *hero = &view->hero;
    text_format(view->status, sizeof view->status, ROOMS_STATUS ", Food: %d, Gold: %d, Depth: %d",
                hero->health, hero->potions, hero_attack(hero), hero->bag_count, BAG_SLOTS,
                hero->food, hero->gold, view->depth);
}

static void append_loot(View *view) {
    text_append(view->ending, ENDING_SIZE, "Gold: %d\n", view->hero.gold);
    for (int slot = 0; slot < view->hero.bag_count; slot++)
        text_append(view->ending, ENDING_SIZE, "%s\n",
                    describe_item(view->mode, view->hero.bag[slot]).title);
}

/* "Dead (starvation) after 64 turns" */
static void append_outcome(View *view, const char *victory) {
    if (view->state == STATE_DEAD)
        text_append(view->ending, ENDING_SIZE, "Dead (%s)", view->cause);
    else
        text_append(view->ending, ENDING_SIZE, "%s", view->state == STATE_WON ? victory : "Quit");
    text_append(view->ending, ENDING_SIZE, " after %d turn%s", view->turn,
                view->turn == 1 ? "" : "s");
}

void summary_rooms_ending(View *view) {
    append_loot(view);
}

void summary_cavern_ending(View *view) {
    append_outcome(view, "Won (found the exit)");
    text_append(view->ending, ENDING_SIZE, "\n");
}

void summary_expedition_ending(View *view) {
    append_outcome(view, "Won");
    text_append(view->ending, ENDING_SIZE, ", on floor %d\n", view->depth);
    if (view->source == SOURCE_GENERATED) {
        const Passage *story = view->hero.notes == ALL_NOTES ? &story_true_ending : &story_ending;
        if (view->state == STATE_WON)
            text_append(view->ending, ENDING_SIZE, "%s\n%s\n", story->title, story->text);
        text_append(view->ending, ENDING_SIZE, "Notes: %d of %d\n", hero_note_count(&view->hero),
                    NOTE_COUNT);
    }
    append_loot(view);
}
