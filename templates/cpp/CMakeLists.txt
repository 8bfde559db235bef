cmake_minimum_required(VERSION 3.25)
project(NEW_TARGET LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

# coinop-path.txt says where the Coinop that made this project is, and git ignores it. On another machine, put coinop
# on the PATH, or give -DCMAKE_PREFIX_PATH= its prefix or the build folder of its checkout.
if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/coinop-path.txt")
  file(READ coinop-path.txt coinop_path)
  string(STRIP "${coinop_path}" coinop_path)
endif()
find_package(Coinop REQUIRED HINTS "${coinop_path}")

# The game is a library, so that the tests can play it too.
add_library(NEW_TARGET_game STATIC src/game.cpp)
target_include_directories(NEW_TARGET_game PUBLIC src)
target_link_libraries(NEW_TARGET_game PUBLIC coinop::coinop)

coinop_add_game(NEW_TARGET src/main.cpp ASSETS assets)
target_link_libraries(NEW_TARGET PRIVATE NEW_TARGET_game)
set_target_properties(NEW_TARGET PROPERTIES OUTPUT_NAME "NEW_GAME")

# `coinop pack` turns this off, so the tests may use libraries that only this machine has.
option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_executable(NEW_TARGET_test tests/game_test.cpp)
  target_link_libraries(NEW_TARGET_test PRIVATE NEW_TARGET_game)
  add_test(NAME game COMMAND NEW_TARGET_test WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endif()
