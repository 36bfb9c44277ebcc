#include "ui/scene/map/outcome.h"

#include "ui/scene/map/badges.h"
#include "ui/scene/map/figures.h"
#include "ui/scene/map/threats.h"

enum { GHOST_FADE = 80, GHOST_GLOW = 120, CHANGE_FADE = 70 };

static void draw_change(const Picture *picture, Change change) {
    Sprite sprite = picture_terrain(picture, change.at, change.terrain);
    if (terrain_is_bare(change.terrain))
        sprite = picture->artwork->themes[picture->view->theme].floor;
    picture_stamp(picture, sprite, change.at, (Brush){.fade = CHANGE_FADE});
    canvas_outline(picture->canvas, picture_tile(picture, change.at),
                   painter_rgb(picture->painter, COLOUR_ACCENT));
}

static bool is_struck(const Upshot *upshot, Point cell) {
    for (int i = 0; i < upshot->struck_count; i++)
        if (point_equal(upshot->struck[i], cell))
            return true;
    return false;
}

/* With the line that leads to it, if it comes from afar. */
static void draw_blow(const Picture *picture, const Upshot *upshot, int index) {
    Point from = upshot->struck_from[index];
    Point at = upshot->struck[index];
    bool in_line = from.x == at.x || from.y == at.y;
    for (int steps = 1; in_line && steps < point_distance(from, at); steps++) {
        Point cell = point_ahead(from, point_toward(from, at), steps);
        if (!is_struck(upshot, cell))
            threats_draw_mark(picture, MARK_LINE, COLOUR_DANGER, from, cell);
    }
    threats_draw_mark(picture, MARK_HATCH, COLOUR_DANGER, from, at);
}

static void draw_ghost(const Picture *picture, Sprite sprite, Point from, Point to,
                       Direction facing, Colour colour) {
    Rgb rgb = painter_rgb(picture->painter, colour);
    if (point_distance(from, to) > 1)
        threats_draw_trail(picture, from, to, rgb);
    if (!fighter_stands_at(picture->view, to))
        figures_draw_body(picture, sprite,
                          (Pose){.spot = spot_of(to), .faces_west = facing == WEST},
                          (Brush){.glow = rgb, .glow_part = GHOST_GLOW, .fade = GHOST_FADE});
}

/* It takes the step that it shows, and nothing befalls it. */
static bool only_walks(const View *view, const Fate *fate) {
    const ViewMonster *monster = view_monster_at(view, fate->from);
    return monster && monster->intent.kind == INTENT_STEP &&
           intent_marks(&monster->intent, fate->to) && fate->damage == 0 && !fate->off_balance;
}

static void draw_fate(const Picture *picture, const Fate *fate) {
    if (point_equal(fate->from, fate->to))
        return;
    if (!only_walks(picture->view, fate)) {
        draw_ghost(picture, sheet_monster(picture->sheet, fate->kind), fate->from, fate->to,
                   fate->facing, COLOUR_TEXT);
        return;
    }
    const Intent *steps = &view_monster_at(picture->view, fate->from)->intent;
    Point from = fate->from;
    for (int i = 0; i < steps->cell_count && !point_equal(from, fate->to); from = steps->cells[i++])
        threats_draw_mark(picture, MARK_ARROWS, COLOUR_TEXT, from, steps->cells[i]);
}

void outcome_draw(const Picture *picture) {
    if (!picture->options->preview)
        return;
    const Upshot *upshot = &picture->options->preview->upshot;
    Point hero = picture->view->hero.at;
    for (int i = 0; i < upshot->change_count; i++)
        draw_change(picture, upshot->changes[i]);
    for (int i = 0; i < upshot->struck_count; i++)
        draw_blow(picture, upshot, i);
    for (int i = 0; i < upshot->fate_count; i++)
        draw_fate(picture, &upshot->fates[i]);
    draw_ghost(picture, picture_hero(picture)->idle, hero, upshot->hero_at,
               point_toward(hero, upshot->hero_at), COLOUR_GOOD);
}

/* On the edge that is crossed last, for a move that neither a ghost nor an arrow can show. */
static void label_entry(const Picture *picture, Point from, Point to) {
    static const char *const arrows[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};
    static const Place edges[DIRECTION_COUNT] = {PLACE_FOOT, PLACE_LEFT, PLACE_HEAD, PLACE_RIGHT};
    Direction way = point_toward(from, to);
    if (!point_equal(from, to))
        margins_text(picture, wish_in_a_corner(to, edges[way]), arrows[way], COLOUR_TEXT);
}

/* Labels go on its ghost, if it has one, so that they never seem to be someone else's. */
static Point labelled_cell(const View *view, const Fate *fate) {
    return fighter_stands_at(view, fate->to) ? fate->from : fate->to;
}

static void label_fate(const Picture *picture, const Fate *fate) {
    bool has_room = !fighter_stands_at(picture->view, fate->to);
    Point cell = labelled_cell(picture->view, fate);
    if (has_room && only_walks(picture->view, fate))
        return;
    if (fate->dies || fate->off_balance || fate->stopped)
        margins_badge(picture, wish_in_a_corner(cell, PLACE_HEAD_RIGHT),
                      picture_art(picture, fate->dies ? ART_DOOM : ART_STUNNED));
    if (point_distance(fate->from, fate->to) == 1 || !has_room)
        label_entry(picture, fate->from, fate->to);
    if (!fate->dies && point_equal(cell, fate->to))
        badges_label_front(picture, (Wish){.cell = cell}, fate->facing, COLOUR_WARNING);
}

/* A monster that a blessing will act on bears its effect: the first, for the card has them all. */
static void label_firing(const Picture *picture, const Upshot *upshot, int index) {
    Firing firing = upshot->firings[index];
    bool shown = !point_equal(firing.at, upshot->hero_at);
    for (int earlier = 0; earlier < index; earlier++)
        shown = shown && !point_equal(upshot->firings[earlier].at, firing.at);
    Sprite effect = picture->artwork->thens[picture->view->hero.blessings[firing.place].then];
    if (shown)
        margins_badge(picture, wish_in_a_corner(firing.at, PLACE_FOOT_LEFT), effect);
}

/* Numbers are the widest, so they choose their places first. */
void outcome_label(const Picture *picture) {
    const Preview *preview = picture->options->preview;
    if (!preview)
        return;
    const Upshot *upshot = &preview->upshot;
    margins_loss(picture, wish_underfoot(upshot->hero_at), preview->forecast.damage, true);
    for (int i = 0; i < upshot->fate_count; i++)
        margins_loss(picture, wish_underfoot(labelled_cell(picture->view, &upshot->fates[i])),
                     upshot->fates[i].damage, false);
    if (preview->forecast.fatal)
        margins_badge(picture, wish_in_a_corner(upshot->hero_at, PLACE_FOOT_LEFT),
                      picture_art(picture, ART_SKULL));
    for (int i = 0; i < upshot->fate_count; i++)
        label_fate(picture, &upshot->fates[i]);
    for (int i = 0; i < upshot->firing_count; i++)
        label_firing(picture, upshot, i);
}
