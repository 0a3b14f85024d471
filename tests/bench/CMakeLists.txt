option(TYLE_BUILD_BENCHMARKS "Build the benchmark, which needs libtcod and OpenCV" OFF)
if(NOT TYLE_BUILD_BENCHMARKS)
    return()
endif()

if(NOT TARGET tyle::level)
    message(FATAL_ERROR "The benchmark needs tyle-level: run tests/bench/run")
endif()

enable_language(CXX)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
# Debian's split OpenCV packages come with neither a CMake package nor a .pc file.
find_path(OPENCV_INCLUDE opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(bench ${bench_sources})
target_compile_features(bench PRIVATE cxx_std_11)
target_include_directories(bench SYSTEM PRIVATE ${OPENCV_INCLUDE})
target_link_libraries(bench PRIVATE tyle_oracle tyle_level_samples PkgConfig::TCOD ${OPENCV_IMGPROC}
                                    ${OPENCV_CORE})
