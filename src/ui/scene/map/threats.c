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
    [INTENT_PUSH] = {MARK_SHOVE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_PULL] = {MARK_SHOVE, COLOUR_MAGIC, TERRAIN_ROCK},
    [INTENT_SWAP] = {MARK_SWAP, COLOUR_MAGIC, TERRAIN_ROCK},
    [INTENT_DUST] = {MARK_TARGET, COLOUR_MAGIC, TERRAIN_DUST},
    [INTENT_EAT] = {MARK_TARGET, COLOUR_MAGIC, TERRAIN_ROCK},
    [INTENT_ROLL] = {MARK_LINE, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_BURROW] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_RUBBLE},
    [INTENT_FORETELL] = {MARK_OMEN, COLOUR_WARNING, TERRAIN_ROCK},
    [INTENT_BEAM] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_ROCK},
    [INTENT_LOB] = {MARK_HATCH, COLOUR_DANGER, TERRAIN_FIRE},
    [INTENT_WALL] = {MARK_TARGET, COLOUR_MAGIC, TERRAIN_PILLAR},
};

enum { GHOST_FADE = 130, HATCH_FADE = 70, LINE_WASH = 56, ARROW_FADE = 40, ARROW_SETBACK = 2 };
enum { INK = 0x14101c, PALE_GROUND_WASH = 150 };
/* In art pixels. */
enum { TRAIL_PITCH = 4, TRAIL_ARC = 11 };

ThreatMark threats_mark(IntentKind kind) {
    return markings[kind].shape;
}

/* A red mark would turn pink on it. */
static bool is_pale(Terrain terrain) {
    return terrain == TERRAIN_DUST || terrain == TERRAIN_CRUST;
}

static void draw_mark(const Picture *picture, Marking marking, Point from, Point cell) {
    Brush brush = {.tint = painter_rgb(picture->painter, marking.colour)};
    Brush pointing = {.tint = brush.tint, .turns = turns_toward(point_toward(from, cell))};
    Rect tile = picture_tile(picture, cell);
    if (marking.shape != MARK_ARROWS && is_pale(view_cell(picture->view, cell).terrain))
        canvas_wash(picture->canvas, tile, INK, PALE_GROUND_WASH);
    picture_stamp(picture, picture_terrain(picture, cell, marking.becomes), cell,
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
    case MARK_SHOVE:
        picture_stamp(picture, picture_art(picture, ART_SHOVE), cell, pointing);
        break;
    case MARK_SWAP:
        picture_stamp(picture, picture_art(picture, ART_SWAP), cell, brush);
        break;
    case MARK_OMEN:
        brush.fade = HATCH_FADE;
        picture_stamp(picture, picture_art(picture, ART_OMEN), cell, brush);
        break;
    default:
        break;
    }
}

void threats_draw_mark(const Picture *picture, ThreatMark shape, Colour colour, Point from,
                       Point cell) {
    draw_mark(picture, (Marking){shape, colour, TERRAIN_ROCK}, from, cell);
}

void threats_draw_trail(const Picture *picture, Point from, Point to, Rgb rgb) {
    int dots = point_distance(from, to) * TILE / TRAIL_PITCH;
    for (int dot = 1; dot < dots; dot++) {
        int part = 256 * dot / dots;
        Point spot = point_between(spot_within(from, TILE / 2, TILE / 2),
                                   spot_within(to, TILE / 2, TILE / 2), part);
        Point place = picture_place(
            picture, point_ahead(spot, from.x == to.x ? WEST : NORTH, arc_height(part, TRAIL_ARC)));
        canvas_fill(picture->canvas, (Rect){place.x - 1, place.y - 1, 3, 3}, INK);
        canvas_fill(picture->canvas, (Rect){place.x - 1, place.y - 1, 2, 2}, rgb);
    }
}

/* Marks that begin far from their maker are tied to it, or they could be anyone's. */
static void draw_source(const Picture *picture, const ViewMonster *monster) {
    const Intent *intent = &monster->intent;
    Point nearest = intent->cells[0];
    for (int i = 1; i < intent->cell_count; i++)
        if (point_distance(monster->at, intent->cells[i]) < point_distance(monster->at, nearest))
            nearest = intent->cells[i];
    if (intent->kind == INTENT_LEAP)
        threats_draw_mark(picture, MARK_ARROWS, COLOUR_DANGER, monster->at,
                          point_between(monster->at, nearest, 128));
    else if (intent->kind != INTENT_STEP && point_distance(monster->at, nearest) > 2)
        threats_draw_trail(picture, monster->at, nearest,
                           painter_rgb(picture->painter, markings[intent->kind].colour));
}

/* The cell that mark number `index` points away from. */
static Point mark_origin(const ViewMonster *monster, int index) {
    const Intent *intent = &monster->intent;
    Point cell = intent->cells[index];
    Point before = index > 0 ? intent->cells[index - 1] : monster->at;
    if (intent->kind == INTENT_PUSH)
        return point_ahead(cell, monster->facing, -1);
    return intent->kind == INTENT_PULL ? point_step(cell, point_toward(before, cell)) : before;
}

static void draw_intent(const Picture *picture, const ViewMonster *monster) {
    const Intent *intent = &monster->intent;
    Marking marking = markings[intent->kind];
    if (intent->cell_count > 0)
        draw_source(picture, monster);
    for (int i = 0; i < intent->cell_count; i++) {
        draw_mark(picture, marking, mark_origin(monster, i), intent->cells[i]);
        if (intent->kind == INTENT_LOB) /* only the first cell burns */
            marking.becomes = TERRAIN_ROCK;
    }
}

bool threats_vent_is_hot(const View *view, Point cell) {
    return view_cell(view, cell).terrain == TERRAIN_VENT && vents_blow_after(view->turn);
}

/* A hatch would hide their glow. */
static void frame_hot_vents(const Picture *picture) {
    Rect cells = picture_cells(picture);
    for (Point at = {0, cells.y}; at.y < cells.y + cells.height; at.y++)
        for (at.x = cells.x; at.x < cells.x + cells.width; at.x++)
            if (threats_vent_is_hot(picture->view, at) &&
                view_cell(picture->view, at).seen == SEEN_NOW)
                canvas_outline(picture->canvas, picture_tile(picture, at),
                               painter_rgb(picture->painter, COLOUR_DANGER));
}

/* A preview shows this turn's blows in place of their marks, but an omen is for the turn after. */
static void draw_lasting_omens(const Picture *picture) {
    for (int i = 0; i < picture->view->monsters.count; i++) {
        const ViewMonster *monster = &picture->view->monsters.items[i];
        const Fate *fate = picture_fate_of(picture, monster->id);
        bool lasts =
            !fate || (!fate->dies && !fate->stopped && !fate->off_balance &&
                      point_equal(fate->from, fate->to) && fate->facing == monster->facing);
        if (monster->intent.kind == INTENT_FORETELL && lasts)
            draw_intent(picture, monster);
    }
}

bool threats_are_shown(const Picture *picture) {
    return view_has(picture->view)->forecasts && picture->view->state == STATE_PLAYING &&
           !picture->options->preview;
}

/* Blows go on top of steps. */
void threats_draw_intents(const Picture *picture) {
    if (picture->options->preview)
        draw_lasting_omens(picture);
    frame_hot_vents(picture);
    for (int hostile = 0; hostile <= 1 && threats_are_shown(picture); hostile++)
        for (int i = 0; i < picture->view->monsters.count; i++)
            if (intent_is_hostile(&picture->view->monsters.items[i].intent) == hostile)
                draw_intent(picture, &picture->view->monsters.items[i]);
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
