#include "ui/screens/shared/help_deep.h"

#include "engine/describe.h"
#include "ui/screens/shared/portrait.h"

/* Leaves a gap before the paragraph that it is made for. */
static Paragraph spaced(Page *page, const Shell *shell, const char *folder, const char *name) {
    page_gap(page);
    return (Paragraph){.icon = sheet_sprite_in(painter_sheet(shell->painter), folder, name)};
}

void help_add_heroes(Page *page, const Shell *shell) {
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++) {
        page_gap(page);
        portrait_add_hero(page, shell, kind, DIFFICULTY_NORMAL);
    }
}

/* That pair, or else the next on offer that shares its when, or its then. */
static Blessing example(int when, int then, bool keeps_when) {
    Blessing blessing = {0};
    for (int i = 0; blessing.strength == 0 && i < BLESSING_WHENS * BLESSING_THENS; i++)
        blessing =
            blessing_numbered((keeps_when ? when : when + i) % BLESSING_WHENS * BLESSING_THENS +
                              (keeps_when ? then + i : then) % BLESSING_THENS);
    return blessing;
}

static void add_half(Page *page, const Shell *shell, const char *folder, const char *name,
                     Blessing blessing) {
    page_add(page,
             (Paragraph){.icon = sheet_sprite_in(painter_sheet(shell->painter), folder, name)},
             "%s: %s", name, describe_blessing(blessing).text);
}

void help_add_blessings(Page *page, const Shell *shell) {
    page_add(page, spaced(page, shell, "terrain", "altar"),
             "Each cell of an altar offers a blessing, when → then. Step on one to take it. You "
             "hold up to %d; after that an altar deepens one or replaces one.",
             MOST_BLESSINGS);
    page_add(page, spaced(page, shell, "ui", "blessing"),
             "They fire in the order held, each at most once a turn, and one can set off another. "
             "Where the monster in it is gone, the nearest awake one in sight stands in.");
    page_heading(page, "Every when, with an example");
    for (int when = 0; when < BLESSING_WHENS; when++)
        add_half(page, shell, "when", blessing_when_names[when], example(when, when, true));
    page_heading(page, "Every then, with an example");
    for (int then = 0; then < BLESSING_THENS; then++)
        add_half(page, shell, "then", blessing_then_names[then], example(then + 1, then, false));
}

void help_add_water(Page *page, const Shell *shell) {
    static const Terrain terrains[] = {TERRAIN_WATER, TERRAIN_DEEP_WATER, TERRAIN_SLUICE,
                                       TERRAIN_DRAIN};
    page_add(page, spaced(page, shell, "ui", "water"),
             "A floor has %d terraces and one water level. A cell one below the level is shallow, "
             "and two below is deep. Height never hinders walking.",
             HIGHEST_GROUND + 1);
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        Description about = describe_terrain(terrains[i]);
        page_add(page, spaced(page, shell, "terrain", about.title), "The %s. %s", about.title,
                 about.text);
    }
    page_add(page, spaced(page, shell, "intent", "rising"),
             "The cells that will change are marked for a turn first. Rising water puts out fire, "
             "and falling water bares what was drowned. No level cuts you off from the stairs.");
}
