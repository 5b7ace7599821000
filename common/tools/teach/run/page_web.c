// What the book's controls, captions and editor ask of a running chapter. The only caller is
// docs/book/site/demo/chapter.js, which copies each string before its next call.
#include "app/frame/loop.h"
#include "teach/run/session.h"

#include <emscripten.h>

enum { NO_ANSWER, EXERCISE, CHALLENGE };

EMSCRIPTEN_KEEPALIVE void page_print_controls(void) {
    const Controls *controls = running_session()->controls;
    controls_write_json(controls, &controls->defaults, stdout);
}

EMSCRIPTEN_KEEPALIVE const char *page_control_text(int index) {
    static ControlText value;
    value = control_text(&running_session()->controls->items[index]);
    return value.text;
}

EMSCRIPTEN_KEEPALIVE bool page_set(const char *assignment) {
    return controls_assign(running_session()->controls, assignment, &(Error){0});
}

EMSCRIPTEN_KEEPALIVE bool page_has_plots(void) {
    return running_session()->scene->chapter->draw_hud != NULL;
}

EMSCRIPTEN_KEEPALIVE const char *page_view_summary(void) {
    return session_view(running_session())->summary;
}

EMSCRIPTEN_KEEPALIVE float page_view_heat_max(void) {
    return session_view(running_session())->heat_max;
}

EMSCRIPTEN_KEEPALIVE const char *page_mistake_summary(void) {
    return session_mistake(running_session())->summary;
}

EMSCRIPTEN_KEEPALIVE const char *page_mistake_excuse(void) {
    static Message excuse;
    excuse = session_mistake_excuse(running_session());
    return excuse.text;
}

EMSCRIPTEN_KEEPALIVE int page_mistake_edit_count(void) {
    return session_mistake(running_session())->edits.count;
}

EMSCRIPTEN_KEEPALIVE const char *page_mistake_edit(int index, bool wrong) {
    const Edit *edit = &session_mistake(running_session())->edits.items[index];
    return wrong ? edit->after : edit->before;
}

// The page writes the file, and the next frame loads and grades it as on the desktop.
EMSCRIPTEN_KEEPALIVE void page_use_answer(int which) {
    static const char answer[] = "answer.glsl", challenge[] = "challenge.glsl";
    Session *session = running_session();
    const char *before = session_answer(session);
    session->options.exercise = which == EXERCISE ? answer : NULL;
    session->options.challenge = which == CHALLENGE ? challenge : NULL;
    session_share_options(session);
    if (session_answer(session) != before)
        snapshot_clear(&session->last_safe); // it was another task's
    session->wants_grading = true;
    watch_changed(&session->watch); // takes note of the new text, so that it is graded only once
}

EMSCRIPTEN_KEEPALIVE bool page_answer_is_drawn(void) {
    return !running_session()->answer_is_unsafe;
}

// Why a shader did not build, or a frame failed.
EMSCRIPTEN_KEEPALIVE const char *page_problem(void) {
    return *loop_failure() ? loop_failure() : running_session()->hud.problem.text;
}

// The verdict on an answer, or why dropped files were refused.
EMSCRIPTEN_KEEPALIVE const char *page_notice(void) {
    return running_session()->hud.notice.text;
}

EMSCRIPTEN_KEEPALIVE bool page_notice_is_good(void) {
    return running_session()->hud.notice_is_good;
}
