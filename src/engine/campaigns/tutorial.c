/* The tutorial: six drawn floors. Its lessons name no keys, since those can be changed. */
#include "engine/campaigns/campaign.h"

static const FloorPlan floors[] = {
    {.place = {.depth = 1},
     .exit_count = 1,
     .drawing = "1",
     .lesson = "You move one cell a turn. Each turn costs 1 food, and you starve when "
               "it runs out. Walk over the rations to eat them, then find the stairs."},
    {.place = {.depth = 2},
     .exit_count = 1,
     .drawing = "2",
     .lesson = "Every monster shows its next move. When the rat marks your cell, step up or down, "
               "out of its line. It stumbles past: walk into its side to strike."},
    {.place = {.depth = 3},
     .exit_count = 1,
     .drawing = "3",
     .lesson = "A patrol keeps its rhythm, and you move first: step where it means to step, and it "
               "just stops. If a zombie blocks the way, wait one turn, then walk on."},
    {.place = {.depth = 4},
     .exit_count = 1,
     .drawing = "4",
     .ration_food = 30,
     .lesson = "Monsters carry most of the food. From the front a blow is a roll of the die, with "
               "the odds in the panel. From the side or behind it always lands. Flank the snake."},
    {.place = {.depth = 5},
     .exit_count = 1,
     .drawing = "5",
     .lesson = "The bag holds five things. When it is full, stand on a sixth and drop one to swap. "
               "Tools are used from the bag: try the pickaxe on the east wall."},
    {.place = {.depth = 6},
     .drawing = "6",
     .ration_food = 30,
     .lesson = "Stairs lead only down, so first take what you need. Notes tell the story. A spring "
               "or a potion heals you. Use Look on anything new: its numbers are true."},
};

const Campaign tutorial_campaign = {floors, COUNT_OF(floors), village_challenges,
                                    .story = &village_story};
