#include "engine/content/hero.h"

#include "base/number.h"

int hero_slot_of(const Hero *hero, ItemKind kind) {
    for (int slot = 0; slot < hero->bag_count; slot++)
        if (hero->bag[slot].kind == kind)
            return slot;
    return -1;
}

bool hero_has(const Hero *hero, ItemKind kind) {
    return hero_slot_of(hero, kind) >= 0;
}

void hero_empty_slot(Hero *hero, int slot) {
    for (int later = slot + 1; later < hero->bag_count; later++)
        hero->bag[later - 1] = hero->bag[later];
    hero->bag[--hero->bag_count] = (Item){0};
}

int hero_note_count(const Hero *hero) {
    int count = 0;
    for (unsigned notes = (unsigned)hero->notes; notes != 0; notes >>= 1U)
        count += (int)(notes & 1U);
    return count;
}

int hero_weapon_slot(const Hero *hero) {
    for (int slot = 0; slot < hero->bag_count; slot++)
        if (item_info(hero->bag[slot].kind)->item_class == CLASS_WEAPON)
            return slot;
    return -1;
}

Item hero_weapon(const Hero *hero) {
    int slot = hero_weapon_slot(hero);
    return slot >= 0 ? hero->bag[slot] : (Item){0};
}

int hero_attack(const Hero *hero) {
    return max_of(1, hero->attack + hero_weapon(hero).stat - hero->rust);
}

int hero_defence(const Hero *hero) {
    int best = 0;
    for (int slot = 0; slot < hero->bag_count; slot++)
        if (item_info(hero->bag[slot].kind)->item_class == CLASS_ARMOUR)
            best = max_of(best, hero->bag[slot].stat);
    return best;
}

int hero_counterblow(const Hero *hero, int damage) {
    int halved = (damage + 1) / 2;
    return hero_has(hero, ITEM_BUCKLER) ? min_of(damage, halved + hero_defence(hero)) : damage;
}

int hero_luck(const Hero *hero) {
    return hero_has(hero, ITEM_LOADED_DIE) ? item_info(ITEM_LOADED_DIE)->power : 0;
}

int hero_step_cost(const Hero *hero, Terrain terrain) {
    int extra = terrain_info(terrain)->extra_food;
    return extra > 0 && !hero_has(hero, ITEM_WADERS) ? 1 + extra : 1;
}

int hero_terrain_damage(const Hero *hero, Terrain terrain) {
    int damage = terrain_info(terrain)->damage;
    ItemKind proof = terrain == TERRAIN_FIRE ? ITEM_ASH_CLOAK : ITEM_BOOTS;
    return damage > 0 && !hero_has(hero, proof) ? damage : 0;
}
