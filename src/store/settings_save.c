#include "store/ini_lines.h"
#include "store/paths.h"
#include "store/setting_fields.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef ARRAY(char) Output;

static void put_between(Output *out, const char *start, const char *end) {
    for (const char *at = start; at < end; at++)
        ARRAY_PUSH(*out, *at);
}

static void put(Output *out, const char *text) {
    put_between(out, text, text + strlen(text));
}

static void put_entry(Output *out, const Settings *settings, SettingField field) {
    SettingText value = setting_field_text(settings, field);
    put(out, setting_field_name(field));
    put(out, value.text[0] == '\0' ? " =" : " = ");
    put(out, value.text);
}

static void put_new_file(Output *out, const Settings *settings) {
    for (SettingField field = 0; field < FIELD_COUNT; field++) {
        put(out, setting_field_preamble(field));
        put_entry(out, settings, field);
        put(out, "\n");
    }
}

static void put_with_value(Output *out, const IniLine *line, const char *value) {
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

static void put_edited_file(Output *out, const IniLines *file, const Settings *before,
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

static bool replace_file(const char *path, const Output *out, Error *error) {
    Path draft = path_format("%s.%ld.new", path, (long)getpid());
    FILE *stream = fopen(draft.text, "wb");
    if (!stream)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    size_t size = (size_t)out->count;
    bool written = fwrite(out->items, 1, size, stream) == size && fflush(stream) == 0 &&
                   fsync(fileno(stream)) == 0;
    if (fclose(stream) == 0 && written && rename(draft.text, path) == 0)
        return true;
    error_set(error, "cannot write %s: %s", path, strerror(errno));
    (void)remove(draft.text);
    return false;
}

bool settings_save(const char *path, const Settings *before, const Settings *now, Error *error) {
    /* A link, as into a folder of dotfiles, must stay a link. */
    Path target;
    if (realpath(path, target.text))
        path = target.text;
    IniLines file;
    if (!paths_make_parents(path, error) || !ini_lines_read(path, &file, error))
        return false;
    Output out = {0};
    if (file.lines.count == 0)
        put_new_file(&out, now);
    else
        put_edited_file(&out, &file, before, now);
    bool saved = replace_file(path, &out, error);
    ARRAY_FREE(out);
    ini_lines_free(&file);
    return saved;
}
