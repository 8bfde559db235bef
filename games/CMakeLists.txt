# A game sees the public headers and nothing else of the framework. It has no `main`, so it leaves the choice of
# the developer's tools to the program that links it.
function(coinop_game name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(game_${name} STATIC ${sources})
  target_include_directories(game_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(game_${name} PUBLIC coinop_kit coinop_physics)
  coinop_own(game_${name})
  set_property(GLOBAL APPEND PROPERTY COINOP_GAME_NAMES ${name})
  coinop_link_assets(${CMAKE_CURRENT_SOURCE_DIR}/${name}/assets ${PROJECT_BINARY_DIR}/assets/${name})
endfunction()

add_library(games INTERFACE)
foreach(name arcade asteroids invaders submarine platformer starpath)
  coinop_game(${name})
  target_link_libraries(games INTERFACE game_${name})
endforeach()
