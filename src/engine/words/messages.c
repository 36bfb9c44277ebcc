#include "engine/words/messages.h"

#include "base/text.h"
#include "engine/content/story.h"
#include "engine/words/statements.h"
#include "engine/words/template.h"

/* An event without a line is only seen or heard. */
static const char *const lines[EVENT_COUNT] = {
    [EVENT_PICKUP] = "Hero picked up {item}",
    [EVENT_BAG_FULL] = "Hero stepped on {item}, and broke it",
    [EVENT_GIVE_DAMAGE] = "Hero caused {amount} damage",
    [EVENT_TAKE_DAMAGE] = "Hero lost {amount} health",
    [EVENT_KILL] = "Hero killed {monster}",
    [EVENT_DOOR] = "Hero opened a door",
    [EVENT_POTION_USED] = "Hero recovered full health",
    [EVENT_POTION_EMPTY] = "Out of potions",
    [EVENT_HEAL] = "Hero gained {amount} health",
    [EVENT_AMBUSH] = "{amount} enemies leap out of the dark",
    [EVENT_MISS] = "Hero missed",
    [EVENT_WIN] = "Hero found the exit",
    [EVENT_MONSTER_HURT] = "The {monster} took {amount} damage",
    [EVENT_MONSTER_DIED] = "The {monster} died",
    [EVENT_RUST] = "Hero lost {amount} attack",
    [EVENT_THEFT] = "The {monster} stole {amount} food",
    [EVENT_SPLIT] = "The {monster} split in two",
    [EVENT_SUMMON] = "A {monster} sprang up",
    [EVENT_ALARM] = "A bell rang, and the floor is awake",
    [EVENT_ENRAGE] = "The {monster} is enraged",
    [EVENT_WEB_TORN] = "Hero tore free of the web",
    [EVENT_UNLOCK] = "Hero unlocked the door",
    [EVENT_UNSEAL] = "The stairs grind open",
    [EVENT_USE] = "Hero used the {item}",
    [EVENT_WIELD] = "Hero took the {item} in hand",
    [EVENT_DROP] = "Hero dropped the {item}",
    [EVENT_OFFER] = "The shrine asks {amount} gold for the {item}",
    [EVENT_BUY] = "Hero paid {amount} gold",
    [EVENT_NOTE] = "Hero found a note, \"{source}\"",
    [EVENT_HUNGER] = "Hero is hungry: {amount} food left!",
    [EVENT_SAVED] = "The lotus withered in the hero's place",
    [EVENT_DESCEND] = "Floor {amount}: {source}",
};

/* Where Expedition has more to say than the classic wording allows. */
static const char *const expedition_lines[EVENT_COUNT] = {
    [EVENT_BAG_FULL] = "The bag is full: drop something here to take the {item}",
    [EVENT_GIVE_DAMAGE] = "Hero hit the {monster} for {amount}",
    [EVENT_TAKE_DAMAGE] = "Hero lost {amount} health to the {source}",
    [EVENT_MISS] = "The {monster} was quicker",
    [EVENT_WIN] = "Hero reached the bottom of the stairs",
    [EVENT_DEATH] = "Hero died",
};

static const char *line_for(const Event *event, Mode mode) {
    if (event->type == EVENT_PICKUP && event->has_amount)
        return event->item.kind == ITEM_RATION ? "Hero picked up {amount} food"
                                               : "Hero picked up {amount} gold";
    if (event->of_attack)
        return lines[EVENT_RUST];
    if (mode == MODE_EXPEDITION && expedition_lines[event->type])
        return expedition_lines[event->type];
    return lines[event->type];
}

static const char *source_of(const Event *event, const View *view) {
    if (event->type == EVENT_NOTE)
        return story_notes[event->item.stat].title;
    if (event->type == EVENT_DESCEND)
        return view->title;
    if (event->monster_id != 0)
        return monster_info(event->monster)->name;
    if (event->item.kind != ITEM_NONE)
        return item_info(event->item.kind)->name;
    return terrain_info(event->terrain)->name;
}

void message_write(Event *event, const View *view, Rng *wording) {
    if (event->text[0] != '\0')
        return;
    const char *line = statement_pick(event->type, wording);
    if (!line)
        line = line_for(event, view->mode);
    if (!line)
        return;
    Blank blanks[] = {{"amount", NULL, event->amount},
                      {"item", item_info(event->item.kind)->name, 0},
                      {"monster", monster_info(event->monster)->name, 0},
                      {"source", source_of(event, view), 0}};
    template_append(event->text, sizeof event->text, line, blanks, COUNT_OF(blanks));
}
