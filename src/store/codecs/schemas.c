#include "store/codecs/schemas.h"

#include "engine/campaigns/campaign.h"
#include "engine/content/story.h"
#include "engine/game_state.h"
#include "store/codecs/save.h"

_Static_assert(sizeof(Mode) == sizeof(int), "SCHEMA_NAME reads an enum as an int");

enum { MAX_EVENTS = 20000, MAX_ROOMS = 1000, MAX_FIRES = 100000, MAX_OFFERS = 100 };

static const Schema flag = {.kind = SCHEMA_BOOL};
static const Schema digits = {.kind = SCHEMA_DIGITS};
static const Schema text = {.kind = SCHEMA_TEXT};
static const Schema path = {.kind = SCHEMA_PATH};

/* Wide enough for any game, and narrow enough that the engine's sums cannot overflow. */
static const Schema total = INT_SCHEMA(0, 1000000000);
static const Schema supply = INT_SCHEMA(-10000, 10000000);
static const Schema tally = INT_SCHEMA(0, 100000);
static const Schema stat = INT_SCHEMA(0, 10000);
static const Schema positive_stat = INT_SCHEMA(1, 10000);
static const Schema byte = INT_SCHEMA(0, 255);
static const Schema percent = INT_SCHEMA(0, 100);
static const Schema note_bits = INT_SCHEMA(0, (1 << MOST_NOTES) - 1);
static const Schema depth = INT_SCHEMA(1, MOST_DEPTH);
static const Schema branch = INT_SCHEMA(0, MOST_BRANCHES - 1);
static const Schema bit = INT_SCHEMA(0, 1);
static const Schema side = INT_SCHEMA(1, MAP_MAX_SIDE);
static const Schema coordinate = INT_SCHEMA(0, MAP_MAX_SIDE);
static const Schema point = {.kind = SCHEMA_PAIR, .lowest = -MAP_MAX_SIDE, .highest = MAP_MAX_SIDE};

static const char *terrain_name(int kind) {
    return terrain_info((Terrain)kind)->name;
}

static const char *item_name(int kind) {
    return item_info((ItemKind)kind)->name;
}

static const char *monster_name(int kind) {
    return monster_info((MonsterKind)kind)->name;
}

static const char *const seen_names[] = {"never", "before", "now"};
static const char *const waiting_names[WAITING_COUNT] = {"nothing", "direction", "slot", "move"};

static const Schema terrain = {SCHEMA_NAME, .highest = TERRAIN_COUNT - 1, .name_of = terrain_name};
static const Schema item_kind = {SCHEMA_NAME, .highest = ITEM_COUNT - 1, .name_of = item_name};
static const Schema monster_kind = {SCHEMA_NAME, .highest = MONSTER_COUNT - 1,
                                    .name_of = monster_name};
static const Schema seen = NAME_SCHEMA(seen_names, COUNT_OF(seen_names));
static const Schema waiting = NAME_SCHEMA(waiting_names, WAITING_COUNT);
static const Schema mode = NAME_SCHEMA(mode_names, MODE_COUNT);
static const Schema difficulty = NAME_SCHEMA(difficulty_names, DIFFICULTY_COUNT);
static const Schema source = NAME_SCHEMA(source_names, SOURCE_COUNT);
static const Schema well = NAME_SCHEMA(well_names, WELL_COUNT);
static const Schema extras = {SCHEMA_SET, .highest = EXTRA_COUNT - 1, .names = extra_names};
static const Schema enemy = NAME_SCHEMA(enemy_names, ENEMY_NAME_COUNT);
static const Schema theme = NAME_SCHEMA(theme_names, THEME_COUNT);
static const Schema state = NAME_SCHEMA(state_names, STATE_COUNT);
static const Schema direction = NAME_SCHEMA(direction_names, DIRECTION_COUNT);
static const Schema mood = NAME_SCHEMA(mood_names, MOOD_COUNT);
static const Schema intent_kind = NAME_SCHEMA(intent_names, INTENT_COUNT);
static const Schema event_type = NAME_SCHEMA(event_names, EVENT_COUNT);

static const char *hero_name(int kind) {
    return hero_info((HeroKind)kind)->name;
}

static const Schema hero_kind = {SCHEMA_NAME, .highest = HERO_COUNT - 1, .name_of = hero_name};
static const Schema deed = NAME_SCHEMA(deed_names, DEED_COUNT);
static const Schema blessing_when = NAME_SCHEMA(blessing_when_names, BLESSING_WHENS);
static const Schema blessing_then = NAME_SCHEMA(blessing_then_names, BLESSING_THENS);
static const Schema blessing_place = INT_SCHEMA(0, MOST_BLESSINGS - 1);
static const Schema height = INT_SCHEMA(0, HIGHEST_GROUND);
static const Schema water = INT_SCHEMA(0, HIGHEST_FLOOD);
static const Schema feature = NAME_SCHEMA(feature_names, FEATURE_COUNT);
static const Schema trait = NAME_SCHEMA(trait_names, TRAIT_COUNT);
static const Schema vows = {SCHEMA_SET, .highest = VOW_COUNT - 1, .names = vow_names};

static const Schema goal_kind = NAME_SCHEMA(goal_names, GOAL_COUNT);

static const Field goal_fields[] = {
    {MEMBER(Goal, kind, goal_kind)},
    {MEMBER(Goal, gold, total)},
    {MEMBER(Goal, prize, item_kind)},
    {MEMBER(Goal, last_turn, total)},
    {0},
};
static const Schema goal = STRUCT_SCHEMA(goal_fields);

static const Field blessing_fields[] = {
    {MEMBER(Blessing, when, blessing_when)},
    {MEMBER(Blessing, then, blessing_then)},
    {MEMBER(Blessing, strength, byte)},
    {MEMBER(Blessing, firings, stat)},
    {0},
};
static const Schema blessing = STRUCT_SCHEMA(blessing_fields);

static const Field offer_fields[] = {
    {MEMBER(Offer, at, point)},
    {MEMBER(Offer, blessing, blessing)},
    {MEMBER(Offer, place, blessing_place)},
    {0},
};
static const Schema offer = STRUCT_SCHEMA(offer_fields);

static const Field exchange_fields[] = {
    {MEMBER(Exchange, at, point)},
    {MEMBER(Exchange, first, blessing_place)},
    {MEMBER(Exchange, second, blessing_place)},
    {MEMBER(Exchange, price, stat)},
    {0},
};
static const Schema exchange = STRUCT_SCHEMA(exchange_fields);

static const Field way_fields[] = {
    {MEMBER(Way, at, point)},    {MEMBER(Way, branch, branch)}, {MEMBER(Way, feature, feature)},
    {MEMBER(Way, theme, theme)}, {MEMBER(Way, climbs, bit)},    {0},
};
static const Schema way = STRUCT_SCHEMA(way_fields);

static const Field cell_fields[] = {
    {MEMBER(StoredCell, terrain, terrain)},
    {MEMBER(StoredCell, item, item_kind)},
    {MEMBER(StoredCell, stat, byte)},
    {MEMBER(StoredCell, seen, seen)},
    {MEMBER(StoredCell, height, height), .added = true},
    {0},
};
const Schema stored_cell_schema = STRUCT_SCHEMA(cell_fields);

static const Field item_fields[] = {
    {MEMBER(Item, kind, item_kind)},
    {MEMBER(Item, stat, byte)},
    {0},
};
static const Schema item = STRUCT_SCHEMA(item_fields);

static const Field hero_fields[] = {
    {MEMBER(Hero, at, point)},
    {MEMBER(Hero, facing, direction)},
    {MEMBER(Hero, health, supply)},
    {MEMBER(Hero, max_health, stat)},
    {MEMBER(Hero, attack, stat)},
    {MEMBER(Hero, rust, stat)},
    {MEMBER(Hero, potions, tally)},
    {MEMBER(Hero, gold, total)},
    {MEMBER(Hero, food, supply)},
    {MEMBER(Hero, max_food, stat)},
    {MEMBER(Hero, keys, tally)},
    {MEMBER(Hero, notes, note_bits)},
    {MEMBER(Hero, kills, tally)},
    {COUNTED(Hero, bag, bag_count, item)},
    {MEMBER(Hero, kind, hero_kind), .added = true},
    {COUNTED(Hero, blessings, blessing_count, blessing), .added = true},
    {MEMBER(Hero, guard, stat), .added = true},
    {MEMBER(Hero, might, stat), .added = true},
    {MEMBER(Hero, sure_blows, stat), .added = true},
    {MEMBER(Hero, free_moves, stat), .added = true},
    {COUNTED(Hero, pillars, pillar_count, point), .added = true},

    {0},
};
static const Schema hero = STRUCT_SCHEMA(hero_fields);

static const Field intent_fields[] = {
    {MEMBER(Intent, kind, intent_kind)},         {MEMBER(Intent, damage, stat)},
    {MEMBER(Intent, food_loss, stat)},           {MEMBER(Intent, attack_loss, stat)},
    {COUNTED(Intent, cells, cell_count, point)}, {0},
};
static const Schema intent = STRUCT_SCHEMA(intent_fields);

/* What a Monster and a ViewMonster have in common. */
#define MONSTER_FIELDS(Type)                                                                       \
    {MEMBER(Type, id, total)}, {MEMBER(Type, kind, monster_kind)}, {MEMBER(Type, at, point)},      \
        {MEMBER(Type, facing, direction)}, {MEMBER(Type, health, stat)},                           \
        {MEMBER(Type, max_health, positive_stat)}, {MEMBER(Type, attack, stat)},                   \
        {MEMBER(Type, speed, stat)}, {MEMBER(Type, patrol_step, stat)},                            \
        {MEMBER(Type, mood, mood)}, {MEMBER(Type, carries, item)}, {                               \
        MEMBER(Type, intent, intent)                                                               \
    }

static const Field monster_fields[] = {
    MONSTER_FIELDS(Monster),
    {MEMBER(Monster, stunned, stat)},
    {MEMBER_AS("beat", Monster, pattern_step, total)},
    {MEMBER(Monster, rests, total), .added = true},
    {MEMBER(Monster, dazed, total), .added = true},
    {MEMBER(Monster, trait, trait), .added = true},
    {0},
};
static const Schema monster = STRUCT_SCHEMA(monster_fields);

static const Field view_monster_fields[] = {
    MONSTER_FIELDS(ViewMonster),
    {MEMBER(ViewMonster, hit_percent, percent)},
    {MEMBER(ViewMonster, patrol, text)},
    {MEMBER(ViewMonster, stunned, stat), .added = true},
    {MEMBER(ViewMonster, rests, total), .added = true},
    {MEMBER(ViewMonster, dazed, total), .added = true},
    {MEMBER(ViewMonster, trait, trait), .added = true},
    {MEMBER_AS("beat", ViewMonster, pattern_step, total), .added = true},
    {0},
};
static const Schema view_monster = STRUCT_SCHEMA(view_monster_fields);

static const Field room_fields[] = {
    {MEMBER(Rect, x, coordinate)},
    {MEMBER(Rect, y, coordinate)},
    {MEMBER(Rect, width, side)},
    {MEMBER(Rect, height, side)},
    {0},
};
static const Schema room = STRUCT_SCHEMA(room_fields);

static const Field fire_fields[] = {
    {MEMBER(Fire, at, point)},
    {MEMBER(Fire, turns_left, stat)},
    {MEMBER(Fire, lit_by_hero, bit), .added = true},
    {0},
};
static const Schema fire = STRUCT_SCHEMA(fire_fields);

/* What a View and a Summary have in common. */
#define RUN_FIELDS(Type)                                                                           \
    {MEMBER(Type, mode, mode)}, {MEMBER(Type, difficulty, difficulty)},                            \
        {MEMBER(Type, source, source)}, {MEMBER(Type, seed, digits)}, {MEMBER(Type, title, text)}, \
        {MEMBER(Type, state, state)}, {MEMBER(Type, cause, text)}, {MEMBER(Type, turn, total)},    \
        {MEMBER(Type, depth, depth)}, {MEMBER(Type, well, well), .added = true},                   \
        {MEMBER(Type, edition, stat), .added = true}, {MEMBER(Type, vows, vows), .added = true},   \
        {MEMBER(Type, extras, extras), .added = true}, {                                           \
        MEMBER(Type, hero, hero)                                                                   \
    }

static const Field world_fields[] = {
    {MEMBER_AS("dice", World, dice.state, digits)},
    {MEMBER(World, mode, mode)},
    {MEMBER_AS("extras", World, rules.extras, extras), .added = true},
    {MEMBER(World, goal, goal), .added = true},
    {MEMBER(World, state, state)},
    {MEMBER(World, cause, text)},
    {MEMBER(World, turn, total)},
    {MEMBER(World, hero, hero)},
    {MEMBER(World, last_monster_id, total)},
    {MEMBER(World, lure, point)},
    {MEMBER(World, lure_turns, stat)},
    {MEMBER(World, water, water), .added = true},
    {MEMBER(World, next_water, water), .added = true},
    {MEMBER(World, tide, stat), .added = true},
    {MEMBER(World, tide_period, stat), .added = true},
    {MEMBER_AS("vows", World, rules.vows, vows), .added = true},
    {GROWABLE(World, offers, MAX_OFFERS, offer), .added = true},
    {GROWABLE(World, exchanges, MAX_OFFERS, exchange), .added = true},
    {GROWABLE(World, ways, MAX_OFFERS, way), .added = true},
    {MEMBER_AS("width", World, grid.width, side)},
    {MEMBER_AS("height", World, grid.height, side)},
    {GROWABLE(World, rooms, MAX_ROOMS, room)},
    {GROWABLE(World, monsters, MAX_STORED_MONSTERS, monster)},
    {GROWABLE(World, fires, MAX_FIRES, fire)},
    {0},
};
const Schema world_schema = STRUCT_SCHEMA(world_fields);

static const Field game_fields[] = {
    {MEMBER(Game, difficulty, difficulty)},
    {MEMBER(Game, source, source)},
    {MEMBER(Game, well, well), .added = true},
    {MEMBER(Game, edition, stat), .added = true},
    {MEMBER(Game, seed, digits)},
    {MEMBER_AS("wording", Game, wording.state, digits)},
    {MEMBER_AS("depth", Game, place.depth, depth)},
    {MEMBER_AS("branch", Game, place.branch, branch), .added = true},
    {MEMBER_AS("feature", Game, place.feature, feature), .added = true},
    {MEMBER(Game, theme, theme)},
    {MEMBER(Game, title, text)},
    {MEMBER(Game, lesson, text)},
    {MEMBER(Game, note, text), .added = true},
    {MEMBER(Game, par, stat), .added = true},
    {MEMBER(Game, floors_below, stat), .added = true},
    {MEMBER_AS("notification", Game, view.notification, text)},
    {GROWABLE_AS("remembered", Game, view.remembered, MAX_STORED_MONSTERS, view_monster),
     .added = true},
    {0},
};
const Schema game_schema = STRUCT_SCHEMA(game_fields);

static const Field event_fields[] = {
    {MEMBER(Event, type, event_type)},
    {MEMBER(Event, at, point)},
    {MEMBER(Event, from, point)},
    {MEMBER(Event, monster_id, total)},
    {MEMBER(Event, monster, monster_kind)},
    {MEMBER(Event, item, item)},
    {MEMBER(Event, terrain, terrain)},
    {MEMBER(Event, enemy, enemy), .added = true},
    {MEMBER(Event, deed, deed), .added = true},
    {MEMBER(Event, has_amount, flag)},
    {MEMBER(Event, amount, supply)},
    {MEMBER(Event, of_attack, flag)},
    {MEMBER(Event, text, text)},
    {0},
};
static const Schema event = STRUCT_SCHEMA(event_fields);

static const Field forecast_fields[] = {
    {MEMBER(Forecast, damage, supply)},
    {MEMBER(Forecast, fatal, flag)},
    {0},
};
static const Schema forecast = STRUCT_SCHEMA(forecast_fields);

static const Field listing_fields[] = {
    {MEMBER(Listing, kind, item_kind)},
    {MEMBER(Listing, price, stat)},
    {MEMBER(Listing, aimed, flag)},
    {0},
};
static const Schema listing = STRUCT_SCHEMA(listing_fields);

static const Field legal_keys_fields[] = {
    {MEMBER(LegalKeys, keys, text)},
    {MEMBER_AS("damage", LegalKeys, forecast.damage, supply)},
    {MEMBER_AS("fatal", LegalKeys, forecast.fatal, flag)},
    {0},
};
static const Schema legal_keys = STRUCT_SCHEMA(legal_keys_fields);

static const Field run_facts_fields[] = {
    {MEMBER(RunFacts, known, flag)},
    {MEMBER(RunFacts, aiming, flag)},
    {MEMBER(RunFacts, ranked, flag)},
    {MEMBER(RunFacts, score, total)},
    {GROWABLE(RunFacts, played, MAX_EVENTS, text), .added = true},
    {GROWABLE(RunFacts, legal, MOST_COMMANDS, legal_keys), .added = true},
    {0},
};
static const Schema run_facts = STRUCT_SCHEMA(run_facts_fields);

static const Field view_fields[] = {
    RUN_FIELDS(View),
    {MEMBER(View, branch, branch), .added = true},
    {MEMBER(View, water, water), .added = true},
    {MEMBER(View, next_water, water), .added = true},
    {MEMBER(View, feature, feature), .added = true},
    {MEMBER(View, tide, stat), .added = true},
    {MEMBER(View, tide_period, stat), .added = true},
    {GROWABLE(View, offers, MAX_OFFERS, offer), .added = true},
    {GROWABLE(View, exchanges, MAX_OFFERS, exchange), .added = true},
    {GROWABLE(View, ways, MAX_OFFERS, way), .added = true},
    {MEMBER(View, theme, theme)},
    {MEMBER(View, revealed, flag)},
    {MEMBER(View, width, side)},
    {MEMBER(View, height, side)},
    {MEMBER(View, new_floor, flag)},
    {COUNTED(View, catalogue, catalogue_count, listing)},
    {MEMBER(View, attack, tally)},
    {MEMBER(View, defence, stat)},
    {MEMBER(View, bumped, flag)},
    {GROWABLE(View, monsters, MAX_STORED_MONSTERS, view_monster)},
    {MEMBER_AS("north", View, forecast[NORTH], forecast)},
    {MEMBER_AS("east", View, forecast[EAST], forecast)},
    {MEMBER_AS("south", View, forecast[SOUTH], forecast)},
    {MEMBER_AS("west", View, forecast[WEST], forecast)},
    {MEMBER_AS("wait", View, forecast[FORECAST_WAIT], forecast)},
    {GROWABLE(View, events, MAX_EVENTS, event)},
    {MEMBER(View, run, run_facts), .added = true},
    {MEMBER(View, notification, text)},
    {MEMBER(View, status, text)},
    {MEMBER(View, lesson, text)},
    {MEMBER(View, note, text), .added = true},
    {MEMBER(View, goal, goal), .added = true},
    {MEMBER(View, par, stat), .added = true},
    {MEMBER(View, floors_below, stat), .added = true},
    {MEMBER(View, ending, text)},
    {0},
};
const Schema view_schema = STRUCT_SCHEMA(view_fields);

static const Field marks_fields[] = {
    {MEMBER_AS("reveal", Marks, has[MARK_REVEAL], flag)},
    {MEMBER_AS("hint", Marks, has[MARK_HINT], flag)},
    {MEMBER_AS("bot", Marks, has[MARK_BOT], flag)},
    {MEMBER_AS("retry", Marks, has[MARK_RETRY], flag), .added = true},
    {MEMBER_AS("rewind", Marks, has[MARK_REWIND], flag), .added = true},
    {0},
};
static const Schema marks = STRUCT_SCHEMA(marks_fields);

static const Field stage_fields[] = {
    {MEMBER(Stage, region, theme)},
    {MEMBER(Stage, feature, feature)},
    {0},
};
static const Schema stage = STRUCT_SCHEMA(stage_fields);

static const Field identity_fields[] = {
    {MEMBER(Summary, id, text)},
    {MEMBER(Summary, played_at, digits)},
    {MEMBER(Summary, daily, flag)},
    {MEMBER(Summary, level_path, path)},
    {MEMBER(Summary, marks, marks)},
    {COUNTED(Summary, route, route_length, stage), .added = true},
    {0},
};
const Schema identity_schema = STRUCT_SCHEMA(identity_fields);

static const Field summary_fields[] = {
    {.name = "run", .size = sizeof(Summary), .schema = &identity_schema},
    RUN_FIELDS(Summary),
    {MEMBER(Summary, width, side)},
    {MEMBER(Summary, height, side)},
    {MEMBER(Summary, score, total)},
    {0},
};
const Schema summary_schema = STRUCT_SCHEMA(summary_fields);

static const Field message_fields[] = {
    {MEMBER(Message, turn, total)},
    {MEMBER(Message, type, event_type)},
    {MEMBER(Message, text, text)},
    {0},
};
static const Schema message = STRUCT_SCHEMA(message_fields);

static const Field messages_fields[] = {
    {COUNTED(Messages, lines, count, message)},
    {0},
};
const Schema messages_schema = STRUCT_SCHEMA(messages_fields);

static const Schema slot = INT_SCHEMA(0, BAG_SLOTS - 1);

static const Field controls_fields[] = {
    {MEMBER(Controls, revealed, flag)},
    {MEMBER(Controls, waiting_for, waiting)},
    {MEMBER(Controls, slot, slot)},
    {MEMBER(Controls, notice, text)},
    {0},
};
const Schema controls_schema = STRUCT_SCHEMA(controls_fields);

static const char *const command_names[] = {"none", "move", "wait",    "potion",   "use",
                                            "drop", "quit", "give up", "hero move"};
_Static_assert(COUNT_OF(command_names) == COMMAND_HERO_MOVE + 1, "each kind has a name");
static const Schema command_kind = NAME_SCHEMA(command_names, COUNT_OF(command_names));

static const Field command_fields[] = {
    {MEMBER(Command, kind, command_kind)},
    {MEMBER(Command, direction, direction)},
    {MEMBER(Command, slot, slot)},
    {0},
};
static const Schema command = STRUCT_SCHEMA(command_fields);

static const Field trail_fields[] = {
    {GROWABLE(Trail, commands, TRAIL_MOST_TURNS, command)},
    {0},
};
const Schema trail_schema = STRUCT_SCHEMA(trail_fields);
