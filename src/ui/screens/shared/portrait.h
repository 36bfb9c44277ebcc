/* A hero outside play: their picture, their move, their outfit, blessings and vows. */
#pragma once

#include "engine/content/hero.h"
#include "engine/content/monsters.h"
#include "engine/content/names.h"
#include "engine/content/vows.h"
#include "ui/shell/page.h"

Sprite portrait_sprite(const Shell *shell, HeroKind kind, bool dead);
/* The size of a tile: of a guardian, only the head. */
Sprite portrait_of_monster(const Shell *shell, MonsterKind kind);
/* One of the Deep Well's, as they set out. */
void portrait_add_hero(Page *page, const Shell *shell, HeroKind kind, Difficulty difficulty);
/* Each in a sentence, under a heading; nothing for a hero who holds none. */
void portrait_add_blessings(Page *page, const Shell *shell, const Hero *hero);
/* The same in brief, by name. */
void portrait_name_blessings(Page *page, const Shell *shell, const Hero *hero);
/* Its place, its name and its rule. */
void portrait_add_vow(Page *page, const Shell *shell, Vow vow, Colour colour);
/* Each of them so, under a heading; nothing if there are none. */
void portrait_add_vows(Page *page, const Shell *shell, Vows vows);
/* For choosing among the first `open`: the last that is taken leads, so it is always in sight. */
void portrait_add_ladder(Page *page, const Shell *shell, Vows taken, int open);
