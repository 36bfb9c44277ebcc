#include "ui/screens/codex/figures.h"

#include "ui/screens/shared/portrait.h"
#include "ui/screens/shared/result.h"
#include "ui/shell/dialog.h"

#include <ctype.h>

/* A row for each hero of the Deep Well follows these. */
enum { TOPIC_GAMES, TOPIC_DEATHS, FIRST_HERO_TOPIC };

static void add_record(Page *page, const char *label, WinRecord record) {
    if (record.played == 0) {
        page_add(page, (Paragraph){COLOUR_MUTED, .label = label}, "Not played");
        return;
    }
    page_add(page, (Paragraph){.label = label},
             "Won %d of %d (%d%%). Streak %d, at best %d. Top score %d", record.won, record.played,
             100 * record.won / record.played, record.streak, record.best_streak,
             record.best_score);
}

static void add_games(Page *page, const Statistics *statistics) {
    add_record(page, "Deep Well", statistics->wells[WELL_DEEP]);
    add_record(page, "Village Well", statistics->wells[WELL_VILLAGE]);
    add_record(page, "Cavern", statistics->modes[MODE_CAVERN]);
    add_record(page, "Rooms", statistics->modes[MODE_ROOMS]);
    page_gap(page);
    page_text(page, COLOUR_MUTED,
              "A run that was quit counts as lost. The bot's runs and level files do not count.");
}

static void add_deaths(Page *page, const Shell *shell, const Statistics *statistics) {
    int deaths = 0;
    for (int i = 0; i < statistics->tolls.count; i++)
        deaths += statistics->tolls.items[i].deaths;
    page_add(page, (Paragraph){.colour = COLOUR_MUTED}, "%d death%s in the two wells.", deaths,
             deaths == 1 ? "" : "s");
    for (int i = 0; i < statistics->tolls.count; i++) {
        const Toll *toll = &statistics->tolls.items[i];
        page_gap(page);
        page_add(page, (Paragraph){.icon = result_icon_of_cause(shell, toll->cause)},
                 "%s: %d (%d%%)", toll->cause, toll->deaths, 100 * toll->deaths / deaths);
    }
}

static void add_hero(Page *page, const Statistics *statistics, HeroKind hero) {
    add_record(page, "In all", statistics->heroes[hero]);
    for (int vows = 0; vows <= VOW_COUNT; vows++) {
        char label[32] = "No vows";
        if (vows > 0)
            text_format(label, sizeof label, "%d vow%s", vows, vows == 1 ? "" : "s");
        if (statistics->vows[hero][vows].played > 0)
            add_record(page, label, statistics->vows[hero][vows]);
    }
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Statistics *statistics = *(const Statistics **)state;
    Menu *menu = &dialog->menu;
    dialog_set_heading(dialog, shell, "ui/chart", "Statistics");
    menu_add(menu, (MenuRow){"Games", .icon = shell_sprite(shell, "ui/depth"), .readable = true});
    menu_add(menu, (MenuRow){"Deaths", .icon = shell_sprite(shell, "ui/skull"), .readable = true});
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++) {
        char name[32];
        text_copy(name, sizeof name, hero_info(hero)->name);
        name[0] = (char)toupper(name[0]);
        menu_add(menu,
                 (MenuRow){name, .icon = portrait_sprite(shell, hero, false), .readable = true});
    }
    if (menu->cursor == TOPIC_GAMES)
        add_games(&dialog->page, statistics);
    else if (menu->cursor == TOPIC_DEATHS)
        add_deaths(&dialog->page, shell, statistics);
    else
        add_hero(&dialog->page, statistics,
                 (HeroKind)(HERO_ACROBAT + menu->cursor - FIRST_HERO_TOPIC));
}

void figures_open(Shell *shell, const Statistics *statistics) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .menu_width = 100, .least_height = 200, .fill = fill};
    *(const Statistics **)dialog_open(shell, &type, sizeof(const Statistics *)) = statistics;
}
