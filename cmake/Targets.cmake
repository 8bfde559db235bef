find_program(COINOP_CCACHE ccache)

function(coinop_use_ccache target)
  if(COINOP_CCACHE AND PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES C_COMPILER_LAUNCHER ${COINOP_CCACHE}
      CXX_COMPILER_LAUNCHER ${COINOP_CCACHE})
  endif()
endfunction()

# The settings of every target of our own.
function(coinop_own target)
  target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${COINOP_WERROR}>:-Werror>)
  target_compile_definitions(${target} PRIVATE COINOP_PINNED=${COINOP_PINNED})
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ${COINOP_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  coinop_use_ccache(${target})
endfunction()

# Makes a library of the current folder of src/. USES names the modules that it may call, and LIBRARIES the third-party
# libraries. FOLDERS picks subfolders, for a folder that is split into several targets.
function(coinop_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;LIBRARIES")
  if(NOT arg_FOLDERS)
    set(arg_FOLDERS .)
  endif()
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(TRANSFORM arg_USES PREPEND coinop_)
  list(TRANSFORM arg_LIBRARIES PREPEND coinop_)
  add_library(coinop_${name} STATIC ${sources})
  target_include_directories(coinop_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(coinop_${name} SYSTEM PRIVATE ${COINOP_UTFCPP})
  target_link_libraries(coinop_${name} PUBLIC ${arg_USES} PRIVATE coinop_fmt ${arg_LIBRARIES})
  coinop_own(coinop_${name})
  set_property(GLOBAL APPEND PROPERTY COINOP_MODULES coinop_${name})
endfunction()

# Builds the Lua files of the current folder of src/ into a library, coinop_FOLDER_scripts. It defines the function
# coinop::FOLDER::script_source, which returns a file's text by its path without ".lua". FROM names another folder to
# take the files from.
function(coinop_scripts folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM" "")
  if(NOT arg_FROM)
    set(arg_FROM ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${arg_FROM} ${arg_FROM}/*.lua)
  set(lookups "")
  foreach(script IN LISTS scripts)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${arg_FROM}/${script})
    file(READ ${arg_FROM}/${script} source)
    string(REGEX REPLACE "\\.lua$" "" name ${script})
    string(APPEND lookups "  if (name == \"${name}\") return R\"script(${source})script\";\n")
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts.cpp.in ${folder}_scripts.cpp @ONLY)
  add_library(coinop_${folder}_scripts STATIC ${CMAKE_CURRENT_BINARY_DIR}/${folder}_scripts.cpp)
  target_compile_features(coinop_${folder}_scripts PRIVATE cxx_std_20)
  set_target_properties(coinop_${folder}_scripts PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()
