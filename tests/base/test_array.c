#include "base/array.h"
#include "base/memory.h"
#include "base/number.h"
#include "support/check.h"

typedef ARRAY(int) Numbers;

TEST(growing_keeps_every_item) {
    Numbers numbers = {0};
    for (int i = 0; i < 1000; i++)
        ARRAY_PUSH(numbers, 3 * i);
    assert_int_equal(numbers.count, 1000);
    assert_between(numbers.capacity, 1000, 1500);
    for (int i = 0; i < numbers.count; i++)
        assert_int_equal(numbers.items[i], 3 * i);
    ARRAY_FREE(numbers);
    assert_null(numbers.items);
    assert_int_equal(numbers.count + numbers.capacity, 0);
}

TEST(an_assigned_array_is_a_copy) {
    Numbers from = {0};
    Numbers to = {0};
    ARRAY_PUSH(from, 7);
    ARRAY_ASSIGN(to, from);
    from.items[0] = 8;
    assert_int_equal(to.count, 1);
    assert_memory_equal(to.items, (int[]){7}, sizeof(int));
    ARRAY_FREE(from);
    ARRAY_ASSIGN(to, from);
    assert_int_equal(to.count, 0);
    ARRAY_FREE(to);
}

TEST(memory_is_never_null_even_for_nothing) {
    void *blocks[] = {memory_zeroed(0, 4), memory_resize(NULL, 0, 4), memory_duplicate(NULL, 0, 4)};
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        assert_non_null(blocks[i]);
        free(blocks[i]);
    }
}

TEST(clamping_includes_both_ends) {
    assert_int_equal(clamp(-5, 1, 3), 1);
    assert_int_equal(clamp(2, 1, 3), 2);
    assert_int_equal(clamp(9, 1, 3), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growing_keeps_every_item),
        cmocka_unit_test(an_assigned_array_is_a_copy),
        cmocka_unit_test(memory_is_never_null_even_for_nothing),
        cmocka_unit_test(clamping_includes_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
