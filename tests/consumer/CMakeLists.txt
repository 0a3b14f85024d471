# The library as a guest in someone else's build. Each script works in a temporary folder, with a
# fresh build, so the flags of this one do not matter.
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()

function(add_consumer_test name script)
    add_test(NAME consumer_${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(consumer_${name} PROPERTIES
        LABELS consumer SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT "CC=${CMAKE_C_COMPILER}")
endfunction()

add_consumer_test(installed_static installed.sh static)
add_consumer_test(installed_shared installed.sh shared)
add_consumer_test(subproject_static subproject.sh static)
add_consumer_test(subproject_shared subproject.sh shared)
add_consumer_test(fetch_content fetch_content.sh)
add_consumer_test(unity unity.sh)
add_consumer_test(plain_cc plain_cc.sh)
add_consumer_test(headers_as_c headers.sh c)
add_consumer_test(headers_as_cxx headers.sh c++)
add_consumer_test(layers layers.sh)
add_consumer_test(provide provide.sh)
