#include "asset/import/map_words.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

const char *const role_names[ROLE_COUNT] = {"albedo", "normal", "height"};

enum { WEAK = 1, FAIR, PLAIN, BEST };

typedef struct {
    const char *words; // each with a space on either side
    Role role;
    int rank;
    const char *other;
    bool says_depth, says_green_down;
    bool only_last; // so short that it means something only at the end of a name
    RoughnessPlace roughness;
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
    {" arm orm mra ", ROLE_COUNT, .other = PACKED, .roughness = ROUGHNESS_IN_GREEN},
    {" rma ", ROLE_COUNT, .other = PACKED, .roughness = ROUGHNESS_IN_RED},
    {" specular spec ", ROLE_COUNT, .other = "specular strength"},
    {" s ", ROLE_COUNT, .other = "specular strength", .only_last = true},
    {" emissive emission glow ", ROLE_COUNT, .other = "emission"},
    {" opacity alpha mask ", ROLE_COUNT, .other = "a mask"},
    {" preview thumbnail thumb ", ROLE_COUNT, .other = "a preview"},
};

enum { MAX_WORDS = 64, WORD_SIZE = 64 };

typedef struct {
    char of[MAX_WORDS][WORD_SIZE];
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
            words->count++;
        text_append(words->of[words->count - 1], WORD_SIZE, "%c", tolower(here));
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

static bool group_has(const WordGroup *group, const char *word) {
    char spaced[WORD_SIZE + 2] = "";
    text_append(spaced, sizeof spaced, " %s ", word);
    return strstr(group->words, spaced);
}

// The group of a word, or NULL. A long word also counts at the end of another, as in "basecolor",
// and then *kept is the length of what stands before it.
static const WordGroup *find_group(const char *whole_word, bool is_last, size_t *kept) {
    enum { LONG_WORD = 5, GROUPS = sizeof groups / sizeof *groups };
    char word[WORD_SIZE] = "";
    text_append(word, sizeof word, "%s", whole_word);
    if (text_ends_with(word, "map") && strlen(word) > strlen("nmap"))
        word[strlen(word) - strlen("map")] = '\0';
    for (*kept = 0; *kept == 0 || strlen(word) >= *kept + LONG_WORD; ++*kept)
        for (int i = 0; i < GROUPS; i++)
            if ((is_last || !groups[i].only_last) && group_has(&groups[i], word + *kept))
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
                          char *material) {
    static const WordGroup leading = {" base ambient open direct x map mixed "};
    int last = words->count - 1;
    while (last >= 0 && !found[last])
        last--;
    int first = last;
    while (first > 0 && (!found[first] || kept[first] == 0) &&
           (group_has(&leading, words->of[first - 1]) ||
            (found[first - 1] && continues(found[first - 1], found[last], first))))
        first--;
    for (int i = 0; i < words->count; i++) {
        char word[WORD_SIZE] = "";
        bool tells_kind = i >= first && i <= last;
        int length = tells_kind ? (found[i] ? (int)kept[i] : 0) : WORD_SIZE;
        text_append(word, sizeof word, "%.*s", length, words->of[i]);
        if (last < 0 || i < first || !group_has(&leading, word))
            text_append(material, PATH_SIZE, "%s%s", i > last && last >= 0 ? "|" : "", word);
    }
}

NameMeaning name_meaning(const char *path) {
    Words words = {0};
    split_words(path_name(path), &words);
    NameMeaning meaning = {.role = ROLE_COUNT};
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
        meaning.rank = group->rank;
        meaning.other = group->other;
        meaning.roughness = group->roughness;
        meaning.says_depth = group->says_depth;
        meaning.says_green_down = group->says_green_down;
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
    find_material(&words, found, kept, meaning.material.text);
    // As glTF packs them.
    if (meaning.roughness == ROUGHNESS_ALONE && strstr(meaning.whole.text, "metallicrough"))
        meaning.roughness = ROUGHNESS_IN_GREEN;
    // Split at its capital, "DirectX" is two words.
    if (meaning.role == ROLE_NORMAL && strstr(meaning.whole.text, "directx")) {
        meaning.rank = FAIR;
        meaning.says_green_down = true;
    }
    return meaning;
}
