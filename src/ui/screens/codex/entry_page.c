#include "ui/screens/codex/entry_page.h"

#include "ui/screens/shared/portrait.h"

static const char *const well_titles[WELL_COUNT] = {"Village Well", "Deep Well"};

EntryName entry_label(EntryClass class, int member) {
    EntryName name = entry_name(class, member);
    if (class == ENTRY_REGION)
        text_format(name.text, sizeof name.text, "the %s", region_name((Theme)member));
    return name;
}

Sprite entry_icon(const Shell *shell, EntryClass class, int member) {
    const Sheet *sheet = painter_sheet(shell->painter);
    switch (class) {
    case ENTRY_MONSTER:
        return portrait_of_monster(shell, (MonsterKind)member);
    case ENTRY_ITEM:
        return sheet_item(sheet, (ItemKind)member);
    case ENTRY_BLESSING:
        return sheet_sprite_in(sheet, "then", blessing_then_names[blessing_numbered(member).then]);
    default:
        return sheet_sprite_in(sheet, "region", theme_names[member]);
    }
}

Theme entry_home(const Census *census, MonsterKind kind) {
    for (Well well = 0; well < WELL_COUNT; well++)
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            if (census->monsters[kind].in_region[well][theme])
                return theme;
    return THEME_GALLERIES;
}

static void add_haunts(Page *page, const Shell *shell, const Records *records, EntryClass class,
                       int member) {
    Haunts haunts = entry_haunts(&records->census, class, member);
    for (Well well = 0; well < WELL_COUNT; well++) {
        char places[LINE_SIZE] = "";
        for (Theme theme = 0; class == ENTRY_MONSTER && theme < THEME_COUNT; theme++)
            if (haunts.in_region[well][theme])
                text_append(places, sizeof places, "%s the %s", places[0] ? "," : ":",
                            region_name(theme));
        Range depths = class == ENTRY_REGION ? entry_depths((Theme)member, well) : (Range){0, 0};
        if (depths.lowest > 0)
            text_format(places, sizeof places, ": from floor %d", depths.lowest);
        if (haunts.in_well[well])
            page_add(page, (Paragraph){COLOUR_MUTED, .icon = shell_sprite(shell, "ui/depth")},
                     "%s%s", well_titles[well], places);
    }
}

static void write_times(char text[32], int times) {
    if (times < 3)
        text_copy(text, 32, (const char *[]){"0 times", "once", "twice"}[times]);
    else
        text_format(text, 32, "%d times", times);
}

static void add_monster(Page *page, const Shell *shell, const Records *records, MonsterKind kind) {
    Description unused;
    ViewMonster monster = entry_monster(kind, &unused);
    char killed[32];
    char slain[32];
    write_times(killed, statistics_deaths_by(&records->statistics, monster_info(kind)->name));
    write_times(slain, records->codex.learning.slain[kind]);
    page_add(page, (Paragraph){.icon = shell_sprite(shell, "ui/heart")},
             "%d health, or more on the Deep Well's lower floors", monster.max_health);
    page_add(page, (Paragraph){.icon = shell_sprite(shell, "ui/skull")},
             "It has killed you %s, and been slain %s", killed, slain);
}

static void add_inhabitants(Page *page, const Shell *shell, const Records *records, Theme region) {
    int strangers = 0;
    page_heading(page, "Who lives there");
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        const Haunts *haunts = &records->census.monsters[kind];
        if (!haunts->in_region[WELL_VILLAGE][region] && !haunts->in_region[WELL_DEEP][region])
            continue;
        if (records->codex.learning.met[ENTRY_MONSTER][kind])
            page_add(page, (Paragraph){.icon = portrait_of_monster(shell, kind)}, "%s",
                     monster_info(kind)->name);
        else
            strangers++;
    }
    if (strangers > 0)
        page_add(page, (Paragraph){.colour = COLOUR_MUTED}, "%d that you have not met", strangers);
}

/* The blessings that have been met, and that this one can set off. */
static void add_sequels(Page *page, const Records *records, Blessing blessing) {
    char sequels[4 * LINE_SIZE] = "";
    for (int member = 0; member < entry_end(ENTRY_BLESSING); member++)
        if (records->codex.learning.met[ENTRY_BLESSING][member] &&
            blessing_leads_to(blessing, blessing_numbered(member)))
            text_append(sequels, sizeof sequels, "%s%s", sequels[0] ? ", " : "",
                        entry_name(ENTRY_BLESSING, member).text);
    if (!sequels[0])
        return;
    page_heading(page, "It chains with");
    page_text(page, COLOUR_TEXT, sequels);
}

void entry_page_fill(Page *page, const Shell *shell, const Records *records, EntryClass class,
                     int member) {
    if (!records->codex.learning.met[class][member]) {
        page_text(page, COLOUR_MUTED, "You have not met this yet. Look here:");
        add_haunts(page, shell, records, class, member);
        return;
    }
    if (class != ENTRY_MONSTER) /* which has its board for a heading */
        page_text(page, COLOUR_ACCENT, entry_label(class, member).text);
    page_text(page, COLOUR_TEXT, entry_describe(class, member).text);
    if (class == ENTRY_MONSTER)
        add_monster(page, shell, records, (MonsterKind)member);
    add_haunts(page, shell, records, class, member);
    if (class == ENTRY_REGION)
        add_inhabitants(page, shell, records, (Theme)member);
    if (class == ENTRY_BLESSING)
        add_sequels(page, records, blessing_numbered(member));
}
