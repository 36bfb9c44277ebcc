#include "engine/words/statements.h"

enum { STATEMENTS_EACH = 8 };

static const char *const statements[EVENT_COUNT][STATEMENTS_EACH] = {
    [EVENT_TRAP] = {"A flagstone tilts and skins your shin (-1 health)",
                    "A dart comes out of the wall, with feeling (-1 health)",
                    "The floor had teeth (-1 health)",
                    "You find a tripwire with your ankle (-1 health)",
                    "A stone drops from the roof, right on time (-1 health)",
                    "Something clicks. Then something hurts (-1 health)",
                    "A puff of old, bitter dust fills your lungs (-1 health)",
                    "A rusty snare bites through your sandal (-1 health)"},
    [EVENT_FOOD] = {"Pale mushrooms, better than they look (+{amount} food)",
                    "A lost traveller's flatbread, barely damp (+{amount} food)",
                    "Blind fish, slow ones (+{amount} food)",
                    "A jar of pickled mango, still sealed (+{amount} food)",
                    "Wild honey drips from a crack (+{amount} food)",
                    "Some small creature's hoard of nuts (+{amount} food)",
                    "Cold rice, wrapped in a leaf (+{amount} food)",
                    "A fat root. You decide that it is a yam (+{amount} food)"},
    [EVENT_HIT] = {"Your lantern makes a fine club: one falls", "One runs straight onto your knife",
                   "A wild swing finds a chin", "You duck, and one meets the wall instead",
                   "A thrown stone rings on a skull", "You sweep the legs from under one",
                   "One blinks in the light, and that is enough",
                   "A backhand sends one into the dark for good"},
    [EVENT_GET_HIT] = {"A claw rakes your arm", "Small teeth close on your calf",
                       "A club glances off your shoulder", "One drops on you from above",
                       "A sharp flint opens your knuckles", "A hard little head butts your ribs",
                       "One gets behind you and makes it count", "A kick catches your knee"},
};

/* For enemies with names and health of their own. A hit need not kill, and the kill has its line.
 */
static const char *const named_statements[EVENT_COUNT][STATEMENTS_EACH] = {
    [EVENT_HIT] = {"Your lantern rings on {monster}'s skull",
                   "{monster} runs straight onto your knife", "A wild swing finds {monster}'s chin",
                   "You duck, and {monster} meets the wall instead",
                   "A thrown stone catches {monster} on the ear",
                   "You sweep the legs from under {monster}",
                   "{monster} blinks in the light, and you do not",
                   "A backhand sends {monster} spinning"},
    [EVENT_GET_HIT] = {"{monster} rakes your arm", "{monster}'s small teeth close on your calf",
                       "{monster}'s club glances off your shoulder",
                       "{monster} drops on you from above", "{monster}'s flint opens your knuckles",
                       "{monster} butts you in the ribs",
                       "{monster} gets behind you and makes it count",
                       "{monster} kicks you in the knee"},
};

const char *statement_pick(const Event *event, Rng *wording) {
    const char *const *lines = (event->enemy ? named_statements : statements)[event->type];
    return lines[0] ? lines[rng_range(wording, 0, STATEMENTS_EACH - 1)] : NULL;
}
