#include "ui/screens/editor/bench.h"

#include "base/number.h"
#include "editor/folder.h"

/* The solver begins only once the player pauses. */
enum { SETTLE_MS = 250, POLL_MS = 50 };

static void begin_again(Bench *bench, Shell *shell) {
    const Chart *chart = bench_chart(bench);
    bench->sketched = bench->assessed = bench->anchored = false;
    bench->changes++;
    assessment_stop(&bench->assessment);
    bench->assess_at = shell->now + SETTLE_MS;
    bench->cursor = (Point){clamp(bench->cursor.x, 0, chart->width - 1),
                            clamp(bench->cursor.y, 0, chart->height - 1)};
    shell->stale = true;
}

void bench_take(Bench *bench, Shell *shell, const Work *work) {
    int screens_beneath = bench->screens_beneath;
    if (bench->work.manuscript)
        bench_free(bench);
    *bench = (Bench){.work = *work, .screens_beneath = screens_beneath};
    chart_find_hero(bench_chart(bench), &bench->cursor);
    bench->viewport = viewport_create(shell->painter);
    tray_start(&bench->tray, bench_chart(bench)->mode);
    begin_again(bench, shell);
}

void bench_free(Bench *bench) {
    work_close(&bench->work);
    assessment_free(&bench->assessment);
    sketch_free(&bench->sketch);
    viewport_destroy(bench->viewport);
    tray_free(&bench->tray);
    ARRAY_FREE(bench->buttons);
}

const Sketch *bench_sketch(Bench *bench) {
    if (!bench->sketched)
        sketch_update(&bench->sketch, bench_manuscript(bench));
    bench->sketched = true;
    return &bench->sketch;
}

TrayArt bench_art(Bench *bench) {
    return (TrayArt){viewport_artwork(bench->viewport), &bench_sketch(bench)->view,
                     bench_properties(bench)};
}

const char *bench_name(const Bench *bench) {
    return folder_name_of(bench_properties(bench)->title, &bench->work.origin.path);
}

void bench_note_change(Bench *bench, Shell *shell) {
    if (work_note_changes(&bench->work))
        begin_again(bench, shell);
}

static void note_outcome(Bench *bench, Shell *shell, bool changed, const Error *error) {
    if (!changed) {
        audio_play(shell->audio, SOUND_BUMP);
        shell_toast(shell, "Not changed: %s", error->message);
    }
    bench_note_change(bench, shell);
}

void bench_draw(Bench *bench, Shell *shell, Chart *wanted) {
    Error error;
    note_outcome(bench, shell, manuscript_draw(bench_manuscript(bench), wanted, &error), &error);
}

void bench_put(Bench *bench, Shell *shell, Point at, Meaning meaning) {
    Chart wanted = chart_copy(bench_chart(bench));
    stroke_set(&wanted, at, meaning);
    bench_draw(bench, shell, &wanted);
}

void bench_set(Bench *bench, Shell *shell, Field field, const char *value) {
    Error error;
    note_outcome(bench, shell, manuscript_set(bench_manuscript(bench), field, value, &error),
                 &error);
}

static int advance_assessment(Bench *bench, Shell *shell) {
    Assessment *assessment = &bench->assessment;
    if (bench->assessed)
        return NEVER;
    int delay = shell->at_rest ? 0 : shell_delay_until(shell, bench->assess_at);
    if (delay > 0)
        return delay;
    if (!assessment->pondering)
        assessment_start(assessment, manuscript_text(bench_manuscript(bench)));
    if (assessment->pondering && shell->at_rest)
        pondering_wait(assessment->pondering);
    bench->assessed = !assessment->pondering || assessment_solution(assessment);
    shell->stale |= bench->assessed;
    return bench->assessed ? NEVER : POLL_MS;
}

static int watch_draft(Bench *bench, Shell *shell) {
    Error cause;
    bool busy = draft_is_busy(bench->work.draft);
    bool failed = draft_has_failed(bench->work.draft, &cause);
    if (failed && !bench->draft_failed)
        shell_toast(shell, "No draft is being kept, so save often: %s", cause.message);
    bench->draft_failed = failed;
    return busy ? POLL_MS : NEVER;
}

int bench_advance(Bench *bench, Shell *shell) {
    return delay_sooner(advance_assessment(bench, shell), watch_draft(bench, shell));
}

int bench_advance_beneath(Shell *shell, void *dialog_state) {
    return bench_advance(*(Bench **)dialog_state, shell);
}
