/* A kind without a glyph shows its class's. */
#include "engine/content/glyphs.h"
#include "support/check.h"

#include <string.h>

TEST(each_class_has_a_glyph_that_no_kind_has) {
    char shared[16] = {glyph_of_monster(&(MonsterInfo){0}),
                       glyph_of_terrain(MODE_EXPEDITION, TERRAIN_TRAP),
                       glyph_of_terrain(MODE_CAVERN, TERRAIN_PILLAR)};
    for (ItemClass item_class = CLASS_COUNTED; item_class <= CLASS_TOOL; item_class++)
        shared[strlen(shared)] = glyph_of_item(&(ItemInfo){.item_class = item_class});
    assert_string_equal(shared, "J430\\[65");
    for (const char *glyph = shared; *glyph != '\0'; glyph++)
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            assert_int_equal(glyph_meaning(mode, *glyph).layer, GLYPH_UNKNOWN);
}

TEST(a_kinds_own_glyph_comes_first) {
    assert_int_equal(glyph_of_monster(monster_info(MONSTER_SNAKE)), 'S');
    assert_int_equal(glyph_of_item(item_info(ITEM_BOMB)), 'q');
    assert_int_equal(glyph_of_terrain(MODE_CAVERN, TERRAIN_WALL), 'w');
}

TEST(no_glyph_is_not_a_character) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        assert_int_equal(glyph_meaning(mode, '\0').layer, GLYPH_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_class_has_a_glyph_that_no_kind_has),
        cmocka_unit_test(a_kinds_own_glyph_comes_first),
        cmocka_unit_test(no_glyph_is_not_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
