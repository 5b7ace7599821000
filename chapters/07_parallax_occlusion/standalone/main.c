// The program that the lessons build, in OpenGL 3.3 with no framework. Drag to orbit, and scroll to
// zoom. From lesson 01 on, on_key has the keys.
//
//   GLFW       opens the window, and reads the mouse and the keys
//   glad       finds OpenGL's functions in the driver
//   cglm       does vectors and matrices
//   stb_image  reads PNG files
//
// CMakeLists.txt defines SHADER_FOLDER and TEXTURE_FOLDER, so the program runs from anywhere.
#include <glad/gl.h> // before GLFW, which would otherwise bring in the system's old gl.h

#include <GLFW/glfw3.h>
#include <cglm/struct.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION // in one file of a program, this adds the library's code
#endif
#include <stb_image.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

// ---- The window ----

// Ends the program. `what` is the file or the step at fault.
static _Noreturn void fail(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    glfwTerminate();
    exit(EXIT_FAILURE);
}

static void print_glfw_error(int code, const char *description) {
    fprintf(stderr, "GLFW error %#x: %s\n", code, description);
}

static GLFWwindow *open_window(void) {
    glfwSetErrorCallback(print_glfw_error);
    if (!glfwInit())
        fail("cannot open a window", "is there a display?");

    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE); // without the 1990s' functions
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);         // macOS insists
    glfwWindowHint(GLFW_SAMPLES, 4);                               // smooth edges
    GLFWwindow *window = glfwCreateWindow(960, 540, "First window", NULL, NULL);
    if (!window)
        fail("cannot open a window", "this program needs OpenGL 3.3");

    // From here on, every gl function acts on this window's context.
    glfwMakeContextCurrent(window);
    if (!gladLoadGL(glfwGetProcAddress))
        fail("cannot load OpenGL", "the driver lacks its functions");
    glfwSwapInterval(1); // one picture for each refresh of the screen
    return window;
}

// ---- Shaders ----

// The whole file and a closing zero. The caller frees it.
static char *read_file(const char *path) {
    enum { LIMIT = 1 << 20 };
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(path, "cannot open the file");
    char *text = calloc(LIMIT + 1, 1);
    if (!text || fread(text, 1, LIMIT, file) == LIMIT || ferror(file))
        fail(path, "cannot read the file, or it is over a megabyte");
    fclose(file);
    return text;
}

static GLuint compile_shader(GLenum stage, const char *path) {
    char *text = read_file(path);
    const char *source = text;
    if (text[0] == '\xEF' && text[1] == '\xBB' && text[2] == '\xBF')
        source += 3; // some editors start a file with this mark, which GLSL does not allow

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    free(text);

    // OpenGL says nothing of a failure unless it is asked.
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[4096];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fail(path, log);
    }
    return shader;
}

// Linking joins the vertex shader's outputs to the fragment shader's inputs of the same names.
static GLuint load_program(const char *vertex_path, const char *fragment_path) {
    GLuint vertex = compile_shader(GL_VERTEX_SHADER, vertex_path);
    GLuint fragment = compile_shader(GL_FRAGMENT_SHADER, fragment_path);
    GLuint linked = glCreateProgram();
    glAttachShader(linked, vertex);
    glAttachShader(linked, fragment);
    glLinkProgram(linked);
    glDeleteShader(vertex); // the program keeps what it needs
    glDeleteShader(fragment);

    GLint succeeded;
    glGetProgramiv(linked, GL_LINK_STATUS, &succeeded);
    if (!succeeded) {
        char log[4096];
        glGetProgramInfoLog(linked, sizeof log, NULL, log);
        fprintf(stderr, "%s does not link with\n", vertex_path);
        fail(fragment_path, log);
    }
    return linked;
}

static GLuint program;

// ---- Vertices ----

typedef struct {
    vec3s position;
    vec3s normal; // the unit vector that points straight out of the surface
    vec2s uv;     // the place in the texture, from (0, 0) to (1, 1)
    // The way u grows. Its w is -1 where the texture is mirrored, and else 1.
    vec4s tangent;
} Vertex;

// Each edge of a triangle is so many steps along T and so many along B. Two edges give two such
// equations, which this solves for T. Its w is 0 if the UVs have no area.
static vec4s triangle_tangent(Vertex first, Vertex second, Vertex third) {
    vec3s edge1 = glms_vec3_sub(second.position, first.position);
    vec3s edge2 = glms_vec3_sub(third.position, first.position);
    vec2s step1 = glms_vec2_sub(second.uv, first.uv);
    vec2s step2 = glms_vec2_sub(third.uv, first.uv);

    // The solution divides by the determinant. Only a direction is wanted, so its sign is enough.
    // The corners run anticlockwise, so UVs that run clockwise are mirrored: that sign is also w.
    float sign = glm_signf(step1.x * step2.y - step2.x * step1.y);
    vec3s along_u = glms_vec3_sub(glms_vec3_scale(edge1, step2.y), glms_vec3_scale(edge2, step1.y));
    return glms_vec4(glms_vec3_normalize(glms_vec3_scale(along_u, sign)), sign);
}

// The tangents must start as zeros. Triangles on the two sides of a mirror seam must not share
// vertices; the course's sd_corner_tangents splits them for you.
static void compute_tangents(Vertex *vertices, int vertex_count, GLuint *indices, int index_count) {
    for (int first = 0; first < index_count; first += 3) {
        const GLuint *corner = &indices[first];
        vec4s offer =
            triangle_tangent(vertices[corner[0]], vertices[corner[1]], vertices[corner[2]]);
        for (int i = 0; i < 3; i++)
            vertices[corner[i]].tangent = glms_vec4_add(vertices[corner[i]].tangent, offer);
    }
    for (int i = 0; i < vertex_count; i++) {
        // Gram-Schmidt: take away the part that lies along the normal.
        vec3s sum = glms_vec3(vertices[i].tangent), normal = vertices[i].normal;
        vec3s off_surface = glms_vec3_scale(normal, glms_vec3_dot(normal, sum));
        vec3s tangent = glms_vec3_normalize(glms_vec3_sub(sum, off_surface));
        vertices[i].tangent = glms_vec4(tangent, vertices[i].tangent.w < 0 ? -1.0f : 1.0f);
    }
}

// Tells the bound vertex array that the shader's input `location` is `floats` numbers, which lie
// `offset` bytes into each Vertex of the bound buffer.
static void describe_input(GLuint location, int floats, size_t offset) {
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offset);
    glEnableVertexAttribArray(location);
}

// A mesh in the GPU's memory.
typedef struct {
    GLuint vertex_array; // remembers both buffers, and how to read them
    int index_count;
} Shape;

// Every three indices name the corners of one triangle.
static Shape upload_shape(Vertex *vertices, int vertex_count, GLuint *indices, int index_count) {
    compute_tangents(vertices, vertex_count, indices, index_count);

    Shape uploaded = {.index_count = index_count};
    glGenVertexArrays(1, &uploaded.vertex_array);
    glBindVertexArray(uploaded.vertex_array);

    GLuint vertex_buffer;
    glGenBuffers(1, &vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    GLsizeiptr vertex_bytes = vertex_count * (GLsizeiptr)sizeof(Vertex);
    glBufferData(GL_ARRAY_BUFFER, vertex_bytes, vertices, GL_STATIC_DRAW);
    describe_input(0, 3, offsetof(Vertex, position));
    describe_input(1, 3, offsetof(Vertex, normal));
    describe_input(2, 2, offsetof(Vertex, uv));
    describe_input(3, 4, offsetof(Vertex, tangent));

    GLuint index_buffer;
    glGenBuffers(1, &index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    GLsizeiptr index_bytes = index_count * (GLsizeiptr)sizeof(GLuint);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_bytes, indices, GL_STATIC_DRAW);
    return uploaded;
}

static Shape cube, sphere;

// ---- Textures ----

// `format` says what the bytes mean: GL_SRGB8_ALPHA8 for colours, GL_RGBA8 for plain numbers.
static GLuint load_texture(const char *path, GLint format) {
    // Files start with the top row, and OpenGL with the bottom one.
    stbi_set_flip_vertically_on_load(1);
    // Asking for four channels makes a grey, an RGB and an RGBA file all look alike.
    int width, height, channels_in_file;
    stbi_uc *pixels = stbi_load(path, &width, &height, &channels_in_file, 4);
    if (!pixels)
        fail(path, stbi_failure_reason());

    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    stbi_image_free(pixels);
    if (glGetError() != GL_NO_ERROR)
        fail(path, "the driver refused the picture; is it too large?");

    // Mipmaps are copies at half the size, a quarter, and so on, for surfaces that are far away.
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

// Heights keep 16 bits, since 8 show as terraces.
static GLuint load_heights(const char *path) {
    stbi_set_flip_vertically_on_load(1);
    int width, height, channels_in_file;
    stbi_us *texels = stbi_load_16(path, &width, &height, &channels_in_file, 1);
    if (!texels)
        fail(path, stbi_failure_reason());

    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1); // the rows are not padded
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R16, width, height, 0, GL_RED, GL_UNSIGNED_SHORT, texels);
    stbi_image_free(texels);
    if (glGetError() != GL_NO_ERROR)
        fail(path, "the driver refused the picture; is it too large?");

    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

// Has the sampler called `name`, of the program in use, read `texture`. Each needs its own unit.
static void bind_texture(const char *name, int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(glGetUniformLocation(program, name), unit);
}

static GLuint albedo_texture, normal_texture, height_texture;
static float height_scale = 0.08f;

// The keys 1, 2 and so on choose among these. parallax.frag numbers them in the same way.
static const char *const technique_names[] = {
    "Normal mapping",
    "Parallax",
    "Steep parallax",
    "Parallax occlusion",
};
enum { TECHNIQUES = sizeof technique_names / sizeof *technique_names };
static int technique = TECHNIQUES;

// ---- Shapes ----

// Writes six indices: two triangles, each with its corners in anticlockwise order.
static void write_quad(GLuint *indices, GLuint bottom_left, GLuint top_left) {
    GLuint bottom_right = bottom_left + 1, top_right = top_left + 1;
    const GLuint corners[6] = {bottom_left, bottom_right, top_right,
                               bottom_left, top_right,    top_left};
    for (int i = 0; i < 6; i++)
        indices[i] = corners[i];
}

// A cube from -1 to 1 on each axis.
static Shape create_cube(void) {
    enum { FACES = 6, VERTICES = 4 * FACES, INDICES = 6 * FACES };
    // Which way is right and which is up, for someone who looks at each face from outside.
    const struct {
        vec3s right, up;
    } faces[FACES] = {
        {.right = {{1, 0, 0}}, .up = {{0, 1, 0}}},  // front
        {.right = {{0, 0, -1}}, .up = {{0, 1, 0}}}, // right
        {.right = {{-1, 0, 0}}, .up = {{0, 1, 0}}}, // back
        {.right = {{0, 0, 1}}, .up = {{0, 1, 0}}},  // left
        {.right = {{1, 0, 0}}, .up = {{0, 0, -1}}}, // top
        {.right = {{1, 0, 0}}, .up = {{0, 0, 1}}},  // bottom
    };
    const vec2s corners[4] = {{{0, 0}}, {{1, 0}}, {{0, 1}}, {{1, 1}}};

    Vertex vertices[VERTICES];
    GLuint indices[INDICES];
    for (int face = 0; face < FACES; face++) {
        vec3s normal = glms_vec3_cross(faces[face].right, faces[face].up);
        for (int corner = 0; corner < 4; corner++) {
            vec2s uv = corners[corner];
            vec3s across = glms_vec3_scale(faces[face].right, 2 * uv.x - 1);
            vec3s upward = glms_vec3_scale(faces[face].up, 2 * uv.y - 1);
            vec3s position = glms_vec3_add(normal, glms_vec3_add(across, upward));
            Vertex vertex = {.position = position, .normal = normal, .uv = uv};
            vertices[4 * face + corner] = vertex;
        }
        write_quad(&indices[6 * face], 4 * face, 4 * face + 2);
    }
    return upload_shape(vertices, VERTICES, indices, INDICES);
}

// A sphere of radius 1. The texture goes four times round it, and twice from pole to pole.
static Shape create_sphere(void) {
    enum { ROWS = 32, COLUMNS = 64, ROW_LENGTH = COLUMNS + 1 };
    enum { VERTICES = (ROWS + 1) * ROW_LENGTH, INDICES = 6 * ROWS * COLUMNS };
    static Vertex vertices[VERTICES]; // static, to keep them off the stack
    static GLuint indices[INDICES];

    for (int row = 0; row <= ROWS; row++) {
        for (int column = 0; column <= COLUMNS; column++) {
            float across = (float)column / COLUMNS, up = (float)row / ROWS; // from 0 to 1
            float yaw = glm_rad(360 * across), pitch = glm_rad(180 * up - 90);
            vec3s out = {{cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)}};
            Vertex vertex = {.position = out, .normal = out, .uv = {{4 * across, 2 * up}}};
            vertices[row * ROW_LENGTH + column] = vertex;
        }
    }
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            GLuint first = row * ROW_LENGTH + column;
            write_quad(&indices[6 * (row * COLUMNS + column)], first, first + ROW_LENGTH);
        }
    }
    return upload_shape(vertices, VERTICES, indices, INDICES);
}

// Sets a uniform of the program in use. cglm stores a matrix by columns, as OpenGL expects.
static void set_matrix(const char *name, mat4s matrix) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, matrix.raw[0]);
}

static void draw_shape(Shape shape, mat4s model) {
    // The inverse transpose of the model matrix's upper 3x3 part.
    mat3s normals = glms_mat3_transpose(glms_mat3_inv(glms_mat4_pick3(model)));
    glUniformMatrix3fv(glGetUniformLocation(program, "normal_matrix"), 1, GL_FALSE, normals.raw[0]);
    set_matrix("model", model);

    glEnable(GL_CULL_FACE);
    glFrontFace(glms_mat4_det(model) < 0 ? GL_CW : GL_CCW); // a mirror reverses the corners
    glBindVertexArray(shape.vertex_array);
    glDrawElements(GL_TRIANGLES, shape.index_count, GL_UNSIGNED_INT, NULL);
}

static bool show_sphere, mirrored;

static void draw_scene(void) {
    bind_texture("albedo_map", 0, albedo_texture);
    bind_texture("normal_map", 1, normal_texture);
    bind_texture("height_map", 2, height_texture);
    glUniform1f(glGetUniformLocation(program, "height_scale"), height_scale);
    glUniform1i(glGetUniformLocation(program, "technique"), technique);

    vec3s size = show_sphere ? (vec3s){{1.8f, 1.3f, 1.3f}} : (vec3s){{1, 1, 1}};
    if (mirrored)
        size.x = -size.x;
    draw_shape(show_sphere ? sphere : cube, glms_scale_make(size));
}

static GLuint camera_buffer;

static void create_camera_block(void) {
    const GLuint binding_point = 0;
    glGenBuffers(1, &camera_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding_point, camera_buffer);
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Camera"), binding_point);
}

static void set_camera(vec3s eye, vec3s target, int width, int height) {
    const float field_of_view = glm_rad(40); // from the bottom of the window to the top
    const float nearest = 0.1f, farthest = 100;
    float aspect = (float)width / (float)height;
    mat4s view = glms_lookat(eye, target, (vec3s){{0, 1, 0}});
    mat4s projection = glms_perspective(field_of_view, aspect, nearest, farthest);
    mat4s view_projection = glms_mat4_mul(projection, view);

    // GL_STREAM_DRAW is a hint that the data changes in every frame.
    glBindBuffer(GL_UNIFORM_BUFFER, camera_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof view_projection, view_projection.raw, GL_STREAM_DRAW);
}

// ---- The camera ----

// A place on a sphere. Yaw 0 is toward +Z and pitch 90 is straight up; both are in degrees.
typedef struct {
    float yaw, pitch, distance;
} Orbit;

static const vec3s focus = {{0, 0, 0}}; // what the camera and the lamp go round
static Orbit camera = {.yaw = 32, .pitch = 22, .distance = 5.4f};

static vec3s orbit_position(Orbit orbit) {
    float yaw = glm_rad(orbit.yaw);
    float pitch = glm_rad(orbit.pitch);
    vec3s direction = {{cosf(pitch) * sinf(yaw), sinf(pitch), cosf(pitch) * cosf(yaw)}};
    return glms_vec3_add(focus, glms_vec3_scale(direction, orbit.distance));
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    const float degrees_per_pixel = 0.3f;
    static double last_x, last_y;
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) {
        camera.yaw -= (float)(x - last_x) * degrees_per_pixel;
        camera.pitch += (float)(y - last_y) * degrees_per_pixel;
        // Straight above the focus, glms_lookat could not tell which way is up.
        camera.pitch = glm_clamp(camera.pitch, -89, 89);
    }
    last_x = x;
    last_y = y;
}

static void on_scroll(GLFWwindow *window, double sideways, double forward) {
    (void)window, (void)sideways;
    camera.distance = glm_clamp(camera.distance * powf(0.9f, (float)forward), 1, 50);
}

// ---- The light ----

static void set_vector(const char *name, vec3s vector) {
    glUniform3fv(glGetUniformLocation(program, name), 1, vector.raw);
}

static void set_light(vec3s eye) {
    set_vector("eye_ws", eye);
    set_vector("light_ws", orbit_position((Orbit){.yaw = 70, .pitch = 40, .distance = 5}));
    set_vector("light_strength", (vec3s){{90, 79, 64}}); // a warm white, one unit from the lamp
}

// ---- The program ----

static void show_settings(GLFWwindow *window) {
    char title[128];
    snprintf(title, sizeof title, "%s (keys 1 to %d) - Q/E: height_scale %.3f",
             technique_names[technique - 1], TECHNIQUES, height_scale);
    glfwSetWindowTitle(window, title);
}

// A key that is held repeats, as it does in a text editor.
static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    const float step = 0.005f, deepest = 0.3f;
    (void)scancode, (void)modifiers;
    if (action == GLFW_RELEASE)
        return;
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_0 + TECHNIQUES)
        technique = key - GLFW_KEY_0;
    if (key == GLFW_KEY_C)
        show_sphere = !show_sphere;
    if (key == GLFW_KEY_M)
        mirrored = !mirrored;
    if (key == GLFW_KEY_Q)
        height_scale = fmaxf(height_scale - step, 0);
    if (key == GLFW_KEY_E)
        height_scale = fminf(height_scale + step, deepest);
    show_settings(window);
}

static const char *map_folder = TEXTURE_FOLDER;

// The path of a file in that folder, which lasts until the next call.
static const char *map_path(const char *name) {
    static char path[4096];
    if (snprintf(path, sizeof path, "%s/%s", map_folder, name) >= (int)sizeof path)
        fail(map_folder, "the path is too long");
    return path;
}

static void create_scene(GLFWwindow *window) {
    program = load_program(SHADER_FOLDER "/parallax.vert", SHADER_FOLDER "/parallax.frag");
    create_camera_block();
    cube = create_cube();
    sphere = create_sphere();
    albedo_texture = load_texture(map_path("albedo.png"), GL_SRGB8_ALPHA8);
    normal_texture = load_texture(map_path("normal.png"), GL_RGBA8);
    height_texture = load_heights(map_path("height.png"));
    show_settings(window);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
}

static void draw(int width, int height) {
    glViewport(0, 0, width, height);
    glClearColor(0.075f, 0.085f, 0.11f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);

    vec3s eye = orbit_position(camera);
    glUseProgram(program);
    set_camera(eye, focus, width, height);
    set_light(eye);
    draw_scene();
}

int main(int argc, char **argv) {
    if (argc > 1) // a folder that holds albedo.png, normal.png and height.png
        map_folder = argv[1];
    GLFWwindow *window = open_window();
    create_scene(window);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE); // so that no short tap is missed

    while (!glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS) {
        // In pixels, which on a dense screen are more than the window's size.
        int width, height;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0) // a minimised window has none
            draw(width, height);
        glfwSwapBuffers(window); // shows what was drawn
        glfwPollEvents();        // reads the mouse and the keys
    }

    glfwTerminate(); // the context goes, and with it every buffer, texture and program
    return EXIT_SUCCESS;
}
