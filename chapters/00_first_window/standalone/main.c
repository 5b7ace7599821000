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
} Vertex;

// Tells the bound vertex array that the shader's input `location` is `floats` numbers, which lie
// `offset` bytes into each Vertex of the bound buffer.
static void describe_input(GLuint location, int floats, size_t offset) {
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void *)offset);
    glEnableVertexAttribArray(location);
}

// Copies vertices to the GPU. The vertex array that it returns remembers how to read them.
static GLuint upload_vertices(const Vertex *vertices, int count) {
    GLuint vertex_array;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);

    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(Vertex), vertices, GL_STATIC_DRAW);

    describe_input(0, 3, offsetof(Vertex, position));
    describe_input(1, 3, offsetof(Vertex, normal));
    describe_input(2, 2, offsetof(Vertex, uv));
    return vertex_array;
}

static GLuint shape;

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

static GLuint crate_texture;
static GLuint floor_texture;

// ---- Shapes ----

enum { CUBE_VERTICES = 36 }; // six faces of two triangles

// A cube from -1 to 1 on each axis.
static GLuint create_cube(void) {
    // Which way is right and which is up, for someone who looks at each face from outside.
    const struct {
        vec3s right, up;
    } faces[6] = {
        {.right = {{1, 0, 0}}, .up = {{0, 1, 0}}},  // front
        {.right = {{0, 0, -1}}, .up = {{0, 1, 0}}}, // right
        {.right = {{-1, 0, 0}}, .up = {{0, 1, 0}}}, // back
        {.right = {{0, 0, 1}}, .up = {{0, 1, 0}}},  // left
        {.right = {{1, 0, 0}}, .up = {{0, 0, -1}}}, // top
        {.right = {{1, 0, 0}}, .up = {{0, 0, 1}}},  // bottom
    };
    // Two triangles, each with its corners in anticlockwise order.
    const vec2s corners[6] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 0}}, {{1, 1}}, {{0, 1}}};

    Vertex vertices[CUBE_VERTICES];
    for (int face = 0; face < 6; face++) {
        vec3s normal = glms_vec3_cross(faces[face].right, faces[face].up);
        for (int corner = 0; corner < 6; corner++) {
            vec2s uv = corners[corner];
            vec3s across = glms_vec3_scale(faces[face].right, 2 * uv.x - 1);
            vec3s upward = glms_vec3_scale(faces[face].up, 2 * uv.y - 1);
            vec3s position = glms_vec3_add(normal, glms_vec3_add(across, upward));
            vertices[6 * face + corner] = (Vertex){position, normal, uv};
        }
    }
    return upload_vertices(vertices, CUBE_VERTICES);
}

// Sets a uniform of the program in use. cglm stores a matrix by columns, as OpenGL expects.
static void set_matrix(const char *name, mat4s matrix) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, matrix.raw[0]);
}

static void draw_box(GLuint texture, vec3s centre, float degrees, vec3s half_size) {
    mat4s scale = glms_scale_make(half_size);
    mat4s rotate = glms_rotate_make(glm_rad(degrees), (vec3s){{0, 1, 0}});
    mat4s translate = glms_translate_make(centre);
    // The matrix on the right acts first: scale, then rotate, then translate.
    set_matrix("model", glms_mat4_mul(translate, glms_mat4_mul(rotate, scale)));

    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(shape);
    glDrawArrays(GL_TRIANGLES, 0, CUBE_VERTICES);
}

static void draw_boxes(void) {
    draw_box(floor_texture, (vec3s){{0, -0.05f, 0}}, 0, (vec3s){{2.4f, 0.05f, 2.4f}});
    draw_box(crate_texture, (vec3s){{-0.5f, 0.6f, 0}}, 10, glms_vec3_broadcast(0.6f));
    draw_box(crate_texture, (vec3s){{-0.45f, 1.5f, 0}}, 45, glms_vec3_broadcast(0.3f));
    draw_box(crate_texture, (vec3s){{0.9f, 0.4f, 0.3f}}, -15, glms_vec3_broadcast(0.4f));
}

static void set_camera(vec3s eye, vec3s target, int width, int height) {
    const float field_of_view = glm_rad(40); // from the bottom of the window to the top
    const float nearest = 0.1f, farthest = 100;
    float aspect = (float)width / (float)height;
    set_matrix("view", glms_lookat(eye, target, (vec3s){{0, 1, 0}}));
    set_matrix("projection", glms_perspective(field_of_view, aspect, nearest, farthest));
}

// ---- The camera ----

// A place on a sphere. Yaw 0 is toward +Z and pitch 90 is straight up; both are in degrees.
typedef struct {
    float yaw, pitch, distance;
} Orbit;

static const vec3s focus = {{0, 0.65f, 0}}; // the sphere's centre
static Orbit camera = {.yaw = 30, .pitch = 20, .distance = 5};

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
    set_vector("light_ws", orbit_position((Orbit){.yaw = -25, .pitch = 42, .distance = 3}));
    set_vector("light_strength", (vec3s){{32, 28, 23}}); // a warm white, one unit from the lamp
}

// ---- The program ----

static void create_scene(GLFWwindow *window) {
    program = load_program(SHADER_FOLDER "/crate.vert", SHADER_FOLDER "/crate.frag");
    shape = create_cube();
    crate_texture = load_texture(TEXTURE_FOLDER "/crate.png", GL_SRGB8_ALPHA8);
    floor_texture = load_texture(TEXTURE_FOLDER "/tiles.png", GL_SRGB8_ALPHA8);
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
    draw_boxes();
}

int main(void) {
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
