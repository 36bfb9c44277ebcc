#include "cli/listing.h"

#include "store/codecs/json_parts.h"
#include "store/codecs/view_json.h"
#include "store/codecs/well_json.h"
#include "store/runs/history_list.h"
#include "store/runs/summary_text.h"

#include <inttypes.h>
#include <stdio.h>

static json_t *marks_json(Marks marks) {
    json_t *names = json_array();
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks.has[mark])
            names = json_with_element(names, json_string(mark_names[mark]));
    return names;
}

static json_t *route_json(const Summary *run) {
    json_t *stages = run->route_length > 0 ? json_array() : json_null();
    for (int i = 0; i < run->route_length; i++)
        stages = json_with_element(stages, json_pack("{s:s, s:s?}", "region",
                                                     theme_names[run->route[i].region], "feature",
                                                     well_json_feature(run->route[i].feature)));
    return stages;
}

static json_t *run_json(const Summary *run) {
    json_t *size =
        summary_has_chosen_size(run) ? json_sprintf("%dx%d", run->width, run->height) : json_null();
    return json_pack(
        "{s:s, s:I, s:s, s:o, s:s?, s:o, s:s, s:b, s:s?, s:s, s:s?, s:i, s:i, s:i, s:b, s:o, s:s?, "
        "s:o, s:s?, s:o, s:o, s:o}",
        "id", run->id, "played_at", (json_int_t)(run->played_at / 1000), "mode",
        mode_names[run->mode], "seed", json_sprintf("%" PRIu64, run->seed), "difficulty",
        run->mode == MODE_ROOMS ? NULL : difficulty_names[run->difficulty], "size", size, "source",
        source_names[run->source], "daily", run->daily, "title", run->title[0] ? run->title : NULL,
        "state", state_names[run->state], "cause", run->cause[0] ? run->cause : NULL, "turn",
        run->turn, "depth", run->depth, "score", run->score, "ranked", summary_is_ranked(run),
        "marks", marks_json(run->marks), "well", view_json_well(run->mode, run->source, run->well),
        "extras", run->mode == MODE_CAVERN ? view_json_extras(run->extras) : json_null(), "hero",
        run->hero.kind == HERO_VILLAGER ? NULL : hero_info(run->hero.kind)->name, "edition",
        run->edition > 0 ? json_integer(run->edition) : json_null(), "vows",
        view_json_vows(run->well, run->vows), "route", route_json(run));
}

static void print_run(const Summary *run) {
    SummaryText text = summary_text(run);
    printf("%s %6d  %s, %s: %s", text.date, run->score, text.game, text.seed, text.outcome);
    if (text.route[0])
        printf(", by way of %s", text.route);
    if (text.marks[0])
        printf(" (unranked: %s)\n", text.marks);
    else
        puts(summary_is_ranked(run) ? "" : " (unranked)");
}

Status listing_print_history(const Options *options) {
    bool json = options_have(options, OPTION_JSON);
    History history = history_open_checked();
    PastRuns runs = history_newest(&history);
    if (history.warning.message[0])
        output_warning(&history.warning);
    else if (runs.count == 0 && !json)
        puts("No run has ended yet.");
    for (int i = 0; i < runs.count && !ferror(stdout); i++) {
        Summary run = history_brief(runs.items[i]);
        if (json)
            output_json(run_json(&run));
        else
            print_run(&run);
    }
    ARRAY_FREE(runs);
    history_close(&history);
    return STATUS_OK;
}
