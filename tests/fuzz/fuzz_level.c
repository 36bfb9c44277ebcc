/* A level file of either format: it is refused with an error, or it plays and can be saved. */
#include "engine/levels/parse.h"
#include "fuzz/fuzz.h"

#include <string.h>

static bool is_plain(const char *text) {
    char plain[LINE_SIZE];
    text_copy_plain(plain, sizeof plain, text, strlen(text));
    return strcmp(plain, text) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GameSetup setup = {.seed = fuzz_hash(data, size)};
    Diagnostics diagnostics = {0};
    Level level;
    bool parsed = level_parse((const char *)data, size, setup.seed, &level, &diagnostics);
    bool has_error = false;
    for (int i = 0; i < diagnostics.count; i++) {
        has_error |= diagnostics.items[i].severity == SEVERITY_ERROR;
        fuzz_require(is_plain(diagnostics.items[i].message), "a message is not plain text");
    }
    ARRAY_FREE(diagnostics);
    fuzz_require(parsed != has_error, "the verdict and the messages disagree");
    if (!parsed)
        return 0;
    fuzz_require(is_plain(level.title), "the title is not plain text");
    fuzz_require(is_plain(level.author), "the author's name is not plain text");
    fuzz_require(!level.lesson || is_plain(level.lesson), "the lesson is not plain text");
    fuzz_require(is_plain(level.note), "the note is not plain text");
    Save save = {.game = game_create_on(setup, &level)};
    save.summary = summary_begin(game_view(save.game));
    trail_begin(&save.trail, save.game);
    fuzz_play_and_save(&save, setup.seed, false);
    save_free(&save);
    return 0;
}
