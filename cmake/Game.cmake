# For a game's own CMakeLists.txt, whichever way it takes Coinop.

option(COINOP_DEVTOOLS "Link the overlay, --watch and --video into games; coinop pack turns this off" ON)

# Makes a folder of assets appear at `link` in the build tree, so that an edited asset needs no build.
function(coinop_link_assets folder link)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY "${parent}")
  if(NOT folder PATH_EQUAL link)
    file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)
  endif()
endfunction()

# coinop_add_game(NAME SOURCE... [ASSETS FOLDER])
# A program that links Coinop. It finds FOLDER as its assets, and so does any other program of this CMakeLists.txt,
# such as a test.
function(coinop_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "")
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE coinop::coinop)
  # With this file beside it, the program rebuilds itself under --watch. Windows cannot overwrite a running program.
  if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
    file(GENERATE OUTPUT "$<TARGET_FILE_DIR:${name}>/.$<TARGET_FILE_NAME:${name}>.coinop-build"
      CONTENT "${CMAKE_COMMAND}\n${PROJECT_SOURCE_DIR}\n${CMAKE_BINARY_DIR}\n${name}\n$<CONFIG>\n")
  endif()
  if(NOT DEFINED arg_ASSETS)
    return()
  endif()
  cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE OUTPUT_VARIABLE assets)
  if(NOT IS_DIRECTORY "${assets}")
    message(FATAL_ERROR "The assets of ${name} are to be in ${assets}, and there is no such folder")
  endif()
  get_target_property(output ${name} RUNTIME_OUTPUT_DIRECTORY)
  if(NOT output)
    set(output .)
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_path(SET link NORMALIZE "${output}/assets")
  coinop_link_assets("${assets}" "${link}")
endfunction()
