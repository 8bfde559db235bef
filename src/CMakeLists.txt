# Each folder is a library that may use only those listed before it. The tests link each one whole against the modules
# that it names, so a call in the wrong direction fails to link.
foreach(module os core image files platform input audio gpu text draw collision physics assets maps
    session kit replay devtools app)
  add_subdirectory(${module})
endforeach()

add_library(coinop INTERFACE)
add_library(coinop::coinop ALIAS coinop)
target_link_libraries(coinop INTERFACE coinop_kit coinop_physics coinop_app)
