-- The default error screen. The script returns a function that accepts the error's text and returns the screen's step
-- function, like love.run.

---@type table, table
local _, private = ...

local margin, banner, longest_text = 32, 56, 20000
local night, red, paper, grey = { 0.07, 0.07, 0.1 }, { 0.72, 0.16, 0.2 }, { 0.96, 0.94, 0.9 }, { 0.64, 0.67, 0.74 }
local amber = { 1, 0.76, 0.27 }

---@param text string
---@return string
local function printable(text)
  text = text:sub(1, longest_text):gsub("\t", "    "):gsub("[%z\1-\9\11-\31]", "?")
  local utf8 = require("utf8")
  while true do
    local length, fault = utf8.len(text)
    if length then return text end
    text = text:sub(1, fault - 1) .. "?" .. text:sub(fault + 1)
  end
end

-- Returns a module with the API of LÖVE 11, whatever version the game runs as.
---@param name string
---@return table
local function library(name)
  local module = require("love." .. name)
  return private.unchanged and private.unchanged[name] or module
end

-- Resets whatever the game has done to the window, the mouse, the pads, the sound and the graphics state.
---@return table graphics
local function take_over()
  local window, mouse, graphics = library("window"), library("mouse"), library("graphics")
  local width, height = window.getMode()
  if not window.isOpen() or width < 480 or height < 320 then window.setMode(800, 600) end
  window.setVSync(1)
  mouse.setRelativeMode(false)
  mouse.setGrabbed(false)
  mouse.setVisible(true)
  mouse.setCursor()
  for _, joystick in ipairs(require("love.joystick").getJoysticks()) do
    joystick:setVibration()
  end
  if package.loaded["love.audio"] then package.loaded["love.audio"].stop() end
  graphics.reset()
  return graphics
end

---@param text string
---@return fun(): any step
return function(text)
  local graphics, event = take_over(), library("event")
  local large, small = graphics.newFont(20), graphics.newFont(14)
  local shown = printable(text)
  local message, trace = shown:match("^(.*)\nstack traceback:\n?(.*)$")
  local calls, locals = (trace or ""):match("^(.-)(\nlocals:\n.*)$")
  local request = printable(private.take_log_request())
  local lines = {
    amber, request == "" and "" or request .. "\n\n",
    paper, message or shown,
    grey, "\n\n" .. (calls or trace or ""):gsub("^ +", ""):gsub("\n +", "\n") .. (locals and "\n" .. locals or ""),
  }
  local scroll, has_copied = 0, false

  local function draw()
    local width, height = graphics.getDimensions()
    local column = math.max(width - 2 * margin, 100)
    local wrapped = select(2, small:getWrap(lines[2] .. lines[4] .. lines[6], column))
    -- Under LÖVE 0.9, getWrap returns a count and not a list.
    local rows = tonumber(wrapped) or #wrapped
    scroll = math.max(0, math.min(scroll, rows * small:getHeight() + 2 * (banner + margin) - height))
    graphics.origin()
    graphics.clear(night)
    graphics.setColor(1, 1, 1)
    graphics.printf(lines, small, margin, banner + margin - scroll, column)
    graphics.setColor(red)
    graphics.rectangle("fill", 0, 0, width, banner)
    graphics.setColor(night)
    graphics.rectangle("fill", 0, height - 40, width, 40)
    graphics.setColor(paper)
    graphics.print("The game stopped with an error", large, margin, 16)
    graphics.setColor(grey)
    local keys = "Esc: quit     R: restart     Up, Down: scroll     " .. (has_copied and "Copied" or "C: copy")
    graphics.print(keys, small, margin, height - 28)
    graphics.present()
  end

  return function()
    event.pump()
    for name, first, second in event.poll() do
      local key = name == "keypressed" and first
      if name == "quit" or key == "escape" then return 1 end
      if key == "r" then return "restart" end
      if key == "c" then
        require("love.system").setClipboardText(text)
        has_copied = true
      end
      scroll = scroll - 60 * (name == "wheelmoved" and second or key == "up" and 1 or key == "down" and -1 or 0)
    end
    draw()
  end
end
