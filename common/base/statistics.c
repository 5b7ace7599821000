#include "base/statistics.h"

#include <math.h>
#include <stdlib.h>

static int ascending(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *values, size_t count, double share) {
    if (count == 0)
        return 0;
    qsort(values, count, sizeof *values, ascending);
    return values[(size_t)(share * (double)(count - 1) + 0.5)];
}

void fit_add(Fit *fit, double x, double y) {
    fit->xx += x * x;
    fit->xy += x * y;
    fit->yy += y * y;
    fit->x += x;
    fit->y += y;
    fit->count++;
}

Fit fit_about_means(Fit fit) {
    double count = fmax(fit.count, 1);
    return (Fit){.xx = fit.xx - fit.x * fit.x / count,
                 .xy = fit.xy - fit.x * fit.y / count,
                 .yy = fit.yy - fit.y * fit.y / count,
                 .count = fit.count};
}

double fit_correlation(Fit fit) {
    return fit.xx > 0 && fit.yy > 0 ? fit.xy / sqrt(fit.xx * fit.yy) : 0;
}
