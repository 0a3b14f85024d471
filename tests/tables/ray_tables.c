/* Prints lib/sight/ray_tables.c. Its header says what the tables mean. */
#include "../../lib/sight/ray_tables.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Fraction {
    int above, below;
} Fraction;

/* Ray i runs from edge i to edge i + 1. */
typedef struct Rays {
    Fraction edges[RAYS_IN_A_WORD + 1];
    int count;
} Rays;

static bool less(Fraction a, Fraction b)
{
    return a.above * b.below < b.above * a.below;
}

/* The slope of a cell's side that is towards the smaller columns. */
static Fraction side_of(int depth, int column)
{
    return (Fraction){2 * column - 1, 2 * depth};
}

/* The least slope above `after` that is a side of a cell, or else `last`. */
static Fraction next_edge(Fraction after, Fraction last, int reach)
{
    Fraction next = last;
    for (int depth = 1; depth <= reach; depth++) {
        for (int column = 1; column <= depth; column++) {
            const Fraction side = side_of(depth, column);
            if (less(after, side) && less(side, next)) {
                next = side;
            }
        }
    }
    return next;
}

static Rays rays_between(Fraction first, Fraction last, int reach)
{
    Rays rays = {{first}, 0};
    for (; less(rays.edges[rays.count], last); rays.count++) {
        if (rays.count == RAYS_IN_A_WORD) {
            fputs("a table has more rays than a word has bits\n", stderr);
            exit(EXIT_FAILURE);
        }
        rays.edges[rays.count + 1] = next_edge(rays.edges[rays.count], last, reach);
    }
    return rays;
}

static RayCrossing crossing_of(const Rays *rays, int depth, int column)
{
    RayCrossing crossing = {(uint8_t)depth, (uint8_t)column, 0, 0};
    const Fraction centre = {column, depth};
    for (int i = 0; i < rays->count; i++) {
        const Fraction low = rays->edges[i];
        const Fraction high = rays->edges[i + 1];
        if (less(low, side_of(depth, column + 1)) && less(side_of(depth, column), high)) {
            crossing.rays |= UINT32_C(1) << i;
        }
        if (!less(centre, low) && !less(high, centre)) {
            crossing.centre |= UINT32_C(1) << i;
        }
    }
    return crossing;
}

/* What goes before an item of an array that has `per_line` on each line. */
static const char *separator(int index, int per_line)
{
    return index % per_line == 0 ? "\n    " : " ";
}

static void print_crossings(const char *name, const Rays *rays, int reach)
{
    printf("\nstatic const RayCrossing %s[] = {", name);
    int count = 0;
    for (int depth = 1; depth <= reach; depth++) {
        for (int column = 0; column <= depth; column++) {
            const RayCrossing cell = crossing_of(rays, depth, column);
            if (cell.rays != 0) {
                printf("%s{%2d, %2d, 0x%08" PRIX32 ", 0x%08" PRIX32 "},", separator(count++, 2),
                       depth, column, cell.rays, cell.centre);
            }
        }
    }
    printf("\n    {END_OF_CROSSINGS, 0, 0, 0},\n};\n");
}

static void print_edges(int table, const Rays *rays)
{
    printf("\nstatic const Fixed LONG_EDGES_%d[] = {", table);
    for (int i = 0; i <= rays->count; i++) {
        printf("%sFIXED_SLOPE(%2d, %2d),", separator(i, 4), rays->edges[i].above,
               rays->edges[i].below);
    }
    printf("\n};\n");
}

int main(void)
{
    printf("/* Printed by tests/tables/ray_tables.c: change that, and not this. */\n"
           "#include \"ray_tables.h\"\n\n#include <stddef.h>\n\n/* clang-format off */\n");
    const Rays short_rays = rays_between((Fraction){0, 1}, (Fraction){1, 1}, SHORT_RAY_DEPTH);
    print_crossings("SHORT_CROSSINGS", &short_rays, SHORT_RAY_DEPTH);

    Rays long_rays[LONG_RAY_TABLES];
    for (int i = 0; i < LONG_RAY_TABLES; i++) {
        long_rays[i] = rays_between((Fraction){i, LONG_RAY_TABLES},
                                    (Fraction){i + 1, LONG_RAY_TABLES}, LONG_RAY_DEPTH);
        char name[32];
        snprintf(name, sizeof name, "LONG_CROSSINGS_%d", i);
        print_crossings(name, &long_rays[i], LONG_RAY_DEPTH);
        print_edges(i, &long_rays[i]);
    }

    printf("\nconst RayTable *tyle_short_ray_table(void)\n{\n"
           "    static const RayTable table = {SHORT_CROSSINGS, NULL, %d};\n"
           "    return &table;\n}\n",
           short_rays.count);
    printf("\nconst RayTable *tyle_long_ray_tables(void)\n{\n"
           "    static const RayTable tables[LONG_RAY_TABLES] = {\n");
    for (int i = 0; i < LONG_RAY_TABLES; i++) {
        printf("        {LONG_CROSSINGS_%d, LONG_EDGES_%d, %d},\n", i, i, long_rays[i].count);
    }
    printf("    };\n    return tables;\n}\n");
    return EXIT_SUCCESS;
}
