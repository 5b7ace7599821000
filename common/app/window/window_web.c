// The window is a canvas. The page (docs/book/site/demo/) passes on its events and asks for each
// frame, so that a demo which is out of sight costs nothing.
#include "app/window/window.h"
#include "base/platform.h"
#include "base/text.h"

#include <emscripten.h>
#include <emscripten/html5.h>

#define CANVAS "#demo-canvas"

enum { MAX_DROPPED = 32 };

static Input input;
static bool (*run_frame)(Input *input);
static DropHandler *take_drop;

bool window_open(const char *title, int width, int height, bool wanted, Error *error) {
    (void)title, (void)width, (void)height, (void)wanted;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CANVAS, &attributes);
    if (context <= 0)
        return error_set(error, "this browser does not offer WebGL2");
    emscripten_webgl_make_context_current(context);
    return true;
}

void window_close(void) {
}

void window_run(bool (*frame)(Input *input), DropHandler *drop) {
    take_drop = drop;
    run_frame = frame;
}

void window_stay_responsive(void) {
}

void window_present(void) {
}

WindowSize window_size(void) {
    WindowSize size;
    double across, down;
    emscripten_get_canvas_element_size(CANVAS, &size.width, &size.height);
    emscripten_get_element_css_size(CANVAS, &across, &down);
    size.units = (vec2s){{(float)across, (float)down}};
    size.display_scale = (float)size.width / size.units.x;
    return size;
}

void window_set_title(const char *title) {
    (void)title;
}

int window_key_name(int key) {
    return key;
}

// False if the chapter has failed.
EMSCRIPTEN_KEEPALIVE bool web_frame(void) {
    return run_frame && run_frame(&input);
}

EMSCRIPTEN_KEEPALIVE void web_key(int key, bool down, bool shift) {
    input_key(&input, key, down, shift, platform_seconds());
}

// A finger that lands has `jumped`, and has not dragged.
EMSCRIPTEN_KEEPALIVE void web_cursor(float x, float y, bool jumped) {
    input.has_cursor &= !jumped;
    input_cursor(&input, x, y);
}

EMSCRIPTEN_KEEPALIVE void web_button(bool right, bool down) {
    input_button(&input, right, down);
}

EMSCRIPTEN_KEEPALIVE void web_scroll(float notches) {
    input.scroll += notches;
}

// `list` has a path on each line. The page has put the files there.
EMSCRIPTEN_KEEPALIVE void web_drop(char *list) {
    const char *paths[MAX_DROPPED];
    int count = 0;
    for (char *line; count < MAX_DROPPED && (line = text_next_line(&list));)
        paths[count++] = line;
    take_drop(count, paths);
}
