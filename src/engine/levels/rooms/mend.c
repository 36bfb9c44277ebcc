#include "base/memory.h"
#include "base/number.h"
#include "engine/levels/rooms/vacancies.h"

typedef struct {
    Room *room;
    Report *report;
    Vacancies free_cells;
    Vacancies clear_of_doors; /* the free cells that are not next to a door */
} Mender;

static void take_cell(Mender *mender, Thing *thing, Point at) {
    thing->at = at;
    thing->placed = true;
    vacancies_take(&mender->free_cells, at);
    vacancies_take(&mender->clear_of_doors, at);
}

static void keep_valid_things(Mender *mender) {
    for (int i = 0; i < mender->room->things.count; i++) {
        Thing *thing = &mender->room->things.items[i];
        if (thing->token.at && vacancies_has(&mender->free_cells, thing->at))
            take_cell(mender, thing, thing->at);
    }
}

/* The new door faces a neighbour, near the middle of its wall and if it can be, before a free cell.
 */
static void add_door(Mender *mender, int room_index) {
    Room *room = mender->room;
    Door door = {.wall = room_index % ROOMS_PER_ROW == 0 ? EAST : WEST};
    door.offset = room->rows / 2;
    for (int i = 0; i < room->rows; i++) {
        if (vacancies_has(&mender->free_cells, room_threshold(room, door)))
            break;
        door.offset = (door.offset + 1) % room->rows;
    }
    ARRAY_PUSH(room->doors, door);
    report_warning(mender->report, room->place, "this room has no door; added d%c%d",
                   direction_names[door.wall][0], door.offset);
}

/* A door that is written twice is one door. */
static void mend_doors(Mender *mender) {
    Room *room = mender->room;
    bool present[DIRECTION_COUNT][ROOM_MAX_SIDE] = {0};
    int kept = 0;
    for (int i = 0; i < room->doors.count; i++) {
        Door door = room->doors.items[i];
        int last = room_wall_length(room, door.wall) - 1;
        if (door.offset > last)
            report_warning(mender->report, door.token.place,
                           "%s is past the end of the %s wall of this %dX%d room; moved to %d",
                           report_quote(door.token).text, direction_names[door.wall], room->rows,
                           room->columns, last);
        door.offset = min_of(door.offset, last);
        if (!present[door.wall][door.offset])
            room->doors.items[kept++] = door;
        present[door.wall][door.offset] = true;
        vacancies_take(&mender->clear_of_doors, room_threshold(room, door));
    }
    room->doors.count = kept;
}

/* Leaves out the thing nearest to the hero, and stairs only if there is nothing else. */
static Point make_way_for_hero(Mender *mender, Point wanted) {
    Thing *things = mender->room->things.items;
    int chosen = 0;
    int least = INT32_MAX;
    for (int i = 0; i < mender->room->things.count; i++) {
        int cost = point_distance(things[i].at, wanted) +
                   (things[i].thing_class == THING_STAIRS ? 2 * ROOM_MAX_SIDE : 0);
        if (things[i].placed && cost < least) {
            least = cost;
            chosen = i;
        }
    }
    things[chosen].placed = false;
    report_warning(mender->report, things[chosen].token.place,
                   "%s gives its cell to the hero, as the room is full; left out",
                   report_quote(things[chosen].token).text);
    return things[chosen].at;
}

static Point find_cell(Mender *mender, Point wanted) {
    if (mender->clear_of_doors.count > 0)
        return vacancies_nearest(&mender->clear_of_doors, wanted);
    if (mender->free_cells.count > 0)
        return vacancies_nearest(&mender->free_cells, wanted);
    return make_way_for_hero(mender, wanted);
}

static void warn_of_stray(Mender *mender, const Thing *thing, Point written) {
    const Room *room = mender->room;
    Place place = thing->token.place;
    Quote token = report_quote(thing->token);
    bool inside = rect_contains((Rect){0, 0, room->columns, room->rows}, written);
    if (!thing->token.at)
        report_warning(mender->report, room->place,
                       "the level has no hero; one starts in this room at %d,%d", thing->at.y,
                       thing->at.x);
    else if (!thing->placed)
        report_warning(mender->report, place, "%s is %s this %dX%d room, which is full; left out",
                       token.text, inside ? "on a taken cell of" : "outside", room->rows,
                       room->columns);
    else if (inside)
        report_warning(mender->report, place, "%s is on a taken cell; moved to %d,%d", token.text,
                       thing->at.y, thing->at.x);
    else
        report_warning(mender->report, place, "%s is outside this %dX%d room; moved to %d,%d",
                       token.text, room->rows, room->columns, thing->at.y, thing->at.x);
}

static void move_strays(Mender *mender) {
    Room *room = mender->room;
    Thing *things = room->things.items;
    ARRAY(int) strays = {0};
    int kept_for_hero = 0;
    for (int i = 0; i < room->things.count; i++) {
        if (things[i].placed)
            continue;
        ARRAY_PUSH(strays, i);
        kept_for_hero += things[i].thing_class == THING_HERO;
    }
    for (int i = 0; i < strays.count; i++) {
        Thing *thing = &things[strays.items[i]];
        Point written = thing->at;
        bool hero = thing->thing_class == THING_HERO;
        if (hero || mender->free_cells.count > kept_for_hero)
            take_cell(mender, thing, find_cell(mender, written));
        kept_for_hero -= hero;
        warn_of_stray(mender, thing, written);
    }
    ARRAY_FREE(strays);
}

static bool list_holds(const RoomList *list, ThingClass thing_class, bool only_placed) {
    for (int i = 0; i < list->rooms.count; i++) {
        const Room *room = &list->rooms.items[i];
        for (int j = 0; j < room->things.count; j++) {
            const Thing *thing = &room->things.items[j];
            if (thing->thing_class == thing_class && (thing->placed || !only_placed))
                return true;
        }
    }
    return false;
}

static void add_hero(RoomList *list) {
    Room *home = &list->rooms.items[0];
    for (int i = list->rooms.count - 1; i >= 0; i--) {
        Room *room = &list->rooms.items[i];
        if (room->things.count < room->rows * room->columns)
            home = room;
    }
    Point middle = {home->columns / 2, home->rows / 2};
    ARRAY_PUSH(home->things, (Thing){.thing_class = THING_HERO, .at = middle});
}

void room_list_mend(RoomList *list, Report *report) {
    if (!list_holds(list, THING_HERO, false))
        add_hero(list);
    Mender *mender = memory_zeroed(1, sizeof *mender);
    mender->report = report;
    for (int i = 0; i < list->rooms.count; i++) {
        Room *room = mender->room = &list->rooms.items[i];
        vacancies_reset(&mender->free_cells, room->rows, room->columns);
        vacancies_reset(&mender->clear_of_doors, room->rows, room->columns);
        keep_valid_things(mender);
        if (room->doors.count == 0 && list->rooms.count > 1)
            add_door(mender, i);
        mend_doors(mender);
        move_strays(mender);
    }
    free(mender);
    if (!list_holds(list, THING_STAIRS, true))
        report_warning(report, WHOLE_FILE, "the level has no stairs (a or z), so it cannot be won");
}
