#include "editor/text/patch.h"

#include <string.h>

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

Scanner text_body(const Bytes *text) {
    Scanner body = scanner_start(text->items, (size_t)text->count);
    for (const char *at = body.end; at > body.at && (ends_line(at[-1]) || at[-1] == '\x1A'); at--)
        if (at[-1] == '\x1A')
            body.end = at - 1;
    return body;
}

Scanner text_line_at(Scanner text, const char *place) {
    Scanner line = {.at = place, .end = place};
    while (line.at > text.at && !ends_line(line.at[-1]))
        line.at--;
    while (line.end < text.end && !ends_line(*line.end))
        line.end++;
    return line;
}

Scanner text_line_above(Scanner text, const char *place) {
    const char *start = text_line_at(text, place).at;
    if (start == text.at)
        return (Scanner){.at = start, .end = start};
    bool is_pair = start - text.at >= 2 && memcmp(start - 2, "\r\n", 2) == 0;
    return text_line_at(text, start - (is_pair ? 2 : 1));
}

bool text_is_blank(Scanner text) {
    scanner_skip_blanks(&text);
    return scanner_done(&text);
}

void bytes_add_text(Bytes *bytes, const char *text) {
    bytes_append(bytes, text, strlen(text));
}

void bytes_add_part(Bytes *bytes, Scanner part) {
    bytes_append(bytes, part.at, (size_t)(part.end - part.at));
}

void bytes_add_character(Bytes *bytes, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    ARRAY_PUSH(*bytes, (char)(leads[more] | character >> 6 * more));
    while (more-- > 0)
        ARRAY_PUSH(*bytes, (char)(0x80 | (character >> 6 * more & 0x3F)));
}

/* Empty for a last line that has none. */
static const char *line_end_of(Scanner text, Scanner line) {
    if (line.end == text.end)
        return "";
    if (*line.end == '\n')
        return "\n";
    return line.end + 1 < text.end && line.end[1] == '\n' ? "\r\n" : "\r";
}

Patch patch_start(const Bytes *text) {
    Scanner body = text_body(text);
    const char *first = line_end_of(body, text_line_at(body, body.at));
    return (Patch){.text = body, .whole = text, .line_end = first[0] ? first : "\n"};
}

Bytes *patch_replace(Patch *patch, const char *from, const char *to) {
    ARRAY_PUSH(patch->splices, (Splice){.from = from, .to = to, .order = patch->splices.count});
    return &patch->splices.items[patch->splices.count - 1].words;
}

void patch_add_line_above(Patch *patch, const char *place, const char *words) {
    const char *start = text_line_at(patch->text, place).at;
    Bytes *added = patch_replace(patch, start, start);
    bytes_add_text(added, words);
    bytes_add_text(added, patch->line_end);
}

void patch_add_line_below(Patch *patch, const char *place, const char *words) {
    Scanner line = text_line_at(patch->text, place);
    size_t ending = strlen(line_end_of(patch->text, line));
    Bytes *added = patch_replace(patch, line.end + ending, line.end + ending);
    bytes_add_text(added, ending > 0 ? "" : patch->line_end);
    bytes_add_text(added, words);
    bytes_add_text(added, ending > 0 ? patch->line_end : "");
}

void patch_remove_line(Patch *patch, const char *place) {
    Scanner line = text_line_at(patch->text, place);
    patch_replace(patch, line.at, line.end + strlen(line_end_of(patch->text, line)));
}

void patch_remove_heading(Patch *patch, const char *heading, const char *next) {
    Scanner line = text_line_at(patch->text, heading);
    scanner_trim_end(&line);
    if (line.end[-1] != ']')
        return;
    patch_remove_line(patch, heading);
    Scanner gap = text_line_above(patch->text, next);
    if (gap.at > heading && text_is_blank(gap))
        patch_remove_line(patch, gap.at);
}

/* What is only added at a place comes before what is replaced from there on. */
static int compare_splices(const void *first, const void *second) {
    const Splice *a = first, *b = second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    if (a->to != b->to)
        return a->to < b->to ? -1 : 1;
    return a->order - b->order;
}

Bytes patch_finish(Patch *patch) {
    if (patch->splices.count > 0)
        qsort(patch->splices.items, (size_t)patch->splices.count, sizeof(Splice), compare_splices);
    Bytes result = {0};
    const char *kept = patch->whole->items;
    for (int i = 0; i < patch->splices.count; i++) {
        Splice *splice = &patch->splices.items[i];
        if (splice->from > kept)
            bytes_add_part(&result, (Scanner){.at = kept, .end = splice->from});
        bytes_append(&result, splice->words.items, (size_t)splice->words.count);
        kept = splice->to > kept ? splice->to : kept;
        ARRAY_FREE(splice->words);
    }
    bytes_add_part(&result,
                   (Scanner){.at = kept, .end = patch->whole->items + patch->whole->count});
    ARRAY_FREE(patch->splices);
    return result;
}
