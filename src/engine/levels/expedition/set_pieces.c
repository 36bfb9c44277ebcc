#include "engine/levels/expedition/set_pieces.h"

#include "engine/levels/built_in.h"
#include "engine/levels/expedition/cast.h"

typedef struct {
    const Area *area;
    bool mirror_x, mirror_y;
} Placement;

static bool suits_floor(const Level *piece, const FloorPlan *plan) {
    const Spawn *spawns = piece->spawns.items;
    for (int i = 0; i < piece->spawns.count; i++)
        if (!cast_is_met(plan, spawns[i].kind) ||
            cast_must_part(plan, spawns[i].kind, spawns[0].kind))
            return false;
    return true;
}

static void choose_pieces(Drawings *drawings, const FloorPlan *plan, Rng *rng) {

    ARRAY(int) untried = {0};
    for (int i = 0; plan->set_piece_names[i]; i++)
        ARRAY_PUSH(untried, i);
    int wanted = min_of(drawings->count + plan->set_pieces, FLOOR_MAX_DRAWINGS);
    int monsters_left = plan->monsters;
    while (drawings->count < wanted && untried.count > 0) {
        int *drawn = &untried.items[rng_range(rng, 0, untried.count - 1)];
        Level piece =
            built_in_load(built_in_find(&built_in_set_pieces, plan->set_piece_names[*drawn]));
        *drawn = untried.items[--untried.count];
        if (suits_floor(&piece, plan) && piece.spawns.count <= monsters_left) {
            monsters_left -= piece.spawns.count;
            drawings->levels[drawings->count++] = piece;
        } else {
            level_free(&piece);
        }
    }
    ARRAY_FREE(untried);
}

Drawings drawings_choose(const FloorPlan *plan, Rng *rng) {
    Drawings drawings = {0};
    if (plan->guarded)
        drawings.levels[drawings.count++] =
            built_in_load(built_in_find(&built_in_arenas, plan->drawing));
    choose_pieces(&drawings, plan, rng);
    return drawings;
}

void drawings_free(Drawings *drawings) {
    while (drawings->count > 0)
        level_free(&drawings->levels[--drawings->count]);
}

/* The smallest rectangle that holds a monster's round, or its cell if it has none. */
static Rect round_of(const Spawn *spawn) {
    const char *patrol = monster_info(spawn->kind)->patrol;
    Point at = spawn->at;
    Rect round = rect_spanning(at, at);
    for (int step = 0; patrol && patrol[step] != '\0'; step++) {
        at = point_step(at, patrol_direction(patrol, step));
        round = rect_including(round, at);
    }
    return round;
}

/* Patrols keep their compass directions, so only square rounds survive a quarter turn. */
static bool can_turn(const Level *drawing) {
    for (int i = 0; i < drawing->spawns.count; i++) {
        Rect round = round_of(&drawing->spawns.items[i]);
        if (round.width != round.height)
            return false;
    }
    return true;
}

void drawings_add_areas(const Drawings *drawings, Site *site) {
    for (int i = 0; i < drawings->count; i++) {
        const Level *drawing = &drawings->levels[i];
        Area area = {.drawing = drawing, .arena = site->plan.guarded && i == 0};
        area.turned = can_turn(drawing) && rng_percent(site->rng, 35);
        area.rect.width = area.turned ? drawing->grid.height : drawing->grid.width;
        area.rect.height = area.turned ? drawing->grid.width : drawing->grid.height;
        site->areas[site->area_count++] = area;
    }
}

static Point place(Placement placement, Point drawn) {
    Rect rect = placement.area->rect;
    Point at = placement.area->turned ? (Point){drawn.y, drawn.x} : drawn;
    return (Point){rect.x + (placement.mirror_x ? rect.width - 1 - at.x : at.x),
                   rect.y + (placement.mirror_y ? rect.height - 1 - at.y : at.y)};
}

/* A patroller starts in the same corner of its round as it was drawn in, wherever the round lands.
 */
static void stamp_monster(Site *site, Placement placement, const Spawn *drawn) {
    Rect round = round_of(drawn);
    Rect placed = rect_spanning(place(placement, (Point){round.x, round.y}),
                                place(placement, rect_last_cell(round)));
    Point at = {placed.x + drawn->at.x - round.x, placed.y + drawn->at.y - round.y};
    if (monster_info(drawn->kind)->gait == GAIT_SWIM)
        site_set(site, at, TERRAIN_WATER);
    cast_add(site, drawn->kind, at)->asleep = monster_info(drawn->kind)->guardian;
}

static void stamp(Site *site, Placement placement) {
    const Level *drawing = placement.area->drawing;
    Rect whole = {0, 0, drawing->grid.width, drawing->grid.height};
    FOR_EACH_CELL (drawn, whole) {
        Cell cell = grid_get(&drawing->grid, drawn);
        Point at = place(placement, drawn);
        /* A set piece has stairs only so that it can be played by itself. */
        site_set(site, at, terrain_info(cell.terrain)->ends_floor ? TERRAIN_FLOOR : cell.terrain);
        if (cell.terrain == TERRAIN_SEALED_STAIRS)
            site->stairs = at;
        if (cell.item != ITEM_NONE)
            ARRAY_PUSH(site->prize_spots, at);
    }
    site_claim(site, placement.area->rect);
    for (int i = 0; i < drawing->spawns.count; i++)
        stamp_monster(site, placement, &drawing->spawns.items[i]);
}

void drawings_stamp(Site *site) {
    for (int i = 0; i < site->area_count && site->areas[i].drawing; i++) {
        Placement placement = {&site->areas[i], .mirror_x = rng_percent(site->rng, 50)};
        placement.mirror_y = rng_percent(site->rng, 50);
        stamp(site, placement);
    }
}
