#include "store/codecs/score.h"

#include "base/number.h"

enum { WIN_POINTS = 1000, FLOOR_POINTS = 200, NOTE_POINTS = 50, KILL_POINTS = 10 };
enum { LOOT_POINTS = 10, HEALTH_POINTS = 10, VOW_PERCENT = 10, MAX_SCORE = 1000000000 };
/* What the hero starts with in a normal cavern of the usual size. */
enum { USUAL_FOOD = 64, USUAL_HEALTH = 10 };

const char *const score_part_names[SCORE_PART_COUNT] = {
    "the win", "floors", "kills", "notes", "gold", "loot", "health and food", "difficulty", "vows"};

static const int difficulty_percent[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = 50, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 150};

static int64_t kill_points(const Hero *hero) {
    return KILL_POINTS * (int64_t)hero->kills;
}

/* The food that is left, less what a larger cavern adds and the rations between caverns. */
static int spare_food(const Summary *summary, int crossing) {
    const Campaign *campaign =
        campaign_for(summary->mode, summary->source, summary->well, summary->extras);
    Ruleset rules = campaign_rules(campaign, summary->difficulty, summary->extras);
    int ration = game_crossing_food(summary->width, summary->height, rules.ration_percent);
    return max_of(summary->hero.food - (crossing - USUAL_FOOD) - ration * (summary->depth - 1), 0);
}

/* A larger cavern gives more food, and with it more time to find fights and healing. So that food
 * counts for nothing, and what is found counts in proportion. */
static void add_cavern_points(const Summary *summary, int64_t parts[SCORE_PART_COUNT]) {
    const Hero *hero = &summary->hero;
    int crossing = game_crossing_food(summary->width, summary->height, 100);
    parts[SCORE_KILLS] = kill_points(hero) * USUAL_FOOD / crossing;
    if (summary->state != STATE_WON)
        return;
    int64_t healing = HEALTH_POINTS * (int64_t)max_of(hero->health - USUAL_HEALTH, 0);
    parts[SCORE_SUPPLIES] =
        (kill_points(hero) + healing) * USUAL_FOOD / crossing - parts[SCORE_KILLS] +
        HEALTH_POINTS * (int64_t)min_of(hero->health, USUAL_HEALTH) + spare_food(summary, crossing);
}

static int64_t sum_of(const ScoreParts *score) {
    int64_t sum = 0;
    for (ScorePart part = 0; part < SCORE_PART_COUNT; part++)
        sum += score->parts[part];
    return sum;
}

ScoreParts score_parts(const Summary *summary) {
    const Hero *hero = &summary->hero;
    ScoreParts score = {{
        [SCORE_WIN] = summary->state == STATE_WON ? WIN_POINTS : 0,
        [SCORE_FLOORS] = FLOOR_POINTS * (int64_t)(summary->depth - 1),
        [SCORE_KILLS] = kill_points(hero),
        [SCORE_NOTES] = NOTE_POINTS * (int64_t)hero_note_count(hero),
        [SCORE_GOLD] = summary->well == WELL_DEEP ? 0 : hero->gold, /* there it is for spending */
    }};
    if (summary->mode == MODE_CAVERN)
        add_cavern_points(summary, score.parts);
    for (int i = 0; summary->mode == MODE_ROOMS && i < hero->bag_count; i++)
        score.parts[SCORE_LOOT] += LOOT_POINTS * (int64_t)hero->bag[i].stat;
    int64_t plain = sum_of(&score);
    if (summary->mode != MODE_ROOMS)
        score.parts[SCORE_DIFFICULTY] =
            plain * difficulty_percent[summary->difficulty] / 100 - plain;
    score.parts[SCORE_VOWS] = sum_of(&score) * VOW_PERCENT * vows_count(summary->vows) / 100;
    return score;
}

int score_of(const Summary *summary) {
    ScoreParts score = score_parts(summary);
    int64_t points = sum_of(&score);
    return points > MAX_SCORE ? MAX_SCORE : max_of((int)points, 0);
}
