# What tools/build-target installs beside the CMake package, for `coinop pack` to use.
add_custom_target(players)
add_dependencies(players coinop_cli coinop_kit coinop_physics)
install(TARGETS coinop_cli DESTINATION bin)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION share/coinop)
install(DIRECTORY cmake/toolchains DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Coinop)
