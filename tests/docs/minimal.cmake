# The README shows examples/minimal.c whole and unchanged.
file(READ ${ROOT}/README.md readme)
file(READ ${ROOT}/examples/minimal.c program)
string(FIND "${readme}" "```c\n${program}```" position)
if(position EQUAL -1)
    message(FATAL_ERROR "No C block in README.md equals examples/minimal.c.")
endif()
