-- love.graphics.newVideo, and the methods of Video that concern its stream and its sound.

---@type table, table
local love, private = ...

local Video = debug.getregistry().Video

---@type table<userdata, userdata>
local sources = setmetatable({}, { __mode = "k" })

for name in ("play pause seek rewind tell isPlaying"):gmatch("%S+") do
  Video[name] = function(video, ...)
    local stream = video:getStream()
    return stream[name](stream, ...)
  end
end

---@return userdata?
function Video:getSource() return sources[self] end

---@param source any a Source, or nil
function Video:setSource(source)
  if source ~= nil and not (type(source) == "userdata" and source.typeOf and source:typeOf("Source")) then
    error(("bad argument #1 to 'setSource' (Source expected, got %s)"):format(type(source)), 2)
  end
  self:getStream():setSync(source)
  sources[self] = source
end

---@param file string|userdata a file's name, a File or a VideoStream
---@param settings? { audio: boolean?, dpiscale: number? }
---@return userdata
return function(file, settings)
  if settings == nil then settings = {} end
  if type(settings) ~= "table" then error("bad argument #2 to newVideo (expected table)", 2) end
  local video = private.new_video(file, settings.dpiscale)
  local has_source, source = false, nil
  if settings.audio ~= false and love.audio then
    has_source, source = pcall(love.audio.newSource, private.video_sound(video:getStream()), "stream")
  end
  if settings.audio == true and not has_source then
    error(love.audio and "Video had no audio track" or "love.audio was not loaded", 0)
  end
  video:setSource(has_source and source or nil)
  return video
end
