// Steep parallax mapping: march down the ray in layers until it is under the surface.
#include "stage/inset.h"
#include "stage/stage.h"

static float height_scale = MAPS_HEIGHT_SCALE;
static int layers = 32;

// Keys, sliders, --set and --help all come from this table.
static const Control controls[] = {
    HEIGHT_SCALE_CONTROL(height_scale),
    LAYERS_CONTROL(layers),
    {0},
};

static void draw(const Frame *frame) {
    // This sets the camera and the light. Only the uniforms below are the chapter's own.
    GLuint program = frame_use_program(frame, 0);
    glUniform1f(glGetUniformLocation(program, "height_scale"), height_scale);
    glUniform1i(glGetUniformLocation(program, "layers"), layers);
    stage_draw(program); // binds the maps and draws, as lesson 05 did by hand
}

// app_run opens the window, loads the shaders, and then calls draw for every frame.
int main(int argc, char **argv) {
    static const Chapter chapter = {
        .folder = CHAPTER_FOLDER,
        .title = "06 Steep parallax",
        .look_for = "Stones hide what is behind them. Lower the layers to see the steps.",
        .controls = controls,
        .shaders = {{.vertex = "common/shaders/surface.vert", .fragment = "steep.frag"}},
        STAGE_VIEWPOINT,
        .init = stage_init,
        .draw = draw,
        .draw_hud = inset_draw, // the plot of the ray under the cursor
        .cleanup = stage_cleanup,
    };
    return app_run(&chapter, argc, argv);
}
