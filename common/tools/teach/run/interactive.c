// The tools in a window: reloading and grading on save, the HUD, F12 and dropped files.
#include "teach/run/tools.h"

#include "base/image_save.h"
#include "base/path.h"
#include "teach/run/session.h"

#include <stdlib.h>
#include <string.h>

// In seconds.
#define RELOAD_INTERVAL 0.25
#define FRAME_TIME_SMOOTHING 0.25

static struct {
    double last_frame, last_reload_check;
    int built_view, built_mistake;
    bool wants_screenshot;
    char title[256];
} state;

static void announce(Hud *hud, bool good, const Message *message) {
    hud->notice = *message;
    hud->notice_is_good = good;
    puts(message->text);
    fflush(stdout);
}

// Grades before drawing, since a full picture of a loop that never ends would freeze the window.
static bool grade(Session *session, Error *error) {
    session->hud.notice = (Message){0};
    session->answer_is_unsafe = false;
    if (!session_answer(session))
        return true;
    Grader grader = session_grader(session);
    Verdict verdict = {0};
    bool graded = grader_grade(&grader, session_answer(session), NULL, &verdict, error);
    session->answer_is_unsafe = !graded || verdict.was_stopped;
    if (!session->answer_is_unsafe)
        snapshot_clear(&session->last_safe); // the next build fills it again
    if (graded)
        announce(&session->hud, verdict.passed, &verdict.message);
    return graded;
}

static void show_problem(Hud *hud, const Error *error) {
    hud->problem = *error;
    fprintf(stderr, "%s\n", error->text);
}

static void keep_shaders_fresh(Session *session, double now) {
    bool saved = session->wants_grading;
    session->wants_grading = false;
    if (now - state.last_reload_check >= RELOAD_INTERVAL) {
        state.last_reload_check = now;
        saved |= watch_changed(&session->watch);
    }
    if (!saved && state.built_view == app_run_state.view.chosen &&
        state.built_mistake == app_run_state.mistake.chosen)
        return;
    if (saved || !session->answer_is_unsafe)
        session->hud.problem = (Error){0};
    Error error = {0};
    if (saved && !session_load_experiments(session, &error))
        show_problem(&session->hud, &error);
    if (saved && !grade(session, &error))
        show_problem(&session->hud, &error);
    if (!session_rebuild(session, false, &error))
        show_problem(&session->hud, &error);
    state.built_view = app_run_state.view.chosen;
    state.built_mistake = app_run_state.mistake.chosen;
}

static void save_screenshot(Hud *hud, const Target *window) {
    char path[32];
    int number = 1;
    do
        snprintf(path, sizeof path, "screenshot-%03d.png", number++);
    while (path_exists(path));
    Image image = {0};
    Error error;
    bool saved =
        target_read_image(window, &image, &error) && image_save_screenshot(path, &image, &error);
    free(image.rgba);
    Message message = {0};
    say(&message, "%s%s", saved ? "Saved " : "", saved ? path : error.text);
    announce(hud, saved, &message);
}

static void drop(int count, const char *const *paths) {
    const Chapter *chapter = running_session()->scene->chapter;
    Hud *hud = &running_session()->hud;
    Error error = {0};
    hud->notice = (Message){0};
    if (chapter->drop && !chapter->drop(count, paths, &error)) {
        say(&hud->notice, "%s", error.text);
        hud->notice_is_good = false;
        fprintf(stderr, "%s\n", error.text);
    }
}

static void update_title(const Session *session) {
    char title[sizeof state.title] = "";
    const Chapter *chapter = session->scene->chapter;
    const Control *first = chapter->controls;
    text_append(title, sizeof title, "%s%s", chapter->title,
                session->hud.problem.text[0] ? " - error" : "");
    if (first && first->name)
        text_append(title, sizeof title, " - %s %s", first->name, control_text(first).text);
    if (strcmp(title, state.title) != 0)
        window_set_title(memcpy(state.title, title, sizeof title));
}

static void time_frame(Hud *hud, double now) {
    double elapsed = now - state.last_frame;
    state.last_frame = now;
    double weight = hud->frame_ms > 0 ? fmin(elapsed / FRAME_TIME_SMOOTHING, 1) : 1;
    hud->frame_ms += (1000 * elapsed - hud->frame_ms) * weight;
}

static void before_draw(Input *input, WindowSize window) {
    Session *session = running_session();
    double now = platform_seconds();
    time_frame(&session->hud, now);
    // R brings back the first choices, and experiments.txt may have lost entries since.
    if (app_run_state.view.chosen >= session->experiments.views.count)
        app_run_state.view.chosen = 0;
    if (app_run_state.mistake.chosen >= session->experiments.mistakes.count)
        app_run_state.mistake.chosen = 0;
    input->drag_is_taken =
        control_panel_use(&session->hud.panel, session->controls, input, window.units);
    state.wants_screenshot = input->keys[KEY_F12].taps > 0;
    keep_shaders_fresh(session, now);
    update_title(session);
}

static void after_draw(const Target *target, const Frame *frame, WindowSize window) {
    Session *session = running_session();
    progress_finish(&app_run_state.progress);
    session_draw_hud(session, target, frame, window.display_scale);
    if (state.wants_screenshot)
        save_screenshot(&session->hud, target);
}

bool tools_join_loop(LoopHooks *hooks, Error *error) {
    Session *session = running_session();
    *hooks = (LoopHooks){.before_draw = before_draw, .after_draw = after_draw, .drop = drop};
    state.built_view = app_run_state.view.chosen;
    state.built_mistake = app_run_state.mistake.chosen;
    // An answer that does not compile still gets a window, to show why and to wait for a save.
    if (!grade(session, error)) {
        if (!path_exists(session_answer(session)))
            return false;
        show_problem(&session->hud, error);
    }
    state.last_frame = platform_seconds();
    return session_rebuild(session, false, error);
}
