#include "base/number.h"
#include "engine/levels/rooms/hallways.h"
#include "engine/levels/rooms/room_list.h"

/* A street keeps one cell of rock between itself and any wall, and the map's edge. */
enum { FIRST_STREET = 1, STREET_TO_WALL = 2, STREET_TO_FLOOR = STREET_TO_WALL + 1 };

static int street_after(int street, int floor_cells) {
    return street + floor_cells - 1 + 2 * STREET_TO_FLOOR;
}

static StreetPlan plan_streets(const RoomList *list) {
    StreetPlan plan = {0};
    const Room *rooms = list->rooms.items;
    int count = list->rooms.count;
    ARRAY_PUSH(plan.columns, FIRST_STREET);
    for (int column = 0; column < min_of(count, ROOMS_PER_ROW); column++) {
        int widest = 0;
        for (int i = column; i < count; i += ROOMS_PER_ROW)
            widest = max_of(widest, rooms[i].columns);
        ARRAY_PUSH(plan.columns, street_after(plan.columns.items[column], widest));
    }
    ARRAY_PUSH(plan.rows, FIRST_STREET);
    for (int first = 0; first < count; first += ROOMS_PER_ROW) {
        int tallest = 0;
        for (int i = first; i < min_of(count, first + ROOMS_PER_ROW); i++)
            tallest = max_of(tallest, rooms[i].rows);
        ARRAY_PUSH(plan.rows, street_after(plan.rows.items[first / ROOMS_PER_ROW], tallest));
    }
    return plan;
}

static void draw_room(Grid *grid, Rect walls) {
    for (int y = 0; y < walls.height; y++) {
        bool top_or_bottom = y == 0 || y == walls.height - 1;
        for (int x = 0; x < walls.width; x++) {
            Terrain terrain = x == 0 || x == walls.width - 1 ? TERRAIN_SIDE_WALL : TERRAIN_FLOOR;
            grid_cell(grid, (Point){walls.x + x, walls.y + y})->terrain =
                (uint8_t)(top_or_bottom ? TERRAIN_WALL : terrain);
        }
    }
}

static void build_room(Level *level, StreetPlan *plan, const Room *room, Rng *rng) {
    int index = level->rooms.count;
    Rect walls = {plan->columns.items[index % ROOMS_PER_ROW] + STREET_TO_WALL,
                  plan->rows.items[index / ROOMS_PER_ROW] + STREET_TO_WALL, room->columns + 2,
                  room->rows + 2};
    ARRAY_PUSH(level->rooms, walls);
    draw_room(&level->grid, walls);
    for (int i = 0; i < room->doors.count; i++) {
        Door door = room->doors.items[i];
        Point at = point_step(room_cell(walls, room_threshold(room, door)), door.wall);
        grid_cell(&level->grid, at)->terrain = TERRAIN_DOOR;
        ARRAY_PUSH(plan->doorways, (Doorway){at, door.wall, index});
    }
    for (int i = 0; i < room->things.count; i++) {
        const Thing *thing = &room->things.items[i];
        if (thing->placed)
            thing_put(thing, room_cell(walls, thing->at), level, rng);
    }
}

Level room_list_build(const RoomList *list, Rng *rng) {
    StreetPlan plan = plan_streets(list);
    int width = plan.columns.items[plan.columns.count - 1] + FIRST_STREET + 1;
    int height = plan.rows.items[plan.rows.count - 1] + FIRST_STREET + 1;
    Level level = {.mode = MODE_ROOMS,
                   .theme = THEME_GALLERIES,
                   .grid = grid_create(width, height, TERRAIN_ROCK)};
    text_copy(level.title, sizeof level.title, list->title);
    for (int i = 0; i < list->rooms.count; i++)
        build_room(&level, &plan, &list->rooms.items[i], rng);
    hallways_dig(&level.grid, &plan);
    ARRAY_FREE(plan.columns);
    ARRAY_FREE(plan.rows);
    ARRAY_FREE(plan.doorways);
    return level;
}
