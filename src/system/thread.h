/* Threads, and what they wait on. The caller owns each until it is joined or destroyed. */
#pragma once

#include <stdbool.h>
#include <time.h>

typedef struct Thread Thread;
typedef struct Mutex Mutex;
typedef struct Condition Condition;

/* NULL, with errno set, if there can be no more. The thread takes no signals: they are for the main
 * one, and a write past a size limit must fail rather than end the game. */
Thread *thread_start(void (*work)(void *state), void *state);
void thread_join(Thread *thread);
/* Asks that the calling thread get the processor only when the game's others can spare it. */
void thread_yield_to_others(void);

Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

Condition *condition_create(void);
void condition_destroy(Condition *condition);
void condition_wake_all(Condition *condition);
/* Each gives up the mutex while it waits, and may wake for no reason. */
void condition_wait(Condition *condition, Mutex *mutex);
/* False once clock_now has reached `deadline`. */
bool condition_wait_until(Condition *condition, Mutex *mutex, struct timespec deadline);
