# Someone else's project. LINK_BY chooses how it gets libtyle.
cmake_minimum_required(VERSION 3.16...3.25)
project(game LANGUAGES C)

function(describe_settings out)
    get_directory_property(options COMPILE_OPTIONS)
    get_directory_property(definitions COMPILE_DEFINITIONS)
    set(${out} "type=${CMAKE_BUILD_TYPE} flags=${CMAKE_C_FLAGS} standard=${CMAKE_C_STANDARD} \
shared=${BUILD_SHARED_LIBS} rpath=${CMAKE_INSTALL_RPATH} libdir=${CMAKE_INSTALL_LIBDIR} \
options=${options} definitions=${definitions}" PARENT_SCOPE)
endfunction()

describe_settings(before)
if(LINK_BY STREQUAL "find_package")
    find_package(tyle 0.1 REQUIRED)
else()
    add_subdirectory(${TYLE_SOURCE} tyle)
endif()
describe_settings(after)

if(NOT before STREQUAL after)
    message(FATAL_ERROR "libtyle changed its host's settings:\n${before}\n${after}")
endif()
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS)
    get_target_property(value tyle::tyle ${property})
    if(value)
        message(FATAL_ERROR "libtyle sets ${property} to ${value}")
    endif()
endforeach()

add_executable(game game.c)
target_link_libraries(game PRIVATE tyle::tyle)
install(TARGETS game)

if(TARGET tyle::level)
    add_executable(level_game EXCLUDE_FROM_ALL level_game.c)
    target_link_libraries(level_game PRIVATE tyle::level)
endif()
