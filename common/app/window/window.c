#include "app/window/window.h"

#include "base/path.h"
#include "gfx/gl.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <ctype.h>
#include <stdlib.h>

static GLFWwindow *window;
static Input input;
static bool shown;
static bool has_keymap; // under Wayland it arrives late, and asking for a name before then crashes

// The last files that were dropped on the window, until there is time for them.
static Path *dropped;
static int dropped_count;

// GLFW numbers letters, digits and the space bar as ASCII does, and so do we.
static int our_key(int glfw_key) {
    if (glfw_key == GLFW_KEY_ESCAPE)
        return KEY_ESCAPE;
    return glfw_key == GLFW_KEY_F12 ? KEY_F12 : glfw_key;
}

static void on_key(GLFWwindow *from, int key, int scancode, int action, int modifiers) {
    (void)from, (void)scancode;
    has_keymap = true;
    int ours = our_key(key);
    if (ours >= 0 && ours < KEY_COUNT && action != GLFW_REPEAT)
        input_key(&input, ours, action == GLFW_PRESS, modifiers & GLFW_MOD_SHIFT,
                  platform_seconds());
}

static void on_cursor(GLFWwindow *from, double x, double y) {
    (void)from;
    input_cursor(&input, (float)x, (float)y);
}

static void on_cursor_enter(GLFWwindow *from, int entered) {
    (void)from;
    input.has_cursor &= entered;
}

static void on_button(GLFWwindow *from, int button, int action, int modifiers) {
    (void)from, (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_RIGHT)
        input_button(&input, button == GLFW_MOUSE_BUTTON_RIGHT, action == GLFW_PRESS);
}

static void on_scroll(GLFWwindow *from, double x, double y) {
    (void)from, (void)x;
    input.scroll += (float)y;
}

// Loading takes long and polls for events, which GLFW forbids inside a callback. So it waits.
static void on_drop(GLFWwindow *from, int count, const char **paths) {
    (void)from;
    free(dropped);
    dropped = calloc((size_t)count, sizeof *dropped);
    dropped_count = dropped ? count : 0;
    for (int i = 0; i < dropped_count; i++)
        dropped[i] = path_from(paths[i]);
}

static void deliver_drop(DropHandler *drop) {
    Path *taken = dropped; // another drop may arrive meanwhile
    int count = dropped_count;
    dropped = NULL;
    dropped_count = 0;
    const char **paths = calloc((size_t)count, sizeof *paths);
    for (int i = 0; paths && i < count; i++)
        paths[i] = taken[i].text;
    if (paths)
        drop(count, paths);
    free((void *)paths);
    free(taken);
}

static void listen_for_events(void) {
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetCursorEnterCallback(window, on_cursor_enter);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
}

// At 150% scaling the usual window is as large as a laptop's screen, taskbar and all.
static void fit_to_work_area(void) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    if (!monitor)
        return;
    int area_x, area_y, area_width, area_height, left, top, right, bottom, width, height;
    glfwGetMonitorWorkarea(monitor, &area_x, &area_y, &area_width, &area_height);
    glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
    glfwGetWindowSize(window, &width, &height);
    int room_across = area_width - left - right, room_down = area_height - top - bottom;
    double fit = fmin((double)room_across / width, (double)room_down / height);
    if (fit <= 0 || fit >= 1)
        return;
    width = (int)fmax(width * fit, 1);
    height = (int)fmax(height * fit, 1);
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, area_x + left + (room_across - width) / 2,
                     area_y + top + (room_down - height) / 2);
}

static bool glfw_failed(const char *what, Error *error) {
    const char *reason = NULL;
    glfwGetError(&reason);
    error_set(error, "%s (%s)", what, reason ? reason : "no reason given");
    glfwTerminate();
    window = NULL;
    return false;
}

bool window_open(const char *title, int width, int height, bool wanted, Error *error) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (!glfwInit())
        return glfw_failed(
            wanted ? "cannot open a window; without a display, use --screenshot FILE.png"
                   : "cannot open a hidden window",
            error);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS insists
    glfwWindowHint(GLFW_SAMPLES, 4);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    window = glfwCreateWindow(width, height, title, NULL, NULL);
    if (window)
        glfwMakeContextCurrent(window);
    if (!window || !gladLoadGL(glfwGetProcAddress))
        return glfw_failed("this course needs OpenGL 3.3, and the driver does not offer it", error);
    glfwSwapInterval(1);
    shown = false;
    listen_for_events();
    if (wanted)
        fit_to_work_area();
    return true;
}

void window_close(void) {
    if (window)
        glfwTerminate();
    window = NULL;
}

void window_run(bool (*frame)(Input *input), DropHandler *drop) {
    while (!glfwWindowShouldClose(window)) {
        WindowSize size = window_size();
        if (size.width == 0 || size.height == 0 || glfwGetWindowAttrib(window, GLFW_ICONIFIED)) {
            glfwWaitEvents();
            continue;
        }
        if (!frame(&input))
            break;
        glfwPollEvents();
        if (dropped_count > 0)
            deliver_drop(drop);
    }
}

void window_stay_responsive(void) {
    glfwPollEvents();
}

void window_present(void) {
    if (!shown)
        glfwShowWindow(window);
    shown = true;
    glfwSwapBuffers(window);
}

WindowSize window_size(void) {
    WindowSize size;
    int across, down;
    glfwGetFramebufferSize(window, &size.width, &size.height);
    glfwGetWindowSize(window, &across, &down);
    glfwGetWindowContentScale(window, &size.display_scale, NULL);
    size.units = (vec2s){{(float)across, (float)down}};
    return size;
}

void window_set_title(const char *title) {
    glfwSetWindowTitle(window, title);
}

int window_key_name(int key) {
    const char *name = key && has_keymap ? glfwGetKeyName(key, 0) : NULL;
    bool is_ascii = name && name[0] && !name[1];
    return is_ascii ? toupper((unsigned char)name[0]) : key;
}
