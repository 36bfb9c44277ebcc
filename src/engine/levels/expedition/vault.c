#include "engine/levels/expedition/vault.h"

enum { TRIES = 200, VAULT_DEPTH = 2 };

static bool dig_from(Site *site, Point porch, Direction way) {
    Point door = point_step(porch, way);
    Point back = point_ahead(door, way, VAULT_DEPTH);
    Point back_right = point_step(back, direction_right(way));
    Rect room = rect_spanning(point_step(point_step(door, way), direction_left(way)), back_right);
    if (!site_is_free(site, porch) || !site_is_rock(site, rect_grown(room, 1)))
        return false;
    site_fill(site, room, TERRAIN_FLOOR);
    site_set(site, door, TERRAIN_LOCKED_DOOR);
    site_claim(site, rect_including(room, porch));
    ARRAY_PUSH(site->prize_spots, back);
    ARRAY_PUSH(site->prize_spots, back_right);
    return true;
}

void vault_dig(Site *site) {
    for (int tries = 0; tries < TRIES && !site->has_vault; tries++) {
        Point porch = rect_random_cell(site->bounds, site->rng);
        for (Direction way = 0; way < DIRECTION_COUNT && !site->has_vault; way++)
            site->has_vault = dig_from(site, porch, way);
    }
}
