# Each folder is a library that may use only those listed before it. The tests link each one whole against the modules
# that it names, so a call in the wrong direction fails to link.
foreach(module os core image files platform input audio gpu text draw collision physics assets maps
    session kit replay devtools app)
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
target_link_libraries(coinop INTERFACE coinop_kit coinop_physics coinop_app)
