# Fails unless the file TABLE is what PROGRAM prints.
execute_process(COMMAND ${PROGRAM} OUTPUT_VARIABLE printed RESULT_VARIABLE status)
file(READ ${TABLE} committed)
if(NOT status EQUAL 0 OR NOT printed STREQUAL committed)
    message(FATAL_ERROR "The table is out of date. To write it afresh: ${PROGRAM} > ${TABLE}")
endif()
