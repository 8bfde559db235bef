# Builds LuaJIT. Its Makefile builds a program for this machine, which writes the interpreter and some headers for the
# target. The rest is one C file.
set(folder ${luajit_source}/src)
set(generated lj_vm.o lj_bcdef.h lj_ffdef.h lj_folddef.h lj_libdef.h lj_recdef.h)
list(TRANSFORM generated PREPEND ${folder}/ OUTPUT_VARIABLE outputs)
find_program(COINOP_MAKE NAMES gmake make REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_custom_command(OUTPUT ${outputs} WORKING_DIRECTORY ${folder} VERBATIM COMMENT "Generating LuaJIT's interpreter"
  COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS --unset=MAKEFLAGS
    ${COINOP_MAKE} --silent E=@: BUILDMODE=static CCDEBUG= HOST_CC=cc "HOST_CFLAGS=-O0 -w" "CC='${CMAKE_C_COMPILER}'"
    TARGET_SYS=${CMAKE_SYSTEM_NAME} ${generated})

# These are the flags that the Makefile would give. With external unwinding, a Lua error runs C++ destructors.
coinop_library(luajit ${folder} SOURCES ljamalg.c INCLUDES . USES ${CMAKE_DL_LIBS}
  PRIVATE_DEFINES _FILE_OFFSET_BITS=64 _LARGEFILE_SOURCE LUAJIT_UNWIND_EXTERNAL
  OPTIONS -fomit-frame-pointer -fno-stack-protector -U_FORTIFY_SOURCE)
target_sources(coinop_luajit PRIVATE ${outputs})

if(NOT COINOP_STATIC AND CMAKE_LIBRARY_ARCHITECTURE)
  # `require` finds the Lua modules that the system's packages install.
  target_compile_definitions(coinop_luajit PRIVATE LUA_ROOT="/usr" LUA_MULTILIB="lib/${CMAKE_LIBRARY_ARCHITECTURE}")
endif()
if(NOT WIN32)
  # A Lua module written in C finds Lua's API in the program.
  target_link_options(coinop_luajit INTERFACE "LINKER:--export-dynamic-symbol=lua*")
endif()
