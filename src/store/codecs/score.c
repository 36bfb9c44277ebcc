#include "store/codecs/score.h"

#include "base/number.h"

enum { WIN_POINTS = 1000, FLOOR_POINTS = 200, NOTE_POINTS = 50, KILL_POINTS = 10 };
enum { LOOT_POINTS = 10, HEALTH_POINTS = 10, VOW_PERCENT = 10, MAX_SCORE = 1000000000 };
/* What the hero starts with in a normal cavern of the usual size. */
enum { USUAL_FOOD = 64, USUAL_HEALTH = 10 };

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
static int64_t cavern_points(const Summary *summary) {
    const Hero *hero = &summary->hero;
    int crossing = game_crossing_food(summary->width, summary->height, 100);
    if (summary->state != STATE_WON)
        return kill_points(hero) * USUAL_FOOD / crossing;
    int64_t healing = HEALTH_POINTS * (int64_t)max_of(hero->health - USUAL_HEALTH, 0);
    return (kill_points(hero) + healing) * USUAL_FOOD / crossing +
           HEALTH_POINTS * (int64_t)min_of(hero->health, USUAL_HEALTH) +
           spare_food(summary, crossing);
}

/* What each mode prizes, beyond gold and winning. */
static int64_t mode_points(const Summary *summary) {
    const Hero *hero = &summary->hero;
    int progress = FLOOR_POINTS * (summary->depth - 1) + NOTE_POINTS * hero_note_count(hero);
    if (summary->mode == MODE_CAVERN)
        return progress + cavern_points(summary);
    int loot = 0;
    for (int i = 0; summary->mode == MODE_ROOMS && i < hero->bag_count; i++)
        loot += LOOT_POINTS * hero->bag[i].stat;
    return progress + kill_points(hero) + loot;
}

int score_of(const Summary *summary) {
    int gold = summary->well == WELL_DEEP ? 0 : summary->hero.gold; /* there it is for spending */
    int64_t points = mode_points(summary) + gold + (summary->state == STATE_WON ? WIN_POINTS : 0);
    if (summary->mode != MODE_ROOMS)
        points = points * difficulty_percent[summary->difficulty] / 100;
    points += points * VOW_PERCENT * vows_count(summary->vows) / 100;
    return points > MAX_SCORE ? MAX_SCORE : max_of((int)points, 0);
}
