# Everything is built from this one folder: a build subfolder for tyle/ would take the name of the
# demo's program.

add_executable(tyle_minimal minimal.c)
target_link_libraries(tyle_minimal PRIVATE tyle::tyle)

add_executable(tyle_torches torches.c)
target_link_libraries(tyle_torches PRIVATE tyle::tyle)

if(MSVC) # the games need getopt_long
    return()
endif()

add_library(tyle_terminal STATIC terminal/fail.c terminal/options.c terminal/screen.c
                                 terminal/system.c)
# macOS hides the window's size from a program that asks for POSIX alone.
target_compile_definitions(tyle_terminal PRIVATE _POSIX_C_SOURCE=200809L _DARWIN_C_SOURCE)
target_link_libraries(tyle_terminal PUBLIC tyle::tyle $<$<BOOL:${WIN32}>:shell32>)

add_executable(tyle_demo tyle/draw.c tyle/enemies.c tyle/main.c tyle/player.c tyle/save.c
                         tyle/settings.c tyle/world.c)
target_link_libraries(tyle_demo PRIVATE tyle_terminal)
set_target_properties(tyle_demo PROPERTIES OUTPUT_NAME tyle)

add_executable(tyle_rampart rampart/autoplay.c rampart/battle.c rampart/build.c rampart/commands.c
                            rampart/draw.c rampart/main.c rampart/shore.c rampart/words.c)
target_link_libraries(tyle_rampart PRIVATE tyle_terminal)
set_target_properties(tyle_rampart PROPERTIES OUTPUT_NAME tyle-rampart)

set(programs tyle_demo tyle_rampart)
if(TARGET tyle::level)
    add_executable(tyle_level_lister level.c)
    target_link_libraries(tyle_level_lister PRIVATE tyle_terminal tyle::level)
    set_target_properties(tyle_level_lister PROPERTIES OUTPUT_NAME tyle-level)
    list(APPEND programs tyle_level_lister)

    target_link_libraries(tyle_rampart PRIVATE tyle::level)
    target_compile_definitions(tyle_rampart PRIVATE READS_PNG)
endif()

if(TYLE_INSTALL)
    install(TARGETS ${programs} RUNTIME)
endif()
