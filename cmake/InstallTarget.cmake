# What tools/build-target installs beside the CMake package, for `coinop pack` to use.
add_custom_target(players)
get_property(modules GLOBAL PROPERTY COINOP_MODULES)
add_dependencies(players coinop_cli love_player arcade_player ${modules})
install(TARGETS coinop_cli DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION share/coinop)
install(DIRECTORY cmake/toolchains DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Coinop)
