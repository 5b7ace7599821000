// A chapter whose start is slow work that lasts until a file named `done` appears.
#include "app/app.h"
#include "base/path.h"

#include <time.h>

static bool init(Error *error) {
    (void)error;
    while (!path_exists("done")) {
        app_progress("Waiting", 0.5f);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return true;
}

static void draw(const Frame *frame) {
    printf("cursor %.2f %.2f\n", frame->cursor.x, frame->cursor.y);
    fflush(stdout);
}

static bool drop(int count, const char *const *paths, Error *error) {
    (void)error;
    printf("dropped %s\n", paths[count - 1]);
    return true;
}

int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = "common/shaders",
        .title = "00 Slow",
        .shaders = {{.vertex = "lines.vert", .fragment = "lines.frag"}},
        .init = init,
        .draw = draw,
        .drop = drop,
    };
    return app_run(&chapter, argc, argv);
}
