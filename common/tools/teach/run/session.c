#include "teach/run/session.h"

#include "base/path.h"

#include <string.h>

Session *running_session(void) {
    static Session session;
    return &session;
}

static Variant chosen_variant(Session *session, const Experiment *view, bool raw) {
    const Task *task = session_grader(session).task;
    Variant variant = task_variant(task, session_answer(session));
    if (session->answer_is_unsafe && session->last_safe.count == 0)
        variant.answer = path_exists(task->starter.text) ? task->starter.text : NULL;
    else if (variant.answer)
        variant.snapshot = &session->last_safe;
    variant.view = view;
    variant.mistake = session_mistake(session);
    variant.raw = raw;
    return variant;
}

static const GLuint *programs_for(const char *expression) {
    Session *session = running_session();
    if (strcmp(session->probe.expression, expression) != 0) {
        session->probe = view_of(expression);
        programs_delete(&session->probe_programs);
        variant_build(&session->files, chosen_variant(session, &session->probe, true),
                      &session->probe_programs, &(EditsMade){0}, &(Error){0});
    }
    return session->probe_programs.ids[0] ? session->probe_programs.ids : NULL;
}

static void add_controls(Session *session) {
    static const char *const off_on[] = {"off", "on", NULL};
    const Control table[] = {
        {.name = "view",
         .as_choice = &app_run_state.view.chosen,
         .choices = app_run_state.view.names,
         .keys = "V",
         .help = "what is shown"},
        {.name = "mistake",
         .as_choice = &app_run_state.mistake.chosen,
         .choices = app_run_state.mistake.names,
         .keys = "M",
         .help = "a classic bug to switch on"},
        {.name = "hud",
         .as_choice = &session->shows_hud,
         .choices = off_on,
         .keys = "H",
         .help = "the text and plots over the picture"},
        {0},
    };
    controls_add(session->controls, session->scene->chapter->controls);
    controls_add(session->controls, table);
    session->hud.panel.row_count = session->controls->count; // the mouse steers the rest
    scene_add_controls(session->scene, session->controls);
}

static bool load_tasks(Session *session, Error *error) {
    const char *folder = session->files.folder.text;
    return task_load(path_join(folder, "exercise.txt").text, &session->exercise, error) &&
           task_load(path_join(folder, "challenge.txt").text, &session->challenge, error);
}

bool session_start(Session *session, Scene *scene, Controls *controls, Programs *programs,
                   Error *error) {
    session->scene = scene;
    session->controls = controls;
    session->programs = programs;
    session->files = (ShaderFiles){.folder = data_path(scene->chapter->folder),
                                   .pairs = scene->chapter->shaders,
                                   .watch = &session->watch};
    session->shows_hud = true;
    app_run_state.programs_for = programs_for;
    if (!session_load_experiments(session, error) || !load_tasks(session, error))
        return false;
    add_controls(session);
    session->command_line = (CommandLine){.chapter = scene->chapter,
                                          .controls = controls,
                                          .has_exercise = session->exercise.exists,
                                          .has_challenge = session->challenge.exists};
    return true;
}

// Makes `list` the choices, and chooses the one called `kept`, or else the first.
static void offer(const ExperimentList *list, const char *kept, NamedChoice *choice) {
    *choice = (NamedChoice){0};
    for (int i = 0; i < list->count; i++) {
        choice->names[i] = list->items[i].name;
        if (strcmp(choice->names[i], kept) == 0)
            choice->chosen = i;
    }
}

static void share_expressions(const ExperimentList *list) {
    for (int i = 1; i < list->count; i++)
        app_run_state.expressions[app_run_state.expression_count++] =
            (NamedExpression){list->items[i].name, list->items[i].expression};
}

bool session_load_experiments(Session *session, Error *error) {
    static Experiments loaded; // too large for the stack
    Path path = path_join(session->files.folder.text, "experiments.txt");
    watch_add(&session->watch, path.text);
    if (!experiments_load(path_exists(path.text) ? path.text : NULL, &loaded, &session->watch,
                          error))
        return false;
    Experiment view = *session_view(session), mistake = *session_mistake(session);
    session->experiments = loaded;
    offer(&session->experiments.views, view.name, &app_run_state.view);
    offer(&session->experiments.mistakes, mistake.name, &app_run_state.mistake);
    app_run_state.expression_count = 0;
    share_expressions(&session->experiments.views);
    share_expressions(&session->experiments.probes);
    return true;
}

const Experiment *session_view(const Session *session) {
    return &session->experiments.views.items[app_run_state.view.chosen];
}

const Experiment *session_mistake(const Session *session) {
    return &session->experiments.mistakes.items[app_run_state.mistake.chosen];
}

Message session_mistake_excuse(const Session *session) {
    const Experiment *mistake = session_mistake(session);
    Message excuse = {0};
    if (mistake->except[0] && controls_match(session->controls, mistake->except))
        say(&excuse, "%s does not apply with %s.", mistake->name, mistake->except);
    else if (app_run_state.mistake.chosen > 0 && !session->edits_made.mistake)
        say(&excuse, "%s no longer applies, since its line has been edited.", mistake->name);
    return excuse;
}

void session_share_options(const Session *session) {
    const Options *options = &session->options;
    app_run_state.in_challenge = options->challenge || options->check_challenge;
    app_run_state.screenshot = options->screenshot;
}

const char *session_answer(const Session *session) {
    return session->options.challenge ? session->options.challenge : session->options.exercise;
}

Grader session_grader(Session *session) {
    return (Grader){.task = app_run_state.in_challenge ? &session->challenge : &session->exercise,
                    .scene = session->scene,
                    .controls = session->controls,
                    .files = &session->files,
                    .experiments = &session->experiments,
                    .expected = session->expected_shots};
}

bool session_rebuild(Session *session, bool raw, Error *error) {
    Programs built;
    EditsMade made;
    Variant variant = chosen_variant(session, session_view(session), raw);
    if (!variant_build(&session->files, variant, &built, &made, error))
        return false;
    programs_delete(session->programs);
    programs_delete(&session->probe_programs);
    session->probe = (Experiment){0};
    *session->programs = built;
    session->edits_made = made;
    return true;
}

void session_draw_hud(Session *session, const Target *target, const Frame *frame,
                      float display_scale) {
    Message excuse = session_mistake_excuse(session);
    HudContent content = {.visible = session->shows_hud,
                          .chapter = session->scene->chapter,
                          .controls = session->controls,
                          .view = app_run_state.view.chosen ? session_view(session) : NULL,
                          .mistake = app_run_state.mistake.chosen ? session_mistake(session) : NULL,
                          .mistake_excuse = excuse.text};
    hud_show(&session->hud, &content, target, frame, display_scale);
}
