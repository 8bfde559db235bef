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

# Each of LÖVE's modules is a folder. A few make a target, because every target reads the same heavy headers.
coinop_module(love_base FOLDERS core love data filesystem math event timer repeatable system thread trust
  USES replay love_scripts)
target_link_libraries(coinop_love_base PUBLIC PkgConfig::luajit)
coinop_module(love_devices FOLDERS image window keyboard mouse joystick touch sound audio USES love_base)
coinop_module(love_physics FOLDERS physics USES love_base physics LIBRARIES coinop_box2d)
coinop_module(love_graphics FOLDERS font graphics USES love_devices)
coinop_module(love_program FOLDERS program testing USES love_graphics love_physics devtools)

# As for the renderer. Without errno to set, a square root is one instruction.
target_compile_options(coinop_love_graphics PRIVATE -fno-tree-slp-vectorize -fno-math-errno)
