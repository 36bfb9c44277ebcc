#include "engine/content/goal.h"

#include "base/text.h"

const char *const goal_names[GOAL_COUNT] = {"stairs", "prize", "monsters", "survive"};

bool goal_opens_stairs(const Goal *goal, const Hero *hero) {
    if (goal->kind != GOAL_PRIZE)
        return goal->kind != GOAL_MONSTERS;
    return hero->gold >= goal->gold && (goal->prize == ITEM_NONE || hero_has(hero, goal->prize));
}

void goal_write(const Goal *goal, char *text, size_t size) {
    if (goal->last_turn > 0)
        text_format(text, size, "Live through turn %d, or %s", goal->last_turn,
                    goal->kind == GOAL_PRIZE || goal->kind == GOAL_MONSTERS ? "win sooner"
                                                                            : "reach the stairs");
    else if (goal->kind == GOAL_PRIZE)
        text_format(text, size, "Take the %s, then the stairs",
                    goal->prize == ITEM_NONE ? "gold" : item_info(goal->prize)->name);
    else
        text_copy(text, size,
                  goal->kind == GOAL_MONSTERS ? "Leave no monster alive" : "Reach the stairs");
}
