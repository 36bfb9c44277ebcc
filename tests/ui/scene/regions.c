/* What the Deep Well's regions bring to the play screen: signs, prices, elites, marks and counts.
 */
#include "engine/describe.h"
#include "ui/scene/choices.h"
#include "ui/scene/map/threats.h"
#include "ui/scene/sitting.h"

static const Point beside = {3, 2};
static const Point far_off = {8, 3};

/* A plain room with one monster, whose View is then made that of a run in the Deep Well. */
static void sit_in_a_region(void) {
    sit_on("map expedition\n"
           "----------\n"
           "|......Z.|\n"
           "|.@......|\n"
           "|.......<|\n"
           "----------\n");
    sitting.view.well = WELL_DEEP;
    sitting.view.source = SOURCE_GENERATED;
    sitting.view.hero.kind = HERO_WRESTLER;
    sitting.view.turn = 1;
    sitting.view.new_floor = false;
    sitting.view.monsters.items[0].intent = (Intent){.kind = INTENT_WAIT};
    sitting_draw();
}

static ViewCell *cell_at(Point at) {
    return &sitting.view.cells[view_index(&sitting.view, at)];
}

/* Of the whole cell, with its edges. */
static uint32_t digest_at(Point at) {
    sitting_draw();
    return easel_digest(&sitting.easel, scene_cell_area(sitting.scene, at));
}

static void assert_all_differ(const uint32_t *digests, int count) {
    for (int i = 0; i < count; i++)
        for (int other = 0; other < i; other++)
            if (digests[i] == digests[other])
                fail_msg("numbers %d and %d look alike", other, i);
}

static void assert_legible_at_each_size(void) {
    static const Point sizes[] = {{640, 480}, {1366, 768}, {1280, 720}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        sitting_resize(sizes[i].x, sizes[i].y, (PainterStyle){0});
        sitting_assert_legible();
    }
}

static void play_event(Event event) {
    sitting.view.events.count = 0;
    ARRAY_PUSH(sitting.view.events, event);
    scene_step(sitting.scene, &sitting.view, sitting.now);
}

TEST(each_region_has_its_own_ground_and_is_named_in_the_status) {
    sit_in_a_region();
    uint32_t grounds[THEME_COUNT];
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        sitting.view.theme = theme;
        grounds[theme] = digest_at(beside);
        assert_true(sitting_says(region_name(theme)));
    }
    assert_all_differ(grounds, THEME_COUNT);
    sitting.view.well = WELL_VILLAGE;
    sitting_draw();
    assert_false(sitting_says(theme_names[sitting.view.theme]));
}

TEST(a_region_is_announced_on_arrival) {
    sit_in_a_region();
    sitting.view.theme = THEME_KILNS;
    sitting_draw();
    assert_false(sitting_says("The Kilns"));
    play_event((Event){.type = EVENT_DESCEND});
    assert_legible_at_each_size();
    assert_true(sitting_says("The Kilns"));
    sitting.view.theme = THEME_CAVERN;
    sitting_draw();
    assert_true(sitting_says("The Source"));
}

TEST(each_new_terrain_has_its_own_look_and_words) {
    enum { FIRST = TERRAIN_DUST, COUNT = TERRAIN_COUNT - FIRST };
    sit_in_a_region();
    uint32_t looks[COUNT + 1] = {[COUNT] = digest_at(beside)};
    for (int i = 0; i < COUNT; i++) {
        cell_at(beside)->terrain = (uint8_t)(FIRST + i);
        sitting.options = (SceneOptions){.still = true};
        looks[i] = digest_at(beside);
        sitting.options = (SceneOptions){.has_cursor = true, .looking = true, .cursor = beside};
        sitting_draw();
        assert_true(sitting_says(terrain_info((Terrain)(FIRST + i))->name));
        sitting_assert_legible();
    }
    assert_all_differ(looks, COUNT + 1);
}

TEST(a_vent_is_framed_on_just_the_turns_when_it_would_scald) {
    sit_on("1 = hero, on vent\n2 = vent\nhealth = 99\nmap expedition\n|1..2..<|\n");
    int hot_turns = 0;
    for (int turn = 0; turn < VENT_PERIOD; turn++, sitting_press("."), sitting_wait(1000)) {
        bool scalds = sitting.view.forecast[FORECAST_WAIT].damage > 0;
        Rect vent = scene_cell_area(sitting.scene, point_ahead(sitting.view.hero.at, EAST, 3));
        Rgb red = painter_rgb(sitting.easel.painter, COLOUR_DANGER);
        assert_int_equal(easel_count(&sitting.easel, vent, red) > 0, scalds);
        hot_turns += scalds;
    }
    assert_int_equal(hot_turns, 1);
}

TEST(stairs_bear_their_sign_from_afar_and_are_compared_from_close_by) {
    sit_in_a_region();
    sitting.view.monsters.count = 0;
    uint32_t signs[FEATURE_COUNT + 1] = {[FEATURE_COUNT] = digest_at(far_off)};
    ARRAY_PUSH(sitting.view.ways, (Way){.at = far_off, .theme = THEME_TEMPLE});
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        sitting.view.ways.items[0].feature = feature;
        signs[feature] = digest_at(far_off);
        assert_true(sitting_says(choice_way_name(&sitting.view.ways.items[0])));
        assert_false(sitting_says("stairs to"));
    }
    assert_all_differ(signs, FEATURE_COUNT + 1);
    ARRAY_PUSH(sitting.view.ways, (Way){.at = beside, .feature = FEATURE_MARKET});
    assert_legible_at_each_size();
    for (int i = 0; i < sitting.view.ways.count; i++)
        assert_true(sitting_says(describe_way(&sitting.view.ways.items[i]).title));
}

TEST(a_ware_shows_whether_it_can_be_afforded) {
    sit_in_a_region();
    *cell_at(beside) = (ViewCell){TERRAIN_SHRINE, ITEM_POTION, .seen = SEEN_NOW};
    sitting.view.hero.gold = item_info(ITEM_POTION)->price - 1;
    uint32_t too_dear = digest_at(beside);
    assert_true(sitting_says("Restores") && sitting_says("short."));
    sitting.view.hero.gold++;
    assert_int_not_equal(digest_at(beside), too_dear);
    assert_true(sitting_says("Restores") && !sitting_says("short."));
}

TEST(the_priest_tells_the_exchange_and_its_price) {
    sit_in_a_region();
    Hero *hero = &sitting.view.hero;
    hero->blessings[hero->blessing_count++] = blessing_of(WHEN_SLAYING, THEN_GUARD);
    hero->blessings[hero->blessing_count++] = blessing_of(WHEN_CROSSFIRE, THEN_MIGHT);
    cell_at(beside)->terrain = TERRAIN_PRIEST;
    uint32_t unpriced = digest_at(beside);
    ARRAY_PUSH(sitting.view.exchanges, (Exchange){beside, 0, 1, 37});
    assert_int_not_equal(digest_at(beside), unpriced);
    assert_legible_at_each_size();
    assert_true(sitting_says("priest (37 gold)"));
}

TEST(each_trait_has_a_badge_and_a_line_in_the_panel) {
    sit_in_a_region();
    ViewMonster *monster = &sitting.view.monsters.items[0];
    uint32_t looks[TRAIT_COUNT];
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        monster->trait = trait;
        looks[trait] = digest_at(monster->at);
        assert_int_equal(sitting_says(trait_names[trait]), trait != TRAIT_NONE);
        sitting_assert_legible();
    }
    assert_all_differ(looks, TRAIT_COUNT);
}

TEST(every_intent_marks_its_cell_or_its_monster_and_fits_the_panel) {
    sit_in_a_region();
    ViewMonster *monster = &sitting.view.monsters.items[0];
    Point ahead = point_step(monster->at, WEST);
    uint32_t bare_cell = digest_at(ahead);
    uint32_t bare_monster = digest_at(monster->at);
    for (IntentKind kind = INTENT_STUNNED; kind < INTENT_COUNT; kind++) {
        bool marks = threats_mark(kind) != MARK_NONE;
        monster->intent = (Intent){kind, .damage = 12, .cell_count = marks, .cells = {ahead}};
        if (marks ? digest_at(ahead) == bare_cell : digest_at(monster->at) == bare_monster)
            fail_msg("nothing shows for %s", intent_names[kind]);
        sitting_assert_legible();
    }
}

TEST(an_omen_outlasts_a_preview_unless_its_maker_dies) {
    sit_in_a_region();
    ViewMonster *monster = &sitting.view.monsters.items[0];
    Point marked = {5, 3};
    Preview preview = {.upshot = {.hit_percent = 100, .hero_at = sitting.view.hero.at}};
    sitting.options = (SceneOptions){.still = true, .preview = &preview, .preview_name = "Wait"};
    uint32_t bare = digest_at(marked);
    monster->intent = (Intent){INTENT_FORETELL, .damage = 1, .cell_count = 1, .cells = {marked}};
    assert_int_not_equal(digest_at(marked), bare);
    preview.upshot.fates[preview.upshot.fate_count++] =
        (Fate){.id = monster->id, .from = monster->at, .to = monster->at, .dies = true};
    assert_int_equal(digest_at(marked), bare);
}

TEST(every_event_of_the_regions_is_acted_out) {
    sit_in_a_region();
    for (EventType type = EVENT_HERO_SHOVED; type < EVENT_COUNT; type++) {
        play_event((Event){type, beside, beside, .has_amount = true, .amount = 2});
        sitting_wait(50);
        uint32_t during = sitting_digest();
        sitting_wait(2000);
        if (sitting_digest() == during)
            fail_msg("nothing shows for %s", event_names[type]);
    }
}

TEST(an_empty_tool_is_dimmed) {
    sit_in_a_region();
    Hero *hero = &sitting.view.hero;
    hero->bag[hero->bag_count++] = (Item){ITEM_HOURGLASS, 1};
    sitting_draw();
    Rect slot = {0};
    for (Point at = {0, 0}; at.y < sitting.easel.picture->h && slot.width == 0; at.y++)
        for (at.x = 0; at.x < sitting.easel.picture->w && slot.width == 0; at.x++)
            if (scene_hit(sitting.scene, at).kind == HIT_SLOT)
                slot = (Rect){at.x, at.y, 20, 20}; /* its top left, clear of the number */
    uint32_t full = easel_digest(&sitting.easel, slot);
    hero->bag[0].stat = 0;
    sitting_draw();
    assert_int_not_equal(easel_digest(&sitting.easel, slot), full);
}

TEST(the_climb_shows_its_count_and_the_status_its_vows) {
    sit_in_a_region();
    assert_false(sitting_says("water rises") || sitting_says("vow"));
    sitting.view.tide_period = 9;
    sitting.view.tide = 4;
    sitting.view.vows = vows_first(VOW_COUNT);
    assert_legible_at_each_size();
    assert_true(sitting_says("rises in 4 turns") && sitting_says("climb") && sitting_says(" vows"));
    sitting.view.tide = 1;
    sitting_draw();
    assert_true(sitting_says("rises this turn"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SITTING_TEST(each_region_has_its_own_ground_and_is_named_in_the_status),
        SITTING_TEST(a_region_is_announced_on_arrival),
        SITTING_TEST(each_new_terrain_has_its_own_look_and_words),
        SITTING_TEST(a_vent_is_framed_on_just_the_turns_when_it_would_scald),
        SITTING_TEST(stairs_bear_their_sign_from_afar_and_are_compared_from_close_by),
        SITTING_TEST(a_ware_shows_whether_it_can_be_afforded),
        SITTING_TEST(the_priest_tells_the_exchange_and_its_price),
        SITTING_TEST(each_trait_has_a_badge_and_a_line_in_the_panel),
        SITTING_TEST(every_intent_marks_its_cell_or_its_monster_and_fits_the_panel),
        SITTING_TEST(an_omen_outlasts_a_preview_unless_its_maker_dies),
        SITTING_TEST(every_event_of_the_regions_is_acted_out),
        SITTING_TEST(an_empty_tool_is_dimmed),
        SITTING_TEST(the_climb_shows_its_count_and_the_status_its_vows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
