/* Stepwell: reads the options and hands over to whichever part they ask for. */
#include "cli/catalogue.h"
#include "cli/check.h"
#include "cli/conflicts.h"
#include "cli/headless.h"
#include "cli/listing.h"
#include "cli/simulate.h"
#include "cli/solve.h"
#include "cli/start.h"
#include "cli/windowed.h"
#include "system/process.h"

#include <stdio.h>

static Status act_on(const Options *options) {
    Error error;
    if (options_have(options, OPTION_HELP)) {
        options_print_help();
        return STATUS_OK;
    }
    if (options_have(options, OPTION_VERSION)) {
        puts("stepwell " STEPWELL_VERSION);
        return STATUS_OK;
    }
    if (!conflicts_check(options, &error))
        return output_wrong_usage(&error);
    if (!options_have(options, OPTION_LEVEL))
        start_warn_of_difficulty(options, options->setup.mode);
    if (options_have(options, OPTION_HISTORY))
        return listing_print_history(options);
    if (options_have(options, OPTION_CATALOGUE))
        return catalogue_print(options);
    if (options_have(options, OPTION_CHECK))
        return check_levels(options);
    if (options_have(options, OPTION_SOLVE))
        return solve_levels(options);
    if (options_have(options, OPTION_SHARE))
        return solve_print_share_code(options);
    if (options_have(options, OPTION_SIMULATE))
        return simulate_games(options);
    /* A screenshot opens no window either, so --headless adds nothing to it. */
    if (!options_have(options, OPTION_HEADLESS) || options_have(options, OPTION_SCREENSHOT))
        return windowed_play(options);
    return options_have(options, OPTION_REPLAY) ? headless_replay(options) : headless_play(options);
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    if (!process_prepare(&error))
        return (int)output_failure(&error);
    if (!options_parse(argc, argv, &options, &error))
        return (int)output_wrong_usage(&error);
    return (int)output_finish(act_on(&options));
}
