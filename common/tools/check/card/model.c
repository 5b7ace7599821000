#include "model.h"

#include "layout.h"
#include "surface/tangent_math.h"

#include <assert.h>

// Powers of two, like the scales, so that corners of different parts meet exactly.
#define METRES_PER_UNIT (1.0f / 64)

static const struct {
    const char *name;
    vec3s scale;
} nodes[NODE_COUNT] = {
    [PLAIN] = {"plain", {{1, 1, 1}}},
    [STRETCHED] = {"stretched", {{1, 4, 1}}},
    [TURNED] = {"turned", {{-1, -1, 1}}}, // half a turn about z
    [REFLECTED] = {"reflected", {{-1, 1, 1}}},
};

static const struct {
    vec2s u, v;
} axes[] = {
    [UV_UPRIGHT] = {{{1, 0}}, {{0, 1}}},
    [UV_QUARTER_TURN] = {{{0, 1}}, {{-1, 0}}},
    [UV_MIRRORED_U] = {{{-1, 0}}, {{0, 1}}},
    [UV_MIRRORED_V] = {{{1, 0}}, {{0, -1}}},
};

typedef struct {
    vec3s normal, tangent;
    float w;
} Frame;

static Frame frame_round(vec3s normal, Orientation orientation) {
    vec3s along_u = {{axes[orientation].u.x, axes[orientation].u.y, 0}};
    return (Frame){.normal = normal,
                   .tangent = glms_vec3_normalize(flatten(along_u, normal)),
                   .w = orientation >= UV_MIRRORED_U ? -1.0f : 1.0f};
}

static vec3s mapped_normal(Frame frame, vec3s texel) {
    vec3s bitangent = bitangent_of(frame.normal, glms_vec4(frame.tangent, frame.w));
    mat3s tbn = {.col = {frame.tangent, bitangent, frame.normal}};
    return glms_vec3_normalize(glms_mat3_mulv(tbn, texel));
}

// Nudges the vertex normal until the texel, as it was rounded, bends it to where it should be.
static Frame world_frame(const Finish *finish) {
    const int nudges = 12;
    vec3s wanted = glms_vec3_normalize(
        (vec3s){{tanf(glm_rad(finish->lean.x)), tanf(glm_rad(finish->lean.y)), 1}});
    Frame frame = frame_round(wanted, finish->patch.orientation);
    for (int i = 0; i < nudges && finish->cancels_texel; i++) {
        vec3s miss = glms_vec3_sub(wanted, mapped_normal(frame, block_normal(finish->patch.block)));
        vec3s normal = glms_vec3_normalize(glms_vec3_add(frame.normal, miss));
        frame = frame_round(normal, finish->patch.orientation);
    }
    return frame;
}

bool part_is_mirrored(const Part *part) {
    return part->scale.x * part->scale.y * part->scale.z < 0;
}

// A slat faces the way of its normal, and its low edge just clears the card.
static float slat_height(const Piece *piece, vec3s normal, float y) {
    const float clearance = 0.1f;
    return clearance + ((normal.y > 0 ? piece->top : piece->bottom) - y) * normal.y / normal.z;
}

// In the part's own space, so that its model matrix takes it to `place` on the card.
static Vertex make_vertex(const Part *part, const Piece *piece, vec2s place) {
    const Finish *finish = &piece->finish;
    Frame frame = world_frame(finish);
    float lift = finish->has_slats ? slat_height(piece, frame.normal, place.y) : 0;
    vec3s position = {{(place.x - CARD_WIDTH / 2.0f) * METRES_PER_UNIT,
                       (place.y - CARD_HEIGHT / 2.0f) * METRES_PER_UNIT, lift * METRES_PER_UNIT}};
    vec3s tangent = glms_vec3_normalize(glms_vec3_div(frame.tangent, part->scale));

    vec2s step = glms_vec2_sub(place, finish->centre);
    step = glms_vec2_scale(step, finish->texels_per_unit / MAP_SIDE);
    vec2s spot = block_spot(finish->patch.block);
    return (Vertex){
        .position = glms_vec3_div(position, part->scale),
        .normal = glms_vec3_normalize(glms_vec3_mul(frame.normal, part->scale)),
        .uv = {{spot.x + glms_vec2_dot(step, axes[finish->patch.orientation].u),
                spot.y + glms_vec2_dot(step, axes[finish->patch.orientation].v)}},
        .tangent = glms_vec4(tangent, part_is_mirrored(part) ? -frame.w : frame.w),
    };
}

// Pieces of one finish share their vertices, and no others have both position and UV in common.
static bool is_same(const Vertex *a, const Vertex *b) {
    return glms_vec3_eqv(a->position, b->position) && glms_vec2_eqv(a->uv, b->uv) &&
           a->tangent.x == b->tangent.x;
}

static void add_corner(Part *part, Vertex vertex) {
    int index = 0;
    while (index < part->vertex_count && !is_same(&part->vertices[index], &vertex))
        index++;
    assert(index < MOST_VERTICES && part->index_count < MOST_INDICES);
    if (index == part->vertex_count)
        part->vertices[part->vertex_count++] = vertex;
    part->indices[part->index_count++] = (uint16_t)index;
}

// The corners run anticlockwise on the card, and so clockwise in a mirrored part's own space.
static void add_triangle(Part *part, const Piece *piece, vec2s first, vec2s second, vec2s third) {
    add_corner(part, make_vertex(part, piece, first));
    add_corner(part, make_vertex(part, piece, part_is_mirrored(part) ? third : second));
    add_corner(part, make_vertex(part, piece, part_is_mirrored(part) ? second : third));
}

// The next corner of any piece to the right of `from`, on its level.
static vec2s corner_after(const Layout *layout, vec2s from) {
    vec2s next = {{CARD_WIDTH, from.y}};
    for (int i = 0; i < layout->count; i++) {
        const Piece *piece = &layout->pieces[i];
        if (piece->bottom == from.y && piece->span.bottom_right > from.x)
            next.x = fminf(next.x, piece->span.bottom_right);
        if (piece->top == from.y && piece->span.top_right > from.x)
            next.x = fminf(next.x, piece->span.top_right);
    }
    return next;
}

// A piece takes in its neighbours' corners. One that lay in the middle of its edge would leave a
// crack, and the cracks would spell the word.
static void add_piece(Card *card, const Layout *layout, const Piece *piece) {
    Part *part = &card->parts[piece->finish.patch.node];
    Span span = piece->span;
    vec2s low = {{span.bottom_left, piece->bottom}}, high = {{span.top_left, piece->top}};
    while (low.x < span.bottom_right || high.x < span.top_right) {
        vec2s next_low = corner_after(layout, low), next_high = corner_after(layout, high);
        if (low.x < span.bottom_right && (high.x >= span.top_right || next_low.x <= next_high.x)) {
            add_triangle(part, piece, low, next_low, high);
            low = next_low;
        } else {
            add_triangle(part, piece, low, next_high, high);
            high = next_high;
        }
    }
}

void card_build(Card *card, bool with_slats) {
    static Layout layout;
    layout_card(&layout);
    for (Node node = 0; node < NODE_COUNT; node++) {
        card->parts[node].name = nodes[node].name;
        card->parts[node].scale = nodes[node].scale;
    }
    for (int i = 0; i < layout.count; i++) {
        Piece piece = layout.pieces[i];
        if (with_slats && piece.finish.has_slats) {
            add_piece(card, &layout, &piece);
            piece.finish.patch = (Patch){FLAT}; // behind it, paper that is lit the same
        }
        piece.finish.has_slats = false;
        add_piece(card, &layout, &piece);
    }
}
