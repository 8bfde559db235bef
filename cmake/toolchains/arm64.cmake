# Linux on ARM64. The tests run these programs under QEMU, to show that recordings match on another processor.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)

coinop_use_compilers(aarch64-linux-gnu- "" "On Debian and Ubuntu, install g++-aarch64-linux-gnu.")
string(APPEND CMAKE_CXX_FLAGS_INIT " -Wno-psabi")
# Nothing is shipped for this target, so the libraries that cannot change a run are compiled in the quickest way.
set(COINOP_UNPINNED_OPTIONS -O0)
