#include "engine/levels/parse.h"

#include "base/memory.h"
#include "engine/levels/drawn/map.h"
#include "engine/levels/rooms/room_list.h"

#include <string.h>

static bool starts_as_utf16(const char *text, size_t length) {
    return length >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
}

static bool check_is_text(const char *text, size_t length, Report *report) {
    if (length > LEVEL_MAX_BYTES)
        return report_error(report, WHOLE_FILE, "the file is larger than the limit of 1 MiB");
    if (starts_as_utf16(text, length))
        return report_error(report, (Place){1, 1}, "the file is UTF-16 text; save it as UTF-8");
    Scanner rest = scanner_start(text, length);
    for (Scanner line; scanner_next_line(&rest, &line);) {
        while (scanner_peek(&line) != 0)
            scanner_take(&line);
        if (!scanner_done(&line))
            return report_error(report, line.place,
                                "the file is not UTF-8 text (byte 0x%02X); save it as UTF-8",
                                (unsigned char)*line.at);
    }
    return true;
}

/* DOS ended a text file with Ctrl+Z, and some editors still do. */
static size_t length_before_end_mark(const char *text, size_t length) {
    size_t kept = length;
    for (size_t i = length; i > 0 && character_is_among((uint8_t)text[i - 1], "\x1A\r\n"); i--)
        if (text[i - 1] == '\x1A')
            kept = i - 1;
    return kept;
}

static bool parse_either(Scanner text, int depth, Rng *rng, Level *level, Report *report) {
    Header header;
    if (header_find(text, &header))
        return drawn_map_parse(header, depth, rng, level, report);

    RoomList list = {0};
    bool read = room_list_read(text, &list, report);
    if (read) {
        room_list_mend(&list, report);
        *level = room_list_build(&list, rng);
        level->rolled = true;
    }
    room_list_free(&list);
    if (read || room_list_detect(text))
        return read;

    if (header_find_in_sheet(text, &header)) {
        report_forget(report);
        return drawn_map_parse(header, depth, rng, level, report);
    }
    header_report_near_miss(text, report);
    return false;
}

bool level_parse_floor(const char *text, size_t length, uint64_t seed, int depth, Level *level,
                       Diagnostics *diagnostics) {
    *level = (Level){0};
    Report report = {0};
    Rng rng = rng_stream(seed, STREAM_FLOOR, 1);
    bool parsed = check_is_text(text, length, &report) &&
                  parse_either(scanner_start(text, length_before_end_mark(text, length)), depth,
                               &rng, level, &report);
    report_deliver(&report, diagnostics);
    if (parsed && level->floors_below > 0) {
        level->file = memory_zeroed(length + 1, 1);
        memcpy(level->file, text, length);
    }
    return parsed;
}

bool level_parse(const char *text, size_t length, uint64_t seed, Level *level,
                 Diagnostics *diagnostics) {
    return level_parse_floor(text, length, seed, 1, level, diagnostics);
}
