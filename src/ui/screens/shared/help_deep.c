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

static void add_terrain(Page *page, const Shell *shell, Terrain terrain) {
    Description about = describe_terrain(terrain);
    page_add(page, spaced(page, shell, "terrain", about.title), "The %s. %s",
             terrain_is_mirror(terrain) ? "mirror" : about.title, about.text);
}

void help_add_water(Page *page, const Shell *shell) {
    static const Terrain terrains[] = {TERRAIN_WATER, TERRAIN_DEEP_WATER, TERRAIN_SLUICE,
                                       TERRAIN_DRAIN};
    page_add(page, spaced(page, shell, "ui", "water"),
             "A floor has %d terraces and one water level. A cell one below the level is shallow, "
             "and two below is deep. Height never hinders walking.",
             HIGHEST_GROUND + 1);
    for (int i = 0; i < COUNT_OF(terrains); i++)
        add_terrain(page, shell, terrains[i]);
    page_add(page, spaced(page, shell, "intent", "rising"),
             "The cells that will change are marked for a turn first. Rising water puts out fire, "
             "and falling water bares what was drowned. No level cuts you off from the stairs.");
    page_add(page, spaced(page, shell, "ui", "tide"),
             "On the climb the water rises by itself, on a count that is shown over the map. There "
             "a turn in deep water costs %d health.",
             FLOOD_DAMAGE);
}

void help_add_way_down(Page *page, const Shell *shell) {
    static const Theme regions[] = {THEME_GALLERIES, THEME_GRANARY, THEME_ROOTS,
                                    THEME_TEMPLE,    THEME_CISTERN, THEME_KILNS};
    page_add(page, spaced(page, shell, "terrain", "stairs-down"),
             "Most floors end in two stairs, each with a sign. The choice is yours: exploring "
             "stops short of both. Stairs also refill your tools.");
    page_add(page, spaced(page, shell, "terrain", "shrine"),
             "At a market, step on a ware to buy it. A grey price is more than you have.");
    add_terrain(page, shell, TERRAIN_PRIEST);
    page_heading(page, "What the next floor holds");
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        page_add(page, spaced(page, shell, "feature", feature_names[feature]), "%s",
                 describe_way(&(Way){.feature = feature}).text);
    page_heading(page, "Which region comes next");
    for (int i = 0; i < COUNT_OF(regions); i++)
        page_add(page, spaced(page, shell, "region", theme_names[regions[i]]), "%s: %s",
                 theme_names[regions[i]], describe_way(&(Way){.theme = regions[i]}).text);
}

static void add_mark(Page *page, const Shell *shell, const char *name, Colour tint,
                     const char *text) {
    Paragraph style = spaced(page, shell, "intent", name);
    style.tint = tint;
    page_add(page, style, "%s", text);
}

void help_add_hazards(Page *page, const Shell *shell) {
    static const Terrain terrains[] = {TERRAIN_DUST, TERRAIN_LEFT_MIRROR, TERRAIN_GONG,
                                       TERRAIN_VENT, TERRAIN_CRUST};
    add_mark(page, shell, "shove", COLOUR_MAGIC,
             "Whoever stands here is pushed or dragged that way. A red one hurts those who cannot "
             "give way.");
    add_mark(page, shell, "swap", COLOUR_MAGIC,
             "Stand here, and the monster changes places with you.");
    add_mark(page, shell, "omen", COLOUR_WARNING, "Safe this turn, and struck on the next.");
    add_mark(page, shell, "target", COLOUR_MAGIC,
             "What is drawn faintly here is about to appear. A dotted line leads to its maker.");
    for (int i = 0; i < COUNT_OF(terrains); i++)
        add_terrain(page, shell, terrains[i]);
}

void help_add_elites(Page *page, const Shell *shell) {
    page_add(page, spaced(page, shell, "intent", "crown"),
             "An elite wears a crown and a rim of gold. It is a hardier monster of its kind, with "
             "one of these traits.");
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++)
        page_add(page, spaced(page, shell, "trait", trait_names[trait]), "%s: %s",
                 trait_names[trait], describe_trait(trait).text);
}

void help_list_vows(Page *page, const Shell *shell, Vows vows) {
    for (Vow vow = 0; vow < VOW_COUNT; vow++)
        if (vows_have(vows, vow))
            page_add(page, spaced(page, shell, "ui", "vow"), "%s: %s", vow_names[vow],
                     describe_vow(vow).text);
}

void help_add_vows(Page *page, const Shell *shell) {
    page_gap(page);
    page_text(page, COLOUR_TEXT,
              "A win opens the next vow for that hero. Each is taken with all those before it, and "
              "the menu lists the ones in force.");
    help_list_vows(page, shell, vows_first(VOW_COUNT));
}
