// Stands in for a fragment shader's main() to work out an expression of exercise.txt. The grader
// writes the body of call_chosen, and defines each map's name as one of these samplers.
//
// Each sample takes 2x2 pixels, so that derivatives work. The lower row of samples holds the
// expression's value, and the upper one (its number of components, the swept value).

uniform sampler2D call_map_0, call_map_1, call_map_2, call_map_3;
uniform sampler2D call_map_4, call_map_5, call_map_6, call_map_7;
uniform float call_samples;
uniform int call_index;

#define NaN intBitsToFloat(0x7FC00000)

float call_components = 1.0;
float call_swept = 0.0;

vec4 call_value(bool value) { return debug_color(float(value)); }
vec4 call_value(int value) { return debug_color(value); }
vec4 call_value(float value) { return debug_color(value); }
vec4 call_value(vec2 value) { call_components = 2.0; return debug_color(value); }
vec4 call_value(vec3 value) { call_components = 3.0; return debug_color(value); }
vec4 call_value(vec4 value) { call_components = 4.0; return value; }

float call_sweep(float from, float to) {
    call_swept = mix(from, to, floor(gl_FragCoord.x / 2.0) / (call_samples - 1.0));
    return call_swept;
}

vec4 call_chosen(vec2 pixel);

void main() {
    frag_color = unless_stopped(call_chosen(mod(floor(gl_FragCoord.xy), 2.0)));
    if (gl_FragCoord.y > 2.0)
        frag_color = vec4(call_components, call_swept, 0.0, 1.0);
}
