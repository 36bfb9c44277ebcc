/* No loop yields food, health or gold: a beam search for the most of them, with the greediest
 * blessings and gear, must be worse off late than it was halfway. */
#include "engine/rules/turn.h"
#include "engine/step.h"
#include "support/scenario.h"

#include <stdlib.h>

enum { BEAM = 16, TURNS = 400, PLENTY = 5000, MOST_TRIES = BEAM * MOST_COMMANDS };

static const struct {
    MonsterKind kind; /* J */
    const char *rows;
} arenas[] = {
    {MONSTER_WEEVIL,
     ".....J.\n.L...~.\n.%.@...\n.^...L.\n..H..%.\n"}, /* they split, steal and eat */
    {MONSTER_ROOT_MOTHER, ".......\n.......\n.@.J...\n.......\n.......\n"}, /* she sows */
    {MONSTER_RAT, "_.....~\n.J...J.\n...@...\n.N...W.\n,,....^\n"},    /* they hit one another */
    {MONSTER_EFFIGY, "..v....\n.J...J.\n...@...\n.dd..c.\n.......\n"}, /* they rise again */
    {MONSTER_GULPER, "~~.....\n~J...J.\n...@...\n.......\n..H....\n"}, /* they heal */
    {MONSTER_PORTER,
     ".......\n.J...J.\n~..@..~\n.......\n...~...\n"}, /* they carry the hero about */
};

/* One for each set of blessings. */
static const ItemKind bags[][BAG_SLOTS] = {
    {ITEM_SICKLE, ITEM_RICE_BOWL, ITEM_LEECH_TOOTH, ITEM_PURSE, ITEM_CALTROPS},
    {ITEM_SATCHEL, ITEM_RICE_BOWL, ITEM_PARASOL, ITEM_PURSE, ITEM_RATTLE},
    {ITEM_SICKLE, ITEM_ANKLE_BELLS, ITEM_SPURS, ITEM_TULSI, ITEM_PURSE},
};

static const struct {
    When when;
    Then then;
} greedy[][MOST_BLESSINGS] = {
    {{WHEN_DODGING, THEN_FEED},
     {WHEN_FED, THEN_FEED},
     {WHEN_FLANKING, THEN_FEED},
     {WHEN_SLAYING, THEN_FEED},
     {WHEN_CROSSFIRE, THEN_FEED}},
    {{WHEN_HURT, THEN_FEED},
     {WHEN_DRIVING, THEN_FEED},
     {WHEN_USING_TOOL, THEN_FEED},
     {WHEN_FED, THEN_FEED},
     {WHEN_FED, THEN_RECHARGE}},
    {{WHEN_DODGING, THEN_FEED},
     {WHEN_FED, THEN_FREE},
     {WHEN_MOVING, THEN_BURN},
     {WHEN_BURNING, THEN_FEED},
     {WHEN_FED, THEN_FEED}},
};

typedef struct {
    int worth;
    uint64_t hash;
    int parent;
    Command command;
} Try;

static int worth_of(const World *world) {
    return world->hero.food + world->hero.health + world->hero.gold;
}

static int best_first(const void *first, const void *second) {
    const Try *a = first;
    const Try *b = second;
    return a->worth != b->worth ? b->worth - a->worth : (a->hash > b->hash) - (a->hash < b->hash);
}

static void play(World *world, const World *from, Command command, bool limits) {
    world_assign(world, from);
    world_step(world, command);
    for (int place = 0; place < world->hero.blessing_count && !limits; place++)
        world->hero.blessings[place].firings = 0;
}

/* Returns how many worlds `next` now has, the best first. */
static int widen(const World *beam, int count, World *next, bool limits) {
    static Try tries[MOST_TRIES];
    int tried = 0;
    for (int parent = 0; parent < count; parent++) {
        Command legal[MOST_COMMANDS];
        for (int i = turn_list_legal(&beam[parent], true, legal) - 1; i >= 0; i--) {
            if (legal[i].kind == COMMAND_DROP)
                continue;
            play(next, &beam[parent], legal[i], limits);
            tries[tried++] = (Try){worth_of(next), world_hash(next), parent, legal[i]};
        }
    }
    qsort(tries, (size_t)tried, sizeof *tries, best_first);
    int kept = 0;
    for (int i = 0; i < tried && kept < BEAM; i++)
        if (i == 0 || tries[i].hash != tries[i - 1].hash)
            play(&next[kept++], &beam[tries[i].parent], tries[i].command, limits);
    return kept;
}

/* What the best line gains in the second half, by when all that is finite has been had. */
static int late_gain(const World *start, bool limits) {
    World beams[2][BEAM] = {0};
    int count = 1;
    int halfway = 0;
    world_assign(&beams[0][0], start);
    for (int turn = 0; turn < TURNS; turn++) {
        halfway = turn == TURNS / 2 ? worth_of(beams[turn % 2]) : halfway;
        count = widen(beams[turn % 2], count, beams[1 - turn % 2], limits);
    }
    int gain = worth_of(beams[TURNS % 2]) - halfway;
    for (int i = 0; i < 2 * BEAM; i++)
        world_free(&beams[i % 2][i / 2]);
    return gain;
}

static const World *glutton(HeroKind kind, int arena, int set) {
    Game *game = meet(kind, arenas[arena].kind, arenas[arena].rows);
    Hero *hero = &game->world.hero;
    hero->food = hero->health = PLENTY;
    hero->max_food = hero->max_health = 10 * PLENTY;
    hero->potions = 0;
    for (int slot = 0; slot < BAG_SLOTS; slot++)
        give(game, bags[set][slot], item_info(bags[set][slot])->stat.highest);
    for (int place = 0; place < MOST_BLESSINGS; place++) {
        Blessing blessing = blessing_of(greedy[set][place].when, greedy[set][place].then);
        hero->blessings[hero->blessing_count++] = blessing_deepened(blessing);
    }
    for (int i = 0; i < game->world.monsters.count; i++) {
        if (monster_info(monster(game, i)->kind)->guardian) /* so that she goes on sowing */
            monster(game, i)->health = monster(game, i)->max_health = PLENTY;
        monster(game, i)->carries = (Item){ITEM_RATION, 1}; /* for the purse and the tooth */
        rouse(game, i);
    }
    return &game->world;
}

TEST(the_search_finds_no_loop) {
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++)
        for (int arena = 0; arena < COUNT_OF(arenas); arena++)
            for (int set = 0; set < COUNT_OF(greedy); set++)
                assert_between(late_gain(glutton(kind, arena, set), true), -10L * PLENTY, -1);
}

TEST(it_finds_one_for_every_hero_once_the_limits_are_lifted) {
    for (HeroKind kind = HERO_ACROBAT; kind < HERO_COUNT; kind++)
        assert_between(late_gain(glutton(kind, 1, 0), false), TURNS / 2, 10L * PLENTY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_no_loop),
        cmocka_unit_test(it_finds_one_for_every_hero_once_the_limits_are_lifted),
    };
    return cmocka_run_group_tests(tests, NULL, scenario_free);
}
