#include "engine/levels/drawn/goals.h"

static bool is_gold(ItemKind kind) {
    return kind == ITEM_SMALL_GOLD || kind == ITEM_BIG_GOLD;
}

static bool sets_out_with(const Outset *outset, ItemKind kind) {
    for (int i = 0; i < outset->bag_count; i++)
        if (outset->bag[i].kind == kind)
            return true;
    return false;
}

static void weigh(Level *level, Item item) {
    Goal *goal = &level->goal;
    if (is_gold(item.kind))
        goal->gold += item.stat;
    else if (item.kind != ITEM_NONE && item_info(item.kind)->item_class != CLASS_COUNTED &&
             goal->prize == ITEM_NONE && !sets_out_with(&level->outset, item.kind))
        goal->prize = item.kind;
}

/* All the gold; or else the first thing for the bag that lies there, or else that is carried. */
static bool choose_prize(Level *level) {
    Goal *goal = &level->goal;
    for (int i = 0; i < level->grid.width * level->grid.height; i++)
        weigh(level, (Item){(ItemKind)level->grid.cells[i].item, level->grid.cells[i].stat});
    for (int i = 0; i < level->spawns.count; i++)
        weigh(level, level->spawns.items[i].carries);
    if (goal->gold == 0)
        return goal->prize != ITEM_NONE;
    goal->gold += level->outset.gold.value;
    goal->prize = ITEM_NONE;
    return true;
}

void goal_settle(Level *level, Place place, Report *report) {
    if (level->goal.kind == GOAL_PRIZE && !choose_prize(level))
        report_error(report, place,
                     "the map has no prize; draw gold (* or 8), or a thing for the bag");
    if (level->goal.kind == GOAL_MONSTERS && level->spawns.count == 0)
        report_error(report, place, "the goal is every monster dead, and the map has none");
}
