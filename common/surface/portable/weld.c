#include "weld.h"

typedef struct {
    uint32_t index, hash;
} SdSlot;

// A vertex is compared as floats: 8 of them, or 12 with a tangent.
static int sd_float_count(const SdMesh *mesh) {
    return mesh->tangents.first ? 12 : 8;
}

static uint32_t sd_bits_of(const SdVertex *vertex, int i) {
    uint32_t bits;
    memcpy(&bits, (const char *)vertex + i * sizeof bits, sizeof bits);
    return bits == 0x80000000u ? 0 : bits; // minus zero
}

static uint32_t sd_hash_of(SdVertex vertex, int floats) {
    uint64_t hash = 0;
    for (int i = 0; i < floats; i += 2) {
        hash ^= sd_bits_of(&vertex, i) | (uint64_t)sd_bits_of(&vertex, i + 1) << 32;
        hash = (hash ^ hash >> 29) * 0x9E3779B97F4A7C15u; // 2^64 over the golden ratio
    }
    return (uint32_t)(hash >> 32);
}

static bool sd_same_vertex(const SdMesh *mesh, uint32_t first, uint32_t second) {
    SdVertex a = sd_vertex(mesh, first), b = sd_vertex(mesh, second);
    for (int i = 0; i < sd_float_count(mesh); i++)
        if (sd_bits_of(&a, i) != sd_bits_of(&b, i))
            return false;
    return true;
}

// Looks through the slots from the vertex's hash on, until an equal vertex or an empty slot.
static uint32_t sd_find_or_add(SdSlot *slots, size_t slot_count, uint32_t index, uint32_t hash,
                               const SdMesh *mesh) {
    for (size_t at = hash;; at++) {
        SdSlot *slot = &slots[at & (slot_count - 1)];
        if (slot->index == SD_NO_INDEX) {
            slot->index = index;
            slot->hash = hash;
            return index;
        }
        if (slot->hash == hash && sd_same_vertex(mesh, index, slot->index))
            return slot->index;
    }
}

uint32_t *sd_first_equals(const SdMesh *mesh) {
    size_t count = mesh->vertex_count, slot_count = 1;
    while (slot_count <= count + count / 2) // room to spare keeps searches short
        slot_count *= 2;
    SdSlot *slots = (SdSlot *)malloc(slot_count * sizeof *slots);
    uint32_t *first = slots ? (uint32_t *)calloc(count + 1, sizeof *first) : NULL;
    if (first) {
        memset(slots, 0xFF, slot_count * sizeof *slots); // all SD_NO_INDEX
        // Hashing first leaves a loop so short that the processor overlaps its cache misses.
        for (uint32_t i = 0; i < count; i++)
            first[i] = sd_hash_of(sd_vertex(mesh, i), sd_float_count(mesh));
        for (uint32_t i = 0; i < count; i++)
            first[i] = sd_find_or_add(slots, slot_count, i, first[i], mesh);
    }
    free(slots);
    return first;
}
