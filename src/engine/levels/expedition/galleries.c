#include "engine/levels/expedition/regions.h"

enum { TRIES_PER_ROOM = 80, LONGEST_HALLWAY = 6, ARCH_PERCENT = 45 };

typedef struct {
    Site *site;
    bool joined[SITE_MAX_AREAS][SITE_MAX_AREAS];
} Galleries;

/* A straight cut through the rock between two rooms. */
typedef struct {
    Point first;
    Direction along, across;
    int length, width;
} Cut;

static Rect cut_rect(Cut cut, int margin) {
    Point last = point_ahead(cut.first, cut.along, cut.length - 1);
    return rect_spanning(point_ahead(cut.first, cut.across, -margin),
                         point_ahead(last, cut.across, cut.width - 1 + margin));
}

static bool plan_cut(Site *site, Rect a, Rect b, Cut *cut) {
    Rect overlap = rect_overlap(a, b);
    bool side_by_side = overlap.width < 0;
    int frontage = side_by_side ? overlap.height : overlap.width;
    *cut = (Cut){.along = side_by_side ? EAST : SOUTH,
                 .across = side_by_side ? SOUTH : EAST,
                 .length = side_by_side ? -overlap.width : -overlap.height,
                 .width = 1};
    if (frontage < 2 || cut->length > LONGEST_HALLWAY)
        return false;
    if (cut->length <= 2 && frontage >= 3 && rng_percent(site->rng, ARCH_PERCENT))
        cut->width = rng_range(site->rng, 2, 3);
    int inset = frontage - cut->width >= 2;
    int offset = rng_range(site->rng, inset, frontage - cut->width - inset);
    cut->first = point_ahead((Point){overlap.x, overlap.y}, cut->along, -cut->length);
    cut->first = point_ahead(cut->first, cut->across, offset);
    return site_is_rock(site, cut_rect(*cut, 1));
}

static void dig_cut(Site *site, Cut cut) {
    site_fill(site, cut_rect(cut, 0), cut.width > 1 ? TERRAIN_FLOOR : TERRAIN_HALLWAY);
    site_claim(site, cut_rect(cut, 0));
    if (cut.width > 1)
        return;
    site_set(site, cut.first, TERRAIN_DOOR);
    if (cut.length > 2)
        site_set(site, point_ahead(cut.first, cut.along, cut.length - 1), TERRAIN_DOOR);
}

/* Somewhere along one side of `parent`, a wall or a short hallway away. */
static void move_beside(Rect *room, Rect parent, Rng *rng) {
    static const int gaps[] = {1, 1, 1, 3, 4};
    int gap = gaps[rng_range(rng, 0, COUNT_OF(gaps) - 1)];
    Direction side = (Direction)rng_range(rng, NORTH, WEST);
    if (side == EAST || side == WEST) {
        room->x = side == EAST ? parent.x + parent.width + gap : parent.x - gap - room->width;
        room->y = parent.y + rng_range(rng, 3 - room->height, parent.height - 3);
    } else {
        room->y = side == SOUTH ? parent.y + parent.height + gap : parent.y - gap - room->height;
        room->x = parent.x + rng_range(rng, 3 - room->width, parent.width - 3);
    }
}

static bool attach_room(Galleries *galleries, int index) {
    Site *site = galleries->site;
    Area *area = &site->areas[index];
    /* Only one room grows from the arena, so that no way leads through the guardian. */
    int first_parent = site->areas[0].arena && index > 1;
    for (int tries = 0; tries < TRIES_PER_ROOM; tries++) {
        if (!area->drawing) {
            area->rect.width = rng_range(site->rng, 5, 9);
            area->rect.height = rng_range(site->rng, 4, 6);
        }
        int parent = rng_range(site->rng, first_parent, index - 1);
        move_beside(&area->rect, site->areas[parent].rect, site->rng);
        Cut cut;
        if (!rect_encloses(site->bounds, area->rect) ||
            !site_is_rock(site, rect_grown(area->rect, 1)) ||
            !plan_cut(site, area->rect, site->areas[parent].rect, &cut))
            continue;
        site_fill(site, area->rect, TERRAIN_FLOOR);
        dig_cut(site, cut);
        galleries->joined[index][parent] = true;
        return true;
    }
    return false;
}

/* Returns how many. Once there are two, a further hallway may be one that bears the hero once. */
static int add_loops(Galleries *galleries) {
    Site *site = galleries->site;
    int loops = 0;
    for (int i = 0; i < site->area_count; i++) {
        for (int j = 0; j < i; j++) {
            Cut cut;
            if (galleries->joined[i][j] ||
                !plan_cut(site, site->areas[i].rect, site->areas[j].rect, &cut))
                continue;
            dig_cut(site, cut);
            if (++loops > 2 && cut.length == 3)
                site_set(site, point_step(cut.first, cut.along), TERRAIN_CRUMBLING);
        }
    }
    return loops;
}

/* Each dressing keeps inside the walk that runs round a room's walls. */

static void dress_with_pillars(Site *site, Rect inside) {
    int stride = inside.width % 2 == 1 ? 2 : inside.width == 4 ? 3 : inside.width - 1;
    int last_row = rect_last_cell(inside).y;
    FOR_EACH_CELL (at, inside)
        if ((at.x - inside.x) % stride == 0 &&
            (at.y == inside.y || (at.y == last_row && inside.height > 2)))
            site_set(site, at, TERRAIN_PILLAR);
}

static void dress_with_spikes(Site *site, Rect inside) {
    FOR_EACH_CELL (at, inside)
        if ((at.x + 2 * at.y) % 4 == 0)
            site_set(site, at, TERRAIN_SPIKES);
}

static void dress_with_oil(Site *site, Rect inside) {
    site_spill(site, rect_random_cell(inside, site->rng), TERRAIN_OIL, 9);
}

static void dress_with_rubble(Site *site, Rect inside) {
    Point fallen = rect_random_cell(inside, site->rng);
    site_spill(site, fallen, TERRAIN_RUBBLE, 6);
    site_set(site, fallen, TERRAIN_PILLAR);
}

static void dress_with_shaft(Site *site, Rect inside) {
    Point middle = rect_middle(inside);
    Rect shaft = {middle.x - 1, middle.y - 1, 3, 2};
    site_fill(site, shaft, TERRAIN_PIT);
    site_fill(site, (Rect){middle.x, shaft.y, 1, shaft.height}, TERRAIN_CRUMBLING);
}

static void dress_with_tank(Site *site, Rect inside) {
    Rect tank = inside.width > 4 ? (Rect){inside.x + 1, inside.y, inside.width - 2, 2} : inside;
    site_fill(site, tank, TERRAIN_WATER);
}

static void dress_rooms(Site *site) {
    static void (*const dressings[])(Site *, Rect) = {
        dress_with_pillars, dress_with_oil,  dress_with_spikes, dress_with_rubble,
        dress_with_shaft,   dress_with_tank, dress_with_rubble,
    };
    int next = rng_range(site->rng, 0, COUNT_OF(dressings) - 1);
    int stride = rng_range(site->rng, 1, COUNT_OF(dressings) - 1);
    for (int i = 0; i < site->area_count; i++) {
        if (site->areas[i].drawing)
            continue;
        dressings[next](site, rect_grown(site->areas[i].rect, -1));
        next = (next + stride) % COUNT_OF(dressings);
    }
}

bool galleries_dig(Site *site) {
    Galleries galleries = {.site = site};
    if (site->area_count == 0)
        site->areas[site->area_count++].rect = (Rect){.width = 8, .height = 6};
    site_move_at_random(site, &site->areas[0]);
    site_fill(site, site->areas[0].rect, TERRAIN_FLOOR);
    site->area_count += site->plain_areas;
    for (int i = 1; i < site->area_count; i++)
        if (!attach_room(&galleries, i))
            return false;
    if (add_loops(&galleries) < 2)
        return false;
    dress_rooms(site);
    return true;
}
