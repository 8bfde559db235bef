# Both of these define coinop::run, and coinop::coinop links one of them.
coinop_module(with_devtools FOLDERS with_devtools USES devtools)
coinop_module(without_devtools FOLDERS without_devtools USES app)

# A program that `coinop pack` copies and renames. Only a build that links statically makes one worth shipping.
function(coinop_player name)
  add_executable(${name}_player ${name}_player.cpp)
  target_include_directories(${name}_player PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_player PRIVATE ${ARGN} coinop_app)
  set_target_properties(${name}_player PROPERTIES OUTPUT_NAME ${name}-player
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  coinop_own(${name}_player)
  if(COINOP_STATIC AND PROJECT_IS_TOP_LEVEL)
    install(TARGETS ${name}_player DESTINATION bin)
  else()
    set_target_properties(${name}_player PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

if(COINOP_LUA)
  coinop_player(love coinop_love_program)
  coinop_player(arcade games)
endif()
