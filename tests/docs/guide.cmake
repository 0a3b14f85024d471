# The keys that the guide gives win its game.
file(READ ${GUIDE} guide)
string(REGEX MATCH "One way to win is to type `([a-z]+)`" sentence "${guide}")
file(WRITE guide_keys.txt "${CMAKE_MATCH_1}\n")
execute_process(COMMAND ${GAME} INPUT_FILE guide_keys.txt OUTPUT_VARIABLE screens
                RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR NOT screens MATCHES "The gem is yours!\n$")
    message(FATAL_ERROR "The guide's game ended with status ${status}, after:\n${screens}")
endif()
