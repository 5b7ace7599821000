#include "teach/run/offscreen.h"

#include "app/queries.h"
#include "base/image_save.h"
#include "base/statistics.h"
#include "base/text.h"
#include "teach/grader/pictures.h"

#include <stdlib.h>

static bool render(Session *session, const Target *target, float time, Error *error) {
    Frame frame;
    if (!scene_draw(session->scene, target, session->programs, time, &frame, error))
        return false;
    progress_finish(&app_run_state.progress);
    if (session->shows_hud && app_was_set("hud") && target->kind != TARGET_FLOATS)
        session_draw_hud(session, target, &frame, 1);
    glFinish();
    GLenum problem = glGetError();
    if (problem == GL_OUT_OF_MEMORY)
        return error_set(error, "the driver is out of memory: use smaller maps, or a smaller size");
    return problem == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04X while drawing", problem);
}

static bool save(const Target *target, const char *path, Error *error) {
    if (target->kind == TARGET_FLOATS) {
        float *floats = calloc((size_t)target->width * target->height, 4 * sizeof *floats);
        if (!floats)
            return error_set(error, "%s: out of memory", path);
        target_read_floats(target, floats);
        bool saved = image_save_pfm(path, target->width, target->height, floats, error);
        free(floats);
        return saved;
    }
    Image image = {0};
    bool saved =
        target_read_image(target, &image, error) && image_save_screenshot(path, &image, error);
    free(image.rgba);
    return saved;
}

static bool bench(Session *session, const Target *target, int frames, Error *error) {
    double *times = calloc((size_t)frames, sizeof *times);
    if (!times)
        return error_set(error, "out of memory");
    bool ok = true;
    for (int i = 0; i < frames && ok; i++) {
        double start = platform_seconds();
        ok = render(session, target, session->options.time + (float)i / 60, error);
        times[i] = (platform_seconds() - start) * 1000;
    }
    if (ok)
        printf("%s, %dx%d, median of %d frames:\n%.3f ms\n", (const char *)glGetString(GL_RENDERER),
               target->width, target->height, frames, percentile(times, (size_t)frames, 0.5));
    free(times);
    return ok;
}

// Prints the verdict, and is true only for a pass.
static bool grade(Session *session, Error *error) {
    const Options *options = &session->options;
    if (options->has_more && !session->expected_shots)
        session->expected_shots = calloc(1, sizeof *session->expected_shots);
    Grader grader = session_grader(session);
    // Under its usual name, the picture would only be replaced by that of the next answer.
    bool saves_picture = options->check && (options->screenshot || !options->has_more);
    const char *picture = saves_picture ? options->check_picture.text : NULL;
    Verdict verdict = {0};
    bool ok = grader_grade(&grader, options_grade(options), picture, &verdict, error);
    progress_finish(&app_run_state.progress);
    if (verdict.message.text[0])
        puts(verdict.message.text);
    if (ok && picture && !verdict.was_stopped)
        printf("Yours, expected and the difference: %s\n", picture);
    fflush(stdout); // so that verdicts and errors stay in order
    return ok && verdict.passed;
}

static bool prepare(Session *session, bool raw, Error *error) {
    Grader grader = session_grader(session);
    const char *answer = session_answer(session);
    if (answer && !grader_check_loops(&grader, answer, error))
        return false;
    snapshot_clear(&session->last_safe);
    if (!session_rebuild(session, raw, error))
        return false;
    Message excuse = session_mistake_excuse(session);
    if (excuse.text[0])
        fprintf(stderr, "The mistake %s\n", excuse.text);
    return true;
}

bool offscreen_work(Session *session, Error *error) {
    const Options *options = &session->options;
    if (options_grade(options))
        return grade(session, error);
    bool raw = options->screenshot && text_ends_with(options->screenshot, ".pfm");
    if (!prepare(session, raw, error))
        return false;
    Target target;
    TargetKind kind = raw ? TARGET_FLOATS : TARGET_MULTISAMPLED;
    bool ok = target_create(&target, options->width, options->height, kind, error) &&
              render(session, &target, options->time, error);
    if (ok && options->screenshot)
        ok = save(&target, options->screenshot, error);
    if (ok && options->bench_frames)
        ok = bench(session, &target, options->bench_frames, error);
    target_delete(&target);
    return ok;
}
