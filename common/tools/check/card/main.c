// make_card FOLDER: writes the test card there, in every format. See docs/test-card.md.
#include "formats.h"

#include "base/file.h"
#include "base/path.h"

static bool save(const Card *card, Path path, void (*write)(const Card *, FILE *), Error *error) {
    FILE *file = file_create(path.text, error);
    if (!file)
        return false;
    write(card, file);
    return file_finish(file, path.text, error);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: make_card FOLDER\n", stderr);
        return 2;
    }
    static Card flat, card; // the glTF has tangents of its own, and so needs no slats
    card_build(&flat, false);
    card_build(&card, true);

    const char *folder = argv[1];
    Error error;
    if (maps_save(folder, &error) && save_glb(&flat, folder, &error) &&
        save(&card, path_join(folder, "card.obj"), write_obj, &error) &&
        save(&card, path_join(folder, "card.mtl"), write_mtl, &error) &&
        save(&card, path_join(folder, "card.h"), write_c_header, &error))
        return 0;
    fprintf(stderr, "%s\n", error.text);
    return 1;
}
