// A fragment shader that draws a `map` of exercise.txt. The grader defines MAP_TEXEL.

uniform vec2 map_size;

out vec4 frag_color;

void main() {
    vec2 uv = gl_FragCoord.xy / map_size;
    frag_color = debug_color(MAP_TEXEL);
}
