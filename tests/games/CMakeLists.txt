# The example programs, run as a player or a script would run them.
if(NOT (TYLE_BUILD_EXAMPLES AND UNIX))
    return()
endif()

add_library(tyle_game_runner STATIC run.c)
target_link_libraries(tyle_game_runner PUBLIC tyle_test_support)
target_compile_definitions(tyle_game_runner PUBLIC
    _XOPEN_SOURCE=700
    DEMO="$<TARGET_FILE:tyle_demo>"
    RAMPART="$<TARGET_FILE:tyle_rampart>"
    MINIMAL="$<TARGET_FILE:tyle_minimal>"
    TORCHES="$<TARGET_FILE:tyle_torches>"
    VERSION_1_SAVE="${CMAKE_CURRENT_SOURCE_DIR}/demo_version_1.save")
add_dependencies(tyle_game_runner tyle_demo tyle_rampart tyle_minimal tyle_torches)

foreach(name IN ITEMS demo demo_enemies demo_save minimal rampart terminal torches)
    tyle_add_suite(${name})
    target_link_libraries(test_${name} PRIVATE tyle_game_runner)
endforeach()

if(TARGET tyle::level)
    tyle_add_suite(level_lister)
    target_link_libraries(test_level_lister PRIVATE tyle_game_runner tyle_level_samples)
    target_compile_definitions(test_level_lister PRIVATE LISTER="$<TARGET_FILE:tyle_level_lister>")
    add_dependencies(test_level_lister tyle_level_lister)
endif()
