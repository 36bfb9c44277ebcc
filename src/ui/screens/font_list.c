/* Picks one of the fonts that are installed. The list itself shows the choice at once. */
#include "ui/screens/settings.h"
#include "ui/shell/dialog.h"

#include <glob.h>

enum { OWN_FONT = -1, FOLDER_DEPTH = 3 };

const char *font_list_name(const char *path) {
    if (path[0] == '\0')
        return "Stepwell's own";
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void find_fonts(glob_t *found, const char *base, const char *folder) {
    for (int depth = 0; base && depth < FOLDER_DEPTH; depth++) {
        Path pattern = path_format("%s/%s%.*s/*.[ot]tf", base, folder, 2 * depth, "/*/*");
        /* A folder that is missing or unreadable just adds none. */
        (void)glob(pattern.text, found->gl_pathc > 0 ? GLOB_APPEND : 0, NULL, found);
    }
}

static const char *path_of(const glob_t *found, int index) {
    return index == OWN_FONT ? "" : found->gl_pathv[index];
}

static void choose(Choice choice) {
    Settings *settings = &choice.shell->settings;
    text_copy(settings->font, sizeof settings->font, path_of(choice.state, choice.index));
    shell_apply_settings(choice.shell);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const glob_t *found = state;
    dialog_set_title(dialog, "Font");
    for (int i = OWN_FONT; i < (int)found->gl_pathc; i++) {
        const char *name = font_list_name(path_of(found, i));
        char label[LINE_SIZE];
        text_copy_plain(label, sizeof label, name, strlen(name));
        bool in_use = strcmp(shell->settings.font, path_of(found, i)) == 0;
        menu_add(&dialog->menu, (MenuRow){label, in_use ? "In use" : "", .outside_text = true,
                                          .index = i, .choose = choose});
    }
}

static void destroy(void *state) {
    globfree(state);
}

void font_list_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill, .destroy = destroy};
    glob_t *found = dialog_open(shell, &type, sizeof *found);
    find_fonts(found, getenv("HOME"), ".local/share/fonts");
    find_fonts(found, getenv("HOME"), "Library/Fonts");
    find_fonts(found, "/usr/share", "fonts");
    find_fonts(found, "/System/Library", "Fonts");
}
