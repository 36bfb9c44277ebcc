#include "ui/screens/shared/help.h"

#include "ui/screens/shared/help_deep.h"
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

static const HelpLine touch[] = {
    {.label = "Tap",
     .text = "Travel to that cell. Beside the hero: step or strike. On the hero: wait a turn"},
    {.label = "Tap again",
     .text =
         "Where there is danger, the first tap only shows what would happen, and a second does it"},
    {.label = "Hold", .text = "Read about a cell, a monster or a slot"},
    {.label = "Drag", .text = "Move the map"},
    {.label = "Pinch", .text = "Zoom"},
    {.label = "Tap a slot", .text = "Use, drop or swap that item"},
    {.label = "Gauges", .text = "Tap them to read your blessings and the status line"},
    {.label = "In a menu",
     .text = "Drag to scroll. If a choice does not say what it does, hold it"},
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

static const HelpLine deep[] = {
    {"intent/hatch", .tint = COLOUR_DANGER,
     .text = "The Village Well's rules hold here too: every move is shown, every turn costs food, "
             "and nothing costs more health than the screen said it could."},
    {"hero/acrobat", .text = "Each hero has one move of their own, which costs food and bends what "
                             "a monster has shown."},
    {"intent/stunned", .text = "A monster that is off balance loses its move and does not turn. "
                               "It shows a move of its own before you can unbalance it again. A "
                               "guardian keeps its feet."},
    {"terrain/altar", .text = "Altars give blessings, and blessings set one another off."},
    {"terrain/sluice", .text = "Sluices and drains move the water, and the fight with it."},
    {"terrain/stairs-down", .text = "Signs on the stairs say what lies below. Choose your way."},
    {"ui/gold", .text = "Gold is not score here, so spend it."},
    {0},
};

static const HelpLine puzzles[] = {
    {"ui/eye", .text = "A puzzle has the Deep Well's rules, with the whole board shown. Monsters "
                       "still see only along their own lines of sight."},
    {"ui/dice", .text = "There is no luck: a blow from the front that could miss always does."},
    {"ui/food", .text = "Food is the limit on turns. Par is the fewest that will do."},
    {"ui/key", .text = "Undo and restart are free, even after a death. On a pad, Explore's button "
                       "undoes and Give up's restarts."},
    {"ui/skull", .text = "After a death in either well, the end screen offers the last turn from "
                         "which there was a way out, as a puzzle."},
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

typedef struct {
    const char *title;
    const HelpLine *lines;                       /* or NULL */
    const Prospectus *game;                      /* whose quest comes first; or NULL */
    void (*add)(Page *page, const Shell *shell); /* for a page that is not fixed lines */
} Topic;

static void add_binding(Page *page, const char *keys, const char *title) {
    page_add(page, (Paragraph){.label = keys[0] ? keys : "none"}, "%s", title);
}

static void add_bindings(Page *page, const Shell *shell) {
    const Input *input = shell->input;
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

/* The first is only for touch mode. */
static const Topic topics[] = {
    {"Touch", .lines = touch},
    {"Keys", .add = add_bindings},
    {"Mouse", .lines = mouse},
    {"The screen", .lines = screen},
    {"Village Well", .lines = expedition, .game = &village_prospectus},
    {"Deep Well", .lines = deep, .game = &deep_prospectus},
    {"Heroes", .add = help_add_heroes},
    {"Blessings", .add = help_add_blessings},
    {"Water", .add = help_add_water},
    {"The way down", .add = help_add_way_down},
    {"Hazards", .add = help_add_hazards},
    {"Elites", .add = help_add_elites},
    {"Vows", .add = help_add_vows},
    {"Puzzles", .lines = puzzles},
    {"Rooms", .lines = rooms, .game = &rooms_prospectus},
    {"Cavern", .lines = cavern, .game = &cavern_prospectus},
    {"Cavern extras", .lines = cavern_extras},
};

static void add_topic(Page *page, const Shell *shell, const Topic *topic) {
    const Prospectus *game = topic->game;
    if (game)
        add_lines(page, shell, (HelpLine[]){{game->prize, .text = game->quest}, {0}});
    if (topic->lines)
        add_lines(page, shell, topic->lines);
    else
        topic->add(page, shell);
}

void help_add_rules(Page *page, const Shell *shell, const Prospectus *game) {
    for (int i = 0; i < COUNT_OF(topics); i++)
        if (topics[i].game == game)
            add_topic(page, shell, &topics[i]);
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    dialog_set_heading(dialog, shell, "ui/note", "Help");
    int first = shell->touch ? 0 : 1;
    for (int i = first; i < COUNT_OF(topics); i++) {
        bool for_pad = topics[i].add == add_bindings && input_uses_pad(shell->input);
        menu_add(&dialog->menu,
                 (MenuRow){.label = for_pad ? "Buttons" : topics[i].title, .readable = true});
    }
    add_topic(&dialog->page, shell, &topics[first + dialog->menu.cursor]);
}

const char *help_summary(const Shell *shell) {
    return shell->touch ? "The controls, the signs on the map and the rules."
                        : "The keys, the signs on the map and the rules.";
}

void help_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_WIDE,
                                    .menu_width = 100,
                                    .least_height = 420,
                                    .closed_by = ACTION_HELP,
                                    .fill = fill};
    dialog_open(shell, &type, 0);
}
