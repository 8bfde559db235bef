# The library, its headers and the CMake package. The build folder is a package too, so a game needs no install.
include(CMakePackageConfigHelpers)

set(package_files CoinopConfig.cmake Game.cmake CoinopConfigVersion.cmake)
get_property(find_commands GLOBAL PROPERTY COINOP_FIND_COMMANDS)
configure_file(cmake/CoinopConfig.cmake.in CoinopConfig.cmake @ONLY)
configure_file(cmake/Game.cmake Game.cmake COPYONLY)
write_basic_package_version_file(CoinopConfigVersion.cmake COMPATIBILITY SameMajorVersion)
list(TRANSFORM package_files PREPEND ${PROJECT_BINARY_DIR}/)

get_property(modules GLOBAL PROPERTY COINOP_MODULES)
get_property(libraries GLOBAL PROPERTY COINOP_LIBRARIES)
install(TARGETS ${libraries} EXPORT CoinopTargets)
install(TARGETS coinop ${modules} EXPORT CoinopTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/coinop TYPE INCLUDE)
install(EXPORT CoinopTargets NAMESPACE coinop:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Coinop)
install(FILES ${package_files} DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Coinop)
export(EXPORT CoinopTargets NAMESPACE coinop::)
