/* The Deep Well from the command line: vows, offers, the catalogue and a simulation's routes. */
#include "cli/expect.h"
#include "engine/describe.h"
#include "engine/game_state.h"
#include "engine/levels/built_in.h"
#include "support/arrival.h"
#include "support/player.h"

#include <string.h>

#define PLAY "stepwell --headless --json "

static bool has_text(json_t *value, const char *path, const char *text) {
    return json_is_string(field(value, path)) &&
           strcmp(json_string_value(field(value, path)), text) == 0;
}

static int number_of(json_t *value, const char *path) {
    assert_true(json_is_integer(field(value, path)));
    return (int)json_integer_value(field(value, path));
}

TEST(vows_imply_the_deep_well_and_need_no_earning) {
    assert_field(LINES_OF(PLAY "--vows 10 --seed 1 --keys ''"), "0",
                 "{'well': 'deep', 'vows': 10, 'ranked': true, 'hero': {'kind': 'acrobat'}}");
    assert_field(LINES_OF(PLAY "--vows 0 --keys ''"), "0", "{'well': 'deep', 'vows': 0}");
    assert_field(LINES_OF(PLAY "--keys ''"), "0", "{'vows': null, 'tide': null, 'feature': null}");
    assert_contains(shell_output(PLAY "--vows %d --keys ''", VOW_BURDEN + 1),
                    item_info(ITEM_VOW_STONE)->name);
    assert_null(strstr(shell_output(PLAY "--vows %d --keys ''", VOW_BURDEN),
                       item_info(ITEM_VOW_STONE)->name));
}

TEST(vows_are_refused_where_they_mean_nothing) {
    assert_refused(PLAY "--vows 11", 2, "from 0 to 10");
    assert_refused(PLAY "--vows -1", 2, "from 0 to 10");
    assert_refused(PLAY "--vows 1 --well village", 2, "--vows is for the Deep Well");
    assert_refused(PLAY "--vows 1 --mode cavern", 2, "are for Expedition");
    assert_refused(PLAY "--vows 1 --tutorial", 2, "cannot go with --vows");
    assert_refused(PLAY "--vows 1 --continue", 2, "cannot go with --vows");
    assert_refused(PLAY "--vows 1 --daily", 2, "under no vows");
}

/* What the program prints of that game under the reveal. */
static json_t *revealed_line(const Game *game) {
    Run *run = run_create_for(game_copy(game));
    Error error;
    shell_output("rm -f run.save*");
    assert_true(run_keep(run, (Storage){.save_path = home("run.save")}, &error));
    run_destroy(run);
    return field(LINES_OF(PLAY "--continue --save run.save --keys '`'"), "1");
}

static json_t *offer_at(json_t *line, Point at) {
    json_t *offers = field(line, "offers");
    for (size_t i = 0; i < json_array_size(offers); i++) {
        json_t *offer = json_array_get(offers, i);
        if (number_of(offer, "x") == at.x && number_of(offer, "y") == at.y)
            return offer;
    }
    fail_msg("nothing is offered at %d,%d", at.x, at.y);
    return NULL;
}

TEST(a_market_lists_its_wares_and_its_priest_with_their_prices) {
    Game *game = arrival_game_on((GameSetup){.seed = 1}, arrival_place_with(FEATURE_MARKET));
    const World *world = &game->world;
    json_t *line = revealed_line(game);
    int wares = 0;
    assert_field(line, "feature", "'market'");
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        Point at = {i % world->grid.width, i / world->grid.width};
        if (grid_terrain(&world->grid, at) != TERRAIN_SHRINE)
            continue;
        const ItemInfo *ware = item_info(grid_get(&world->grid, at).item);
        assert_field(offer_at(line, at), "kind", "'ware'");
        assert_true(has_text(offer_at(line, at), "item.kind", ware->name));
        assert_int_equal(number_of(offer_at(line, at), "price"), ware->price);
        wares++;
    }
    assert_true(wares > 1 && world->exchanges.count > 0);
    json_t *priest = offer_at(line, world->exchanges.items[0].at);
    assert_field(priest, "", "{'kind': 'ware', 'exchange': {'places': [0, 1]}}");
    assert_int_equal(number_of(priest, "price"), world->exchanges.items[0].price);
    assert_true(json_equal(field(priest, "exchange.blessings.0.then"),
                           field(line, "hero.blessings.1.then")));
    game_destroy(game);
}

TEST(stairs_say_where_they_lead) {
    const FloorPlace places[] = {{.depth = 1}, {.depth = arrival_place_with(0).depth - 1}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Game *game = arrival_game_on((GameSetup){.seed = 1}, places[i]);
        json_t *line = revealed_line(game);
        assert_int_equal(game->world.ways.count, 2);
        for (int side = 0; side < 2; side++) {
            const Way *way = &game->world.ways.items[side];
            json_t *stairs = offer_at(line, way->at);
            assert_field(stairs, "", "{'kind': 'stairs', 'price': null}");
            assert_true(has_text(stairs, "text", describe_way(way).text));
            assert_true(has_text(stairs, "region", theme_names[way->theme]));
            assert_true(i == 0 ? json_is_null(field(stairs, "feature"))
                               : has_text(stairs, "feature", feature_names[way->feature]));
        }
        game_destroy(game);
    }
}

TEST(the_climb_shows_its_tide_and_an_elite_its_trait) {
    Game *game = arrival_game_on((GameSetup){.seed = 1}, arrival_first_of_climb());
    assert_int_equal(number_of(revealed_line(game), "tide"), game->world.tide);
    assert_int_equal(number_of(revealed_line(game), "tide_period"), game->world.tide_period);
    game_destroy(game);

    game = arrival_game_on((GameSetup){.seed = 1}, arrival_place_with(FEATURE_HOARD));
    json_t *line = revealed_line(game);
    int elites = 0;
    assert_field(line, "tide", "null");
    for (int i = 0; i < game->world.monsters.count; i++) {
        Trait trait = game->world.monsters.items[i].trait;
        json_t *monster = json_array_get(field(line, "monsters"), (size_t)i);
        assert_true(trait == TRAIT_NONE ? json_is_null(field(monster, "trait"))
                                        : has_text(monster, "trait", trait_names[trait]));
        elites += trait != TRAIT_NONE;
    }
    assert_true(elites > 0);
    game_destroy(game);
}

static json_t *entry_of(json_t *lines, const char *class_name, const char *name) {
    for (size_t i = 0; i < json_array_size(lines); i++) {
        json_t *entry = json_array_get(lines, i);
        if (has_text(entry, "class", class_name) && has_text(entry, "name", name))
            return entry;
    }
    fail_msg("the catalogue has no %s \"%s\"", class_name, name);
    return NULL;
}

static void assert_listed(json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), name) == 0)
            return;
    fail_msg("\"%s\" is not listed", name);
}

TEST(the_catalogue_has_the_vows_traits_and_set_pieces) {
    json_t *lines = LINES_OF("stepwell --catalogue --json");
    for (Vow vow = 0; vow < VOW_COUNT; vow++)
        assert_int_equal(number_of(entry_of(lines, "vow", vow_names[vow]), "rung"), vow + 1);
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++)
        assert_field(entry_of(lines, "trait", trait_names[trait]), "wells", "['deep']");
    for (int i = 0; i < built_in_deep_pieces.count; i++) {
        Path name = path_format("deep-%s", built_in_deep_pieces.maps[i].name);
        assert_field(entry_of(lines, "set piece", name.text), "wells", "['deep']");
    }
}

static void assert_catalogued(json_t *lines, const Game *game) {
    const World *world = &game->world;
    const char *region = theme_names[game->theme];
    for (int i = 0; i < world->monsters.count; i++) {
        const MonsterInfo *info = monster_info(world->monsters.items[i].kind);
        assert_listed(field(entry_of(lines, "monster", info->name), "regions.deep"), region);
        if (info->guardian)
            assert_true(has_text(entry_of(lines, "region", region), "guardian", info->name));
    }
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        ItemKind item = world->grid.cells[i].item;
        if (item != ITEM_NONE)
            assert_listed(field(entry_of(lines, "item", item_info(item)->name), "wells"), "deep");
    }
}

TEST(whatever_a_floor_deals_is_catalogued_there) {
    json_t *lines = LINES_OF("stepwell --catalogue --json");
    for (int i = 0; i < 4 * deep_well.floor_count; i++) {
        FloorPlace place = deep_well.floors[i % deep_well.floor_count].place;
        Game *game = arrival_game_on((GameSetup){.seed = (uint64_t)i}, place);
        assert_catalogued(lines, game);
        game_destroy(game);
    }
}

TEST(a_simulation_reports_its_vows_and_routes) {
    const char *command = "stepwell --simulate 4 --vows 1 --hero mason --difficulty easy";
    json_t *report = field(LINES_OF("%s --json", command), "0");
    json_t *regions = field(report, "regions");
    assert_field(report, "", "{'well': 'deep', 'hero': 'mason', 'vows': 1}");
    assert_int_equal(json_object_size(regions), 6);
    int first = number_of(regions, "galleries.reached");
    int games = first + number_of(regions, "granary.reached");
    assert_int_equal(games, 4 - number_of(report, "deaths_on_first_floor"));
    assert_int_equal((int)json_real_value(field(regions, "galleries.share_percent")),
                     100 * first / games);
    assert_int_equal(number_of(regions, "cistern.won") + number_of(regions, "kilns.won"),
                     number_of(report, "won"));
    assert_true(number_of(report, "features.altar") >= games);
    assert_contains(shell_output("%s", command), "as the mason under 1 vow (easy)");
    assert_field(LINES_OF("stepwell --simulate 1 --bot brawler --json"), "0",
                 "{'vows': null, 'rarest_region_percent': null, 'commonest_blessing': null}");
}

static void assert_documented(const char *manual, const char *const *names, int first, int end) {
    for (int i = first; i < end; i++)
        if (!strstr(manual, path_format("`%s`", names[i]).text))
            fail_msg("docs/command-line.md does not name \"%s\"", names[i]);
}

TEST(the_manual_names_every_intent_event_trait_feature_and_region) {
    const char *manual = shell_output("cat \"$TOP/docs/command-line.md\"");
    assert_documented(manual, intent_names, INTENT_NONE + 1, INTENT_COUNT);
    assert_documented(manual, event_names, 0, EVENT_COUNT);
    assert_documented(manual, trait_names, TRAIT_NONE + 1, TRAIT_COUNT);
    assert_documented(manual, feature_names, FEATURE_NONE + 1, FEATURE_COUNT);
    assert_documented(manual, theme_names, 0, THEME_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(vows_imply_the_deep_well_and_need_no_earning),
        SHELL_TEST(vows_are_refused_where_they_mean_nothing),
        PLAYER_TEST(a_market_lists_its_wares_and_its_priest_with_their_prices),
        PLAYER_TEST(stairs_say_where_they_lead),
        PLAYER_TEST(the_climb_shows_its_tide_and_an_elite_its_trait),
        SHELL_TEST(the_catalogue_has_the_vows_traits_and_set_pieces),
        SHELL_TEST(whatever_a_floor_deals_is_catalogued_there),
        SHELL_TEST(a_simulation_reports_its_vows_and_routes),
        SHELL_TEST(the_manual_names_every_intent_event_trait_feature_and_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
