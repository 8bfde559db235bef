# The program that the tests of os::Process start.
add_executable(test_child os/child/main.cpp)
target_link_libraries(test_child PRIVATE coinop_os)
coinop_own(test_child)
if(WIN32)
  add_subdirectory(windows)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC coinop::coinop GTest::gmock_main rapidcheck)
coinop_own(test_support)
coinop_link_assets(${PROJECT_BINARY_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets)

# Makes Mesa's software renderer pass for a GPU, which gets the instanced path, and one that allows no more
# than OpenGL 3.3 does. The tests that draw run a second time on it, under names that begin with "OnACard".
set(strict_card force_gl_renderer=GeForce disable_glsl_line_continuations=true
  MESA_EXTENSION_OVERRIDE=-GL_ARB_ES2_compatibility)

# One program for the tests of some folders. Fewer, larger programs read GoogleTest's headers fewer times.
# PICTURES gives GoogleTest's patterns for those of the tests that draw.
function(coinop_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;PICTURES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
  # UBSan checks what the tests call. In GoogleTest's macros it would nearly double the time to build.
  target_compile_options(${name} PRIVATE -O0 "$<$<CONFIG:Debug>:-fno-sanitize=undefined$<COMMA>float-cast-overflow>")
  coinop_own(${name})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
  foreach(pattern IN LISTS arg_PICTURES)
    add_test(NAME OnACard.${pattern} COMMAND ${name} --gtest_filter=${pattern})
    set_tests_properties(OnACard.${pattern} PROPERTIES ENVIRONMENT "${strict_card}"
      FAIL_REGULAR_EXPRESSION " 0 tests from")
  endforeach()
endfunction()

coinop_tests(base_tests FOLDERS core files input collision LIBRARIES coinop_xxhash)
coinop_tests(physics_tests FOLDERS physics docs LIBRARIES coinop_box2d
  PICTURES PhysicsQueries.OutlinesAreDrawnWhereTheBodiesAre)
add_dependencies(physics_tests wrecker)
coinop_tests(device_tests FOLDERS platform image draw audio LIBRARIES coinop_sdl2
  PICTURES Rendering.*)
# Holds the renderer to OpenGL ES 3.0, on both the instanced path and the software renderer's.
add_test(NAME OnGles.Software COMMAND device_tests --gtest_filter=Rendering.*)
add_test(NAME OnGles.Instanced COMMAND device_tests --gtest_filter=Rendering.*)
set_tests_properties(OnGles.Software PROPERTIES ENVIRONMENT MESA_GLES_VERSION_OVERRIDE=3.0)
set_tests_properties(OnGles.Instanced PROPERTIES ENVIRONMENT "MESA_GLES_VERSION_OVERRIDE=3.0;force_gl_renderer=GeForce")
coinop_tests(runtime_tests FOLDERS os session kit replay devtools app
  PICTURES PostPasses.* CabinetTitle.* Driver.*)
target_compile_definitions(runtime_tests PRIVATE TEST_CHILD="$<TARGET_FILE:test_child>")
add_dependencies(runtime_tests test_child)
coinop_tests(map_tests FOLDERS maps robustness LIBRARIES coinop_fmt coinop_zlib coinop_zstd coinop_zip
  PICTURES MapDrawing.*)
add_dependencies(map_tests coinop_cli)
coinop_tests(game_tests FOLDERS games cli LIBRARIES games PICTURES Screens.*)
include(cli/players.cmake)
add_dependencies(game_tests coinop_cli coins love_player arcade_player)
if(NOT COINOP_ONLY_ENGINE_TESTS)
  coinop_tests(asteroids_tests FOLDERS games/asteroids LIBRARIES game_asteroids PICTURES AsteroidsLooks.*)
  coinop_tests(invaders_tests FOLDERS games/invaders LIBRARIES game_invaders
    PICTURES Invaders.LooksAsItDid InvadersView.*)
  coinop_tests(submarine_tests FOLDERS games/submarine LIBRARIES game_submarine PICTURES Submarine.LooksAsItShould)
  coinop_tests(platformer_tests FOLDERS games/platformer LIBRARIES game_platformer PICTURES Playing.LooksAsItShould)
  coinop_tests(starpath_tests FOLDERS games/starpath LIBRARIES game_starpath game_arcade
    PICTURES StarpathProgram.ShowsTheTree)

  # Holds the rule that a module calls only the modules that it names.
  file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
  add_library(empty_main OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
  set_target_properties(empty_main PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  get_property(modules GLOBAL PROPERTY COINOP_MODULES)
  foreach(module IN LISTS modules)
    add_executable(${module}_alone $<TARGET_OBJECTS:empty_main>)
    target_link_libraries(${module}_alone PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${module}>")
  endforeach()
endif()
# A game as it is shipped, which fails in whichever way it is asked to.
add_executable(crasher player/crasher/main.cpp)
target_link_libraries(crasher PRIVATE coinop_without_devtools)
coinop_own(crasher)
# The same game as its author builds it.
add_executable(crasher_with_tools player/crasher/main.cpp)
target_link_libraries(crasher_with_tools PRIVATE coinop_with_devtools)
coinop_own(crasher_with_tools)
set_target_properties(crasher_with_tools PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
coinop_tests(player_tests FOLDERS player)
add_dependencies(player_tests crasher crasher_with_tools love_player arcade_player coinop_cli)
coinop_tests(allocation_tests FOLDERS allocations LIBRARIES games coinop_love_program)

coinop_tests(love_tests FOLDERS lua love LIBRARIES coinop_love_devtools coinop_pugixml coinop_luajit
  PICTURES LuaGraphics.*)
add_library(mock_card MODULE platform/mock_card/egl_vendor.cpp)
coinop_own(mock_card)
target_compile_definitions(love_tests PRIVATE MOCK_CARD="$<TARGET_FILE:mock_card>")
add_dependencies(love_tests coinop_cli mock_card)
file(GLOB cases CONFIGURE_DEPENDS love/suite/cases/*.lua)
foreach(file IN LISTS cases)
  cmake_path(GET file STEM name)
  add_test(NAME LoveSuite.${name} COMMAND coinop_cli ${CMAKE_CURRENT_SOURCE_DIR}/love/suite --headless -- ${name})
endforeach()
set(old_suite coinop_cli ${CMAKE_CURRENT_SOURCE_DIR}/love/suite --headless --love-version)
add_test(NAME LoveSuite.old.seven COMMAND ${old_suite} 0.7 -- old.seven)
add_test(NAME LoveSuite.old.eight COMMAND ${old_suite} 0.8 -- old.eight)
add_test(NAME LoveSuite.old.nine COMMAND ${old_suite} 0.9 -- old.nine)
add_test(NAME LoveSuite.old.ten COMMAND ${old_suite} 0.10 -- old.ten)
add_test(NAME LoveSuite.new.twelve COMMAND ${old_suite} 12 -- new.twelve)
foreach(name gamma graphics particles shader_inputs shaders shapes fast_paths sprite_batch text textures
    unseen_frames kit_painting video)
  add_test(NAME OnACard.LoveSuite.${name}
    COMMAND coinop_cli ${CMAKE_CURRENT_SOURCE_DIR}/love/suite --headless -- ${name})
  set_tests_properties(OnACard.LoveSuite.${name} PROPERTIES ENVIRONMENT "${strict_card}")
endforeach()
add_test(NAME OnACard.LoveSuite.old.nine COMMAND ${old_suite} 0.9 -- old.nine)
add_test(NAME OnACard.LoveSuite.old.ten COMMAND ${old_suite} 0.10 -- old.ten)
set_tests_properties(OnACard.LoveSuite.old.nine OnACard.LoveSuite.old.ten PROPERTIES ENVIRONMENT "${strict_card}")
# These compare the numbers that objects are shown with, which the system's collector would change.
set_tests_properties(LoveSuite.fast_paths OnACard.LoveSuite.fast_paths PROPERTIES DISABLED $<NOT:${COINOP_PINNED}>)
add_test(NAME TestCommand.FromWithin COMMAND coinop_cli test ${CMAKE_CURRENT_SOURCE_DIR}/love/tested)
add_test(NAME LuaCabinet.Screens COMMAND coinop_cli test ${CMAKE_CURRENT_SOURCE_DIR}/love/cabinet)

add_test(NAME GameMistakes.EachGetsOnePlainMessage
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/session/game_mistakes.sh ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR}/include)
add_test(NAME NewCommand.ACppGameBuildsAndPassesItsTests
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/new_cpp.sh $<TARGET_FILE:coinop_cli> ${test_players})
set_tests_properties(NewCommand.ACppGameBuildsAndPassesItsTests PROPERTIES
  ENVIRONMENT "CXXFLAGS=${CMAKE_CXX_FLAGS} -Wall -Wextra -Werror")
# For the linter, which reads every target.
set(template ${PROJECT_SOURCE_DIR}/templates/cpp)
add_library(cpp_template OBJECT EXCLUDE_FROM_ALL ${template}/src/game.cpp ${template}/tests/game_test.cpp)
target_include_directories(cpp_template PRIVATE ${template}/src)
target_link_libraries(cpp_template PRIVATE coinop::coinop)
coinop_own(cpp_template)

foreach(way prefix fetch deb)
  add_test(NAME Install.${way}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/install.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()

# glibc picks its maths functions by the processor's features, which this hides from one of the two runs.
add_test(NAME SameRun.WithAndWithoutFma COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/same_run/check.sh $<TARGET_FILE:coinop_cli>
  env GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2 $<TARGET_FILE:coinop_cli>)
set_tests_properties(SameRun.WithAndWithoutFma PROPERTIES DISABLED $<NOT:${COINOP_PINNED}>)

# A live run draws straight into the window, and renders each frame in parts.
set(no_devices SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy)
foreach(name graphics fast_paths)
  add_test(NAME LoveSuite.live.${name} COMMAND coinop_cli ${CMAKE_CURRENT_SOURCE_DIR}/love/suite -- ${name})
  set_tests_properties(LoveSuite.live.${name} PROPERTIES ENVIRONMENT
    "${no_devices};XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/live-${name}")
  add_test(NAME OnACard.LoveSuite.live.${name} COMMAND coinop_cli ${CMAKE_CURRENT_SOURCE_DIR}/love/suite -- ${name})
  set_tests_properties(OnACard.LoveSuite.live.${name} PROPERTIES ENVIRONMENT
    "${strict_card};${no_devices};XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/card-${name}")
endforeach()
