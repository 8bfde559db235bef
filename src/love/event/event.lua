-- Polling and waiting. Input arrives only between frames, so whatever waits for it must let frames pass.

---@type table, table
local event, private = ...

local push, next_message = event.push, event.poll_i

-- A thread cannot pump, nor end a frame.
---@return boolean
local function is_main() return private.is_main == true end

-- A loop that pumps this often without presenting is waiting for input, so a frame must pass.
local max_pumps_per_frame = 100
local frame, pumps = -1, 0

local function pump()
  if not is_main() then return end
  local now = private.frames_ended()
  frame, pumps = now, now == frame and pumps + 1 or 1
  if pumps > max_pumps_per_frame then private.end_frame() end
  private.pump_events()
end
event.pump = pump

---@return fun(): string?, ...
function event.poll() return next_message end

---@param status? integer|"restart"
---@return boolean
function event.quit(status) return push("quit", status) end

---@param name string?
---@param ... any
---@return string name, any ...
local function first_message(name, ...)
  if name then return name, ... end
  private.end_frame()
  pump()
  return first_message(next_message())
end

---@return string name, any ...
function event.wait()
  if not is_main() then error("love.event.wait cannot be called in a thread", 2) end
  pump()
  return first_message(next_message())
end
