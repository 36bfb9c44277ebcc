#include "engine/levels/rooms/room_list.h"

void room_list_free(RoomList *list) {
    for (int i = 0; i < list->rooms.count; i++) {
        ARRAY_FREE(list->rooms.items[i].doors);
        ARRAY_FREE(list->rooms.items[i].things);
    }
    ARRAY_FREE(list->rooms);
}

int room_wall_length(const Room *room, Direction wall) {
    return wall == NORTH || wall == SOUTH ? room->columns : room->rows;
}

Point room_threshold(const Room *room, Door door) {
    if (door.wall == NORTH || door.wall == SOUTH)
        return (Point){door.offset, door.wall == NORTH ? 0 : room->rows - 1};
    return (Point){door.wall == WEST ? 0 : room->columns - 1, door.offset};
}

Point room_cell(Rect walls, Point at) {
    return (Point){walls.x + 1 + at.x, walls.y + 1 + at.y};
}

void thing_put(const Thing *thing, Point at, Level *level, Rng *rng) {
    switch (thing->thing_class) {
    case THING_HERO:
        level->start = at;
        break;
    case THING_ITEM:
        cell_put_item(grid_cell(&level->grid, at), item_roll_classic((ItemKind)thing->kind, rng));
        break;
    case THING_STAIRS:
        grid_cell(&level->grid, at)->terrain = (uint8_t)thing->kind;
        break;
    case THING_MONSTER:
        level_add_monster(level, (MonsterKind)thing->kind, at);
        break;
    case THING_WEAK_MONSTER:
        level_add_monster(level, (MonsterKind)rng_range(rng, MONSTER_AQUATOR, MONSTER_ZOMBIE), at);
        break;
    }
}
