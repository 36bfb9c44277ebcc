#include "engine/words/messages.h"

#include "base/text.h"
#include "engine/campaigns/campaign.h"
#include "engine/words/effects.h"
#include "engine/words/statements.h"
#include "engine/words/template.h"

/* The wording of the classic modes is part of their rules. */
static const char *const classic_lines[EVENT_COUNT] = {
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
    [EVENT_ENEMY] = "{monster} has {amount} health",
    [EVENT_MISS] = "Hero missed",
    [EVENT_WIN] = "Hero found the exit",
    [EVENT_NOTE] = "Hero found a note, \"{source}\"",
    [EVENT_DESCEND] = "Hero came through to cavern {amount}, {source}",
};

/* An event without a line is only seen or heard. */
static const char *const expedition_lines[EVENT_COUNT] = {
    [EVENT_PICKUP] = "You pick up the {item}",
    [EVENT_BAG_FULL] = "Your bag is full: drop something here to take the {item}",
    [EVENT_GIVE_DAMAGE] = "You hit the {monster} for {amount}",
    [EVENT_TAKE_DAMAGE] = "You lose {amount} health to the {source}",
    [EVENT_KILL] = "You kill the {monster}",
    [EVENT_DOOR] = "You open the door",
    [EVENT_POTION_USED] = "You recover full health",
    [EVENT_HEAL] = "You gain {amount} health",
    [EVENT_MISS] = "The {monster} is quicker",
    [EVENT_WIN] = "You take the last stairs",
    [EVENT_STUMBLE] = "The {monster} misses, and is off balance",
    [EVENT_MONSTER_HURT] = "The {monster} takes {amount} damage",
    [EVENT_MONSTER_DIED] = "The {monster} dies",
    [EVENT_RUST] = "Rust takes {amount} of your attack",
    [EVENT_RUST_GONE] = "The rust comes off: +{amount} attack",
    [EVENT_SPRING_DRY] = "The spring runs dry",
    [EVENT_THEFT] = "The {monster} steals {amount} food",
    [EVENT_SPLIT] = "The {monster} splits in two",
    [EVENT_SUMMON] = "A {monster} springs up",
    [EVENT_ALARM] = "A bell rings, and the floor wakes",
    [EVENT_ENRAGE] = "The {monster} is enraged",
    [EVENT_WEB_TORN] = "You tear free of the web",
    [EVENT_UNLOCK] = "You unlock the door",
    [EVENT_UNSEAL] = "The stairs grind open",
    [EVENT_USE] = "You use the {item}",
    [EVENT_WIELD] = "You take the {item} in hand",
    [EVENT_DROP] = "You drop the {item}",
    [EVENT_OFFER] = "The shrine asks {amount} gold for the {item}",
    [EVENT_BUY] = "You pay {amount} gold",
    [EVENT_NOTE] = "You find a note, \"{source}\"",
    [EVENT_HUNGER] = "You are hungry: {amount} food left",
    [EVENT_SAVED] = "The {item} withers in your place",
    [EVENT_DESCEND] = "Floor {amount}: {source}",
    [EVENT_DEATH] = "You die",
    [EVENT_BLESSING] = "Blessing: {source}",
    [EVENT_BLESSED] = "You are blessed: {source}",
    [EVENT_GUARDED] = "Your guard takes {amount}",
    [EVENT_HERO_SHOVED] = "The {monster} moves you",
    [EVENT_RISE] = "The {monster} stands up again",
    [EVENT_EAT] = "The {monster} eats half the {item}, and keeps the rest",
    [EVENT_RALLY] = "The drum steadies the {monster}",
    [EVENT_STOKED] = "The {monster} gains {amount} attack",
    [EVENT_SWIVEL] = "You swivel the mirror",
    [EVENT_GONG] = "The gong booms, and cracks",
    [EVENT_EXCHANGED] = "The priest ties your blessings anew",
    [EVENT_WHET] = "Your {item} gains {amount} attack",
    [EVENT_REFILL] = "Your tools are ready again",
    [EVENT_TOLL] = "The toll for those left alive is {amount} food",
};

static const char *const deed_lines[DEED_COUNT] = {
    [DEED_VAULT] = "You vault",
    [DEED_THROW] = "You throw the {monster}",
    [DEED_SLAM] = "You slam the {monster}",
    [DEED_TURN] = "You turn the {monster}",
    [DEED_RAISE] = "You raise a pillar",
    [DEED_TOPPLE] = "You topple the pillar",
};

static const char *classic_line(const Event *event) {
    if (event->type == EVENT_PICKUP && event->has_amount)
        return event->item.kind == ITEM_RATION ? "Hero found a ration on the way (+{amount} food)"
                                               : "Hero picked up {amount} gold";
    return event->of_attack ? "Hero lost {amount} attack" : classic_lines[event->type];
}

static const char *expedition_line(const Event *event) {
    if (event->type == EVENT_PICKUP && event->has_amount)
        return event->item.kind == ITEM_RATION ? "You eat the ration: +{amount} food"
                                               : "You pick up {amount} gold";
    bool rises = event->terrain == TERRAIN_SLUICE;
    if (event->type == EVENT_SLUICE)
        return rises ? "The sluice opens: the water will rise"
                     : "The drain opens: the water will fall";
    if (event->type == EVENT_WATER)
        return rises ? "The water rises" : "The water falls";
    return event->type == EVENT_HERO_MOVE ? deed_lines[event->deed] : expedition_lines[event->type];
}

static const char *source_of(const Event *event, const View *view) {
    if (event->type == EVENT_NOTE && view->note[0])
        return view->title[0] ? view->title : "A note";
    if (event->type == EVENT_NOTE)
        return campaign_of_view(view)->story->notes[event->item.stat].title;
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
    const char *line = statement_pick(event, wording);
    if (!line)
        line = view->mode == MODE_EXPEDITION ? expedition_line(event) : classic_line(event);
    if (!line)
        return;
    bool of_blessing = event->type == EVENT_BLESSING || event->type == EVENT_BLESSED;
    char blessing[CAUSE_SIZE] = "";
    if (of_blessing)
        blessing_write_name(view->hero.blessings[event->amount], blessing, sizeof blessing);
    Blank blanks[] = {
        {"amount", NULL, event->amount},
        {"item", item_info(event->item.kind)->name, 0},
        {"monster", event->enemy ? enemy_names[event->enemy] : monster_info(event->monster)->name,
         0},
        {"source", of_blessing ? blessing : source_of(event, view), 0}};
    template_append(event->text, sizeof event->text, line, blanks, COUNT_OF(blanks));
}
