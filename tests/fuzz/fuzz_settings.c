/* A settings file: it always loads, and a change saved into it comes back with the rest intact. */
#include "fuzz/fuzz.h"
#include "store/settings/setting_fields.h"

#include <string.h>

static Settings load(const char *path) {
    Settings settings;
    SettingsWarnings warnings = {0};
    settings_load(path, &settings, &warnings);
    ARRAY_FREE(warnings);
    return settings;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = fuzz_write_file(data, size);
    Settings before = load(path.text);
    Settings now = before;
    now.volume = (before.volume + 1) % VOLUME_MAX;
    now.mute = !before.mute;
    now.ui_scale = (int)(fuzz_hash(data, size) % UI_SCALE_MAX);
    Error error;
    if (!settings_save(path.text, &before, &now, &error))
        return 0; /* a file that is not text is left alone */
    Settings after = load(path.text);
    for (SettingField field = 0; field < FIELD_COUNT; field++) {
        SettingText wanted = setting_field_text(&now, field);
        SettingText found = setting_field_text(&after, field);
        fuzz_require(strcmp(wanted.text, found.text) == 0, setting_field_name(field));
    }
    return 0;
}
