#include "ui/screens/shared/help.h"

#include "engine/content/prospectus.h"
#include "ui/shell/dialog.h"

typedef struct {
    const char *icon;  /* a sprite's name; or NULL */
    const char *label; /* likewise */
    const char *text;  /* NULL ends the topic */
    Colour tint;
} HelpLine;

static const HelpLine mouse[] = {
    {.label = "Point", .text = "Describe a cell, and show the way there and its cost"},
    {.label = "Click", .text = "Travel there. Beside the hero: step or strike"},
    {.label = "Click the hero", .text = "Wait a turn"},
    {.label = "Click a slot", .text = "Use, drop or swap that item"},
    {.label = "Click a hint", .text = "The words along the bottom are buttons"},
    {.label = "Right click", .text = "The menu; in a menu, back"},
    {.label = "Wheel", .text = "Zoom; in a menu, scroll"},
    {.label = "Drop a file", .text = "Play that level"},
    {0},
};

static const HelpLine screen[] = {
    {"ui/eye",
     .text = "Bright cells are in sight, dim ones are remembered, and black ones are unseen."},
    {"intent/arrow", .text = "An arrow is the step that a monster will take next."},
    {"intent/hatch", .text = "A hatched cell will be hit next turn, for the number shown.",
     .tint = COLOUR_DANGER},
    {"intent/line", .text = "A line is a shot or a charge. It stops at the first body.",
     .tint = COLOUR_DANGER},
    {"ui/heart", .text = "A number on or beside the hero is the most that waiting, or a step that "
                         "way, can cost. ✓ costs no health."},
    {"ui/skull", .text = "A skull marks a move that could end the run. You are asked first."},
    {"intent/facing",
     .text = "A notch shows where a monster faces. Blows from its side or back always land."},
    {"intent/ration", .text = "This monster carries food, and drops it when it dies."},
    {"intent/sleep", .text = "This one is asleep."},
    {"intent/alert", .text = "This one is hunting you."},
    {"ui/dice",
     .text = "The side panel gives each monster's health, and your odds from the front."},
    {0},
};

static const HelpLine expedition[] = {
    {"intent/hatch", .tint = COLOUR_DANGER,
     .text = "Every monster shows its next move. No key ever costs more health "
             "than the screen said it could."},
    {"item/ration", .text = "Each turn costs one food, and monsters carry most of it. Slip past "
                            "and go hungry, or fight and eat."},
    {"ui/dice", .text = "A blow from the front is a gamble: if it fails, the monster strikes you. "
                        "Wait a turn to change step, and come at it from the side."},
    {"item/spear", .text = "The bag has five slots. Stand on an item to compare it and swap."},
    {"item/note", .text = "Notes tell the story. Find them all in one run for the true ending."},
    {0},
};

static const HelpLine rooms[] = {
    {"monster/snake",
     .text = "Monsters walk their rounds and never start a fight. Look at one to see its round."},
    {"ui/dice", .text = "Walk into one to roll a ten-sided die. Above its speed you hit it; "
                        "otherwise it hits you."},
    {"item/equipment", .text = "The bag holds five things, and a sixth breaks underfoot. They are "
                               "loot, and do not help in a fight."},
    {"item/potion", .text = "A potion restores all your health."},
    {0},
};

static const HelpLine cavern[] = {
    {"ui/food",
     .text = "Each turn costs one food, even a bump into a wall. With none left you starve."},
    {"terrain/food", .text = "Food gives 4 to 8 more."},
    {"terrain/health", .text = "This gives 1 health."},
    {"terrain/enemies",
     .text = "Enemies come two to four at a time, and the fight runs to its end."},
    {"terrain/trap", .text = "A trap costs 1 health, and looks like floor."},
    {0},
};

static const HelpLine cavern_extras[] = {
    {"ui/dice", .text = "Tick any of these four for Cavern on the New game screen."},
    {"ui/heart", .text = "Tougher enemies: each has a name and 1 to 3 health. A hit takes 1."},
    {"terrain/enemies", .text = "Roaming enemies: each group steps once a turn. It sees your "
                                "lantern from four cells off, and comes for it."},
    {"terrain/exit", .text = "Five caverns: each exit leads to a harder one. You keep your health "
                             "and food, and find a ration on the way."},
    {"item/note", .text = "Notes: five tell one story. The journal keeps those that you find."},
    {0},
};

static const struct {
    const char *title;
    const HelpLine *lines;  /* NULL for the bindings */
    const Prospectus *game; /* whose quest comes first; or NULL */
} topics[] = {
    {"Keys", NULL, NULL},
    {"Mouse", mouse, NULL},
    {"The screen", screen, NULL},
    {"Expedition", expedition, &village_prospectus},
    {"Rooms", rooms, &rooms_prospectus},
    {"Cavern", cavern, &cavern_prospectus},
    {"Cavern extras", cavern_extras, NULL},
};

static void add_binding(Page *page, const char *keys, const char *title) {
    page_add(page, (Paragraph){.label = keys[0] ? keys : "none"}, "%s", title);
}

static void add_bindings(Page *page, const Input *input) {
    char slots[LINE_SIZE] = "";
    for (Action action = ACTION_NORTH; action <= ACTION_MENU; action++) {
        if (action_is_slot(action) && !input_uses_pad(input))
            text_append(slots, sizeof slots, "%s ", input_label(input, action).text);
        else
            add_binding(page, input_labels(input, action).text, action_info[action].title);
        if (action == ACTION_SLOT_5 && slots[0])
            add_binding(page, slots, "Use that bag slot");
    }
}

static void add_lines(Page *page, const Shell *shell, const HelpLine *lines) {
    for (const HelpLine *line = lines; line->text; line++) {
        Paragraph style = {.label = line->label, .tint = line->tint};
        if (line->icon)
            style.icon = shell_sprite(shell, line->icon);
        page_gap(page);
        page_add(page, style, "%s", line->text);
    }
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    dialog_set_heading(dialog, shell, "ui/note", "Help");
    for (int i = 0; i < COUNT_OF(topics); i++) {
        bool for_pad = !topics[i].lines && input_uses_pad(shell->input);
        menu_add(&dialog->menu,
                 (MenuRow){.label = for_pad ? "Buttons" : topics[i].title, .readable = true});
    }
    const HelpLine *lines = topics[dialog->menu.cursor].lines;
    const Prospectus *game = topics[dialog->menu.cursor].game;
    if (game)
        add_lines(&dialog->page, shell, (HelpLine[]){{game->prize, .text = game->quest}, {0}});
    if (lines)
        add_lines(&dialog->page, shell, lines);
    else
        add_bindings(&dialog->page, shell->input);
}

void help_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_WIDE,
                                    .menu_width = 100,
                                    .least_height = 260,
                                    .closed_by = ACTION_HELP,
                                    .fill = fill};
    dialog_open(shell, &type, 0);
}
