/* Threads would need headers that a static host may not send, so there is only the one, and
 * nothing to guard or to wait for. */
#include "system/thread.h"

#include <errno.h>
#include <stdlib.h>

Thread *thread_start(void (*work)(void *state), void *state) {
    (void)work, (void)state;
    errno = ENOSYS;
    return NULL;
}

void thread_join(Thread *thread) {
    (void)thread;
}

void thread_yield_to_others(void) {
}

Mutex *mutex_create(void) {
    return NULL;
}

void mutex_destroy(Mutex *mutex) {
    (void)mutex;
}

void mutex_lock(Mutex *mutex) {
    (void)mutex;
}

void mutex_unlock(Mutex *mutex) {
    (void)mutex;
}

Condition *condition_create(void) {
    return NULL;
}

void condition_destroy(Condition *condition) {
    (void)condition;
}

void condition_wake_all(Condition *condition) {
    (void)condition;
}

void condition_wait(Condition *condition, Mutex *mutex) {
    (void)condition, (void)mutex;
    abort(); /* it would never end */
}

bool condition_wait_until(Condition *condition, Mutex *mutex, struct timespec deadline) {
    (void)condition, (void)mutex, (void)deadline;
    return false;
}
