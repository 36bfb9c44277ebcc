/* Each door runs straight out to its street. From there all doors spread along the streets at once;
 * where two meet is a possible link. The shortest links that join something new are dug (Kruskal's
 * method), and then one more for each door that would still lead nowhere. */
#include "engine/levels/rooms/hallways.h"

#include "base/memory.h"

typedef struct {
    bool street;
    bool flooded;  /* a room cell that join_through_rooms has been to */
    uint8_t back;  /* the Direction toward `door` */
    int32_t door;  /* 1 + the nearest door's index, or 0; on a door's own cell, that door */
    int32_t steps; /* along the street from where that door meets it */
} Trail;

typedef struct {
    Point ends[2];
    int doors[2];
    int cost;
    int order; /* breaks ties, since qsort may not */
} Link;

typedef struct {
    int group; /* a door that this one is joined to, or itself */
    bool linked;
} DoorState;

typedef struct {
    Grid *grid;
    const StreetPlan *plan;
    Trail *trails;
    DoorState *doors;
    ARRAY(Link) links;
} Digger;

static Trail *trail_at(const Digger *digger, Point at) {
    return &digger->trails[grid_index(digger->grid, at)];
}

static int group_of(Digger *digger, int door) {
    DoorState *doors = digger->doors;
    while (doors[door].group != door) {
        doors[door].group = doors[doors[door].group].group;
        door = doors[door].group;
    }
    return door;
}

/* False if they were joined already. */
static bool join(Digger *digger, int door, int other) {
    int group = group_of(digger, door);
    int other_group = group_of(digger, other);
    digger->doors[other_group].group = group;
    return group != other_group;
}

static void mark_streets(Digger *digger) {
    const StreetPlan *plan = digger->plan;
    const int *columns = plan->columns.items;
    const int *rows = plan->rows.items;
    for (int i = 0; i < plan->columns.count; i++)
        for (int y = rows[0]; y <= rows[plan->rows.count - 1]; y++)
            trail_at(digger, (Point){columns[i], y})->street = true;
    for (int i = 0; i < plan->rows.count; i++)
        for (int x = columns[0]; x <= columns[plan->columns.count - 1]; x++)
            trail_at(digger, (Point){x, rows[i]})->street = true;
}

/* Joins the doors that this one leads to across its room, without a step on stairs. */
static void join_through_room(Digger *digger, int door, Points *pending) {
    ARRAY_PUSH(*pending, digger->plan->doorways.items[door].at);
    while (pending->count > 0) {
        Point from = pending->items[--pending->count];
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Point to = point_step(from, way);
            Terrain terrain = grid_cell(digger->grid, to)->terrain;
            if (terrain != TERRAIN_FLOOR && terrain != TERRAIN_DOOR)
                continue;
            Trail *trail = trail_at(digger, to);
            if (trail->flooded)
                continue;
            trail->flooded = true;
            if (terrain == TERRAIN_DOOR)
                join(digger, door, trail->door - 1);
            ARRAY_PUSH(*pending, to);
        }
    }
}

static void join_through_rooms(Digger *digger) {
    const StreetPlan *plan = digger->plan;
    for (int door = 0; door < plan->doorways.count; door++) {
        digger->doors[door].group = door;
        trail_at(digger, plan->doorways.items[door].at)->door = door + 1;
    }
    Points pending = {0};
    for (int door = 0; door < plan->doorways.count; door++)
        join_through_room(digger, door, &pending);
    ARRAY_FREE(pending);
}

static void add_link(Digger *digger, Link link) {
    const Doorway *doorways = digger->plan->doorways.items;
    link.cost = trail_at(digger, link.ends[0])->steps + trail_at(digger, link.ends[1])->steps;
    /* A hallway back to the same room is a last resort. */
    if (doorways[link.doors[0]].room == doorways[link.doors[1]].room)
        link.cost = 3 * link.cost + 10;
    link.order = digger->links.count;
    ARRAY_PUSH(digger->links, link);
}

static void dig_to_street(Digger *digger, int door, Points *queue) {
    Doorway doorway = digger->plan->doorways.items[door];
    Point at = doorway.at;
    do {
        at = point_step(at, doorway.outward);
        grid_cell(digger->grid, at)->terrain = TERRAIN_HALLWAY;
    } while (!trail_at(digger, at)->street);
    Trail *trail = trail_at(digger, at);
    if (trail->door > 0) {
        add_link(digger, (Link){.ends = {at, at}, .doors = {door, trail->door - 1}});
        return;
    }
    trail->door = door + 1;
    ARRAY_PUSH(*queue, at);
}

static void find_links(Digger *digger) {
    Points queue = {0};
    for (int door = 0; door < digger->plan->doorways.count; door++)
        dig_to_street(digger, door, &queue);
    for (int next = 0; next < queue.count; next++) {
        Point from = queue.items[next];
        const Trail *here = trail_at(digger, from);
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Point to = point_step(from, way);
            Trail *there = trail_at(digger, to);
            if (!there->street || there->door == here->door)
                continue;
            if (there->door > 0) {
                add_link(digger,
                         (Link){.ends = {from, to}, .doors = {here->door - 1, there->door - 1}});
                continue;
            }
            there->door = here->door;
            there->steps = here->steps + 1;
            there->back = (uint8_t)direction_opposite(way);
            ARRAY_PUSH(queue, to);
        }
    }
    ARRAY_FREE(queue);
}

static int compare_links(const void *first, const void *second) {
    const Link *a = first;
    const Link *b = second;
    return a->cost != b->cost ? a->cost - b->cost : a->order - b->order;
}

static void dig_link(Digger *digger, const Link *link) {
    for (int end = 0; end < 2; end++) {
        digger->doors[link->doors[end]].linked = true;
        for (Point at = link->ends[end]; trail_at(digger, at)->steps > 0;) {
            grid_cell(digger->grid, at)->terrain = TERRAIN_HALLWAY;
            at = point_step(at, trail_at(digger, at)->back);
        }
    }
}

static void dig_links(Digger *digger) {
    Link *links = digger->links.items;
    if (digger->links.count > 0)
        qsort(links, (size_t)digger->links.count, sizeof *links, compare_links);
    for (int i = 0; i < digger->links.count; i++)
        if (join(digger, links[i].doors[0], links[i].doors[1]))
            dig_link(digger, &links[i]);
    for (int i = 0; i < digger->links.count; i++)
        if (!digger->doors[links[i].doors[0]].linked || !digger->doors[links[i].doors[1]].linked)
            dig_link(digger, &links[i]);
}

void hallways_dig(Grid *grid, const StreetPlan *plan) {
    Digger digger = {
        .grid = grid,
        .plan = plan,
        .trails = memory_zeroed((size_t)grid->width * (size_t)grid->height, sizeof(Trail)),
        .doors = memory_zeroed((size_t)plan->doorways.count, sizeof(DoorState)),
    };
    mark_streets(&digger);
    join_through_rooms(&digger);
    find_links(&digger);
    dig_links(&digger);
    free(digger.trails);
    free(digger.doors);
    ARRAY_FREE(digger.links);
}
