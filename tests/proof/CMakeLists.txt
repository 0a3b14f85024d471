# The promises that hold for the library as a whole.
file(GLOB game_sources CONFIGURE_DEPENDS game*.c scout*.c referee.c)
add_library(tyle_scripted_game STATIC ${game_sources})
target_link_libraries(tyle_scripted_game PUBLIC tyle_oracle)

add_executable(print_hashes print_hashes.c)
target_link_libraries(print_hashes PRIVATE tyle_scripted_game)

foreach(suite allocation bad_arguments bad_patch_arguments threads)
    tyle_add_suite(${suite})
    target_link_libraries(test_${suite} PRIVATE tyle_scripted_game)
endforeach()

add_test(NAME every_call COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/every_call.cmake)
