# Windows on x86-64, with MinGW-w64. The programs import only the system's own DLLs.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# The "posix" compilers are those that have std::thread.
coinop_use_compilers(x86_64-w64-mingw32- -posix
  "Building for Windows needs MinGW-w64; on Debian and Ubuntu, install g++-mingw-w64-x86-64-posix.")
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GNU ld cannot drop unused functions from a Windows program, so it is not asked to. A unity
# build has more sections than an ordinary object file can hold. The stack is as large as on Linux.
set(CMAKE_C_FLAGS_INIT "")
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608 -Wl,--no-insert-timestamp")
