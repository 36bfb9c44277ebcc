/* In how many of its games `careful` does each feat, though it tries for none.
 * Usage: feats [GAMES] */
#include "bot/bot.h"
#include "engine/game.h"
#include "lore/chronicle.h"

#include <stdio.h>

static void play(GameSetup setup, int *games_with) {
    Game *game = game_create(setup);
    Bot *bot = bot_create(BOT_CAREFUL);
    const View *view = game_view(game);
    Chronicle chronicle = chronicle_begin(view);
    Witness witness = {0};
    witness_look(&witness, view);
    for (int moves = 0; view->state == STATE_PLAYING && moves < bot_turn_cap(view); moves++) {
        game_step(game, bot_choose(bot, view));
        chronicle_follow(&chronicle, &witness, view);
    }
    for (int i = 0; i < FEAT_COUNT; i++)
        games_with[i] += chronicle.learning.feats[i];
    witness_free(&witness);
    bot_destroy(bot);
    game_destroy(game);
}

int main(int argc, char **argv) {
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 200;
    int games_with[WELL_COUNT][FEAT_COUNT] = {0};
    for (int seed = 1; seed <= games; seed++) {
        HeroKind hero = (HeroKind)(HERO_ACROBAT + seed % (HERO_COUNT - HERO_ACROBAT));
        for (Well well = 0; well < WELL_COUNT; well++)
            play((GameSetup){.seed = (uint64_t)seed, .well = well, .hero = hero}, games_with[well]);
    }
    printf("%-20s %8s %8s\n", "Of so many games", "village", "deep");
    for (int i = 0; i < FEAT_COUNT; i++)
        printf("%-20s %8d %8d\n", feat_table[i].name, games_with[WELL_VILLAGE][i],
               games_with[WELL_DEEP][i]);
    return 0;
}
