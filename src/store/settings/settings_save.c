#include "store/files/file.h"
#include "store/files/file_lock.h"
#include "store/settings/setting_fields.h"
#include "store/settings/setting_lines.h"

#include <string.h>

static void put_between(Bytes *out, const char *start, const char *end) {
    bytes_append(out, start, (size_t)(end - start));
}

static void put(Bytes *out, const char *text) {
    put_between(out, text, text + strlen(text));
}

static void put_entry(Bytes *out, const Settings *settings, SettingField field) {
    SettingText value = setting_field_text(settings, field);
    put(out, setting_field_name(field));
    put(out, value.text[0] == '\0' ? " =" : " = ");
    put(out, value.text);
}

static void put_new_file(Bytes *out, const Settings *settings) {
    for (SettingField field = 0; field < FIELD_COUNT; field++) {
        put(out, setting_field_preamble(field));
        put_entry(out, settings, field);
        put(out, "\n");
    }
}

static void put_with_value(Bytes *out, const IniLine *line, const char *value) {
    const char *after = line->value.start + line->value.length;
    put_between(out, line->whole.start, line->value.start);
    if (line->value.length == 0 && line->value.start[-1] == '=')
        put(out, " ");
    put(out, value);
    if (*after == ';' || *after == '#')
        put(out, " ");
    put_between(out, after, line->whole.start + line->whole.length);
}

static bool differs(const Settings *a, const Settings *b, SettingField field) {
    SettingText in_a = setting_field_text(a, field);
    SettingText in_b = setting_field_text(b, field);
    return strcmp(in_a.text, in_b.text) != 0;
}

static void put_edited_file(Bytes *out, const IniLines *file, const Settings *before,
                            const Settings *now) {
    bool written[FIELD_COUNT] = {0};
    for (int i = 0; i < file->lines.count; i++) {
        const IniLine *line = &file->lines.items[i];
        SettingField field = setting_field_named(line->name);
        if (field < FIELD_COUNT && differs(before, now, field)) {
            SettingText value = setting_field_text(now, field);
            put_with_value(out, line, value.text);
            written[field] = true;
        } else {
            put_between(out, line->whole.start, line->whole.start + line->whole.length);
        }
    }
    const char *line_end = strstr(file->text, "\r\n") ? "\r\n" : "\n";
    for (SettingField field = 0; field < FIELD_COUNT; field++) {
        if (written[field] || !differs(before, now, field))
            continue;
        if (out->count > 0 && out->items[out->count - 1] != '\n')
            put(out, line_end);
        put_entry(out, now, field);
        put(out, line_end);
    }
}

static bool rewrite(const char *path, const Settings *before, const Settings *now, Error *error) {
    IniLines file;
    if (!setting_lines_read(path, &file, error))
        return false;
    Bytes out = {0};
    if (file.lines.count == 0)
        put_new_file(&out, now);
    else
        put_edited_file(&out, &file, before, now);
    bool saved = file_replace(path, &out, NULL, error);
    ARRAY_FREE(out);
    ini_lines_free(&file);
    return saved;
}

bool settings_save(const char *path, const Settings *before, const Settings *now, Error *error) {
    Path target;
    if (!paths_make_parents(path, error) || !file_resolve(path, &target, error))
        return false;
    FileLock lock = {0};
    LockResult locked = file_lock(&lock, target.text, error);
    if (locked == LOCK_BUSY)
        return error_set(error, "another copy of the game is writing %s", path);
    bool saved = locked == LOCK_TAKEN && rewrite(target.text, before, now, error);
    file_unlock(&lock);
    return saved;
}
