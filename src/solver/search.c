#include "solver/search.h"

#include "base/memory.h"
#include "base/number.h"
#include "engine/rules/chance.h"
#include "engine/step.h"
#include "solver/guide.h"
#include "solver/likeness.h"

#include <string.h>

enum { NO_NODE = -1, FIRST_SLOTS = 1024, GREED = 3, MOST_RANKS = 1 << 16 };

/* A position, as the step that leads to it from its parent. */
typedef struct {
    uint64_t likeness;
    int parent;
    int next; /* of its rank, while it waits its turn */
    int turns;
    int food;
    uint32_t luck;
    uint8_t kind, direction, slot;
} Node;

/* One position on the way to that which was last expanded. */
typedef struct {
    int node;
    World world;
} Waypoint;

struct Search {
    Manner manner;
    SearchState state;
    int64_t work;
    World start, trial;
    Guide guide;
    Consulted heeded;
    bool met_dice, passed_over, must_restart;

    ARRAY(Node) nodes;
    ARRAY(int) slots;    /* by likeness: the best fed of its nodes, or NO_NODE */
    ARRAY(int) ranks;    /* if eager: the newest node that waits at each */
    int frontier;        /* the lowest rank that may have one; or if not eager, the next node */
    ARRAY(Waypoint) way; /* by turns */
    ARRAY(int) steps_back;
};

static Command command_of(const Node *node) {
    return (Command){(CommandKind)node->kind, (Direction)node->direction, node->slot};
}

static int *slot_for(Search *search, uint64_t likeness) {
    size_t mask = (size_t)search->slots.count - 1;
    for (size_t place = (size_t)likeness & mask;; place = (place + 1) & mask) {
        int *slot = &search->slots.items[place];
        if (*slot == NO_NODE || search->nodes.items[*slot].likeness == likeness)
            return slot;
    }
}

static void fill_slots(Search *search, int count) {
    ARRAY_FREE(search->slots);
    ARRAY_RESERVE(search->slots, count);
    search->slots.count = count;
    memset(search->slots.items, NO_NODE, (size_t)count * sizeof(int));
    for (int i = 0; i < search->nodes.count; i++)
        *slot_for(search, search->nodes.items[i].likeness) = i;
}

static void enqueue(Search *search, int index, int rank) {
    rank = min_of(rank, MOST_RANKS);
    while (search->ranks.count <= rank)
        ARRAY_PUSH(search->ranks, NO_NODE);
    search->nodes.items[index].next = search->ranks.items[rank];
    search->ranks.items[rank] = index;
    search->frontier = min_of(search->frontier, rank);
}

static int take_next(Search *search) {
    if (!search->manner.eager)
        return search->frontier < search->nodes.count ? search->frontier++ : NO_NODE;
    for (; search->frontier < search->ranks.count; search->frontier++) {
        int *first = &search->ranks.items[search->frontier];
        int index = *first;
        if (index != NO_NODE) {
            *first = search->nodes.items[index].next;
            return index;
        }
    }
    return NO_NODE;
}

/* Arrays double as they grow. */
static bool has_room(const Search *search, int turns) {
    size_t nodes = (size_t)search->nodes.capacity;
    if (search->nodes.count == search->nodes.capacity)
        nodes *= 2;
    size_t worlds = (size_t)max_of(search->way.count, turns + 1) * world_size(&search->start);
    return nodes * (sizeof(Node) + 2 * sizeof(int)) + worlds <= search->manner.memory;
}

/* Keeps the position in `trial`, and spoils that. */
static void keep(Search *search, Node node) {
    World *trial = &search->trial;
    int estimate = search->manner.eager ? guide_estimate(&search->guide, trial) : 0;
    node.food = trial->hero.food;
    node.likeness = likeness_of(trial, search->heeded);
    int *slot = slot_for(search, node.likeness);
    if (*slot != NO_NODE && search->nodes.items[*slot].food >= node.food)
        return;
    if (!has_room(search, node.turns)) {
        search->state = SEARCH_GAVE_UP;
        return;
    }
    *slot = search->nodes.count;
    ARRAY_PUSH(search->nodes, node);
    if (search->manner.eager)
        enqueue(search, search->nodes.count - 1, node.turns + GREED * estimate);
    if (2 * search->nodes.count > search->slots.count)
        fill_slots(search, 2 * search->slots.count);
}

/* Makes `to` the node's position, from its parent's. False if its command takes no turn. */
static bool play(Search *search, const Node *node, const World *from, World *to, Luck *luck) {
    bool took_turn = true;
    search->work++;
    world_assign(to, from);
    to->step.luck = search->manner.dice == DICE_ANY ? luck : NULL;
    if (node->parent != NO_NODE)
        took_turn = world_step(to, command_of(node));
    else if (to->step.luck && mode_rules(to->mode)->plan)
        mode_rules(to->mode)->plan(to);
    to->step.luck = NULL;
    return took_turn;
}

/* Positions that were taken for alike may not be, now that a step has read what they differ in. */
static void heed(Search *search, Consulted consulted) {
    search->met_dice |= consulted.dice;
    search->passed_over |= consulted.dice && search->manner.dice == DICE_IGNORED;
    consulted.dice &= search->manner.dice == DICE_HEEDED;
    search->must_restart |= likeness_heed(&search->heeded, consulted);
}

static void try_step(Search *search, Node node, const World *from, Luck *luck) {
    World *trial = &search->trial;
    node.luck = luck->outcomes;
    if (!play(search, &node, from, trial, luck))
        return;
    heed(search, trial->step.consulted);
    search->passed_over |= luck->draws > LUCK_MOST_DRAWS;
    StepFilter allows = search->manner.allows;
    if (search->must_restart || trial->state == STATE_DEAD ||
        (allows && node.parent != NO_NODE && !allows(from, command_of(&node), trial)))
        return;
    if (trial->state == STATE_WON || trial->step.on_stairs) {
        ARRAY_PUSH(search->nodes, node);
        search->state = SEARCH_FOUND;
    } else if (node.turns != search->manner.most_turns || node.turns == 0) {
        keep(search, node);
    }
}

/* Many monsters' dice can fall in more ways than a search that may be paused can go through. */
static void try_with_each_luck(Search *search, Node node, const World *from) {
    enum { MOST_LUCKS = 256 };
    Luck luck = {0};
    int tried = 0;
    do
        try_step(search, node, from, &luck);
    while (search->state == SEARCH_GOING && luck_next(&luck) && ++tried < MOST_LUCKS);
    search->passed_over |= tried == MOST_LUCKS;
}

/* Plays on from where its way parts from that of the last. */
static const World *return_to(Search *search, int index) {
    const Node *nodes = search->nodes.items;
    while (search->way.count <= nodes[index].turns)
        ARRAY_PUSH(search->way, (Waypoint){.node = NO_NODE});
    Waypoint *way = search->way.items;
    search->steps_back.count = 0;
    for (int at = index; at != NO_NODE && way[nodes[at].turns].node != at; at = nodes[at].parent)
        ARRAY_PUSH(search->steps_back, at);
    for (int i = search->steps_back.count - 1; i >= 0; i--) {
        const Node *node = &nodes[search->steps_back.items[i]];
        play(search, node, node->turns > 0 ? &way[node->turns - 1].world : &search->start,
             &way[node->turns].world, &(Luck){.outcomes = node->luck});
        way[node->turns].node = search->steps_back.items[i];
    }
    return &way[nodes[index].turns].world;
}

static void expand(Search *search, int index) {
    const World *from = return_to(search, index);
    Command commands[MOST_COMMANDS];
    int count = world_list_commands(from, commands);
    for (int i = 0; i < count && search->state == SEARCH_GOING; i++) {
        /* Among equals an eager search takes the newest, which should be a plain step. */
        Command command = commands[search->manner.eager ? count - 1 - i : i];
        try_with_each_luck(search,
                           (Node){.parent = index,
                                  .turns = search->nodes.items[index].turns + 1,
                                  .kind = (uint8_t)command.kind,
                                  .direction = (uint8_t)command.direction,
                                  .slot = (uint8_t)command.slot},
                           from);
    }
}

static void restart(Search *search) {
    search->must_restart = false;
    search->nodes.count = search->ranks.count = search->frontier = 0;
    for (int i = 0; i < search->way.count; i++)
        search->way.items[i].node = NO_NODE;
    fill_slots(search, FIRST_SLOTS);
    try_with_each_luck(search, (Node){.parent = NO_NODE}, &search->start);
}

Search *search_create(const World *start, Manner manner) {
    Search *search = memory_zeroed(1, sizeof *search);
    search->manner = manner;
    search->must_restart = true;
    world_assign(&search->start, start);
    if (manner.eager)
        search->guide = guide_create(start);
    return search;
}

void search_destroy(Search *search) {
    if (!search)
        return;
    world_free(&search->start);
    world_free(&search->trial);
    guide_free(&search->guide);
    for (int i = 0; i < search->way.count; i++)
        world_free(&search->way.items[i].world);
    ARRAY_FREE(search->way);
    ARRAY_FREE(search->nodes);
    ARRAY_FREE(search->slots);
    ARRAY_FREE(search->ranks);
    ARRAY_FREE(search->steps_back);
    free(search);
}

SearchState search_advance(Search *search, int64_t turns) {
    for (int64_t until = search->work + turns;
         search->state == SEARCH_GOING && search->work < until;) {
        if (search->must_restart) {
            restart(search);
            continue;
        }
        int next = take_next(search);
        if (next != NO_NODE)
            expand(search, next);
        else
            search->state = search->passed_over ? SEARCH_GAVE_UP : SEARCH_EXHAUSTED;
    }
    return search->state;
}

int64_t search_work(const Search *search) {
    return search->work;
}

bool search_met_dice(const Search *search) {
    return search->met_dice;
}

void search_write_way(const Search *search, Commands *way) {
    const Node *node = &search->nodes.items[search->nodes.count - 1];
    ARRAY_RESERVE(*way, node->turns);
    way->count = node->turns;
    for (; node->turns > 0; node = &search->nodes.items[node->parent])
        way->items[node->turns - 1] = command_of(node);
}
