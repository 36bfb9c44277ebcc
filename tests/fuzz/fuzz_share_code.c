/* What is pasted as a share code is refused with a cause, or gives text within a level's limit. Any
 * text comes back whole from its own code, even one that has been broken into lines. */
#include "engine/levels/parse.h"
#include "fuzz/fuzz.h"
#include "store/levels/share_code.h"

#include <string.h>

static void read_as_code(const char *pasted, size_t size) {
    Bytes text = {0};
    Error error = {""};
    if (share_code_read(pasted, size, &text, &error))
        fuzz_require(text.count <= LEVEL_MAX_BYTES, "a code gave more than a level may hold");
    else
        fuzz_require(error.message[0] != '\0', "a code was refused without a cause");
    ARRAY_FREE(text);
}

static void send_as_code(const char *text, size_t size, int line_length) {
    Bytes code = {0};
    Bytes wrapped = {0};
    Bytes received = {0};
    Error error;
    share_code_write(text, size, &code);
    for (int i = 0; code.items[i]; i++) {
        if (i >= (int)strlen("stepwell:") && i % line_length == 0)
            bytes_append(&wrapped, "\r\n> ", 4);
        ARRAY_PUSH(wrapped, code.items[i]);
    }
    fuzz_require(share_code_read(wrapped.items, (size_t)wrapped.count, &received, &error),
                 error.message);
    fuzz_require((size_t)received.count == size &&
                     (size == 0 || memcmp(received.items, text, size) == 0),
                 "a code gave back other text");
    ARRAY_FREE(code);
    ARRAY_FREE(wrapped);
    ARRAY_FREE(received);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_as_code((const char *)data, size);
    send_as_code((const char *)data, size, 1 + (int)(fuzz_hash(data, size) % 80));
    return 0;
}
