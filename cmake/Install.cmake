# The command with its games, and the Debian package of everything.
install(TARGETS coinop_cli DESTINATION bin)
# The command finds these from its own place, so neither place can be changed alone.
get_property(games GLOBAL PROPERTY COINOP_GAME_NAMES)
foreach(game IN LISTS games)
  install(DIRECTORY games/${game}/assets/ DESTINATION share/coinop/assets/${game})
endforeach()
# The players that have been built so far, with which the installed command packs games.
install(DIRECTORY ${PROJECT_BINARY_DIR}/players DESTINATION lib/coinop OPTIONAL USE_SOURCE_PERMISSIONS
  PATTERN arm64 EXCLUDE)

install(FILES packaging/coinop.desktop DESTINATION share/applications)
install(FILES packaging/coinop.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES packaging/coinop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE DESTINATION share/doc/coinop RENAME copyright)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/coinop)
install(DIRECTORY docs examples DESTINATION share/doc/coinop PATTERN CMakeLists.txt EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME coinop)
set(CPACK_PACKAGE_CONTACT "The Coinop project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "framework for 2D games in which every run can be repeated")
set(CPACK_PACKAGE_DESCRIPTION "Five arcade games, a runtime for LÖVE games, and the C++20 library that they
are built on. Any game can run without a display, play from a script, and be
recorded and replayed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# What the command links is read from it. The lists add what it loads or starts as it runs, and what a C++ game needs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/DebianDepends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianContents.cmake)
include(CPack)
