/* Builds JSON from parts that may have failed. Like json_pack's "o", each call takes over both
 * arguments and accepts NULL, so a failure anywhere comes out as one NULL at the top. */
#pragma once

#include <jansson.h>

json_t *json_with_element(json_t *array, json_t *element);
json_t *json_with_fields(json_t *object, json_t *fields);
