#include "engine/minds/attacks.h"

#include "engine/minds/blows.h"
#include "engine/minds/guardians.h"

static Blow *const blows[ATTACK_COUNT] = {
    [ATTACK_BITE] = blow_bite,
    [ATTACK_LUNGE] = blow_lunge,
    [ATTACK_REACH] = blow_reach,
    [ATTACK_SWEEP] = blow_sweep,
    [ATTACK_RUST] = blow_rust,
    [ATTACK_SHOOT] = blow_shoot,
    [ATTACK_CHARGE] = blow_charge,
    [ATTACK_POUNCE] = blow_pounce,
    [ATTACK_SPIN] = blow_spin,
    [ATTACK_STEAL] = blow_steal,
    [ATTACK_BURST] = blow_burst,
    [ATTACK_KINDLE] = blow_kindle,
    [ATTACK_CORNERS] = blow_corners,
    [ATTACK_RING] = blow_ring,
    [ATTACK_PINCH] = blow_pinch,
    [ATTACK_GATEWARDEN] = guardian_gatewarden,
    [ATTACK_ROOT_MOTHER] = guardian_root_mother,
    [ATTACK_MAKARA] = guardian_makara,
};

bool attack_plan(World *world, Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    if (!blows[info->attack](world, monster))
        return false;
    if (!info->guardian)
        monster->rests = info->rests;
    return true;
}
