#include "store/runs/link.h"

#include "engine/content/heroes.h"

#include <inttypes.h>

static void add_extras(LinkFields *link, Extras extras) {
    const char *lead = "&extras=";
    for (Extra extra = 0; extra < EXTRA_COUNT; extra++) {
        if (!extras_have(extras, extra))
            continue;
        text_append(link->text, sizeof link->text, "%s%s", lead, extra_names[extra]);
        lead = ",";
    }
}

LinkFields link_of_run(const Summary *summary) {
    LinkFields link = {""};
    if (summary->source != SOURCE_GENERATED)
        return link;
    GameSetup setup = summary_setup(summary);
    size_t size = sizeof link.text;
    text_format(link.text, size, "seed=%" PRIu64, setup.seed);
    if (setup.mode != MODE_EXPEDITION)
        text_append(link.text, size, "&mode=%s", mode_names[setup.mode]);
    else if (setup.well == WELL_DEEP)
        text_append(link.text, size, "&hero=%s", hero_info(setup.hero)->name);
    if (setup.vows)
        text_append(link.text, size, "&vows=%d", vows_count(setup.vows));
    if (setup.difficulty != DIFFICULTY_NORMAL && setup.mode != MODE_ROOMS)
        text_append(link.text, size, "&difficulty=%s", difficulty_names[setup.difficulty]);
    if (summary_has_chosen_size(summary))
        text_append(link.text, size, "&size=%dx%d", setup.width, setup.height);
    add_extras(&link, setup.extras);
    return link;
}
