#include "ui/audio/cues.h"

#include "engine/content/prospectus.h"

static const Sound event_sounds[EVENT_COUNT] = {
    [EVENT_PICKUP] = SOUND_PICKUP,      [EVENT_BAG_FULL] = SOUND_BREAK,
    [EVENT_GIVE_DAMAGE] = SOUND_HIT,    [EVENT_TAKE_DAMAGE] = SOUND_HURT,
    [EVENT_KILL] = SOUND_KILL,          [EVENT_DOOR] = SOUND_DOOR,
    [EVENT_POTION_USED] = SOUND_POTION, [EVENT_POTION_EMPTY] = SOUND_BUMP,
    [EVENT_HEAL] = SOUND_POTION,        [EVENT_TRAP] = SOUND_TRAP,
    [EVENT_FOOD] = SOUND_EAT,           [EVENT_AMBUSH] = SOUND_WARNING,
    [EVENT_ENEMY] = SOUND_WARNING,      [EVENT_HIT] = SOUND_HIT,
    [EVENT_MISS] = SOUND_MISS,          [EVENT_GET_HIT] = SOUND_HURT,
    [EVENT_REFUSED] = SOUND_BUMP,       [EVENT_ATTACK] = SOUND_MISS,
    [EVENT_SHOT] = SOUND_SHOT,          [EVENT_THROW] = SOUND_MISS,
    [EVENT_BLAST] = SOUND_BLAST,        [EVENT_MONSTER_HURT] = SOUND_HIT,
    [EVENT_MONSTER_DIED] = SOUND_KILL,  [EVENT_RUST] = SOUND_BREAK,
    [EVENT_RUST_GONE] = SOUND_POTION,   [EVENT_SPRING_DRY] = SOUND_SPLASH,
    [EVENT_THEFT] = SOUND_WARNING,      [EVENT_SHOVE] = SOUND_BUMP,
    [EVENT_SPLIT] = SOUND_SPLASH,       [EVENT_SUMMON] = SOUND_WARNING,
    [EVENT_ALARM] = SOUND_BELL,         [EVENT_ENRAGE] = SOUND_WARNING,
    [EVENT_IGNITE] = SOUND_FIRE,        [EVENT_SPLASH] = SOUND_SPLASH,
    [EVENT_CRUMBLE] = SOUND_BREAK,      [EVENT_WEB_TORN] = SOUND_BREAK,
    [EVENT_UNLOCK] = SOUND_DOOR,        [EVENT_UNSEAL] = SOUND_DOOR,
    [EVENT_USE] = SOUND_PICKUP,         [EVENT_WIELD] = SOUND_PICKUP,
    [EVENT_DROP] = SOUND_BUMP,          [EVENT_BUY] = SOUND_GOLD,
    [EVENT_NOTE] = SOUND_NOTE,          [EVENT_HUNGER] = SOUND_WARNING,
    [EVENT_SAVED] = SOUND_BELL,         [EVENT_DESCEND] = SOUND_STAIRS,
    [EVENT_BLESSING] = SOUND_BLESSING,  [EVENT_BLESSED] = SOUND_ALTAR,
    [EVENT_GUARDED] = SOUND_BUMP,       [EVENT_SHOCK] = SOUND_SHOCK,
    [EVENT_SLUICE] = SOUND_SLUICE,      [EVENT_WATER] = SOUND_SPLASH,
    [EVENT_HERO_SHOVED] = SOUND_THROW,  [EVENT_MONSTER_HEALED] = SOUND_POTION,
    [EVENT_RISE] = SOUND_WARNING,       [EVENT_EAT] = SOUND_EAT,
    [EVENT_RALLY] = SOUND_BUMP,         [EVENT_STOKED] = SOUND_FIRE,
    [EVENT_DUST] = SOUND_BLAST,         [EVENT_STEAM] = SOUND_FIRE,
    [EVENT_SWIVEL] = SOUND_CHARM,       [EVENT_GONG] = SOUND_BELL,
    [EVENT_WALL] = SOUND_RAISE,         [EVENT_EXCHANGED] = SOUND_ALTAR,
    [EVENT_WHET] = SOUND_PICKUP,        [EVENT_REFILL] = SOUND_PICKUP,
    [EVENT_TOLL] = SOUND_GOLD,
};

static const Sound deed_sounds[DEED_COUNT] = {
    [DEED_VAULT] = SOUND_VAULT, [DEED_THROW] = SOUND_THROW, [DEED_SLAM] = SOUND_THROW,
    [DEED_TURN] = SOUND_CHARM,  [DEED_RAISE] = SOUND_RAISE, [DEED_TOPPLE] = SOUND_TOPPLE,
};

static const Sound most_telling_first[] = {
    SOUND_STAIRS,   SOUND_WARNING, SOUND_HURT,  SOUND_ALTAR,  SOUND_SLUICE, SOUND_VAULT,
    SOUND_THROW,    SOUND_CHARM,   SOUND_RAISE, SOUND_TOPPLE, SOUND_BLAST,  SOUND_BELL,
    SOUND_BLESSING, SOUND_SHOCK,   SOUND_KILL,  SOUND_TRAP,   SOUND_NOTE,   SOUND_HIT,
    SOUND_SHOT,     SOUND_POTION,  SOUND_EAT,   SOUND_GOLD,   SOUND_PICKUP, SOUND_BREAK,
    SOUND_FIRE,     SOUND_DOOR,    SOUND_MISS,  SOUND_SPLASH, SOUND_BUMP,
};

static Sound sound_of(const View *view, const Event *event) {
    if (event->type == EVENT_PICKUP &&
        (event->item.kind == ITEM_SMALL_GOLD || event->item.kind == ITEM_BIG_GOLD))
        return SOUND_GOLD;
    if (event->type == EVENT_PICKUP && event->item.kind == ITEM_RATION)
        return SOUND_EAT;
    if (event->type == EVENT_BAG_FULL && !view_has(view)->breaks_extra)
        return SOUND_NONE;
    return event->type == EVENT_HERO_MOVE ? deed_sounds[event->deed] : event_sounds[event->type];
}

Cues cues_of_step(const View *view, Point hero_was) {
    if (view->state == STATE_WON || view->state == STATE_DEAD)
        return (Cues){{view->state == STATE_WON ? SOUND_WIN : SOUND_DEATH}, 1};

    bool heard[SOUND_COUNT] = {[SOUND_BUMP] = view->bumped};
    for (int i = 0; i < view->events.count; i++)
        heard[sound_of(view, &view->events.items[i])] = true;
    Cues cues = {0};
    for (int i = 0; i < COUNT_OF(most_telling_first) && cues.count < CUES_MAX; i++)
        if (heard[most_telling_first[i]])
            cues.sounds[cues.count++] = most_telling_first[i];
    if (cues.count == 0 && !point_equal(view->hero.at, hero_was))
        cues.sounds[cues.count++] = SOUND_STEP;
    return cues;
}

static Air air_of(const ViewMonster *monster) {
    if (monster_info(monster->kind)->guardian && monster->mood != MOOD_ASLEEP)
        return AIR_GUARDIAN;
    return monster->mood == MOOD_HUNTING ? AIR_HUNTED : AIR_CALM;
}

/* A puzzle is one long hunt, but is thought over at leisure. */
MusicCue cues_music(const View *view) {
    if (view->state != STATE_PLAYING)
        return (MusicCue){view->theme, AIR_NONE};
    MusicCue cue = {view->theme, AIR_CALM};
    for (int i = 0; i < view->monsters.count && !view_is_puzzle(view); i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        bool only_revealed = view->revealed && view_cell(view, monster->at).seen != SEEN_NOW;
        if (!only_revealed && air_of(monster) > cue.air)
            cue.air = air_of(monster);
    }
    return cue;
}
