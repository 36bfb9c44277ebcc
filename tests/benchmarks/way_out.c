/* How many of `careful`'s deaths had a way out, how far back, and how long it took to find. Each
 * that is claimed is replayed from the seed.
 * Usage: way_out [DEATHS [village|deep [FIRST_SEED]]] */
#include "solver/deaths.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int deaths, found, latest, none, false_claims;
    int by_turns_back[TRAIL_TURNS + 1];
} Findings;

typedef ARRAY(double) Times;

static void examine(const Life *life, Findings by_cause[2], Times *times) {
    double began = clock_steady_seconds();
    Inquest *inquest = inquest_create(&life->trail);
    while (inquest_advance(inquest))
        continue;
    ARRAY_PUSH(*times, clock_steady_seconds() - began);
    const WayOut *way_out = inquest_finding(inquest);
    Findings *findings = &by_cause[way_out->starved];
    findings->deaths++;
    findings->found += way_out->found;
    findings->latest += way_out->found && way_out->certain;
    findings->none += !way_out->found && way_out->certain;
    findings->by_turns_back[way_out->turns_back] += way_out->found;
    findings->false_claims += way_out->found && !way_out_works(life, way_out);
    inquest_destroy(inquest);
}

static void print_findings(const char *cause, const Findings *findings) {
    printf("%s: %d deaths; %d had a way out (%d proved the latest, %d false), %d proved to have "
           "none\n  turns back:",
           cause, findings->deaths, findings->found, findings->latest, findings->false_claims,
           findings->none);
    for (int back = 1; back <= TRAIL_TURNS; back++)
        printf(" %d:%d", back, findings->by_turns_back[back]);
    putchar('\n');
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    int deaths = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 500;
    Well well = argc > 2 && strcmp(argv[2], "village") == 0 ? WELL_VILLAGE : WELL_DEEP;
    uint64_t first = argc > 3 ? strtoull(argv[3], NULL, 10) : 900001;
    uint64_t seed = first;
    Findings by_cause[2] = {0};
    Times times = {0};
    for (; times.count < deaths || times.count == 0; seed++) {
        HeroKind hero = (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT));
        Life life = life_play((GameSetup){.seed = seed, .well = well, .hero = hero}, BOT_CAREFUL);
        if (inquest_is_due(&life.trail, life.game))
            examine(&life, by_cause, &times);
        life_free(&life);
    }
    printf("%s well, %d games\n", well_names[well], (int)(seed - first));
    print_findings("killed", &by_cause[false]);
    print_findings("starved", &by_cause[true]);
    qsort(times.items, (size_t)times.count, sizeof *times.items, compare_times);
    printf("seconds: median %.3f, 95%% within %.2f, longest %.2f\n", times.items[times.count / 2],
           times.items[times.count * 95 / 100], times.items[times.count - 1]);
    ARRAY_FREE(times);
    return by_cause[false].false_claims + by_cause[true].false_claims > 0;
}
