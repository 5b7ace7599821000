#include "chapters/12_silhouettes/curved_ray.glsl"

float distance_to_top(CurvedRay ray) {
    float discriminant = ray.velocity.z * ray.velocity.z - 2.0 * ray.bend.z * ray.start.z;
    if (discriminant < 0.0)
        return RAY_MISSED;
    float mean_climb = (sqrt(discriminant) - ray.velocity.z) / 2.0;
    return mean_climb > 0.0 ? ray.start.z / mean_climb : RAY_MISSED;
}

float curved_shadow(sampler2D height_map, CurvedRay ray, int steps) {
    ray.start.z = max(depth_at(height_map, ray.start.xy) - 0.02, 1e-4);
    float way_out = distance_to_top(ray);
    if (way_out == RAY_MISSED)
        return 0.0;
    for (int i = 1; i <= steps; i++)
        if (curve_gap(height_map, ray, way_out * float(i) / float(steps)) < 0.0)
            return 0.0;
    return 1.0;
}
