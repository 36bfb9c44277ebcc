/* Prints a mined puzzle, as a start for one of the collection's.
 *   mine SEED PAR [NAME...]
 * PAR is the least that will do. A name is that of a monster, a ground, a thing for the bag, a
 * hero, or the goal "prize" or "monsters". */
#include "base/text.h"
#include "solver/mining/miner.h"
#include "solver/mining/themes.h"

#include <stdio.h>
#include <string.h>

enum { EFFORT = 20000000, PAR_SPAN = 8, MOST_PAR = 40 };

static bool add_hero_or_goal(Terms *terms, const char *name) {
    for (HeroKind hero = 0; hero < HERO_COUNT; hero++) {
        if (strcmp(name, hero_info(hero)->name) == 0) {
            terms->hero = hero;
            return true;
        }
    }
    for (GoalKind goal = 0; goal < GOAL_COUNT; goal++) {
        if (goal != GOAL_SURVIVE && strcmp(name, goal_names[goal]) == 0) {
            terms->goal.kind = goal;
            return true;
        }
    }
    return false;
}

static bool add_ingredient(Recipe *recipe, const char *name) {
    ItemKind item = item_named(name);
    if (monster_named(name) != MONSTER_COUNT)
        recipe->cast |= MONSTER_BIT(monster_named(name));
    else if (terrain_named(name) != TERRAIN_COUNT)
        recipe->ground = terrain_named(name);
    else if (item != ITEM_COUNT && item_info(item)->item_class != CLASS_COUNTED)
        recipe->terms.tool = (Item){item, item_info(item)->stat.lowest};
    else
        return add_hero_or_goal(&recipe->terms, name);
    return true;
}

int main(int argc, char **argv) {
    uint64_t seed = 0, par = 0;
    if (argc < 3 || !text_to_number(argv[1], &seed) || !text_to_number(argv[2], &par) || par < 1 ||
        par > MOST_PAR) {
        fprintf(stderr, "usage: mine SEED PAR [NAME...], with a par from 1 to %d\n", MOST_PAR);
        return 2;
    }
    Recipe recipe = plain_recipe();
    recipe.par = (Range){(int)par, (int)par + PAR_SPAN};
    recipe.cast = 0;
    for (int i = 3; i < argc; i++) {
        if (!add_ingredient(&recipe, argv[i])) {
            fprintf(stderr, "mine: a puzzle cannot be made of \"%s\"\n", argv[i]);
            return 2;
        }
    }
    if (recipe.cast == 0)
        recipe.cast = plain_recipe().cast;

    Sketch puzzle;
    if (!miner_find(&recipe, &(Rng){seed}, &(Effort){EFFORT}, &puzzle)) {
        fputs("mine: nothing was found; try another seed, or a lower par\n", stderr);
        return 1;
    }
    char text[SKETCH_TEXT_SIZE];
    sketch_write(&puzzle, "Untitled", text);
    fputs(text, stdout);
    return 0;
}
