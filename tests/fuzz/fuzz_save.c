/* A save: it is refused, or it plays on and can be saved again. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = fuzz_write_gzip(data, size);
    Save save;
    Error error;
    if (save_read(path.text, &save, &error) != READ_OK)
        return 0;
    fuzz_play_and_save(&save, fuzz_hash(data, size), true);
    save_free(&save);
    return 0;
}
