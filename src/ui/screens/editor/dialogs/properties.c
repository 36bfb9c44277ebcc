#include "ui/screens/editor/dialogs/properties.h"

#include "ui/screens/editor/dialogs/outfit.h"
#include "ui/shell/dialog.h"
#include "ui/shell/text_entry.h"

enum { FIRST_TURNS_TO_SURVIVE = 5 };

typedef struct {
    Bench *bench;
} PropertyList;

static const struct {
    const char *label, *advice;
} wording[FIELD_COUNT] = {
    [FIELD_TITLE] = {"Title", "The level's name, in lists and above the map."},
    [FIELD_AUTHOR] = {"Author", "Who made it."},
    [FIELD_TEXT] = {"Text", "A line that is shown over the map: a hint, or a story."},
    [FIELD_NOTE] = {"Note", "What a note on this map says, in place of the surveyor's words."},
    [FIELD_GOAL] = {"Goal", "The stairs; the stairs with the prize (all the gold, or else a thing "
                            "for the bag); every monster dead; or to survive."},
    [FIELD_PAR] = {"Par", "The turns that the player is asked to match. Changing it starts from "
                          "the solver's."},
    [FIELD_HERO] = {"Hero", "Each of the Deep Well's heroes has a move of their own."},
    [FIELD_FOOD] = {"Food", "Each turn eats some, so it limits the moves."},
    [FIELD_HEALTH] = {"Health", "What the hero sets out with."},
    [FIELD_ATTACK] = {"Attack", "The hero's, bare-handed."},
    [FIELD_POTIONS] = {"Potions", "How many the hero sets out with."},
    [FIELD_GOLD] = {"Gold", "How much the hero sets out with."},
    [FIELD_KEYS] = {"Keys", "How many the hero sets out with."},
    [FIELD_BAG] = {"Bag", "Weapons, armours, charms and tools to set out with."},
    [FIELD_BLESSINGS] = {"Blessings", "They take the place of the hero's own."},
    [FIELD_WATER] = {"Water", "Its level. It floods the cells that are painted lower, from the "
                              "palette's Heights."},
};

static Bench *bench_of(Choice choice) {
    return ((PropertyList *)choice.state)->bench;
}

static bool accept_text(Shell *shell, void *state, int field, const char *text, Error *error) {
    Bench *bench = state;
    bool set = manuscript_set(bench_manuscript(bench), (Field)field, text, error);
    bench_note_change(bench, shell);
    return set;
}

static void type_in(Choice choice) {
    Field field = (Field)choice.index;
    bool is_name = field == FIELD_TITLE || field == FIELD_AUTHOR;
    TextRequest request = {.title = wording[field].label,
                           .advice = field_is_prose(field)
                                         ? wording[field].advice
                                         : "A whole number, or nothing for the usual one.",
                           .size = is_name ? TITLE_SIZE : LINE_SIZE,
                           .numeric = !field_is_prose(field),
                           .accept = accept_text,
                           .state = bench_of(choice),
                           .index = choice.index};
    text_entry_open(choice.shell, request,
                    manuscript_field(bench_manuscript(bench_of(choice)), field).text);
}

/* As the game would begin, whether the level sets it or not. */
static int number_in_play(Bench *bench, Field field) {
    const View *view = &bench_sketch(bench)->view;
    const Hero *hero = &view->hero;
    const int numbers[FIELD_COUNT] = {[FIELD_PAR] = bench_properties(bench)->par,
                                      [FIELD_FOOD] = hero->food,
                                      [FIELD_HEALTH] = hero->health,
                                      [FIELD_ATTACK] = hero->attack,
                                      [FIELD_POTIONS] = hero->potions,
                                      [FIELD_GOLD] = hero->gold,
                                      [FIELD_KEYS] = hero->keys,
                                      [FIELD_WATER] = view->water};
    return numbers[field];
}

/* At the end of its range it simply stops. */
static void try_to_set(Choice choice, Field field, const char *value) {
    Error unreported;
    accept_text(choice.shell, bench_of(choice), (int)field, value, &unreported);
}

static void adjust_number(Choice choice) {
    Bench *bench = bench_of(choice);
    int number = number_in_play(bench, (Field)choice.index) + choice.step;
    int proved = assessment_par(&bench->assessment);
    if (choice.index == FIELD_PAR && bench_properties(bench)->par == 0 && proved > 0)
        number = proved;
    char text[16];
    text_format(text, sizeof text, "%d", number);
    try_to_set(choice, (Field)choice.index, text);
}

static void adjust_goal(Choice choice) {
    Goal goal = {.kind = (GoalKind)choice_cycle(
                     choice, (int)bench_properties(bench_of(choice))->goal.kind, GOAL_COUNT),
                 .last_turn = FIRST_TURNS_TO_SURVIVE};
    bench_set(bench_of(choice), choice.shell, FIELD_GOAL,
              goal.kind == GOAL_STAIRS ? "" : field_of_goal(goal).text);
}

static void adjust_turns(Choice choice) {
    Goal goal = bench_properties(bench_of(choice))->goal;
    goal.last_turn += choice.step;
    try_to_set(choice, FIELD_GOAL, field_of_goal(goal).text);
}

static void adjust_hero(Choice choice) {
    HeroKind hero = (HeroKind)choice_cycle(
        choice, (int)bench_properties(bench_of(choice))->outset.hero, HERO_COUNT);
    bench_set(bench_of(choice), choice.shell, FIELD_HERO,
              hero == HERO_VILLAGER ? "" : hero_info(hero)->name);
}

static void adjust_kind(Choice choice) {
    Bench *bench = bench_of(choice);
    Error error;
    if (!manuscript_set_puzzle(bench_manuscript(bench), !bench_properties(bench)->puzzle, &error))
        shell_toast(choice.shell, "Not changed: %s", error.message);
    bench_note_change(bench, choice.shell);
}

static void open_list(Choice choice) {
    if (choice.index == FIELD_BAG)
        outfit_open_bag(choice.shell, bench_of(choice));
    else
        outfit_open_blessings(choice.shell, bench_of(choice));
}

static void add_field(Menu *menu, Bench *bench, Field field) {
    const Level *level = bench_properties(bench);
    FieldValue value = manuscript_field(bench_manuscript(bench), field);
    Description move = describe_hero_move(level->outset.hero);
    MenuRow row = {.label = wording[field].label,
                   .value = value.text[0] ? value.text : "none",
                   .detail = wording[field].advice,
                   .outside_text = true,
                   .index = (int)field};
    if (field_is_prose(field)) {
        row.choose = type_in;
    } else if (field == FIELD_BAG || field == FIELD_BLESSINGS) {
        row.value = value.text[0] ? value.text : "usual";
        row.choose = open_list;
    } else if (field == FIELD_GOAL) {
        row.value = goal_names[level->goal.kind];
        row.adjust = adjust_goal;
    } else if (field == FIELD_HERO) {
        row.value = value.text[0] ? hero_info(level->outset.hero)->name : "usual";
        row.detail = move.text[0] ? move.text : row.detail;
        row.adjust = adjust_hero;
    } else {
        if (!value.text[0] && field != FIELD_PAR) {
            text_format(value.text, sizeof value.text, "usual (%d)", number_in_play(bench, field));
            row.value = value.text;
        }
        row.choose = type_in;
        row.adjust = adjust_number;
    }
    menu_add(menu, row);
}

static void add_turns(Menu *menu, int turns) {
    char value[16];
    text_format(value, sizeof value, "%d", turns);
    menu_add(menu, (MenuRow){.label = "Turns to survive",
                             .value = value,
                             .detail = "Reaching the stairs before then wins too.",
                             .index = FIELD_GOAL,
                             .adjust = adjust_turns});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    Bench *bench = ((PropertyList *)state)->bench;
    const Level *level = bench_properties(bench);
    dialog_set_heading(dialog, shell, "item/note", "Properties");
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (!field_applies(field, level))
            continue;
        if (field == FIELD_GOAL)
            menu_add(&dialog->menu,
                     (MenuRow){.label = "Kind",
                               .value = game_kind_name(level->mode, level->puzzle),
                               .detail = "A puzzle is all in sight, with no luck and free "
                                         "undo. An Expedition map is explored.",
                               .index = FIELD_COUNT,
                               .adjust = adjust_kind});
        add_field(&dialog->menu, bench, field);
        if (field == FIELD_GOAL && level->goal.kind == GOAL_SURVIVE)
            add_turns(&dialog->menu, level->goal.last_turn);
    }
}

static bool erase_field(Shell *shell, void *state, Dialog *dialog, Press press) {
    int field = menu_current(&dialog->menu)->index;
    if (press.action != ACTION_ERASE || field == FIELD_COUNT)
        return false;
    bench_set(((PropertyList *)state)->bench, shell, (Field)field, "");
    return true;
}

void properties_open(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = DIALOG_MEDIUM,
                                    .fill = fill,
                                    .press = erase_field,
                                    .advance = bench_advance_beneath};
    PropertyList *list = dialog_open(shell, &type, sizeof *list);
    list->bench = bench;
}
