#include "store/settings/settings.h"

#include "store/settings/setting_fields.h"
#include "store/settings/setting_lines.h"

#include <string.h>

enum { WARNINGS_MAX = 50 };

typedef struct {
    const char *path;
    Settings *settings;
    SettingsWarnings *warnings;
    int line_of[FIELD_COUNT]; /* 0 for one that the file has not set */
} Loading;

Settings settings_default(void) {
    return (Settings){.volume = 70, .music_volume = 70, .bindings = default_bindings};
}

static void warn(Loading *loading, int line, const char *format, ...) PRINTF_LIKE(3, 4);

static void warn(Loading *loading, int line, const char *format, ...) {
    if (loading->warnings->count > WARNINGS_MAX)
        return;
    Error warning;
    error_set(&warning, "%s:%d: ", loading->path, line);
    va_list arguments;
    va_start(arguments, format);
    if (loading->warnings->count < WARNINGS_MAX)
        text_append_list(warning.message, sizeof warning.message, format, arguments);
    else
        text_append(warning.message, sizeof warning.message, "too many bad lines to list");
    va_end(arguments);
    ARRAY_PUSH(*loading->warnings, warning);
}

/* What is wrong with a line that looks right. */
static const char *unseen_fault(const char *text) {
    return strchr(text, '\xCC') ? " (an accent is saved apart from its letter)" : "";
}

static void load_entry(Loading *loading, const IniLine *line, int number) {
    SettingField field = setting_field_named(line->name);
    if (field == FIELD_COUNT) {
        warn(loading, number, "there is no setting called \"%s\"%s", line->name,
             unseen_fault(line->name));
        return;
    }
    SettingText value;
    ini_line_copy_value(line, value.text, sizeof value.text);
    Error error;
    if (!setting_field_parse(loading->settings, field, value.text, &error)) {
        warn(loading, number, "%s %s%s; the line is ignored", setting_field_name(field),
             error.message, unseen_fault(value.text));
        return;
    }
    if (loading->line_of[field] != 0)
        warn(loading, number, "%s is set on line %d too; this line wins", setting_field_name(field),
             loading->line_of[field]);
    loading->line_of[field] = number;
}

/* Whether a move's place is another action's character depends on the layout, so that is for
 * ui/input to settle. */
static bool is_shared(const Bindings *bindings, Action a, Action b, Key key) {
    return a != b && bindings_has(bindings, a, key) && bindings_has(bindings, b, key) &&
           (!key_is_character(key) || action_is_move(a) == action_is_move(b));
}

/* A key that the player chose for `action` wins over a default. */
static void settle_key(Loading *loading, Action action, Key key) {
    Bindings *bindings = &loading->settings->bindings;
    int line = loading->line_of[setting_field_of(action)];
    char name[KEY_TEXT_SIZE];
    key_write_name(key, name);
    for (Action other = ACTION_NORTH; other < ACTION_BINDABLE_END; other++) {
        if (!is_shared(bindings, action, other, key))
            continue;
        bindings_remove(bindings, other, key);
        if (bindings_first(bindings, other, key_is_pad(key)) == KEY_NONE)
            warn(loading, line, "%s takes %s from %s, which now has no %s",
                 action_info[action].name, name, action_info[other].name,
                 key_is_pad(key) ? "button" : "key");
        else
            warn(loading, line, "%s takes %s from %s", action_info[action].name, name,
                 action_info[other].name);
    }
}

static void settle_shared_keys(Loading *loading) {
    const Bindings *bindings = &loading->settings->bindings;
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        for (int i = 0; i < bindings_count(bindings, action); i++)
            if (!bindings_has(&default_bindings, action, bindings->keys[action][i]))
                settle_key(loading, action, bindings->keys[action][i]);
}

void settings_load(const char *path, Settings *settings, SettingsWarnings *warnings) {
    *settings = settings_default();
    IniLines file;
    Error error;
    if (!setting_lines_read(path, &file, &error)) {
        ARRAY_PUSH(*warnings, error);
        return;
    }
    Loading loading = {.path = path, .settings = settings, .warnings = warnings};
    for (int i = 0; i < file.lines.count; i++) {
        const IniLine *line = &file.lines.items[i];
        if (line->broken)
            warn(&loading, i + 1, "expected \"name = value\", a [section] or a ; comment");
        else if (line->name[0] != '\0')
            load_entry(&loading, line, i + 1);
    }
    settle_shared_keys(&loading);
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++)
        settings->key_lines[action] = loading.line_of[setting_field_of(action)];
    ini_lines_free(&file);
}
