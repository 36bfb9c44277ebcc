/* The Rooms player: sees every room and takes the gold, fills the bag with the best kinds of loot,
 * and only then takes the stairs. It fights only what will not get out of the way. */
#include "bot/classic.h"
#include "bot/footing.h"

enum {
    PATIENCE = 6, /* turns spent waiting for a patroller to pass */
    FIGHT_COST = 12,
    ITEM_COST = 60,
};

typedef bool Wish(const View *view, Point at);

typedef struct {
    const View *view;
    Wish *wish;
} Seeker;

static bool wish_gold_or_sight(const View *view, Point at) {
    return view_cell(view, at).seen == SEEN_NEVER ||
           (view_item(view, at).kind != ITEM_NONE && !footing_has_bag_item(view, at));
}

static bool wish_rare_weapon(const View *view, Point at) {
    return view->hero.bag_count < BAG_SLOTS && view_item(view, at).kind == ITEM_RARE_WEAPON;
}

static bool wish_equipment(const View *view, Point at) {
    return view->hero.bag_count < BAG_SLOTS && view_item(view, at).kind == ITEM_EQUIPMENT;
}

static bool wish_any_loot(const View *view, Point at) {
    return view->hero.bag_count < BAG_SLOTS && footing_has_bag_item(view, at);
}

static bool wish_stairs(const View *view, Point at) {
    return terrain_info(view_cell(view, at).terrain)->ends_floor;
}

static bool wish_first(const View *view, Point at) {
    return wish_gold_or_sight(view, at) || wish_rare_weapon(view, at);
}

static int step_cost(const void *context, Point to) {
    const Seeker *seeker = context;
    const View *view = seeker->view;
    if (seeker->wish(view, to))
        return 1;
    if (footing_at(view, to) == FOOTING_SOLID || wish_stairs(view, to))
        return SEARCH_BLOCKED;
    if (footing_has_bag_item(view, to))
        return ITEM_COST;
    const ViewMonster *monster = view_known_monster_at(view, to);
    return monster && monster->kind == MONSTER_AQUATOR ? FIGHT_COST : 1;
}

static Command deal_with(const Mind *mind, const View *view, Command step) {
    const ViewMonster *monster = view_monster_at(view, point_step(view->hero.at, step.direction));
    if (!monster || monster->kind == MONSTER_AQUATOR)
        return step;
    bool could_die = view->hero.health <= monster->attack;
    if (could_die && view->hero.potions > 0)
        return (Command){.kind = COMMAND_POTION};
    if (mind->turns_still < (could_die ? 4 * PATIENCE : PATIENCE))
        return (Command){.kind = COMMAND_WAIT};
    return step;
}

Command play_rooms(Mind *mind, const View *view) {
    static Wish *const wishes[] = {wish_first, wish_equipment, wish_any_loot, wish_stairs};
    for (int i = 0; i < COUNT_OF(wishes); i++) {
        Seeker seeker = {view, wishes[i]};
        search_start(&mind->search, (SearchQuery){view, view->hero.at, step_cost, &seeker, {0}});
        for (Point at; search_next(&mind->search, &at);)
            if (!point_equal(at, view->hero.at) && seeker.wish(view, at))
                return deal_with(mind, view, search_first_step(&mind->search, at));
    }
    return (Command){.kind = COMMAND_QUIT};
}
