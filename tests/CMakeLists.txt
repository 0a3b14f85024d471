find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)
find_package(Threads REQUIRED)

# The slow, obvious twins of the fast paths. They need no Check, so fuzzers and benchmarks can use
# them too.
file(GLOB oracle_sources CONFIGURE_DEPENDS oracle/*.c)
add_library(tyle_oracle STATIC ${oracle_sources})
target_include_directories(tyle_oracle PUBLIC .)
target_link_libraries(tyle_oracle PUBLIC tyle::tyle $<$<BOOL:${UNIX}>:m>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(tyle_test_support STATIC ${support_sources})
target_link_libraries(tyle_test_support PUBLIC tyle_oracle PkgConfig::CHECK Threads::Threads)
target_compile_definitions(tyle_test_support PUBLIC TYLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes the suite `name` from test_<name>.c in the current folder, and any further sources.
function(tyle_add_suite name)
    add_executable(test_${name} test_${name}.c ${ARGN})
    target_link_libraries(test_${name} PRIVATE tyle_test_support)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS test_*.c)
foreach(suite IN LISTS suites)
    string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name ${suite})
    tyle_add_suite(${name})
endforeach()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
