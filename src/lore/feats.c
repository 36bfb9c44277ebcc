#include "lore/feats.h"

#include <limits.h>

#define BOTH                                                                                       \
    { true, true }
#define DEEP                                                                                       \
    { [WELL_DEEP] = true }
#define VILLAGE                                                                                    \
    { [WELL_VILLAGE] = true }
#define LEAST(over, count, number)                                                                 \
    { OVER_##over, COUNT_##count, number, INT_MAX }
#define MOST(over, count, number)                                                                  \
    { OVER_##over, COUNT_##count, 0, number }
#define NONE(over, count) MOST(over, count, 0)
#define NOW(what, from, to)                                                                        \
    { NOW_##what, .lowest = (from), .highest = (to) }

// clang-format off
const Feat feat_table[] = {
    /* Footwork */
    {"eye-of-the-storm", "Eye of the Storm", "Have three blows meant for you in one turn, and take none.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, THREATS, 3), NONE(TURN, HARM)}},
    {"friendly-fire", "Friendly Fire", "Have one monster kill another.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, CROSSFIRE, 1)}},
    {"three-at-a-stroke", "Three at a Stroke", "See three monsters die in one turn.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, DEATHS, 3)}},
    {"lullaby", "Lullaby", "Kill a monster before it wakes.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, SLEEPERS, 1)}},
    {"bad-company", "Bad Company", "Have a puffball take another monster with it, and not hurt you.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, PUFFBALLS, 1), LEAST(TURN, CROSSFIRE, 1), NONE(TURN, HARM)}},
    {"restitution", "Restitution", "Be robbed, and kill a thief on the same floor.",
     BOTH, AT_ANY_TURN, {LEAST(FLOOR, THEFTS, 1), LEAST(TURN, THIEVES, 1)}},
    {"hush", "Hush", "Kill a ringer before any bell has rung on its floor.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, RINGERS, 1), NONE(FLOOR, ALARMS)}},

    /* The ground */
    {"the-long-drop", "The Long Drop", "Send a monster down a pit.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, FELL, 1)}},
    {"pincushion", "Pincushion", "Drive a monster to its death on spikes.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, SPIKED, 1)}},
    {"bonfire", "Bonfire", "Have two monsters die in fire on one floor.",
     BOTH, AT_ANY_TURN, {LEAST(FLOOR, BURNED, 2)}},
    {"stand-well-back", "Stand Well Back", "Kill two with one bomb, and come to no harm.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, BOMBS, 1), LEAST(TURN, DEATHS, 2), NONE(TURN, HARM)}},
    {"spring-tide", "Spring Tide", "Drown two monsters in one turn.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, DROWNED, 2)}},
    {"live-water", "Live Water", "Kill two with shocks in one turn.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, SHOCKED, 2)}},
    {"flour-bomb", "Flour Bomb", "Kill a monster with a burst of dust, and come to no harm.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, DUSTED, 1), NONE(TURN, HARM)}},
    {"steamed", "Steamed", "Have a monster stand on a vent for its last turn.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, SCALDED, 1)}},
    {"full-house", "Full House", "Sound a gong with three hunters in sight.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, GONGS, 1), NOW(HUNTERS, 3, INT_MAX)}},
    {"stay-down", "Stay Down", "Kill an effigy where it cannot stand up again.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, UNRISEN, 1)}},

    /* Moves and blessings */
    {"leapfrog", "Leapfrog", "Vault from under two blows, and have them kill a monster instead.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, VAULTS, 1), LEAST(TURN, THREATS, 2), LEAST(TURN, CROSSFIRE, 1)}},
    {"skittles", "Skittles", "Kill two in the turn of one throw.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, THROWS, 1), LEAST(TURN, DEATHS, 2)}},
    {"turncoat", "Turncoat", "Turn a monster so that an elite dies by another's blow.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, CHARMS, 1), LEAST(TURN, CROSSFIRE, 1), LEAST(TURN, ELITES, 1)}},
    {"timber", "Timber", "Kill two in the turn that you topple a pillar.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, TOPPLES, 1), LEAST(TURN, DEATHS, 2)}},
    {"peal", "A Full Peal", "Have four blessings fire in one turn.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, FIRINGS, 4)}},
    {"a-new-knot", "A New Knot", "Have the priest tie two of your blessings anew.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, EXCHANGES, 1)}},

    /* Guardians */
    {"not-a-scratch", "Not a Scratch", "Fell a guardian without having been hurt on its floor.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, GUARDIANS, 1), NONE(FLOOR, HARM)}},
    {"bare-knuckles", "Bare Knuckles", "Fell a guardian with no weapon in the bag.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, GUARDIANS, 1), NOW(WEAPONS, 0, 0)}},
    {"by-a-thread", "By a Thread", "Fell a guardian with no more than 2 health left.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, GUARDIANS, 1), NOW(HEALTH, 1, 2)}},
    {"mutiny", "Mutiny", "Have a guardian fall to another monster's blow.",
     BOTH, AT_ANY_TURN, {LEAST(TURN, GUARDIANS_BY_OTHERS, 1)}},
    {"no-escort", "No Escort", "Drown a monster while its guardian looks on.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, DROWNED, 1), NOW(GUARDIANS, 1, INT_MAX)}},
    {"at-arms-length", "At Arm's Length", "Fell a guardian without having struck a blow on its floor.",
     DEEP, AT_ANY_TURN, {LEAST(TURN, GUARDIANS, 1), NONE(FLOOR, BLOWS)}},

    /* Whole floors */
    {"passing-through", "Passing Through", "Leave a floor below the first on which nobody was killed, and you were not hurt.",
     BOTH, AT_STAIRS, {NONE(FLOOR, DEATHS), NONE(FLOOR, HARM), NOW(DEPTH, 3, INT_MAX)}},
    {"clean-hands", "Clean Hands", "Leave a floor on which four monsters died, and you struck no blow.",
     BOTH, AT_STAIRS, {LEAST(FLOOR, DEATHS, 4), NONE(FLOOR, BLOWS)}},
    {"brisk", "Brisk", "Cross a floor below the first in 35 turns.",
     BOTH, AT_STAIRS, {MOST(FLOOR, TURNS, 35), NOW(DEPTH, 3, INT_MAX)}},
    {"the-last-crumb", "The Last Crumb", "Reach the stairs with no more than 3 food.",
     BOTH, AT_STAIRS, {NOW(FOOD, 0, 3)}},
    {"spendthrift", "Spendthrift", "Buy three things on one floor.",
     DEEP, AT_ANY_TURN, {LEAST(FLOOR, PURCHASES, 3)}},

    /* Whole runs */
    {"no-gambler", "No Gambler", "Win without a blow from the front that could have missed.",
     BOTH, AT_WIN, {NONE(RUN, GAMBLES)}},
    {"teetotal", "Teetotal", "Win without drinking a potion.",
     BOTH, AT_WIN, {NONE(RUN, POTIONS)}},
    {"empty-handed", "Good Workman", "Win without using a tool.",
     BOTH, AT_WIN, {NONE(RUN, TOOLS)}},
    {"the-whole-story", "The Whole Story", "Win with all twelve of the surveyor's notes.",
     VILLAGE, AT_WIN, {NOW(NOTES, 12, INT_MAX)}},
    {"unbeliever", "Unbeliever", "Win without taking a blessing from an altar.",
     DEEP, AT_WIN, {NONE(RUN, ALTARS)}},
    {"nothing-owed", "Nothing Owed", "Win without buying anything.",
     DEEP, AT_WIN, {NONE(RUN, PURCHASES)}},
    {"dry-hair", "Dry Hair", "Win without once having to swim.",
     DEEP, AT_WIN, {NONE(RUN, STROKES)}},
    {"sworn", "Sworn", "Win under five vows.",
     DEEP, AT_WIN, {NOW(VOWS, 5, INT_MAX)}},
};
// clang-format on
_Static_assert(COUNT_OF(feat_table) == FEAT_COUNT, "FEAT_COUNT is the number of rows");

static int count_in_sight(const View *view, Gauged what) {
    int count = 0;
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        count += what == NOW_GUARDIANS ? monster_info(monster->kind)->guardian
                                       : monster->mood == MOOD_HUNTING;
    }
    return count;
}

/* Negative for what is not known. */
static int gauge(const Clause *clause, const Stretches *stretches, const View *view) {
    bool is_a_limit = clause->highest < INT_MAX;
    switch (clause->what) {
    case OVER_TURN:
        return stretches->turn.of[clause->count];
    case OVER_FLOOR:
        return is_a_limit && !stretches->whole_floor ? -1 : stretches->floor.of[clause->count];
    case OVER_RUN:
        return is_a_limit && !stretches->whole_run ? -1 : stretches->run.of[clause->count];
    case NOW_HEALTH:
        return view->hero.health;
    case NOW_FOOD:
        return view->hero.food;
    case NOW_WEAPONS:
        return hero_weapon_slot(&view->hero) >= 0;
    case NOW_NOTES:
        return hero_note_count(&view->hero);
    case NOW_VOWS:
        return vows_count(view->vows);
    case NOW_DEPTH:
        return view->depth;
    default:
        return count_in_sight(view, clause->what);
    }
}

bool feat_is_done(const Feat *feat, const Stretches *stretches, const View *view,
                  bool took_stairs) {
    bool won = view->state == STATE_WON;
    if (!feat->wells[view->well] || view->state == STATE_DEAD || (feat->moment == AT_WIN && !won) ||
        (feat->moment == AT_STAIRS && !won && !took_stairs))
        return false;
    for (int i = 0; i < FEAT_MOST_CLAUSES && feat->clauses[i].what != OVER_NOTHING; i++) {
        int value = gauge(&feat->clauses[i], stretches, view);
        if (value < feat->clauses[i].lowest || value > feat->clauses[i].highest)
            return false;
    }
    return true;
}
