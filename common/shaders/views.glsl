// Put in front of a fragment shader while a view is shown, and never otherwise. The lessons'
// shaders do not depend on anything here.
#ifndef VIEWS_GLSL
#define VIEWS_GLSL

vec4 debug_color(float value) { return vec4(vec3(value), 1.0); }
vec4 debug_color(int value) { return debug_color(float(value)); }
vec4 debug_color(vec2 value) { return vec4(value, 0.0, 1.0); }
vec4 debug_color(vec3 value) { return vec4(value, 1.0); }
vec4 debug_color(vec4 value) { return value; }

// Dark blue through purple and red to pale yellow, growing lighter all the way.
vec4 debug_heat(float share) {
    float t = clamp(share, 0.0, 1.0);
    float blue = 0.15 + 0.5 * max(sin(6.2831853 * t), 0.0) + 0.5 * pow(t, 8.0);
    return vec4(min(2.2 * t, 1.0), t * t, blue, 1.0);
}

// One of these becomes the last statement of main().
#define SHOW_VALUE(value) frag_color = debug_color(value)
#define SHOW_HEAT(value, maximum) frag_color = debug_heat(float(value) / maximum)

// Red grows with u and green with v, under a chequerboard of eighths.
vec3 debug_grid(vec2 uv) {
    float chequer = mod(floor(uv.x * 8.0) + floor(uv.y * 8.0), 2.0);
    return mix(vec3(fract(uv), 0.4), vec3(1.0), 0.35 * chequer);
}

// The samples that this pixel has taken so far.
int debug_fetches = 0;
vec2 debug_sample_uv = vec2(0.0); // of the sample whose number is this pixel's column

vec2 debug_count(vec2 uv) {
    debug_fetches++;
    if (debug_fetches == int(gl_FragCoord.x))
        debug_sample_uv = uv;
    return uv;
}

vec3 debug_count(vec3 place) { return vec3(debug_count(place.xy), place.z); }
vec4 debug_count(vec4 place) { return vec4(debug_count(place.xy), place.zw); }
float debug_count(float place) { return debug_count(vec2(place)).x; }

// One slot of the ray inset, as common/stage/inset.c reads it.
vec4 debug_ray_probe(int samples, float cone_rise, sampler2D heights, vec2 uv, vec2 ray, float depth) {
    const float slots = 128.0, overhang = 0.15;
    float slot = floor(gl_FragCoord.x);
    if (slot == 0.0)
        return vec4(float(samples), depth, length(ray), 1.0);
    float along = dot(debug_sample_uv - uv, ray) / max(dot(ray, ray), 1e-20);
    float profile_along = mix(-overhang, 1.0 + overhang, (slot - 1.0) / (slots - 2.0));
    return vec4(along, 1.0 - textureLod(heights, uv + ray * along, 0.0).r, cone_rise,
                1.0 - textureLod(heights, uv + ray * profile_along, 0.0).r);
}

// Finding a cone's rise takes a sample too, and that one is not the march's: note the count first.
int debug_march_fetches = 0;
#define RAY_INSET(cone_rise) (debug_march_fetches = debug_fetches, debug_ray_probe(debug_march_fetches, cone_rise, height_map, uv, ray, depth))

// Marches read heights with textureLod, and a view turns each such call below this line into this.
// The read itself is untouched, so any kind of sampler will do.
#define COUNTED_FETCH(map, place, level) textureLod(map, debug_count(place), level)

#endif
