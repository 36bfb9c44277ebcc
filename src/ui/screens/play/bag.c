#include "ui/screens/play/bag.h"

#include "engine/describe.h"
#include "ui/screens/play/aim.h"
#include "ui/screens/play/risk_check.h"
#include "ui/shell/dialog.h"

typedef struct {
    Session *session;
    int screens_beneath; /* a turn closes every screen above these */
    bool dropping;
    int slot; /* on one item's screen */
} Bag;

typedef struct {
    char text[sizeof(Description) + LINE_SIZE];
} Detail;

static bool can_act(const Bag *bag) {
    return view_has(session_view(bag->session))->gear && !session_is_over(bag->session);
}

static Item underfoot(const View *view) {
    return view_has(view)->gear ? view_item(view, view->hero.at) : (Item){0};
}

static int price_underfoot(const View *view) {
    bool for_sale = view_cell(view, view->hero.at).terrain == TERRAIN_SHRINE;
    return for_sale ? view_listing(view, underfoot(view).kind).price : 0;
}

static void use(Choice choice) {
    const Bag *bag = choice.state;
    shell_close_down_to(choice.shell, bag->screens_beneath);
    aim_use_slot(choice.shell, bag->session, choice.index);
}

static void give_command(Choice choice, CommandKind kind) {
    const Bag *bag = choice.state;
    shell_close_down_to(choice.shell, bag->screens_beneath);
    risk_command(choice.shell, bag->session, (Command){.kind = kind, .slot = choice.index});
}

static void drop(Choice choice) {
    give_command(choice, COMMAND_DROP);
}

static void drink(Choice choice) {
    give_command(choice, COMMAND_POTION);
}

static void add_change(Detail *detail, const char *name, int before, int after) {
    if (before != after)
        text_append(detail->text, sizeof detail->text, "%s %d → %d. ", name, before, after);
}

/* What dropping or swapping that slot would do to the hero, or why it cannot be done. */
static Detail weigh_drop(const Bag *bag, int slot) {
    const View *view = session_view(bag->session);
    Preview preview = run_preview(bag->session->run, (Command){.kind = COMMAND_DROP, .slot = slot});
    Detail detail = {""};
    if (preview.refusal) {
        text_copy(detail.text, sizeof detail.text, preview.refusal);
        return detail;
    }
    add_change(&detail, "Attack", hero_attack(&view->hero), hero_attack(&preview.hero));
    add_change(&detail, "Defence", hero_defence(&view->hero), hero_defence(&preview.hero));
    add_change(&detail, "Gold", view->hero.gold, preview.hero.gold);
    text_append(detail.text, sizeof detail.text, "It takes a turn");
    if (preview.forecast.damage > 0)
        text_append(detail.text, sizeof detail.text, ", in which you could lose %d health",
                    preview.forecast.damage);
    text_append(detail.text, sizeof detail.text, ".");
    return detail;
}

static void add_underfoot(Page *page, const Shell *shell, const View *view) {
    Item item = underfoot(view);
    if (item.kind == ITEM_NONE)
        return;
    Description description = describe_item(view->mode, item);
    page_gap(page);
    page_add(page,
             (Paragraph){.colour = COLOUR_WARNING,
                         .icon = sheet_item(painter_sheet(shell->painter), item.kind)},
             "Underfoot: %s", description.title);
    if (price_underfoot(view) > 0)
        page_add(page,
                 (Paragraph){.colour = COLOUR_WARNING, .icon = shell_sprite(shell, "ui/gold")},
                 "It costs %d gold, and you have %d.", price_underfoot(view), view->hero.gold);
    page_text(page, COLOUR_TEXT, description.text);
}

static void add_use_row(Menu *menu, const Bag *bag, Item item) {
    Run *run = bag->session->run;
    bool aimed = run_slot_is_aimed(run, bag->slot);
    if (item_is_empty(item) ||
        (!aimed && run_preview(run, (Command){.kind = COMMAND_USE, .slot = bag->slot}).refusal))
        return;
    const char *verb = item_info(item.kind)->item_class == CLASS_WEAPON ? "Take in hand" : "Use";
    menu_add(menu, (MenuRow){.label = aimed ? "Aim" : verb, .index = bag->slot, .choose = use});
}

static void fill_item(Shell *shell, void *state, Dialog *dialog) {
    const Bag *bag = state;
    const View *view = session_view(bag->session);
    Item item = view->hero.bag[bag->slot];
    Description description = describe_item(view->mode, item);
    dialog_set_title(dialog, description.title);
    dialog->icon = sheet_item(painter_sheet(shell->painter), item.kind);
    page_text(&dialog->page, COLOUR_TEXT, description.text);
    add_underfoot(&dialog->page, shell, view);
    if (!can_act(bag))
        return;
    add_use_row(&dialog->menu, bag, item);
    Detail detail = weigh_drop(bag, bag->slot);
    menu_add(&dialog->menu, (MenuRow){.label = underfoot(view).kind ? "Swap" : "Drop",
                                      .detail = detail.text,
                                      .shortcut = ACTION_DROP,
                                      .index = bag->slot,
                                      .choose = drop});
}

static void open_as(Shell *shell, const DialogType *type, Bag bag) {
    Bag *state = dialog_open(shell, type, sizeof bag);
    *state = bag;
}

static const DialogType item_dialog = {
    .width = DIALOG_MEDIUM, .question = QUESTION_ASKED, .fill = fill_item};

static void inspect(Choice choice) {
    Bag bag = *(Bag *)choice.state;
    bag.slot = choice.index;
    open_as(choice.shell, &item_dialog, bag);
}

static void add_slot_row(Menu *menu, const Shell *shell, const Bag *bag, int slot) {
    const View *view = session_view(bag->session);
    Item item = view->hero.bag[slot];
    Description description = describe_item(view->mode, item);
    bool in_hand = view_has(view)->gear && hero_weapon_slot(&view->hero) == slot;
    Detail detail;
    text_format(detail.text, sizeof detail.text, "%s\n%s", description.text,
                bag->dropping ? weigh_drop(bag, slot).text : "");
    Action key = ACTION_SLOT_1 + (Action)slot;
    char value[LINE_SIZE];
    const char *note = item_is_empty(item) ? "empty until the stairs" : "";
    text_copy(value, sizeof value, in_hand ? "in hand" : note);
    if (!shell->touch)
        text_append(value, sizeof value, "%s%s", value[0] ? "    " : "",
                    input_uses_pad(shell->input) ? "" : input_label(shell->input, key).text);
    menu_add(menu, (MenuRow){.label = description.title,
                             .value = value,
                             .detail = detail.text,
                             .icon = sheet_item(painter_sheet(shell->painter), item.kind),
                             .shortcut = key,
                             .index = slot,
                             .choose = bag->dropping ? drop : inspect});
}

static void add_potion_row(Menu *menu, const Shell *shell, const Bag *bag) {
    const View *view = session_view(bag->session);
    Description description = describe_item(view->mode, (Item){.kind = ITEM_POTION});
    char label[LINE_SIZE];
    text_format(label, sizeof label, "Drink a potion (%d left)", view->hero.potions);
    menu_add(menu, (MenuRow){.label = label,
                             .detail = description.text,
                             .icon = sheet_item(painter_sheet(shell->painter), ITEM_POTION),
                             .choose = session_is_over(bag->session) ? NULL : drink});
}

static void fill_bag(Shell *shell, void *state, Dialog *dialog) {
    const Bag *bag = state;
    const View *view = session_view(bag->session);
    if (bag->dropping)
        dialog_set_title(dialog, underfoot(view).kind ? "Swap it for which?" : "Drop which?");
    else
        text_format(dialog->title, sizeof dialog->title, "Bag: %d of %d", view->hero.bag_count,
                    BAG_SLOTS);
    if (view->hero.bag_count == 0)
        page_text(&dialog->page, COLOUR_MUTED, "The bag is empty. Walk onto things to take them.");
    add_underfoot(&dialog->page, shell, view);
    for (int slot = 0; slot < view->hero.bag_count; slot++)
        add_slot_row(&dialog->menu, shell, bag, slot);
    if (!bag->dropping && view->hero.potions > 0)
        add_potion_row(&dialog->menu, shell, bag);
}

static const DialogType bag_dialog = {
    .width = DIALOG_MEDIUM, .question = QUESTION_ASKED, .closed_by = ACTION_BAG, .fill = fill_bag};

void bag_open(Shell *shell, Session *session) {
    open_as(shell, &bag_dialog, (Bag){.session = session, .screens_beneath = shell->screens.count});
}

void bag_open_to_drop(Shell *shell, Session *session) {
    open_as(shell, &bag_dialog,
            (Bag){.session = session, .screens_beneath = shell->screens.count, .dropping = true});
}

void bag_open_slot(Shell *shell, Session *session, int slot) {
    open_as(shell, slot < session_view(session)->hero.bag_count ? &item_dialog : &bag_dialog,
            (Bag){.session = session, .screens_beneath = shell->screens.count, .slot = slot});
}
