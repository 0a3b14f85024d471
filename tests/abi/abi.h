/* Assertions that today's headers agree with a release's. They fail to compile if they do not. */
#ifndef TYLE_TESTS_ABI_ABI_H
#define TYLE_TESTS_ABI_ABI_H

#include <tyle/tyle.h>

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): these take any type */

#define FIELD_SIZE(Struct, field) sizeof(((Struct *)0)->field)

#define SAME_TYPE(Type, Released)                                                                  \
    _Static_assert(_Generic((Type)0, Released : 1, default : 0), #Type)

#define SAME_VALUE(constant, released) _Static_assert((constant) == (released), #constant)

/* These compare a struct with its copy, whose name starts with "Released". */
#define SAME_SIZE(Struct)                                                                          \
    _Static_assert(sizeof(Struct) == sizeof(Released##Struct) &&                                   \
                       _Alignof(Struct) == _Alignof(Released##Struct),                             \
                   #Struct)

#define SAME_FIELD(Struct, field)                                                                  \
    _Static_assert(offsetof(Struct, field) == offsetof(Released##Struct, field) &&                 \
                       FIELD_SIZE(Struct, field) == FIELD_SIZE(Released##Struct, field),           \
                   #Struct "." #field)

/* An older program may leave anything in padding, so the first new field starts where `reserved`
 * did. */
#define FIRST_NEW_FIELD(Struct, field)                                                             \
    _Static_assert(offsetof(Struct, field) == offsetof(Released##Struct, reserved),                \
                   #Struct "." #field)

/* tests/consumer checks that the shared library exports every call that the headers declare. */
#define SAME_CALL(name, Pointer) _Static_assert(_Generic(&name, Pointer : 1, default : 0), #name)

/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

#endif
