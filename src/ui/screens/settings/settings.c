#include "ui/screens/settings/settings.h"

#include "base/number.h"
#include "ui/shell/dialog.h"

enum { VOLUME_STEP = 10 };

static void adjust_ui_scale(Choice choice) {
    Settings *settings = &choice.shell->settings;
    settings->ui_scale = choice_cycle(choice, settings->ui_scale, UI_SCALE_MAX + 1);
    shell_apply_settings(choice.shell);
}

static void adjust_map_zoom(Choice choice) {
    Settings *settings = &choice.shell->settings;
    settings->map_zoom = choice_cycle(choice, settings->map_zoom, MAP_ZOOM_MAX + 1);
    shell_apply_settings(choice.shell);
}

static void adjust_renderer(Choice choice) {
    Settings *settings = &choice.shell->settings;
    settings->renderer =
        (RendererChoice)choice_cycle(choice, (int)settings->renderer, RENDERER_COUNT);
    shell_apply_settings(choice.shell);
}

static void apply_and_sound(Shell *shell) {
    shell_apply_settings(shell);
    audio_play(shell->audio, SOUND_MENU_PICK);
}

static void step_volume(Choice choice, int *volume) {
    *volume = clamp(*volume + choice.step * VOLUME_STEP, 0, VOLUME_MAX);
    apply_and_sound(choice.shell);
}

static void adjust_volume(Choice choice) {
    step_volume(choice, &choice.shell->settings.volume);
}

static void adjust_music_volume(Choice choice) {
    step_volume(choice, &choice.shell->settings.music_volume);
    audio_sample_music(choice.shell->audio);
}

static void toggle_mute(Choice choice) {
    choice.shell->settings.mute ^= true;
    apply_and_sound(choice.shell);
}

static void toggle_contrast(Choice choice) {
    choice.shell->settings.high_contrast ^= true;
    shell_apply_settings(choice.shell);
}

static void toggle_motion(Choice choice) {
    choice.shell->settings.reduced_motion ^= true;
    shell_apply_settings(choice.shell);
}

static void toggle_fullscreen(Choice choice) {
    shell_press(choice.shell, (Press){.action = ACTION_FULLSCREEN});
}

static void add_scale(Menu *menu, MenuRow row, int scale) {
    char value[16] = "Auto";
    if (scale != SETTING_AUTO)
        text_format(value, sizeof value, "%d×", scale);
    row.value = value;
    menu_add(menu, row);
}

static void add_switch(Menu *menu, const Shell *shell, MenuRow row, bool on) {
    if (shell->touch)
        row.box = on ? BOX_TICKED : BOX_EMPTY;
    row.value = on ? "On" : "Off";
    menu_add(menu, row);
}

static void add_sound(const Shell *shell, Menu *menu) {
    const Settings *settings = &shell->settings;
    char value[16];
    text_format(value, sizeof value, "%d%%", settings->volume);
    menu_add(menu, (MenuRow){"Volume", value, .adjust = adjust_volume});
    text_format(value, sizeof value, "%d%%", settings->music_volume);
    menu_add(menu, (MenuRow){"Music volume", value, "How loud it is beside the other sounds.",
                             .adjust = adjust_music_volume});
    add_switch(menu, shell, (MenuRow){.label = "Mute", .adjust = toggle_mute}, settings->mute);
}

static void add_sizes(const Shell *shell, Menu *menu) {
    const Settings *settings = &shell->settings;
    char detail[LINE_SIZE] = "The size of text and panels.";
    if (settings->ui_scale > painter_scale(shell->painter))
        text_format(detail, sizeof detail, "This window has room for %d× at most.",
                    painter_scale(shell->painter));
    add_scale(menu, (MenuRow){.label = "Text size", .detail = detail, .adjust = adjust_ui_scale},
              settings->ui_scale);
    add_scale(menu,
              (MenuRow){.label = "Map zoom",
                        .detail = "The size of the map's cells.",
                        .adjust = adjust_map_zoom},
              settings->map_zoom);
    add_switch(menu, shell, (MenuRow){.label = "Full screen", .adjust = toggle_fullscreen},
               display_is_fullscreen(&shell->display));
}

static void add_access(const Shell *shell, Menu *menu) {
    const Settings *settings = &shell->settings;
    add_switch(menu, shell,
               (MenuRow){.label = "High contrast",
                         .detail = "Brighter text and a plainer map.",
                         .adjust = toggle_contrast},
               settings->high_contrast);
    add_switch(menu, shell,
               (MenuRow){.label = "Reduced motion",
                         .detail = "No gliding, shaking or flicker.",
                         .adjust = toggle_motion},
               settings->reduced_motion);
    char font[LINE_SIZE];
    const char *name = font_list_name(settings->font);
    text_copy_plain(font, sizeof font, name, strlen(name));
    menu_add(menu, (MenuRow){"Font", font, "Read in any font on this computer.",
                             .outside_text = true, .open = font_list_open});
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    const Settings *settings = &shell->settings;
    Menu *menu = &dialog->menu;
    dialog_set_title(dialog, "Settings");
    add_sound(shell, menu);
    add_sizes(shell, menu);
    add_access(shell, menu);
    menu_add(menu, (MenuRow){"Drawing", settings->renderer == RENDERER_GPU ? "GPU" : "Software",
                             "Takes effect at the next start.", .adjust = adjust_renderer});
    menu_add(menu, (MenuRow){.label = "Keys and buttons",
                             .detail = "Change what each one does.",
                             .open = key_list_open});
}

void settings_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill};
    dialog_open(shell, &type, 0);
}
