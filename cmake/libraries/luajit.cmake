# Builds LuaJIT. Its Makefile builds a program for this machine, which writes the interpreter and some headers for the
# target. The rest is one C file.
set(folder ${luajit_source}/src)
if(NOT EXISTS ${folder}/jit/vmdef.lua)
  # The last of these is a Lua module, whose text must be there when CMake embeds it.
  execute_process(WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS --unset=MAKEFLAGS
      make --silent E=@: BUILDMODE=static CCDEBUG= HOST_CC=cc "HOST_CFLAGS=-O0 -w" "CC='${CMAKE_C_COMPILER}'"
      TARGET_SYS=${CMAKE_SYSTEM_NAME} lj_vm.o lj_bcdef.h lj_ffdef.h lj_folddef.h lj_libdef.h lj_recdef.h jit/vmdef.lua)
endif()

# These are the flags that the Makefile would give. With external unwinding, a Lua error runs C++ destructors.
coinop_library(luajit ${folder} SOURCES ljamalg.c lj_vm.o INCLUDES . USES ${CMAKE_DL_LIBS}
  PRIVATE_DEFINES _FILE_OFFSET_BITS=64 _LARGEFILE_SOURCE LUAJIT_UNWIND_EXTERNAL
  OPTIONS -fomit-frame-pointer -fno-stack-protector -U_FORTIFY_SOURCE)

if(NOT COINOP_STATIC AND CMAKE_LIBRARY_ARCHITECTURE)
  # `require` finds the Lua modules that the system's packages install.
  target_compile_definitions(coinop_luajit PRIVATE LUA_ROOT="/usr" LUA_MULTILIB="lib/${CMAKE_LIBRARY_ARCHITECTURE}")
endif()
if(NOT WIN32)
  # A Lua module written in C finds Lua's API in the program.
  target_link_options(coinop_luajit INTERFACE "LINKER:--export-dynamic-symbol=lua*")
endif()
