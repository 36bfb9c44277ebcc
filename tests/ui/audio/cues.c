#include "ui/audio/cues.h"

#include "support/check.h"

static Cues cues_of(View view, Event *events, int count) {
    view.events = (Events){events, count, count};
    return cues_of_step(&view, (Point){0, 0});
}

TEST(a_quiet_turn_sounds_only_if_the_hero_tried_to_move) {
    assert_int_equal(cues_of((View){0}, NULL, 0).count, 0);
    assert_int_equal(cues_of((View){.hero.at = {1, 0}}, NULL, 0).sounds[0], SOUND_STEP);
    assert_int_equal(cues_of((View){.bumped = true}, NULL, 0).sounds[0], SOUND_BUMP);
}

TEST(a_busy_turn_keeps_its_three_most_telling_sounds) {
    Event events[] = {{.type = EVENT_DOOR},
                      {.type = EVENT_GIVE_DAMAGE},
                      {.type = EVENT_KILL},
                      {.type = EVENT_KILL},
                      {.type = EVENT_TAKE_DAMAGE}};
    Cues cues = cues_of((View){0}, events, COUNT_OF(events));
    assert_memory_equal(cues.sounds, ((Sound[]){SOUND_HURT, SOUND_KILL, SOUND_HIT}),
                        sizeof cues.sounds);
}

TEST(gold_and_food_have_their_own_sounds) {
    Event gold = {.type = EVENT_PICKUP, .item.kind = ITEM_BIG_GOLD};
    Event food = {.type = EVENT_PICKUP, .item.kind = ITEM_RATION};
    assert_int_equal(cues_of((View){0}, &gold, 1).sounds[0], SOUND_GOLD);
    assert_int_equal(cues_of((View){0}, &food, 1).sounds[0], SOUND_EAT);
}

TEST(a_named_enemy_a_cure_for_rust_and_a_dry_spring_are_heard) {
    assert_int_equal(cues_of((View){0}, &(Event){.type = EVENT_ENEMY}, 1).sounds[0], SOUND_WARNING);
    assert_int_equal(cues_of((View){0}, &(Event){.type = EVENT_RUST_GONE}, 1).sounds[0],
                     SOUND_POTION);
    assert_int_equal(cues_of((View){0}, &(Event){.type = EVENT_SPRING_DRY}, 1).sounds[0],
                     SOUND_SPLASH);
}

TEST(each_deed_and_each_event_of_the_deep_well_is_heard) {
    for (Deed deed = DEED_VAULT; deed < DEED_COUNT; deed++)
        assert_int_equal(
            cues_of((View){0}, &(Event){.type = EVENT_HERO_MOVE, .deed = deed}, 1).count, 1);
    for (EventType type = EVENT_BLESSING; type < EVENT_COUNT; type++)
        assert_int_equal(cues_of((View){0}, &(Event){.type = type}, 1).count, 1);
}

TEST(an_ending_is_heard_alone) {
    Cues cues = cues_of((View){.state = STATE_DEAD}, &(Event){.type = EVENT_TAKE_DAMAGE}, 1);
    assert_true(cues.count == 1 && cues.sounds[0] == SOUND_DEATH);
}

static Air air_with(View view, MonsterKind kind, Mood mood) {
    ViewMonster monsters[] = {{.kind = kind, .mood = mood}, {.kind = MONSTER_RAT}};
    view.monsters = (ViewMonsters){monsters, COUNT_OF(monsters), COUNT_OF(monsters)};
    return cues_music(&view).air;
}

TEST(the_music_follows_the_region_and_the_worst_thing_in_sight) {
    assert_int_equal(cues_music(&(View){.theme = THEME_KILNS}).theme, THEME_KILNS);
    assert_int_equal(air_with((View){0}, MONSTER_RAT, MOOD_FLEEING), AIR_CALM);
    assert_int_equal(air_with((View){0}, MONSTER_RAT, MOOD_HUNTING), AIR_HUNTED);
    assert_int_equal(air_with((View){0}, MONSTER_MAKARA, MOOD_ASLEEP), AIR_CALM);
    assert_int_equal(air_with((View){0}, MONSTER_MAKARA, MOOD_HUNTING), AIR_GUARDIAN);
}

TEST(no_hunt_is_heard_in_a_puzzle_through_the_reveal_or_after_the_end) {
    assert_int_equal(air_with((View){.source = SOURCE_PUZZLE}, MONSTER_RAT, MOOD_HUNTING),
                     AIR_CALM);
    assert_int_equal(air_with((View){.revealed = true}, MONSTER_RAT, MOOD_HUNTING), AIR_CALM);
    assert_int_equal(air_with((View){.state = STATE_DEAD}, MONSTER_RAT, MOOD_HUNTING), AIR_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_music_follows_the_region_and_the_worst_thing_in_sight),
        cmocka_unit_test(no_hunt_is_heard_in_a_puzzle_through_the_reveal_or_after_the_end),
        cmocka_unit_test(a_quiet_turn_sounds_only_if_the_hero_tried_to_move),
        cmocka_unit_test(a_busy_turn_keeps_its_three_most_telling_sounds),
        cmocka_unit_test(gold_and_food_have_their_own_sounds),
        cmocka_unit_test(a_named_enemy_a_cure_for_rust_and_a_dry_spring_are_heard),
        cmocka_unit_test(each_deed_and_each_event_of_the_deep_well_is_heard),
        cmocka_unit_test(an_ending_is_heard_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
