#include "engine/levels/drawn/remarks.h"

/* A piece is what stands between blanks. */
typedef enum {
    PIECE_GLYPHS,
    PIECE_MARK,   /* begins a comment */
    PIECE_FILLER, /* at home in a sentence, but no proof of one: "a", "2nd", "(c)" */
    PIECE_WORD,
} PieceKind;

typedef struct {
    PieceKind kind;
    bool marked; /* a comment's mark begins it, as in "#todo" */
    int length;
    Scanner text;
} Piece;

enum { LONGEST_MARK = 3, SHORTEST_LONE_WORD = 3, APOSTROPHE = 0x2019 };

static bool is_capital(uint32_t character) {
    return character >= 'A' && character <= 'Z';
}

static bool is_in_word(uint32_t character) {
    return character_is_letter(character) || character_is_digit(character);
}

static bool skip_mark(Scanner *text) {
    if (scanner_accept(text, "//") || scanner_accept(text, ";"))
        return true;
    int length = 0;
    while (length < LONGEST_MARK && scanner_accept(text, "#"))
        length++;
    return length > 0;
}

/* A word can be spoken, is not one letter over and over, and keeps to one case after its first. */
static PieceKind kind_of_word(Scanner text) {
    scanner_skip_among(&text, "(\"'");
    uint32_t first = scanner_peek(&text);
    int length = 0;
    bool vowel = false, varied = false, digit = false, small = false, late_capital = false;
    for (; is_in_word(scanner_peek(&text)); length++) {
        uint32_t character = scanner_take(&text);
        vowel |= character_is_among(character, "aeiouyAEIOUY") || character >= ASCII_COUNT;
        varied |= character != first;
        digit |= character_is_digit(character);
        small |= !is_capital(character);
        late_capital |= length > 0 && is_capital(character);
        Scanner ahead = text;
        uint32_t joint = scanner_take(&ahead);
        if ((character_is_among(joint, "'-") || joint == APOSTROPHE) &&
            is_in_word(scanner_peek(&ahead)))
            text = ahead;
    }
    scanner_skip_among(&text, ".,:;!?)\"'");
    if (length == 0 || !scanner_done(&text))
        return PIECE_GLYPHS;
    if (vowel && varied && !digit && !(small && late_capital))
        return PIECE_WORD;
    return digit || length < SHORTEST_LONE_WORD ? PIECE_FILLER : PIECE_GLYPHS;
}

static bool next_piece(Scanner *line, Piece *piece) {
    scanner_skip_blanks(line);
    *piece = (Piece){.text = *line};
    for (; !scanner_done(line) && !character_is_blank(scanner_peek(line)); piece->length++)
        scanner_take(line);
    piece->text.end = line->at;
    Scanner rest = piece->text;
    piece->marked = skip_mark(&rest);
    piece->kind = piece->marked && scanner_done(&rest) ? PIECE_MARK : kind_of_word(rest);
    return piece->length > 0;
}

typedef struct {
    int pieces, words;
    int in_words, in_glyphs; /* characters */
    Piece first, last;
} Tally;

static Tally tally_of(Scanner text) {
    Tally tally = {0};
    for (Piece piece; next_piece(&text, &piece); tally.last = piece) {
        if (tally.pieces++ == 0)
            tally.first = piece;
        tally.words += piece.kind == PIECE_WORD;
        tally.in_words += piece.kind == PIECE_WORD ? piece.length : 0;
        tally.in_glyphs += piece.kind == PIECE_GLYPHS ? piece.length : 0;
    }
    return tally;
}

static bool could_be_drawn(Scanner text, Legend *legend) {
    while (!scanner_done(&text))
        if (!legend_knows(legend, scanner_take(&text)))
            return false;
    return true;
}

static RemarkKind kind_of(Scanner text, Legend *legend) {
    Tally tally = tally_of(text);
    bool drawable = could_be_drawn(text, legend);
    bool walled_in = text.end[-1] == '|' || (tally.words < 2 && text.end[-1] == '#');
    bool opens_comment = tally.first.kind == PIECE_MARK && tally.pieces > 1;
    if (walled_in || (drawable && legend->mode == MODE_CAVERN))
        return REMARK_NONE;
    if (opens_comment && (tally.words >= 2 || (!drawable && tally.in_glyphs == 0)))
        return REMARK_COMMENT;
    if (tally.in_words <= tally.in_glyphs)
        return REMARK_NONE;
    if (tally.words >= 2 || (!drawable && tally.pieces > 1))
        return tally.first.marked ? REMARK_COMMENT : REMARK_SENTENCE;
    if (tally.in_words < SHORTEST_LONE_WORD)
        return REMARK_NONE;
    if (opens_comment || (tally.first.marked && !drawable))
        return REMARK_COMMENT;
    return drawable ? REMARK_DOUBTFUL : REMARK_NONE;
}

/* Where words begin, with the fillers and the one mark that lead up to them. A mark that follows
 * anything else begins the comment, so that the "ww" of "ww # the top" stays a row. */
static bool find_start(Scanner line, Scanner *start) {
    bool started = false;
    bool after_mark = false;
    for (Piece piece; next_piece(&line, &piece);) {
        if (!started || piece.kind == PIECE_MARK)
            *start = (Scanner){piece.text.at, line.end, piece.text.place};
        after_mark |= piece.kind == PIECE_MARK;
        started = after_mark || piece.kind != PIECE_GLYPHS;
        if (piece.kind == PIECE_WORD)
            return true;
    }
    return after_mark;
}

/* As "food = 9", "1 = snake" and "[legend]" are. */
static bool is_property(Scanner line) {
    Piece name, sign, value;
    if (scanner_accept(&line, "[legend]"))
        return true;
    return next_piece(&line, &name) && next_piece(&line, &sign) && sign.length == 1 &&
           *sign.text.at == '=' && next_piece(&line, &value) && line.end[-1] != '|' &&
           (name.kind == PIECE_WORD || (name.length == 1 && value.kind == PIECE_WORD));
}

Remark remark_find(Scanner line, Legend *legend) {
    Remark remark = {REMARK_NONE, line};
    if (is_property(line))
        remark.kind = REMARK_PROPERTY;
    else if (find_start(line, &remark.text))
        remark.kind = kind_of(remark.text, legend);
    return remark;
}
