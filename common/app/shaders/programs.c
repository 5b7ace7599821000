#include "app/shaders/programs.h"

#include "base/path.h"

#include <stdlib.h>

Path shader_files_find(const ShaderFiles *files, const char *name) {
    Path found = data_find(files->folder.text, name);
    return found.text[0] ? found : path_join(files->folder.text, name);
}

static bool read_stage(const ShaderFiles *files, const char *name, ShaderText *text, Error *error) {
    text->watch = files->watch;
    return shader_text_begin(text, GLSL_VERSION, error) &&
           shader_text_add_file(text, shader_files_find(files, name).text, error);
}

static GLuint load_pair(const ShaderFiles *files, ShaderPair pair, Error *error) {
    ShaderText stages[2] = {0};
    bool are_read = read_stage(files, pair.vertex, &stages[0], error) &&
                    read_stage(files, pair.fragment, &stages[1], error);
    GLuint program = are_read ? shader_link(stages, error) : 0;
    free(stages[0].text);
    free(stages[1].text);
    return program;
}

bool programs_load(const ShaderFiles *files, Programs *programs, Error *error) {
    *programs = (Programs){0};
    for (int i = 0; i < MAX_PROGRAMS && files->pairs[i].vertex; i++) {
        programs->ids[i] = load_pair(files, files->pairs[i], error);
        if (!programs->ids[i]) {
            programs_delete(programs);
            return false;
        }
    }
    return true;
}

void programs_delete(Programs *programs) {
    for (int i = 0; i < MAX_PROGRAMS; i++)
        glDeleteProgram(programs->ids[i]);
    *programs = (Programs){0};
}
