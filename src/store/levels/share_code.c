#include "store/levels/share_code.h"

#include "base/memory.h"
#include "engine/levels/parse.h"
#include "engine/levels/scanner.h"

#include <string.h>
#include <zlib.h>

#define PREFIX "stepwell:"

enum { DIGIT_BITS = 6, DIGIT_MASK = 63, NOT_A_DIGIT = -1, CHUNK = 16384 };
/* Room for the largest level that cannot be compressed, with a break after every few digits. */
enum { MOST_PASTED_BYTES = 2 * LEVEL_MAX_BYTES };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* zlib's wrapper costs six bytes, and its checksum is what shows a code to be damaged. */
void share_code_write(const char *text, size_t length, Bytes *code) {
    uLongf size = compressBound((uLong)length);
    Bytef *packed = memory_resize(NULL, size, 1);
    if (compress2(packed, &size, (const Bytef *)text, (uLong)length, Z_BEST_COMPRESSION) != Z_OK)
        abort(); /* out of memory */
    bytes_append(code, PREFIX, strlen(PREFIX));
    unsigned bits = 0;
    unsigned held = 0;
    for (uLongf i = 0; i < size; i++) {
        bits = bits << 8U | packed[i];
        for (held += 8; held >= DIGIT_BITS; held -= DIGIT_BITS)
            ARRAY_PUSH(*code, digits[bits >> (held - DIGIT_BITS) & DIGIT_MASK]);
    }
    if (held > 0)
        ARRAY_PUSH(*code, digits[bits << (DIGIT_BITS - held) & DIGIT_MASK]);
    ARRAY_PUSH(*code, '\0');
    free(packed);
}

/* Line ends, the marks that quote a wrapped line, and what is put in to allow a break. */
static bool is_break(uint32_t character) {
    return character_is_blank(character) || character_is_among(character, "\r\n>\\") ||
           character == 0xAD || (character >= 0x200B && character <= 0x200D) ||
           character == 0x2060 || character == 0xFEFF;
}

static bool is_opening_quote(uint32_t character) {
    return character_is_among(character, "\"'`<(") || character == 0x2018 || character == 0x201C;
}

static bool accept_prefix(Scanner *text) {
    Scanner rest = *text;
    if (!scanner_accept(&rest, "stepwell") || !scanner_accept(&rest, ":"))
        return false;
    *text = rest;
    return true;
}

static uint32_t take_digit(Scanner *text) {
    while (is_break(scanner_peek(text)))
        scanner_take(text);
    return scanner_done(text) ? 0 : scanner_take(text);
}

/* Words before the code may name the game too, but do not go on as zlib's header does. */
static bool accept_start(Scanner *text) {
    Scanner rest = *text;
    if (!accept_prefix(&rest))
        return false;
    Scanner ahead = rest;
    if (take_digit(&ahead) != 'e' || !character_is_among(take_digit(&ahead), "AFJN"))
        return false;
    *text = rest;
    return true;
}

bool share_code_begins(const char *pasted, size_t length) {
    Scanner text = scanner_start(pasted, length);
    while (is_break(scanner_peek(&text)) || is_opening_quote(scanner_peek(&text)))
        scanner_take(&text);
    return accept_prefix(&text);
}

/* The other alphabet's two digits are taken as well. */
static int value_of(uint32_t character) {
    if (character == '+' || character == '/')
        character = character == '+' ? '-' : '_';
    return character_is_among(character, digits) ? (int)(strchr(digits, (int)character) - digits)
                                                 : NOT_A_DIGIT;
}

/* Words after the code are decoded too, and lie past the end of its stream. */
static Bytes decode(Scanner code) {
    Bytes packed = {0};
    unsigned bits = 0;
    unsigned held = 0;
    for (int value = 0; (value = value_of(take_digit(&code))) != NOT_A_DIGIT;) {
        bits = bits << DIGIT_BITS | (unsigned)value;
        held += DIGIT_BITS;
        if (held >= 8) {
            held -= 8;
            ARRAY_PUSH(packed, (char)(bits >> held & UINT8_MAX));
        }
    }
    return packed;
}

static bool unpack(const Bytes *packed, Bytes *text, Error *error) {
    z_stream zlib = {.next_in = (Bytef *)packed->items, .avail_in = (uInt)packed->count};
    if (inflateInit(&zlib) != Z_OK)
        abort(); /* out of memory */
    int result = Z_OK;
    while (result == Z_OK && text->count <= LEVEL_MAX_BYTES) {
        Bytef chunk[CHUNK];
        zlib.next_out = chunk;
        zlib.avail_out = sizeof chunk;
        result = inflate(&zlib, Z_NO_FLUSH);
        bytes_append(text, chunk, sizeof chunk - zlib.avail_out);
    }
    inflateEnd(&zlib);
    if (text->count > LEVEL_MAX_BYTES)
        return error_set(error, "this share code holds more than a level's limit of 1 MiB");
    if (result == Z_BUF_ERROR)
        return error_set(error, "this share code is cut short; copy all of it");
    return result == Z_STREAM_END ||
           error_set(error, "this share code is damaged; copy it again, exactly as it was sent");
}

bool share_code_read(const char *pasted, size_t length, Bytes *text, Error *error) {
    if (length > MOST_PASTED_BYTES)
        return error_set(error, "this is longer than a share code's limit of 2 MiB");
    Scanner code = scanner_start(pasted, length);
    bool has_prefix = false;
    for (; scanner_skip_blanks(&code), !scanner_done(&code) && !accept_start(&code);
         scanner_take(&code)) {
        Scanner ahead = code;
        has_prefix = has_prefix || accept_prefix(&ahead);
    }
    if (scanner_done(&code))
        return error_set(error, has_prefix ? "this share code is cut short or damaged at its start"
                                           : "this is not a share code, which begins \"" PREFIX
                                             "\"");
    Bytes packed = decode(code);
    bool read = unpack(&packed, text, error);
    ARRAY_FREE(packed);
    return read;
}
