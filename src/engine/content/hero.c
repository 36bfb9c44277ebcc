#include "engine/content/hero.h"

#include "base/number.h"

Hero hero_within(const Hero *hero, Rect area) {
    Hero moved = *hero;
    moved.at = rect_local(area, hero->at);
    for (int i = 0; i < hero->pillar_count; i++)
        moved.pillars[i] = rect_local(area, hero->pillars[i]);
    return moved;
}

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

static bool is_at_work(const Hero *hero, int slot) {
    ItemKind kind = hero->bag[slot].kind;
    bool is_weapon = item_info(kind)->item_class == CLASS_WEAPON;
    return slot == (is_weapon ? hero_weapon_slot(hero) : hero_slot_of(hero, kind));
}

bool hero_next_answer(const Hero *hero, Occasion occasion, Answer *answer) {
    int row = answer->effect ? answer->row + 1 : 0;
    for (int slot = answer->slot; slot < hero->bag_count; slot++, row = 0) {
        const Effect *effects = item_info(hero->bag[slot].kind)->effects;
        for (; row < ITEM_MAX_EFFECTS && effects[row].when != WHEN_NEVER; row++) {
            if (effect_answers(&effects[row], occasion) && is_at_work(hero, slot)) {
                *answer = (Answer){&effects[row], slot, row};
                return true;
            }
        }
    }
    return false;
}

static int adjusted(const Hero *hero, const Effect *effect, int number) {
    switch (effect->then) {
    case THEN_PREVENT:
        return 0;
    case THEN_ADD:
        return number + effect->strength;
    case THEN_LIMIT:
        return min_of(number, effect->strength);
    case THEN_PARRY:
        return min_of(number, (number + 1) / 2 + hero_defence(hero));
    default:
        return number;
    }
}

int hero_adjust(const Hero *hero, Occasion occasion, int number) {
    for (Answer answer = {0}; hero_next_answer(hero, occasion, &answer);)
        number = adjusted(hero, answer.effect, number);
    return number;
}

int hero_blow_damage(const Hero *hero, IntentKind kind, int damage) {
    Occasion harm = {WHEN_HARMED, fact_if(FACT_SHOT, kind == INTENT_SHOT) |
                                      fact_if(FACT_BLAST, kind == INTENT_BURST)};
    damage = damage > 0 ? hero_adjust(hero, harm, damage) : 0;
    return damage > 0 ? max_of(1, damage - hero_defence(hero)) : 0;
}

int hero_counterblow(const Hero *hero, int damage) {
    return hero_adjust(hero, (Occasion){.when = WHEN_ROLL_LOST}, damage);
}

int hero_luck(const Hero *hero) {
    enum { CERTAINTY = 10 };
    return hero_adjust(hero, (Occasion){.when = WHEN_ROLLING},
                       hero->sure_blows > 0 ? CERTAINTY : 0);
}

int hero_move_cost(const Hero *hero) {
    Occasion paying = {.when = WHEN_PAYING};
    return hero->free_moves > 0 ? 1 : hero_adjust(hero, paying, hero_info(hero->kind)->food);
}

int hero_full_uses(const Hero *hero, ItemKind tool) {
    return hero_adjust(hero, (Occasion){.when = WHEN_REFILLING}, item_info(tool)->refill);
}

int hero_step_cost(const Hero *hero, Terrain terrain) {
    int extra = terrain_info(terrain)->extra_food;
    return extra > 0 ? 1 + hero_adjust(hero, (Occasion){.when = WHEN_WADING}, extra) : 1;
}

int hero_terrain_damage(const Hero *hero, Terrain terrain) {
    int damage = terrain_info(terrain)->damage;
    Occasion harm = {WHEN_HARMED, fact_if(FACT_FIRE, terrain == TERRAIN_FIRE) |
                                      fact_if(FACT_SPIKES, terrain == TERRAIN_SPIKES)};
    return damage > 0 ? hero_adjust(hero, harm, damage) : 0;
}
