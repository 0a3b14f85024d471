cmake_minimum_required(VERSION 3.16...3.25)

file(STRINGS include/tyle/base.h version_line REGEX "^#define TYLE_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(tyle VERSION ${version} DESCRIPTION "A tile-map engine for games" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" tyle_is_top_level)
option(TYLE_BUILD_TESTS "Build the tests, which need Check" ${tyle_is_top_level})
option(TYLE_BUILD_EXAMPLES "Build the example games" ${tyle_is_top_level})
option(TYLE_INSTALL "Add the library to what `cmake --install` installs" ${tyle_is_top_level})

# A project that includes this one keeps its own build type, flags and folders.
if(tyle_is_top_level)
    option(BUILD_SHARED_LIBS "Build a shared library instead of a static one" OFF)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_C_STANDARD 11)
    set(CMAKE_C_EXTENSIONS OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        add_compile_options(-Wall -Wextra -Wconversion -Wshadow)
    endif()
endif()

# ---- The library

function(tyle_set_up_library target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11
        C_VISIBILITY_PRESET hidden
        DEFINE_SYMBOL TYLE_BUILDING_SHARED
        VERSION ${PROJECT_VERSION}
        SOVERSION 0) # stays: no release breaks a program that was linked with an older one
    # So that a static library can go into a game that is itself a shared library or a plug-in.
    if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    # A host with no build type would get a library that is several times slower.
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
        target_compile_options(${target} BEFORE PRIVATE $<$<CONFIG:>:-O2>)
    endif()
endfunction()

file(GLOB tyle_sources CONFIGURE_DEPENDS lib/*/*.c)
add_library(tyle ${tyle_sources})
add_library(tyle::tyle ALIAS tyle)
target_include_directories(tyle PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
tyle_set_up_library(tyle)
# Windows has its own converter for UTF-16. Elsewhere it is iconv, which some systems keep outside
# libc. Apple's do, and their toolchains may run the check without linking.
set(iconv_library "")
set(pc_iconv "")
if(NOT WIN32)
    include(CheckSymbolExists)
    check_symbol_exists(iconv_open iconv.h TYLE_LIBC_HAS_ICONV)
    if(APPLE OR NOT TYLE_LIBC_HAS_ICONV)
        set(iconv_library iconv)
        target_link_libraries(tyle PRIVATE iconv)
        if(NOT BUILD_SHARED_LIBS)
            set(pc_iconv " -liconv")
        endif()
    endif()
endif()
# The files that call the system stay out of a unity build: they choose what libc's headers declare,
# which only a unit's first file can, and windows.h defines macros such as `near`.
foreach(source IN LISTS tyle_sources)
    file(STRINGS ${source} calls_system REGEX "^#include <windows\\.h>")
    if(calls_system)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endforeach()

# ---- Installing. Every path is relative to the file that holds it, so the tree can be moved.

if(TYLE_INSTALL)
    include(GNUInstallDirs)
endif()
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
foreach(kind IN ITEMS bin lib include) # sets bindir, libdir and includedir
    string(TOUPPER CMAKE_INSTALL_${kind}DIR setting)
    if(NOT DEFINED ${setting})
        set(${setting} ${kind}) # as install() assumes
    endif()
    get_filename_component(${kind}dir "${${setting}}" ABSOLUTE BASE_DIR "${prefix}")
endforeach()

if(TYLE_INSTALL)
    include(CMakePackageConfigHelpers)

    install(TARGETS tyle EXPORT tyle INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY include/tyle TYPE INCLUDE)

    # tyle::level is there if it was built, and if a static one finds what it needs.
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tyle)
    install(EXPORT tyle NAMESPACE tyle:: FILE tyleTargets.cmake DESTINATION ${package_folder})
    file(WRITE ${PROJECT_BINARY_DIR}/package/tyleConfig.cmake [[
include("${CMAKE_CURRENT_LIST_DIR}/tyleTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tyleLevelDependencies.cmake" OPTIONAL)
if(NOT tyle_level_missing)
    include("${CMAKE_CURRENT_LIST_DIR}/tyleLevelTargets.cmake" OPTIONAL)
endif()
]])
    install(FILES ${PROJECT_BINARY_DIR}/package/tyleConfig.cmake DESTINATION ${package_folder})
    write_basic_package_version_file(tyleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ${PROJECT_BINARY_DIR}/tyleConfigVersion.cmake DESTINATION ${package_folder})

    file(RELATIVE_PATH pc_to_prefix "${libdir}/pkgconfig" "${prefix}")
    string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
    file(RELATIVE_PATH prefix_to_lib "${prefix}" "${libdir}")
    file(RELATIVE_PATH prefix_to_include "${prefix}" "${includedir}")
    configure_file(tyle.pc.in tyle.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/tyle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
elseif(BUILD_SHARED_LIBS) # the host's game cannot start without it
    install(TARGETS tyle LIBRARY NAMELINK_SKIP)
endif()

# A program of this build, ours or the host's, finds the shared library once both are installed,
# unless it has a search path of its own. The flag is in a file, because CMake's generators disagree
# on how to quote a "$".
set(origin "")
if(BUILD_SHARED_LIBS AND UNIX
   AND NOT (DEFINED CMAKE_INSTALL_RPATH OR CMAKE_SKIP_RPATH OR CMAKE_SKIP_INSTALL_RPATH))
    set(origin $ORIGIN)
    if(APPLE)
        set(origin @loader_path)
    endif()
    file(RELATIVE_PATH bin_to_lib "${bindir}" "${libdir}")
    file(WRITE ${PROJECT_BINARY_DIR}/rpath.txt "\"-Wl,-rpath,${origin}/${bin_to_lib}\"\n")
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    set(lacks_path $<AND:${is_program},$<NOT:$<BOOL:$<TARGET_PROPERTY:INSTALL_RPATH>>>>)
    target_link_options(tyle INTERFACE
        "$<BUILD_INTERFACE:$<${lacks_path}:@${PROJECT_BINARY_DIR}/rpath.txt>>")
endif()

add_subdirectory(lib/level)

if(TYLE_INSTALL AND tyle_is_top_level)
    include(docs/install.cmake)

    set(CPACK_PACKAGE_NAME libtyle)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_STRIP_FILES ON)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(APPEND CPACK_GENERATOR DEB)
        set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
        set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The libtyle project")
        set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
        set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
        if(TARGET tyle_level)
            string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
                   ", libexpat1, libjansson4, libpng16-16, zlib1g, libzstd1")
            set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
                "libexpat1-dev, libjansson-dev, libpng-dev, zlib1g-dev, libzstd-dev")
        endif()
        set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
            "Sight, memory, enclosure, routes, generators and saves on a changing grid.")
    endif()
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "${PROJECT_SOURCE_DIR}/build[^/]*/")
    include(CPack)
endif()

# ---- The rest

if(TYLE_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(TYLE_BUILD_TESTS)
    enable_testing()
    set(CMAKE_UNITY_BUILD OFF) # the tests' files reuse names freely
    add_subdirectory(tests)
endif()
