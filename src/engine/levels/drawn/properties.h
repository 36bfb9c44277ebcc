/* The settings of one level, such as "food = 9". A name that does not apply is left out with a
 * warning; a value that is wrong is an error. */
#pragma once

#include "engine/levels/drawn/heights.h"
#include "engine/levels/report.h"

enum { PROPERTY_COUNT = 16 };

/* Begin with the first three set. Items in the bag may be left with STAT_NOT_GIVEN. It owns its
 * heights. */
typedef struct {
    Level *level;
    Report *report;
    bool titled; /* by the map line, whose title comes first */
    int line_of[PROPERTY_COUNT];
    Heights heights;
    Place goal_place;
} Properties;

typedef struct {
    Scanner name;
    Scanner value;
    Scanner prose; /* the value, with what INI takes for a comment after it */
} Assignment;

void properties_set(Properties *properties, const Assignment *assignment);
