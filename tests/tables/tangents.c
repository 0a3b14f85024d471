/* Prints lib/sight/tangents.h. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNIT_BITS = 46, HALF_DEGREES = 90, PER_LINE = 5 };

int main(void)
{
    printf("/* Printed by tests/tables/tangents.c: change that, and not this. */\n"
           "#ifndef TYLE_LIB_SIGHT_TANGENTS_H\n#define TYLE_LIB_SIGHT_TANGENTS_H\n\n"
           "#include <stdint.h>\n\n"
           "#define TANGENT_UNIT (INT64_C(1) << %d)\n\n"
           "/* The tangent of each half degree up to 45 degrees, times TANGENT_UNIT. That is fine\n"
           " * enough to put each cell of the largest map on the side of a cone's edge that the\n"
           " * real angle does, with no floating point. */\n"
           "/* clang-format off */\n"
           "static const int64_t TANGENTS[%d] = {",
           UNIT_BITS, HALF_DEGREES + 1);
    for (int i = 0; i <= HALF_DEGREES; i++) {
        const long double tangent = tanl(acosl(-1) * i / 360);
        printf("%s%14lld,", i % PER_LINE == 0 ? "\n    " : " ",
               llroundl(ldexpl(tangent, UNIT_BITS)));
    }
    printf("\n};\n/* clang-format on */\n\n#endif\n");
    return EXIT_SUCCESS;
}
