# The Lua files are built into the program.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(lookups "")
foreach(script IN LISTS scripts)
  file(READ ${script} source)
  string(REGEX REPLACE "\\.lua$" "" name ${script})
  string(APPEND lookups "  if (name == \"${name}\") return R\"script(${source})script\";\n")
endforeach()
configure_file(scripts.cpp.in scripts.cpp @ONLY)
add_library(coinop_love_scripts STATIC ${CMAKE_CURRENT_BINARY_DIR}/scripts.cpp)
target_compile_features(coinop_love_scripts PRIVATE cxx_std_20)
set_target_properties(coinop_love_scripts PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# A folder is a target, as in the folder above. Each may use the core.
function(love_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  coinop_module(love_${name} FOLDER ${name} USES love_core ${arg_USES} LIBRARIES ${arg_LIBRARIES})
endfunction()

coinop_module(love_core FOLDER core USES runtime love_scripts)
target_link_libraries(coinop_love_core PUBLIC PkgConfig::luajit)
love_module(love)

love_module(data LIBRARIES PkgConfig::zlib PkgConfig::liblz4 PkgConfig::nettle)
love_module(filesystem USES love_data)
love_module(math USES love_data)

love_module(event)
love_module(timer)
love_module(repeatable USES love_timer)
love_module(keyboard USES love_event)
love_module(mouse USES love_timer love_window)
love_module(joystick USES love_event love_filesystem love_timer)
love_module(touch USES love_event)
love_module(system)
love_module(window USES love_event love_image)

love_module(thread USES love_filesystem love_event)

love_module(sound USES love_filesystem)
love_module(audio USES love_sound love_timer)

love_module(physics USES physics LIBRARIES PkgConfig::box2d)

love_module(image USES love_filesystem LIBRARIES PkgConfig::libpng)
love_module(font USES love_image LIBRARIES utf8cpp)

love_module(graphics USES love_font love_math love_window)
# As for the renderer.
target_compile_options(coinop_love_graphics PRIVATE -fno-tree-slp-vectorize)

love_module(program USES love_love love_audio love_graphics love_joystick love_keyboard love_mouse love_physics
  love_repeatable love_system love_thread love_timer love_touch)
love_module(testing USES love_program driver LIBRARIES PkgConfig::pugixml utf8cpp)
