# `coinop pack` needs a target's players, and the real ones need a cross-compiler. So the tests get this build's own
# programs and package, laid out as the players for Linux, with this machine's compiler as the toolchain.
set(test_players ${CMAKE_CURRENT_BINARY_DIR}/players)
block()
  set(prefix ${test_players}/linux)
  file(MAKE_DIRECTORY ${prefix}/bin)
  foreach(program coinop love-player arcade-player)
    file(CREATE_LINK ${PROJECT_BINARY_DIR}/${program} ${prefix}/bin/${program} SYMBOLIC)
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${prefix}/share/coinop/licences.txt COPYONLY)
  file(CONFIGURE OUTPUT ${prefix}/lib/cmake/Coinop/CoinopConfig.cmake
    CONTENT "include([[${PROJECT_BINARY_DIR}/CoinopConfig.cmake]])\n" @ONLY)
  configure_file(${PROJECT_BINARY_DIR}/CoinopConfigVersion.cmake ${prefix}/lib/cmake/Coinop/ COPYONLY)
  # A game must have this build's sanitizers to link its libraries, and it builds sooner without optimisation.
  file(CONFIGURE OUTPUT ${prefix}/lib/cmake/Coinop/toolchains/linux.cmake
    CONTENT "set(CMAKE_CXX_FLAGS_RELEASE [[${CMAKE_CXX_FLAGS} -O0]] CACHE STRING \"\")\n" @ONLY)
endblock()
