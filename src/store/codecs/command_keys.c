#include "store/codecs/command_keys.h"

#include <string.h>

enum {
    IN_EXPEDITION = 1 << MODE_EXPEDITION,
    IN_CAVERN = 1 << MODE_CAVERN,
    IN_ROOMS = 1 << MODE_ROOMS,
    IN_ALL = IN_EXPEDITION | IN_CAVERN | IN_ROOMS,
};

typedef enum { AIM_NEVER, AIM_ALWAYS, AIM_AS_ITEM } Aiming;

/* A letter, a slot and a direction, in that order; a command has one or two of them. */
typedef struct {
    CommandKind kind;
    int modes;
    char letter;
    bool has_slot;
    Aiming aiming;
} Spelling;

static const Spelling spellings[] = {
    {COMMAND_MOVE, IN_ALL, .aiming = AIM_ALWAYS},
    {COMMAND_HERO_MOVE, IN_EXPEDITION, .letter = 'v', .aiming = AIM_ALWAYS},
    {COMMAND_WAIT, IN_ALL, .letter = '.'},
    {COMMAND_POTION, IN_EXPEDITION | IN_ROOMS, .letter = 'p'},
    {COMMAND_USE, IN_EXPEDITION, .has_slot = true, .aiming = AIM_AS_ITEM},
    {COMMAND_DROP, IN_EXPEDITION, .letter = 'g', .has_slot = true},
    {COMMAND_QUIT, IN_ALL, .letter = 'q'},
    {COMMAND_GIVE_UP, IN_EXPEDITION | IN_CAVERN, .letter = 'x'},
};

static const char direction_keys[DIRECTION_COUNT] = {
    [NORTH] = 'w', [EAST] = 'd', [SOUTH] = 's', [WEST] = 'a'};

static bool is_in_mode(const Spelling *spelling, const View *view) {
    if (spelling->kind == COMMAND_HERO_MOVE && !hero_info(view->hero.kind)->move)
        return false;
    return spelling->modes & 1 << view->mode;
}

static bool has_direction(const Spelling *spelling, const View *view, int slot) {
    if (spelling->aiming != AIM_AS_ITEM)
        return spelling->aiming == AIM_ALWAYS;
    return slot >= 0 && slot < view->hero.bag_count &&
           view_listing(view, view->hero.bag[slot].kind).aimed;
}

static Keystrokes spell(const Spelling *spelling, const View *view, Command command) {
    Keystrokes keys = {0};
    char *next = keys.text;
    if (spelling->letter)
        *next++ = spelling->letter;
    if (spelling->has_slot)
        *next++ = (char)('1' + command.slot);
    if (has_direction(spelling, view, command.slot))
        *next = direction_keys[command.direction];
    return keys;
}

Keystrokes command_to_keys(const View *view, Command command) {
    for (int i = 0; i < COUNT_OF(spellings); i++)
        if (spellings[i].kind == command.kind && is_in_mode(&spellings[i], view))
            return spell(&spellings[i], view, command);
    return (Keystrokes){0};
}

void commands_spell(Game *game, const Commands *commands, Bytes *keys) {
    for (int i = 0; i < commands->count; i++) {
        Keystrokes strokes = command_to_keys(game_view(game), commands->items[i]);
        bytes_append(keys, strokes.text, strlen(strokes.text));
        game_step(game, commands->items[i]);
    }
    ARRAY_PUSH(*keys, '\0');
}

static KeysReading read_as(const Spelling *spelling, const View *view, const char *keys,
                           Command *command) {
    *command = (Command){.kind = spelling->kind};
    if (!is_in_mode(spelling, view) || (spelling->letter && *keys++ != spelling->letter))
        return KEYS_UNKNOWN;
    if (spelling->has_slot) {
        if (!*keys)
            return KEYS_LACK_SLOT;
        command->slot = *keys++ - '1';
        if (command->slot < 0 || command->slot >= BAG_SLOTS)
            return KEYS_UNKNOWN;
    }
    if (has_direction(spelling, view, command->slot)) {
        if (!*keys)
            return KEYS_LACK_DIRECTION;
        const char *found = memchr(direction_keys, *keys++, sizeof direction_keys);
        if (!found)
            return KEYS_UNKNOWN;
        command->direction = (Direction)(found - direction_keys);
    }
    return *keys ? KEYS_UNKNOWN : KEYS_WHOLE;
}

KeysReading command_from_keys(const View *view, const char *keys, Command *command) {
    for (int i = 0; i < COUNT_OF(spellings) && keys[0]; i++) {
        KeysReading reading = read_as(&spellings[i], view, keys, command);
        if (reading != KEYS_UNKNOWN)
            return reading;
    }
    *command = (Command){.kind = COMMAND_NONE};
    return KEYS_UNKNOWN;
}
