#include "store/codecs/json_parts.h"

json_t *json_with_element(json_t *array, json_t *element) {
    if (json_array_append_new(array, element) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *json_with_fields(json_t *object, json_t *fields) {
    if (json_object_update_new(object, fields) == 0)
        return object;
    json_decref(object);
    return NULL;
}
