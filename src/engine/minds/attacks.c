#include "engine/minds/attacks.h"

#include "engine/minds/blows.h"
#include "engine/minds/figures.h"
#include "engine/minds/guardians.h"
#include "engine/minds/ploys.h"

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
    [ATTACK_GNAW] = blow_gnaw,
    [ATTACK_THRESH] = blow_thresh,
    [ATTACK_PUSH] = blow_push,
    [ATTACK_PULL] = blow_pull,
    [ATTACK_DUST] = blow_dust,
    [ATTACK_PECK] = blow_peck,
    [ATTACK_ROLL] = blow_roll,
    [ATTACK_BURROW] = blow_burrow,
    [ATTACK_SWAP] = blow_swap,
    [ATTACK_FORETELL] = blow_foretell,
    [ATTACK_RALLY] = blow_rally,
    [ATTACK_BEAM] = blow_beam,
    [ATTACK_ROPE] = blow_rope,
    [ATTACK_CHANT] = blow_chant,
    [ATTACK_GULP] = blow_gulp,
    [ATTACK_SLUICE] = blow_sluice,
    [ATTACK_LOB] = blow_lob,
    [ATTACK_WALL] = blow_wall,
    [ATTACK_STOKE] = blow_stoke,
    [ATTACK_STING] = blow_sting,
    [ATTACK_GATEWARDEN] = guardian_gatewarden,
    [ATTACK_ROOT_MOTHER] = guardian_root_mother,
    [ATTACK_MAKARA] = guardian_makara,
    [ATTACK_MILLER] = guardian_miller,
    [ATTACK_ABBESS] = guardian_abbess,
    [ATTACK_FURNACE] = guardian_furnace,
    [ATTACK_NAGA] = guardian_naga,
};

bool attack_plan(World *world, Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    if (!blows[info->attack](world, monster))
        return false;
    if (!info->guardian)
        monster->rests = info->rests;
    return true;
}
