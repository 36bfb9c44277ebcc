#include "engine/levels/drawn/header.h"

#include "engine/levels/drawn/sheet.h"
#include "engine/levels/spelling.h"

#include <string.h>

static const struct {
    Mode mode;
    bool puzzle;
} kinds[] = {{MODE_CAVERN, false}, {MODE_EXPEDITION, false}, {MODE_EXPEDITION, true}};

static const char *name_of_kind(int kind) {
    return game_kind_name(kinds[kind].mode, kinds[kind].puzzle);
}

static bool accept_kind(Scanner *line, Header *header) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        header->mode = kinds[i].mode;
        header->puzzle = kinds[i].puzzle;
        if (scanner_accept(line, name_of_kind(i)))
            return true;
    }
    return false;
}

static bool read_header(Scanner line, const char *separators, Header *header) {
    if (!scanner_accept(&line, "map"))
        return false;
    scanner_skip_among(&line, separators);
    if (!accept_kind(&line, header))
        return false;
    header->as_drawn = scanner_accept(&line, "as drawn");
    bool titled = scanner_accept(&line, ":");
    scanner_skip_blanks(&line);
    header->title = line;
    if (!titled)
        header->title.end = line.at;
    return titled || scanner_done(&line) || scanner_accept(&line, "#");
}

static bool find(Scanner text, bool in_sheet, Header *header) {
    header->above = header->below = text;
    while (scanner_next_line(&header->below, &header->line)) {
        header->above.end = header->line.at;
        if (in_sheet ? read_header(sheet_unpad(header->line), SHEET_SEPARATORS, header)
                     : read_header(header->line, "", header)) {
            header->padded = in_sheet || character_is_among((uint8_t)header->line.end[-1], ",;");
            return true;
        }
    }
    return false;
}

bool header_find(Scanner text, Header *header) {
    return find(text, false, header);
}

bool header_find_in_sheet(Scanner text, Header *header) {
    return find(text, true, header);
}

bool header_split_floor(Header *header, Header *next) {
    if (header->as_drawn || !find(header->below, header->padded, next))
        return false;
    header->below.end = next->line.at;
    return true;
}

void header_keep_one_floor(Header *header, Report *report) {
    Header next;
    if (header_split_floor(header, &next))
        report_warning(
            report, next.line.place,
            "only an Expedition may have more floors, up to %d, each \"map expedition\"; "
            "this map and all below it are left out",
            MOST_DEPTH);
}

typedef struct {
    char text[SPELLING_MAX_LENGTH + 1];
} Word;

static Word take_word(Scanner *line) {
    Scanner letters = *line;
    while (character_is_letter(scanner_peek(line)))
        scanner_take(line);
    letters.end = line->at;
    Word word;
    scanner_copy_small(&letters, word.text, sizeof word.text);
    /* What may stand between the words, or before a title, in place of a colon. */
    while (!scanner_done(line) && !character_is_letter(scanner_peek(line)) &&
           !character_is_digit(scanner_peek(line)))
        scanner_take(line);
    return word;
}

static const char *mode_like(const Word *word) {
    Spelling spelling = {.typed = word->text};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        spelling_offer(&spelling, name_of_kind(i));
    return spelling.nearest;
}

static bool is_like_map(const Word *word) {
    Spelling spelling = {.typed = word->text};
    spelling_offer(&spelling, "map");
    return spelling.nearest != NULL;
}

static bool report_if_near(Scanner line, Report *report) {
    Scanner title = line;
    Word first = take_word(&title);
    Word second = take_word(&title);
    bool has_map = is_like_map(&first) || is_like_map(&second) || second.text[0] == '\0';
    const char *mode = mode_like(&first) ? mode_like(&first) : mode_like(&second);
    if (!(mode && has_map) && strcmp(first.text, "map") != 0)
        return false;
    report_forget(report);
    if (mode)
        report_error(report, line.place, "\"%s\" is nearly a map's header; write \"map %s%s%s\"",
                     report_quote(line).text, mode, scanner_done(&title) ? "" : ": ",
                     report_quote(title).text);
    else
        report_error(report, line.place,
                     "\"%s\" is nearly a map's header; write \"map cavern\", "
                     "\"map expedition\" or \"map puzzle\"",
                     report_quote(line).text);
    return true;
}

void header_report_near_miss(Scanner text, Report *report) {
    for (Scanner line; scanner_next_line(&text, &line);) {
        line = sheet_unpad(line);
        scanner_skip_among(&line, "[");
        if (character_is_letter(scanner_peek(&line)) && report_if_near(line, report))
            return;
    }
}
