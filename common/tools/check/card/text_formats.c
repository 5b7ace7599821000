#include "formats.h"

#include "surface/tangent_math.h"

// OBJ has no transforms and no tangents, so its parts are in world space.
static void write_obj_part(const Part *part, int first_vertex, FILE *file) {
    for (int i = 0; i < part->vertex_count; i++) {
        Vertex vertex = part->vertices[i];
        vec3s position = glms_vec3_mul(vertex.position, part->scale);
        vec3s normal = glms_vec3_normalize(glms_vec3_div(vertex.normal, part->scale));
        fprintf(file, "v %.9g %.9g %.9g\n", position.x, position.y, position.z);
        fprintf(file, "vt %.9g %.9g\n", vertex.uv.x, vertex.uv.y);
        fprintf(file, "vn %.6f %.6f %.6f\n", normal.x, normal.y, normal.z);
    }
    for (int first = 0; first < part->index_count; first += 3) {
        fputs("f", file);
        for (int corner = 0; corner < 3; corner++) {
            int place = first + (part_is_mirrored(part) ? 2 - corner : corner);
            int index = first_vertex + part->indices[place];
            fprintf(file, " %d/%d/%d", index, index, index);
        }
        fputs("\n", file);
    }
}

void write_obj(const Card *card, FILE *file) {
    fputs("# Surface Detail's test card. A right renderer shows only MAP ON.\n"
          "mtllib card.mtl\no card\nusemtl card\n",
          file);
    int first_vertex = 1;
    for (Node node = 0; node < NODE_COUNT; node++) {
        write_obj_part(&card->parts[node], first_vertex, file);
        first_vertex += card->parts[node].vertex_count;
    }
}

void write_mtl(const Card *card, FILE *file) {
    (void)card;
    fputs("newmtl card\nKd 1 1 1\nKs 0 0 0\nmap_Kd albedo.png\nnorm normal.png\ndisp height.png\n",
          file);
}

static void write_floats(const float *numbers, int count, FILE *file) {
    for (int i = 0; i < count; i++) {
        float number = numbers[i] + 0.0f; // which turns -0 into 0
        fprintf(file, number == floorf(number) ? "%s%.0f" : "%s%.9gf", i ? ", " : "{", number);
    }
    fputs("}", file);
}

static void write_c_arrays(const Part *part, FILE *file) {
    fprintf(file, "static const CardVertex card_%s_vertices[] = {\n", part->name);
    for (int i = 0; i < part->vertex_count; i++) {
        const Vertex *vertex = &part->vertices[i];
        fputs("    {", file);
        write_floats(vertex->position.raw, 3, file);
        fputs(", ", file);
        write_floats(vertex->normal.raw, 3, file);
        fputs(", ", file);
        write_floats(vertex->uv.raw, 2, file);
        fputs(", ", file);
        write_floats(vertex->tangent.raw, 4, file);
        fputs(", ", file);
        write_floats(bitangent_of(vertex->normal, vertex->tangent).raw, 3, file);
        fputs("},\n", file);
    }
    fprintf(file, "};\n\nstatic const unsigned card_%s_indices[] = {", part->name);
    for (int i = 0; i < part->index_count; i++)
        fprintf(file, "%s%d,", i % 15 ? " " : "\n    ", part->indices[i]);
    fputs("\n};\n\n", file);
}

void write_c_header(const Card *card, FILE *file) {
    fputs("// Surface Detail's test card, for a program with no model loader. C99 or C++11.\n"
          "// Draw each part as triangles, with its own model matrix, and with the albedo.png,\n"
          "// normal.png and height.png or depth.png that came with this file. A right program\n"
          "// shows only MAP ON. The card is 4.75 wide, is centred on the origin, and faces +Z.\n"
          "#ifndef SURFACE_DETAIL_CARD_H\n#define SURFACE_DETAIL_CARD_H\n\n"
          "typedef struct {\n"
          "    float position[3], normal[3];\n"
          "    float uv[2];      // (0, 0) is the picture's bottom left\n"
          "    float tangent[4]; // B = cross(N, T) * w\n"
          "    float bitangent[3];\n"
          "} CardVertex;\n\n"
          "typedef struct {\n"
          "    const CardVertex *vertices;\n"
          "    int vertex_count;\n"
          "    const unsigned *indices;\n"
          "    int index_count;\n"
          "    float model[16]; // by columns\n"
          "} CardPart;\n\n",
          file);
    for (Node node = 0; node < NODE_COUNT; node++)
        write_c_arrays(&card->parts[node], file);

    fprintf(file, "enum { CARD_PARTS = %d };\n\n", NODE_COUNT);
    fputs("static const CardPart card_parts[CARD_PARTS] = {\n", file);
    for (Node node = 0; node < NODE_COUNT; node++) {
        const Part *part = &card->parts[node];
        const float model[16] = {
            [0] = part->scale.x, [5] = part->scale.y, [10] = part->scale.z, [15] = 1};
        fprintf(file, "    {card_%s_vertices, %d, card_%s_indices, %d,\n     ", part->name,
                part->vertex_count, part->name, part->index_count);
        write_floats(model, 16, file);
        fputs("},\n", file);
    }
    fputs("};\n\n#endif\n", file);
}
