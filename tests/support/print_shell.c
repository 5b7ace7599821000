// Prints, as JSON, the shell that the exported header builds. It reads a mesh from standard input:
// the counts of vertices and indices, each vertex's position, normal and UV, and the indices.
#include <stdio.h>
#include <surface_detail.h>

enum { MOST = 20000 };

static void print_shell(const SdShell *shell) {
    printf("{\"vertices\": [");
    for (size_t i = 0; i < shell->vertex_count; i++) {
        SdShellVertex vertex = shell->vertices[i];
        printf("%s{\"source\": %u, \"tags\": [%.0f, %.0f, %.0f]}", i > 0 ? ", " : "", vertex.source,
               vertex.tags[0], vertex.tags[1], vertex.tags[2]);
    }
    printf("], \"indices\": [");
    for (size_t i = 0; i < shell->index_count; i++)
        printf("%s%u", i > 0 ? ", " : "", shell->indices[i]);
    printf("], \"map\": [");
    for (int i = 0; i < 4 * SD_SHELL_MAP_WIDTH * shell->map_height; i++)
        printf("%s%.9g", i > 0 ? ", " : "", shell->map[i]);
    printf("]}\n");
}

int main(void) {
    static float vertices[MOST][8];
    static uint32_t indices[MOST];
    uint32_t counts[2];
    if (fread(counts, sizeof counts, 1, stdin) != 1 || counts[0] > MOST || counts[1] > MOST ||
        fread(vertices, sizeof *vertices, counts[0], stdin) != counts[0] ||
        fread(indices, sizeof *indices, counts[1], stdin) != counts[1]) {
        fputs("print_shell: the mesh is too large, or cut short\n", stderr);
        return 1;
    }
    SdShell shell;
    int status = sd_build_shell(&shell, indices, counts[1], vertices[0], vertices[0] + 3,
                                vertices[0] + 6, counts[0], sizeof *vertices);
    if (status == SD_OK)
        print_shell(&shell);
    sd_free_shell(&shell);
    return status;
}
