#include "fuzz/fuzz.h"

#include "bot/bot.h"
#include "engine/describe.h"
#include "store/codecs/view_json.h"
#include "store/runs/summary_text.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { TURNS = 24 };

static Path folder;

void fuzz_require(bool holds, const char *complaint) {
    if (holds)
        return;
    fprintf(stderr, "fault: %s\n", complaint);
    abort();
}

uint64_t fuzz_hash(const uint8_t *data, size_t size) {
    return crc32_z(0, data, size);
}

static void remove_folder(void) {
    Paths files = file_list(folder.text, "");
    for (int i = 0; i < files.count; i++)
        unlink(files.items[i].text);
    ARRAY_FREE(files);
    rmdir(folder.text);
}

Path fuzz_new_path(const char *name) {
    if (!folder.text[0]) {
        const char *temporary = getenv("TMPDIR");
        folder = path_format("%s/stepwell-fuzz-XXXXXX", temporary ? temporary : "/tmp");
        fuzz_require(mkdtemp(folder.text) && atexit(remove_folder) == 0, "no temporary folder");
    }
    Path path = path_format("%s/%s", folder.text, name);
    unlink(path.text);
    return path;
}

Path fuzz_write_file(const void *data, size_t size) {
    Path path = fuzz_new_path("input");
    FILE *file = fopen(path.text, "wb");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "cannot write the input");
    return path;
}

Path fuzz_write_gzip(const uint8_t *data, size_t size) {
    if (size > 0 && data[0] == 0x1F)
        return fuzz_write_file(data, size);
    Path path = fuzz_new_path("input");
    gzFile file = gzopen(path.text, "wb0");
    fuzz_require(file && gzfwrite(data, 1, size, file) == size && gzclose(file) == Z_OK,
                 "cannot write the input");
    return path;
}

void fuzz_show(const View *view) {
    json_t *line = view_json(view);
    char *text = json_dumps(line, 0);
    fuzz_require(text, "the view has no JSON");
    free(text);
    json_decref(line);
    describe_cell(view, view->hero.at);
    for (int i = 0; i < view->monsters.count; i++)
        describe_monster(view, &view->monsters.items[i]);
    for (int i = 0; i < view->hero.bag_count; i++)
        describe_item(view->mode, view->hero.bag[i]);
    for (int i = 0; i < view->hero.blessing_count; i++)
        describe_blessing(view->hero.blessings[i]);
    for (int i = 0; i < view->offers.count; i++)
        describe_offer(&view->hero, &view->offers.items[i]);
    for (int i = 0; i < view->ways.count; i++)
        describe_cell(view, view->ways.items[i].at);
    for (int i = 0; i < view->exchanges.count; i++)
        describe_cell(view, view->exchanges.items[i].at);
}

static Command random_command(Rng *rng) {
    static const CommandKind kinds[] = {COMMAND_MOVE,   COMMAND_MOVE,      COMMAND_MOVE,
                                        COMMAND_MOVE,   COMMAND_WAIT,      COMMAND_USE,
                                        COMMAND_POTION, COMMAND_USE,       COMMAND_DROP,
                                        COMMAND_NONE,   COMMAND_HERO_MOVE, COMMAND_HERO_MOVE};
    Command command = {.kind = kinds[rng_range(rng, 0, COUNT_OF(kinds) - 1)]};
    command.direction = (Direction)rng_range(rng, NORTH, WEST);
    command.slot = rng_range(rng, 0, rng_percent(rng, 50) ? 0 : BAG_SLOTS - 1);
    return command;
}

static void play(Game *game, uint64_t seed) {
    Rng rng = rng_stream(seed, STREAM_DICE, 0);
    Bot *bot = bot_create(BOT_CAREFUL);
    const View *view = game_view(game);
    for (int turn = 0; turn < TURNS && view->state == STATE_PLAYING; turn++) {
        Command command = rng_percent(&rng, 15) ? bot_choose(bot, view) : random_command(&rng);
        game_preview(game, command);
        game_step(game, command);
    }
    bot_destroy(bot);
}

void fuzz_play_and_save(Save *save, uint64_t seed, bool edited) {
    View revealed = {0};
    game_reveal(save->game, &revealed);
    fuzz_show(&revealed);
    view_free(&revealed);
    play(save->game, seed);
    fuzz_show(game_view(save->game));
    summary_update(&save->summary, game_view(save->game));
    summary_text(&save->summary);
    if (save->summary.state != STATE_PLAYING)
        return; /* a finished run has no save */

    Path path = fuzz_new_path("save");
    Error error;
    Save loaded;
    if (!save_write(path.text, save, NULL, &error)) {
        fuzz_require(edited && strstr(error.message, " is not from "), error.message);
        return;
    }
    fuzz_require(save_read(path.text, &loaded, &error) == READ_OK, error.message);
    save_free(&loaded);
}
