#include "engine/levels/built_in.h"
#include "engine/levels/generate.h"

enum { TUTORIAL_RATION = 30 };

/* They name no keys, since those can be changed. */
static const struct {
    const char *text;
    bool monsters_carry_food;
} lessons[TUTORIAL_FLOOR_COUNT] = {
    {.text = "Every turn costs 1 food, and at none you starve. Walk over the rations to eat them, "
             "then find the stairs."},
    {.text = "Every monster shows its next move. When the rat marks your cell, step aside: it "
             "stumbles past. Then walk into it to strike."},
    {.text = "A patrol keeps its rhythm and ignores you unless you cross it. When a zombie stands "
             "in your way, wait one turn, then walk through."},
    {.text = "Monsters carry most of the food. A blow from the front is a gamble; from the side or "
             "behind it always lands. Flank the snake and eat.",
     .monsters_carry_food = true},
    {.text = "The bag holds five things. When it is full, stand on a sixth and drop one to swap. "
             "Tools are used from the bag: try the pickaxe on the east wall."},
    {.text = "Stairs lead only down, so first take what you need. Notes tell the story, and a "
             "spring heals once. Choose your fights, then go.",
     .monsters_carry_food = true},
};

Level generate_tutorial_floor(int depth) {
    Level level = built_in_load(&built_in_tutorial.maps[depth - 1]);
    level.lesson = lessons[depth - 1].text;
    for (int i = 0; lessons[depth - 1].monsters_carry_food && i < level.spawns.count; i++)
        level.spawns.items[i].carries = (Item){ITEM_RATION, TUTORIAL_RATION};
    return level;
}
