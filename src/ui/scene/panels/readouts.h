/* The hero's numbers, as the side panel and a phone's layout both show them. Those that take a
 * `room` cut their rows off its top. */
#pragma once

#include "ui/scene/picture.h"

enum { READOUT_HEIGHT = LINE_HEIGHT + 1 };

/* Health, and food where it counts. */
void readouts_draw_gauges(const Picture *picture, Rect *room);
/* 0 where the goal is only the stairs, which goes without saying. */
int readouts_goal_height(const Picture *picture, int width);
void readouts_draw_goal(const Picture *picture, Rect *room);

/* Counters flow from left to right along `row`, and onto a new one when it is full. Returns where
 * this one went: nowhere, if there is no more room. */
Rect readouts_place_counter(const Picture *picture, Rect *room, Rect *row, const char *text);
void readouts_draw_counter(const Picture *picture, Rect cell, Art icon, const char *text);

/* A number in the bottom right corner of a slot. */
void readouts_label_slot(const Picture *picture, Rect slot, int number);
/* A slot with its item and that item's strength. */
void readouts_draw_slot(const Picture *picture, Point at, Item item, bool chosen);
