#include "engine/levels/built_in.h"
#include "engine/levels/generate.h"

Level generate_tutorial_floor(int depth) {
    return built_in_load(&built_in_tutorial.maps[depth - 1]);
}
