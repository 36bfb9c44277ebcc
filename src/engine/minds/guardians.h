/* The guardians. Each repeats a pattern of moves, and a harder one from half health. A move that
 * cannot reach the hero waits its turn while the guardian closes in. */
#pragma once

#include "engine/minds/blows.h"

Blow guardian_gatewarden, guardian_root_mother, guardian_makara, guardian_miller, guardian_abbess,
    guardian_furnace, guardian_naga;
