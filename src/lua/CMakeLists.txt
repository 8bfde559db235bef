# What any Lua API needs: the binding, fast paths and repeatable Lua. luajit/ has all that relies on LuaJIT's internals.
coinop_scripts(lua)
coinop_module(lua USES replay lua_scripts)
target_link_libraries(coinop_lua PUBLIC coinop_luajit)
if(COINOP_PINNED)
  coinop_scripts(jit FROM ${luajit_source}/src/jit EXCEPT "bcsave|dis_(arm\\.|arm64be|mips|ppc|s390x)")
  target_link_libraries(coinop_lua PRIVATE coinop_jit_scripts)
endif()
