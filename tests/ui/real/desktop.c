#include "ui/real/desktop.h"

#include "store/files/paths.h"

#include <SDL_image.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>

#define SMALL "--window 640x480 --still"

enum { PATIENCE_MS = 60000, POLL_MS = 10 };

static Child server, game;
static char display_name[16];
static Display *display;
static Window window;

int desktop_set_up(void **state) {
    if (shell_set_up(state) != 0)
        return -1;
    server = child_start(LINK_PIPES, "exec Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp "
                                     "-noreset 2>/dev/null");
    text_format(display_name, sizeof display_name, ":%ld",
                strtol(child_read_until(&server, "\n"), NULL, 10));
    display = XOpenDisplay(display_name);
    if (!display)
        return -1;
    /* Off the window, where it lights nothing up. */
    XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, 0, 0);
    XSync(display, False);
    return 0;
}

static int stop(Child *child, int signal_number) {
    kill(child->id, signal_number);
    return child_wait(child);
}

int desktop_tear_down(void **state) {
    if (game.id > 0)
        stop(&game, SIGKILL);
    XCloseDisplay(display);
    stop(&server, SIGTERM);
    return shell_tear_down(state);
}

void desktop_run(const char *command) {
    shell_output("export DISPLAY=%s; %s", display_name, command);
}

void desktop_run_while_frozen(const char *command) {
    kill(game.id, SIGSTOP);
    desktop_run(command);
    kill(game.id, SIGCONT);
}

static void pause_within(Uint64 deadline, const char *awaited) {
    if (SDL_GetTicks64() > deadline)
        fail_msg("gave up waiting for %s", awaited);
    SDL_Delay(POLL_MS);
}

/* Returns whether it was the text that was wanted, and not just the list of its forms. */
static bool answer(const XSelectionRequestEvent *request, const char *text) {
    Atom form = XInternAtom(display, "UTF8_STRING", False);
    bool wants_text = request->target != XInternAtom(display, "TARGETS", False);

    if (wants_text)
        XChangeProperty(display, request->requestor, request->property, request->target, 8,
                        PropModeReplace, (const unsigned char *)text, (int)strlen(text));
    else
        XChangeProperty(display, request->requestor, request->property, XA_ATOM, 32,
                        PropModeReplace, (const unsigned char *)&form, 1);
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property,
                                   .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
    XSync(display, False);
    return wants_text;
}

void desktop_run_with_clipboard(const char *command, const char *text) {
    Window owner = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, XInternAtom(display, "CLIPBOARD", False), owner, CurrentTime);
    XSync(display, False);
    desktop_run(command);
    Uint64 deadline = SDL_GetTicks64() + PATIENCE_MS;
    for (XEvent event;; pause_within(deadline, "a request for the clipboard")) {
        if (!XCheckTypedEvent(display, SelectionRequest, &event))
            continue;
        if (answer(&event.xselectionrequest, text))
            return;
        desktop_run(command); /* sdl2-compat pastes nothing until it knows the forms */
    }
}

/* Across the middle of the screen, where the game's window opens. */
static bool is_blank(void) {
    enum { ROW = 300, LENGTH = 800 };
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 0, ROW, LENGTH, 1, AllPlanes, ZPixmap);
    bool blank = true;
    for (int x = LENGTH / 4; blank && x < LENGTH * 3 / 4; x++)
        blank = XGetPixel(image, x, 0) == XGetPixel(image, LENGTH / 2, 0);
    XDestroyImage(image);
    return blank;
}

/* With no window manager, SDL gives its window the focus itself. It may replace that window while
 * it makes a renderer, so only the one that has been drawn in is the game's. */
void desktop_start_unsized(const char *arguments) {
    XSetInputFocus(display, None, RevertToNone, CurrentTime);
    XSync(display, False);
    game = child_start(LINK_PIPES, path_format("DISPLAY=%s SDL_AUDIODRIVER=dummy exec stepwell %s",
                                               display_name, arguments)
                                       .text);
    Uint64 deadline = SDL_GetTicks64() + PATIENCE_MS;
    while (is_blank())
        pause_within(deadline, "the first picture");
    for (int unused = 0; XGetInputFocus(display, &window, &unused), window == None;)
        pause_within(deadline, "the focus");
}

void desktop_start_game(const char *arguments) {
    desktop_start_unsized(path_format(SMALL " %s", arguments).text);
}

const char *desktop_window_size(void) {
    XWindowAttributes attributes;
    assert_true(XGetWindowAttributes(display, window, &attributes));
    return shell_output("printf %dx%d", attributes.width, attributes.height);
}

static bool window_shows(const SDL_Surface *picture) {
    XImage *image = XGetImage(display, window, 0, 0, (unsigned)picture->w, (unsigned)picture->h,
                              AllPlanes, ZPixmap);
    const Uint32 *pixels = picture->pixels;
    bool same = true;
    for (int i = 0; same && i < picture->w * picture->h; i++)
        same = ((XGetPixel(image, i % picture->w, i / picture->w) ^ pixels[i]) & 0xFFFFFFU) == 0;
    XDestroyImage(image);
    return same;
}

void desktop_await_picture(const char *arguments) {
    SDL_Surface *file = IMG_Load(
        shell_output("stepwell " SMALL
                     " --screenshot wanted.png %s >/dev/null && printf %%s \"$PWD/wanted.png\"",
                     arguments));
    assert_non_null(file);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB888, 0);
    SDL_FreeSurface(file);
    Uint64 deadline = SDL_GetTicks64() + PATIENCE_MS;
    while (!window_shows(picture))
        pause_within(deadline, arguments);
    SDL_FreeSurface(picture);
}

void desktop_close_game(void) {
    XEvent request = {
        .xclient = {.type = ClientMessage,
                    .window = window,
                    .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                    .format = 32,
                    .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, window, False, NoEventMask, &request);
    XSync(display, False);
    assert_int_equal(child_wait(&game), 0);
}

void desktop_signal_game(int signal_number) {
    assert_int_equal(stop(&game, signal_number), 0);
}
