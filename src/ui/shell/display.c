#include "ui/shell/display.h"

#include "base/number.h"
#include "store/files/paths.h"
#include "system/host.h"

#include <SDL_image.h>
#include <errno.h>
#include <math.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, LEAST_WIDTH = 640, LEAST_HEIGHT = 480 };

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0];
}

/* With no display SDL starts an invisible driver, and reports success. */
static bool lacks_display(void) {
    return !is_set("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy"));
}

/* Where it cannot work, libwayland prints an error of its own as soon as it is tried. */
static void pass_over_wayland(void) {
    if (strcmp(SDL_GetPlatform(), "Linux") == 0 && !is_set("XDG_RUNTIME_DIR") &&
        !is_set("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,KMSDRM,offscreen,dummy");
}

static bool start_video(bool unseen, Error *error) {
    if (unseen)
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    pass_over_wayland();
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Or sdl2-compat opens the window at half its size on a scaled Wayland desktop. It would
     * overwrite a hint. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 0);
    /* Or it passes a Russian keyboard off as a US one, whose symbols lie elsewhere. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "none");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(error, "no display: %s; play in the terminal with --headless",
                         SDL_GetError());
    if (lacks_display())
        return error_set(error, "no display to open a window on; play in the terminal with "
                                "--headless");
    return true;
}

/* These are only hints, so SDL's own variables still win. */
static void prefer_software(bool unseen) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    /* Wayland and macOS can show pixels only through the graphics card. */
    if (unseen || driver_is("x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

/* The screen may be smaller than the one that the size was chosen on. */
static WindowSize fit_to_screen(WindowSize size) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        size.width = min_of(size.width, screen.w);
        size.height = min_of(size.height, screen.h);
    }
    return (WindowSize){max_of(size.width, LEAST_WIDTH), max_of(size.height, LEAST_HEIGHT),
                        size.maximised};
}

static WindowSize opening_size(DisplayOptions options) {
    WindowSize last;
    if (options.remembers && window_size_load(&last))
        return fit_to_screen(last);
    return (WindowSize){.width = options.width ? options.width : DEFAULT_WIDTH,
                        .height = options.height ? options.height : DEFAULT_HEIGHT};
}

/* A window that fills the screen keeps the size that it would go back to. */
static void note_size(Display *display) {
    if (display_is_fullscreen(display))
        return;
    display->size.maximised = SDL_GetWindowFlags(display->window) & SDL_WINDOW_MAXIMIZED;
    if (!display->size.maximised)
        SDL_GetWindowSize(display->window, &display->size.width, &display->size.height);
}

static void remember_size(Display *display) {
    note_size(display);
    WindowSize now = display->size;
    WindowSize before = display->opened_at;
    Error error;
    if ((now.width != before.width || now.height != before.height ||
         now.maximised != before.maximised) &&
        !window_size_save(now, &error))
        (void)fprintf(stderr, "stepwell: warning: %s\n", error.message);
}

bool display_open(Display *display, DisplayOptions options, Error *error) {
    if (!start_video(options.unseen, error))
        return false;
    if (options.unseen || options.renderer == RENDERER_SOFTWARE)
        prefer_software(options.unseen);
    WindowSize size = opening_size(options);
    if (options.feigned_ratio > 0) {
        size.width = (int)lroundf((float)size.width * options.feigned_ratio);
        size.height = (int)lroundf((float)size.height * options.feigned_ratio);
    }
    *display = (Display){.remembers = options.remembers,
                         .feigned_ratio = options.feigned_ratio,
                         .opened_at = size,
                         .size = size};
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options.fullscreen && !options.unseen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (host_is_page()) /* which sees to all of that, through display_resize */
        flags = 0;
    display->window = SDL_CreateWindow("Stepwell", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.width, size.height, flags);
    if (!display->window)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(display->window, min_of(size.width, LEAST_WIDTH),
                             min_of(size.height, LEAST_HEIGHT));
    /* Not as a flag above, which sdl2-compat obeys but then forgets. */
    if (size.maximised)
        SDL_MaximizeWindow(display->window);
    display->renderer = SDL_CreateRenderer(display->window, -1, 0);
    return display->renderer || error_set(error, "cannot draw in the window: %s", SDL_GetError());
}

void display_close(Display *display) {
    if (display->window && display->remembers)
        remember_size(display);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    *display = (Display){0};
    SDL_Quit();
}

void display_set_icon(Display *display) {
    Path path;
    Error ignored; /* the desktop has a stock icon */
    if (host_is_page() || !paths_game_data("assets/icons/stepwell-64.png", &path, &ignored))
        return;
    SDL_Surface *icon = IMG_Load(path.text);
    SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
}

void display_resize(Display *display, Point pixels, float ratio) {
    display->feigned_ratio = ratio;
    SDL_SetWindowMinimumSize(display->window, 1, 1);
    SDL_SetWindowSize(display->window, pixels.x, pixels.y);
}

void display_set_fullscreen(Display *display, bool fullscreen) {
    if (host_is_page()) {
        host_set_fullscreen(fullscreen);
        return;
    }
    note_size(display);
    SDL_SetWindowFullscreen(display->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool display_is_fullscreen(const Display *display) {
    if (host_is_page())
        return host_is_fullscreen();
    return SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
}

Point display_pixels(const Display *display) {
    Point output = {0};
    SDL_GetRendererOutputSize(display->renderer, &output.x, &output.y);
    return output;
}

float display_pixel_ratio(const Display *display) {
    int width = 0;
    SDL_GetWindowSize(display->window, &width, NULL);
    float ratio = (float)display_pixels(display).x / (float)max_of(width, 1);
    return display->feigned_ratio > 0 ? ratio * display->feigned_ratio : ratio;
}

Point display_to_pixels(const Display *display, int x, int y) {
    Point window = {0};
    Point output = display_pixels(display);
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    return (Point){(int)((int64_t)x * output.x / max_of(window.x, 1)),
                   (int)((int64_t)y * output.y / max_of(window.y, 1))};
}

static bool write_png(SDL_Surface *picture, const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    if (!file)
        return false;
    bool written = IMG_SavePNG_RW(picture, file, 0) == 0;
    return SDL_RWclose(file) == 0 && written;
}

bool display_save_picture(const Display *display, const char *path, Error *error) {
    Point size = display_pixels(display);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_RGB24);
    errno = 0;
    bool saved = picture &&
                 SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                      picture->pixels, picture->pitch) == 0 &&
                 write_png(picture, path);
    if (!saved)
        error_set(error, "cannot write the screenshot %s: %s", path,
                  errno ? strerror(errno) : SDL_GetError());
    SDL_FreeSurface(picture);
    return saved;
}
