#include "engine/rules/fire.h"

#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static bool is_flammable(const Game *game, Point at) {
    return terrain_info(grid_terrain(&game->grid, at))->flammable;
}

bool fire_can_light(const Game *game, Point at) {
    return terrain_is_bare(game, at) || is_flammable(game, at);
}

void fire_light(Game *game, Point at) {
    if (!fire_can_light(game, at))
        return;
    terrain_set(game, at, TERRAIN_FIRE);
    ARRAY_PUSH(game->fires, (Fire){at, FIRE_TURNS});
    report(game, event_at(EVENT_IGNITE, at));
}

static void scorch(Game *game, Point at) {
    Monster *monster = monster_at(game, at);
    if (monster && !monster_info(monster->kind)->fireproof)
        harm_monster(game, monster, terrain_info(TERRAIN_FIRE)->damage, HARM_BY_OTHER);
    if (!point_equal(at, game->hero.at))
        return;
    Event event = event_at(EVENT_TAKE_DAMAGE, at);
    event.terrain = TERRAIN_FIRE;
    harm_hero(game, hero_terrain_damage(&game->hero, TERRAIN_FIRE), "fire", event);
}

static void spread(Game *game, Point from) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (is_flammable(game, point_step(from, way)))
            fire_light(game, point_step(from, way));
}

static void clear_burnt_out(Game *game) {
    int kept = 0;
    for (int i = 0; i < game->fires.count; i++) {
        Fire fire = game->fires.items[i];
        if (fire.turns_left > 0)
            game->fires.items[kept++] = fire;
        else
            terrain_set(game, fire.at, TERRAIN_ASH);
    }
    game->fires.count = kept;
}

void fire_burn(Game *game) {
    for (int i = 0, burning = game->fires.count; i < burning; i++) {
        Point at = game->fires.items[i].at;
        game->fires.items[i].turns_left--;
        scorch(game, at);
        spread(game, at);
    }
    clear_burnt_out(game);
}
