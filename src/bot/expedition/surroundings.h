/* The part of the floor that a bot plays forward in its head. */
#pragma once

#include "engine/content/view.h"
#include "engine/rules/world.h"

/* A zeroed one is ready; it owns its World until world_free. */
typedef struct {
    World world;
    Point corner; /* on the map, of the world's first cell */
} Surroundings;

/* Imagines the ground near the hero, and the monsters that could soon matter. */
void surroundings_imagine(Surroundings *near, const View *view);
/* Whether any monster would be among them. */
bool surroundings_have_company(const View *view);

static inline Point surroundings_on_map(const Surroundings *near, Point at) {
    return (Point){near->corner.x + at.x, near->corner.y + at.y};
}

/* Equal where the hero and the monsters stand and mean to do the same, whatever the corner. */
uint32_t surroundings_layout(const Surroundings *near, const World *world);
