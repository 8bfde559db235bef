coinop_scripts(love EXCEPT "testing/|hot/")
coinop_scripts(love_testing FROM ${CMAKE_CURRENT_SOURCE_DIR}/testing)
coinop_scripts(love_hot FROM ${CMAKE_CURRENT_SOURCE_DIR}/hot)

# Each of LÖVE's modules is a folder. A few make a target, because every target reads the same heavy headers.
coinop_module(love_base FOLDERS love data filesystem math event timer repeatable system thread old USES lua love_scripts)
coinop_module(love_devices FOLDERS image window keyboard mouse joystick touch sound audio video
  USES love_base video)
coinop_module(love_physics FOLDERS physics USES love_base physics LIBRARIES box2d)
coinop_module(love_graphics FOLDERS font graphics USES love_devices)
coinop_module(love_kit FOLDERS kit USES love_graphics kit)
coinop_module(love_program FOLDERS codea program USES love_kit love_physics)
# The developer's tools for a LÖVE game, which a shipped one does not link.
if(NOT EMSCRIPTEN)
  coinop_module(love_hot FOLDERS hot USES love_program love_hot_scripts hot)
  coinop_module(love_devtools FOLDERS overlay testing USES love_hot love_testing_scripts devtools)
endif()

if(COINOP_PINNED)
  coinop_scripts(luasocket FROM ${COINOP_LUASOCKET_SCRIPTS})
  target_link_libraries(coinop_love_base PRIVATE coinop_luasocket coinop_luasocket_scripts)
endif()

# As for the renderer. Without errno to set, a square root is one instruction.
target_compile_options(coinop_love_graphics PRIVATE -fno-tree-slp-vectorize -fno-math-errno)
