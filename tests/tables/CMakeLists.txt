# The programs that print the library's tables. The tables are committed, so that plain `cc` builds
# the library, and a test checks that each is still what its program prints.
function(tyle_add_table name file)
    add_executable(print_${name} ${name}.c)
    target_link_libraries(print_${name} PRIVATE $<$<BOOL:${UNIX}>:m>)
    add_test(NAME table_${name}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:print_${name}>
            -DFILE=${PROJECT_SOURCE_DIR}/${file}
            -P ${PROJECT_SOURCE_DIR}/tests/tools/is_printed_by.cmake)
endfunction()

tyle_add_table(ray_tables lib/sight/ray_tables.c)
tyle_add_table(tangents lib/sight/tangents.h)
