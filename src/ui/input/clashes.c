#include "ui/input/clashes.h"

enum { GREEK_FIRST = 0x370, THAI_LAST = 0xE7F };

typedef struct {
    const Settings *settings;
    const char *path;
    const Layout *layout;
    Bindings fitted;
    SettingsWarnings *warnings;
} Review;

static void warn(Review *review, Action at_fault, const char *format, ...) PRINTF_LIKE(3, 4);

static void warn(Review *review, Action at_fault, const char *format, ...) {
    Error warning;
    error_set(&warning, "%s:%d: ", review->path, review->settings->key_lines[at_fault]);
    va_list arguments;
    va_start(arguments, format);
    text_append_list(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(*review->warnings, warning);
}

typedef struct {
    char text[KEY_TEXT_SIZE];
} KeyName;

static KeyName name_of(Key key) {
    KeyName name;
    key_write_name(key, name.text);
    return name;
}

static Key stand_in(const Review *review, Action action, Key key) {
    const Key *keys = review->settings->bindings.keys[action];
    int index = 0;
    while (keys[index] != key)
        index++;
    Key other = review->fitted.keys[action][index];
    return bindings_has(&review->settings->bindings, action, other) ? KEY_NONE : other;
}

static void tell_of_lost_key(Review *review, Action action, Key key) {
    Stroke stroke = keymap_stroke(review->layout, action, key);
    Action move = keymap_action(&review->fitted, stroke);
    bool is_chosen = !bindings_has(&default_bindings, action, key);
    bool under_move = action_is_move(move);
    if (!is_chosen && (!under_move || bindings_has(&default_bindings, move, stroke.place)))
        return;
    Action at_fault = is_chosen ? action : move;
    Key other = stand_in(review, action, key);
    KeyName lost = name_of(key);
    KeyName found = other == KEY_NONE ? (KeyName){"none"} : name_of(other);
    if (under_move)
        warn(review, at_fault, "%s moves %s on this keyboard, so %s is on %s instead", lost.text,
             action_info[move].name, action_info[action].name, found.text);
    else
        warn(review, at_fault, "this keyboard has no %s, so %s is on %s instead", lost.text,
             action_info[action].name, found.text);
}

static void review_key(Review *review, Action action, Key key) {
    KeyName name = name_of(key);
    if (action_is_move(action) && layout_stroke(review->layout, key).typed == KEY_NONE)
        warn(review, action, "%s goes by place, and %s is no place: name the key without Shift",
             action_info[action].name, name.text);
    else if (key >= GREEK_FIRST && key <= THAI_LAST)
        warn(review, action, "%s cannot use %s: name that key as on a US keyboard",
             action_info[action].name, name.text);
    else if (!bindings_has(&review->fitted, action, key))
        tell_of_lost_key(review, action, key);
}

void clashes_list(const Settings *settings, const char *path, const Layout *layout,
                  SettingsWarnings *warnings) {
    const Bindings *bindings = &settings->bindings;
    Review review = {settings, path, layout, keymap_fit(bindings, layout), warnings};
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        for (int i = 0; i < bindings_count(bindings, action); i++)
            review_key(&review, action, bindings->keys[action][i]);
}
