#include "asset/import/map_words.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *const role_names[ROLE_COUNT] = {"albedo", "normal", "height"};

enum { LAST_RESORT, WEAK, FAIR, PLAIN, BEST };

typedef struct {
    const char *words; // each with a space on either side
    Role role;
    int rank;
    const char *other;
    bool says_depth, says_green_down;
    bool only_last; // so short that it means something only at the end of a name
    RoughnessPlace roughness;
    int height_channel; // of a height map that holds roughness too
} WordGroup;

#define PACKED "packed occlusion, roughness and metalness"

static const WordGroup groups[] = {
    {" albedo color colour col alb ", ROLE_ALBEDO, PLAIN},
    {" diffuse diff dif ", ROLE_ALBEDO, FAIR},
    {" c bc clr ", ROLE_ALBEDO, FAIR, .only_last = true},
    {" d ", ROLE_ALBEDO, WEAK, .only_last = true},
    {" normalgl opengl gl ogl ", ROLE_NORMAL, BEST},
    {" normal normals norm nor nrm nrml nml nmap ", ROLE_NORMAL, PLAIN},
    {" n nm nh ", ROLE_NORMAL, PLAIN, .only_last = true},
    {" normalbump ", ROLE_NORMAL, WEAK}, // may hold only the finest relief
    {" normaldx directx dx ddn ddna ", ROLE_NORMAL, FAIR, .says_green_down = true},
    {" height heights displacement displace displ disp dsp hgt parallax ", ROLE_HEIGHT, BEST},
    {" h ", ROLE_HEIGHT, PLAIN, .only_last = true},
    {" depth ", ROLE_HEIGHT, FAIR, .says_depth = true},
    {" bump ", ROLE_HEIGHT, WEAK},
    {" roughness rough ", ROLE_COUNT, .other = "roughness", .roughness = ROUGHNESS_ALONE},
    {" gloss glossiness smoothness ", ROLE_COUNT, .other = "gloss",
     .roughness = ROUGHNESS_AS_GLOSS},
    {" r ", ROLE_COUNT, .other = "roughness", .only_last = true, .roughness = ROUGHNESS_ALONE},
    {" metallic metalness metal ", ROLE_COUNT, .other = "metalness"},
    {" occlusion ao occ cavity ", ROLE_COUNT, .other = "occlusion"},
    {" specular spec ", ROLE_COUNT, .other = "specular strength"},
    {" s ", ROLE_COUNT, .other = "specular strength", .only_last = true},
    {" emissive emission glow ", ROLE_COUNT, .other = "emission"},
    {" opacity alpha mask ", ROLE_COUNT, .other = "a mask"},
    {" preview thumbnail thumb ", ROLE_COUNT, .other = "a preview"},
    // Export presets. docs/surface-maps.md says whose each one is.
    {" basemap maintex albedotransparency ", ROLE_ALBEDO, PLAIN},
    {" metallicroughness metalroughness metalrough metalnessroughness roughnessmetallic "
     "occlusionroughnessmetallic occlusionroughnessmetalness occlusionroughnessmetal "
     "occlusionroughmetal arm orm mra mrao ",
     ROLE_COUNT, .other = PACKED, .roughness = ROUGHNESS_IN_GREEN},
    {" occlusionmetallicroughness omr ", ROLE_COUNT, .other = PACKED,
     .roughness = ROUGHNESS_IN_DOUBT},
    {" rma rmao ", ROLE_COUNT, .other = PACKED, .roughness = ROUGHNESS_IN_RED},
    {" metallicsmoothness metalsmoothness specularsmoothness metallicgloss specgloss "
     "speculargloss specularglossiness maskmap masks ",
     ROLE_COUNT, .other = "smoothness in alpha", .roughness = ROUGHNESS_AS_GLOSS_IN_ALPHA},
    {" ordp ord ", ROLE_HEIGHT, LAST_RESORT, .only_last = true, .roughness = ROUGHNESS_IN_GREEN,
     .height_channel = 2},
    {" dpr ", ROLE_HEIGHT, LAST_RESORT, .only_last = true, .roughness = ROUGHNESS_IN_GREEN},
};

enum { MAX_WORDS = 64, WORD_SIZE = 64, LONG_WORD = 5, GROUPS = sizeof groups / sizeof *groups };

typedef struct {
    char of[MAX_WORDS][WORD_SIZE];
    bool follows_gap[MAX_WORDS]; // and not only a capital or a digit
    int count;
} Words;

// Bytes outside ASCII belong to letters of other alphabets.
static bool is_letter(unsigned char c) {
    return isalpha(c) || c > 127;
}

static bool starts_word(unsigned char before, unsigned char here) {
    bool continues = is_letter(here) ? is_letter(before) : isdigit(before);
    return !continues || (islower(before) && isupper(here));
}

static bool is_listed(const char *list, const char *word) {
    char spaced[WORD_SIZE + 2] = "";
    text_append(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced);
}

// "Normal_Y-" is another way to write "Normal_DX", and "Normal_Y+" is "Normal_GL". `rest` is what
// follows the last of the words so far.
static void read_sign_of_green(Words *words, const char *rest) {
    char *last = words->of[words->count - 1];
    bool is_sign = (rest[0] == '-' || rest[0] == '+') && !isalnum((unsigned char)rest[1]);
    if (is_sign && words->count > 1 && strcmp(last, "y") == 0 &&
        is_listed(" normal normals norm nor nrm n ", words->of[words->count - 2]))
        memcpy(last, rest[0] == '-' ? "dx" : "gl", sizeof "dx");
}

// "Wall01_BaseColor.png" gives wall, 01, base and color.
static void split_words(const char *name, Words *words) {
    const char *ending = strrchr(name, '.');
    const char *end = ending ? ending : name + strlen(name);
    unsigned char before = ' ';
    for (const char *at = name; at < end; before = (unsigned char)*at++) {
        unsigned char here = (unsigned char)*at;
        if (!is_letter(here) && !isdigit(here))
            continue;
        if (starts_word(before, here) && words->count < MAX_WORDS)
            words->follows_gap[words->count++] = !is_letter(before) && !isdigit(before);
        text_append(words->of[words->count - 1], WORD_SIZE, "%c", tolower(here));
        read_sign_of_green(words, at + 1);
    }
}

static const char *word_at(const Words *words, int index) {
    return index < words->count ? words->of[index] : "";
}

static void remove_words(Words *words, int first, int count) {
    words->count -= count;
    size_t rest = (size_t)(words->count - first);
    memmove(words->of + first, words->of + first + count, rest * sizeof *words->of);
    memmove(words->follows_gap + first, words->follows_gap + first + count, rest * sizeof(bool));
}

// Poliigon's "X_COL_VAR1_2K_METALNESS" and "X_DISP16_2K_SPECULAR" end with their workflow, and say
// no more of the map than "X_COL_2K" and "X_DISP_2K".
static void drop_poliigon_words(Words *words) {
    for (int i = 1; i < words->count; i++) {
        const char *next = word_at(words, i + 1);
        bool says_bits = strcmp(next, "16") == 0 && !words->follows_gap[i + 1];
        int extra = strcmp(next, "var") == 0 ? 2 : says_bits;
        if (!is_listed(" col nrm disp bump ao gloss refl roughness metalness orm ", words->of[i]) ||
            strcmp(word_at(words, i + extra + 2), "k") != 0)
            continue;
        remove_words(words, i + 1, extra);
        if (is_listed(" metalness specular ", word_at(words, i + 3)))
            remove_words(words, i + 3, 1);
    }
}

// Blender names a map that it packs for glTF after both sources: "X_Metallic-X_Roughness".
static void drop_repeated_start(Words *words) {
    for (int length = 1; 2 * length + 1 < words->count; length++)
        if (is_listed(" metallic metalness ", words->of[length]) &&
            memcmp(words->of, words->of + length + 1, length * sizeof *words->of) == 0)
            remove_words(words, length + 1, length);
}

// Makes one word of "Metallic_Smoothness" or "DirectX". Across a gap, short words meet by chance,
// "metal" is more likely the material's name, and "bump" is a map of its own.
static void join_compounds(Words *words) {
    for (int i = 0; i < words->count; i++)
        for (int count = 3; count >= 2 && i + 1 < words->count; count--) {
            char joined[WORD_SIZE] = "";
            for (int k = 0; k < count && i + count <= words->count; k++)
                text_append(joined, sizeof joined, "%s", words->of[i + k]);
            if (words->follows_gap[i + 1] &&
                (strlen(joined) <= LONG_WORD || strcmp(words->of[i], "metal") == 0 ||
                 strcmp(words->of[i + 1], "bump") == 0))
                continue;
            for (int group = 0; group < GROUPS; group++)
                if (is_listed(groups[group].words, joined)) {
                    memcpy(words->of[i], joined, sizeof joined);
                    remove_words(words, i + 1, count - 1);
                }
        }
}

// True if only numbers and sizes, such as the "2k" of "wall_n_2k", come after a word.
static bool is_last_word(const Words *words, int index) {
    for (int i = index + 1; i < words->count; i++) {
        const char *word = words->of[i];
        bool is_size = strcmp(word, "k") == 0 || strcmp(word, "x") == 0;
        if (!isdigit((unsigned char)word[0]) && !is_size)
            return false;
    }
    return index > 0;
}

// A UDIM number, which is not the size 1024, or a place on a grid.
static bool names_a_tile(const Words *words) {
    for (int i = 0; i < words->count; i++) {
        long number = strtol(words->of[i], NULL, 10);
        if ((number > 1000 && number < 1200 && number != 1024) ||
            (is_listed(" x u ", words->of[i]) && is_listed(" y v ", word_at(words, i + 2))))
            return true;
    }
    return false;
}

// The group of a word, or NULL. A long word also counts at the end of another, as in "basecolor",
// and then *kept is the length of what stands before it.
static const WordGroup *find_group(const char *whole_word, bool is_last, size_t *kept) {
    char word[WORD_SIZE] = "";
    text_append(word, sizeof word, "%s", whole_word);
    if (text_ends_with(word, "map") && strlen(word) > strlen("nmap") &&
        !is_listed(" basemap maskmap ", word))
        word[strlen(word) - strlen("map")] = '\0';
    for (*kept = 0; *kept == 0 || strlen(word) >= *kept + LONG_WORD; ++*kept)
        for (int i = 0; i < GROUPS; i++)
            if ((is_last || !groups[i].only_last) && is_listed(groups[i].words, word + *kept))
                return &groups[i];
    return NULL;
}

// Such as "nor" before "gl", or "metallic" before "roughness", but not "metal" in "metal_ao".
static bool continues(const WordGroup *before, const WordGroup *last, int place) {
    return before->role == last->role &&
           (last->role == ROLE_NORMAL || (last->roughness && place > 1));
}

// The word that says what the map is goes, and so do those that lead up to it, as "base" does to
// "color". Earlier ones stay, since they are the material's own: "metal_plate_nor_gl".
static void find_material(const Words *words, const WordGroup *const *found, const size_t *kept,
                          NameMeaning *meaning) {
    static const char leading[] = " base ambient map mixed ";
    int last = words->count - 1;
    while (last >= 0 && !found[last])
        last--;
    meaning->goes_on = last >= 0 && last + 1 < words->count && !is_last_word(words, last);
    int first = last;
    while (first > 0 && (!found[first] || kept[first] == 0) &&
           (is_listed(leading, words->of[first - 1]) ||
            (found[first - 1] && continues(found[first - 1], found[last], first))))
        first--;
    for (int i = 0; i < words->count; i++) {
        char word[WORD_SIZE] = "";
        bool tells_kind = i >= first && i <= last;
        int length = tells_kind ? (found[i] ? (int)kept[i] : 0) : WORD_SIZE;
        text_append(word, sizeof word, "%.*s", length, words->of[i]);
        if (last < 0 || i < first || !is_listed(leading, word))
            text_append(meaning->material.text, PATH_SIZE, "%s%s", i > last && last >= 0 ? "|" : "",
                        word);
        if (i < first)
            text_append(meaning->before_kind.text, PATH_SIZE, "%s ", words->of[i]);
        if (i <= last)
            text_append(meaning->through_kind.text, PATH_SIZE, "%s ", words->of[i]);
    }
}

static void find_lod(const Words *words, NameMeaning *meaning) {
    for (int i = 0; i < words->count; i++) {
        const char *next = word_at(words, i + 1);
        if (strcmp(words->of[i], "lod") == 0 && isdigit((unsigned char)next[0])) {
            meaning->lod = strtol(next, NULL, 10);
            i++;
        } else {
            text_append(meaning->without_lod.text, PATH_SIZE, "%s", words->of[i]);
        }
    }
}

NameMeaning name_meaning(const char *path) {
    Words words = {0};
    split_words(path_name(path), &words);
    drop_poliigon_words(&words);
    drop_repeated_start(&words);
    join_compounds(&words);
    NameMeaning meaning = {.role = ROLE_COUNT, .is_tile = names_a_tile(&words)};
    const WordGroup *found[MAX_WORDS] = {0};
    size_t kept[MAX_WORDS] = {0};
    for (int i = 0; i < words.count; i++) {
        const WordGroup *group = find_group(words.of[i], is_last_word(&words, i), &kept[i]);
        // In "wall_normal_d" the letter is more likely one of a series than a kind of map.
        bool follows_role = i > 0 && found[i - 1] && found[i - 1]->role != ROLE_COUNT;
        found[i] = group && group->only_last && follows_role ? NULL : group;
        if (!found[i])
            continue;
        // The last word that means anything decides: "color_tiles_disp" is a height map.
        meaning.role = group->role;
        meaning.other = group->other;
        meaning.roughness = group->roughness;
        meaning.says_depth = group->says_depth;
        meaning.is_detail = group->role == ROLE_NORMAL && group->rank == WEAK;
        meaning.packs_heights = group->role == ROLE_HEIGHT && group->roughness;
        meaning.height_channel = group->height_channel;
        // A plain "normal" does not take back the "dx" before it.
        meaning.says_green_down =
            group->says_green_down ||
            (meaning.says_green_down && group->role == ROLE_NORMAL && group->rank == PLAIN);
        meaning.rank = meaning.says_green_down ? FAIR : group->rank;
    }
    for (int i = 0; i < words.count; i++) {
        const char *word = words.of[i];
        size_t length = strlen(word);
        if (found[i] && found[i]->role == meaning.role && meaning.role != ROLE_COUNT)
            length = kept[i];
        if (strcmp(word, "map") == 0)
            length = 0;
        text_append(meaning.whole.text, PATH_SIZE, "%s", word);
        text_append(meaning.stem.text, PATH_SIZE, "%.*s", (int)length, word);
    }
    find_material(&words, found, kept, &meaning);
    find_lod(&words, &meaning);
    // Green is right both for a grey map of a metal's roughness and for glTF's packing.
    if (meaning.roughness == ROUGHNESS_ALONE && strstr(meaning.whole.text, "metalrough"))
        meaning.roughness = ROUGHNESS_IN_GREEN;
    return meaning;
}

bool word_names_material(const NameMeaning *name, const NameMeaning *beside) {
    return (beside->role == ROLE_NORMAL || beside->role == ROLE_HEIGHT) && name->goes_on &&
           text_starts_with(beside->before_kind.text, name->through_kind.text);
}
