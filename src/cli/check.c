#include "cli/check.h"

#include "store/codecs/json_parts.h"
#include "store/codecs/view_json.h"
#include "store/levels/level_file.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char name[DIAGNOSTIC_LINE_SIZE]; /* the path as plain text */
    bool ok;
    char author[TITLE_SIZE];
    Diagnostics diagnostics;
    View revealed;
} Verdict;

static json_t *position_json(int position) {
    return position > 0 ? json_integer(position) : json_null();
}

static const char *unless_empty(const char *text) {
    return text[0] != '\0' ? text : NULL;
}

static json_t *verdict_json(const Verdict *verdict) {
    json_t *diagnostics = json_array();
    for (int i = 0; i < verdict->diagnostics.count; i++) {
        const Diagnostic *problem = &verdict->diagnostics.items[i];
        diagnostics = json_with_element(
            diagnostics, json_pack("{s:o, s:o, s:s, s:s}", "line", position_json(problem->line),
                                   "column", position_json(problem->column), "severity",
                                   severity_names[problem->severity], "message", problem->message));
    }
    return json_pack(
        "{s:s, s:b, s:s?, s:o, s:o, s:s?, s:s?}", "file", verdict->name, "ok", verdict->ok, "mode",
        verdict->ok ? mode_names[verdict->revealed.mode] : NULL, "diagnostics", diagnostics, "map",
        verdict->ok ? view_json_map(&verdict->revealed) : json_null(), "title",
        unless_empty(verdict->revealed.title), "author", unless_empty(verdict->author));
}

static void print_verdict(const Verdict *verdict) {
    const View *view = &verdict->revealed;
    int count = verdict->diagnostics.count;
    output_diagnostics(verdict->name, &verdict->diagnostics);
    if (!verdict->ok) {
        printf("%s: refused\n", verdict->name);
        return;
    }
    printf("%s: plays as %s", verdict->name, mode_names[view->mode]);
    if (unless_empty(verdict->author))
        printf(", by %s", verdict->author);
    if (count > 0)
        printf(", with %d warning%s", count, count == 1 ? "" : "s");
    putchar('\n');
    output_map(view);
}

static bool check_level(const Options *options, const char *path) {
    Verdict verdict = {0};
    Level level;
    text_copy_plain(verdict.name, sizeof verdict.name, path, strlen(path));
    verdict.ok = level_file_read(path, options->setup.seed, &level, &verdict.diagnostics);
    if (verdict.ok) {
        text_copy(verdict.author, sizeof verdict.author, level.author);
        Game *game = game_create_on(options->setup, &level);
        game_reveal(game, &verdict.revealed);
        game_destroy(game);
    }
    if (options_have(options, OPTION_JSON))
        output_json(verdict_json(&verdict));
    else
        print_verdict(&verdict);
    view_free(&verdict.revealed);
    ARRAY_FREE(verdict.diagnostics);
    return verdict.ok;
}

Status check_levels(const Options *options) {
    Status status = STATUS_OK;
    for (int i = 0; i < options->level_count; i++) {
        if (!check_level(options, options->levels[i]))
            status = STATUS_FAILURE;
        /* The status speaks for every file, so the checks go on even if the reader has left. */
        (void)output_flush();
    }
    return status;
}
