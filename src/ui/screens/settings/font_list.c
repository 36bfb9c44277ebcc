/* Picks one of the fonts that are installed. The list itself shows the choice at once. */
#include "system/places.h"
#include "ui/screens/settings/font_files.h"
#include "ui/screens/settings/settings.h"
#include "ui/shell/dialog.h"

enum { OWN_FONT = -1 };

const char *font_list_name(const char *path) {
    if (path[0] == '\0')
        return "Stepwell's own";
    return path_name(path);
}

static const char *path_of(const FontFiles *found, int index) {
    return index == OWN_FONT ? "" : found->items[index];
}

static void choose(Choice choice) {
    Settings *settings = &choice.shell->settings;
    text_copy(settings->font, sizeof settings->font, path_of(choice.state, choice.index));
    shell_apply_settings(choice.shell);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const FontFiles *found = state;
    dialog_set_title(dialog, "Font");
    for (int i = OWN_FONT; i < found->count; i++) {
        const char *name = font_list_name(path_of(found, i));
        char label[LINE_SIZE];
        text_copy_plain(label, sizeof label, name, strlen(name));
        bool in_use = strcmp(shell->settings.font, path_of(found, i)) == 0;
        menu_add(&dialog->menu, (MenuRow){label, in_use ? "In use" : "", .outside_text = true,
                                          .index = i, .choose = choose});
    }
}

static void destroy(void *state) {
    font_files_free(state);
}

void font_list_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill, .destroy = destroy};
    FontFiles *found = dialog_open(shell, &type, sizeof *found);
    *found = font_files_find();
}
