# Each folder is a library that may use only those listed before it. The tests link each one whole against the modules
# that it names, so a call in the wrong direction fails to link.
set(modules os core image files platform input audio gpu text draw collision physics assets maps
  session replay kit app devtools player)
if(EMSCRIPTEN)
  list(REMOVE_ITEM modules devtools)
endif()
foreach(module IN LISTS modules)
  add_subdirectory(${module})
endforeach()

if(WIN32)
  # The manifest has no symbol by which the linker would pick it from a library.
  add_library(coinop_manifest STATIC ${PROJECT_SOURCE_DIR}/packaging/windows/coinop.rc)
  set_target_properties(coinop_manifest PROPERTIES LINKER_LANGUAGE C)
  coinop_export_library(manifest)
  target_link_libraries(coinop_os INTERFACE "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_NAME:coinop_manifest>>")
endif()

add_library(coinop INTERFACE)
add_library(coinop::coinop ALIAS coinop)
if(EMSCRIPTEN)
  # A page has none of the developer's tools.
  target_link_libraries(coinop INTERFACE coinop_without_devtools coinop_kit coinop_physics)
  foreach(part trackers opus shaping)
    string(TOUPPER COINOP_${part} property)
    target_link_libraries(coinop INTERFACE
      "$<$<BOOL:$<TARGET_PROPERTY:coinop,${property}>>:$<TARGET_NAME:coinop_with_${part}>>")
  endforeach()
  return()
endif()
# A game takes `run` from one of two libraries. The choice is a property, so that a project which imports this target
# can make its own. devtools is an archive, from which the linker takes nothing unless the game or a test calls it.
set_target_properties(coinop PROPERTIES COINOP_DEVTOOLS "${COINOP_DEVTOOLS}")
set(has_devtools "$<BOOL:$<TARGET_PROPERTY:coinop,COINOP_DEVTOOLS>>")
target_link_libraries(coinop INTERFACE
  "$<IF:${has_devtools},$<TARGET_NAME:coinop_with_devtools>,$<TARGET_NAME:coinop_without_devtools>>"
  coinop_kit coinop_physics coinop_devtools)
