# Linux on x86-64 with glibc 2.28 or later. A program needs a glibc as new as the one that it was linked against, so this
# uses conda-forge's GCC, which comes with an old one. The compiler is downloaded once, into the user's cache.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

if(DEFINED ENV{XDG_CACHE_HOME})
  set(coinop_toolchain "$ENV{XDG_CACHE_HOME}/coinop/gcc-12-glibc-2.28")
else()
  set(coinop_toolchain "$ENV{HOME}/.cache/coinop/gcc-12-glibc-2.28")
endif()

block()
  file(LOCK "${coinop_toolchain}.lock")
  if(NOT EXISTS "${coinop_toolchain}/complete")
    find_program(conda NAMES micromamba mamba conda NO_CACHE)
    if(NOT conda)
      message(FATAL_ERROR "There is no micromamba, mamba or conda on the PATH. Building for any Linux needs one of "
        "them, to download a compiler for glibc 2.28.")
    endif()
    message(STATUS "Downloading a compiler for glibc 2.28 into ${coinop_toolchain}")
    file(REMOVE_RECURSE "${coinop_toolchain}")
    execute_process(COMMAND ${conda} create --yes --quiet --prefix "${coinop_toolchain}" --override-channels
      --channel conda-forge gxx_impl_linux-64=12 sysroot_linux-64=2.28 COMMAND_ERROR_IS_FATAL ANY)
    # This file makes every program look for libraries in the compiler's folder.
    file(GLOB specs "${coinop_toolchain}/lib/gcc/*/*/specs")
    file(REMOVE ${specs})
    file(TOUCH "${coinop_toolchain}/complete")
  endif()
  file(LOCK "${coinop_toolchain}.lock" RELEASE)
endblock()

coinop_use_compilers("${coinop_toolchain}/bin/x86_64-conda-linux-gnu-" "" "Delete ${coinop_toolchain} and try again.")
# Before glibc 2.34, threads are a library of their own.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -pthread")
