#include "bot/search.h"

#include "base/memory.h"
#include "base/number.h"

#include <limits.h>

enum { PAGE_CELLS = 256 };

typedef struct {
    unsigned stamp;
    int cost;
    Direction entered_by;
} Node;

struct SearchPage {
    Node nodes[PAGE_CELLS];
};

static inline Node *claim_node(Search *search, Point at) {
    int index = view_index(search->query.view, at);
    SearchPage **page = &search->pages.items[index / PAGE_CELLS];
    if (!*page)
        *page = memory_zeroed(1, sizeof **page);
    return &(*page)->nodes[index % PAGE_CELLS];
}

static inline const Node *find_node(const Search *search, Point at) {
    if (!view_contains(search->query.view, at))
        return NULL;
    int index = view_index(search->query.view, at);
    const SearchPage *page = search->pages.items[index / PAGE_CELLS];
    const Node *node = page ? &page->nodes[index % PAGE_CELLS] : NULL;
    return node && node->stamp == search->stamp ? node : NULL;
}

/* On a tie the cell that has come further goes first, so open ground is crossed, not flooded. */
static bool comes_before(SearchEntry a, SearchEntry b) {
    return a.priority != b.priority ? a.priority < b.priority : a.cost > b.cost;
}

static void heap_push(Search *search, SearchEntry entry) {
    ARRAY_PUSH(search->heap, entry);
    SearchEntry *heap = search->heap.items;
    int hole = search->heap.count - 1;
    for (; hole > 0 && comes_before(entry, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

static SearchEntry heap_pop(Search *search) {
    SearchEntry *heap = search->heap.items;
    SearchEntry first = heap[0];
    int count = --search->heap.count;
    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], heap[count]))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = heap[count];
    return first;
}

static int steps_to(Rect rect, Point at) {
    if (rect.width == 0)
        return 0;
    return point_distance(at, (Point){clamp(at.x, rect.x, rect.x + rect.width - 1),
                                      clamp(at.y, rect.y, rect.y + rect.height - 1)});
}

static void reach(Search *search, Point at, int cost, Direction entered_by, int step) {
    SearchEntry entry = {cost + steps_to(search->query.toward, at), cost, at};
    *claim_node(search, at) = (Node){search->stamp, cost, entered_by};
    if (search->queue_head == search->queue.count)
        search->queued_step = min_of(search->queued_step, step);
    if (step == search->queued_step && search->query.toward.width == 0)
        ARRAY_PUSH(search->queue, entry);
    else
        heap_push(search, entry);
}

static SearchEntry take_cheapest(Search *search) {
    if (search->queue_head < search->queue.count &&
        (search->heap.count == 0 ||
         search->queue.items[search->queue_head].cost <= search->heap.items[0].cost))
        return search->queue.items[search->queue_head++];
    return heap_pop(search);
}

void search_start(Search *search, SearchQuery query) {
    search->query = query;
    search->stamp++;
    search->heap.count = search->queue.count = search->queue_head = 0;
    search->queued_step = INT_MAX;
    while (search->pages.count * PAGE_CELLS < query.view->width * query.view->height)
        ARRAY_PUSH(search->pages, NULL); /* NOLINT(bugprone-sizeof-expression): pointers */
    reach(search, query.from, 0, NORTH, INT_MAX);
}

/* A step costs the same from every side, so the first way found to a cell is beaten only when the
 * search is drawn toward a goal. */
static void reach_neighbours(Search *search, SearchEntry entry) {
    const SearchQuery *query = &search->query;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point to = point_step(entry.at, way);
        const Node *known = find_node(search, to);
        if (known ? query->toward.width == 0 : !view_contains(query->view, to))
            continue;
        int step = query->step_cost(query->context, to);
        if (step != SEARCH_BLOCKED && (!known || entry.cost + step < known->cost))
            reach(search, to, entry.cost + step, way, step);
    }
}

bool search_next(Search *search, Point *at) {
    while (search->heap.count > 0 || search->queue_head < search->queue.count) {
        SearchEntry entry = take_cheapest(search);
        if (entry.cost > search_cost(search, entry.at))
            continue;
        reach_neighbours(search, entry);
        *at = entry.at;
        return true;
    }
    return false;
}

void search_free(Search *search) {
    for (int i = 0; i < search->pages.count; i++)
        free(search->pages.items[i]);
    ARRAY_FREE(search->pages);
    ARRAY_FREE(search->heap);
    ARRAY_FREE(search->queue);
}

int search_cost(const Search *search, Point at) {
    const Node *node = find_node(search, at);
    return node ? node->cost : SEARCH_BLOCKED;
}

static Point cell_before(const Search *search, Point at) {
    const Node *node = find_node(search, at);
    return node ? point_ahead(at, node->entered_by, -1) : search->query.from;
}

void search_path(const Search *search, Point goal, Points *path) {
    int length = 0;
    for (Point at = goal; !point_equal(at, search->query.from); at = cell_before(search, at))
        length++;
    ARRAY_RESERVE(*path, length);
    path->count = length;
    for (Point at = goal; length > 0; at = cell_before(search, at))
        path->items[--length] = at;
}

Command search_first_step(const Search *search, Point goal) {
    Point from = search->query.from;
    if (point_equal(goal, from))
        return (Command){.kind = COMMAND_WAIT};
    while (!point_equal(cell_before(search, goal), from))
        goal = cell_before(search, goal);
    return command_move(point_toward(from, goal));
}
