#include "engine/content/view.h"

#include "base/memory.h"
#include "engine/content/glyphs.h"

#include <string.h>

static size_t cell_count(const View *view) {
    return (size_t)view->width * (size_t)view->height;
}

void view_reset_map(View *view, int width, int height) {
    free(view->cells);
    view->width = width;
    view->height = height;
    view->cells = memory_zeroed(cell_count(view), sizeof(ViewCell));
    view->new_floor = true;
    view->changed.count = 0;
}

void view_assign_all_but_cells(View *to, const View *from) {
    View own = *to;
    if (!own.cells || own.width != from->width || own.height != from->height)
        view_reset_map(&own, from->width, from->height);
    *to = *from;
    to->cells = own.cells;
    to->changed = own.changed;
    to->monsters = own.monsters;
    to->remembered = own.remembered;
    to->offers = own.offers;
    to->exchanges = own.exchanges;
    to->ways = own.ways;
    to->events = own.events;
    to->run.played = own.run.played;
    to->run.legal = own.run.legal;
    ARRAY_ASSIGN(to->changed, from->changed);
    ARRAY_ASSIGN(to->monsters, from->monsters);
    ARRAY_ASSIGN(to->remembered, from->remembered);
    ARRAY_ASSIGN(to->offers, from->offers);
    ARRAY_ASSIGN(to->exchanges, from->exchanges);
    ARRAY_ASSIGN(to->ways, from->ways);
    ARRAY_ASSIGN(to->events, from->events);
    ARRAY_ASSIGN(to->run.played, from->run.played);
    ARRAY_ASSIGN(to->run.legal, from->run.legal);
}

void view_assign(View *to, const View *from) {
    view_assign_all_but_cells(to, from);
    array_copy_items(to->cells, from->cells, from->width * from->height, sizeof(ViewCell));
}

void view_free(View *view) {
    free(view->cells);
    ARRAY_FREE(view->changed);
    ARRAY_FREE(view->monsters);
    ARRAY_FREE(view->remembered);
    ARRAY_FREE(view->offers);
    ARRAY_FREE(view->exchanges);
    ARRAY_FREE(view->ways);
    ARRAY_FREE(view->events);
    ARRAY_FREE(view->run.played);
    ARRAY_FREE(view->run.legal);
    *view = (View){0};
}

static const ViewMonster *find_at(const ViewMonsters *monsters, Point at) {
    for (int i = 0; i < monsters->count; i++)
        if (point_equal(monsters->items[i].at, at))
            return &monsters->items[i];
    return NULL;
}

const ViewMonster *view_monster_at(const View *view, Point at) {
    return find_at(&view->monsters, at);
}

const ViewMonster *view_known_monster_at(const View *view, Point at) {
    const ViewMonster *shown = find_at(&view->monsters, at);
    return shown ? shown : find_at(&view->remembered, at);
}

const Offer *view_offer_at(const View *view, Point at) {
    for (int i = 0; i < view->offers.count; i++)
        if (point_equal(view->offers.items[i].at, at))
            return &view->offers.items[i];
    return NULL;
}

Terrain view_terrain_at_level(const View *view, Point at, int level) {
    ViewCell cell = view_cell(view, at);
    return terrain_after_water((Terrain)cell.terrain, cell.height, view->water, level);
}

Listing view_listing(const View *view, ItemKind kind) {
    for (int i = 0; i < view->catalogue_count; i++)
        if (view->catalogue[i].kind == kind)
            return view->catalogue[i];
    return (Listing){0};
}

void view_write_glyphs(const View *view, char *glyphs) {
    for (size_t i = 0; i < cell_count(view); i++) {
        ViewCell cell = view->cells[i];
        if (cell.item != ITEM_NONE)
            glyphs[i] = glyph_of_item(item_info((ItemKind)cell.item));
        else
            glyphs[i] = glyph_of_terrain(view->mode, (Terrain)cell.terrain);
    }
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        glyphs[view_index(view, monster->at)] = glyph_of_monster(monster_info(monster->kind));
    }
    glyphs[view_index(view, view->hero.at)] = glyph_of_hero(view->mode);
}

int view_patrol_round(const View *view, const ViewMonster *monster, Point cells[ROUND_MAX_CELLS]) {
    const char *patrol = monster->patrol;
    if (patrol[0] == '\0' || monster->mood != MOOD_CALM)
        return 0;
    int count = 0;
    Point at = monster->at;
    /* A step that is shown has already been counted in patrol_step. */
    if (monster->intent.kind == INTENT_STEP)
        cells[count++] = at = monster->intent.cells[0];
    for (int step = monster->patrol_step; count < (int)strlen(patrol); step++) {
        Point next = point_step(at, patrol_direction(patrol, step));
        ViewCell cell = view_cell(view, next);
        if (patrol_may_enter((Terrain)cell.terrain) && cell.item == ITEM_NONE)
            at = next;
        cells[count++] = at;
    }
    return count;
}
