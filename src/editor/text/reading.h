/* One text as the level reader sees it, with the place of each part. It may be unfinished: it need
 * have no hero, nor anything that its goal asks for. */
#pragma once

#include "editor/chart.h"
#include "engine/levels/drawn/properties.h"
#include "engine/levels/drawn/rows.h"
#include "store/files/file.h"

/* Every scanner and pointer here points into `text`. */
typedef struct {
    Bytes text;
    Header header;
    ARRAY(Scanner)
    preamble; /* each line above the header, without blanks or empty cells round it */
    const char *legend_heading, *heights_heading; /* or NULL */
    Level level;                                  /* only what its properties say, and its title */
    Properties properties;
    Legend legend;
    Rows rows;   /* a blank line's row is empty, and lies on that line */
    int guesses; /* how often the reader was unsure whether something was drawn or written */
    Chart chart;
} Reading;

/* A line such as "food = 9 # just enough". */
typedef struct {
    Scanner line, name, value;
    const char *comment; /* or NULL */
} Setting;

/* Takes over `text`, even if it fails. Then it is NULL, with the reader's first error if any. */
Reading *reading_create(Bytes text, Error *error);
void reading_destroy(Reading *reading);

/* `number` is that of a line which the reader took for a property or a legend's entry. */
Setting reading_setting(const Reading *reading, int number);
/* False if no line sets it. */
bool reading_property(const Reading *reading, const char *name, Setting *setting);
/* The line before which a new legend belongs. */
const char *reading_after_legend(const Reading *reading);
