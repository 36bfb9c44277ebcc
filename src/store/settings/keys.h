/* Keys and gamepad buttons as the settings file knows them, without SDL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A Unicode character, in lower case if it is a letter, or one of the values below. */
typedef uint32_t Key;

enum {
    KEY_NONE = 0,
    KEY_UP = 0x110000, /* past the last character */
    KEY_RIGHT,
    KEY_DOWN,
    KEY_LEFT,
    KEY_SPACE,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_NUMPAD_PLUS,
    KEY_NUMPAD_MINUS,
    KEY_NUMPAD_TIMES,
    KEY_NUMPAD_DIVIDE,
    KEY_NUMPAD_PERIOD,
    KEY_NUMPAD_0,
    KEY_F1 = KEY_NUMPAD_0 + 10,

    PAD_UP = KEY_F1 + 12, /* the D-pad or the left stick */
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LB,
    PAD_RB,
    PAD_RT,
    PAD_LS,
    PAD_RS,
    PAD_BACK,
    PAD_START,
    PAD_END,
    /* Added to a button that is pressed while the left trigger is held. */
    PAD_WITH_LT = PAD_END - PAD_UP,
};

#define KEY_NUMPAD(digit) (KEY_NUMPAD_0 + (digit))
#define KEY_F(number) (KEY_F1 - 1 + (number))

enum { KEY_TEXT_SIZE = 24 };

static inline bool key_is_character(Key key) {
    return key != KEY_NONE && key < KEY_UP;
}

static inline bool key_is_pad(Key key) {
    return key >= PAD_UP;
}

/* In the settings file: "w", "question", "numpad-5", "pad-lt+x". */
void key_write_name(Key key, char name[KEY_TEXT_SIZE]);
/* On screen: "W", "?", "Num 5", "LT+X". */
void key_write_label(Key key, char label[KEY_TEXT_SIZE]);
/* Takes a name, a label or a common synonym, however its words are joined, or the character
 * itself. KEY_NONE if it is none of those. */
Key key_from_name(const char *name);
