#include "engine/rules/lure.h"

bool lure_is_ringing(const Game *game) {
    return game->lure_turns > 0 && item_is_spent(cell_item(grid_get(&game->grid, game->lure)));
}

static void silence_lure(Game *game) {
    if (lure_is_ringing(game))
        cell_put_item(grid_edit(&game->grid, game->lure), (Item){0});
    game->lure_turns = 0;
}

void lure_wind_down(Game *game) {
    if (game->lure_turns > 1)
        game->lure_turns--;
    else
        silence_lure(game);
}

void lure_set(Game *game, Point at, int turns) {
    silence_lure(game);
    game->lure = at;
    game->lure_turns = turns + 1; /* this turn winds it down too */
    cell_put_item(grid_edit(&game->grid, at), (Item){ITEM_LURE, 0});
}
