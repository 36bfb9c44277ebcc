#include "ui/draw/painter_state.h"

#include "base/number.h"

#define ELLIPSIS "…"

enum { TAG_HEIGHT = 9 };

int typeset_width(Painter *painter, const char *text, int size) {
    int scale = painter->scale;
    return (lettering_width(painter_lettering(painter), text, scale * max_of(size, 1)) + scale -
            1) /
           scale;
}

static size_t bytes_that_fit(Painter *painter, const char *text, int width, int size) {
    if (typeset_width(painter, text, size) <= width)
        return strlen(text);
    return lettering_fit(painter_lettering(painter), text, painter->scale * max_of(size, 1),
                         width * painter->scale);
}

static void elide(Painter *painter, char line[LINE_BYTES], int width, int size) {
    size_t end =
        bytes_that_fit(painter, line, width - typeset_width(painter, ELLIPSIS, size), size);
    while (end > 0 && line[end - 1] == ' ')
        end--;
    line[end] = '\0';
    text_append(line, LINE_BYTES, ELLIPSIS);
}

static void put_on_record(Painter *painter, const char *line, Rect area, bool cut) {
    TextRecord record = {.area = area,
                         .cut = cut || !rect_encloses(painter_bounds(painter), area),
                         .layer = painter->layer};
    text_copy(record.text, sizeof record.text, line);
    ARRAY_PUSH(painter->records, record);
}

/* `more` says that text follows for which there is no room. */
static int set_line(Painter *painter, Rect box, char line[LINE_BYTES], TextStyle style, bool more) {
    int size = max_of(style.size, 1);
    bool elided = more || typeset_width(painter, line, size) > box.width;
    if (elided)
        elide(painter, line, box.width, size);
    if (!line[0])
        return 0;
    Rect area = rect_centred(box, typeset_width(painter, line, size), LINE_HEIGHT * size);
    if (style.align != ALIGN_CENTRE)
        area.x = style.align == ALIGN_LEFT ? box.x : box.x + box.width - area.width;
    int scale = painter->scale;
    Pen pen = {scale * size, painter_rgb(painter, style.colour), style.outlined};
    lettering_draw(painter_lettering(painter), line, pen, area.x * scale,
                   (area.y + area.height / 2) * scale);
    put_on_record(painter, line, area, elided && !style.may_elide);
    return area.width;
}

int typeset_line(Painter *painter, Rect box, const char *text, TextStyle style) {
    char line[LINE_BYTES];
    text_copy(line, sizeof line, text);
    return set_line(painter, box, line, style, false);
}

/* Breaks at the last space that fits; a word too long for any line is broken where it must be. */
static size_t break_point(const char *line, size_t fit) {
    if (!line[fit])
        return fit;
    for (size_t end = fit; end > 0; end--)
        if (line[end] == ' ')
            return end;
    uint32_t character = 0;
    size_t first = text_decode(line, strlen(line), &character);
    return fit > 0 ? fit : first + (first == 0);
}

const char *typeset_take_line(Painter *painter, const char *text, int width, int size,
                              char line[LINE_BYTES]) {
    text_copy(line, LINE_BYTES, text);
    line[strcspn(line, "\n")] = '\0';
    size_t end = break_point(line, bytes_that_fit(painter, line, width, size));
    line[end] = '\0';
    text += end + strspn(text + end, " ");
    return *text == '\n' ? text + 1 : text;
}

int typeset_height(Painter *painter, const char *text, int width, int size) {
    int height = 0;
    for (char line[LINE_BYTES]; *text; height += LINE_HEIGHT * max_of(size, 1))
        text = typeset_take_line(painter, text, width, size, line);
    return height;
}

int typeset_paragraph(Painter *painter, Rect box, const char *text, TextStyle style) {
    int line_height = LINE_HEIGHT * max_of(style.size, 1);
    int top = box.y;
    for (bool room = true; *text && room;) {
        char line[LINE_BYTES];
        text = typeset_take_line(painter, text, box.width, style.size, line);
        Rect row = rect_cut_top(&box, line_height);
        room = box.height >= line_height;
        set_line(painter, row, line, style, *text && !room);
    }
    return box.y - top;
}

void typeset_label(Painter *painter, Point pixel, const char *text, Colour colour, int scale) {
    Lettering *lettering = painter->own_font;
    /* The last letter is followed by a blank column, and digits sit below a line's middle. */
    int left = pixel.x - (lettering_width(lettering, text, scale) - scale) / 2;
    lettering_draw(lettering, text, (Pen){scale, painter_rgb(painter, colour), true}, left,
                   pixel.y - scale / 2);
}

void typeset_tag(Painter *painter, Point pixel, const char *text, Colour colour, int scale,
                 bool solid) {
    Lettering *lettering = painter->own_font;
    int width = lettering_width(lettering, text, scale) + scale;
    Rect plate = rect_centred((Rect){pixel.x, pixel.y, 0, 0}, width, TAG_HEIGHT * scale);
    Rgb rgb = painter_rgb(painter, colour);
    Rgb dark = painter_rgb(painter, COLOUR_BACKDROP);
    Rgb edge = solid ? rgb : rgb_mix(rgb, dark, 96);
    Rect wide = {plate.x - scale, plate.y, plate.width + 2 * scale, plate.height};
    Rect tall = {plate.x, plate.y - scale, plate.width, plate.height + 2 * scale};
    painter_wash_pixels(painter, wide, edge, SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, tall, edge, SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, plate, solid ? rgb_mix(rgb_multiply(rgb, rgb), dark, 144) : dark,
                        SDL_ALPHA_OPAQUE);
    lettering_draw(lettering, text, (Pen){.scale = scale, .rgb = solid ? RGB_WHITE : rgb},
                   plate.x + scale, plate.y + 4 * scale);
}

const TextRecord *typeset_records(const Painter *painter, int *count) {
    *count = painter->records.count;
    return painter->records.items;
}

const TextRecord *typeset_find(const Painter *painter, const char *text) {
    for (int i = 0; i < painter->records.count; i++)
        if (strstr(painter->records.items[i].text, text))
            return &painter->records.items[i];
    return NULL;
}

bool typeset_check(const Painter *painter, Error *error) {
    const TextRecord *records = painter->records.items;
    for (int i = 0; i < painter->records.count; i++) {
        if (records[i].cut)
            return error_set(error, "'%s' is cut", records[i].text);
        for (int j = 0; j < i; j++)
            if (records[j].layer == records[i].layer &&
                rect_overlaps(records[j].area, records[i].area))
                return error_set(error, "'%s' overlaps '%s'", records[i].text, records[j].text);
    }
    return true;
}
