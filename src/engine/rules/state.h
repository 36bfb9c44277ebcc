/* The whole state of one game. It links by index and id, never by pointer. Only the engine, saves
 * and tests look inside; everything else goes through engine/game.h and the View. */
#pragma once

#include "engine/content/view.h"

typedef struct {
    int id;
    MonsterKind kind;
    Point at;
    Direction facing;
    int health; /* 0 once dead: it keeps its place in the list, but is on no cell */
    int max_health, attack, speed;
    int patrol_step; /* from 0, within its round */
    Mood mood;
    int stunned; /* moves that it has yet to lose */
    int beat;    /* from 0: a guardian's place in its pattern, or the rests that another owes */
    Item carries;
    Intent intent;
} Monster;

typedef ARRAY(Monster) Monsters;

typedef struct {
    Point at;
    int turns_left;
} Fire;

typedef ARRAY(Fire) Fires;

/* What one step notes for its own later parts. */
typedef struct {
    int damage_taken;
    int births;
    bool bumped;
    bool hero_stepped;
    bool on_stairs;
} StepFacts;

/* What is worked out afresh in every step, and so is neither saved nor copied. */
typedef struct {
    StepFacts facts;
    Points sight;
    Points learned;           /* cells that the hero came to know of without seeing them */
    Monsters monsters_before; /* kept by a rehearsal, to undo it */
    Fires fires_before;
} Scratch;

typedef struct Game {
    Mode mode;
    Difficulty difficulty;
    Source source;
    Theme theme;
    uint64_t seed;
    char title[TITLE_SIZE];
    char lesson[LINE_SIZE];
    State state;
    char cause[CAUSE_SIZE];
    int turn;
    int depth;
    Rng dice;
    Rng wording;

    Grid grid;
    Rects rooms;
    Hero hero;
    Monsters monsters; /* oldest first */
    int last_monster_id;
    Fires fires;
    Point lure;
    int lure_turns;

    View view; /* its cells are the hero's memory, and part of the state */
    Scratch scratch;
} Game;
