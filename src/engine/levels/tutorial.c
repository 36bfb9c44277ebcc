#include "engine/levels/built_in.h"
#include "engine/levels/generate.h"

enum { TUTORIAL_RATION = 30 };

/* They name no keys, since those can be changed. */
static const struct {
    const char *text;
    bool monsters_carry_food;
} lessons[TUTORIAL_FLOOR_COUNT] = {
    {.text = "Move with the keys shown at the bottom. Each turn costs 1 food, and you starve when "
             "it runs out. Walk over the rations to eat them, then find the stairs."},
    {.text = "Every monster shows its next move. When the rat marks your cell, step up or down, "
             "out of its line. It stumbles past: walk into its side to strike."},
    {.text = "A patrol keeps its rhythm, and you move first: step where it means to step, and it "
             "just stops. If a zombie blocks the way, wait one turn, then walk on."},
    {.text = "Monsters carry most of the food. From the front a blow is a roll of the die, with "
             "the odds in the panel. From the side or behind it always lands. Flank the snake.",
     .monsters_carry_food = true},
    {.text = "The bag holds five things. When it is full, stand on a sixth and drop one to swap. "
             "Tools are used from the bag: try the pickaxe on the east wall."},
    {.text = "Stairs lead only down, so first take what you need. Notes tell the story. A spring "
             "or a potion heals you. Use Look on anything new: its numbers are true.",
     .monsters_carry_food = true},
};

Level generate_tutorial_floor(int depth) {
    Level level = built_in_load(&built_in_tutorial.maps[depth - 1]);
    level.lesson = lessons[depth - 1].text;
    for (int i = 0; lessons[depth - 1].monsters_carry_food && i < level.spawns.count; i++)
        level.spawns.items[i].carries = (Item){ITEM_RATION, TUTORIAL_RATION};
    return level;
}
