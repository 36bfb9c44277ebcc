#include "engine/words/effects.h"

#include "base/array.h"
#include "base/text.h"
#include "engine/words/template.h"

enum { PHRASE_SIZE = 128 };

static const struct {
    const char *phrase;
    const char *subject; /* for {subject}, unless a fact names one */
    const char *more;    /* what adding to its number comes to */
    const char *most;    /* and what limiting it does */
} occasions[WHEN_COUNT] = {
    [WHEN_HARMED] = {.phrase = "{subject} would hurt you",
                     .subject = "anything",
                     .more = "it does {strength} more",
                     .most = "it does at most {strength}"},
    [WHEN_ROLL_LOST] = {.phrase = "you lose a roll",
                        .more = "the blow does {strength} more",
                        .most = "the blow does at most {strength}"},
    [WHEN_ROLLING] = {.phrase = "you strike from the front",
                      .more = "you add {strength} to your roll"},
    [WHEN_WADING] = {.phrase = "water would cost you extra food",
                     .more = "it costs {strength} more",
                     .most = "it costs at most {strength} more"},
    [WHEN_WEBBED] = {.phrase = "web would hold you"},
    [WHEN_EATING] = {.phrase = "you eat a ration",
                     .more = "it gives {strength} more food",
                     .most = "it gives at most {strength} food"},
    [WHEN_WAKING] = {.phrase = "a sleeper would wake as you pass",
                     .more = "it does so from {strength} steps farther off",
                     .most = "it must be within {strength} steps"},
    [WHEN_NOTICED] = {.phrase = "{subject} would notice you",
                      .subject = "a monster",
                      .most = "it must be within {strength} steps"},
    [WHEN_LISTENING] = {.phrase = "a monster is out of sight",
                        .more =
                            "you see it all the same within {strength} steps, and what it carries"},
    [WHEN_PAYING] = {.phrase = "you use your move",
                     .more = "it costs {strength} more food",
                     .most = "it costs at most {strength} food"},
    [WHEN_DISPLACED] = {.phrase = "a monster would move you"},
    [WHEN_REFILLING] = {.phrase = "stairs refill a tool", .more = "it gets {strength} more uses"},
    [WHEN_WOUNDING] = {.phrase = "your blow lands on {subject}", .subject = "a monster"},
    [WHEN_ARRIVING] = {.phrase = "you reach a new floor"},
    [WHEN_STRIKING] = {.phrase = "you strike {subject}", .subject = "a monster"},
    [WHEN_STRUCK] = {.phrase = "{subject} hits you", .subject = "a monster"},
    [WHEN_KILLING] = {.phrase = "your own blow or blast kills {subject}", .subject = "a monster"},
    [WHEN_WEAPON_KILLS] = {.phrase = "your weapon kills {subject}", .subject = "a monster"},
    [WHEN_DYING] = {.phrase = "harm would kill you"},
    [WHEN_DODGING] = {.phrase = "you step out of a marked cell"},
    [WHEN_FLANKING] = {.phrase = "you strike from the side or behind"},
    [WHEN_SLAYING] = {.phrase = "you kill"},
    [WHEN_CROSSFIRE] = {.phrase = "you see one monster hurt another"},
    [WHEN_DRIVING] = {.phrase = "you drive a monster into something"},
    [WHEN_WAITING] = {.phrase = "you wait beside an awake monster"},
    [WHEN_MOVING] = {.phrase = "you use your move"},
    [WHEN_HURT] = {.phrase = "you are hurt"},
    [WHEN_ENTERING_WATER] = {.phrase = "you enter water"},
    [WHEN_BURNING] = {.phrase = "you see a monster burn"},
    [WHEN_FED] = {.phrase = "you eat"},
    [WHEN_USING_TOOL] = {.phrase = "you use a tool"},
};

static const char *const subjects[FACT_COUNT] = {
    [FACT_SHOT] = "a shot",
    [FACT_BLAST] = "a bomb or a burst",
    [FACT_FIRE] = "fire",
    [FACT_SPIKES] = "a bed of spikes",
    [FACT_ADJACENT] = "a monster on the next cell",
    [FACT_LADEN] = "a monster that carries something",
    [FACT_FACING_AWAY] = "a monster that faces away",
    [FACT_WET] = "a monster in water",
    [FACT_FAILING] = "a monster and leaves it {failing} health or less",
};

static const char *const actions[THEN_COUNT] = {
    [THEN_PREVENT] = "it does not",
    [THEN_PARRY] = "the blow is halved, if that saves more than your armour does",
    [THEN_HEAL] = "you gain {strength} health",
    [THEN_FEED] = "you gain {strength} food",
    [THEN_TIRE] = "it costs {strength} more food",
    [THEN_ENRICH] = "you gain {strength} gold",
    [THEN_HURT_MONSTER] = "{that} takes {strength} damage",
    [THEN_REVIVE] = "this is spent, and you are left with {strength} health",
    [THEN_GUARD] = "the next harm to you does {strength} less",
    [THEN_MIGHT] = "your next blow deals {strength} more",
    [THEN_SURE] = "your next {strength} blows from the front cannot miss",
    [THEN_FREE] = "your next {strength} moves are free",
    [THEN_STUN] = "{that} loses {strength} moves",
    [THEN_TURN] = "{that} is turned round, with its move, and is off balance",
    [THEN_SHOVE] = "{that} is shoved {strength} cells",
    [THEN_WEB] = "{that} is webbed, so that no blow misses it",
    [THEN_BURN] = "the ground under {that} catches fire",
    [THEN_FLOOD] = "the ground under and beside {that} floods",
    [THEN_SHOCK] = "a shock deals {strength} to {that}, or twice that to all in the same water",
    [THEN_SPIKES] = "spikes rise in the cell that you left",
    [THEN_RECHARGE] = "a tool regains a use",
};

/* Where a strength of 1 needs other words. */
static const char *const single_actions[THEN_COUNT] = {
    [THEN_SURE] = "your next blow from the front cannot miss",
    [THEN_FREE] = "your next move is free",
    [THEN_STUN] = "{that} loses its move",
    [THEN_SHOVE] = "{that} is shoved",
};

/* These have no monster in them, or none that is left. */
static bool has_no_party(When when) {
    return when == WHEN_SLAYING || when == WHEN_ENTERING_WATER || when == WHEN_FED ||
           when == WHEN_USING_TOOL;
}

static const char *action_of(const Effect *effect) {
    if (effect->strength == 1 && single_actions[effect->then])
        return single_actions[effect->then];
    if (effect->then == THEN_ADD)
        return occasions[effect->when].more;
    return effect->then == THEN_LIMIT ? occasions[effect->when].most : actions[effect->then];
}

void effect_append_text(const Effect *effect, char *text, size_t size) {
    char when[PHRASE_SIZE] = "";
    char then[PHRASE_SIZE] = "";
    const char *subject = subjects[effect->only_if];
    Blank blanks[] = {
        {"subject", subject ? subject : occasions[effect->when].subject, 0},
        {"strength", NULL, effect->strength},
        {"that", has_no_party(effect->when) ? "the nearest monster" : "that monster", 0},
        {"limit", NULL, blessing_limit(effect->then)},
        {"failing", NULL, FAILING_HEALTH},
        {"when", when, 0},
        {"then", then, 0}};
    char phrase[PHRASE_SIZE] = "";
    /* Twice, since a subject may have a blank of its own. */
    template_append(phrase, sizeof phrase, occasions[effect->when].phrase, blanks,
                    COUNT_OF(blanks));
    template_append(when, sizeof when, phrase, blanks, COUNT_OF(blanks));
    template_append(then, sizeof then, action_of(effect), blanks, COUNT_OF(blanks));
    bool limited = (int)effect->when >= FIRST_BLESSING_WHEN && blessing_limit(effect->then) > 0;
    template_append(text, size,
                    limited ? "When {when}, {then}, up to {limit} times a floor."
                            : "When {when}, {then}.",
                    blanks, COUNT_OF(blanks));
}

void blessing_write_name(Blessing blessing, char *text, size_t size) {
    text_format(text, size, "%s → %s", blessing_when_names[blessing.when],
                blessing_then_names[blessing.then]);
}
