/* The rest of host.h is in bridge.js. */
#include "system/host.h"

bool page_storage_problem(char *text, size_t size);

bool host_is_page(void) {
    return true;
}

bool host_storage_fails(Error *cause) {
    return page_storage_problem(cause->message, sizeof cause->message);
}
