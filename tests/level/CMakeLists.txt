# The suites of tyle-level.
if(NOT TARGET tyle::level)
    add_test(NAME level COMMAND ${CMAKE_COMMAND} -E echo "Skipped: tyle-level is not built.")
    set_tests_properties(level PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
    return()
endif()

add_library(tyle_level_samples STATIC level_samples.c)
target_include_directories(tyle_level_samples PUBLIC ..)
target_link_libraries(tyle_level_samples PUBLIC tyle::level tyle::level_dependencies)

file(GLOB suites CONFIGURE_DEPENDS test_*.c)
foreach(suite IN LISTS suites)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${suite})
    tyle_add_suite(${name} level_checks.c)
    target_link_libraries(test_${name} PRIVATE tyle_level_samples)
endforeach()
