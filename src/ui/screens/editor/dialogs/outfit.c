#include "ui/screens/editor/dialogs/outfit.h"

#include "base/number.h"
#include "editor/meanings.h"
#include "ui/screens/editor/dialogs/pickers.h"

typedef struct {
    Bench *bench;
} Outfitting;

static Outset outset_of(const Outfitting *outfitting) {
    return bench_properties(outfitting->bench)->outset;
}

static void set_bag(Shell *shell, const Outfitting *outfitting, const Outset *outset) {
    bench_set(outfitting->bench, shell, FIELD_BAG,
              field_of_bag(outset->bag, outset->bag_count).text);
}

static void accept_item(Shell *shell, void *state, int slot, int picked) {
    Outset outset = outset_of(state);
    if (picked == (int)outset.bag[slot].kind)
        return;
    outset.bag[slot] = (Item){(ItemKind)picked, STAT_NOT_GIVEN};
    outset.bag_count = max_of(outset.bag_count, slot + 1);
    if (picked == ITEM_NONE)
        memmove(&outset.bag[slot], &outset.bag[slot + 1],
                (size_t)(--outset.bag_count - slot) * sizeof(Item));
    set_bag(shell, state, &outset);
}

static void choose_item(Choice choice) {
    pickers_open_items(choice.shell,
                       (PickRequest){.title = "What is in the bag?",
                                     .current = (int)outset_of(choice.state).bag[choice.index].kind,
                                     .for_bag = true,
                                     .accept = accept_item,
                                     .state = choice.state,
                                     .index = choice.index});
}

static void adjust_item(Choice choice) {
    Outset outset = outset_of(choice.state);
    outset.bag[choice.index] = pickers_step_number(outset.bag[choice.index], choice.step);
    set_bag(choice.shell, choice.state, &outset);
}

static void add_item_row(Menu *menu, const Shell *shell, Item item, int slot) {
    Range range = item_number_range(item.kind);
    bool numbered = range.lowest <= range.highest;
    Description description = palette_describe_item(item);
    char value[16] = "usual";
    if (item.stat != STAT_NOT_GIVEN)
        text_format(value, sizeof value, "%d", item_number(item));
    menu_add(menu, (MenuRow){.label = item_info(item.kind)->name,
                             .value = numbered ? value : NULL,
                             .detail = description.text,
                             .icon = sheet_item(painter_sheet(shell->painter), item.kind),
                             .outside_text = true,
                             .index = slot,
                             .choose = choose_item,
                             .adjust = numbered ? adjust_item : NULL});
}

static void fill_bag(Shell *shell, void *state, Dialog *dialog) {
    Outset outset = outset_of(state);
    dialog_set_heading(dialog, shell, "item/satchel", "The hero's bag");
    for (int slot = 0; slot < outset.bag_count; slot++)
        add_item_row(&dialog->menu, shell, outset.bag[slot], slot);
    if (outset.bag_count < BAG_SLOTS)
        menu_add(&dialog->menu,
                 (MenuRow){.label = "Add a thing",
                           .detail = "To take one out, choose it, and then “nothing”.",
                           .index = outset.bag_count,
                           .choose = choose_item});
}

void outfit_open_bag(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_bag};
    Outfitting *outfitting = dialog_open(shell, &type, sizeof *outfitting);
    outfitting->bench = bench;
}

/* Those that the level gives, or else the hero's own. */
static Hero hero_of(const Outfitting *outfitting) {
    return bench_sketch(outfitting->bench)->view.hero;
}

static void set_blessings(Shell *shell, const Outfitting *outfitting, const Hero *hero) {
    bench_set(outfitting->bench, shell, FIELD_BLESSINGS,
              field_of_blessings(hero->blessings, hero->blessing_count).text);
}

static int number_at(const Hero *hero, int place) {
    if (place == hero->blessing_count)
        return NO_BLESSING;
    return hero->blessings[place].when * BLESSING_THENS + hero->blessings[place].then;
}

static void accept_blessing(Shell *shell, void *state, int place, int picked) {
    Hero hero = hero_of(state);
    if (picked == number_at(&hero, place))
        return;
    if (picked == NO_BLESSING) {
        memmove(&hero.blessings[place], &hero.blessings[place + 1],
                (size_t)(--hero.blessing_count - place) * sizeof(Blessing));
    } else {
        hero.blessings[place] = blessing_numbered(picked);
        hero.blessing_count = max_of(hero.blessing_count, place + 1);
    }
    set_blessings(shell, state, &hero);
}

static void choose_blessing(Choice choice) {
    Hero hero = hero_of(choice.state);
    pickers_open_blessings(choice.shell, (PickRequest){.title = "Which blessing?",
                                                       .current = number_at(&hero, choice.index),
                                                       .accept = accept_blessing,
                                                       .state = choice.state,
                                                       .index = choice.index});
}

static void adjust_strength(Choice choice) {
    Hero hero = hero_of(choice.state);
    Blessing *blessing = &hero.blessings[choice.index];
    blessing->strength = max_of(1, blessing->strength + choice.step);
    set_blessings(choice.shell, choice.state, &hero);
}

static void reset_blessings(Choice choice) {
    bench_set(((Outfitting *)choice.state)->bench, choice.shell, FIELD_BLESSINGS, "");
}

static void fill_blessings(Shell *shell, void *state, Dialog *dialog) {
    Hero hero = hero_of(state);
    dialog_set_heading(dialog, shell, "ui/blessing", "The hero's blessings");
    for (int place = 0; place < hero.blessing_count; place++) {
        Description description = describe_blessing(hero.blessings[place]);
        char strength[32];
        text_format(strength, sizeof strength, "strength %d", hero.blessings[place].strength);
        menu_add(&dialog->menu, (MenuRow){.label = description.title,
                                          .value = strength,
                                          .detail = description.text,
                                          .index = place,
                                          .choose = choose_blessing,
                                          .adjust = adjust_strength});
    }
    if (hero.blessing_count < MOST_BLESSINGS)
        menu_add(&dialog->menu, (MenuRow){.label = "Add a blessing",
                                          .detail = "To take one away, choose it, and then “none”.",
                                          .index = hero.blessing_count,
                                          .choose = choose_blessing});
    if (outset_of(state).blessing_count.given)
        menu_add(&dialog->menu, (MenuRow){.label = "Go back to the usual",
                                          .detail = "The level then says nothing of blessings.",
                                          .choose = reset_blessings});
}

void outfit_open_blessings(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill_blessings};
    Outfitting *outfitting = dialog_open(shell, &type, sizeof *outfitting);
    outfitting->bench = bench;
}
