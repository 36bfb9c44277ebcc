/* The Deep Well: blows that mark figures of their own. */
#pragma once

#include "engine/minds/blows.h"

Blow blow_thresh, blow_peck, blow_roll, blow_burrow, blow_foretell, blow_beam, blow_rope,
    blow_chant, blow_spit, blow_lob, blow_sting;
