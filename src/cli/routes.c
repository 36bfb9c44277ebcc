#include "cli/routes.h"

#include "store/codecs/json_parts.h"

#include <inttypes.h>
#include <stdio.h>

/* A percentage that has nothing to divide by. */
static const double unknown = -1;

typedef struct {
    Theme theme;
    int64_t reached, won;
    double share; /* of the games that reached its act */
    double wins;  /* of those that reached it */
    double gap;   /* between that and the other region's */
} Route;

typedef struct {
    Route items[THEME_COUNT];
    int count;
} Routes;

static double percent_of(int64_t part, int64_t whole) {
    return whole > 0 ? 100.0 * (double)part / (double)whole : unknown;
}

static double wins_in(const Tally *tally, Theme theme) {
    return percent_of(tally->won_measures.regions[theme], tally->measures.regions[theme]);
}

static Route route_through(const Tally *tally, Theme theme, Theme other) {
    const int64_t *reached = tally->measures.regions;
    double wins = wins_in(tally, theme);
    double others = wins_in(tally, other);
    return (Route){.theme = theme,
                   .reached = reached[theme],
                   .won = tally->won_measures.regions[theme],
                   .share = percent_of(reached[theme], reached[theme] + reached[other]),
                   .wins = wins,
                   .gap = wins < 0 || others < 0 ? unknown
                          : wins > others        ? wins - others
                                                 : others - wins};
}

static bool is_listed(const Routes *routes, Theme theme) {
    for (int i = 0; i < routes->count; i++)
        if (routes->items[i].theme == theme)
            return true;
    return false;
}

/* A region is a theme that has another beside it, at the same depth. Act follows act. */
static Routes routes_of(const Report *report) {
    const Campaign *campaign = campaign_of_setup(&report->setup);
    Routes routes = {0};
    for (int i = 0; i < campaign->floor_count && !report->on_level_file; i++) {
        const FloorPlan *floor = &campaign->floors[i];
        const FloorPlan *other = campaign_floor(
            campaign, (FloorPlace){.depth = floor->place.depth, .branch = !floor->place.branch});
        if (other && !is_listed(&routes, floor->theme))
            routes.items[routes.count++] =
                route_through(&report->tally, floor->theme, other->theme);
    }
    return routes;
}

static void print_percent(double percent, const char *unit) {
    if (percent < 0)
        printf(" %7s ", "-");
    else
        printf(" %7.1f%s", percent, unit);
}

static void print_features(const Measures *measures) {
    int64_t total = 0;
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        total += measures->features[feature];
    if (total == 0)
        return;
    puts("\nFeatures chosen");
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        printf("  %-26s %9" PRId64 " %6.1f%%\n", feature_names[feature],
               measures->features[feature], percent_of(measures->features[feature], total));
}

void routes_print(const Report *report) {
    Routes routes = routes_of(report);
    if (routes.count > 0)
        printf("\n%-12s %7s %8s %8s %8s\n", "Regions", "games", "of act", "won", "gap");
    for (int i = 0; i < routes.count; i++) {
        const Route *route = &routes.items[i];
        printf("  %-10s %7" PRId64, theme_names[route->theme], route->reached);
        print_percent(route->share, "%");
        print_percent(route->wins, "%");
        putchar(' ');
        print_percent(route->gap, "");
        putchar('\n');
    }
    print_features(&report->tally.measures);
}

static json_t *percent_json(double percent) {
    return percent < 0 ? json_null() : json_real(percent);
}

static json_t *route_json(const Route *route) {
    return json_pack("{s:{s:I, s:I, s:o, s:o, s:o}}", theme_names[route->theme], "reached",
                     (json_int_t)route->reached, "won", (json_int_t)route->won, "share_percent",
                     percent_json(route->share), "won_percent", percent_json(route->wins),
                     "gap_points", percent_json(route->gap));
}

static json_t *features_json(const Measures *measures) {
    json_t *features = json_object();
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        if (measures->features[feature] > 0)
            features =
                json_with_fields(features, json_pack("{s:I}", feature_names[feature],
                                                     (json_int_t)measures->features[feature]));
    return features;
}

json_t *routes_json(const Report *report) {
    Routes routes = routes_of(report);
    json_t *regions = json_object();
    double least_share = unknown;
    double widest_gap = unknown;
    for (int i = 0; i < routes.count; i++) {
        const Route *route = &routes.items[i];
        regions = json_with_fields(regions, route_json(route));
        if (route->share >= 0 && (least_share < 0 || route->share < least_share))
            least_share = route->share;
        widest_gap = route->gap > widest_gap ? route->gap : widest_gap;
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "regions", regions, "rarest_region_percent",
                     percent_json(least_share), "widest_region_gap_points",
                     percent_json(widest_gap), "features", features_json(&report->tally.measures));
}
