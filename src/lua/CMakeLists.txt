# What any Lua API needs: the binding, fast paths and repeatable Lua. luajit/ has all that relies on LuaJIT's internals.
coinop_scripts(lua)
coinop_module(lua USES replay lua_scripts)
target_link_libraries(coinop_lua PUBLIC coinop_luajit)
