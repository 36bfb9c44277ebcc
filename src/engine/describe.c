#include "engine/describe.h"

#include "engine/campaigns/campaign.h"
#include "engine/words/effects.h"
#include "engine/words/fields.h"
#include "engine/words/template.h"

static void write_item_title(Description *description, Mode mode, Item item) {
    const ItemInfo *info = item_info(item.kind);
    SET(description->title, "%s", info->name);
    /* In Expedition such a thing is carried for its effect, and a 0 would make it look like junk.
     */
    if (mode == MODE_EXPEDITION && item.stat == 0)
        return;
    if (info->item_class == CLASS_WEAPON)
        ADD(description->title, " (attack %d)", item.stat);
    else if (info->item_class == CLASS_ARMOUR)
        ADD(description->title, " (defence %d)", item.stat);
    else if (info->item_class == CLASS_TOOL)
        ADD(description->title, " (%d use%s)", item.stat, item.stat == 1 ? "" : "s");
}

static void write_classic_item_text(Description *description, ItemKind kind) {
    const ItemInfo *info = item_info(kind);
    Range stat = info->classic_stat;
    if (info->item_class != CLASS_COUNTED)
        SET(description->text,
            "Loot, with %s from %d to %d. It does not change combat, and breaks if you step on it "
            "with a full bag.",
            info->item_class == CLASS_WEAPON ? "an attack" : "a defence", stat.lowest,
            stat.highest);
    else if (stat.highest > 0)
        SET(description->text, "From %d to %d gold.", stat.lowest, stat.highest);
    else
        SET(description->text, "%s",
            kind == ITEM_NOTE ? "Someone came this way before." : info->description);
}

Description describe_item(Mode mode, Item item) {
    const ItemInfo *info = item_info(item.kind);
    Description description = {0};
    write_item_title(&description, mode, item);
    if (mode != MODE_EXPEDITION) {
        write_classic_item_text(&description, item.kind);
        return description;
    }
    Blank blanks[] = {
        {"stat", NULL, item.stat}, {"power", NULL, info->power}, {"reach", NULL, info->reach}};
    for (int i = 0; i < ITEM_MAX_EFFECTS && info->effects[i].when != WHEN_NEVER; i++) {
        ADD(description.text, "%s", i > 0 ? " " : "");
        effect_append_text(&info->effects[i], description.text, sizeof description.text);
    }
    if (info->description) {
        ADD(description.text, "%s", description.text[0] ? " " : "");
        template_append(description.text, sizeof description.text, info->description, blanks,
                        COUNT_OF(blanks));
    }
    if (info->refill > 0)
        ADD(description.text, " In the Deep Well, stairs refill it to %d.", info->refill);
    if (info->item_class == CLASS_WEAPON && item.stat > 0)
        ADD(description.text, " In hand, it adds %d to your attack.", item.stat);
    if (info->item_class == CLASS_ARMOUR && item.stat > 0)
        ADD(description.text,
            " It takes %d off each blow, to no less than 1; only your best "
            "defence counts.",
            item.stat);
    return description;
}

static void write_classic_monster_text(Description *description, const ViewMonster *monster) {
    static const char *const ways[DIRECTION_COUNT] = {"up", "right", "down", "left"};
    const MonsterInfo *info = monster_info(monster->kind);
    SET(description->text,
        "It never starts a fight. Your blow lands %d%% of the time; otherwise "
        "you lose %d %s. ",
        monster->hit_percent, monster->attack, info->attack == ATTACK_RUST ? "attack" : "health");
    if (!info->patrol) {
        ADD(description->text, "It %s.",
            info->gait == GAIT_STILL ? "never moves" : "moves at random");
        return;
    }
    ADD(description->text, "Its round:");
    for (int step = 0; info->patrol[step] != '\0'; step++)
        ADD(description->text, " %s%c", ways[patrol_direction(info->patrol, step)],
            info->patrol[step + 1] != '\0' ? ',' : '.');
}

Description describe_monster(const View *view, const ViewMonster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    Description description = {0};
    if (monster->trait != TRAIT_NONE)
        SET(description.title, "%s ", trait_names[monster->trait]);
    ADD(description.title, "%s (health %d/%d)", info->name, monster->health, monster->max_health);
    if (view->mode != MODE_EXPEDITION) {
        write_classic_monster_text(&description, monster);
        return description;
    }
    Blank blanks[] = {{"attack", NULL, monster->attack},
                      {"reach", NULL, info->reach},
                      {"rests", NULL, info->rests},
                      {"toll", NULL, info->toll},
                      {"power", NULL, info->power}};
    template_append(description.text, sizeof description.text, info->description, blanks,
                    COUNT_OF(blanks));
    if (monster->trait != TRAIT_NONE)
        ADD(description.text, " %s", describe_trait(monster->trait).text);
    if (info->rises && !monster_has_life_left(info, monster->pattern_step))
        ADD(description.text, " This one has risen already.");
    if (monster->mood == MOOD_ASLEEP)
        ADD(description.text, " Any blow lands while it sleeps; after that, one from the front");
    else
        ADD(description.text, " From the front your blow");
    ADD(description.text, " lands %d%% of the time.", monster->hit_percent);
    int idle = monster->stunned + monster->rests;
    if (idle == 1)
        ADD(description.text, " After what it shows, it stands still for a turn.");
    else if (idle > 1)
        ADD(description.text, " After what it shows, it stands still for %d turns.", idle);
    if (monster->carries.kind == ITEM_RATION)
        ADD(description.text, " It carries %d food.", monster->carries.stat);
    else if (monster->carries.kind != ITEM_NONE)
        ADD(description.text, " It carries: %s.",
            describe_item(view->mode, monster->carries).title);
    return description;
}

Description describe_terrain(Terrain terrain) {
    const TerrainInfo *info = terrain_info(terrain);
    Description description = {0};
    Blank blanks[] = {{"damage", NULL, info->damage},      {"food", NULL, info->extra_food},
                      {"drowning", NULL, DROWNING_DAMAGE}, {"power", NULL, info->power},
                      {"period", NULL, VENT_PERIOD},       {"healing", NULL, SPRING_HEALING}};
    SET(description.title, "%s", terrain == TERRAIN_SIDE_WALL ? "wall" : info->name);
    template_append(description.text, sizeof description.text, info->description, blanks,
                    COUNT_OF(blanks));
    return description;
}

/* With what this game's extras change. */
static Description describe_ground(const View *view, Terrain terrain) {
    Description description = describe_terrain(terrain);
    if (terrain == TERRAIN_EXIT && view->depth < campaign_depth(campaign_of_view(view)))
        SET(description.text, "It leads to the next cavern, with a ration on the way.");
    if (terrain == TERRAIN_DEEP_WATER && view->tide_period > 0)
        ADD(description.text, " In the flood, a turn in it costs you %d health.", FLOOD_DAMAGE);
    if (terrain == TERRAIN_ENEMIES && extras_have(view->extras, EXTRA_POOLS))
        ADD(description.text, " Here each takes 1 to 3 hits to kill.");
    if (terrain == TERRAIN_ENEMIES && extras_have(view->extras, EXTRA_ROAMING))
        ADD(description.text, " They take a step each turn, towards you if they see your lantern.");
    return description;
}

static Description describe_lying_item(const View *view, Point at) {
    Item item = view_item(view, at);
    Description description = describe_item(view->mode, item);
    if (view->mode != MODE_EXPEDITION)
        SET(description.title, "%s", item_info(item.kind)->name);
    if (view_cell(view, at).terrain == TERRAIN_DEEP_WATER)
        ADD(description.text, " It is out of reach until the water is lowered.");
    if (view_cell(view, at).terrain == TERRAIN_SHRINE)
        ADD(description.text, " Step on the shrine to buy it for %d gold.",
            view_listing(view, item.kind).price);
    return description;
}

static Description describe_known_way(const View *view, const Way *way) {
    Description description = describe_way(way);
    if (view_cell(view, way->at).terrain == TERRAIN_SEALED_STAIRS)
        ADD(description.text, " %s", describe_terrain(TERRAIN_SEALED_STAIRS).text);
    return description;
}

Description describe_cell(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    const ViewMonster *monster = view_monster_at(view, at);
    if (monster)
        return describe_monster(view, monster);
    if (view_offer_at(view, at))
        return describe_offer(&view->hero, view_offer_at(view, at));
    if (exchanges_find(&view->exchanges, at))
        return describe_exchange(&view->hero, exchanges_find(&view->exchanges, at));
    if (ways_find(&view->ways, at))
        return describe_known_way(view, ways_find(&view->ways, at));
    if (cell.item != ITEM_NONE)
        return describe_lying_item(view, at);
    if (cell.seen == SEEN_NEVER && !view->revealed)
        return (Description){"darkness", "You have not seen this place."};
    Description ground = describe_ground(view, (Terrain)cell.terrain);
    if (!point_equal(at, view->hero.at))
        return ground;
    Description hero = {.title = "you"};
    SET(hero.text, "Underfoot: %s. %s", ground.title, ground.text);
    return hero;
}

void describe_intent(const Intent *intent, char *text, size_t size) {
    static const char *const phrases[INTENT_COUNT] = {
        [INTENT_NONE] = "",
        [INTENT_WAIT] = "waits",
        [INTENT_SLEEP] = "asleep",
        [INTENT_STUNNED] = "off balance",
        [INTENT_STEP] = "steps",
        [INTENT_KICK] = "kicks an item",
        [INTENT_STRIKE] = "strikes for {damage}",
        [INTENT_LUNGE] = "lunges for {damage}",
        [INTENT_SHOT] = "shoots for {damage}",
        [INTENT_CHARGE] = "charges for {damage}",
        [INTENT_LEAP] = "leaps for {damage}",
        [INTENT_BURST] = "bursts for {damage}",
        [INTENT_STEAL] = "steals {food} food",
        [INTENT_WEB] = "throws web",
        [INTENT_KINDLE] = "lights a fire",
        [INTENT_FLOOD] = "floods for {damage}",
        [INTENT_SUMMON] = "sows a sapling",
        [INTENT_RING] = "rings its bell",
        [INTENT_PUSH] = "shoves, or hits for {damage}",
        [INTENT_PULL] = "drags in",
        [INTENT_SWAP] = "changes places",
        [INTENT_DUST] = "sheds dust",
        [INTENT_EAT] = "eats a ration",
        [INTENT_ROLL] = "rolls for {damage}",
        [INTENT_BURROW] = "bursts up for {damage}",
        [INTENT_FORETELL] = "{damage} next turn",
        [INTENT_BEAM] = "beams for {damage}",
        [INTENT_LOB] = "scorches for {damage}",
        [INTENT_WALL] = "raises pillars",
        [INTENT_RALLY] = "drums",
        [INTENT_STOKE] = "stokes its friends",
        [INTENT_DRINK] = "drinks",
        [INTENT_SLUICE] = "moves the water",
    };
    Blank blanks[] = {{"damage", NULL, intent->damage}, {"food", NULL, intent->food_loss}};
    text[0] = '\0';
    template_append(text, size, phrases[intent->kind], blanks, COUNT_OF(blanks));
    if (intent->attack_loss > 0)
        text_append(text, size, ", rusts %d", intent->attack_loss);
}
