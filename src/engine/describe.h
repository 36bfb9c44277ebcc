/* Descriptions with true numbers, for looking and for the bag. They need only a View. */
#pragma once

#include "engine/content/view.h"

typedef struct {
    char title[64]; /* "spear (attack 2)" */
    char text[512]; /* whole sentences, not wrapped */
} Description;

Description describe_item(Mode mode, Item item);
Description describe_monster(const View *view, const ViewMonster *monster);
/* Its title is its two names: "dodge → shove". */
Description describe_blessing(Blessing blessing);
/* The blessing, and what it does to those held. */
Description describe_offer(const Hero *hero, const Offer *offer);
/* The hero's move; empty for a hero who has none. */
Description describe_hero_move(HeroKind kind);
Description describe_exchange(const Hero *hero, const Exchange *exchange);
/* What lies at the foot of those stairs. */
Description describe_way(const Way *way);
Description describe_vow(Vow vow);
Description describe_trait(Trait trait);
Description describe_terrain(Terrain terrain);
/* The hero, monster, item or terrain there, whichever is on top. */
Description describe_cell(const View *view, Point at);
/* A few words for a list: "strikes for 3". Empty for INTENT_NONE. */
void describe_intent(const Intent *intent, char *text, size_t size);
