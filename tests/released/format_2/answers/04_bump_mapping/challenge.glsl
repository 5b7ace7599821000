float hollowness(sampler2D map, vec2 uv) {
    vec2 size = vec2(textureSize(map, 0));
    vec2 du = vec2(1.0 / size.x, 0.0), dv = vec2(0.0, 1.0 / size.y);
    vec2 sides = vec2(texture(map, uv + du).r + texture(map, uv - du).r,
                      texture(map, uv + dv).r + texture(map, uv - dv).r);
    return dot(sides - 2.0 * texture(map, uv).r, size * size);
}
