#include "store/codecs/score.h"

#include "base/number.h"

enum { WIN_POINTS = 1000, FLOOR_POINTS = 200, NOTE_POINTS = 50, KILL_POINTS = 10 };
enum { LOOT_POINTS = 10, HEALTH_POINTS = 10, MAX_SCORE = 1000000000 };
/* What the hero starts with in a normal cavern of the usual size. */
enum { USUAL_FOOD = 64, USUAL_HEALTH = 10 };

static const int difficulty_percent[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = 50, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 150};

static int64_t kill_points(const Hero *hero) {
    return KILL_POINTS * (int64_t)hero->kills;
}

/* A larger cavern gives more food, and with it more time to find fights and healing. So that food
 * counts for nothing, and what is found counts in proportion. */
static int64_t cavern_points(const Summary *summary) {
    const Hero *hero = &summary->hero;
    int ration = max_of(USUAL_FOOD, 2 * summary->width + 2 * summary->height - 16);
    if (summary->state != STATE_WON)
        return kill_points(hero) * USUAL_FOOD / ration;
    int64_t healing = HEALTH_POINTS * (int64_t)max_of(hero->health - USUAL_HEALTH, 0);
    return (kill_points(hero) + healing) * USUAL_FOOD / ration +
           HEALTH_POINTS * (int64_t)min_of(hero->health, USUAL_HEALTH) +
           max_of(hero->food - (ration - USUAL_FOOD), 0);
}

/* What each mode prizes, beyond gold and winning. */
static int64_t mode_points(const Summary *summary) {
    const Hero *hero = &summary->hero;
    if (summary->mode == MODE_CAVERN)
        return cavern_points(summary);
    int prizes = 0;
    if (summary->mode == MODE_EXPEDITION)
        prizes = FLOOR_POINTS * (summary->depth - 1) + NOTE_POINTS * hero_note_count(hero);
    else
        for (int i = 0; i < hero->bag_count; i++)
            prizes += LOOT_POINTS * hero->bag[i].stat;
    return kill_points(hero) + prizes;
}

int score_of(const Summary *summary) {
    int64_t points =
        mode_points(summary) + summary->hero.gold + (summary->state == STATE_WON ? WIN_POINTS : 0);
    if (summary->mode != MODE_ROOMS)
        points = points * difficulty_percent[summary->difficulty] / 100;
    return points > MAX_SCORE ? MAX_SCORE : max_of((int)points, 0);
}
