#include "store/runs/ladder.h"

#include "store/files/file.h"

/* Each rung is a file of its own, so that two copies of the game cannot undo each other's wins. */
static bool rung_path(HeroKind hero, int vows, Path *path, Error *error) {
    return paths_data(path_format("vows/%s-%d", hero_info(hero)->name, vows).text, path, error);
}

int ladder_height(HeroKind hero) {
    Path path;
    Error no_folder;
    int vows = VOW_COUNT;
    while (vows > 0 && !(rung_path(hero, vows, &path, &no_folder) && file_exists(path.text)))
        vows--;
    return vows;
}

int ladder_opened_by(const Summary *run) {
    bool is_players_own = !run->marks.has[MARK_BOT] && !run->marks.has[MARK_REVEAL];
    bool counts = run->state == STATE_WON && run->well == WELL_DEEP &&
                  run->source == SOURCE_GENERATED && is_players_own;
    return counts && vows_count(run->vows) < VOW_COUNT ? vows_count(run->vows) + 1 : 0;
}

bool ladder_add(const Summary *run, Error *error) {
    int vows = ladder_opened_by(run);
    Path path;
    if (vows == 0 || vows <= ladder_height(run->hero.kind))
        return true;
    return rung_path(run->hero.kind, vows, &path, error) && paths_make_parents(path.text, error) &&
           file_replace(path.text, &(Bytes){0}, NULL, error);
}
