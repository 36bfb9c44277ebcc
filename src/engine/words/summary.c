#include "engine/words/summary.h"

#include "base/text.h"
#include "engine/campaigns/campaign.h"
#include "engine/content/prospectus.h"
#include "engine/describe.h"

#define ROOMS_STATUS "Health: %d, Potions: %d, Attack: %d, Inv: %d/%d"

static void append_sentence(View *view, const char *text) {
    char *line = view->notification;
    if (text[0] != '\0')
        text_append(line, sizeof view->notification, "%s%s", line[0] ? ". " : "", text);
}

void summary_of_events(View *view) {
    view->notification[0] = '\0';
    for (int i = 0; i < view->events.count; i++)
        append_sentence(view, view->events.items[i].text);
}

/* `fight` begins with the ambush, and runs to the end of the step. */
static void append_fight(View *view, const Event *fight, int count) {
    int enemies = fight[0].amount;
    int killed = 0;
    int lost = 0;
    for (int i = 0; i < count; i++) {
        killed += fight[i].type == EVENT_HIT && fight[i].amount == 0;
        lost += fight[i].type == EVENT_GET_HIT;
    }
    char line[LINE_SIZE];
    if (killed < enemies)
        text_format(line, LINE_SIZE, "Hero fell to %d enemies, after killing %d", enemies, killed);
    else if (lost > 0)
        text_format(line, LINE_SIZE, "Hero killed %d enemies, and lost %d health", enemies, lost);
    else
        text_format(line, LINE_SIZE, "Hero killed %d enemies without a scratch", enemies);
    append_sentence(view, line);
}

void summary_of_cavern_turn(View *view) {
    const Events *events = &view->events;
    int told = 0;
    view->notification[0] = '\0';
    for (; told < events->count && events->items[told].type != EVENT_AMBUSH; told++)
        append_sentence(view, events->items[told].text);
    if (told < events->count)
        append_fight(view, &events->items[told], events->count - told);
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

static void append_passage(View *view, const Passage *passage) {
    text_append(view->ending, ENDING_SIZE, "%s\n%s\n", passage->title, passage->text);
}

static void append_note_count(View *view) {
    text_append(view->ending, ENDING_SIZE, "Notes: %d of %d\n", hero_note_count(&view->hero),
                campaign_notes_in_reach(campaign_of_view(view)));
}

void summary_cavern_ending(View *view) {
    const Story *story = story_of_view(view);
    int caverns = campaign_depth(campaign_of_view(view));
    append_outcome(view, "Won (found the exit)");
    if (caverns > 1)
        text_append(view->ending, ENDING_SIZE, ", in cavern %d of %d", view->depth, caverns);
    text_append(view->ending, ENDING_SIZE, "\n");
    if (!story)
        return;
    append_note_count(view);
    for (int note = 0; note < story->note_count; note++)
        if (view->hero.notes & 1 << note)
            append_passage(view, &story->notes[note]);
}

void summary_expedition_ending(View *view) {
    if (view_is_puzzle(view)) {
        append_outcome(view, "Solved");
        text_append(view->ending, ENDING_SIZE, "\n");
        return;
    }
    append_outcome(view, "Won");
    text_append(view->ending, ENDING_SIZE, ", on floor %d\n", view->depth);
    const Story *story = story_of_view(view);
    if (story && view->source == SOURCE_GENERATED) {
        if (view->state == STATE_WON)
            append_passage(view, story_ending(story, &view->hero));
        if (story->note_count > 0)
            append_note_count(view);
    }
    append_loot(view);
}
