#include "bot/expedition/tactics.h"

#include "base/number.h"
#include "bot/expedition/foes.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/rehearse.h"
#include "bot/expedition/route.h"

#include <limits.h>

enum {
    MOST_LINES = 24,
    BLOW_BONUS = 16, /* so that getting on with a fight beats putting it off */
    KILL_BONUS = 15,
    FIELD_MARGIN = 2 * TURN_PRICE,
    PATIENCE = 12, /* turns without headway before whatever is in the way is fought */
    TIMID_PRICE = 2000,
    THREAT_PRICE = TURN_PRICE,
    HASTE = 3,
    SHAKING_OFF_PRICE = 5 * TURN_PRICE, /* a chaser that is dearer to kill is left to follow */
    DEAREST_FOE = 1000000,              /* a save may hold any numbers, and prices are added up */
    PURSUER_PRICE = TURN_PRICE,
};

typedef struct {
    int turns, lines;
} Effort;

static const Effort passing_effort = {4, 4};
static const Effort fighting_effort = {7, 8};
static const Effort guardian_effort = {8, MOST_LINES};

/* The lines of play that are still being followed, all at the same turn. */
typedef struct {
    int count;
    int scores[MOST_LINES];
    unsigned layouts[MOST_LINES];
    Sketch sketches[MOST_LINES];
} Beam;

typedef struct {
    Scene scene;
    const Errand *errand;
    Point waypoint;
    bool fighting;
    Effort effort;
    int best_score;
    Command best;
} Thought;

static bool gives_chase(const Profile *profile) {
    Gait gait = profile->info->gait;
    return profile->seen->mood == MOOD_HUNTING && gait != GAIT_STILL && gait != GAIT_LEFT_HAND &&
           gait != GAIT_MIRROR;
}

static bool is_cornered(const View *view) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point to = point_step(view->hero.at, way);
        if (view->forecast[way].damage == 0 &&
            terrain_info(view_cell(view, to).terrain)->walkable && !view_monster_at(view, to))
            return false;
    }
    return view->forecast[FORECAST_WAIT].damage > 0;
}

static bool is_in_the_way(const Delver *delver, const ViewMonster *monster) {
    return point_distance(monster->at, delver->view->hero.at) == 1 &&
           (points_contain(&delver->mind->path, monster->at) || is_cornered(delver->view));
}

static bool is_wanted(const Thought *thought, int index) {
    const Delver *delver = thought->scene.delver;
    const Hero *hero = &delver->view->hero;
    const Profile *profile = &thought->scene.profiles[index];
    if (profile->seen->id == thought->errand->quarry_id)
        return true;
    if (delver->mind->turns_stalled > PATIENCE &&
        point_distance(profile->seen->at, hero->at) <= 2 &&
        points_contain(&delver->mind->path, profile->seen->at))
        return true;
    return delver->temper->seeks_fights && delver->temper->gambles && gives_chase(profile) &&
           !thought->errand->leaving &&
           price_of_kill(hero, profile->seen, delver->health_price) < SHAKING_OFF_PRICE;
}

/* What it would take to finish it from the front, so that every free blow shows as a gain. */
static int price_of_foe(const Scene *scene, const Profile *profile, const Foe *foe) {
    if (foe->health == 0 || (!profile->wanted && foe->mood != MOOD_HUNTING))
        return 0;
    int blow = profile->gamble_price + BLOW_BONUS + scene->delver->mind->turns_stalled;
    int strength = profile->info->shielded ? (scene->attack + 1) / 2 : scene->attack;
    int blows = (foe->health - 1) / strength + 1;
    int64_t effort =
        (int64_t)blow * ((blows + 1) * strength + foe->health - 1) / (2 * (int64_t)strength);
    int price = (effort < DEAREST_FOE ? (int)effort : DEAREST_FOE) + KILL_BONUS;
    return profile->wanted ? price : min_of(price / 4, PURSUER_PRICE);
}

static int price_of_way(const Thought *thought, Point from) {
    const Delver *delver = thought->scene.delver;
    int cost = search_cost(&delver->mind->search, from);
    if (cost != SEARCH_BLOCKED)
        return cost - (scene_terrain(&thought->scene, from) != TERRAIN_FLOOR
                           ? route_ground_price(delver, from)
                           : 0);
    Point hero = delver->view->hero.at;
    return search_cost(&delver->mind->search, hero) + FIELD_MARGIN +
           point_distance(from, hero) * TURN_PRICE;
}

static bool is_finished(const Thought *thought, const Sketch *sketch) {
    if (!thought->fighting)
        return point_equal(sketch->hero, thought->waypoint);
    for (int i = 0; i < thought->scene.foe_count; i++)
        if (thought->scene.profiles[i].wanted && sketch->foes[i].health > 0)
            return false;
    return true;
}

/* What is left to do. */
static int outlook(const Thought *thought, const Sketch *sketch) {
    const Scene *scene = &thought->scene;
    int total = 0;
    for (int i = 0; i < scene->foe_count && !sketch->left; i++)
        total += price_of_foe(scene, &scene->profiles[i], &sketch->foes[i]);
    return total;
}

/* A line that ends in a marked cell has only put the trouble off. */
static int price_of_threats(const Scene *scene, const Sketch *sketch) {
    int total = 0;
    for (int i = 0; i < scene->foe_count && !sketch->left; i++)
        if (sketch->foes[i].health > 0 && foe_threatens(scene, sketch, i, sketch->hero))
            total += THREAT_PRICE;
    return total;
}

/* Lines that reach the same layout differ only in what they have paid and gained. */
static unsigned layout_of(const Scene *scene, const Sketch *sketch) {
    unsigned layout = (unsigned)(sketch->hero.x * 1024 + sketch->hero.y + sketch->lure_turns * 64);
    for (int i = 0; i < scene->foe_count; i++) {
        const Foe *foe = &sketch->foes[i];
        int rhythm = ((foe->beat * 8 + foe->rests) * 4 + (int)foe->facing) * 4 + (int)foe->plan;
        if (foe->health > 0)
            layout = (layout * 8191U + (unsigned)(foe->at.x * 64 + foe->at.y)) * 8191U +
                     (unsigned)(rhythm * 4 + foe->burns);
    }
    return layout;
}

static void beam_offer(Beam *beam, int width, const Sketch *sketch, int points, unsigned layout) {
    int rival = -1;
    for (int i = 0; i < beam->count; i++) {
        if (beam->layouts[i] == layout) {
            rival = i;
            break;
        }
        if (beam->count == width && (rival < 0 || beam->scores[i] > beam->scores[rival]))
            rival = i;
    }
    if (rival >= 0 && beam->scores[rival] <= points)
        return;
    int place = rival >= 0 ? rival : beam->count++;
    beam->scores[place] = points;
    beam->layouts[place] = layout;
    beam->sketches[place] = *sketch;
}

static bool is_gamble(const View *view, Command command) {
    const ViewMonster *target = view_monster_at(view, point_step(view->hero.at, command.direction));
    return command.kind == COMMAND_MOVE && target && target->mood != MOOD_ASLEEP &&
           target->facing == direction_opposite(command.direction);
}

/* The forecast knows more than the sketch, and has the last word on the first turn. */
static int price_of_forecast(const Thought *thought, const Sketch *before, const Sketch *after) {
    const Delver *delver = thought->scene.delver;
    const View *view = delver->view;
    Command command = after->first;
    Forecast forecast =
        view->forecast[command.kind == COMMAND_MOVE ? (int)command.direction : FORECAST_WAIT];
    bool risks_death = forecast.fatal && view->hero.potions == 0;
    if (command.kind == COMMAND_USE)
        return 0;
    if (is_gamble(view, command))
        return 0;
    int foreseen = before->health - after->health +
                   hero_terrain_damage(&view->hero, scene_terrain(&thought->scene, after->hero));
    return max_of(0, forecast.damage - foreseen) * delver->health_price +
           (risks_death ? DEATH_PRICE : 0);
}

/* Treading the same cells for nothing gets dearer, until something else is tried. */
static int price_of_dithering(const Thought *thought, const Sketch *before, const Sketch *after) {
    const Mind *mind = thought->scene.delver->mind;
    int visits = mind_idle_visits(mind, after->hero);
    if (visits < 2 || outlook(thought, after) < outlook(thought, before))
        return 0;
    return (visits - 1) * mind->turns_stalled;
}

static void try_command(Thought *thought, const Sketch *from, Command command, Beam *next) {
    Sketch sketch = *from;
    if (!rehearse_turn(&thought->scene, &sketch, command) ||
        (sketch.left && !thought->errand->leaving))
        return;
    if (from->turns == 0) {
        sketch.first = command;
        sketch.price +=
            price_of_forecast(thought, from, &sketch) + price_of_dithering(thought, from, &sketch);
    }
    bool finished = sketch.left || is_finished(thought, &sketch);
    int way = finished ? 0 : price_of_way(thought, sketch.hero);
    /* Every line takes the same turns, so without this none would be in a hurry. */
    sketch.price += way / HASTE;
    int points = sketch.price + way + outlook(thought, &sketch);
    if (!finished && sketch.turns < thought->effort.turns) {
        beam_offer(next, thought->effort.lines, &sketch, points,
                   layout_of(&thought->scene, &sketch));
        return;
    }
    points += price_of_threats(&thought->scene, &sketch);
    if (points < thought->best_score) {
        thought->best_score = points;
        thought->best = sketch.first;
    }
}

static void try_commands(Thought *thought, const Sketch *from, Beam *next) {
    int slots = from->turns == 0 ? thought->scene.delver->view->hero.bag_count : 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        try_command(thought, from, command_move(way), next);
        for (int slot = 0; slot < slots; slot++)
            try_command(thought, from, (Command){COMMAND_USE, way, slot}, next);
    }
    try_command(thought, from, (Command){.kind = COMMAND_WAIT}, next);
}

static void think(Thought *thought, const Sketch *start) {
    Beam beams[2];
    beams[0].count = 0;
    try_commands(thought, start, &beams[0]);
    for (int turn = 0; beams[turn % 2].count > 0; turn++) {
        const Beam *beam = &beams[turn % 2];
        Beam *next = &beams[1 - turn % 2];
        next->count = 0;
        for (int i = 0; i < beam->count; i++)
            if (beam->sketches[i].price < thought->best_score)
                try_commands(thought, &beam->sketches[i], next);
    }
}

/* The nearest foe that is wanted draws the hero in place of the errand. */
static void pick_fights(Thought *thought) {
    thought->effort = passing_effort;
    for (int i = thought->scene.foe_count - 1; i >= 0; i--) {
        Profile *profile = &thought->scene.profiles[i];
        profile->in_the_way = is_in_the_way(thought->scene.delver, profile->seen);
        profile->wanted = is_wanted(thought, i);
        if (!profile->wanted)
            continue;
        thought->fighting = true;
        thought->waypoint = profile->seen->at;
        if (thought->effort.turns <= fighting_effort.turns)
            thought->effort = profile->info->guardian ? guardian_effort : fighting_effort;
    }
}

bool tactics_choose(const Delver *delver, Point waypoint, Command *command) {
    const Errand *errand = &delver->mind->errand;
    Thought thought = {.errand = errand,
                       .waypoint = waypoint,
                       .best_score = INT_MAX,
                       .best = {.kind = COMMAND_WAIT}};
    Sketch start;
    sketch_begin(delver, &thought.scene, &start);
    if (thought.scene.foe_count == 0 && delver->view->forecast[FORECAST_WAIT].damage == 0 &&
        delver->view->forecast[command->direction].damage == 0)
        return false;
    pick_fights(&thought);
    bool forced = delver->mind->turns_stalled > PATIENCE && !errand->optional;
    thought.scene.scruple = delver->temper->gambles || forced ? 0 : TIMID_PRICE;
    route_search_back(delver, thought.waypoint, FIELD_MARGIN);
    think(&thought, &start);
    *command = thought.best;
    return true;
}
