#include "store/settings/key_phrases.h"

#include "store/settings/setting_lines.h"
#include "system/caseless.h"

#include <string.h>

enum { MOST_WORDS = 4 }; /* "pad lt + a" */

typedef struct {
    char text[2 * KEY_TEXT_SIZE];
    const char *rest; /* what follows it */
} Word;

/* Empty at a comma, and at the end. */
static Word word_at(const char *text) {
    const char *start = setting_past_blanks(text);
    Word word = {.rest = start};
    while (*word.rest && *word.rest != ',' && setting_past_blanks(word.rest) == word.rest)
        word.rest++;
    size_t length = (size_t)(word.rest - start);
    size_t quoted = length > 2 && strchr("\"'", *start) && start[length - 1] == *start;
    text_format(word.text, sizeof word.text, "%.*s", (int)(length - 2 * quoted), start + quoted);
    return word;
}

/* The longest run of words that names a key, or else the first word. Words that are each a key stay
 * apart: "f 1" is not F1. */
static Word phrase_at(const char *text) {
    Word best = word_at(text);
    Word run = best;
    bool each_is_key = key_from_name(run.text) != KEY_NONE;
    for (int count = 1; count < MOST_WORDS; count++) {
        Word next = word_at(run.rest);
        if (next.text[0] == '\0')
            break;
        text_append(run.text, sizeof run.text, " %s", next.text);
        run.rest = next.rest;
        each_is_key = each_is_key && key_from_name(next.text) != KEY_NONE;
        if (!each_is_key && key_from_name(run.text) != KEY_NONE)
            best = run;
    }
    return best;
}

static bool refuse_name(const char *name, Error *error) {
    static const char *const modifiers[] = {"ctrl", "control", "alt", "shift"};
    size_t length = strcspn(name, "+-");
    for (int i = 0; i < COUNT_OF(modifiers); i++)
        if (length == strlen(modifiers[i]) && caseless_equal_start(name, modifiers[i], length))
            return error_set(error, "cannot have Ctrl, Alt or Shift");
    char plain[KEY_TEXT_SIZE];
    text_copy_plain(plain, sizeof plain, name, strlen(name));
    return error_set(error, "has no key called \"%s\"", plain);
}

static bool add_key(Bindings *bindings, Action action, const char *name, Error *error) {
    Key key = key_from_name(name);
    if (key == KEY_NONE)
        return refuse_name(name, error);
    char usual[KEY_TEXT_SIZE];
    key_write_name(key, usual);
    if (bindings_is_reserved(key))
        return error_set(error, "cannot have %s, which the menus need", usual);
    if (action_is_move(action) && key_is_character(key) && key > '~')
        return error_set(error, "names its keys by their places on a US keyboard");
    return bindings_add(bindings, action, key) ||
           error_set(error, "can have at most %d keys", KEYS_PER_ACTION);
}

static bool add_keys(Bindings *bindings, Action action, const char *text, Error *error) {
    while (*(text = setting_past_blanks(text)) != '\0') {
        if (*text == ',') {
            text++;
            continue;
        }
        Word phrase = phrase_at(text);
        if (!add_key(bindings, action, phrase.text, error))
            return false;
        text = phrase.rest;
    }
    return bindings_count(bindings, action) > 0 ||
           error_set(error, "needs a key, or none; write semicolon, hash or comma in words");
}

bool key_phrases_parse(Bindings *bindings, Action action, const char *text, Error *error) {
    Bindings parsed = *bindings;
    memset(parsed.keys[action], 0, sizeof parsed.keys[action]);
    if (!caseless_equal(text, "none") && !add_keys(&parsed, action, text, error))
        return false;
    *bindings = parsed;
    return true;
}
