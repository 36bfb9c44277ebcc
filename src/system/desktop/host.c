#include "system/host.h"

#include <stdlib.h>

bool host_is_page(void) {
    return false;
}

/* Each write says for itself whether it failed. */
bool host_storage_fails(Error *cause) {
    (void)cause;
    return false;
}

/* The rest are reached only if host_is_page. */

bool host_send_file(const char *path, const char *name) {
    (void)path, (void)name;
    abort();
}

void host_ask_for_file(void) {
    abort();
}

void host_copy(const char *text) {
    (void)text;
    abort();
}

char *host_paste(void) {
    abort();
}

void host_copy_link(const char *fields) {
    (void)fields;
    abort();
}

void host_set_fullscreen(bool fullscreen) {
    (void)fullscreen;
    abort();
}

bool host_is_fullscreen(void) {
    abort();
}
