#include "ui/scene/panels/roster.h"

#include "base/number.h"
#include "engine/content/odds.h"
#include "engine/describe.h"
#include "ui/scene/map/figures.h"

enum { PORTRAIT_WIDTH = TILE + 3, GAP = 3 };
/* Of one in the crowd under the list. */
enum { FACE_WIDTH = TILE + 3 };

/* The lower, the higher up the list. */
static int rank(const View *view, const ViewMonster *monster) {
    int distance = point_distance(monster->at, view->hero.at);
    return intent_is_hostile(&monster->intent) ? distance : distance + view->width + view->height;
}

static void enrol(Roster *roster, const View *view, const ViewMonster *monster) {
    int place = roster->listed;
    for (; place > 0 && rank(view, roster->first[place - 1]) > rank(view, monster); place--)
        roster->first[place] = roster->first[place - 1];
    roster->first[place] = monster;
    roster->listed = min_of(++roster->in_sight, ROSTER_MOST_LISTED);
}

Roster roster_gather(const View *view) {
    Roster roster = {0};
    for (int i = 0; i < view->monsters.count; i++)
        if (!view->revealed || view_cell(view, view->monsters.items[i].at).seen == SEEN_NOW)
            enrol(&roster, view, &view->monsters.items[i]);
    return roster;
}

/* One that is about to attack is framed, which reads without colour. */
void roster_draw_portrait(const Picture *picture, const ViewMonster *monster, Rect area) {
    if (intent_is_hostile(&monster->intent))
        painter_outline(picture->painter, (Rect){area.x - 1, area.y, TILE + 2, TILE + 2},
                        COLOUR_DANGER);
    painter_sprite(picture->painter, figures_portrait(picture, monster->kind),
                   (Point){area.x, area.y + 1});
    widget_gauge(picture->painter, (Rect){area.x, area.y + TILE + 2, TILE, 4}, monster->health,
                 monster->max_health, COLOUR_HEALTH);
}

typedef struct {
    char doing[96], odds[16], health[16];
    bool has_dice; /* they give way, where that saves a line */
    int height;
} Entry;

/* "scorches for 11" would leave its number alone on the next line. */
static void shorten(char *doing) {
    static const char filler[] = " for";
    char *found = strstr(doing, " for ");
    if (found)
        memmove(found, found + strlen(filler), strlen(found) - strlen(filler) + 1);
}

static Entry write_entry(const Picture *picture, const ViewMonster *monster, int width) {
    Painter *painter = picture->painter;
    Entry entry;
    if (monster->intent.kind == INTENT_NONE)
        text_format(entry.doing, sizeof entry.doing, "attack %d", monster->attack);
    else
        describe_intent(&monster->intent, entry.doing, sizeof entry.doing);
    text_format(entry.odds, sizeof entry.odds, "%d%%", odds_to_hit(picture->view, monster));
    text_format(entry.health, sizeof entry.health, "%d", monster->health);
    int beside_odds =
        width - PORTRAIT_WIDTH - ICON_SIZE - GAP - 1 - typeset_width(painter, entry.odds, 1);
    if (typeset_width(painter, entry.doing, 1) > beside_odds + ICON_SIZE)
        shorten(entry.doing);
    int excess = typeset_width(painter, entry.doing, 1) - beside_odds;
    entry.has_dice = excess <= 0 || excess > ICON_SIZE;
    beside_odds += entry.has_dice ? 0 : ICON_SIZE;
    entry.height =
        LINE_HEIGHT + max_of(LINE_HEIGHT, typeset_height(painter, entry.doing, beside_odds, 1));
    entry.height += monster->trait != TRAIT_NONE ? LINE_HEIGHT : 0;
    return entry;
}

static int crowd_height(int count, int width) {
    int across = max_of(width / FACE_WIDTH, 1);
    return (count + across - 1) / across * ROSTER_FACE_HEIGHT;
}

int roster_height(const Picture *picture, int width, int most) {
    Roster roster = roster_gather(picture->view);
    int height = crowd_height(max_of(roster.listed - most, 0), width);
    for (int i = 0; i < min_of(roster.listed, most); i++)
        height += write_entry(picture, roster.first[i], width).height + GAP;
    return height;
}

static void draw_trait(const Picture *picture, Rect row, Trait trait) {
    char text[32];
    text_format(text, sizeof text, "%s elite", trait_names[trait]);
    picture_sprite_icon(picture, &row, picture->artwork->traits[trait]);
    typeset_line(picture->painter, row, text, (TextStyle){.colour = COLOUR_WARNING});
}

static Colour colour_of(const ViewMonster *monster) {
    if (monster->intent.kind == INTENT_FORETELL)
        return COLOUR_WARNING;
    return intent_is_hostile(&monster->intent) ? COLOUR_DANGER : COLOUR_MUTED;
}

static void draw_entry(const Picture *picture, const ViewMonster *monster, Rect *room) {
    Painter *painter = picture->painter;
    Entry words = write_entry(picture, monster, room->width);
    Rect entry = rect_cut_top(room, words.height);
    rect_cut_top(room, GAP);
    picture_list_cell(picture, entry, monster->at);

    roster_draw_portrait(picture, monster, rect_cut_left(&entry, PORTRAIT_WIDTH));
    Rect row = rect_cut_top(&entry, LINE_HEIGHT);
    picture_figure(picture, &row, ART_HEART, words.health, COLOUR_TEXT);
    typeset_line(painter, row, monster_info(monster->kind)->name, (TextStyle){0});
    if (monster->trait != TRAIT_NONE)
        draw_trait(picture, rect_cut_top(&entry, LINE_HEIGHT), monster->trait);
    row = (Rect){entry.x, entry.y, entry.width, LINE_HEIGHT};
    picture_figure(picture, &row, words.has_dice ? ART_DICE : ART_NONE, words.odds, COLOUR_MUTED);
    entry.width = row.width + (words.has_dice ? 0 : ICON_SIZE);
    typeset_paragraph(painter, entry, words.doing, (TextStyle){.colour = colour_of(monster)});
}

void roster_draw_brief(const Picture *picture, const ViewMonster *monster, Rect area) {
    Painter *painter = picture->painter;
    Entry words = write_entry(picture, monster, area.width);
    int height = words.height - (monster->trait != TRAIT_NONE ? LINE_HEIGHT : 0);
    area = rect_centred(area, area.width, min_of(height, area.height / LINE_HEIGHT * LINE_HEIGHT));
    roster_draw_portrait(picture, monster, rect_cut_left(&area, PORTRAIT_WIDTH));
    Rect row = rect_cut_top(&area, LINE_HEIGHT);
    picture_figure(picture, &row, ART_HEART, words.health, COLOUR_TEXT);
    if (monster->trait != TRAIT_NONE)
        picture_sprite_icon(picture, &row, picture->artwork->traits[monster->trait]);
    typeset_line(painter, row, monster_info(monster->kind)->name, (TextStyle){.may_elide = true});
    /* What it will do matters more than the odds, which give way to it. */
    row = (Rect){area.x, area.y, area.width, LINE_HEIGHT};
    if (height == 2 * LINE_HEIGHT) {
        picture_figure(picture, &row, words.has_dice ? ART_DICE : ART_NONE, words.odds,
                       COLOUR_MUTED);
        area.width = row.width + (words.has_dice ? 0 : ICON_SIZE);
    }
    typeset_paragraph(painter, area, words.doing,
                      (TextStyle){.colour = colour_of(monster), .may_elide = true});
}

static void draw_face(const Picture *picture, const ViewMonster *monster, Rect box) {
    picture_list_cell(picture, (Rect){box.x + 2, box.y, TILE - 4, box.height - 1}, monster->at);
    roster_draw_portrait(picture, monster, box);
}

/* Those from `first` on, as faces alone; and a count of any for whom even that is too much. */
static void draw_crowd(const Picture *picture, const Roster *roster, int first, Rect room) {
    bool all_fit = roster->listed == roster->in_sight &&
                   crowd_height(roster->listed - first, room.width) <= room.height;
    Rect last_line = rect_cut_bottom(&room, all_fit ? 0 : LINE_HEIGHT);
    int drawn = first;
    while (drawn < roster->listed && room.height >= ROSTER_FACE_HEIGHT) {
        Rect row = rect_cut_top(&room, ROSTER_FACE_HEIGHT);
        while (drawn < roster->listed && row.width >= FACE_WIDTH)
            draw_face(picture, roster->first[drawn++], rect_cut_left(&row, FACE_WIDTH));
    }
    if (all_fit)
        return;
    char text[32];
    text_format(text, sizeof text, "and %d more", roster->in_sight - drawn);
    typeset_line(picture->painter, last_line, text,
                 (TextStyle){.colour = COLOUR_MUTED, .align = ALIGN_CENTRE});
}

/* Whether that one can be told in full, and still leave room to show the rest. The first is told
 * even at their cost. */
static bool has_room_for(const Picture *picture, const Roster *roster, int index, Rect room) {
    int rest = crowd_height(roster->listed - index - 1, room.width) +
               (roster->in_sight > roster->listed ? LINE_HEIGHT : 0);
    if (index == 0)
        rest = min_of(rest, LINE_HEIGHT);
    int height = write_entry(picture, roster->first[index], room.width).height;
    return height + (rest > 0 ? GAP + rest : 0) <= room.height;
}

Rect roster_draw(const Picture *picture, Rect room) {
    Roster roster = roster_gather(picture->view);
    int drawn = 0;
    while (drawn < roster.listed && has_room_for(picture, &roster, drawn, room))
        draw_entry(picture, roster.first[drawn++], &room);
    if (drawn == roster.in_sight)
        return room;
    draw_crowd(picture, &roster, drawn, room);
    return (Rect){0};
}
