# CPack reads this. The package's lists are those that ./play installs.
function(list_packages variable)
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/../tools/install" --list ${ARGN}
    OUTPUT_VARIABLE packages OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE " " ", " packages "${packages}")
  set(${variable} "${packages}" PARENT_SCOPE)
endfunction()

list_packages(CPACK_DEBIAN_PACKAGE_DEPENDS run)
list_packages(CPACK_DEBIAN_PACKAGE_RECOMMENDS library)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
