/* A hero outside play: their picture, their move, their outfit and their blessings. */
#pragma once

#include "engine/content/hero.h"
#include "engine/content/names.h"
#include "ui/shell/page.h"

Sprite portrait_sprite(const Shell *shell, HeroKind kind, bool dead);
/* One of the Deep Well's, as they set out. */
void portrait_add_hero(Page *page, const Shell *shell, HeroKind kind, Difficulty difficulty);
/* Each in a sentence, under a heading; nothing for a hero who holds none. */
void portrait_add_blessings(Page *page, const Shell *shell, const Hero *hero);
/* The same in brief, by name. */
void portrait_name_blessings(Page *page, const Shell *shell, const Hero *hero);
