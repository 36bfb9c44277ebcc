#include "lore/showing.h"

#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "engine/levels/built_in.h"

#include <limits.h>

enum { HARM_WEIGHT = 100, STEP_WEIGHT = 1, DISTANCE_WEIGHT = 2 };

static const char stage[] = "health = 99\n"
                            "map puzzle\n"
                            ".......\n"
                            ".......\n"
                            ".@.....\n"
                            ".......\n"
                            ".......\n";
static const Point monsters_place = {4, 2};

/* Some do nothing worth seeing by themselves, or on dry ground. */
static void add_company(Level *level, MonsterKind kind) {
    const MonsterInfo *info = monster_info(kind);
    Point above = {monsters_place.x + 1, monsters_place.y - 1};
    if (info->attack == ATTACK_ROPE)
        level_add_monster(level, kind, above);
    else if (info->wards || info->attack == ATTACK_RALLY || info->attack == ATTACK_STOKE)
        level_add_monster(level, MONSTER_ZOMBIE, above);
    if (info->gait == GAIT_FORAGE)
        cell_put_item(grid_cell(&level->grid, (Point){above.x + 1, above.y}),
                      (Item){ITEM_RATION, 20});
    Rect pool = {monsters_place.x - 1, 1, 3, 3};
    FOR_EACH_CELL (at, grid_whole(&level->grid)) {
        bool is_pool = info->swims && rect_contains(pool, at);
        grid_cell(&level->grid, at)->height = is_pool ? 0 : HIGHEST_GROUND;
        if (is_pool)
            grid_cell(&level->grid, at)->terrain = TERRAIN_WATER;
    }
    level->water = info->swims;
}

Game *showing_create(MonsterKind kind, Theme theme) {
    Level level = built_in_load(&(BuiltInMap){"stage", stage});
    level.theme = theme;
    level_add_monster(&level, kind, monsters_place);
    add_company(&level, kind);
    Game *game = game_lay_out((GameSetup){0}, &level);
    for (int i = 0; i < game->world.monsters.count; i++)
        game->world.monsters.items[i].mood = MOOD_HUNTING;
    game_open(game);
    return game;
}

/* The hero stands still while the monster is up to something, and otherwise goes to stir it. */
static int reluctance(const View *view, LegalCommand legal) {
    const ViewMonster *monster = &view->monsters.items[0];
    bool steps = legal.command.kind == COMMAND_MOVE;
    Point to = point_ahead(view->hero.at, legal.command.direction, steps);
    const MonsterInfo *info = monster_info(monster->kind);
    bool comes = monster_gives_chase(info) && info->gait != GAIT_FLUTTER;
    bool idle = monster->intent.kind == INTENT_WAIT || monster->intent.kind == INTENT_STEP;
    if (view_monster_at(view, to))
        return INT_MAX;
    return HARM_WEIGHT * legal.forecast.damage + STEP_WEIGHT * steps +
           (idle && !comes ? DISTANCE_WEIGHT * point_distance(to, monster->at) : 0);
}

bool showing_step(Game *showing) {
    const View *view = game_view(showing);
    LegalCommand legal[MOST_COMMANDS];
    int count = game_list_legal(showing, legal);
    if (count == 0 || view->turn == SHOWING_TURNS || view->monsters.count == 0)
        return false;
    int best = 0;
    for (int i = 1; i < count; i++)
        if (reluctance(view, legal[i]) < reluctance(view, legal[best]))
            best = i;
    game_step(showing, legal[best].command);
    return true;
}
