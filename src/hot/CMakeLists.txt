# Swaps edited Lua code into a running game, for any Lua API. It is one of the developer's tools.
coinop_scripts(hot)
coinop_module(hot USES lua hot_scripts devtools)
