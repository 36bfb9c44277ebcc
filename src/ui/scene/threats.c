#include "ui/scene/threats.h"

#include "base/number.h"

typedef struct {
    Shape shape;
    Colour colour;
    Terrain becomes; /* shown faintly on the marked cells */
} Marking;

static const Marking markings[INTENT_COUNT] = {
    [INTENT_STEP] = {SHAPE_ARROWS, COLOUR_TEXT, TERRAIN_ROCK},
    [INTENT_KICK] = {SHAPE_TARGET, COLOUR_TEXT, TERRAIN_ROCK},
    [INTENT_STRIKE] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_LUNGE] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_SHOT] = {SHAPE_LINE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_CHARGE] = {SHAPE_LINE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_LEAP] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_BURST] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_STEAL] = {SHAPE_HATCH, COLOUR_MAGIC, TERRAIN_ROCK},
    [INTENT_WEB] = {SHAPE_TARGET, COLOUR_MAGIC, TERRAIN_WEB},
    [INTENT_KINDLE] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_FIRE},
    [INTENT_FLOOD] = {SHAPE_HATCH, COLOUR_DANGER, TERRAIN_WATER},
    [INTENT_SUMMON] = {SHAPE_TARGET, COLOUR_MAGIC, TERRAIN_REEDS},
};

enum { GHOST_FADE = 130, HATCH_FADE = 70, LINE_WASH = 56, ARROW_FADE = 40, ARROW_SETBACK = 2 };

Shape threats_shape(IntentKind kind) {
    return markings[kind].shape;
}

static void draw_mark(const Frame *frame, Marking marking, Point from, Point cell) {
    Brush brush = {.tint = painter_rgb(frame->painter, marking.colour)};
    Brush pointing = {.tint = brush.tint, .turns = turns_toward(point_toward(from, cell))};
    Rect tile = frame_tile(frame, cell);
    frame_stamp(frame, frame->artwork->terrain[marking.becomes], cell, (Brush){.fade = GHOST_FADE});
    switch (marking.shape) {
    case SHAPE_ARROWS:
        pointing.fade = ARROW_FADE;
        canvas_sprite(frame->canvas, frame->sheet, frame_art(frame, ART_ARROW),
                      point_ahead(rect_corner(tile), point_toward(cell, from), ARROW_SETBACK),
                      pointing);
        break;
    case SHAPE_HATCH:
        brush.fade = HATCH_FADE;
        frame_stamp(frame, frame_art(frame, ART_HATCH), cell, brush);
        canvas_outline(frame->canvas, tile, brush.tint);
        break;
    case SHAPE_LINE:
        canvas_wash(frame->canvas, tile, brush.tint, LINE_WASH);
        frame_stamp(frame, frame_art(frame, ART_LINE), cell, pointing);
        break;
    case SHAPE_TARGET:
        frame_stamp(frame, frame_art(frame, ART_TARGET), cell, brush);
        break;
    default:
        break;
    }
}

static void draw_intent(const Frame *frame, const ViewMonster *monster) {
    Point from = monster->at;
    if (monster->intent.kind == INTENT_LEAP &&
        monster->intent.cell_count > 0) /* whose leap it is */
        draw_mark(frame, (Marking){SHAPE_ARROWS, COLOUR_DANGER, TERRAIN_ROCK}, from,
                  point_between(from, monster->intent.cells[0], 128));
    for (int i = 0; i < monster->intent.cell_count; i++) {
        draw_mark(frame, markings[monster->intent.kind], from, monster->intent.cells[i]);
        from = monster->intent.cells[i];
    }
}

static bool is_shown(const Frame *frame) {
    return frame->view->mode == MODE_EXPEDITION && frame->view->state == STATE_PLAYING;
}

/* Blows go on top of steps. */
void threats_draw_intents(const Frame *frame) {
    for (int hostile = 0; hostile <= 1 && is_shown(frame); hostile++)
        for (int i = 0; i < frame->view->monsters.count; i++)
            if (intent_is_hostile(&frame->view->monsters.items[i].intent) == hostile)
                draw_intent(frame, &frame->view->monsters.items[i]);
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
    return point_equal(cell, view->hero.at) || view_monster_at(view, cell) ||
           view_cell(view, cell).item != ITEM_NONE;
}

static void label_skull(const Frame *frame, Point cell) {
    if (is_occupied(frame->view, cell))
        frame_label_icon(frame, ART_SKULL, spot_within(cell, 2, TILE - 3),
                         frame_label_scale(frame));
    else
        frame_label_icon(frame, ART_SKULL, spot_within(cell, TILE / 2, TILE / 2 - 1),
                         camera_zoom(&frame->camera));
}

/* In the middle of an empty cell; otherwise in a corner, so that the face still shows. */
static bool label_pixel(const Frame *frame, Point cell, bool crowded, Point *pixel) {
    crowded = crowded || is_occupied(frame->view, cell);
    Point spot =
        crowded ? spot_within(cell, TILE - 5, TILE - 3) : spot_within(cell, TILE / 2, TILE / 2);
    return frame_label_pixel(frame, spot, pixel);
}

static void label_forecast(const Frame *frame, int key) {
    Forecast forecast = frame->view->forecast[key];
    Point pixel;
    if (!has_forecast_label(frame->view, key) ||
        !label_pixel(frame, forecast_cell(frame->view, key), forecast.fatal, &pixel))
        return;

    if (forecast.damage > 0)
        threats_draw_tag(frame->painter, pixel, forecast.damage, frame_label_scale(frame));
    else
        typeset_label(frame->painter, pixel, "✓", COLOUR_GOOD, frame_label_scale(frame));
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

static void label_damage(const Frame *frame, Point cell) {
    Point pixel;
    if (forecast_covers(frame->view, cell) || !label_pixel(frame, cell, false, &pixel))
        return;
    char text[16];
    text_format(text, sizeof text, "%d", damage_on(frame->view, cell));
    typeset_label(frame->painter, pixel, text, COLOUR_TEXT, frame_label_scale(frame));
}

/* A line carries its number only at its ends, so that its direction still shows. */
static void label_intent(const Frame *frame, const Intent *intent) {
    Art toll = intent->food_loss > 0 ? ART_FOOD : intent->attack_loss > 0 ? ART_ATTACK : ART_NONE;
    for (int i = 0; i < intent->cell_count; i++) {
        if (markings[intent->kind].shape == SHAPE_LINE && i > 0 && i < intent->cell_count - 1)
            continue;
        frame_label_icon(frame, toll, spot_within(intent->cells[i], 3, 3),
                         frame_label_scale(frame));
        if (intent->damage > 0)
            label_damage(frame, intent->cells[i]);
    }
}

void threats_label(const Frame *frame) {
    if (!is_shown(frame))
        return;
    for (int i = 0; i < frame->view->monsters.count; i++)
        label_intent(frame, &frame->view->monsters.items[i].intent);
    for (int key = 0; key < FORECAST_COUNT; key++)
        label_forecast(frame, key);
    for (int key = 0; key < FORECAST_COUNT; key++)
        if (frame->view->forecast[key].fatal)
            label_skull(frame, forecast_cell(frame->view, key));
}
