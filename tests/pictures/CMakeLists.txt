# The manual's pictures of light are what the library draws today.
add_executable(draw_light draw_light.c)
target_link_libraries(draw_light PRIVATE tyle::tyle)

foreach(picture torches wall)
    add_test(NAME picture_${picture}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:draw_light> -DARGUMENT=${picture}
            -DFILE=${PROJECT_SOURCE_DIR}/docs/${picture}.svg
            -P ${PROJECT_SOURCE_DIR}/tests/tools/is_printed_by.cmake)
endforeach()
