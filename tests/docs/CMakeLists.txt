# Every ```c block of the docs is compiled on its own, and one with a main() is also linked and run.
# One that needs another library, such as SDL, is fenced with a capital C and left out.
# The guide's blocks are one program, which is played. The compiler's messages point into the page.
#
# A block with no main() is a recipe, named after the last function that it defines. A suite here
# runs one by including it: `#include "recipes/fortify.h"`.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(guide docs/guide.md)

add_library(tyle_sample_settings INTERFACE)
target_link_libraries(tyle_sample_settings INTERFACE tyle::tyle $<$<BOOL:${UNIX}>:m>)
target_include_directories(tyle_sample_settings INTERFACE .)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    set_directory_properties(PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Werror")
endif()

# The samples are built by a test, not with the rest, so that a broken one stops nothing else.
add_custom_target(doc_samples)
add_test(NAME docs_samples_compile
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target doc_samples
                 --config $<CONFIG>)
set_tests_properties(docs_samples_compile PROPERTIES LABELS docs FIXTURES_SETUP doc_samples)

function(add_sample page line code)
    get_filename_component(page_name ${page} NAME_WE)
    string(MAKE_C_IDENTIFIER "docs_${page_name}_line_${line}" name)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    set(text "${code}")
    if(NOT code MATCHES "#include <tyle/") # a sample that shows its includes must show them all
        string(PREPEND text "#include \"prelude.h\"\n")
    endif()
    file(WRITE ${source}.new "${text}")
    configure_file(${source}.new ${source} COPYONLY) # untouched, so not rebuilt, when it is the same

    if(code MATCHES "(^|\n)int main\\(")
        add_executable(${name} EXCLUDE_FROM_ALL ${source})
        if(page STREQUAL guide)
            add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DGUIDE=${PROJECT_SOURCE_DIR}/${guide}
                     -DGAME=$<TARGET_FILE:${name}> -P ${CMAKE_CURRENT_SOURCE_DIR}/guide.cmake)
        else()
            add_test(NAME ${name} COMMAND ${name})
        endif()
        set_tests_properties(${name} PROPERTIES LABELS docs FIXTURES_REQUIRED doc_samples TIMEOUT 60)
    else()
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
        if(code MATCHES "^.*\n[A-Za-z][A-Za-z0-9_ ]* \\*?([a-z][a-z0-9_]*)\\(")
            configure_file(${source} recipes/${CMAKE_MATCH_1}.h COPYONLY)
        endif()
    endif()
    target_link_libraries(${name} PRIVATE tyle_sample_settings)
    add_dependencies(doc_samples ${name})
endfunction()

function(add_samples_of page)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(READ ${PROJECT_SOURCE_DIR}/${page} whole)
    set(fence "```c\n")
    string(LENGTH "${fence}" fence_length)
    set(start 0)
    set(sample "")
    string(FIND "${whole}" "${fence}" skipped)
    while(skipped GREATER -1)
        math(EXPR start "${start} + ${skipped} + ${fence_length}")
        string(SUBSTRING "${whole}" 0 ${start} above)
        string(REGEX REPLACE "[^\n]" "" newlines "${above}")
        string(LENGTH "${newlines}." line)

        string(SUBSTRING "${whole}" ${start} -1 rest)
        string(FIND "${rest}" "```" length)
        string(SUBSTRING "${rest}" 0 ${length} code)
        string(APPEND sample "#line ${line} \"${PROJECT_SOURCE_DIR}/${page}\"\n${code}")
        if(NOT page STREQUAL guide OR code MATCHES "(^|\n)int main\\(")
            add_sample(${page} ${line} "${sample}")
            set(sample "")
        endif()
        string(FIND "${rest}" "${fence}" skipped)
    endwhile()
endfunction()

foreach(page IN LISTS pages)
    add_samples_of(${page})
endforeach()

file(GLOB suites CONFIGURE_DEPENDS test_*.c)
if(NOT TARGET tyle::level)
    list(FILTER suites EXCLUDE REGEX "_levels\\.c$")
endif()
foreach(suite IN LISTS suites)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${suite})
    tyle_add_suite(${name})
    target_include_directories(test_${name} PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
if(TARGET tyle::level)
    target_link_libraries(test_recipes_levels PRIVATE tyle_level_samples)
endif()

foreach(check links minimal)
    add_test(NAME docs_${check}
             COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DPAGES=${pages}"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/${check}.cmake)
    set_tests_properties(docs_${check} PROPERTIES LABELS docs)
endforeach()
