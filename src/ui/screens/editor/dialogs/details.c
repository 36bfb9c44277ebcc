#include "ui/screens/editor/dialogs/details.h"

#include "editor/meanings.h"
#include "ui/screens/editor/dialogs/pickers.h"
#include "ui/shell/keypad.h"

typedef struct {
    Bench *bench;
} Details;

static Meaning thing_of(const Details *details) {
    return chart_meaning(bench_chart(details->bench), details->bench->cursor);
}

static void put(Shell *shell, const Details *details, Meaning thing) {
    bench_put(details->bench, shell, details->bench->cursor, thing);
}

static bool is_allowed(const Details *details, Meaning thing) {
    return meaning_is_allowed(bench_chart(details->bench)->mode, &thing);
}

static void adjust_facing(Choice choice) {
    Meaning thing = thing_of(choice.state);
    int way = choice_cycle(choice, thing.facing.given ? thing.facing.value : DIRECTION_COUNT,
                           DIRECTION_COUNT + 1);
    thing.facing = way == DIRECTION_COUNT ? (Override){0} : (Override){true, way};
    put(choice.shell, choice.state, thing);
}

static void adjust_sleep(Choice choice) {
    Meaning thing = thing_of(choice.state);
    thing.asleep = !thing.asleep;
    put(choice.shell, choice.state, thing);
}

static void adjust_trait(Choice choice) {
    Meaning thing = thing_of(choice.state);
    thing.trait = (Trait)choice_cycle(choice, (int)thing.trait, TRAIT_COUNT);
    put(choice.shell, choice.state, thing);
}

static void adjust_ground(Choice choice) {
    Meaning thing = thing_of(choice.state);
    do
        thing.ground = (Terrain)choice_cycle(choice, (int)thing.ground, TERRAIN_COUNT);
    while (!is_allowed(choice.state, thing));
    put(choice.shell, choice.state, thing);
}

static void accept_load(Shell *shell, void *state, int index, int picked) {
    (void)index;
    Meaning thing = thing_of(state);
    if (picked != (int)thing.item.kind)
        thing.item = picked == ITEM_NONE ? (Item){0} : (Item){(ItemKind)picked, STAT_NOT_GIVEN};
    put(shell, state, thing);
}

static void choose_load(Choice choice) {
    pickers_open_items(choice.shell, (PickRequest){.title = "What does it carry?",
                                                   .current = (int)thing_of(choice.state).item.kind,
                                                   .accept = accept_load,
                                                   .state = choice.state});
}

static void adjust_number(Choice choice) {
    Meaning thing = thing_of(choice.state);
    thing.item = pickers_step_number(thing.item, choice.step);
    put(choice.shell, choice.state, thing);
}

static void accept_number(Shell *shell, void *state, uint64_t number) {
    Meaning thing = thing_of(state);
    thing.item = item_numbered(thing.item.kind, (int)number);
    put(shell, state, thing);
}

static void choose_number(Choice choice) {
    Range range = item_number_range(thing_of(choice.state).item.kind);
    keypad_open(choice.shell,
                (NumberRequest){"Its number", (uint64_t)range.lowest, (uint64_t)range.highest,
                                accept_number, choice.state});
}

static void add_monster_rows(Menu *menu, Meaning thing) {
    bool is_elite = thing.trait != TRAIT_NONE;
    Description trait = is_elite ? describe_trait(thing.trait)
                                 : (Description){.text = "A trait makes it an elite."};
    menu_add(menu, (MenuRow){.label = "Asleep",
                             .detail = "It keeps still, and keeps its facing, until it is woken.",
                             .box = thing.asleep ? BOX_TICKED : BOX_EMPTY,
                             .adjust = adjust_sleep});
    menu_add(menu, (MenuRow){.label = "Trait",
                             .value = is_elite ? trait_names[thing.trait] : "none",
                             .detail = trait.text,
                             .adjust = adjust_trait});
    menu_add(menu, (MenuRow){.label = "Carrying",
                             .value = item_info(thing.item.kind)->name,
                             .detail = "It drops this when it dies.",
                             .choose = choose_load});
}

static void add_number_row(Menu *menu, Item item) {
    static const char *const labels[] = {[CLASS_COUNTED] = "Number",
                                         [CLASS_WEAPON] = "Its attack",
                                         [CLASS_ARMOUR] = "Its defence",
                                         [CLASS_CHARM] = "Number",
                                         [CLASS_TOOL] = "Its uses"};
    Range range = item_number_range(item.kind);
    if (range.highest < range.lowest)
        return;
    char value[16] = "usual";
    if (item.stat != STAT_NOT_GIVEN)
        text_format(value, sizeof value, "%d", item_number(item));
    menu_add(menu, (MenuRow){.label = labels[item_info(item.kind)->item_class],
                             .value = value,
                             .detail = "The usual number is rolled, as on the first floor.",
                             .choose = choose_number,
                             .adjust = adjust_number});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Bench *bench = ((Details *)state)->bench;
    Meaning thing = thing_of(state);
    TrayArt art = bench_art(bench);
    Menu *menu = &dialog->menu;
    dialog_set_title(dialog, meaning_phrase(&thing).text);
    dialog->icon = tray_sprite(shell, &art, &thing);
    if (thing.thing.layer != GLYPH_ITEM)
        menu_add(
            menu,
            (MenuRow){.label = "Facing",
                      .value = thing.facing.given ? direction_names[thing.facing.value] : "usual",
                      .detail = "A monster that is awake may turn as it picks its first move.",
                      .adjust = adjust_facing});
    if (thing.thing.layer == GLYPH_MONSTER)
        add_monster_rows(menu, thing);
    if (thing.item.kind != ITEM_NONE)
        add_number_row(menu, thing.item);
    menu_add(menu, (MenuRow){.label = "Ground",
                             .value = terrain_info(thing.ground)->name,
                             .detail = "Painting terrain over it changes this too.",
                             .adjust = adjust_ground});
}

void details_open(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = SIDE_DIALOG_WIDTH,
                                    .keeps_map_clear = true,
                                    .fill = fill,
                                    .advance = bench_advance_beneath};
    if (!meaning_is_thing(&chart_square(bench_chart(bench), bench->cursor)->meaning)) {
        shell_toast(shell, "Only a monster, an item or the hero has details");
        return;
    }
    Details *details = dialog_open(shell, &type, sizeof *details);
    details->bench = bench;
}
