#include "engine/rules/hazards.h"

#include "base/number.h"
#include "engine/levels/reach.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"
#include "engine/world/flood.h"

void terrain_set(Game *game, Point at, Terrain terrain) {
    grid_edit(&game->grid, at)->terrain = (uint8_t)terrain;
}

bool terrain_is_bare(const Game *game, Point at) {
    Cell cell = grid_get(&game->grid, at);
    return cell.item == ITEM_NONE &&
           (cell.terrain == TERRAIN_FLOOR || cell.terrain == TERRAIN_HALLWAY ||
            cell.terrain == TERRAIN_ASH || cell.terrain == TERRAIN_RUBBLE);
}

static bool tear_web(Game *game, Point at) {
    if (grid_terrain(&game->grid, at) != TERRAIN_WEB)
        return false;
    terrain_set(game, at, TERRAIN_FLOOR);
    return true;
}

bool web_holds_hero(Game *game) {
    const Hero *hero = &game->hero;
    if (!tear_web(game, hero->at) || hero_has(hero, ITEM_BOOTS) ||
        hero_weapon(hero).kind == ITEM_SICKLE)
        return false;
    report(game, event_at(EVENT_WEB_TORN, hero->at));
    return true;
}

bool web_holds_monster(Game *game, const Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    return !info->flies && info->attack != ATTACK_SPIN && tear_web(game, monster->at);
}

static bool leads_on(Terrain terrain) {
    return terrain_info(terrain)->walkable && !terrain_info(terrain)->ends_floor;
}

/* Whether a short walk still joins every side of it, which spares a search of the whole map. */
static bool has_way_round(const Game *game, Point pit) {
    Flood flood;
    bool started = false;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point side = point_step(pit, way);
        Terrain terrain = grid_terrain(&game->grid, side);
        if (terrain_in(terrains_leading_out(), terrain))
            return false;
        if (!leads_on(terrain))
            continue;
        if (!started)
            flood_start(&flood, &game->grid, side, leads_on);
        started = true;
        if (flood_steps(&flood, side) == FLOOD_FAR)
            return false;
    }
    return true;
}

/* Whether the hero is cut off from the stairs, or from a guardian who must fall to open them. */
static bool hero_is_marooned(const Game *game) {
    Reach reach = reach_measure(&game->grid, game->hero.at, terrains_walkable());
    TerrainSet ways_out = terrains_leading_out();
    bool marooned = true;
    for (int i = 0; marooned && i < reach.width * reach.height; i++)
        marooned =
            reach.steps[i] == UNREACHED || !terrain_in(ways_out, game->grid.cells[i].terrain);
    for (int i = 0; i < game->monsters.count; i++) {
        const Monster *monster = &game->monsters.items[i];
        marooned |= monster_is_alive(monster) && monster_info(monster->kind)->guardian &&
                    reach_steps(&reach, monster->at) == UNREACHED;
    }
    reach_free(&reach);
    return marooned;
}

/* It holds when its fall would leave the hero with nothing to do but starve. */
static void crumble(Game *game, Point at) {
    if (grid_terrain(&game->grid, at) != TERRAIN_CRUMBLING || body_at(game, at))
        return;
    terrain_set(game, at, TERRAIN_PIT);
    if (!has_way_round(game, at) && hero_is_marooned(game)) {
        terrain_set(game, at, TERRAIN_CRUMBLING);
        return;
    }
    Item item = cell_item(grid_get(&game->grid, at));
    cell_put_item(grid_edit(&game->grid, at), (Item){0});
    if (item.kind != ITEM_NONE)
        item_land(game, at, item);
    report(game, event_at(EVENT_CRUMBLE, at));
}

static void hero_meet_spikes(Game *game) {
    int damage = hero_terrain_damage(&game->hero, TERRAIN_SPIKES);
    if (damage == 0)
        return;
    Event event = event_at(EVENT_TAKE_DAMAGE, game->hero.at);
    event.terrain = TERRAIN_SPIKES;
    terrain_set(game, game->hero.at, TERRAIN_RUBBLE);
    harm_hero(game, damage, "trap", event);
}

static void drink_spring(Game *game) {
    Hero *hero = &game->hero;
    if (hero->health == hero->max_health && hero->rust == 0)
        return;
    hero->rust = 0;
    heal_hero(game, SPRING_HEALING);
    terrain_set(game, hero->at, TERRAIN_DRY_SPRING);
}

void hero_enter(Game *game, Point to) {
    Point from = game->hero.at;
    Terrain terrain = grid_terrain(&game->grid, to);
    game->hero.at = to;
    game->hero.food -= hero_step_cost(&game->hero, terrain) - 1;
    game->scratch.facts.on_stairs = terrain_info(terrain)->ends_floor;
    crumble(game, from);
    if (terrain == TERRAIN_DOOR)
        report(game, event_at(EVENT_DOOR, to));
    else if (terrain == TERRAIN_WATER)
        report(game, event_at(EVENT_SPLASH, to));
    else if (terrain == TERRAIN_SPIKES)
        hero_meet_spikes(game);
    else if (terrain == TERRAIN_SPRING)
        drink_spring(game);
    if (game->state == STATE_PLAYING)
        pickup_or_leave(game);
}

bool monster_can_stand(const Game *game, const Monster *monster, Point at) {
    Terrain terrain = grid_terrain(&game->grid, at);
    if (terrain == TERRAIN_PIT)
        return monster_info(monster->kind)->flies;
    return terrain_info(terrain)->walkable && !terrain_info(terrain)->ends_floor &&
           terrain != TERRAIN_SHRINE;
}

void monster_meet_ground(Game *game, Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    Terrain terrain = grid_terrain(&game->grid, monster->at);
    if (info->flies)
        return;
    if (terrain == TERRAIN_PIT) {
        monster->carries = (Item){0};
        harm_kill(game, monster, HARM_BY_OTHER);
    } else if (terrain == TERRAIN_SPIKES) {
        terrain_set(game, monster->at, TERRAIN_RUBBLE);
        harm_monster(game, monster, terrain_info(TERRAIN_SPIKES)->damage, HARM_BY_OTHER);
    } else if (terrain == TERRAIN_WATER && !info->swims) {
        monster->stunned = max_of(monster->stunned, 1);
        report(game, event_of_monster(EVENT_SPLASH, monster));
    }
}

void monster_enter(Game *game, Monster *monster, Point to) {
    Point from = monster->at;
    monster_move(game, monster, to);
    if (!monster_info(monster->kind)->flies)
        crumble(game, from);
    monster_meet_ground(game, monster);
}

bool monster_shove(Game *game, Monster *monster, Direction way) {
    const MonsterInfo *info = monster_info(monster->kind);
    Point to = point_step(monster->at, way);
    bool gives_way =
        monster_can_stand(game, monster, to) || grid_terrain(&game->grid, to) == TERRAIN_PIT;
    if (!gives_way || body_at(game, to) || info->guardian || info->gait == GAIT_STILL)
        return false;
    report(game, event_along(event_of_monster(EVENT_SHOVE, monster), monster->at, to));
    monster_stun(monster, 0);
    monster_enter(game, monster, to);
    return true;
}
