/* The Deep Well's regions. A run draws only part of each cast. */
#include "engine/campaigns/region.h"

#define M(kind) MONSTER_##kind
#define G(ground) GROUND_##ground
#define ROLES(name) .roles = name##_roles, .role_count = COUNT_OF(name##_roles)

// clang-format off
static const Role shaft_roles[] = {
    {M(RAT), G(PILLARS), 1}, {M(ZOMBIE), G(SPIKES), 2}, {M(SNAKE), G(PITS), 2},
    {M(COCKEREL), G(PILLARS), 2},
};
const Region shaft_region = {LAYOUT_MOUTH, ROLES(shaft), .drawn = 2};

static const Role galleries_roles[] = {
    {M(RAT), G(SPIKES), 1}, {M(SNAKE), G(SPIKES), 2}, {M(ZOMBIE), G(BASIN), 2},
    {M(BAT), G(PITS), 1}, {M(PORCUPINE), G(PITS), 2}, {M(AQUATOR), G(BASIN), 2},
    {M(SENTINEL), G(PILLARS), 2}, {M(TROLL), G(BASIN), 3}, {M(RAM), G(PITS), 3},
};
const Region galleries_region = {LAYOUT_HALLS, ROLES(galleries), .drawn = 6,
    .guardian = {M(GATEWARDEN), G(PILLARS), 3}, .pieces = "galleries-"};

static const Role granary_roles[] = {
    {M(WEEVIL), G(DUST), 1}, {M(COCKEREL), G(DUST), 2}, {M(RAT), G(DUST), 1},
    {M(THRESHER), G(BASIN), 2}, {M(MOTH), G(DUST), 1}, {M(PORTER), G(SPIKES), 2},
    {M(HOIST), G(PITS), 2}, {M(MILLSTONE), G(DUST), 3}, {M(ZOMBIE), G(BASIN), 2},
};
const Region granary_region = {LAYOUT_BARNS, ROLES(granary), .drawn = 6,
    .guardian = {M(MILLER), G(DUST), 3}, .pieces = "granary-"};

static const Role roots_roles[] = {
    {M(SPIDER), G(REEDS), 3}, {M(FROG), G(BASIN), 3}, {M(SLIME), G(PITS), 3},
    {M(PUFFBALL), G(SPIKES), 1}, {M(MOLE), G(BASIN), 2}, {M(THIEF), G(PITS), 1},
    {M(WISP), G(OIL), 1}, {M(SAPLING), G(REEDS), 1}, {M(RAM), G(BASIN), 2},
    {M(TROLL), G(BASIN), 3},
};
const Region roots_region = {LAYOUT_BURROWS, ROLES(roots), .drawn = 7,
    .guardian = {M(ROOT_MOTHER), G(REEDS), 3}, .pieces = "roots-"};

static const Role temple_roles[] = {
    {M(MONKEY), G(GONG), 2}, {M(ROPER), G(BASIN), 1}, {M(LAMP), G(MIRRORS), 2},
    {M(CHANTER), G(BASIN), 2}, {M(ORACLE), G(GONG), 3}, {M(BEARER), G(BASIN), 1},
    {M(SENTINEL), G(MIRRORS), 2}, {M(DRUMMER), G(GONG), 1}, {M(RAM), G(PITS), 2},
};
const Region temple_region = {LAYOUT_MANDALA, ROLES(temple), .drawn = 7,
    .guardian = {M(ABBESS), G(GONG), 3}, .pieces = "temple-"};

static const Role cistern_roles[] = {
    {M(EEL), G(BASIN), 2}, {M(CRAB), G(BASIN), 3}, {M(KEEPER), G(PILLARS), 2},
    {M(GULPER), G(SPIKES), 2}, {M(SHADE), G(PITS), 2}, {M(SLUICER), G(BASIN), 2},
    {M(RINGER), G(SPIKES), 1}, {M(SPIDER), G(BASIN), 3}, {M(TROLL), G(BASIN), 3},
    {M(FROG), G(PITS), 2},
};
const Region cistern_region = {LAYOUT_ARCADES, ROLES(cistern), .drawn = 7,
    .guardian = {M(MAKARA), G(BASIN), 3}, .pieces = "cistern-"};

static const Role kilns_roles[] = {
    {M(SALAMANDER), G(CRUST), 2}, {M(SCORPION), G(VENTS), 2}, {M(POTTER), G(VENTS), 3},
    {M(EFFIGY), G(BASIN), 2}, {M(BRICKLAYER), G(BASIN), 2}, {M(STOKER), G(VENTS), 1},
    {M(WISP), G(OIL), 1}, {M(RAM), G(CRUST), 2}, {M(MILLSTONE), G(VENTS), 2},
};
const Region kilns_region = {LAYOUT_OVENS, ROLES(kilns), .drawn = 7,
    .guardian = {M(FURNACE), G(CRUST), 3}, .pieces = "kilns-"};

static const Role climb_roles[] = {
    {M(FROG), G(PILLARS), 2}, {M(EEL), G(PILLARS), 2}, {M(CRAB), G(PILLARS), 2},
    {M(GULPER), G(PILLARS), 2}, {M(SLIME), G(PILLARS), 3},
};
const Region climb_region = {LAYOUT_FLIGHTS, ROLES(climb), .drawn = 3};

const Region spring_region = {LAYOUT_GROTTO, .guardian = {M(NAGA), G(BASIN), 3}};
// clang-format on
