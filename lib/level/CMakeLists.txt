# tyle-level, the optional library for the editors' files.
set(TYLE_BUILD_LEVEL AUTO CACHE STRING "Build tyle-level: ON, OFF, or AUTO if its libraries are found")
set_property(CACHE TYLE_BUILD_LEVEL PROPERTY STRINGS AUTO ON OFF)
if(NOT TYLE_BUILD_LEVEL)
    return()
endif()
include(tyleLevelDependencies.cmake)
if(tyle_level_missing)
    list(JOIN tyle_level_missing ", " missing)
    string(CONCAT advice "it lacks the headers or library of ${missing}. On Debian, install "
           "libexpat1-dev libjansson-dev libpng-dev zlib1g-dev libzstd-dev.")
    if(NOT TYLE_BUILD_LEVEL STREQUAL AUTO)
        message(FATAL_ERROR "tyle-level cannot be built: ${advice}")
    endif()
    message(STATUS "tyle-level is not built: ${advice}")
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(tyle_level ${sources})
add_library(tyle::level ALIAS tyle_level)
target_link_libraries(tyle_level PUBLIC tyle PRIVATE tyle::level_dependencies)
tyle_set_up_library(tyle_level)
set_target_properties(tyle_level PROPERTIES
    OUTPUT_NAME tyle-level
    EXPORT_NAME level
    UNITY_BUILD OFF # the parsers' headers define names freely
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT tyle_is_top_level AND NOT TYLE_INSTALL) # a host builds it only if it links it
    set_target_properties(tyle_level PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# A static libtyle has its file and error code for all to use. A shared one hides it.
if(BUILD_SHARED_LIBS)
    target_sources(tyle_level PRIVATE ../base/alloc.c ../base/error.c ../base/table.c ../base/utf8.c
                                      ../io/file.c ../io/system.c ../io/text_span.c)
    target_link_libraries(tyle_level PRIVATE ${iconv_library})
    if(origin)
        set_target_properties(tyle_level PROPERTIES INSTALL_RPATH ${origin})
    endif()
else()
    set(pc_level_requires " expat jansson libpng zlib libzstd")
    set(pc_level_libs " -lm")
endif()

if(TYLE_INSTALL)
    install(TARGETS tyle_level EXPORT tyleLevel)
    install(EXPORT tyleLevel NAMESPACE tyle:: FILE tyleLevelTargets.cmake DESTINATION ${package_folder})
    if(NOT BUILD_SHARED_LIBS)
        install(FILES tyleLevelDependencies.cmake DESTINATION ${package_folder})
    endif()
    configure_file(tyle-level.pc.in ${PROJECT_BINARY_DIR}/tyle-level.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/tyle-level.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
elseif(BUILD_SHARED_LIBS)
    install(TARGETS tyle_level LIBRARY NAMELINK_SKIP OPTIONAL)
endif()
