#include "system/thread.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/windows/win32.h"

#include <stdlib.h>

struct Thread {
    HANDLE handle;
    void (*work)(void *state);
    void *state;
};

struct Mutex {
    SRWLOCK native;
};

struct Condition {
    CONDITION_VARIABLE native;
};

static DWORD WINAPI enter(void *argument) {
    const Thread *thread = argument;
    thread->work(thread->state);
    return 0;
}

/* Its stack is as large as the main thread's, which the link sets. */
Thread *thread_start(void (*work)(void *state), void *state) {
    Thread *thread = memory_duplicate(&(Thread){.work = work, .state = state}, 1, sizeof *thread);
    thread->handle = CreateThread(NULL, 0, enter, thread, 0, NULL);
    if (thread->handle)
        return thread;
    win32_failed();
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void thread_yield_to_others(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

Mutex *mutex_create(void) {
    Mutex *mutex = memory_zeroed(1, sizeof *mutex);
    InitializeSRWLock(&mutex->native);
    return mutex;
}

void mutex_destroy(Mutex *mutex) {
    free(mutex);
}

void mutex_lock(Mutex *mutex) {
    AcquireSRWLockExclusive(&mutex->native);
}

void mutex_unlock(Mutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->native);
}

Condition *condition_create(void) {
    Condition *condition = memory_zeroed(1, sizeof *condition);
    InitializeConditionVariable(&condition->native);
    return condition;
}

void condition_destroy(Condition *condition) {
    free(condition);
}

void condition_wake_all(Condition *condition) {
    WakeAllConditionVariable(&condition->native);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    SleepConditionVariableSRW(&condition->native, &mutex->native, INFINITE, 0);
}

/* Rounded up, so that a wait never ends just short of the deadline. */
static int64_t milliseconds_until(struct timespec deadline) {
    struct timespec now = clock_now();
    int64_t nanoseconds =
        (deadline.tv_sec - now.tv_sec) * 1000000000 + deadline.tv_nsec - now.tv_nsec;
    return (nanoseconds + 999999) / 1000000;
}

bool condition_wait_until(Condition *condition, Mutex *mutex, struct timespec deadline) {
    int64_t left = milliseconds_until(deadline);
    if (left <= 0)
        return false;
    SleepConditionVariableSRW(&condition->native, &mutex->native, (DWORD)left, 0);
    return milliseconds_until(deadline) > 0;
}
