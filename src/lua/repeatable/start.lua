-- Makes a Lua state repeatable, by replacing each standard function whose results could differ between two runs with
-- the same input. docs/repeatable-lua.md describes what a game sees. The API runs this script before any of the game's
-- code, and must first put four functions into the private table, because the API decides where files go:
--
--   io_path(name, access, makes_folders, is_direct)   returns the path that `io` and `os` are to use; see files.lua
--   new_temporary_file()                              stands in for os.tmpname
--   on_disk(command)                                  returns a command as the system is to get it
--   warn_of_command(command)                          says that a command was not run

---@type table, table
local _, private = ...

private.run_script("lua/luajit/compiler")
private.run_script("lua/luajit/collector")
private.run_script("lua/repeatable/traversal")
private.run_script("lua/repeatable/addresses")
private.run_script("lua/repeatable/calendar")
private.ask = private.run_script("lua/repeatable/ask")
private.run_script("lua/repeatable/environment")
private.run_script("lua/repeatable/files")
if private.is_untrusted() then private.run_script("lua/trust/loaders") end
