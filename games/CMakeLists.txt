# A game sees the public headers and nothing else of the framework.
function(coinop_game name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(game_${name} STATIC ${sources})
  target_include_directories(game_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(game_${name} PUBLIC coinop::coinop)
  coinop_own(game_${name})
  coinop_link_assets(${CMAKE_CURRENT_SOURCE_DIR}/${name}/assets ${PROJECT_BINARY_DIR}/assets/${name})
endfunction()

coinop_game(asteroids)
coinop_game(arcade)
