// Finds the faults that OpenGL itself does not report, in any program. C99 or C++11.
//
// Include it after a loader that declares OpenGL 3.3. In one file, first write
//
//     #define SURFACE_DETAIL_CHECK_IMPLEMENTATION
//
// It reads whole textures and buffers back from the GPU, so take the call out when you are done.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// Call it just before a draw, when everything is bound and set. It prints each fault to standard
// error, the first time that it is seen, and returns how many this draw has. It changes no state,
// and says nothing of what it cannot be sure of. To measure your shaders it draws with them, into a
// hidden target, the first time that it meets each program.
int sd_check_draw(void);

// Call it at the same place. It prints what the shaders do, right or wrong, once for each answer:
// "parallax occlusion, scale 0.080, white is deep, green up".
void sd_describe_draw(void);

#ifdef __cplusplus
}
#endif
