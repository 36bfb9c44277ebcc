#include "ui/scene/artwork.h"

#include "base/text.h"

static const char *const art_names[ART_COUNT] = {
    [ART_GOBLIN] = "monster/goblin",
    [ART_EXIT] = "terrain/exit",
    [ART_HOT_VENT] = "terrain/vent-hot",
    [ART_BANK_NORTH] = "terrain/water-edge",
    [ART_BANK_SOUTH] = "terrain/water-edge-south",
    [ART_BANK_SIDE] = "terrain/water-edge-side",
    [ART_JOINED_OIL] = "terrain/oil-joined",
    [ART_SCORCH] = "trace/scorch",
    [ART_REMAINS] = "trace/remains",
    [ART_ARROW] = "intent/arrow",
    [ART_HATCH] = "intent/hatch",
    [ART_LINE] = "intent/line",
    [ART_FACING] = "intent/facing",
    [ART_TARGET] = "intent/target",
    [ART_RISING] = "intent/rising",
    [ART_FALLING] = "intent/falling",
    [ART_DOOM] = "intent/doom",
    [ART_ASLEEP] = "intent/sleep",
    [ART_STUNNED] = "intent/stunned",
    [ART_ALERT] = "intent/alert",
    [ART_RATION] = "intent/ration",
    [ART_COIN] = "intent/coin",
    [ART_RING] = "intent/ring",
    [ART_SHOVE] = "intent/shove",
    [ART_SWAP] = "intent/swap",
    [ART_OMEN] = "intent/omen",
    [ART_RALLY] = "intent/rally",
    [ART_STOKE] = "intent/stoke",
    [ART_DRINK] = "intent/drink",
    [ART_SLUICE] = "intent/sluice",
    [ART_CROWN] = "intent/crown",
    [ART_SLASH] = "effect/slash",
    [ART_SPARK] = "effect/spark",
    [ART_PUFF] = "effect/puff",
    [ART_BLAST] = "effect/blast",
    [ART_SPLASH] = "effect/splash",
    [ART_BOLT] = "effect/bolt",
    [ART_SHOCK] = "effect/shock",
    [ART_BLESSING] = "effect/blessing",
    [ART_DUST] = "effect/dust",
    [ART_NOTES] = "effect/notes",
    [ART_FLOUR] = "effect/flour",
    [ART_STEAM] = "effect/steam",
    [ART_CURSOR] = "ui/cursor",
    [ART_HEART] = "ui/heart",
    [ART_FOOD] = "ui/food",
    [ART_ATTACK] = "ui/attack",
    [ART_SHIELD] = "ui/shield",
    [ART_POTION] = "ui/potion",
    [ART_GOLD] = "ui/gold",
    [ART_KEY] = "ui/key",
    [ART_DEPTH] = "ui/depth",
    [ART_NOTE] = "ui/note",
    [ART_SKULL] = "ui/skull",
    [ART_DICE] = "ui/dice",
    [ART_EYE] = "ui/eye",
    [ART_WATER] = "ui/water",
    [ART_TIDE] = "ui/tide",
    [ART_VOW] = "ui/vow",
};

static ThemeTiles find_theme(const Sheet *sheet, const char *theme) {
    return (ThemeTiles){
        .floor = sheet_sprite_in(sheet, theme, "floor"),
        .detail = sheet_sprite_in(sheet, theme, "detail"),
        .hallway = sheet_sprite_in(sheet, theme, "hallway"),
        .shade = sheet_sprite_in(sheet, theme, "shade"),
        .pillar = sheet_sprite_in(sheet, theme, "pillar"),
        .wall_front = sheet_sprite_in(sheet, theme, "wall-front"),
        .wall_detail = sheet_sprite_in(sheet, theme, "wall-detail"),
        .wall_top = sheet_sprite_in(sheet, theme, "wall-top"),
        .edge_north = sheet_sprite_in(sheet, theme, "edge-north"),
        .edge_west = sheet_sprite_in(sheet, theme, "edge-west"),
        .edge_east = sheet_sprite_in(sheet, theme, "edge-east"),
        .end_west = sheet_sprite_in(sheet, theme, "end-west"),
        .end_east = sheet_sprite_in(sheet, theme, "end-east"),
        .step_north = sheet_sprite_in(sheet, theme, "step-north"),
        .step_south = sheet_sprite_in(sheet, theme, "step-south"),
        .step_west = sheet_sprite_in(sheet, theme, "step-west"),
        .door = {sheet_sprite_in(sheet, theme, "door"), sheet_sprite_in(sheet, theme, "door-open"),
                 sheet_sprite_in(sheet, theme, "locked-door")},
        .side_door = {sheet_sprite_in(sheet, theme, "door-side"),
                      sheet_sprite_in(sheet, theme, "door-side-open"),
                      sheet_sprite_in(sheet, theme, "locked-door-side")},
        .emblem = sheet_sprite_in(sheet, "region", theme),
    };
}

static Sprite find_pose(const Sheet *sheet, const HeroInfo *hero, const char *pose) {
    char name[64];
    text_format(name, sizeof name, "%s %s", hero->name, pose);
    return sheet_sprite_in(sheet, "hero", name);
}

static HeroSprites find_hero(const Sheet *sheet, const HeroInfo *hero) {
    if (!hero->move)
        return (HeroSprites){.idle = sheet_sprite(sheet, "hero"),
                             .dead = sheet_sprite(sheet, "hero-dead")};
    return (HeroSprites){sheet_sprite_in(sheet, "hero", hero->name), find_pose(sheet, hero, "move"),
                         find_pose(sheet, hero, "dead"),
                         sheet_sprite_in(sheet, "move", hero->move)};
}

static bool is_theme_tile(Terrain terrain) {
    return terrain_is_stone(terrain) || terrain_is_bare(terrain) || terrain == TERRAIN_PILLAR;
}

void artwork_find(Artwork *artwork, const Sheet *sheet) {
    *artwork = (Artwork){0};
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        artwork->themes[theme] = find_theme(sheet, theme_names[theme]);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        const char *name = terrain == TERRAIN_CRUMBLING ? "crumbling" : terrain_info(terrain)->name;
        if (!is_theme_tile(terrain))
            artwork->terrain[terrain] = sheet_sprite_in(sheet, "terrain", name);
    }
    for (HeroKind kind = 0; kind < HERO_COUNT; kind++)
        artwork->heroes[kind] = find_hero(sheet, hero_info(kind));
    for (int when = 0; when < BLESSING_WHENS; when++)
        artwork->whens[when] = sheet_sprite_in(sheet, "when", blessing_when_names[when]);
    for (int then = 0; then < BLESSING_THENS; then++)
        artwork->thens[then] = sheet_sprite_in(sheet, "then", blessing_then_names[then]);
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++)
        artwork->traits[trait] = sheet_sprite_in(sheet, "trait", trait_names[trait]);
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        artwork->features[feature] = sheet_sprite_in(sheet, "feature", feature_names[feature]);
    for (Art art = ART_NONE + 1; art < ART_COUNT; art++)
        artwork->named[art] = sheet_sprite(sheet, art_names[art]);
}

Sprite artwork_way(const Artwork *artwork, const Way *way) {
    return way->feature != FEATURE_NONE ? artwork->features[way->feature]
                                        : artwork->themes[way->theme].emblem;
}
