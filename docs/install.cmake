# Installs the manual. In the installed pages a link to a header leads to the installed header, and
# one to any other source file, which is not installed, becomes plain text.
get_filename_component(docdir "${CMAKE_INSTALL_DOCDIR}" ABSOLUTE BASE_DIR "${prefix}")
file(GLOB manual_pages RELATIVE ${PROJECT_SOURCE_DIR} README.md docs/*.md)
foreach(page IN LISTS manual_pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    get_filename_component(folder "${docdir}/${page}" DIRECTORY)
    file(RELATIVE_PATH to_headers "${folder}" "${includedir}")
    file(READ ${page} text)
    string(REGEX REPLACE "\\[([^]]*)\\]\\((\\.\\./)?(examples|lib|pictures|tests)/[^)]*\\)" "\\1"
           text "${text}")
    string(REGEX REPLACE "\\]\\((\\.\\./)?include/" "](${to_headers}/" text "${text}")
    file(WRITE ${PROJECT_BINARY_DIR}/manual/${page} "${text}")
endforeach()

install(DIRECTORY ${PROJECT_BINARY_DIR}/manual/ TYPE DOC)
file(GLOB manual_pictures docs/*.svg)
install(FILES ${manual_pictures} DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs)
