/* Six rooms from a seed. Monsters here never start a fight, so the tension is in what stands where.
 */
#include "engine/levels/generate.h"

#include "base/memory.h"
#include "engine/levels/reach.h"
#include "engine/levels/rooms/room_list.h"

enum { ROOM_COUNT = 6, MOST_TRIES = 200 };

typedef struct {
    Level level;
    Rng rng;
    bool *reserved; /* for each cell: under a thing, beside an item or a door, or on a patrol */
} Furnisher;

static void add_door(Room *room, Direction wall, Rng *rng) {
    /* Clear of the corners, where the guarded prizes lie. */
    int offset = rng_range(rng, 2, room_wall_length(room, wall) - 3);
    ARRAY_PUSH(room->doors, (Door){.wall = wall, .offset = offset});
}

/* Neighbours face each other with doors, but for one pair; that leaves one loop or a long way. */
static RoomList roll_rooms(Rng *rng) {
    RoomList list = {0};
    for (int i = 0; i < ROOM_COUNT; i++) {
        Room room = {.rows = rng_range(rng, 6, 8)};
        room.columns = rng_range(rng, 8, 13);
        ARRAY_PUSH(list.rooms, room);
    }
    Room *rooms = list.rooms.items;
    int unjoined = rng_range(rng, 0, 6);
    for (int i = 0, pair = 0; i < ROOM_COUNT; i++) {
        if (i % ROOMS_PER_ROW < ROOMS_PER_ROW - 1 && pair++ != unjoined) {
            add_door(&rooms[i], EAST, rng);
            add_door(&rooms[i + 1], WEST, rng);
        }
        if (i < ROOMS_PER_ROW && pair++ != unjoined) {
            add_door(&rooms[i], SOUTH, rng);
            add_door(&rooms[i + ROOMS_PER_ROW], NORTH, rng);
        }
    }
    return list;
}

static bool is_free(const Furnisher *furnisher, Point at) {
    const Grid *grid = &furnisher->level.grid;
    return grid_terrain(grid, at) == TERRAIN_FLOOR && !furnisher->reserved[grid_index(grid, at)];
}

static void reserve(Furnisher *furnisher, Point middle, int margin) {
    for (int y = middle.y - margin; y <= middle.y + margin; y++)
        for (int x = middle.x - margin; x <= middle.x + margin; x++)
            furnisher->reserved[grid_index(&furnisher->level.grid, (Point){x, y})] = true;
}

static void reserve_doorways(Furnisher *furnisher) {
    const Grid *grid = &furnisher->level.grid;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (grid_terrain(grid, (Point){x, y}) == TERRAIN_DOOR)
                reserve(furnisher, (Point){x, y}, 1);
}

static bool round_is_free(const Furnisher *furnisher, Point at, const char *patrol) {
    for (int step = 0; patrol && patrol[step] != '\0'; step++) {
        at = point_step(at, patrol_direction(patrol, step));
        if (!is_free(furnisher, at))
            return false;
    }
    return is_free(furnisher, at);
}

/* Finds a free cell in the room, with space for the patrol if there is one. */
static bool find_cell(Furnisher *furnisher, int room, const char *patrol, Point *at) {
    Rect walls = furnisher->level.rooms.items[room % ROOM_COUNT];
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        at->x = walls.x + rng_range(&furnisher->rng, 1, walls.width - 2);
        at->y = walls.y + rng_range(&furnisher->rng, 1, walls.height - 2);
        if (round_is_free(furnisher, *at, patrol))
            return true;
    }
    return false;
}

/* Items keep apart, so that a hero with a full bag can always walk round them. */
static void put_item(Furnisher *furnisher, ItemKind kind, Point at) {
    Item item = item_roll_classic(kind, &furnisher->rng);
    cell_put_item(grid_cell(&furnisher->level.grid, at), item);
    reserve(furnisher, at, 1);
}

static void put_monster(Furnisher *furnisher, MonsterKind kind, Point at) {
    level_add_monster(&furnisher->level, kind, at);
    const char *patrol = monster_info(kind)->patrol;
    reserve(furnisher, at, kind == MONSTER_AQUATOR ? 1 : 0);
    for (int step = 0; patrol && patrol[step] != '\0'; step++) {
        at = point_step(at, patrol_direction(patrol, step));
        reserve(furnisher, at, 0);
    }
}

static bool scatter_item(Furnisher *furnisher, ItemKind kind, int room) {
    Point at;
    bool found = find_cell(furnisher, room, NULL, &at);
    if (found)
        put_item(furnisher, kind, at);
    return found;
}

static bool scatter_monster(Furnisher *furnisher, MonsterKind kind, int room) {
    Point at;
    bool found = find_cell(furnisher, room, monster_info(kind)->patrol, &at);
    if (found)
        put_monster(furnisher, kind, at);
    return found;
}

/* A random corner of the room's floor, and the step along each axis that leads away from it. */
static Point pick_corner(Furnisher *furnisher, int room, Point *inward) {
    Rect walls = furnisher->level.rooms.items[room % ROOM_COUNT];
    inward->x = rng_percent(&furnisher->rng, 50) ? 1 : -1;
    inward->y = rng_percent(&furnisher->rng, 50) ? 1 : -1;
    return (Point){walls.x + (inward->x > 0 ? 1 : walls.width - 2),
                   walls.y + (inward->y > 0 ? 1 : walls.height - 2)};
}

static void guard_with_aquators(Furnisher *furnisher, ItemKind prize, int room) {
    Point inward;
    Point corner = pick_corner(furnisher, room, &inward);
    put_item(furnisher, prize, corner);
    put_monster(furnisher, MONSTER_AQUATOR, (Point){corner.x + inward.x, corner.y});
    put_monster(furnisher, MONSTER_AQUATOR, (Point){corner.x, corner.y + inward.y});
}

/* The troll's square lies between two prizes on the wall, and passes both. */
static void guard_with_troll(Furnisher *furnisher, int room) {
    Point inward;
    Point corner = pick_corner(furnisher, room, &inward);
    put_item(furnisher, ITEM_RARE_WEAPON, corner);
    put_item(furnisher, ITEM_BIG_GOLD, (Point){corner.x + 3 * inward.x, corner.y + inward.y});
    Point bottom_left = {corner.x + (inward.x > 0 ? 1 : -2), corner.y + (inward.y > 0 ? 1 : 0)};
    put_monster(furnisher, MONSTER_TROLL, bottom_left);
}

static int farthest_room(const Level *level) {
    Reach reach = reach_measure(&level->grid, level->start, terrains_walkable());
    int farthest = 0;
    int most_steps = 0;
    for (int i = 0; i < level->rooms.count; i++) {
        Rect walls = level->rooms.items[i];
        int steps =
            reach_steps(&reach, (Point){walls.x + walls.width / 2, walls.y + walls.height / 2});
        if (steps > most_steps) {
            most_steps = steps;
            farthest = i;
        }
    }
    reach_free(&reach);
    return farthest;
}

static bool place_hero_and_stairs(Furnisher *furnisher, int home) {
    Level *level = &furnisher->level;
    Point stairs;
    if (!find_cell(furnisher, home, NULL, &level->start))
        return false;
    reserve(furnisher, level->start, 1);
    if (!find_cell(furnisher, farthest_room(level), NULL, &stairs))
        return false;
    reserve(furnisher, stairs, 1);
    grid_cell(&level->grid, stairs)->terrain = TERRAIN_STAIRS_DOWN;
    return true;
}

static bool scatter_the_rest(Furnisher *furnisher, int home) {
    static const MonsterKind roamers[] = {MONSTER_BAT, MONSTER_SNAKE, MONSTER_ZOMBIE};
    Rng *rng = &furnisher->rng;
    bool fits = true;
    for (int i = 0; i < ROOM_COUNT; i++) {
        fits &= scatter_monster(furnisher, roamers[i % COUNT_OF(roamers)], home + i);
        fits &= scatter_item(furnisher, ITEM_SMALL_GOLD, i);
    }
    for (int left = rng_range(rng, 1, 2); left > 0; left--)
        fits &= scatter_item(furnisher, ITEM_POTION, rng_range(rng, 0, ROOM_COUNT - 1));
    /* With the two guarded rare weapons, seven to nine: more than the bag holds. */
    for (int left = rng_range(rng, 5, 7); left > 0; left--)
        fits &=
            scatter_item(furnisher, left % 2 ? ITEM_COMMON_WEAPON : ITEM_EQUIPMENT, home + left);
    return fits;
}

static bool furnish(Furnisher *furnisher) {
    Rng *rng = &furnisher->rng;
    int home = rng_range(rng, 0, ROOM_COUNT - 1);
    int first_guarded = rng_range(rng, 0, ROOM_COUNT - 2);
    int guarded[3];
    for (int i = 0; i < COUNT_OF(guarded); i++)
        guarded[i] = home + 1 + (first_guarded + 2 * i) % (ROOM_COUNT - 1);
    reserve_doorways(furnisher);
    guard_with_aquators(furnisher, ITEM_RARE_WEAPON, guarded[0]);
    guard_with_aquators(furnisher, ITEM_BIG_GOLD, guarded[1]);
    guard_with_troll(furnisher, guarded[2]);
    return place_hero_and_stairs(furnisher, home) && scatter_the_rest(furnisher, home);
}

Level generate_rooms(uint64_t seed) {
    Furnisher furnisher = {.rng = rng_stream(seed, STREAM_FLOOR, 1)};
    for (;;) {
        RoomList list = roll_rooms(&furnisher.rng);
        furnisher.level = room_list_build(&list, &furnisher.rng);
        room_list_free(&list);
        const Grid *grid = &furnisher.level.grid;
        furnisher.reserved =
            memory_zeroed((size_t)grid->width * (size_t)grid->height, sizeof(bool));
        bool furnished = furnish(&furnisher);
        free(furnisher.reserved);
        if (furnished)
            return furnisher.level;
        level_free(&furnisher.level);
    }
}
