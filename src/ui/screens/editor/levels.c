#include "ui/screens/editor/levels.h"

#include "editor/folder.h"
#include "store/levels/level_file.h"
#include "store/runs/seeds.h"
#include "system/host.h"
#include "ui/screens/editor/dialogs/recovery.h"
#include "ui/screens/editor/editor.h"
#include "ui/screens/editor/sharing.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/shared/exchange.h"
#include "ui/shell/dialog.h"

typedef struct {
    OwnLevel level;
    int screens_beneath;
} OneLevel;

static void play_file(Shell *shell, const Path *path) {
    launch_game(shell, (GameSetup){.seed = fresh_seed()}, path->text);
}

static void play(Choice choice) {
    play_file(choice.shell, &((OneLevel *)choice.state)->level.path);
}

static void edit(Choice choice) {
    Error error;
    shell_close(choice.shell);
    if (!editor_open(choice.shell, ((OneLevel *)choice.state)->level.path.text, &error))
        dialog_tell(choice.shell, "That level cannot be edited", error.message);
}

enum { SHARE_CODE, SHARE_LINK };

static void share(Choice choice) {
    Diagnostics diagnostics = {0};
    Bytes text = {0};
    if (level_file_load(((OneLevel *)choice.state)->level.path.text, &text, &diagnostics))
        (choice.index == SHARE_LINK ? sharing_copy_link : sharing_copy)(choice.shell, &text);
    else
        dialog_tell(choice.shell, "That level cannot be shared", diagnostics.items[0].message);
    ARRAY_FREE(text);
    ARRAY_FREE(diagnostics);
}

static void download(Choice choice) {
    exchange_download(choice.shell, ((OneLevel *)choice.state)->level.path.text);
}

static void delete_level(Choice choice) {
    const OneLevel *one = choice.state;
    Error error;
    shell_close_down_to(choice.shell, one->screens_beneath);
    if (!file_remove(one->level.path.text, &error))
        dialog_tell(choice.shell, "That level cannot be deleted", error.message);
}

static void fill_deletion(Shell *shell, void *state, Dialog *dialog) {
    dialog_set_heading(dialog, shell, "ui/skull", "Delete this level?");
    page_add(&dialog->page, (Paragraph){0}, "“%s” will be gone for good.",
             ((OneLevel *)state)->level.title);
    menu_add(&dialog->menu, (MenuRow){.label = "Keep it", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Delete it", .choose = delete_level});
}

static void ask_to_delete(Choice choice) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_deletion};
    OneLevel *one = dialog_open(choice.shell, &type, sizeof *one);
    *one = *(OneLevel *)choice.state;
}

static void fill_one(Shell *shell, void *state, Dialog *dialog) {
    const OwnLevel *level = &((OneLevel *)state)->level;
    Menu *menu = &dialog->menu;
    dialog_set_heading(dialog, shell, "item/map", level->title);
    page_text(&dialog->page, level->kind ? COLOUR_MUTED : COLOUR_WARNING, level->summary);
    if (level->kind)
        menu_add(menu, (MenuRow){.label = "Play", .choose = play});
    menu_add(menu, (MenuRow){.label = "Edit", .choose = edit});
    if (level->kind) {
        menu_add(menu, (MenuRow){.label = "Copy share code", .index = SHARE_CODE, .choose = share});
        exchange_add_row(menu,
                         (MenuRow){.label = "Copy a link", .index = SHARE_LINK, .choose = share});
    }
    exchange_add_row(menu, (MenuRow){.label = "Download", .choose = download});
    menu_add(menu, (MenuRow){.label = "Delete", .choose = ask_to_delete});
}

typedef struct {
    OwnLevels levels;
    LeftDrafts drafts;
    int listed_at; /* the shell's `changes` */
} Shelf;

static void open_level(Choice choice) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_one};
    int screens_beneath = choice.shell->screens.count;
    OneLevel *one = dialog_open(choice.shell, &type, sizeof *one);
    *one = (OneLevel){((Shelf *)choice.state)->levels.items[choice.index], screens_beneath};
}

static void open_draft(Choice choice) {
    recovery_ask(choice.shell, &((Shelf *)choice.state)->drafts.items[choice.index]);
}

static void begin_new(Choice choice) {
    editor_open_new(choice.shell, (NewKind)choice.index);
}

static void paste(Shell *shell) {
    Path path;
    if (sharing_paste(shell, &path))
        play_file(shell, &path);
}

static void add_ways_to_begin(Menu *menu, const Shell *shell) {
    static const struct {
        const char *label, *icon, *detail;
    } kinds[NEW_KIND_COUNT] = {
        [NEW_PUZZLE] = {"New puzzle", "ui/puzzle",
                        "All in sight, with no luck, free undo and a par."},
        [NEW_EXPEDITION] = {"New Expedition map", "ui/depth",
                            "One floor to explore by lantern, with any monsters and gear."},
        [NEW_CAVERN] = {"New cavern", "ui/food",
                        "A cave of enemies, traps and food, with an exit to reach."},
    };
    for (int kind = 0; kind < NEW_KIND_COUNT; kind++)
        menu_add(menu, (MenuRow){.label = kinds[kind].label,
                                 .detail = kinds[kind].detail,
                                 .icon = shell_sprite(shell, kinds[kind].icon),
                                 .index = kind,
                                 .choose = begin_new});
    menu_add(menu, (MenuRow){.label = "Paste a share code",
                             .detail = "Keeps the level that is on the clipboard, and plays it.",
                             .icon = shell_sprite(shell, "ui/note"),
                             .open = paste});
}

static void add_whereabouts(Page *page) {
    Path folder, plain;
    Error error;
    if (host_is_page()) {
        page_text(page, COLOUR_MUTED, "They are kept in this browser.");
        return;
    }
    if (!folder_path(&folder, &error)) {
        page_text(page, COLOUR_WARNING, error.message);
        return;
    }
    text_copy_plain(plain.text, sizeof plain.text, folder.text, strlen(folder.text));
    page_add(page, (Paragraph){.colour = COLOUR_MUTED}, "They are text files in %s", plain.text);
}

static void empty_shelf(void *state) {
    Shelf *shelf = state;
    ARRAY_FREE(shelf->levels);
    drafts_free(&shelf->drafts);
}

static void fill_list(Shell *shell, void *state, Dialog *dialog) {
    Shelf *shelf = state;
    if (shelf->listed_at != shell->changes) {
        empty_shelf(shelf);
        *shelf = (Shelf){folder_list(), drafts_list_left(), shell->changes};
    }
    dialog_set_heading(dialog, shell, "ui/pencil", "Your levels");
    for (int i = 0; i < shelf->drafts.count; i++)
        menu_add(&dialog->menu,
                 (MenuRow){.label = shelf->drafts.items[i].name,
                           .value = "recovered draft",
                           .detail = "Work that was never saved. It can be taken up again.",
                           .icon = shell_sprite(shell, "intent/alert"),
                           .outside_text = true,
                           .index = i,
                           .choose = open_draft});
    add_ways_to_begin(&dialog->menu, shell);
    add_whereabouts(&dialog->page);
    for (int i = 0; i < shelf->levels.count; i++) {
        const OwnLevel *level = &shelf->levels.items[i];
        menu_add(&dialog->menu, (MenuRow){.label = level->title,
                                          .value = level->kind ? level->kind : "unfinished",
                                          .detail = level->summary,
                                          .icon = shell_sprite(shell, "item/map"),
                                          .outside_text = true,
                                          .index = i,
                                          .choose = open_level});
    }
}

void levels_open(Shell *shell) {
    static const DialogType type = {
        .width = DIALOG_MEDIUM, .fill = fill_list, .destroy = empty_shelf};
    dialog_open(shell, &type, sizeof(Shelf));
}
