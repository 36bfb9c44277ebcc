#include "engine/rules/aims.h"

#include "engine/rules/bodies.h"
#include "engine/rules/hazards.h"

#define NO_ROOM "There is no room to use it that way"

static void add_cell(Aim *aim, Point at) {
    if (aim->cell_count < AIM_MAX_CELLS)
        aim->cells[aim->cell_count++] = at;
}

/* A tool goes no farther than the hero sees, or aiming it would be a free look into the dark. */
static bool is_in_range(const Game *game, Point at) {
    return cell_is_open(game, at) && view_cell(&game->view, at).seen == SEEN_NOW;
}

static bool is_clear(const Game *game, Point at) {
    return is_in_range(game, at) && !body_at(game, at);
}

/* The last cell of a flight, which a body ends on its own cell and a wall just before. */
static Point flight_end(const Game *game, Direction way, int reach) {
    Point at = game->hero.at;
    for (int flown = 0; flown < reach && is_in_range(game, point_step(at, way)); flown++) {
        at = point_step(at, way);
        if (body_at(game, at))
            break;
    }
    return at;
}

static Aim aim_round(const Game *game, Point middle, int steps, int span) {
    Aim aim = {.landing = middle};
    for (Point at = {0, middle.y - span}; at.y <= middle.y + span; at.y++)
        for (at.x = middle.x - span; at.x <= middle.x + span; at.x++)
            if (point_distance(at, middle) <= steps && cell_is_open(game, at))
                add_cell(&aim, at);
    return aim;
}

static Aim aim_throw(const Game *game, Direction way, int reach, int steps) {
    Aim aim = aim_round(game, flight_end(game, way, reach), steps, 1);
    if (point_equal(aim.landing, game->hero.at))
        aim.refusal = NO_ROOM;
    return aim;
}

Aim aim_bomb(const Game *game, Direction way, int reach) {
    return aim_throw(game, way, reach, 2);
}

Aim aim_flask(const Game *game, Direction way, int reach) {
    return aim_throw(game, way, reach, 1);
}

/* The farthest cell short of any body that passes `suits`. */
static Aim aim_farthest(const Game *game, Direction way, int reach,
                        bool suits(const Game *, Point)) {
    Aim aim = {.refusal = NO_ROOM};
    Point at = point_step(game->hero.at, way);
    for (int flown = 0; flown < reach && is_clear(game, at); flown++, at = point_step(at, way))
        if (suits(game, at))
            aim = (Aim){.landing = at, .cell_count = 1, .cells = {at}};
    return aim;
}

static bool bears_hero(const Game *game, Point at) {
    return grid_walkable(&game->grid, at);
}

Aim aim_lure(const Game *game, Direction way, int reach) {
    return aim_farthest(game, way, reach, terrain_is_bare);
}

Aim aim_grapple(const Game *game, Direction way, int reach) {
    return aim_farthest(game, way, reach, bears_hero);
}

Aim aim_mirror(const Game *game, Direction way, int reach) {
    Point at = flight_end(game, way, reach);
    const Monster *monster = monster_at(game, at);
    if (!monster)
        return (Aim){.refusal = "No monster stands in line that way"};
    if (!bears_hero(game, at) || !monster_can_stand(game, monster, game->hero.at))
        return (Aim){.refusal = "One of you could not stand where the other does"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

Aim aim_caltrops(const Game *game, Direction way, int reach) {
    Aim aim = {.landing = game->hero.at};
    for (int i = 0; i < reach && is_in_range(game, point_step(aim.landing, way)); i++) {
        aim.landing = point_step(aim.landing, way);
        if (terrain_is_bare(game, aim.landing))
            add_cell(&aim, aim.landing);
    }
    aim.refusal = aim.cell_count > 0 ? NULL : "Caltrops need bare ground";
    return aim;
}

Aim aim_pickaxe(const Game *game, Direction way, int reach) {
    Point at = point_ahead(game->hero.at, way, reach);
    Rect inside = {1, 1, game->grid.width - 2, game->grid.height - 2};
    if (cell_is_open(game, at) || grid_terrain(&game->grid, at) == TERRAIN_SEALED_STAIRS)
        return (Aim){.refusal = "There is no wall that way"};
    if (!rect_contains(inside, at))
        return (Aim){.refusal = "That is bedrock"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

Aim aim_close_monsters(const Game *game, Direction way, int reach) {
    (void)way, (void)reach;
    Aim aim = aim_round(game, game->hero.at, CLOSE_STEPS, CLOSE_STEPS);
    aim.refusal = "No monster is within 2 steps";
    for (int i = 0; i < aim.cell_count; i++)
        if (view_monster_at(&game->view, aim.cells[i]))
            aim.refusal = NULL;
    return aim;
}

Aim aim_nowhere(const Game *game, Direction way, int reach) {
    (void)way, (void)reach;
    return (Aim){.landing = game->hero.at};
}
