#include "engine/rules/tools.h"

#include "engine/rules/bodies.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

enum { CLOSE_STEPS = 2 };

#define NO_ROOM "There is no room to use it that way"

typedef struct {
    Game *game;
    const ItemInfo *info;
    Aim aim;
} Use;

static void add_cell(Aim *aim, Point at) {
    if (aim->cell_count < AIM_MAX_CELLS)
        aim->cells[aim->cell_count++] = at;
}

static bool is_clear(const Game *game, Point at) {
    return cell_is_open(game, at) && !body_at(game, at);
}

/* The last cell of a flight, which a body ends on its own cell and a wall just before. */
static Point flight_end(const Game *game, Direction way, int reach) {
    Point at = game->hero.at;
    for (int flown = 0; flown < reach && cell_is_open(game, point_step(at, way)); flown++) {
        at = point_step(at, way);
        if (body_at(game, at))
            break;
    }
    return at;
}

static Aim aim_round(const Game *game, Point middle, int steps, int span) {
    Aim aim = {.landing = middle};
    for (Point at = {0, middle.y - span}; at.y <= middle.y + span; at.y++)
        for (at.x = middle.x - span; at.x <= middle.x + span; at.x++)
            if (point_distance(at, middle) <= steps && cell_is_open(game, at))
                add_cell(&aim, at);
    return aim;
}

static Aim aim_throw(const Game *game, Direction way, int reach, int steps) {
    Aim aim = aim_round(game, flight_end(game, way, reach), steps, 1);
    if (point_equal(aim.landing, game->hero.at))
        aim.refusal = NO_ROOM;
    return aim;
}

static Aim aim_bomb(const Game *game, Direction way, int reach) {
    return aim_throw(game, way, reach, 2);
}

static Aim aim_flask(const Game *game, Direction way, int reach) {
    return aim_throw(game, way, reach, 1);
}

/* The farthest cell short of any body that passes `suits`. */
static Aim aim_farthest(const Game *game, Direction way, int reach,
                        bool suits(const Game *, Point)) {
    Aim aim = {.refusal = NO_ROOM};
    Point at = point_step(game->hero.at, way);
    for (int flown = 0; flown < reach && is_clear(game, at); flown++, at = point_step(at, way))
        if (suits(game, at))
            aim = (Aim){.landing = at, .cell_count = 1, .cells = {at}};
    return aim;
}

static bool bears_hero(const Game *game, Point at) {
    return grid_walkable(&game->grid, at);
}

static Aim aim_lure(const Game *game, Direction way, int reach) {
    return aim_farthest(game, way, reach, terrain_is_bare);
}

static Aim aim_grapple(const Game *game, Direction way, int reach) {
    return aim_farthest(game, way, reach, bears_hero);
}

static Aim aim_mirror(const Game *game, Direction way, int reach) {
    Point at = flight_end(game, way, reach);
    const Monster *monster = monster_at(game, at);
    if (!monster)
        return (Aim){.refusal = "No monster stands in line that way"};
    if (!bears_hero(game, at) || !monster_can_stand(game, monster, game->hero.at))
        return (Aim){.refusal = "One of you could not stand where the other does"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

static Aim aim_caltrops(const Game *game, Direction way, int reach) {
    Aim aim = {.landing = game->hero.at};
    for (int i = 0; i < reach && cell_is_open(game, point_step(aim.landing, way)); i++) {
        aim.landing = point_step(aim.landing, way);
        if (terrain_is_bare(game, aim.landing))
            add_cell(&aim, aim.landing);
    }
    aim.refusal = aim.cell_count > 0 ? NULL : "Caltrops need bare ground";
    return aim;
}

static Aim aim_pickaxe(const Game *game, Direction way, int reach) {
    Point at = point_ahead(game->hero.at, way, reach);
    Rect inside = {1, 1, game->grid.width - 2, game->grid.height - 2};
    if (cell_is_open(game, at) || grid_terrain(&game->grid, at) == TERRAIN_SEALED_STAIRS)
        return (Aim){.refusal = "There is no wall that way"};
    if (!rect_contains(inside, at))
        return (Aim){.refusal = "That is bedrock"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

static Aim aim_close_monsters(const Game *game, Direction way, int reach) {
    (void)way, (void)reach;
    Aim aim = aim_round(game, game->hero.at, CLOSE_STEPS, CLOSE_STEPS);
    aim.refusal = "No monster is within 2 steps";
    for (int i = 0; i < aim.cell_count; i++)
        if (monster_at(game, aim.cells[i]))
            aim.refusal = NULL;
    return aim;
}

static Aim aim_nowhere(const Game *game, Direction way, int reach) {
    (void)way, (void)reach;
    return (Aim){.landing = game->hero.at};
}

static void explode(const Use *use) {
    Game *game = use->game;
    report(game, event_at(EVENT_BLAST, use->aim.landing));
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        if (monster_at(game, at))
            harm_monster(game, monster_at(game, at), use->info->power, HARM_BY_HERO);
        if (point_equal(at, game->hero.at) && !hero_has(&game->hero, ITEM_ASH_CLOAK))
            harm_hero(game, use->info->power, use->info->name,
                      event_with_item(event_at(EVENT_BLAST, at), (Item){ITEM_BOMB, 0}));
        if (terrain_info(grid_terrain(&game->grid, at))->flammable)
            fire_light(game, at);
    }
}

static void spill_fire(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++)
        fire_light(use->game, use->aim.cells[i]);
}

bool lure_is_ringing(const Game *game) {
    return game->lure_turns > 0 && item_is_spent(cell_item(grid_get(&game->grid, game->lure)));
}

static void silence_lure(Game *game) {
    if (lure_is_ringing(game))
        cell_put_item(grid_edit(&game->grid, game->lure), (Item){0});
    game->lure_turns = 0;
}

void lure_wind_down(Game *game) {
    if (game->lure_turns > 1)
        game->lure_turns--;
    else
        silence_lure(game);
}

static void set_lure(const Use *use) {
    silence_lure(use->game);
    use->game->lure = use->aim.landing;
    use->game->lure_turns = use->info->power + 1; /* this turn winds it down too */
    cell_put_item(grid_edit(&use->game->grid, use->aim.landing), (Item){ITEM_LURE, 0});
}

static void swap_places(const Use *use) {
    Monster *monster = monster_at(use->game, use->aim.landing);
    monster_move(use->game, monster, use->game->hero.at);
    monster_stun(monster, use->info->power);
    hero_enter(use->game, use->aim.landing);
    monster_meet_ground(use->game, monster);
}

static void read_map(const Use *use) {
    Game *game = use->game;
    for (Point at = {0, 0}; at.y < game->grid.height; at.y++)
        for (at.x = 0; at.x < game->grid.width; at.x++)
            if (grid_terrain(&game->grid, at) != TERRAIN_ROCK)
                ARRAY_PUSH(game->scratch.learned, at);
}

static void scatter_powder(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Monster *monster = monster_at(use->game, use->aim.cells[i]);
        if (!monster)
            continue;
        monster_stun(monster, use->info->power - 1);
        monster->mood = MOOD_ASLEEP;
    }
}

static void pull_hero(const Use *use) {
    hero_enter(use->game, use->aim.landing);
}

static void strew_spikes(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        terrain_set(use->game, at, TERRAIN_SPIKES);
        if (monster_at(use->game, at))
            monster_meet_ground(use->game, monster_at(use->game, at));
    }
}

static void dig(const Use *use) {
    Point at = use->aim.landing;
    terrain_set(use->game, at, TERRAIN_RUBBLE);
    for (Point near = {0, at.y - 1}; near.y <= at.y + 1; near.y++)
        for (near.x = at.x - 1; near.x <= at.x + 1; near.x++)
            if (grid_terrain(&use->game->grid, near) == TERRAIN_ROCK)
                terrain_set(use->game, near, TERRAIN_WALL);
    report(use->game, event_at(EVENT_CRUMBLE, at));
}

static void blow_away(Game *game, Monster *monster, int power) {
    Direction way = point_toward(game->hero.at, monster->at);
    monster_stun(monster, 0);
    for (int blown = 0; blown < power && monster_is_alive(monster); blown++) {
        if (!monster_shove(game, monster, way)) {
            harm_monster(game, monster, power, HARM_BY_HERO);
            return;
        }
    }
}

/* The farther ones go first, to make way, and all are found before any moves. */
static void sound_conch(const Use *use) {
    Monster *caught[AIM_MAX_CELLS];
    int count = 0;
    for (int steps = CLOSE_STEPS; steps > 0; steps--)
        for (int i = 0; i < use->aim.cell_count; i++)
            if (point_distance(use->aim.cells[i], use->aim.landing) == steps &&
                monster_at(use->game, use->aim.cells[i]))
                caught[count++] = monster_at(use->game, use->aim.cells[i]);
    for (int i = 0; i < count; i++)
        blow_away(use->game, caught[i], use->info->power);
}

typedef struct {
    Aim (*aim)(const Game *game, Direction way, int reach);
    void (*act)(const Use *use);
    bool thrown;
} Tool;

static const Tool tools[ITEM_COUNT] = {
    [ITEM_BOMB] = {aim_bomb, explode, true},
    [ITEM_LURE] = {aim_lure, set_lure, true},
    [ITEM_MIRROR] = {aim_mirror, swap_places, false},
    [ITEM_MAP] = {aim_nowhere, read_map, false},
    [ITEM_FIRE_FLASK] = {aim_flask, spill_fire, true},
    [ITEM_SLEEP_POWDER] = {aim_close_monsters, scatter_powder, false},
    [ITEM_GRAPPLE] = {aim_grapple, pull_hero, true},
    [ITEM_CALTROPS] = {aim_caltrops, strew_spikes, true},
    [ITEM_PICKAXE] = {aim_pickaxe, dig, false},
    [ITEM_CONCH] = {aim_close_monsters, sound_conch, false},
};

Aim tool_aim(const Game *game, Command use) {
    ItemKind kind = game->hero.bag[use.slot].kind;
    if (tools[kind].aim)
        return tools[kind].aim(game, use.direction, item_info(kind)->reach);
    if (item_info(kind)->item_class != CLASS_WEAPON)
        return (Aim){.refusal = "That works by itself while it is carried"};
    if (use.slot == hero_weapon_slot(&game->hero))
        return (Aim){.refusal = "That is already in hand: walk into a monster to strike"};
    return (Aim){0};
}

static void wield(Game *game, int slot) {
    Hero *hero = &game->hero;
    int in_hand = hero_weapon_slot(hero);
    Item chosen = hero->bag[slot];
    hero->bag[slot] = hero->bag[in_hand];
    hero->bag[in_hand] = chosen;
    report(game, event_with_item(event_at(EVENT_WIELD, hero->at), chosen));
}

void tool_use(Game *game, Command use) {
    Hero *hero = &game->hero;
    Item item = hero->bag[use.slot];
    const Tool *tool = &tools[item.kind];
    if (!tool->act) {
        wield(game, use.slot);
        return;
    }
    Use deed = {game, item_info(item.kind), tool_aim(game, use)};
    if (--hero->bag[use.slot].stat <= 0)
        hero_empty_slot(hero, use.slot);
    if (deed.info->reach > 0)
        hero->facing = use.direction;
    Event event = event_with_item(event_at(EVENT_USE, hero->at), item);
    report(game, event);
    event.type = EVENT_THROW;
    if (tool->thrown)
        report(game, event_along(event, hero->at, deed.aim.landing));
    tool->act(&deed);
}
