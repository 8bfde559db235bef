# find_package(Coinop) reads this, from an installed Coinop or from a checkout's build folder.
cmake_policy(VERSION 3.25)

include("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CoinopTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Game.cmake")
