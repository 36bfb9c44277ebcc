#include "ui/scene/choices.h"

int choice_price(const View *view, Point at) {
    const Exchange *exchange = exchanges_find(&view->exchanges, at);
    ViewCell cell = view_cell(view, at);
    if (cell.terrain == TERRAIN_SHRINE)
        return view_listing(view, (ItemKind)cell.item).price;
    return exchange ? exchange->price : 0;
}

const char *choice_way_name(const Way *way) {
    if (way->climbs)
        return "climb";
    return way->feature != FEATURE_NONE ? feature_names[way->feature] : region_name(way->theme);
}

const char *choice_region_name(const View *view) {
    return view->tide_period > 0 ? "climb" : region_name(view->theme);
}
