// Compares what the shader expects with the maps that this draw has. Green down and white for deep
// are conventions, and each is a fault only if the maps have the other one.
#pragma once

#include "findings.h"

// The sign of a correlation that is beyond doubt, or 0.
static int sdc_sure_sign(double correlation) {
    return (correlation > 0.3) - (correlation < -0.3);
}

// How well a map's channels, as heights, explain the normal map's red (axis 0) or green (axis 1).
static double sdc_explains(const SdcScene *scene, const SdcFindings *found, int map, int axis) {
    if (found->normal_map < 0 || map < 0)
        return 0;
    int channel = 0;
    while (map == found->height_map && !(found->height_bits >> channel & 1))
        channel++;
    return sdc_downhill(&scene->samplers.items[found->normal_map].content.image,
                        &scene->samplers.items[map].content.image, channel, axis);
}

#define SDC_SWAP_FIX "Make each glUniform1i agree with the glActiveTexture before its glBindTexture"

static void sdc_check_roles(SdcScene *scene, const SdcFindings *found) {
    const SdcSampler *samplers = scene->samplers.items;
    const SdcContent *normals = found->normal_map < 0 ? NULL : &samplers[found->normal_map].content;
    bool is_centred = normals && hypot(normals->mean.x - 0.5, normals->mean.y - 0.5) < 0.2 &&
                      !normals->is_grey && (normals->mean.z > 0.7 || normals->image.channels != 3);
    if (normals && normals->image.rgba && !normals->holds_normals && !is_centred) {
        SDC_SHADER_FAULT(scene,
                         "'%s' is used as the normal map, but the texture on its unit, %d, holds "
                         "no normals: its mean is (%.1f, %.1f, %.1f), and not (0.5, 0.5, 1). %s",
                         sdc_map_name(scene, found->normal_map), samplers[found->normal_map].unit,
                         normals->mean.x, normals->mean.y, normals->mean.z,
                         normals->mean.x > 0.85 && fabs(normals->mean.z - 0.5) < 0.1
                             ? "Red and blue are swapped: check GL_RGB against GL_BGR"
                             : SDC_SWAP_FIX,
                         2);
    } else if (found->height_map >= 0 && samplers[found->colour_map].content.is_grey &&
               !samplers[found->height_map].content.is_grey && found->height_bits == SDC_RED &&
               fabs(sdc_explains(scene, found, found->colour_map, 0)) >
                   fmax(0.5, fabs(sdc_explains(scene, found, found->height_map, 0)) - 0.05)) {
        SDC_SHADER_FAULT(scene, "'%s' is used as heights, but they are in '%s'. " SDC_SWAP_FIX,
                         sdc_map_name(scene, found->height_map),
                         sdc_map_name(scene, found->colour_map), 2);
    }
}

// Where no experiment has found a map's use, its name and its texels together may.
static void sdc_check_srgb(SdcScene *scene, const SdcFindings *found) {
    for (int map = 0; map < scene->samplers.count; map++) {
        SdcSampler *sampler = &scene->samplers.items[map];
        const char *name = sampler->uniform.name;
        bool is_normals = map == found->normal_map ||
                          (sampler->content.holds_normals && sdc_says(name, SDC_NORMAL_WORDS));
        bool is_heights = map == found->height_map
                              ? found->height_bits != SDC_ALPHA // which is never sRGB
                              : sampler->content.is_grey && sdc_says(name, "height* bump* ");
        if (sampler->is_srgb && (is_normals || is_heights) &&
            sdc_channels_read(&scene->draw, sampler))
            sdc_fault(&scene->draw,
                      "'%s' reads %s from an sRGB texture, which bends them. Give glTexImage2D the "
                      "format %s. Only colours are sRGB.",
                      name, is_normals ? "normals" : "heights",
                      is_normals ? "GL_RGBA8" : "GL_R16 or GL_R8");
    }
}

// One sample toward the eye, by height, is as right as one away from it, by depth.
static void sdc_settle_top(SdcFindings *found, int map_white) {
    bool fits_better = map_white ? map_white != found->white : found->ray_y < 0;
    if (!found->is_march && found->ray_x < 0 && fits_better) {
        found->white *= -1;
        found->ray_x *= -1;
        found->ray_y *= -1;
    }
}

static void sdc_check_conventions(SdcScene *scene, SdcFindings *found) {
    int map_white = sdc_sure_sign(sdc_explains(scene, found, found->height_map, 0));
    int map_green = map_white * sdc_sure_sign(sdc_explains(scene, found, found->height_map, 1));
    if (!map_green && found->green && scene->samplers.items[found->normal_map].content.image.rgba)
        map_green = sdc_green_sign(&scene->samplers.items[found->normal_map].content.image);
    sdc_settle_top(found, map_white);

    const char *bitangent_fix =
        scene->frame.bitangent_sign < 0
            ? "The mesh's bitangents point against v: negate them, or the tangent's w"
            : "B is cross(N, T) * w, not cross(T, N), and a model matrix that mirrors negates w";
    bool is_green_wrong = found->green * map_green < 0;
    if (found->ray_x > 0 && found->ray_y < 0 && is_green_wrong) {
        SDC_SHADER_FAULT(scene,
                         "both green and the parallax ray run the wrong way along v, so the "
                         "bitangent is reversed. %s",
                         bitangent_fix, 3);
        return;
    }
    if (found->ray_x < 0 || found->ray_y < 0)
        SDC_SHADER_FAULT(scene,
                         "the parallax ray has the wrong sign along %s: deeper points shift toward "
                         "the eye. Use uv - view.xy / view.z * depth, with view = eye - position%s",
                         found->ray_y > 0   ? "u"
                         : found->ray_x > 0 ? "v"
                                            : "u and v",
                         found->ray_x * found->ray_y < 0 ? ", and check the signs of T and B" : "",
                         5);
    if (is_green_wrong)
        SDC_SHADER_FAULT(scene,
                         "the shader takes green as %s, but in '%s' it is %s (up is the way that v "
                         "grows). Look for a flip of the normal's y, a DirectX map, or an image "
                         "loaded upside down%s%s",
                         found->green > 0 ? "up" : "down", sdc_map_name(scene, found->normal_map),
                         map_green > 0 ? "up" : "down",
                         found->ray_y > 0 ? "" : ". Or the bitangent is reversed. ",
                         found->ray_y > 0 ? "" : bitangent_fix, 2);
    if (found->white * map_white < 0)
        SDC_SHADER_FAULT(scene,
                         "the shader takes white as %s, but the normal map shows that in '%s' it "
                         "is %s. Add or remove a 1.0 - texel where you read it%s",
                         found->white > 0 ? "high" : "deep", sdc_map_name(scene, found->height_map),
                         map_white > 0 ? "high" : "deep",
                         found->is_march ? "" : ", or reverse the offset's sign", 5);
}
