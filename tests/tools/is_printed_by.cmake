# Fails unless FILE is what PROGRAM prints, given ARGUMENT if there is one.
execute_process(COMMAND ${PROGRAM} ${ARGUMENT} OUTPUT_VARIABLE printed RESULT_VARIABLE status)
file(READ ${FILE} committed)
if(NOT status EQUAL 0 OR NOT printed STREQUAL committed)
    message(FATAL_ERROR "Out of date. To write it afresh: ${PROGRAM} ${ARGUMENT} > ${FILE}")
endif()
