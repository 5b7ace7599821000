// Put in front of a shader that holds a learner's file. The grader reads what it reports.
#ifndef CHECKS_GLSL
#define CHECKS_GLSL

// Each loop asks loop_must_stop first, with its own number. The course's loops have negative ones,
// and are blamed only if none of the learner's is running too.
const int LOOP_LIMIT = 50000;
int loop_turns = 0;
int stopped_loop = 0;

bool loop_must_stop(int number) {
    loop_turns++;
    if (loop_turns > LOOP_LIMIT && stopped_loop <= 0)
        stopped_loop = number;
    return loop_turns > LOOP_LIMIT;
}

// The value, unless a loop had to be stopped: then its number, marked by an alpha of -LOOP_LIMIT.
vec4 unless_stopped(vec4 value) {
    if (stopped_loop == 0)
        return value;
    return vec4(float(stopped_loop), 0.0, 0.0, -float(LOOP_LIMIT));
}

#define CHECKED(value) unless_stopped(debug_color(value))

// GLSL leaves the root of a negative number undefined. Most drivers give NaN, which can fail a
// comparison and so hide a missing guard. Calls are graded with one that gives a number.
#define ROOT_OF_ANYTHING(value) sqrt(abs(value))

#endif
