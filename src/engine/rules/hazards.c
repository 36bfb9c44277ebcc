#include "engine/rules/hazards.h"

#include "base/number.h"
#include "engine/grid/flood.h"
#include "engine/levels/reach.h"
#include "engine/rules/altars.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/market.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"

void terrain_set(World *world, Point at, Terrain terrain) {
    grid_edit(&world->grid, at)->terrain = (uint8_t)terrain;
}

bool terrain_is_bare(const World *world, Point at) {
    Cell cell = grid_get(&world->grid, at);
    return cell.item == ITEM_NONE &&
           (cell.terrain == TERRAIN_FLOOR || cell.terrain == TERRAIN_HALLWAY ||
            cell.terrain == TERRAIN_ASH || cell.terrain == TERRAIN_RUBBLE);
}

static bool tear_web(World *world, Point at) {
    if (grid_terrain(&world->grid, at) != TERRAIN_WEB)
        return false;
    terrain_set(world, at, TERRAIN_FLOOR);
    return true;
}

bool web_holds_hero(World *world) {
    const Hero *hero = &world->hero;
    if (!tear_web(world, hero->at) || hero_adjust(hero, (Occasion){.when = WHEN_WEBBED}, 1) == 0)
        return false;
    report(world, event_at(EVENT_WEB_TORN, hero->at));
    return true;
}

bool monster_can_be_webbed(const Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    return !info->flies && info->attack != ATTACK_SPIN;
}

bool monster_is_webbed(const World *world, const Monster *monster) {
    return grid_terrain(&world->grid, monster->at) == TERRAIN_WEB && monster_can_be_webbed(monster);
}

bool web_holds_monster(World *world, const Monster *monster) {
    return monster_is_webbed(world, monster) && tear_web(world, monster->at);
}

static bool leads_on(Terrain terrain) {
    return terrain_info(terrain)->walkable && !terrain_info(terrain)->ends_floor;
}

/* Whether a short walk still joins every side of it, which spares a search of the whole map. */
static bool has_way_round(const World *world, Point pit) {
    Flood flood;
    bool started = false;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point side = point_step(pit, way);
        Terrain terrain = grid_terrain(&world->grid, side);
        if (terrain_in(terrains_leading_out(), terrain) || terrain == TERRAIN_RAISED_PILLAR)
            return false;
        if (!leads_on(terrain))
            continue;
        if (!started)
            flood_start(&flood, &world->grid, side, leads_on);
        started = true;
        if (flood_steps(&flood, side) == FLOOD_FAR)
            return false;
    }
    return true;
}

static bool is_thoroughfare(const World *world, Point at) {
    return swimmer_may_enter(grid_terrain(&world->grid, at));
}

/* Judged by the eight cells round it, so that it needs no trial and tells of nothing far away. */
bool terrain_can_be_spared(const World *world, Point at) {
    int runs = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point side = point_step(at, way);
        Terrain terrain = grid_terrain(&world->grid, side);
        if (terrain_in(terrains_leading_out(), terrain) || terrain_moves_water(terrain) ||
            terrain_makes_offer(terrain) || terrain == TERRAIN_LOCKED_DOOR ||
            terrain == TERRAIN_RAISED_PILLAR)
            return false;
        bool joins_next = is_thoroughfare(world, point_step(side, direction_right(way))) &&
                          is_thoroughfare(world, point_step(at, direction_right(way)));
        runs += terrain_info(terrain)->walkable && !(joins_next && is_thoroughfare(world, side));
    }
    return runs <= 1 && terrain_is_bare(world, at);
}

bool terrain_can_be_blocked(const World *world, Point at) {
    return !body_at(world, at) && terrain_can_be_spared(world, at);
}

/* Whether the hero is cut off from the stairs, or from a guardian who must fall to open them. */
static bool hero_is_marooned(const World *world) {
    Reach reach = reach_measure(&world->grid, world->hero.at, terrains_walkable());
    TerrainSet ways_out = terrains_leading_out();
    bool marooned = true;
    for (int i = 0; marooned && i < reach.width * reach.height; i++)
        marooned =
            reach.steps[i] == UNREACHED || !terrain_in(ways_out, world->grid.cells[i].terrain);
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        marooned |= monster_is_alive(monster) && monster_info(monster->kind)->guardian &&
                    reach_steps(&reach, monster->at) == UNREACHED;
    }
    reach_free(&reach);
    return marooned;
}

/* It holds when its fall would leave the hero with nothing to do but starve. */
static void crumble(World *world, Point at) {
    if (grid_terrain(&world->grid, at) != TERRAIN_CRUMBLING || body_at(world, at))
        return;
    terrain_set(world, at, TERRAIN_PIT);
    /* One who vaults may need a dead end to take off from, or to land on. */
    bool is_spare = world->hero.kind != HERO_ACROBAT && has_way_round(world, at);
    if (!is_spare && hero_is_marooned(world)) {
        terrain_set(world, at, TERRAIN_CRUMBLING);
        return;
    }
    Item item = cell_item(grid_get(&world->grid, at));
    cell_put_item(grid_edit(&world->grid, at), (Item){0});
    if (item.kind != ITEM_NONE)
        item_land(world, at, item);
    report(world, event_at(EVENT_CRUMBLE, at));
}

static void hero_meet_spikes(World *world) {
    int damage = hero_terrain_damage(&world->hero, TERRAIN_SPIKES);
    if (damage == 0)
        return;
    Event event = event_at(EVENT_TAKE_DAMAGE, world->hero.at);
    event.terrain = TERRAIN_SPIKES;
    terrain_set(world, world->hero.at, TERRAIN_RUBBLE);
    harm_hero(world, damage, "trap", event);
}

static void drink_spring(World *world) {
    Hero *hero = &world->hero;
    if (hero->health == hero->max_health && hero->rust == 0)
        return;
    wash_hero(world);
    heal_hero(world, SPRING_HEALING);
    terrain_set(world, hero->at, TERRAIN_DRY_SPRING);
    report(world, event_at(EVENT_SPRING_DRY, hero->at));
}

static void wade(World *world, Point from) {
    report(world, event_at(EVENT_SPLASH, world->hero.at));
    if (!terrain_is_water(grid_terrain(&world->grid, from)))
        effects_fire(world, WHEN_ENTERING_WATER, NULL);
}

static void tell_goal(World *world) {
    Event event = event_at(EVENT_REFUSED, world->hero.at);
    goal_write(&world->goal, event.text, sizeof event.text);
    report(world, event);
}

void hero_enter(World *world, Point to) {
    Point from = world->hero.at;
    Terrain terrain = grid_terrain(&world->grid, to);
    world->hero.at = to;
    world->hero.food -= hero_step_cost(&world->hero, terrain) - 1;
    world->step.on_stairs =
        terrain_info(terrain)->ends_floor && goal_opens_stairs(&world->goal, &world->hero);
    crumble(world, from);
    if (terrain == TERRAIN_DOOR)
        report(world, event_at(EVENT_DOOR, to));
    else if (terrain_is_water(terrain))
        wade(world, from);
    else if (terrain == TERRAIN_ALTAR)
        altar_take(world);
    else if (terrain == TERRAIN_PRIEST)
        market_exchange(world);
    else if (terrain == TERRAIN_SPIKES)
        hero_meet_spikes(world);
    else if (terrain == TERRAIN_SPRING)
        drink_spring(world);
    if (world->state == STATE_PLAYING && terrain != TERRAIN_DEEP_WATER)
        pickup_or_leave(world);
    if (terrain_info(terrain)->ends_floor && !goal_opens_stairs(&world->goal, &world->hero))
        tell_goal(world);
}

bool hero_can_be_put(const World *world, Point to) {
    Terrain terrain = grid_terrain(&world->grid, to);
    return leads_on(terrain) && !terrain_makes_offer(terrain);
}

bool hero_can_be_moved(const World *world) {
    return world->state == STATE_PLAYING &&
           hero_adjust(&world->hero, (Occasion){.when = WHEN_DISPLACED}, 1) > 0;
}

bool monster_can_stand(const World *world, const Monster *monster, Point at) {
    Terrain terrain = grid_terrain(&world->grid, at);
    if (terrain == TERRAIN_PIT)
        return monster_info(monster->kind)->flies;
    return terrain_info(terrain)->walkable && !terrain_info(terrain)->ends_floor &&
           !terrain_makes_offer(terrain);
}

void monster_meet_ground(World *world, Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    Terrain terrain = grid_terrain(&world->grid, monster->at);
    if (info->flies)
        return;
    if (terrain == TERRAIN_CRUST) {
        terrain = TERRAIN_WATER;
        terrain_set(world, monster->at, terrain);
    }
    if (terrain == TERRAIN_PIT) {
        monster->carries = (Item){0};
        harm_kill(world, monster, HARM_BY_OTHER);
    } else if (terrain == TERRAIN_SPIKES) {
        terrain_set(world, monster->at, TERRAIN_RUBBLE);
        harm_monster(world, monster, terrain_info(TERRAIN_SPIKES)->damage, HARM_BY_OTHER);
    } else if (terrain_is_water(terrain) && !info->swims) {
        monster->stunned = max_of(monster->stunned, 1);
        report(world, event_of_monster(EVENT_SPLASH, monster));
    }
}

void monster_enter(World *world, Monster *monster, Point to) {
    Point from = monster->at;
    monster_move(world, monster, to);
    if (!monster_info(monster->kind)->flies)
        crumble(world, from);
    monster_meet_ground(world, monster);
}

bool monster_can_be_moved(const Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    return !info->guardian && info->gait != GAIT_STILL && monster->trait != TRAIT_STEADY;
}

bool monster_can_be_moved_to(const World *world, const Monster *monster, Point to) {
    return monster_can_be_moved(monster) && !body_at(world, to) &&
           (monster_can_stand(world, monster, to) || grid_terrain(&world->grid, to) == TERRAIN_PIT);
}

void monster_drive(World *world, Monster *monster, Point to) {
    Terrain terrain = grid_terrain(&world->grid, to);
    Terrain left = grid_terrain(&world->grid, monster->at);
    bool is_wetter = terrain_is_water(terrain) && terrain != left && left != TERRAIN_DEEP_WATER;
    bool is_hazard = is_wetter || terrain == TERRAIN_PIT || terrain == TERRAIN_WEB ||
                     terrain == TERRAIN_CRUST || terrain_info(terrain)->damage > 0;
    if (is_hazard && world->step.hero_is_acting)
        effects_fire(world, WHEN_DRIVING, monster);
    report(world, event_along(event_of_monster(EVENT_SHOVE, monster), monster->at, to));
    monster_enter(world, monster, to);
}

bool monster_shove(World *world, Monster *monster, Direction way) {
    Point to = point_step(monster->at, way);
    if (!monster_can_be_moved_to(world, monster, to)) {
        if (monster_can_be_moved(monster))
            effects_fire(world, WHEN_DRIVING, monster);
        return false;
    }
    monster_stun(monster, 0);
    monster_drive(world, monster, to);
    return true;
}
