#include "engine/levels/rooms/tokens.h"

typedef struct {
    RoomList *list;
    Report *report;
    int hero_line; /* 0 until there is a hero */
} Reader;

static void add_thing(Reader *reader, Room *room, Thing thing) {
    if (thing.thing_class == THING_HERO) {
        if (reader->hero_line > 0) {
            report_warning(reader->report, thing.token.place,
                           "%s is another hero; left out, and the one on line %d is kept",
                           report_quote(thing.token).text, reader->hero_line);
            return;
        }
        reader->hero_line = thing.token.place.line;
    }
    ARRAY_PUSH(room->things, thing);
}

static void read_contents(Reader *reader, Room *room, Scanner line) {
    for (Token token; token_next(&line, &token);) {
        if (token.kind == TOKEN_DOOR)
            ARRAY_PUSH(room->doors, token.door);
        else if (token.kind == TOKEN_THING)
            add_thing(reader, room, token.thing);
        else if (token.kind == TOKEN_SIZE)
            report_warning(reader->report, token.text.place,
                           "%s is a second size, but each room needs its own line; left out",
                           report_quote(token.text).text);
        else
            report_warning(reader->report, token.text.place,
                           "\"%s\" is not a door such as de4 or a thing such as g8,7; left out",
                           report_quote(token.text).text);
    }
}

static bool read_room(Reader *reader, const Token *size, Scanner rest) {
    Place place = size->text.place;
    if (size->kind != TOKEN_SIZE)
        return report_error(reader->report, place,
                            "expected a room size such as 10X16, found \"%s\"",
                            report_quote(size->text).text);
    if (size->rows == 0 || size->columns == 0)
        return report_error(reader->report, place,
                            "%s has a side of 0; a room needs at least 1 row and 1 column",
                            report_quote(size->text).text);
    if (size->rows > ROOM_MAX_SIDE || size->columns > ROOM_MAX_SIDE)
        return report_error(reader->report, place, "%s is past the limit of %d cells a side",
                            report_quote(size->text).text, ROOM_MAX_SIDE);
    if (reader->list->rooms.count == ROOM_LIST_MAX_ROOMS)
        return report_error(reader->report, place, "a level may have at most %d rooms",
                            ROOM_LIST_MAX_ROOMS);
    Room room = {.rows = size->rows, .columns = size->columns, .place = place};
    read_contents(reader, &room, rest);
    ARRAY_PUSH(reader->list->rooms, room);
    return true;
}

static bool is_room_line(Scanner line) {
    Token token;
    for (bool first = true; token_next(&line, &token); first = false)
        if (token.kind == TOKEN_SIZE ? first : token.kind != TOKEN_BROKEN)
            return true;
    return false;
}

/* As a comment's mark, '#' ends a title; as in "Cellar #2", it does not. */
static Scanner title_of(Scanner line) {
    scanner_skip_blanks(&line);
    for (Scanner rest = line; !scanner_done(&rest);) {
        const char *at = rest.at;
        if (scanner_take(&rest) == '#' && !character_is_digit(scanner_peek(&rest))) {
            line.end = at;
            break;
        }
    }
    scanner_trim_end(&line);
    return line;
}

static void read_title(Reader *reader, Scanner line) {
    Scanner title = title_of(line);
    if (reader->list->title[0] == '\0')
        scanner_copy(&title, reader->list->title, sizeof reader->list->title);
    else
        report_warning(reader->report, title.place,
                       "\"%s\" is not a room, and the level has its title; left out",
                       report_quote(title).text);
}

static bool read_line(Reader *reader, Scanner line) {
    Scanner rest = line;
    Token first;
    if (!token_next(&rest, &first))
        return true;
    if (reader->list->rooms.count > 0 || is_room_line(line))
        return read_room(reader, &first, rest);
    read_title(reader, line);
    return true;
}

bool room_list_detect(Scanner text) {
    Token first;
    for (Scanner line; scanner_next_line(&text, &line);)
        if (token_next(&line, &first) && first.kind == TOKEN_SIZE)
            return true;
    return false;
}

bool room_list_read(Scanner text, RoomList *list, Report *report) {
    Reader reader = {.list = list, .report = report};
    for (Scanner line; scanner_next_line(&text, &line);)
        if (!read_line(&reader, line))
            return false;
    if (list->rooms.count > 0)
        return true;
    /* Whatever the file is, remarks on its lines would only bury the cause. */
    report_forget(report);
    return report_error(report, WHOLE_FILE,
                        "the file has no rooms; write one a line, such as \"10X16 h2,2 z8,8\", or "
                        "begin a drawn map with \"map cavern\" or \"map expedition\"");
}
