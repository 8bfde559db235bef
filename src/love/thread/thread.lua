-- Ends the threads when the main Lua state closes, which is while the modules that they use still exist.

---@type table, table
local _, private = ...

if private.is_main_thread() then
  private.thread_guard = newproxy(true)
  getmetatable(private.thread_guard).__gc = private.end_threads
end
