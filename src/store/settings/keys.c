#include "store/settings/keys.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Key key;
    const char *name;
    const char *label; /* NULL for a character, which is its own */
} NamedKey;

/* Punctuation has names because `;`, `#` and `,` mean something else in the file. */
static const NamedKey named_keys[] = {
    {'.', "period", NULL},
    {',', "comma", NULL},
    {';', "semicolon", NULL},
    {':', "colon", NULL},
    {'#', "hash", NULL},
    {'?', "question", NULL},
    {'+', "plus", NULL},
    {'-', "minus", NULL},
    {'=', "equals", NULL},
    {'`', "backtick", NULL},
    {'\'', "apostrophe", NULL},
    {'"', "quote", NULL},
    {'/', "slash", NULL},
    {'\\', "backslash", NULL},
    {'[', "left-bracket", NULL},
    {']', "right-bracket", NULL},
    {KEY_UP, "up", "↑"},
    {KEY_RIGHT, "right", "→"},
    {KEY_DOWN, "down", "↓"},
    {KEY_LEFT, "left", "←"},
    {KEY_SPACE, "space", "Space"},
    {KEY_ENTER, "enter", "Enter"},
    {KEY_ESCAPE, "escape", "Esc"},
    {KEY_TAB, "tab", "Tab"},
    {KEY_BACKSPACE, "backspace", "Backspace"},
    {KEY_INSERT, "insert", "Ins"},
    {KEY_DELETE, "delete", "Del"},
    {KEY_HOME, "home", "Home"},
    {KEY_END, "end", "End"},
    {KEY_PAGE_UP, "page-up", "PgUp"},
    {KEY_PAGE_DOWN, "page-down", "PgDn"},
    {KEY_NUMPAD_PLUS, "numpad-plus", "Num +"},
    {KEY_NUMPAD_MINUS, "numpad-minus", "Num -"},
    {KEY_NUMPAD_TIMES, "numpad-times", "Num *"},
    {KEY_NUMPAD_DIVIDE, "numpad-divide", "Num /"},
    {KEY_NUMPAD_PERIOD, "numpad-period", "Num ."},
    {PAD_UP, "up", "↑"},
    {PAD_RIGHT, "right", "→"},
    {PAD_DOWN, "down", "↓"},
    {PAD_LEFT, "left", "←"},
    {PAD_A, "a", "A"},
    {PAD_B, "b", "B"},
    {PAD_X, "x", "X"},
    {PAD_Y, "y", "Y"},
    {PAD_LB, "lb", "LB"},
    {PAD_RB, "rb", "RB"},
    {PAD_RT, "rt", "RT"},
    {PAD_LS, "ls", "LS"},
    {PAD_RS, "rs", "RS"},
    {PAD_BACK, "select", "Select"},
    {PAD_START, "start", "Start"},
};

static const NamedKey *find_named(Key key) {
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return &named_keys[i];
    return NULL;
}

static void write_character(Key character, char text[KEY_TEXT_SIZE]) {
    static const unsigned first_byte_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    int size = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text[size] = '\0';
    for (int i = size - 1; i > 0; i--, character >>= 6U)
        text[i] = (char)(0x80U | (character & 0x3FU));
    text[0] = (char)(first_byte_marks[size] | character);
}

static Key without_trigger(Key key) {
    return key >= PAD_END ? key - PAD_WITH_LT : key;
}

void key_write_name(Key key, char name[KEY_TEXT_SIZE]) {
    const NamedKey *named = find_named(without_trigger(key));
    if (named && key_is_pad(key))
        text_format(name, KEY_TEXT_SIZE, "pad-%s%s", key >= PAD_END ? "lt+" : "", named->name);
    else if (named)
        text_copy(name, KEY_TEXT_SIZE, named->name);
    else if (key >= KEY_F1)
        text_format(name, KEY_TEXT_SIZE, "f%u", key - KEY_F1 + 1);
    else if (key >= KEY_NUMPAD_0)
        text_format(name, KEY_TEXT_SIZE, "numpad-%u", key - KEY_NUMPAD_0);
    else
        write_character(key, name);
}

void key_write_label(Key key, char label[KEY_TEXT_SIZE]) {
    const NamedKey *named = find_named(without_trigger(key));
    if (named && named->label)
        text_format(label, KEY_TEXT_SIZE, "%s%s", key >= PAD_END ? "LT+" : "", named->label);
    else if (key >= KEY_F1)
        text_format(label, KEY_TEXT_SIZE, "F%u", key - KEY_F1 + 1);
    else if (key >= KEY_NUMPAD_0)
        text_format(label, KEY_TEXT_SIZE, "Num %u", key - KEY_NUMPAD_0);
    else
        write_character(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key, label);
}

typedef struct {
    const char *written, *meant;
} Synonym;

/* What keys are also called, on their caps, on screen and in other games. */
static const Synonym synonyms[] = {
    {"return", "enter"},
    {"esc", "escape"},
    {"spacebar", "space"},
    {"bksp", "backspace"},
    {"ins", "insert"},
    {"del", "delete"},
    {"pgup", "pageup"},
    {"pgdn", "pagedown"},
    {"pgdown", "pagedown"},
    {"↑", "up"},
    {"→", "right"},
    {"↓", "down"},
    {"←", "left"},
    {"uparrow", "up"},
    {"rightarrow", "right"},
    {"downarrow", "down"},
    {"leftarrow", "left"},
    {"arrowup", "up"},
    {"arrowright", "right"},
    {"arrowdown", "down"},
    {"arrowleft", "left"},
    {"dot", "period"},
    {"fullstop", "period"},
    {"questionmark", "question"},
    {"dash", "minus"},
    {"hyphen", "minus"},
    {"equal", "equals"},
    {"grave", "backtick"},
    {"backquote", "backtick"},
    {"forwardslash", "slash"},
    {"bracketleft", "leftbracket"},
    {"bracketright", "rightbracket"},
    {"numpadenter", "enter"},
    {"numpad+", "numpadplus"},
    {"numpadadd", "numpadplus"},
    {"numpad-", "numpadminus"},
    {"numpadsubtract", "numpadminus"},
    {"numpad*", "numpadtimes"},
    {"numpadmultiply", "numpadtimes"},
    {"numpad/", "numpaddivide"},
    {"numpad.", "numpadperiod"},
    {"numpaddecimal", "numpadperiod"},
    {"lb", "padlb"},
    {"rb", "padrb"},
    {"rt", "padrt"},
    {"ls", "padls"},
    {"rs", "padrs"},
    {"select", "padselect"},
    {"start", "padstart"},
    {"padback", "padselect"},
    {"padl1", "padlb"},
    {"padr1", "padrb"},
    {"padr2", "padrt"},
    {"padl3", "padls"},
    {"padr3", "padrs"},
};

/* The first that fits counts. */
static const Synonym prefixes[] = {
    {"numpad", "numpad"}, {"keypad", "numpad"}, {"num", "numpad"}, {"kp", "numpad"},
    {"gamepad", "pad"},   {"dpad", "pad"},      {"lt+", "padlt+"},
};

typedef struct {
    char text[2 * KEY_TEXT_SIZE];
} Spelling;

/* In lower case, without what stands between its words. */
static Spelling run_together(const char *name) {
    Spelling spelling = {""};
    for (size_t length = 0; *name && length + 1 < sizeof spelling.text; name++)
        if (!strchr("-_ ", *name) || length == 0 || name[1] == '\0')
            spelling.text[length++] = (char)tolower((unsigned char)*name);
    return spelling;
}

static Spelling usual_spelling(const char *name) {
    const Spelling written = run_together(name);
    Spelling usual = written;
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i].written);
        if (strncmp(written.text, prefixes[i].written, length) == 0) {
            text_format(usual.text, sizeof usual.text, "%s%s", prefixes[i].meant,
                        written.text + length);
            break;
        }
    }
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (strcmp(usual.text, synonyms[i].written) == 0)
            text_copy(usual.text, sizeof usual.text, synonyms[i].meant);
    return usual;
}

static bool has_name(Key key, const Spelling *name) {
    char own[KEY_TEXT_SIZE];
    key_write_name(key, own);
    Spelling spelling = run_together(own);
    return strcmp(spelling.text, name->text) == 0;
}

static Key lower_case(Key character) {
    enum { A_GRAVE = 0xC0, TIMES_SIGN = 0xD7, THORN = 0xDE };
    bool is_capital = (character >= 'A' && character <= 'Z') ||
                      (character >= A_GRAVE && character <= THORN && character != TIMES_SIGN);
    return is_capital ? character - 'A' + 'a' : character;
}

Key key_from_name(const char *name) {
    Spelling spelling = usual_spelling(name);
    Key character = KEY_NONE;
    size_t length = strlen(spelling.text);
    if (text_decode(spelling.text, length, &character) == length && character > ' ')
        return lower_case(character);
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (has_name(named_keys[i].key, &spelling))
            return named_keys[i].key;
    for (Key key = KEY_NUMPAD_0; key < PAD_END + PAD_WITH_LT; key++)
        if (has_name(key, &spelling))
            return key;
    return KEY_NONE;
}
