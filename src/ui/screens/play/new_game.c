#include "ui/screens/play/new_game.h"

#include "base/number.h"
#include "engine/content/prospectus.h"
#include "engine/levels/generate.h"
#include "store/levels/level_shelf.h"
#include "store/runs/ladder.h"
#include "store/runs/seeds.h"
#include "ui/draw/touch_button.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/play/watch.h"
#include "ui/screens/shared/help.h"
#include "ui/screens/shared/journal.h"
#include "ui/screens/shared/portrait.h"
#include "ui/shell/dialog.h"
#include "ui/shell/keypad.h"

#include <ctype.h>
#include <inttypes.h>

enum { PORTRAIT_SIZE = 32, BANNER_HEIGHT = 44, GAP = 7, HEROES = HERO_COUNT - HERO_ACROBAT };
enum { COMPACT_BANNER_HEIGHT = PORTRAIT_SIZE + LINE_HEIGHT + 2 * GAP };

typedef struct {
    GameSetup setup;
    bool has_seed;
    LevelShelf shelf; /* of the chosen mode */
    int level;        /* 0 for a generated one, then the shelf's from 1 */
    int vows_open[HERO_COUNT];
    bool for_bot;
    BotKind bot;
    const Menu *menu;        /* the dialog's */
    Rect niches[HERO_COUNT]; /* as last drawn in the compact layout */
} NewGame;

static const char *const difficulty_titles[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = "Normal", [DIFFICULTY_EASY] = "Easy", [DIFFICULTY_HARD] = "Hard"};

static const char *const bot_details[BOT_COUNT] = {
    [BOT_CAREFUL] = "Reads the forecasts, picks its fights, flanks and budgets its food.",
    [BOT_PLANNER] = "The same, but looks much farther ahead.",
    [BOT_TIMID] = "Never takes a risk that it can dodge.",
    [BOT_BRAWLER] = "Fights everything head-on.",
    [BOT_SNEAK] = "Runs for the stairs, and fights only when it must.",
};

static const ShelvedLevel *chosen_level(const NewGame *game) {
    return game->level > 0 ? &game->shelf.items[game->level - 1] : NULL;
}

static bool has_size(const NewGame *game) {
    return game->setup.mode == MODE_CAVERN && !chosen_level(game);
}

static bool has_difficulty(const NewGame *game) {
    return game->setup.mode != MODE_ROOMS;
}

static bool has_well(const NewGame *game) {
    return game->setup.mode == MODE_EXPEDITION;
}

static bool has_hero(const NewGame *game) {
    return has_well(game) && game->setup.well == WELL_DEEP;
}

static void start(Choice choice) {
    const NewGame *game = choice.state;
    const ShelvedLevel *level = chosen_level(game);
    GameSetup setup = game->setup;
    if (!game->has_seed)
        setup.seed = fresh_seed();
    if (!has_size(game))
        setup.width = setup.height = 0;
    if (setup.mode != MODE_CAVERN)
        setup.extras = 0;
    if (!has_difficulty(game))
        setup.difficulty = DIFFICULTY_NORMAL;
    if (!has_hero(game)) {
        setup.well = WELL_VILLAGE;
        setup.hero = HERO_VILLAGER;
        setup.vows = 0;
    }
    Session *session = launch_game(choice.shell, setup, level ? level->path.text : NULL);
    if (session && game->for_bot)
        watch_open(choice.shell, session, game->bot);
    else if (session && !level)
        journal_show_opening(choice.shell, session_view(session));
}

static void change_mode(Choice choice) {
    NewGame *game = choice.state;
    game->setup.mode = (Mode)choice_cycle(choice, (int)game->setup.mode, MODE_COUNT);
    game->level = 0;
    game->bot = BOT_CAREFUL;
    ARRAY_FREE(game->shelf);
    game->shelf = level_shelf_list(game->setup.mode);
}

static void change_well(Choice choice) {
    GameSetup *setup = &((NewGame *)choice.state)->setup;
    setup->well = (Well)choice_cycle(choice, (int)setup->well, WELL_COUNT);
}

static void set_hero(NewGame *game, HeroKind hero) {
    game->setup.hero = hero;
    game->setup.vows &= vows_first(game->vows_open[hero]);
}

static void change_hero(Choice choice) {
    NewGame *game = choice.state;
    int place = choice_cycle(choice, (int)game->setup.hero - HERO_ACROBAT, HEROES);
    set_hero(game, (HeroKind)(HERO_ACROBAT + place));
}

static void change_vows(Choice choice) {
    NewGame *game = choice.state;
    GameSetup *setup = &game->setup;
    setup->vows =
        vows_first(choice_cycle(choice, vows_count(setup->vows), game->vows_open[setup->hero] + 1));
}

static void change_difficulty(Choice choice) {
    /* The enumeration begins with the default, so that going back through it gets harder. */
    NewGame *game = choice.state;
    choice.step = -choice.step;
    game->setup.difficulty =
        (Difficulty)choice_cycle(choice, (int)game->setup.difficulty, DIFFICULTY_COUNT);
}

static void change_level(Choice choice) {
    NewGame *game = choice.state;
    game->level = choice_cycle(choice, game->level, game->shelf.count + 1);
}

static void change_bot(Choice choice) {
    NewGame *game = choice.state;
    do
        game->bot = (BotKind)choice_cycle(choice, (int)game->bot, BOT_COUNT);
    while (!bot_plays(game->bot, game->setup.mode));
}

enum { SIDE_WIDTH, SIDE_HEIGHT };

static int *side_of(Choice choice) {
    GameSetup *setup = &((NewGame *)choice.state)->setup;
    return choice.index == SIDE_WIDTH ? &setup->width : &setup->height;
}

static void nudge_side(Choice choice) {
    *side_of(choice) = clamp(*side_of(choice) + choice.step, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE);
}

static void accept_side(Shell *shell, void *state, uint64_t side) {
    (void)shell;
    *(int *)state = (int)side;
}

static void ask_side(Choice choice) {
    const char *title = choice.index == SIDE_WIDTH ? "The cavern's width" : "The cavern's height";
    keypad_open(choice.shell, (NumberRequest){title, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE, accept_side,
                                              side_of(choice)});
}

static void accept_seed(Shell *shell, void *state, uint64_t seed) {
    (void)shell;
    NewGame *game = state;
    game->setup.seed = seed;
    game->has_seed = true;
}

static void ask_seed(Choice choice) {
    keypad_open(choice.shell, (NumberRequest){"Seed", 0, UINT64_MAX, accept_seed, choice.state});
}

static void forget_seed(Choice choice) {
    ((NewGame *)choice.state)->has_seed = false;
}

static void add_side(Menu *menu, const NewGame *game, int side) {
    char value[LINE_SIZE];
    text_format(value, sizeof value, "%d",
                side == SIDE_WIDTH ? game->setup.width : game->setup.height);
    menu_add(menu, (MenuRow){.label = side == SIDE_WIDTH ? "Width" : "Height",
                             .value = value,
                             .detail = "In cells, with the walls. Choose the row to type a number.",
                             .index = side,
                             .choose = ask_side,
                             .adjust = nudge_side});
}

static void add_seed(Menu *menu, const NewGame *game) {
    char seed[LINE_SIZE] = "Random";
    if (game->has_seed)
        text_format(seed, sizeof seed, "%" PRIu64, game->setup.seed);
    menu_add(menu, (MenuRow){.label = "Seed",
                             .value = seed,
                             .detail = "The same seed gives everyone the same dungeon.",
                             .choose = ask_seed,
                             .adjust = game->has_seed ? forget_seed : NULL});
}

static void add_level(Menu *menu, const Shell *shell, const NewGame *game) {
    const ShelvedLevel *level = chosen_level(game);
    menu_add(menu,
             (MenuRow){.label = "Level",
                       .value = level ? level->title : "Generated",
                       .detail = shell->touch
                                     ? "One that is made from the seed, or one that was drawn."
                                     : "To play a level file of your own, drop it on the window.",
                       .outside_text = true,
                       .adjust = change_level});
}

static void toggle_extra(Choice choice) {
    ((NewGame *)choice.state)->setup.extras ^= 1 << choice.index;
}

static void add_extras(Menu *menu, const NewGame *game) {
    static const struct {
        const char *label, *detail;
    } extras[EXTRA_COUNT] = {
        [EXTRA_POOLS] = {"Tougher enemies", "Each enemy has a name, and 1 to 3 health of its own."},
        [EXTRA_ROAMING] = {"Roaming enemies", "They move every turn, and come for your lantern."},
        [EXTRA_ROOMS] = {"Five caverns", "The exit leads to the next, and each is harder."},
        [EXTRA_NOTES] = {"Notes", "Five notes lie in the dark, and tell one story."},
    };
    for (Extra extra = 0; extra < EXTRA_COUNT; extra++)
        menu_add(menu,
                 (MenuRow){.label = extras[extra].label,
                           .box = extras_have(game->setup.extras, extra) ? BOX_TICKED : BOX_EMPTY,
                           .detail = extras[extra].detail,
                           .index = (int)extra,
                           .choose = toggle_extra,
                           .adjust = toggle_extra});
}

static void add_vows(Menu *menu, const NewGame *game) {
    int open = game->vows_open[game->setup.hero];
    char value[LINE_SIZE] = "After a win";
    if (open > 0)
        text_format(value, sizeof value, "%d of %d", vows_count(game->setup.vows), open);
    menu_add(menu, (MenuRow){.label = "Vows",
                             .value = value,
                             .detail = "Each adds a rule to those before it, and raises the score. "
                                       "A win opens the next for that hero.",
                             .adjust = open > 0 ? change_vows : NULL});
}

static void add_well(Menu *menu, const NewGame *game, const char *about) {
    static const char *const titles[WELL_COUNT] = {
        [WELL_VILLAGE] = "Village", [WELL_DEEP] = "Deep"};
    menu_add(menu, (MenuRow){.label = "Well",
                             .value = titles[game->setup.well],
                             .detail = about,
                             .adjust = change_well});
    if (!has_hero(game))
        return;
    char name[LINE_SIZE];
    text_copy(name, sizeof name, hero_info(game->setup.hero)->name);
    name[0] = (char)toupper(name[0]);
    menu_add(menu, (MenuRow){.label = "Hero",
                             .value = name,
                             .detail = "Each has a move that bends what monsters show, and sets "
                                       "out with one thing and one blessing.",
                             .adjust = change_hero});
    add_vows(menu, game);
}

static void draw_niches(Shell *shell, NewGame *game, Rect area) {
    Painter *painter = shell->painter;
    HeroKind first = has_hero(game) ? HERO_ACROBAT : HERO_VILLAGER;
    HeroKind end = has_hero(game) ? HERO_COUNT : HERO_ACROBAT;
    for (HeroKind kind = first; kind < end; kind++) {
        bool chosen = !has_hero(game) || kind == game->setup.hero;
        const char *name = hero_info(kind)->name;
        game->niches[kind] = rect_cut_left(&area, area.width / (int)(end - kind));
        touch_button_draw(painter, game->niches[kind],
                          (TouchButton){.name = name, .chosen = chosen, .dimmed = !chosen});
        Rect face = rect_inset(game->niches[kind], 3);
        typeset_line(
            painter, rect_cut_bottom(&face, LINE_HEIGHT), name,
            (TextStyle){.colour = chosen ? COLOUR_ACCENT : COLOUR_MUTED, .align = ALIGN_CENTRE});
        painter_stretch(painter, sprite_frame(portrait_sprite(shell, kind, false), 0),
                        rect_centred(face, PORTRAIT_SIZE, PORTRAIT_SIZE),
                        chosen ? RGB_WHITE : painter_rgb(painter, COLOUR_MUTED));
    }
}

static void tap_banner(Shell *shell, void *state, Point at) {
    NewGame *game = state;
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT && has_hero(game); kind++) {
        if (rect_contains(game->niches[kind], at)) {
            set_hero(game, kind);
            audio_play(shell->audio, SOUND_MENU_PICK);
        }
    }
}

/* Those who can go, with the chosen one in the light; and what the cursor's row is for. */
static void draw_banner(Shell *shell, void *state, Rect area) {
    const NewGame *game = state;
    Painter *painter = shell->painter;
    if (layout_is_compact(painter)) {
        draw_niches(shell, state, rect_cut_top(&area, area.height - GAP / 2));
        return;
    }
    rect_cut_bottom(&area, GAP);
    HeroKind chosen = has_hero(game) ? game->setup.hero : HERO_VILLAGER;
    HeroKind last = has_hero(game) ? HERO_COUNT - 1 : HERO_VILLAGER;
    for (HeroKind kind = has_hero(game) ? HERO_ACROBAT : HERO_VILLAGER; kind <= last; kind++) {
        Rect niche = rect_cut_left(&area, PORTRAIT_SIZE + 4);
        if (kind == chosen) {
            painter_fill(painter, niche, COLOUR_RAISED);
            painter_outline(painter, niche, COLOUR_ACCENT);
        }
        painter_stretch(painter, sprite_frame(portrait_sprite(shell, kind, false), 0),
                        rect_centred(niche, PORTRAIT_SIZE, PORTRAIT_SIZE),
                        kind == chosen ? RGB_WHITE : painter_rgb(painter, COLOUR_MUTED));
    }
    rect_cut_left(&area, GAP);
    typeset_paragraph(painter, area, menu_current(game->menu)->detail,
                      (TextStyle){.may_elide = true});
}

/* The vows take the hero's place while they are being chosen. */
static void add_page(Dialog *dialog, Shell *shell, const NewGame *game) {
    const GameSetup *setup = &game->setup;
    const MenuRow *row = menu_current(&dialog->menu);
    if (!has_hero(game)) {
        help_add_rules(&dialog->page, shell,
                       prospectus_for(setup->mode, SOURCE_GENERATED, setup->well, 0));
    } else if (row && row->adjust == change_vows) {
        portrait_add_ladder(&dialog->page, shell, setup->vows, game->vows_open[setup->hero]);
    } else {
        portrait_add_hero(&dialog->page, shell, setup->hero, setup->difficulty);
        portrait_add_vows(&dialog->page, shell, setup->vows);
    }
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    NewGame *game = state;
    Menu *menu = &dialog->menu;
    const GameSetup *setup = &game->setup;
    const Prospectus *offer =
        prospectus_for(setup->mode, SOURCE_GENERATED, setup->well, setup->extras);
    const char *about = offer->blurb;
    game->menu = menu;
    dialog_set_title(dialog, game->for_bot ? "Watch the bot" : "New game");
    menu_add(menu, (MenuRow){.label = "Start",
                             .emblem = "terrain/stairs-down",
                             .detail = about,
                             .choose = start});
    menu_add(menu, (MenuRow){.label = "Mode",
                             .value = has_well(game) ? village_prospectus.title : offer->title,
                             .detail = about,
                             .adjust = change_mode});
    if (has_well(game))
        add_well(menu, game, about);
    if (game->for_bot)
        menu_add(menu, (MenuRow){.label = "Bot",
                                 .value = bot_names[game->bot],
                                 .detail = bot_details[game->bot],
                                 .adjust = change_bot});
    if (has_difficulty(game))
        menu_add(menu, (MenuRow){.label = "Difficulty",
                                 .value = difficulty_titles[game->setup.difficulty],
                                 .detail = "How much danger there is, and how much food.",
                                 .adjust = change_difficulty});
    if (game->shelf.count > 0)
        add_level(menu, shell, game);
    for (int side = SIDE_WIDTH; side <= SIDE_HEIGHT && has_size(game); side++)
        add_side(menu, game, side);
    if (game->setup.mode == MODE_CAVERN)
        add_extras(menu, game);
    add_seed(menu, game);
    add_page(dialog, shell, game);
}

static void destroy(void *state) {
    NewGame *game = state;
    ARRAY_FREE(game->shelf);
}

static void open_for(Shell *shell, bool for_bot) {
    static const DialogType type = {.width = DIALOG_WIDE,
                                    .menu_width = 210,
                                    .least_height = 280,
                                    .banner_height = BANNER_HEIGHT,
                                    .upright_banner_height = COMPACT_BANNER_HEIGHT,
                                    .sideways_banner_height = COMPACT_BANNER_HEIGHT,
                                    .fill = fill,
                                    .draw_banner = draw_banner,
                                    .tap_banner = tap_banner,
                                    .destroy = destroy};
    NewGame *game = dialog_open(shell, &type, sizeof *game);
    *game = (NewGame){.setup = {.well = WELL_DEEP,
                                .hero = HERO_ACROBAT,
                                .width = CAVERN_DEFAULT_WIDTH,
                                .height = CAVERN_DEFAULT_HEIGHT},
                      .shelf = level_shelf_list(MODE_EXPEDITION),
                      .for_bot = for_bot};
    for (HeroKind hero = HERO_ACROBAT; hero < HERO_COUNT; hero++)
        game->vows_open[hero] = ladder_height(hero);
}

void new_game_open(Shell *shell) {
    open_for(shell, false);
}

void new_game_open_for_bot(Shell *shell) {
    open_for(shell, true);
}
