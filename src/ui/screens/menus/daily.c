#include "ui/screens/menus/daily.h"

#include "store/runs/seeds.h"
#include "ui/screens/menus/saves.h"
#include "ui/screens/play/launch.h"

static const SavedRun *first_try(const SavedRuns *saves, uint64_t seed) {
    for (int i = 0; i < saves->count; i++) {
        const Summary *saved = &saves->items[i].summary;
        if (saved->daily && saved->well == WELL_DEEP && saved->seed == seed &&
            summary_is_ranked(saved))
            return &saves->items[i];
    }
    return NULL;
}

void daily_open(Shell *shell) {
    uint64_t seed = daily_seed(time(NULL));
    SavedRuns saves = saved_runs_list();
    const SavedRun *begun = first_try(&saves, seed);
    if (begun)
        saves_continue(shell, begun);
    else
        launch_game(shell, (GameSetup){.seed = seed, .well = WELL_DEEP, .hero = daily_hero(seed)},
                    NULL);
    ARRAY_FREE(saves);
}
