# Finds the five libraries that tyle-level parses with. It defines tyle::level_dependencies, or else
# lists what it lacks in tyle_level_missing. An installed static library uses this file too.
set(tyle_level_missing "")
set(tyle_level_libraries "")
set(tyle_level_includes "")
foreach(tyle_entry IN ITEMS "EXPAT;expat.h;expat;libexpat" "JANSSON;jansson.h;jansson"
                            "PNG;png.h;png;png16;libpng16" "ZLIB;zlib.h;z;zlib" "ZSTD;zstd.h;zstd")
    list(POP_FRONT tyle_entry tyle_name tyle_header)
    find_path(TYLE_${tyle_name}_INCLUDE ${tyle_header})
    find_library(TYLE_${tyle_name}_LIBRARY NAMES ${tyle_entry})
    mark_as_advanced(TYLE_${tyle_name}_INCLUDE TYLE_${tyle_name}_LIBRARY)
    if(TYLE_${tyle_name}_INCLUDE AND TYLE_${tyle_name}_LIBRARY)
        list(APPEND tyle_level_includes ${TYLE_${tyle_name}_INCLUDE})
        list(APPEND tyle_level_libraries ${TYLE_${tyle_name}_LIBRARY})
    else()
        list(APPEND tyle_level_missing ${tyle_name})
    endif()
endforeach()
if(UNIX)
    list(APPEND tyle_level_libraries m)
endif()

if(NOT tyle_level_missing AND NOT TARGET tyle::level_dependencies)
    add_library(tyle::level_dependencies INTERFACE IMPORTED GLOBAL)
    set_target_properties(tyle::level_dependencies PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "${tyle_level_includes}"
        INTERFACE_LINK_LIBRARIES "${tyle_level_libraries}")
endif()
