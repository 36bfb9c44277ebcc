#include "ui/scene/artwork.h"

static const char *const art_names[ART_COUNT] = {
    [ART_HERO] = "hero",
    [ART_HERO_DEAD] = "hero-dead",
    [ART_GOBLIN] = "monster/goblin",
    [ART_EXIT] = "terrain/exit",
    [ART_BANK_NORTH] = "terrain/water-edge",
    [ART_BANK_SOUTH] = "terrain/water-edge-south",
    [ART_BANK_SIDE] = "terrain/water-edge-side",
    [ART_ARROW] = "intent/arrow",
    [ART_HATCH] = "intent/hatch",
    [ART_LINE] = "intent/line",
    [ART_FACING] = "intent/facing",
    [ART_TARGET] = "intent/target",
    [ART_ASLEEP] = "intent/sleep",
    [ART_STUNNED] = "intent/stunned",
    [ART_ALERT] = "intent/alert",
    [ART_RATION] = "intent/ration",
    [ART_RING] = "intent/ring",
    [ART_SLASH] = "effect/slash",
    [ART_SPARK] = "effect/spark",
    [ART_PUFF] = "effect/puff",
    [ART_BLAST] = "effect/blast",
    [ART_SPLASH] = "effect/splash",
    [ART_BOLT] = "effect/bolt",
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
        .door = {sheet_sprite_in(sheet, theme, "door"), sheet_sprite_in(sheet, theme, "door-open"),
                 sheet_sprite_in(sheet, theme, "locked-door")},
        .side_door = {sheet_sprite_in(sheet, theme, "door-side"),
                      sheet_sprite_in(sheet, theme, "door-side-open"),
                      sheet_sprite_in(sheet, theme, "locked-door-side")},
    };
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
    for (Art art = ART_NONE + 1; art < ART_COUNT; art++)
        artwork->named[art] = sheet_sprite(sheet, art_names[art]);
}
