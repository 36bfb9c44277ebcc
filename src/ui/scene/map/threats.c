#include "ui/scene/map/threats.h"

#include "base/number.h"

typedef struct {
    ThreatMark shape;
    Colour colour;
    Terrain becomes; /* shown faintly on the marked cells */
} Marking;

static const Marking markings[INTENT_COUNT] = {
    [INTENT_STEP] = {MARK_ARROWS, COLOUR_TEXT, TERRAIN_ROCK},
    [INTENT_KICK] = {MARK_TARGET, COLOUR_TEXT, TERRAIN_ROCK},
    [INTENT_STRIKE] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_LUNGE] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_SHOT] = {MARK_LINE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_CHARGE] = {MARK_LINE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_LEAP] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_BURST] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_STEAL] = {MARK_HATCH, COLOUR_MAGIC, TERRAIN_ROCK},
    [INTENT_WEB] = {MARK_TARGET, COLOUR_MAGIC, TERRAIN_WEB},
    [INTENT_KINDLE] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_FIRE},
    [INTENT_FLOOD] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_WATER},
    [INTENT_SUMMON] = {MARK_TARGET, COLOUR_MAGIC, TERRAIN_REEDS},
};

enum { GHOST_FADE = 130, HATCH_FADE = 70, LINE_WASH = 56, ARROW_FADE = 40, ARROW_SETBACK = 2 };

ThreatMark threats_mark(IntentKind kind) {
    return markings[kind].shape;
}

static void draw_mark(const Picture *picture, Marking marking, Point from, Point cell) {
    Brush brush = {.tint = painter_rgb(picture->painter, marking.colour)};
    Brush pointing = {.tint = brush.tint, .turns = turns_toward(point_toward(from, cell))};
    Rect tile = picture_tile(picture, cell);
    picture_stamp(picture, picture->artwork->terrain[marking.becomes], cell,
                  (Brush){.fade = GHOST_FADE});
    switch (marking.shape) {
    case MARK_ARROWS:
        pointing.fade = ARROW_FADE;
        canvas_sprite(picture->canvas, picture->sheet, picture_art(picture, ART_ARROW),
                      point_ahead(rect_corner(tile), point_toward(cell, from), ARROW_SETBACK),
                      pointing);
        break;
    case MARK_HATCH:
        brush.fade = HATCH_FADE;
        picture_stamp(picture, picture_art(picture, ART_HATCH), cell, brush);
        canvas_outline(picture->canvas, tile, brush.tint);
        break;
    case MARK_LINE:
        canvas_wash(picture->canvas, tile, brush.tint, LINE_WASH);
        picture_stamp(picture, picture_art(picture, ART_LINE), cell, pointing);
        break;
    case MARK_TARGET:
        picture_stamp(picture, picture_art(picture, ART_TARGET), cell, brush);
        break;
    default:
        break;
    }
}

void threats_draw_mark(const Picture *picture, ThreatMark shape, Colour colour, Point from,
                       Point cell) {
    draw_mark(picture, (Marking){shape, colour, TERRAIN_ROCK}, from, cell);
}

static void draw_intent(const Picture *picture, const ViewMonster *monster) {
    Point from = monster->at;
    if (monster->intent.kind == INTENT_LEAP &&
        monster->intent.cell_count > 0) /* whose leap it is */
        threats_draw_mark(picture, MARK_ARROWS, COLOUR_DANGER, from,
                          point_between(from, monster->intent.cells[0], 128));
    for (int i = 0; i < monster->intent.cell_count; i++) {
        draw_mark(picture, markings[monster->intent.kind], from, monster->intent.cells[i]);
        from = monster->intent.cells[i];
    }
}

static bool is_shown(const Picture *picture) {
    return view_has(picture->view)->forecasts && picture->view->state == STATE_PLAYING &&
           !picture->options->preview;
}

/* Blows go on top of steps. */
void threats_draw_intents(const Picture *picture) {
    for (int hostile = 0; hostile <= 1 && is_shown(picture); hostile++)
        for (int i = 0; i < picture->view->monsters.count; i++)
            if (intent_is_hostile(&picture->view->monsters.items[i].intent) == hostile)
                draw_intent(picture, &picture->view->monsters.items[i]);
}

static Point forecast_cell(const View *view, int key) {
    return key == FORECAST_WAIT ? view->hero.at : point_step(view->hero.at, (Direction)key);
}

Forecast threats_worst(const View *view) {
    Forecast worst = {0};
    for (int key = 0; key < FORECAST_COUNT; key++) {
        worst.damage = max_of(worst.damage, view->forecast[key].damage);
        worst.fatal = worst.fatal || view->forecast[key].fatal;
    }
    return worst;
}

void threats_draw_tag(Painter *painter, Point pixel, int damage, int scale) {
    char text[16];
    text_format(text, sizeof text, "-%d", damage);
    typeset_tag(painter, pixel, text, COLOUR_DANGER, scale, true);
}

/* A safe key gets its tick only while another could hurt, and only if it leads somewhere. */
static bool has_forecast_label(const View *view, int key) {
    Point cell = forecast_cell(view, key);
    if (view->forecast[key].damage > 0)
        return true;
    Forecast worst = threats_worst(view);
    return !view->forecast[key].fatal && (worst.damage > 0 || worst.fatal) &&
           (terrain_info(view_cell(view, cell).terrain)->walkable || view_monster_at(view, cell));
}

static bool is_occupied(const View *view, Point cell) {
    return fighter_stands_at(view, cell) || view_cell(view, cell).item != ITEM_NONE ||
           view_offer_at(view, cell);
}

static void label_skull(const Picture *picture, Point cell) {
    if (is_occupied(picture->view, cell))
        picture_label_icon(picture, ART_SKULL, spot_within(cell, 2, TILE - 3),
                           picture_label_scale(picture));
    else
        picture_label_icon(picture, ART_SKULL, spot_within(cell, TILE / 2, TILE / 2 - 1),
                           camera_zoom(&picture->camera));
}

/* In the middle of an empty cell; otherwise in a corner, so that the face still shows. */
static bool label_pixel(const Picture *picture, Point cell, bool crowded, Point *pixel) {
    crowded = crowded || is_occupied(picture->view, cell);
    Point spot =
        crowded ? spot_within(cell, TILE - 5, TILE - 3) : spot_within(cell, TILE / 2, TILE / 2);
    return picture_label_pixel(picture, spot, pixel);
}

static void label_forecast(const Picture *picture, int key) {
    Forecast forecast = picture->view->forecast[key];
    Point pixel;
    if (!has_forecast_label(picture->view, key) ||
        !label_pixel(picture, forecast_cell(picture->view, key), forecast.fatal, &pixel))
        return;

    if (forecast.damage > 0)
        threats_draw_tag(picture->painter, pixel, forecast.damage, picture_label_scale(picture));
    else
        typeset_label(picture->painter, pixel, "✓", COLOUR_GOOD, picture_label_scale(picture));
}

static int damage_on(const View *view, Point cell) {
    int damage = 0;
    for (int i = 0; i < view->monsters.count; i++)
        if (intent_marks(&view->monsters.items[i].intent, cell))
            damage += view->monsters.items[i].intent.damage;
    return damage;
}

static bool forecast_covers(const View *view, Point cell) {
    for (int key = 0; key < FORECAST_COUNT; key++)
        if (point_equal(forecast_cell(view, key), cell))
            return has_forecast_label(view, key);
    return false;
}

static void label_damage(const Picture *picture, Point cell) {
    Point pixel;
    if (forecast_covers(picture->view, cell) || !label_pixel(picture, cell, false, &pixel))
        return;
    char text[16];
    text_format(text, sizeof text, "%d", damage_on(picture->view, cell));
    typeset_label(picture->painter, pixel, text, COLOUR_TEXT, picture_label_scale(picture));
}

/* A line carries its number only at its ends, so that its direction still shows. */
static void label_intent(const Picture *picture, const Intent *intent) {
    Art toll = intent->food_loss > 0 ? ART_FOOD : intent->attack_loss > 0 ? ART_ATTACK : ART_NONE;
    for (int i = 0; i < intent->cell_count; i++) {
        if (markings[intent->kind].shape == MARK_LINE && i > 0 && i < intent->cell_count - 1)
            continue;
        picture_label_icon(picture, toll, spot_within(intent->cells[i], 3, 3),
                           picture_label_scale(picture));
        if (intent->damage > 0)
            label_damage(picture, intent->cells[i]);
    }
}

void threats_label(const Picture *picture) {
    if (!is_shown(picture))
        return;
    for (int i = 0; i < picture->view->monsters.count; i++)
        label_intent(picture, &picture->view->monsters.items[i].intent);
    for (int key = 0; key < FORECAST_COUNT; key++)
        label_forecast(picture, key);
    for (int key = 0; key < FORECAST_COUNT; key++)
        if (picture->view->forecast[key].fatal)
            label_skull(picture, forecast_cell(picture->view, key));
}
