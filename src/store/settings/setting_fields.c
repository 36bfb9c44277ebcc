#include "store/settings/setting_fields.h"

#include "store/settings/key_phrases.h"
#include "store/settings/setting_lines.h"
#include "system/caseless.h"
#include "system/places.h"

#include <ctype.h>
#include <string.h>

typedef enum { KIND_SWITCH, KIND_NUMBER, KIND_SCALE, KIND_RENDERER, KIND_PATH } FieldKind;

typedef struct {
    const char *name;
    size_t offset;
    FieldKind kind;
    int most;
    const char *preamble;
} FieldInfo;

#define MEMBER(member) #member, offsetof(Settings, member)
#define ADVISED(idea, name, preamble)                                                              \
    [FIELD_ADVISED + (idea)] = {"advised_" name, offsetof(Settings, advised[idea]), KIND_SWITCH,   \
                                0, preamble}

static const FieldInfo fields[FIELD_KEYS] = {
    [FIELD_UI_SCALE] = {MEMBER(ui_scale), KIND_SCALE, UI_SCALE_MAX,
                        "; Stepwell's settings. Delete a line, or the file, to get the default.\n"
                        "; The game changes only the values that you change in its menus.\n"
                        "\n[display]\n"
                        "; The size of text and panels: auto, or 1 to 6.\n"},
    [FIELD_MAP_ZOOM] = {MEMBER(map_zoom), KIND_SCALE, MAP_ZOOM_MAX,
                        "; The size of the map's cells: auto, or 1 to 12.\n"},
    [FIELD_FULLSCREEN] = {MEMBER(fullscreen), KIND_SWITCH, 0, "; These three are on or off.\n"},
    [FIELD_HIGH_CONTRAST] = {MEMBER(high_contrast), KIND_SWITCH, 0, ""},
    [FIELD_REDUCED_MOTION] = {MEMBER(reduced_motion), KIND_SWITCH, 0, ""},
    [FIELD_FONT] = {MEMBER(font), KIND_PATH, 0,
                    "; The full path of a TTF file, or nothing for the game's own font.\n"},
    [FIELD_RENDERER] = {MEMBER(renderer), KIND_RENDERER, 0,
                        "; software starts soonest; gpu may be smoother on a large screen.\n"},
    [FIELD_VOLUME] = {MEMBER(volume), KIND_NUMBER, VOLUME_MAX, "\n[sound]\n; 0 to 100.\n"},
    [FIELD_MUSIC_VOLUME] = {MEMBER(music_volume), KIND_NUMBER, VOLUME_MAX,
                            "; 0 to 100, as a share of that. 0 turns the music off.\n"},
    [FIELD_MUTE] = {MEMBER(mute), KIND_SWITCH, 0, "; On or off.\n"},
    [FIELD_TUTORIAL_OFFERED] = {MEMBER(tutorial_offered), KIND_SWITCH, 0,
                                "\n[game]\n; Turn it off to be offered the tutorial again.\n"},
    ADVISED(IDEA_BLESSING, "blessing", "; Turn one off to be given that line of advice again.\n"),
    ADVISED(IDEA_OFF_BALANCE, "off_balance", ""),
    ADVISED(IDEA_OMEN, "omen", ""),
    ADVISED(IDEA_ELITE, "elite", ""),
    ADVISED(IDEA_TIDE, "tide", ""),
    ADVISED(IDEA_MOVE, "move", ""),
    ADVISED(IDEA_ALTAR, "altar", ""),
    ADVISED(IDEA_WHEEL, "wheel", ""),
    ADVISED(IDEA_DEEP_WATER, "deep_water", ""),
    ADVISED(IDEA_EMPTY_TOOL, "empty_tool", ""),
    ADVISED(IDEA_MARKET, "market", ""),
    ADVISED(IDEA_PRIEST, "priest", ""),
    ADVISED(IDEA_FORK, "fork", ""),
    ADVISED(IDEA_DUST, "dust", ""),
    ADVISED(IDEA_MIRROR, "mirror", ""),
    ADVISED(IDEA_GONG, "gong", ""),
    ADVISED(IDEA_VENT, "vent", ""),
    ADVISED(IDEA_CRUST, "crust", ""),
};

static const char keys_preamble[] =
    "\n[keys]\n"
    "; Up to six keys for each action, with commas between them.\n"
    "; The four moves name places on a US keyboard; the rest go by what a key types.\n"
    "; Write punctuation in words: period comma semicolon colon hash question plus minus\n"
    "; equals backtick apostrophe quote slash backslash left-bracket right-bracket.\n"
    "; Gamepad buttons are pad-a, pad-up and so on; pad-lt+a is A with the left trigger held.\n";

static const char *const renderer_names[RENDERER_COUNT] = {"software", "gpu"};
/* Each pair is false, then true. */
static const char *const switch_names[] = {"off", "on", "false", "true", "no",       "yes",
                                           "0",   "1",  "n",     "y",    "disabled", "enabled"};

static Action action_of(SettingField field) {
    return (Action)(ACTION_NORTH + field - FIELD_KEYS);
}

const char *setting_field_name(SettingField field) {
    return field < FIELD_KEYS ? fields[field].name : action_info[action_of(field)].name;
}

static const char *past_joiners(const char *name) {
    for (name = setting_past_blanks(name); *name == '_' || *name == '-';)
        name = setting_past_blanks(name + 1);
    return name;
}

/* "Full screen" is fullscreen, and "slot1" is slot_1. */
static bool is_same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a = past_joiners(a);
        b = past_joiners(b);
        if (*a == '\0' || tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return *a == *b;
    }
}

SettingField setting_field_named(const char *name) {
    SettingField field = 0;
    while (field < FIELD_COUNT && !is_same_name(setting_field_name(field), name))
        field++;
    return field;
}

const char *setting_field_preamble(SettingField field) {
    if (field < FIELD_KEYS)
        return fields[field].preamble;
    return field == FIELD_KEYS ? keys_preamble : "";
}

static SettingText keys_text(const Bindings *bindings, Action action) {
    if (bindings_count(bindings, action) == 0)
        return (SettingText){"none"};
    SettingText value = {""};
    for (int i = 0; i < bindings_count(bindings, action); i++) {
        char name[KEY_TEXT_SIZE];
        key_write_name(bindings->keys[action][i], name);
        text_append(value.text, sizeof value.text, "%s%s", i > 0 ? ", " : "", name);
    }
    return value;
}

SettingText setting_field_text(const Settings *settings, SettingField field) {
    if (field >= FIELD_KEYS)
        return keys_text(&settings->bindings, action_of(field));
    SettingText value = {"auto"};
    const void *member = (const char *)settings + fields[field].offset;
    FieldKind kind = fields[field].kind;
    if (kind == KIND_SWITCH)
        text_copy(value.text, sizeof value.text, switch_names[*(const bool *)member]);
    else if (kind == KIND_RENDERER)
        text_copy(value.text, sizeof value.text, renderer_names[settings->renderer]);
    else if (kind == KIND_PATH)
        text_format(value.text, sizeof value.text, strpbrk(member, ";#") ? "\"%s\"" : "%s",
                    (const char *)member);
    else if (kind == KIND_NUMBER || *(const int *)member != SETTING_AUTO)
        text_format(value.text, sizeof value.text, "%d", *(const int *)member);
    return value;
}

/* The index of the word, or -1. */
static int find_word(const char *const *words, int count, const char *text) {
    int index = count - 1;
    while (index >= 0 && !caseless_equal(words[index], text))
        index--;
    return index;
}

static bool parse_switch(bool *value, const char *text, Error *error) {
    int index = find_word(switch_names, COUNT_OF(switch_names), text);
    if (index < 0)
        return error_set(error, "must be on or off");
    *value = index % 2 == 1;
    return true;
}

static bool parse_renderer(RendererChoice *value, const char *text, Error *error) {
    int index = find_word(renderer_names, RENDERER_COUNT, text);
    if (index < 0)
        return error_set(error, "must be software or gpu");
    *value = (RendererChoice)index;
    return true;
}

/* As the menus show it, or as a spreadsheet would: "50%", "3×", "2.0". */
static bool read_number(const char *text, bool is_scale, uint64_t *number) {
    text += *text == '+';
    size_t length = strspn(text, "0123456789");
    const char *unit = text + length;
    /* With three zeros, it could be a thousand. */
    if ((*unit == '.' || *unit == ',') && strspn(unit + 1, "0") < 3)
        unit += 1 + strspn(unit + 1, "0");
    unit = setting_past_blanks(unit);
    bool unit_fits =
        is_scale ? caseless_equal(unit, "x") || strcmp(unit, "×") == 0 : strcmp(unit, "%") == 0;
    SettingText digits;
    text_format(digits.text, sizeof digits.text, "%.*s", (int)length, text);
    return (unit_fits || *unit == '\0') && text_to_number(digits.text, number);
}

static bool parse_number(int *value, const FieldInfo *info, const char *text, Error *error) {
    bool is_scale = info->kind == KIND_SCALE;
    uint64_t number = SETTING_AUTO;
    bool is_auto = is_scale && caseless_equal(text, "auto");
    if (!is_auto && (!read_number(text, is_scale, &number) || number > (uint64_t)info->most))
        return error_set(error, "must be %s to %d",
                         is_scale ? "auto or a whole number from 1" : "a whole number from 0",
                         info->most);
    *value = (int)number;
    return true;
}

static bool parse_path(char *value, const char *text, Error *error) {
    const char *home = places_home();
    bool at_home = home && strncmp(text, "~/", 2) == 0;
    if (strlen(text) + (at_home ? strlen(home) : 0) >= FONT_PATH_SIZE)
        return error_set(error, "is longer than a path can be");
    text_format(value, FONT_PATH_SIZE, "%s%s", at_home ? home : "", text + at_home);
    return true;
}

bool setting_field_parse(Settings *settings, SettingField field, const char *text, Error *error) {
    if (field >= FIELD_KEYS)
        return key_phrases_parse(&settings->bindings, action_of(field), text, error);
    void *member = (char *)settings + fields[field].offset;
    switch (fields[field].kind) {
    case KIND_SWITCH:
        return parse_switch(member, text, error);
    case KIND_RENDERER:
        return parse_renderer(member, text, error);
    case KIND_PATH:
        return parse_path(member, text, error);
    default:
        return parse_number(member, &fields[field], text, error);
    }
}
