#include "engine/content/intent.h"

const char *const intent_names[INTENT_COUNT] = {
    [INTENT_NONE] = "none",       [INTENT_WAIT] = "wait",         [INTENT_SLEEP] = "sleep",
    [INTENT_STUNNED] = "stunned", [INTENT_STEP] = "step",         [INTENT_KICK] = "kick",
    [INTENT_STRIKE] = "strike",   [INTENT_LUNGE] = "lunge",       [INTENT_SHOT] = "shot",
    [INTENT_CHARGE] = "charge",   [INTENT_LEAP] = "leap",         [INTENT_BURST] = "burst",
    [INTENT_STEAL] = "steal",     [INTENT_WEB] = "web",           [INTENT_KINDLE] = "kindle",
    [INTENT_FLOOD] = "flood",     [INTENT_SUMMON] = "summon",     [INTENT_RING] = "ring",
    [INTENT_PUSH] = "push",       [INTENT_PULL] = "pull",         [INTENT_SWAP] = "swap",
    [INTENT_DUST] = "dust",       [INTENT_EAT] = "eat",           [INTENT_ROLL] = "roll",
    [INTENT_BURROW] = "burrow",   [INTENT_FORETELL] = "foretell", [INTENT_BEAM] = "beam",
    [INTENT_LOB] = "lob",         [INTENT_WALL] = "wall",         [INTENT_RALLY] = "rally",
    [INTENT_STOKE] = "stoke",     [INTENT_DRINK] = "drink",       [INTENT_SLUICE] = "sluice",
};

const char *const mood_names[MOOD_COUNT] = {"calm", "asleep", "hunting", "fleeing"};

bool intent_marks(const Intent *intent, Point at) {
    for (int i = 0; i < intent->cell_count; i++)
        if (point_equal(intent->cells[i], at))
            return true;
    return false;
}

bool intent_is_hostile(const Intent *intent) {
    static const bool harmless_but_hostile[INTENT_COUNT] = {
        [INTENT_WEB] = true, [INTENT_PULL] = true, [INTENT_SWAP] = true, [INTENT_DUST] = true};
    return (intent->damage > 0 && intent->kind != INTENT_FORETELL) || intent->food_loss > 0 ||
           intent->attack_loss > 0 || harmless_but_hostile[intent->kind];
}
