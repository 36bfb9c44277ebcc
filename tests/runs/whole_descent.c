/* A whole run of the Deep Well under vows, through its markets and up the climb: its saves, its
 * recording and its place in the history. */
#include "store/runs/summary_text.h"
#include "support/arrival.h"
#include "support/check.h"
#include "support/player.h"

enum { MOST_SEEDS = 8, MOST_STEPS = 5000 };

static const Storage in_folder = {.player_folder = true};

/* The moments at which a run has been broken off and continued. */
typedef struct {
    int purchases, priests, rising_tides, elites, forks;
} Breaks;

typedef struct {
    ARRAY(char *) lines; /* what each frame of the recording should print */
    Stage route[MOST_DEPTH];
    int stages;
} Onlooker;

static bool has_event(const View *view, EventType type) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == type)
            return true;
    return false;
}

static bool shows_elite(const View *view) {
    for (int i = 0; i < view->monsters.count; i++)
        if (view->monsters.items[i].trait != TRAIT_NONE)
            return true;
    return false;
}

/* A few of each kind are enough. */
static bool count_if(int *count, bool now) {
    bool counts = now && *count < 3;
    *count += counts;
    return counts;
}

static bool is_time_to_break(const View *view, Breaks *breaks) {
    return view->state == STATE_PLAYING &&
           (count_if(&breaks->purchases, has_event(view, EVENT_BUY)) ||
            count_if(&breaks->priests, view->exchanges.count > 0) ||
            count_if(&breaks->rising_tides, view->tide == 1) ||
            count_if(&breaks->elites, shows_elite(view)) ||
            count_if(&breaks->forks, view->ways.count > 1) || view->new_floor);
}

static void witness_frame(Onlooker *onlooker, const View *view) {
    ARRAY_PUSH(onlooker->lines, view_line(view));
    onlooker->route[view->depth - 1] = (Stage){view->theme, view->feature};
    onlooker->stages = view->depth;
}

static void assert_recording_agrees(const Summary *summary, Onlooker *onlooker) {
    Replay *replay = opened_replay(
        path_format("%s/recordings/%s.recording", home(PLAYER_FOLDER), summary->id).text);
    assert_int_equal(replay_frame_count(replay), onlooker->lines.count);
    for (int i = 0; i < onlooker->lines.count; i++, replay_step(replay, 1)) {
        char *line = view_line(replay_view(replay));
        assert_string_equal(line, onlooker->lines.items[i]);
        free(line);
        free(onlooker->lines.items[i]);
    }
    ARRAY_FREE(onlooker->lines);
    replay_close(replay);
}

static void assert_history_agrees(GameSetup setup, const Onlooker *onlooker) {
    Summaries runs = whole_history();
    const Summary *past = &runs.items[0];
    assert_int_equal(past->vows, setup.vows);
    assert_int_equal(past->hero.kind, setup.hero);
    assert_int_equal(past->route_length, onlooker->stages);
    assert_memory_equal(past->route, onlooker->route, sizeof onlooker->route);
    ARRAY_FREE(runs);

    json_t *listed =
        json_array_get(shell_parse_lines(shell_output("stepwell --history --json")), 0);
    json_t *route = json_object_get(listed, "route");
    assert_int_equal(json_integer_value(json_object_get(listed, "vows")), vows_count(setup.vows));
    assert_int_equal(json_array_size(route), onlooker->stages);
    for (int i = 0; i < onlooker->stages; i++) {
        json_t *stage = json_array_get(route, (size_t)i);
        const char *feature = json_string_value(json_object_get(stage, "feature"));
        assert_string_equal(json_string_value(json_object_get(stage, "region")),
                            theme_names[onlooker->route[i].region]);
        assert_string_equal(feature ? feature : feature_names[FEATURE_NONE],
                            feature_names[onlooker->route[i].feature]);
    }
}

/* Beside a game that is never saved. Returns whether it was won. */
static bool play_with_breaks(GameSetup setup, Breaks *breaks) {
    Game *unbroken = arrival_sturdy_game(setup);
    Run *run = run_create_for(arrival_sturdy_game(setup));
    Bot *bot = bot_create(BOT_CAREFUL);
    const View *view = game_view(unbroken);
    Onlooker onlooker = {0};
    Error error;
    assert_true(run_keep(run, in_folder, &error));
    witness_frame(&onlooker, run_view(run));
    for (int step = 0; view->state == STATE_PLAYING; step++) {
        Command command =
            step < MOST_STEPS ? bot_choose(bot, view) : (Command){.kind = COMMAND_QUIT};
        game_step(unbroken, command);
        run_command(run, command);
        witness_frame(&onlooker, run_view(run));
        if (is_time_to_break(view, breaks)) {
            assert_string_equal(next_warning(run), "");
            run_destroy(run);
            run = continued_run(in_folder);
            witness_frame(&onlooker, run_view(run));
        }
        assert_same_scene(run_view(run), view);
    }
    Summary summary = run_summary(run);
    assert_string_equal(next_warning(run), "");
    run_destroy(run);
    bot_destroy(bot);
    game_destroy(unbroken);
    assert_recording_agrees(&summary, &onlooker);
    assert_history_agrees(setup, &onlooker);
    return summary.state == STATE_WON;
}

TEST(it_is_saved_recorded_and_remembered_exactly) {
    Breaks breaks = {0};
    bool won = false;
    for (uint64_t seed = 1; !(won && breaks.purchases && breaks.priests); seed++) {
        assert_true(seed <= MOST_SEEDS);
        GameSetup setup = {.hero = HERO_WRESTLER, .vows = vows_first(VOW_COUNT), .seed = seed};
        won = play_with_breaks(setup, &breaks) || won;
    }
    assert_true(breaks.rising_tides > 0 && breaks.elites > 0 && breaks.forks > 0);
}

TEST(a_route_is_told_by_the_regions_that_were_chosen) {
    Summary run = {.well = WELL_DEEP};
    for (int i = 0; i < deep_well.floor_count; i++) {
        const FloorPlan *floor = &deep_well.floors[i];
        run.route[floor->place.depth - 1].region = floor->theme;
    }
    run.route_length = 1;
    assert_string_equal(summary_text(&run).route, "");
    run.route_length = 2;
    assert_string_equal(summary_text(&run).route, "the granary");
    run.route_length = campaign_depth(&deep_well);
    assert_string_equal(summary_text(&run).route, "the granary, the temple and the kilns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_is_saved_recorded_and_remembered_exactly),
        cmocka_unit_test(a_route_is_told_by_the_regions_that_were_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
