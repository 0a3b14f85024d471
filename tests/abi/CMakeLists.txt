# What a release has fixed: sizes, offsets, constants and calls. The checks are made by compiling.
if(NOT UNIX OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
endif()

function(add_abi_test name)
    add_test(NAME abi_${name}
             COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${CMAKE_C_COMPILER} ${ARGN})
    set_tests_properties(abi_${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

add_abi_test(native)
add_abi_test(32_bit -m32)
# As on 32-bit ARM, Windows and WebAssembly, where a uint64_t is aligned to 8 bytes.
add_abi_test(32_bit_aligned -m32 -malign-double)
