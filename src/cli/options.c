#include "cli/options.h"

#include "engine/levels/generate.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_CODE = 256, /* of getopt_long's codes for long options, past every letter */
    MAX_GAMES = 1000000000,
    WINDOW_MIN_SIDE = 320,
    MAX_PIXEL_RATIO = 4,
};

const OptionInfo option_table[OPTION_COUNT] = {
    [OPTION_MODE] = {"mode", "MODE", "expedition (the default), cavern or rooms"},
    [OPTION_SEED] = {"seed", "N", "the same seed, options and keys give the same game"},
    [OPTION_SIZE] = {"size", "WxH", "play a cavern of this size, from 8x8 to 1000x1000"},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "easy, normal or hard, for Expedition and Cavern"},
    [OPTION_EXTRAS] = {"extras", "LIST", "for Cavern: all, or any of pools,roaming,rooms,notes"},
    [OPTION_WELL] = {"well", "NAME", "which Expedition: village (the default) or deep"},
    [OPTION_HERO] = {"hero", "NAME", "in the Deep Well: acrobat, wrestler, charmer or mason"},
    [OPTION_VOWS] = {"vows", "N", "in the Deep Well: take the first N vows, from 0 to 10"},
    [OPTION_DAILY] = {"daily", NULL, "play today's Expedition, the same for everyone"},
    [OPTION_TUTORIAL] = {"tutorial", NULL, "learn Expedition on a few small floors"},
    [OPTION_PUZZLE] = {"puzzle", "NAME", "play daily, or a puzzle that --catalogue names"},
    [OPTION_EDIT] = {"edit", NULL, "open the editor, on LEVEL if one is named"},
    [OPTION_REVEAL] = {"reveal", NULL, "start with the whole dungeon shown"},
    [OPTION_KEYS] = {"keys", "KEYS", "play these keys first"},
    [OPTION_AUTOPLAY] = {"autoplay", NULL, "let the bot play"},
    [OPTION_BOT] = {"bot", "NAME", "careful (the default), planner, timid, brawler or sneak"},
    [OPTION_SAVE] = {"save", "FILE", "keep the run in FILE"},
    [OPTION_CONTINUE] = {"continue", NULL, "resume the saved run"},
    [OPTION_RECORD] = {"record", "FILE", "write a recording"},
    [OPTION_REPLAY] = {"replay", "FILE", "watch a recording"},
    [OPTION_WINDOW] = {"window", "WxH", "the window's size (as it last was, or 1280x720)"},
    [OPTION_PIXEL_RATIO] = {"pixel-ratio", "R",
                            "draw as a screen R times as dense would, from 1 to 4"},
    [OPTION_TOUCH] = {"touch", NULL, "lay the game out for fingers from the start"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "fill the screen"},
    [OPTION_STILL] = {"still", NULL, "no flicker or moving water"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE", "save the window's picture as a PNG and exit"},
    [OPTION_HEADLESS] = {"headless", NULL, "no window: play --keys, or else standard input"},
    [OPTION_GAMES] = {"games", "N", "headless: play N games, one seed after another"},
    [OPTION_WAY_OUT] = {"way-out", NULL, "headless: after a death, say whether there was one"},
    [OPTION_CHECK] = {"check", NULL, "report each LEVEL's problems and print its map"},
    [OPTION_SOLVE] = {"solve", NULL, "find keys that win each LEVEL, or prove that none do"},
    [OPTION_SHARE] = {"share", NULL, "print LEVEL as a share code"},
    [OPTION_SIMULATE] = {"simulate", "N", "let the bot play N games, and report"},
    [OPTION_JOBS] = {"jobs", "N", "simulate on N threads, with the same report"},
    [OPTION_HISTORY] = {"history", NULL, "list your finished runs, newest first"},
    [OPTION_CATALOGUE] = {"catalogue", NULL, "list the monsters, items, blessings, vows and more"},
    [OPTION_DENY] = {"deny", "WHAT", "simulate without the hero's move, blessings or sluices"},
    [OPTION_JSON] = {"json", NULL, "JSON Lines in place of text"},
    [OPTION_HELP] = {"help", NULL, "print this help"},
    [OPTION_VERSION] = {"version", NULL, "print the version"},
};

void options_print_help(void) {
    static const char *const headings[OPTION_COUNT] = {
        [OPTION_MODE] = "The game",     [OPTION_SAVE] = "Saves and recordings",
        [OPTION_WINDOW] = "The window", [OPTION_HEADLESS] = "Without a window",
        [OPTION_HELP] = "About",
    };
    puts("Usage: stepwell [OPTIONS] [LEVEL]\n"
         "A small roguelike in which every monster shows its next move.\n"
         "With no arguments it opens the title menu. LEVEL is a room list,\n"
         "a drawn map or a share code.");
    for (int i = OPTION_MODE; i < OPTION_COUNT; i++) {
        const OptionInfo *info = &option_table[i];
        char usage[32];
        text_format(usage, sizeof usage, "--%s %s", info->name, info->value ? info->value : "");
        if (headings[i])
            printf("\n%s:\n", headings[i]);
        printf("  %-19s %s\n", usage, info->help);
    }
    puts("\nKeys: w a s d move or attack, . waits, p drinks a potion, 1-5 use the bag,\n"
         "v and a direction is the hero's move in the Deep Well,\n"
         "u undoes and r restarts a puzzle,\n"
         "g and 1-5 drop, e explores, ` reveals, x gives up, q quits.\n"
         "Exit status: 0 after any game, 1 for a failure, 2 for wrong usage.");
}

/* One option's value, with what is needed to complain about it. */
typedef struct {
    const char *name;
    const char *text;
    Error *error;
} Value;

static bool refuse(Value value, const char *wanted) {
    return error_set(value.error, "--%s takes %s, not \"%.80s\"", value.name, wanted, value.text);
}

static bool read_choice(Value value, const char *const *names, int count, int *choice) {
    *choice = name_index(names, count, value.text);
    if (*choice < count)
        return true;
    char wanted[128] = "";
    for (int i = 0; i < count - 1; i++)
        text_append(wanted, sizeof wanted, "%s%s", names[i], i < count - 2 ? ", " : " or ");
    text_append(wanted, sizeof wanted, "%s", names[count - 1]);
    return refuse(value, wanted);
}

static bool read_hero(Value value, HeroKind *hero) {
    const char *names[HERO_COUNT - HERO_ACROBAT];
    int choice = 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = hero_info((HeroKind)(HERO_ACROBAT + i))->name;
    bool read = read_choice(value, names, COUNT_OF(names), &choice);
    *hero = (HeroKind)(HERO_ACROBAT + choice);
    return read;
}

static bool read_extras(Value value, Extras *extras) {
    *extras = 0;
    for (const char *rest = value.text; *(rest += strspn(rest, ", "));) {
        char name[16];
        size_t length = strcspn(rest, ", ");
        text_copy_plain(name, sizeof name, rest, length);
        int extra = name_index(extra_names, EXTRA_COUNT, name);
        if (extra == EXTRA_COUNT && strcmp(name, "all") != 0) {
            *extras = 0;
            break;
        }
        *extras |= extra == EXTRA_COUNT ? ALL_EXTRAS : 1 << extra;
        rest += length;
    }
    return *extras != 0 ||
           refuse(value, "all, or any of pools, roaming, rooms and notes with commas between");
}

static bool is_number(const char *text, uint64_t lowest, uint64_t highest, uint64_t *number) {
    return text_to_number(text, number) && *number >= lowest && *number <= highest;
}

static bool read_number(Value value, uint64_t lowest, uint64_t highest, uint64_t *number) {
    char wanted[80];
    text_format(wanted, sizeof wanted, "a whole number from %" PRIu64 " to %" PRIu64, lowest,
                highest);
    return is_number(value.text, lowest, highest, number) || refuse(value, wanted);
}

static bool read_size(Value value, Point smallest, int longest, int *width, int *height) {
    char across[24];
    char times[4];
    char down[24];
    char rest = 0;
    uint64_t columns = 0;
    uint64_t rows = 0;
    if (sscanf(value.text, "%23[0-9]%3[^0-9]%23[0-9]%c", across, times, down, &rest) == 3 &&
        name_index((const char *const[]){"x", "X", "×"}, 3, times) < 3 &&
        is_number(across, (uint64_t)smallest.x, (uint64_t)longest, &columns) &&
        is_number(down, (uint64_t)smallest.y, (uint64_t)longest, &rows)) {
        *width = (int)columns;
        *height = (int)rows;
        return true;
    }
    char wanted[80];
    text_format(wanted, sizeof wanted, "WIDTHxHEIGHT, from %dx%d to %dx%d", smallest.x, smallest.y,
                longest, longest);
    return refuse(value, wanted);
}

static bool read_ratio(Value value, float *ratio) {
    char *end = NULL;
    *ratio = strtof(value.text, &end);
    return (!*end && *ratio >= 1 && *ratio <= MAX_PIXEL_RATIO) ||
           refuse(value, "a number from 1 to 4, such as 2.625");
}

static bool read_value(Options *options, Option option, Value value) {
    GameSetup *setup = &options->setup;
    int choice = 0;
    uint64_t number = 0;
    bool read = true;
    switch (option) {
    case OPTION_MODE:
        read = read_choice(value, mode_names, MODE_COUNT, &choice);
        setup->mode = (Mode)choice;
        return read;
    case OPTION_DIFFICULTY:
        read = read_choice(value, difficulty_names, DIFFICULTY_COUNT, &choice);
        setup->difficulty = (Difficulty)choice;
        return read;
    case OPTION_WELL:
        read = read_choice(value, well_names, WELL_COUNT, &choice);
        setup->well = (Well)choice;
        return read;
    case OPTION_HERO:
        return read_hero(value, &setup->hero);
    case OPTION_VOWS:
        read = read_number(value, 0, VOW_COUNT, &number);
        setup->vows = read ? vows_first((int)number) : 0;
        return read;
    case OPTION_DENY:
        read = read_choice(value, denial_names, DENIAL_COUNT, &choice);
        setup->denied |= 1 << choice;
        return read;
    case OPTION_EXTRAS:
        return read_extras(value, &setup->extras);
    case OPTION_BOT:
        read = read_choice(value, bot_names, BOT_COUNT, &choice);
        options->bot = (BotKind)choice;
        return read;
    case OPTION_JOBS:
        read = read_number(value, 1, MAX_JOBS, &number);
        options->jobs = (int)number;
        return read;
    case OPTION_GAMES:
    case OPTION_SIMULATE:
        read = read_number(value, 1, MAX_GAMES, &number);
        options->games = (int)number;
        return read;
    case OPTION_SEED:
        return read_number(value, 0, UINT64_MAX, &setup->seed);
    case OPTION_SIZE:
        return read_size(value, (Point){CAVERN_MIN_SIDE, CAVERN_MIN_SIDE}, CAVERN_MAX_SIDE,
                         &setup->width, &setup->height);
    case OPTION_WINDOW:
        return read_size(value, (Point){WINDOW_MIN_SIDE, WINDOW_MIN_SIDE}, WINDOW_MAX_SIDE,
                         &options->window_width, &options->window_height);
    case OPTION_PIXEL_RATIO:
        return read_ratio(value, &options->pixel_ratio);
    case OPTION_PUZZLE:
        return puzzle_name_read(value.text, &options->puzzle, value.error);
    case OPTION_KEYS:
        return true;
    default:
        /* In `--save --headless` the name was forgotten; such a file is still ./--headless. */
        return (value.text[0] && strncmp(value.text, "--", 2) != 0) || refuse(value, "a file name");
    }
}

static bool refuse_option(const char *typed, Error *error) {
    if (optopt < FIRST_CODE) {
        char letter[] = {'-', (char)optopt, '\0'};
        return error_set(error, "unknown option \"%.80s\"", optopt ? letter : typed);
    }
    const OptionInfo *info = &option_table[optopt - FIRST_CODE];
    if (info->value)
        return error_set(error, "--%s needs a value: --%s %s", info->name, info->name, info->value);
    return error_set(error, "--%s takes no value", info->name);
}

static bool read_options(int argc, char **argv, Options *options, Error *error) {
    struct option known[OPTION_COUNT] = {0};
    for (int i = OPTION_MODE; i < OPTION_COUNT; i++)
        known[i - OPTION_MODE] = (struct option){
            option_table[i].name, option_table[i].value ? required_argument : no_argument, NULL,
            FIRST_CODE + i};
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == '?')
            return refuse_option(argv[optind - 1], error);
        Option option = code == 'h' ? OPTION_HELP : (Option)(code - FIRST_CODE);
        options->given |= (OptionSet)1 << option;
        if (!option_table[option].value)
            continue;
        options->value[option] = optarg;
        if (!read_value(options, option, (Value){option_table[option].name, optarg, error}))
            return false;
    }
    return true;
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    *options = (Options){
        .setup = {.mode = MODE_EXPEDITION, .seed = 1}, .bot = BOT_CAREFUL, .games = 1, .jobs = 1};
    if (!read_options(argc, argv, options, error))
        return false;
    options->levels = argv + optind;
    options->level_count = argc - optind;
    if (options->level_count > 0) {
        options->given |= OPTION_BIT(LEVEL);
        options->value[OPTION_LEVEL] = options->levels[0];
    }
    if ((options->given & (OPTION_BIT(SIZE) | OPTION_BIT(EXTRAS))) &&
        !options_have(options, OPTION_MODE))
        options->setup.mode = MODE_CAVERN;
    if ((options->given & (OPTION_BIT(HERO) | OPTION_BIT(VOWS))) &&
        !options_have(options, OPTION_WELL))
        options->setup.well = WELL_DEEP;
    options->setup.tutorial = options_have(options, OPTION_TUTORIAL);
    return true;
}
