#include "engine/levels/rooms/tokens.h"

enum { MULTIPLICATION_SIGN = 0xD7 };

static const struct {
    const char *letters;
    ThingClass thing_class;
    int kind;
} thing_letters[] = {
    {"hH", THING_HERO, 0},
    {"gt", THING_ITEM, ITEM_SMALL_GOLD},
    {"G", THING_ITEM, ITEM_BIG_GOLD},
    {"w", THING_ITEM, ITEM_COMMON_WEAPON},
    {"W", THING_ITEM, ITEM_RARE_WEAPON},
    {"eE", THING_ITEM, ITEM_EQUIPMENT},
    {"pP", THING_ITEM, ITEM_POTION},
    {"a", THING_STAIRS, TERRAIN_STAIRS_UP},
    {"zs", THING_STAIRS, TERRAIN_STAIRS_DOWN},
    {"m", THING_WEAK_MONSTER, 0},
    {"A", THING_MONSTER, MONSTER_AQUATOR},
    {"B", THING_MONSTER, MONSTER_BAT},
    {"S", THING_MONSTER, MONSTER_SNAKE},
    {"Z", THING_MONSTER, MONSTER_ZOMBIE},
    {"MT", THING_MONSTER, MONSTER_TROLL},
};

static const char *const wall_letters[DIRECTION_COUNT] = {
    [NORTH] = "n", [EAST] = "e", [SOUTH] = "s", [WEST] = "w"};

static bool read_size(Scanner *line, Token *token) {
    if (!scanner_number(line, &token->rows))
        return false;
    scanner_skip_blanks(line);
    uint32_t sign = scanner_take(line);
    return (character_is_among(sign, "xX") || sign == MULTIPLICATION_SIGN) &&
           scanner_number(line, &token->columns);
}

static bool read_door(Scanner *line, Door *door) {
    for (door->wall = 0; door->wall < DIRECTION_COUNT; door->wall++)
        if (scanner_accept(line, wall_letters[door->wall]))
            return scanner_number(line, &door->offset);
    return false;
}

static bool read_thing(Scanner *line, Thing *thing) {
    uint32_t letter = scanner_take(line);
    for (int i = 0; i < COUNT_OF(thing_letters); i++) {
        if (!character_is_among(letter, thing_letters[i].letters))
            continue;
        thing->thing_class = thing_letters[i].thing_class;
        thing->kind = thing_letters[i].kind;
        return scanner_number(line, &thing->at.y) && scanner_accept(line, ",") &&
               scanner_number(line, &thing->at.x);
    }
    return false;
}

static TokenKind read_token(Scanner *line, Token *token) {
    if (character_is_digit(scanner_peek(line)))
        return read_size(line, token) ? TOKEN_SIZE : TOKEN_BROKEN;
    if (scanner_accept(line, "d"))
        return read_door(line, &token->door) ? TOKEN_DOOR : TOKEN_BROKEN;
    return read_thing(line, &token->thing) ? TOKEN_THING : TOKEN_BROKEN;
}

/* A comma ends a token unless a number follows it at once, as in "g1,2,3". */
static bool at_token_end(Scanner line) {
    uint32_t next = scanner_take(&line);
    if (next == ',')
        return !character_is_among(scanner_peek(&line), "-0123456789");
    return next == 0 || character_is_blank(next) || character_is_among(next, ";#");
}

/* A number may run straight on into a door or a thing, as in "5X5h1,1de2". A thing's letter need
 * not be known, so that one slip does not spoil its neighbours. */
static bool runs_on(Scanner line) {
    Door door;
    int number = 0;
    uint32_t letter = scanner_take(&line);
    if (character_is_among(letter, "dD"))
        return read_door(&line, &door);
    return character_is_letter(letter) && scanner_number(&line, &number) &&
           scanner_accept(&line, ",") && scanner_number(&line, &number);
}

static void skip_separators(Scanner *line) {
    while (character_is_blank(scanner_peek(line)) || character_is_among(scanner_peek(line), ",;"))
        scanner_take(line);
}

/* Numbers that trail after a broken token belong to it, so that "h, 4, 5" is one mistake. */
static void skip_broken_token(Scanner *line) {
    Scanner ahead = *line;
    do {
        bool after_digit = false;
        do
            after_digit = character_is_digit(scanner_take(&ahead));
        while (!at_token_end(ahead) && !(after_digit && runs_on(ahead)));
        *line = ahead;
        skip_separators(&ahead);
    } while (character_is_digit(scanner_peek(&ahead)));
}

bool token_next(Scanner *line, Token *token) {
    skip_separators(line);
    if (scanner_done(line) || scanner_peek(line) == '#')
        return false;
    *token = (Token){.text = *line};
    token->kind = read_token(line, token);
    if (token->kind == TOKEN_BROKEN || !(at_token_end(*line) || runs_on(*line))) {
        token->kind = TOKEN_BROKEN;
        *line = token->text;
        skip_broken_token(line);
    }
    token->text.end = line->at;
    token->door.token = token->thing.token = token->text;
    return true;
}
