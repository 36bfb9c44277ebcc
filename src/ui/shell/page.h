/* The scrolling text of any screen: paragraphs, each with an optional key or icon in its margin. A
 * zeroed page is empty; it copies what it is given, and owns that until page_free. */
#pragma once

#include "ui/shell/scroll.h"

typedef struct {
    Colour colour;
    const char *label; /* in the margin; may be NULL */
    Sprite icon;       /* likewise */
    Colour tint;       /* of the icon; COLOUR_TEXT leaves it as it is */
} Paragraph;

typedef struct {
    char *text;
    char label[64];
    Colour colour;
    Sprite icon;
    Colour tint;
} PageEntry;

typedef struct {
    int entry;
    const char *start; /* within the entry's text */
} PageLine;

typedef struct {
    ARRAY(PageEntry) entries;
    ARRAY(PageLine) lines; /* as last wrapped */
    int label_width;
    int width, scale; /* that the lines were wrapped for */
    Scroll scroll;
} Page;

void page_add(Page *page, Paragraph style, const char *format, ...) PRINTF_LIKE(3, 4);
void page_text(Page *page, Colour colour, const char *text);
/* Set apart from what came before. */
void page_heading(Page *page, const char *text);
void page_gap(Page *page);
/* Keeps the place that it was scrolled to. */
void page_clear(Page *page);
void page_free(Page *page);

/* The height at which it would need no scrolling. */
int page_height(Page *page, Painter *painter, int width);
void page_draw(Page *page, Painter *painter, Rect area);
/* Scrolls: by lines for up and down, by pages for left and right. False for any other action. */
bool page_press(Page *page, Action action);
