/* What the fuzz targets share. A target aborts on any fault that the sanitizers would not see. */
#pragma once

#include "store/codecs/save.h"

/* Each target defines this. libFuzzer calls it, and so does run_cases.c in the normal tests. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_require(bool holds, const char *complaint);

/* A number that depends on every byte, for the seed and the keys that go with an input. */
uint64_t fuzz_hash(const uint8_t *data, size_t size);

/* The name of a file that does not exist yet, in a folder that is removed at exit. */
Path fuzz_new_path(const char *name);
Path fuzz_write_file(const void *data, size_t size);
/* Compresses the input first, unless it already is, so that changes reach the text inside. */
Path fuzz_write_gzip(const uint8_t *data, size_t size);

/* Puts the view into JSON and into words, as the program would. */
void fuzz_show(const View *view);
/* Plays some turns, at random and by the bot; the game must then survive a save and a load. An
 * `edited` one may start with a count at its limit, which play takes past it; writing it is then
 * rightly refused. */
void fuzz_play_and_save(Save *save, uint64_t seed, bool edited);
