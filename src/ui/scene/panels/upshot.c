#include "ui/scene/panels/upshot.h"

#include "base/number.h"

enum { LEAST_WIDTH = 120, COLUMN_GAP = 10 };
enum { MOST_ROWS = 5 + PREVIEW_MAX_FATES + MOST_BLESSINGS + TERRAIN_COUNT };

/* Who or what on the left, and its lot on the right. */
typedef struct {
    Art icon;
    const Blessing *blessing; /* in place of the icon */
    Colour colour;
    char subject[64], lot[64];
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    int count;
} Table;

static Row *add_row(Table *table, Art icon, Colour colour, const char *subject) {
    Row *row = &table->rows[table->count++];
    *row = (Row){.icon = icon, .colour = colour};
    text_copy(row->subject, sizeof row->subject, subject);
    return row;
}

static void add_lot(Row *row, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_lot(Row *row, const char *format, ...) {
    if (row->lot[0])
        text_append(row->lot, sizeof row->lot, ", ");
    va_list arguments;
    va_start(arguments, format);
    text_append_list(row->lot, sizeof row->lot, format, arguments);
    va_end(arguments);
}

static void add_harm(Table *table, const char *subject, int lost, bool fatal) {
    Row *row = add_row(table, fatal ? ART_SKULL : ART_HEART,
                       lost > 0 || fatal ? COLOUR_DANGER : COLOUR_GOOD, subject);
    if (lost > 0)
        add_lot(row, "-%d health", lost);
    if (fatal || lost == 0)
        add_lot(row, fatal ? "fatal" : "unhurt");
}

static void add_hero(Table *table, const Hero *hero, const Preview *preview) {
    const Upshot *upshot = &preview->upshot;
    bool gambles = upshot->hit_percent < 100;
    /* Only the worse of a gamble's two ends is known to be fatal, unless both cost all. */
    bool dies = preview->forecast.fatal &&
                (!gambles || upshot->health_lost >= min_of(hero->health, preview->forecast.damage));
    if (gambles)
        add_lot(add_row(table, ART_DICE, COLOUR_WARNING, "if it lands"), "%d%%",
                upshot->hit_percent);
    add_harm(table, "you", upshot->health_lost, dies);
}

static void add_miss(Table *table, const Hero *hero, const Preview *preview) {
    const Upshot *upshot = &preview->upshot;
    add_lot(add_row(table, ART_DICE, COLOUR_WARNING, "if it misses"), "%d%%",
            100 - upshot->hit_percent);
    add_harm(table, "you", upshot->miss_costs,
             preview->forecast.fatal &&
                 upshot->miss_costs >= min_of(hero->health, preview->forecast.damage));
}

/* One that only walks is left to the map. */
static void add_fate(Table *table, const Fate *fate) {
    bool reels = fate->off_balance || fate->stopped;
    if (fate->damage == 0 && fate->healing == 0 && !reels)
        return;
    Art icon = fate->damage > 0 ? ART_ATTACK : ART_HEART;
    if (reels)
        icon = ART_STUNNED;
    Row *row = add_row(table, fate->dies ? ART_DOOM : icon, COLOUR_WARNING,
                       monster_info(fate->kind)->name);
    if (fate->damage > 0)
        add_lot(row, fate->dies ? "dies" : "-%d", fate->damage);
    if (fate->healing > 0)
        add_lot(row, "heals %d", fate->healing);
    if (reels)
        add_lot(row, fate->stopped ? "stopped" : "off balance");
}

static void add_ground(Table *table, const View *view, const Upshot *upshot) {
    int cells[TERRAIN_COUNT] = {0};
    for (int i = 0; i < upshot->change_count; i++)
        cells[upshot->changes[i].terrain]++;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (cells[terrain] > 0 && terrain != TERRAIN_COLD_ALTAR)
            add_lot(add_row(table, ART_NONE, COLOUR_MUTED, terrain_info(terrain)->name),
                    cells[terrain] == 1 ? "%d cell" : "%d cells", cells[terrain]);
    if (upshot->next_water != view->water)
        add_lot(add_row(table, ART_WATER, COLOUR_WARNING,
                        upshot->next_water > view->water ? "water rises" : "water falls"),
                upshot->next_water == view->next_water ? "this turn" : "next turn");
}

static void fill(Table *table, const View *view, const Preview *preview) {
    const Upshot *upshot = &preview->upshot;
    add_hero(table, &view->hero, preview);
    for (int i = 0; i < upshot->fate_count; i++)
        add_fate(table, &upshot->fates[i]);
    for (int i = 0; i < upshot->firing_count; i++) {
        const Blessing *blessing = &view->hero.blessings[upshot->firings[i].place];
        Row *row = add_row(table, ART_NONE, COLOUR_ACCENT, describe_blessing(*blessing).title);
        static const char *const ordinals[MOST_BLESSINGS] = {"1st", "2nd", "3rd", "4th", "5th"};
        row->blessing = blessing;
        add_lot(row, "%s", upshot->firing_count > 1 ? ordinals[i] : "fires");
    }
    add_ground(table, view, upshot);
    if (upshot->hit_percent < 100)
        add_miss(table, &view->hero, preview);
}

static int row_width(Painter *painter, const Row *row) {
    return (row->blessing ? BLESSING_ICONS_WIDTH : ICON_ROOM) +
           typeset_width(painter, row->subject, 1) + COLUMN_GAP +
           typeset_width(painter, row->lot, 1);
}

static void draw_row(const Picture *picture, Rect box, const Row *row) {
    Painter *painter = picture->painter;
    bool heads = row->icon == ART_DICE;
    if (heads)
        painter_fill(painter, (Rect){box.x - 2, box.y, box.width + 4, box.height}, COLOUR_RAISED);
    if (row->blessing)
        picture_blessing_icons(picture, &box, *row->blessing);
    else
        picture_icon(picture, &box, row->icon);
    typeset_line(painter, rect_cut_right(&box, typeset_width(painter, row->lot, 1)), row->lot,
                 (TextStyle){.colour = row->colour});
    typeset_line(painter, box, row->subject, (TextStyle){0});
}

void upshot_draw(const Picture *picture, Corners *corners) {
    Painter *painter = picture->painter;
    const SceneOptions *options = picture->options;
    Table table;
    table.count = 0;
    fill(&table, picture->view, options->preview);
    char food[16];
    text_format(food, sizeof food, "%+d", -options->preview->upshot.food_spent);
    int width = max_of(LEAST_WIDTH, typeset_width(painter, options->preview_name, 1) + COLUMN_GAP +
                                        ICON_ROOM + typeset_width(painter, food, 1));
    for (int i = 0; i < table.count; i++)
        width = max_of(width, row_width(painter, &table.rows[i]));
    Rect inside = cards_open(picture, corners, width, (1 + table.count) * LINE_HEIGHT,
                             options->preview->forecast.fatal ? COLOUR_DANGER : COLOUR_ACCENT);
    if (inside.height < LINE_HEIGHT)
        return;
    Rect head = rect_cut_top(&inside, LINE_HEIGHT);
    picture_figure(picture, &head, ART_FOOD, food, COLOUR_TEXT);
    typeset_line(painter, head, options->preview_name, (TextStyle){.colour = COLOUR_ACCENT});
    for (int i = 0; i < table.count && inside.height >= LINE_HEIGHT; i++)
        draw_row(picture, rect_cut_top(&inside, LINE_HEIGHT), &table.rows[i]);
}
