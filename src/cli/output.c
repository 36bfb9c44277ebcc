#include "cli/output.h"

#include "base/memory.h"
#include "store/levels/level_file.h"
#include "system/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* The errno of the first failure on standard output; stdio remembers only that there was one. */
static int first_failure;

static void note_failure(int cause) {
    if (first_failure == 0)
        first_failure = cause;
}

static void complain(const char *before, const Error *error, const char *after) {
    char plain[sizeof error->message];
    text_copy_plain(plain, sizeof plain, error->message, strlen(error->message));
    fprintf(stderr, "stepwell: %s%s%s\n", before, plain, after);
}

void output_warning(const Error *warning) {
    complain("warning: ", warning, "");
}

Status output_failure(const Error *error) {
    complain("", error, "");
    return STATUS_FAILURE;
}

Status output_wrong_usage(const Error *error) {
    complain("", error, " (see stepwell --help)");
    return STATUS_USAGE;
}

void output_diagnostics(const char *path, const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++) {
        char line[DIAGNOSTIC_LINE_SIZE];
        level_file_describe(path, &diagnostics->items[i], line, sizeof line);
        fprintf(stderr, "%s\n", line);
    }
}

void output_map(const View *view) {
    char *glyphs = memory_zeroed((size_t)view->width, (size_t)view->height);
    view_write_glyphs(view, glyphs);
    for (int y = 0; y < view->height; y++)
        printf("%.*s\n", view->width, &glyphs[view_index(view, (Point){0, y})]);
    free(glyphs);
}

/* The notification only sums a Cavern fight up. */
static void print_blows(const View *view) {
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (view->mode == MODE_CAVERN && (event->type == EVENT_HIT || event->type == EVENT_GET_HIT))
            puts(event->text);
    }
}

void output_screen(const View *view) {
    puts(view->notification);
    output_map(view);
    puts(view->status);
    print_blows(view);
    if (view->state != STATE_PLAYING)
        fputs(view->ending, stdout);
    else if (view->lesson[0])
        puts(view->lesson);
}

void output_json(json_t *line) {
    if (!line)
        note_failure(EILSEQ);
    else if (json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6)) != 0 ||
             putchar('\n') == EOF)
        note_failure(errno);
    json_decref(line);
}

bool output_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        note_failure(errno);
    return first_failure == 0;
}

Status output_finish(Status status) {
    if (output_flush() || process_reader_has_left(first_failure) || process_should_stop())
        return status;
    Error error;
    error_set(&error, "cannot write to standard output: %s", strerror(first_failure));
    return output_failure(&error);
}
