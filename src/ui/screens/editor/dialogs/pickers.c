#include "ui/screens/editor/dialogs/pickers.h"

#include "base/number.h"
#include "editor/meanings.h"
#include "editor/palette.h"

typedef struct {
    PickRequest request;
    bool placed; /* the cursor has been put on the current row */
} Picker;

static void pick(Choice choice) {
    const PickRequest *request = &((Picker *)choice.state)->request;
    shell_close(choice.shell);
    request->accept(choice.shell, request->state, request->index, choice.index);
}

static void add_row(Picker *picker, Menu *menu, MenuRow row) {
    if (!picker->placed && row.index == picker->request.current) {
        menu->cursor = menu->rows.count;
        picker->placed = true;
    }
    row.choose = pick;
    row.outside_text = true;
    menu_add(menu, row);
}

static void fill_items(Shell *shell, void *state, Dialog *dialog) {
    Picker *picker = state;
    dialog_set_title(dialog, picker->request.title);
    add_row(picker, &dialog->menu, (MenuRow){.label = "nothing", .index = ITEM_NONE});
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++) {
        if (picker->request.for_bag && item_info(kind)->item_class == CLASS_COUNTED)
            continue;
        Description description = palette_describe_item((Item){kind, STAT_NOT_GIVEN});
        add_row(picker, &dialog->menu,
                (MenuRow){.label = item_info(kind)->name,
                          .detail = description.text,
                          .icon = sheet_item(painter_sheet(shell->painter), kind),
                          .index = (int)kind});
    }
}

static void fill_blessings(Shell *shell, void *state, Dialog *dialog) {
    Picker *picker = state;
    dialog_set_title(dialog, picker->request.title);
    add_row(picker, &dialog->menu, (MenuRow){.label = "none", .index = NO_BLESSING});
    for (int number = 0; number < BLESSING_WHENS * BLESSING_THENS; number++) {
        Blessing blessing = blessing_numbered(number);
        if (blessing.strength == 0)
            continue;
        Description description = describe_blessing(blessing);
        add_row(picker, &dialog->menu,
                (MenuRow){.label = description.title,
                          .detail = description.text,
                          .icon = sheet_sprite_in(painter_sheet(shell->painter), "when",
                                                  blessing_when_names[blessing.when]),
                          .index = number});
    }
}

static void open_picker(Shell *shell, const DialogType *type, PickRequest request) {
    Picker *picker = dialog_open(shell, type, sizeof *picker);
    picker->request = request;
}

void pickers_open_items(Shell *shell, PickRequest request) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_items};
    open_picker(shell, &type, request);
}

void pickers_open_blessings(Shell *shell, PickRequest request) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_blessings};
    open_picker(shell, &type, request);
}

Item pickers_step_number(Item item, int step) {
    Range range = item_number_range(item.kind);
    int number = item.stat == STAT_NOT_GIVEN ? range.lowest - 1 : item_number(item);
    number = min_of(number + step, range.highest);
    return number < range.lowest ? (Item){item.kind, STAT_NOT_GIVEN}
                                 : item_numbered(item.kind, number);
}
