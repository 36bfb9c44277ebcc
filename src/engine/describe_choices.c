/* What the Deep Well holds out: moves, blessings, exchanges, stairs and vows. */
#include "engine/describe.h"

#include "engine/words/effects.h"
#include "engine/words/fields.h"
#include "engine/words/template.h"

Description describe_blessing(Blessing blessing) {
    Description description = {0};
    Effect effect = blessing_effect(blessing);
    blessing_write_name(blessing, description.title, sizeof description.title);
    effect_append_text(&effect, description.text, sizeof description.text);
    return description;
}

Description describe_offer(const Hero *hero, const Offer *offer) {
    Description description = describe_blessing(offer->blessing);
    Blessing offered = offer->blessing;
    for (int place = 0; place < hero->blessing_count; place++) {
        Blessing held = hero->blessings[place];
        if (place == offer->place && held.when == offered.when && held.then == offered.then)
            ADD(description.text, " It deepens the one that you hold, from %d.", held.strength);
        else if (place == offer->place)
            ADD(description.text, " It replaces %s.", describe_blessing(held).title);
        else if (blessing_leads_to(held, offered) || blessing_leads_to(offered, held))
            ADD(description.text, " It chains with %s.", describe_blessing(held).title);
    }
    return description;
}

Description describe_hero_move(HeroKind kind) {
    const HeroInfo *info = hero_info(kind);
    Description description = {0};
    Blank blanks[] = {
        {"food", NULL, info->food}, {"reach", NULL, info->reach}, {"power", NULL, info->power}};
    if (!info->move)
        return description;
    SET(description.title, "%s", info->move);
    template_append(description.text, sizeof description.text, info->description, blanks,
                    COUNT_OF(blanks));
    return description;
}

Description describe_exchange(const Hero *hero, const Exchange *exchange) {
    Description description = {0};
    Hero after = *hero;
    exchange_apply(exchange, after.blessings);
    SET(description.title, "priest (%d gold)", exchange->price);
    SET(description.text, "Turns %s and %s into %s and %s.",
        describe_blessing(hero->blessings[exchange->first]).title,
        describe_blessing(hero->blessings[exchange->second]).title,
        describe_blessing(after.blessings[exchange->first]).title,
        describe_blessing(after.blessings[exchange->second]).title);
    ADD(description.text, " %s %s", describe_blessing(after.blessings[exchange->first]).text,
        describe_blessing(after.blessings[exchange->second]).text);
    return description;
}

Description describe_way(const Way *way) {
    static const char *const features[FEATURE_COUNT] = {
        [FEATURE_ALTAR] = "An altar, with a choice of three blessings.",
        [FEATURE_MARKET] = "A market: wares, food and healing for gold, and the priest.",
        [FEATURE_SPRING] = "Two springs, to mend your wounds.",
        [FEATURE_HOARD] = "An elite, with a fine thing in its keeping and gold about it.",
        [FEATURE_VAULT] = "A second puzzle room, with a potion in it."};
    static const char *const regions[THEME_COUNT] = {
        [THEME_GALLERIES] = "Stone halls with spikes and pits, and things that keep their rounds.",
        [THEME_GRANARY] = "Long barns with dust that bursts, and things that push and pull.",
        [THEME_ROOTS] = "Burrows with reeds and oil, and things that leap, spin and split.",
        [THEME_TEMPLE] = "Shrines with mirrors and gongs, and things that work together.",
        [THEME_CISTERN] = "Flooded halls of pillars, and things that swim.",
        [THEME_KILNS] = "Round ovens with vents and salt crust, and things that burn.",
        [THEME_CAVERN] = "A last market, and the guardian of the spring.",
        [THEME_SHAFT] = "The way home, with the water rising behind you."};
    Description description = {0};
    if (way->feature != FEATURE_NONE) {
        SET(description.title, "stairs to the %s", feature_names[way->feature]);
        SET(description.text, "%s", features[way->feature]);
    } else {
        SET(description.title, "stairs to the %s", way->climbs ? "climb" : region_name(way->theme));
        SET(description.text, "%s", regions[way->theme]);
    }
    return description;
}

static Description describe_rule(const char *name, const char *rule, int number) {
    Description description = {0};
    SET(description.title, "%s", name);
    template_append(description.text, sizeof description.text, rule,
                    &(Blank){"number", NULL, number}, 1);
    return description;
}

Description describe_vow(Vow vow) {
    return describe_rule(vow_names[vow], vow_table[vow].description, vow_table[vow].number);
}

Description describe_trait(Trait trait) {
    return describe_rule(trait_names[trait], trait_table[trait].description,
                         trait_table[trait].number);
}
