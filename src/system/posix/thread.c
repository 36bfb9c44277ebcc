#include "system/thread.h"

#include "base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

/* As much as the main thread has; some systems give the others far less. */
enum { STACK_BYTES = 8 << 20 };

struct Thread {
    pthread_t id;
    void (*work)(void *state);
    void *state;
};

struct Mutex {
    pthread_mutex_t native;
};

struct Condition {
    pthread_cond_t native;
};

static void *enter(void *argument) {
    const Thread *thread = argument;
    thread->work(thread->state);
    return NULL;
}

Thread *thread_start(void (*work)(void *state), void *state) {
    Thread *thread = memory_duplicate(&(Thread){.work = work, .state = state}, 1, sizeof *thread);
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstacksize(&attributes, STACK_BYTES) != 0)
        abort(); /* out of memory */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&thread->id, &attributes, enter, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (failure == 0)
        return thread;
    free(thread);
    errno = failure;
    return NULL;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

Mutex *mutex_create(void) {
    Mutex *mutex = memory_zeroed(1, sizeof *mutex);
    if (pthread_mutex_init(&mutex->native, NULL) != 0)
        abort(); /* out of memory */
    return mutex;
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->native);
    free(mutex);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->native);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->native);
}

Condition *condition_create(void) {
    Condition *condition = memory_zeroed(1, sizeof *condition);
    if (pthread_cond_init(&condition->native, NULL) != 0)
        abort(); /* out of memory */
    return condition;
}

void condition_destroy(Condition *condition) {
    pthread_cond_destroy(&condition->native);
    free(condition);
}

void condition_wake_all(Condition *condition) {
    pthread_cond_broadcast(&condition->native);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    pthread_cond_wait(&condition->native, &mutex->native);
}

bool condition_wait_until(Condition *condition, Mutex *mutex, struct timespec deadline) {
    return pthread_cond_timedwait(&condition->native, &mutex->native, &deadline) == 0;
}

/* Only on Linux does a thread have a niceness of its own. */
void thread_yield_to_others(void) {
#ifdef __linux__
    enum { NICENESS = 5 };
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}
