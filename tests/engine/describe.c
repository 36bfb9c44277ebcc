#include "engine/describe.h"

#include "engine/content/glyphs.h"
#include "support/scenario.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void assert_whole(Description description) {
    assert_true(strlen(description.title) > 0);
    assert_null(strchr(description.text, '{'));
    assert_between((long)strlen(description.text), 5, (long)sizeof description.text - 2);
    assert_int_equal(description.text[strlen(description.text) - 1], '.');
}

static void assert_glyph(char glyph, GlyphLayer layer, int kind) {
    assert_int_equal(glyph_meaning(MODE_EXPEDITION, glyph).layer, layer);
    assert_int_equal(glyph_meaning(MODE_EXPEDITION, glyph).kind, kind);
}

TEST(every_item_has_its_own_name_and_glyph_and_a_whole_description) {
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++) {
        assert_whole(describe_item(MODE_EXPEDITION, (Item){kind, 2}));
        assert_int_equal(item_named(item_info(kind)->name), kind);
        if (item_info(kind)->glyph)
            assert_glyph(item_info(kind)->glyph, GLYPH_ITEM, (int)kind);
    }
    assert_int_equal(item_named("lance"), ITEM_COUNT);
}

TEST(so_has_every_monster) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        ViewMonster shown = {.kind = kind, .carries = {kind % 2 ? ITEM_RATION : ITEM_KEY, 30}};
        assert_whole(describe_monster(&(View){.mode = MODE_EXPEDITION}, &shown));
        assert_whole(describe_monster(&(View){.mode = MODE_ROOMS}, &shown));
        assert_int_equal(monster_named(monster_info(kind)->name), kind);
        if (monster_info(kind)->glyph)
            assert_glyph(monster_info(kind)->glyph, GLYPH_MONSTER, (int)kind);
    }
}

TEST(so_has_every_terrain) {
    for (Terrain kind = 0; kind < TERRAIN_COUNT; kind++) {
        assert_whole(describe_terrain(kind));
        assert_int_equal(terrain_named(terrain_info(kind)->name), kind);
        if (terrain_info(kind)->glyph != '\0')
            assert_glyph(terrain_info(kind)->glyph, GLYPH_TERRAIN, (int)kind);
    }
}

static bool are_alike(const MonsterInfo *a, const MonsterInfo *b) {
    return a->gait == b->gait && a->attack == b->attack && a->quilled == b->quilled &&
           a->wards == b->wards && a->smoulders == b->smoulders;
}

TEST(no_two_monsters_move_and_attack_alike) {
    for (MonsterKind a = 0; a < MONSTER_COUNT; a++)
        for (MonsterKind b = 0; b < a; b++)
            if (are_alike(monster_info(a), monster_info(b)))
                fail_msg("the %s is another %s", monster_info(a)->name, monster_info(b)->name);
}

TEST(a_description_has_the_monsters_own_numbers) {
    Game *game = expedition("@.T\n");
    monster(game, 0)->attack = 9;
    monster(game, 0)->speed = 6;
    press(game, ".");
    Description troll = describe_cell(game_view(game), monster(game, 0)->at);
    assert_non_null(strstr(troll.text, "Sweeps three cells for 9"));
    assert_non_null(strstr(troll.text, "lands 40%"));
}

static void assert_has_number(const char *text, int number) {
    for (const char *at = text; *at != '\0'; at++)
        if (isdigit((unsigned char)*at) && (at == text || !isdigit((unsigned char)at[-1])) &&
            strtol(at, NULL, 10) == number)
            return;
    fail_msg("%d is not in \"%s\"", number, text);
}

/* A figure that is written out would go stale when its table is tuned. */
static void assert_has_no_figure(const char *text) {
    if (strpbrk(text, "0123456789"))
        fail_msg("\"%s\" has a figure of its own", text);
}

TEST(every_monsters_description_has_its_real_numbers) {
    enum { ATTACK = 77 };
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        const MonsterInfo *info = monster_info(kind);
        Description told =
            describe_monster(&(View){0}, &(ViewMonster){.kind = kind, .attack = ATTACK});
        bool has_no_blow = info->attack == ATTACK_STEAL || info->attack == ATTACK_KINDLE ||
                           info->attack == ATTACK_RING;
        if (!has_no_blow)
            assert_has_number(told.text, ATTACK);
        if (info->power > 0 && !info->guardian)
            assert_has_number(told.text, info->power);
        if (kind > MONSTER_MAKARA)
            assert_has_no_figure(info->description);
    }
}

TEST(so_has_every_items_traits_and_vows) {
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++) {
        const ItemInfo *info = item_info(kind);
        Description told = describe_item(MODE_EXPEDITION, (Item){kind, 0});
        if (info->power > 0)
            assert_has_number(told.text, info->power);
        if (info->reach > 1)
            assert_has_number(told.text, info->reach);
        if (info->effects[0].strength > 1)
            assert_has_number(told.text, info->effects[0].strength);
    }
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        assert_whole(describe_trait(trait));
        if (trait_table[trait].number > 0)
            assert_has_number(describe_trait(trait).text, trait_table[trait].number);
    }
    for (Vow vow = 0; vow < VOW_COUNT; vow++) {
        assert_whole(describe_vow(vow));
        if (vow_table[vow].number > 1)
            assert_has_number(describe_vow(vow).text, vow_table[vow].number);
    }
}

TEST(so_has_every_heros_move) {
    assert_string_equal(describe_hero_move(HERO_VILLAGER).text, "");
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++) {
        assert_whole(describe_hero_move(kind));
        assert_has_number(describe_hero_move(kind).text, hero_info(kind)->food);
    }
}

TEST(a_drowned_prize_and_a_risen_effigy_are_described_as_such) {
    Game *game = meet(HERO_WRESTLER, MONSTER_EFFIGY, "@.J\n");
    monster(game, 0)->pattern_step = 1;
    put(game, (Point){1, 0}, TERRAIN_DEEP_WATER, (Item){ITEM_POTION, 0});
    assert_non_null(strstr(describe_cell(game_view(game), (Point){1, 0}).text, "out of reach"));
    assert_non_null(strstr(describe_cell(game_view(game), (Point){2, 0}).text, "risen already"));
}

TEST(the_longest_description_of_each_monster_is_whole) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
            ViewMonster elite = {.kind = kind,
                                 .trait = trait,
                                 .mood = MOOD_ASLEEP,
                                 .stunned = 2,
                                 .pattern_step = 1,
                                 .carries = {ITEM_IRON_SANDALS, 2}};
            Description told = describe_monster(&(View){0}, &elite);
            assert_whole(told);
            assert_non_null(strstr(told.title, trait_names[trait]));
            assert_non_null(strstr(told.text, describe_trait(trait).text));
        }
    }
}

TEST(a_cell_is_described_by_what_is_on_top) {
    const View *view = game_view(expedition("@^$-.\n"));
    assert_string_equal(describe_cell(view, (Point){0, 0}).title, "you");
    assert_string_equal(describe_cell(view, (Point){1, 0}).title, "spikes");
    assert_non_null(strstr(describe_cell(view, (Point){2, 0}).text, "buy it for"));
    assert_string_equal(describe_cell(view, (Point){4, 0}).title, "darkness");
}

TEST(rooms_describes_what_an_item_might_be) {
    Game *game = rooms("1X4 h0,0 W0,1 g0,2 p0,3");
    Description weapon = describe_cell(game_view(game), point_step(game->world.hero.at, EAST));
    assert_string_equal(weapon.title, "rare weapon");
    assert_non_null(strstr(weapon.text, "from 10 to 15"));
    assert_string_equal(
        describe_cell(game_view(game), point_ahead(game->world.hero.at, EAST, 2)).text,
        "From 0 to 50 gold.");
    assert_whole(describe_cell(game_view(game), point_ahead(game->world.hero.at, EAST, 3)));
}

TEST(an_intent_is_put_in_a_few_words) {
    char text[64];
    describe_intent(&(Intent){.kind = INTENT_STRIKE, .damage = 3, .attack_loss = 1}, text,
                    sizeof text);
    assert_string_equal(text, "strikes for 3, rusts 1");
    for (IntentKind kind = INTENT_WAIT; kind < INTENT_COUNT; kind++) {
        describe_intent(&(Intent){.kind = kind}, text, sizeof text);
        assert_true(text[0] != '\0' && !strchr(text, '{'));
    }
}

TEST(a_sleepers_odds_are_given_as_certain) {
    Game *game = expedition("@.Z\n");
    ViewMonster sleeper = game_view(game)->monsters.items[0];
    assert_null(strstr(describe_monster(game_view(game), &sleeper).text, "Any blow lands"));
    sleeper.mood = MOOD_ASLEEP;
    assert_non_null(strstr(describe_monster(game_view(game), &sleeper).text, "Any blow lands"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_has_its_own_name_and_glyph_and_a_whole_description),
        cmocka_unit_test(so_has_every_monster),
        cmocka_unit_test(so_has_every_terrain),
        cmocka_unit_test(no_two_monsters_move_and_attack_alike),
        cmocka_unit_test(a_description_has_the_monsters_own_numbers),
        cmocka_unit_test(every_monsters_description_has_its_real_numbers),
        cmocka_unit_test(so_has_every_items_traits_and_vows),
        cmocka_unit_test(so_has_every_heros_move),
        cmocka_unit_test(a_drowned_prize_and_a_risen_effigy_are_described_as_such),
        cmocka_unit_test(the_longest_description_of_each_monster_is_whole),
        cmocka_unit_test(a_cell_is_described_by_what_is_on_top),
        cmocka_unit_test(rooms_describes_what_an_item_might_be),
        cmocka_unit_test(an_intent_is_put_in_a_few_words),
        cmocka_unit_test(a_sleepers_odds_are_given_as_certain),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
