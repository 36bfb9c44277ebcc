#include "bot/excuses.h"

#include "base/text.h"
#include "bot/footing.h"

enum { MOST_NAMED = 4 };

static const char *compass_name(Point from, Point to) {
    static const char *const names[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "", "east"},
                                            {"south-west", "south", "south-east"}};
    int across = to.x - from.x;
    int down = to.y - from.y;
    int column = 2 * abs(across) > abs(down) ? 2 * (across > 0) : 1;
    int row = 2 * abs(down) > abs(across) ? 2 * (down > 0) : 1;
    return names[row][column];
}

bool excuse_obstacle(const View *view, Point at, char text[LINE_SIZE]) {
    const char *way = compass_name(view->hero.at, at);
    const char *ground = terrain_info(view_cell(view, at).terrain)->name;
    switch (footing_at(view, at)) {
    case FOOTING_MONSTER:
        text_format(text, LINE_SIZE, "The %s to the %s is in the way",
                    monster_info(view_known_monster_at(view, at)->kind)->name, way);
        return true;
    case FOOTING_HARM:
        text_format(text, LINE_SIZE, "The only way on would hurt: %s, to the %s", ground, way);
        return true;
    case FOOTING_BREAKAGE:
        text_format(text, LINE_SIZE, "The only way on would break the %s to the %s",
                    item_info(view_item(view, at).kind)->name, way);
        return true;
    case FOOTING_PILLAR:
        text_format(text, LINE_SIZE, "The pillar to the %s is in the way: topple it", way);
        return true;
    case FOOTING_CHOICE:
        text_format(text, LINE_SIZE, "The next step is yours to choose: the %s to the %s", ground,
                    way);
        return true;
    default:
        return false;
    }
}

static const char *leaving_at(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    if (cell.item != ITEM_NONE)
        return item_is_spent(view_item(view, at)) ? NULL : item_info(cell.item)->name;
    bool is_unused = cell.terrain == TERRAIN_SPRING || cell.terrain == TERRAIN_LOCKED_DOOR ||
                     (view->offers.count > 0 && point_equal(view->offers.items[0].at, at));
    return is_unused ? terrain_info(cell.terrain)->name : NULL;
}

void excuse_leavings(const View *view, char text[LINE_SIZE]) {
    char list[LINE_SIZE] = "";
    int count = 0;
    for (Point at = {0, 0}; at.y < view->height; at.y++)
        for (at.x = 0; at.x < view->width; at.x++)
            if (leaving_at(view, at) && count++ < MOST_NAMED)
                text_append(list, sizeof list, "%s%s", list[0] ? ", " : "", leaving_at(view, at));
    if (count > MOST_NAMED)
        text_append(text, LINE_SIZE, ". Left behind: %s and %d more", list, count - MOST_NAMED);
    else if (count > 0)
        text_append(text, LINE_SIZE, ". Left behind: %s", list);
}
