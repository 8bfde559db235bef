-- Returns a function that looks in an error message for signs that the game was written for an older LÖVE, and
-- suggests --love-version if it finds one.

---@type table, table
local _, private = ...

-- The functions that were removed after each version, besides those in renames.lua.
local removed = {
  [10] = [[
    getCompressedImageFormats getData getExternVariable getFlags isPaused isStopped newScreenshot refresh resume
    rewind]],
  [9] = [[
    getMaxImageSize getMaxPointSize getPointStyle getSystemLimit getVertices hasVertexColors isStatic isSupported point
    setInvertedStencil setPointStyle setStencil setVertexColors]],
}

---@type { [1]: string, [2]: string, [3]: integer }[] a pattern, its cause, and the last version that allowed that
local signs = {
  { "bad argument #2 to '[%w_]*' %(string expected, got n.-newSource", "it gives newSource no type", 10 },
  { "bad argument #%d to 'newCanvas'", "it calls newCanvas in the old way", 10 },
  { "bad argument #1 to 'newImageFont'", "it makes a font from an Image", 10 },
  { "The 'multiply' blend mode must be used with premultiplied", 'it sets the "multiply" blend mode alone', 10 },
  { "attempt to call method 'clear' %(a nil value%)", "it seems to call Canvas:clear", 9 },
  { "attempt to index field 'screen'.-conf%.lua", "its conf.lua sets t.screen", 9 },
  { "Invalid blend mode[ :']+%a+ive", "it names a blend mode in the old way", 9 },
  { "Invalid blend mode[ :']+premultiplied", "it names a blend mode in the old way", 9 },
  { "attempt to call field 'getWidth'", "it seems to ask love.window for its size", 9 },
  { "attempt to call field 'getHeight'", "it seems to ask love.window for its size", 9 },
  { "attempt to call field 'getDimensions'", "it seems to ask love.window for its size", 9 },
  { "Invalid key constant:  ", 'it calls the space bar " "', 9 },
  { "bad argument #%d to 'isDown' %(number expected, got string", "it calls a mouse button by name", 9 },
  { "bad argument #2 to 'newMesh'", "it calls newMesh in the old way", 9 },
}

---@param minor integer
---@param name string
---@return boolean
local function was_removed(minor, name)
  for _, names in pairs(private.run_script("old/renames")[minor]) do
    if names:find("%f[%a]" .. name .. "=") then return true end
  end
  return removed[minor]:find("%f[%a]" .. name .. "%f[%A]") ~= nil
end

---@param message string with its traceback
---@return nil
return function(message)
  local name = message:match("attempt to call %a+ '(%a+)' %(a nil value%)")
  for minor = 10, 9, -1 do
    if name and was_removed(minor, name) then return private.hint_old("it calls " .. name, "0." .. minor) end
  end
  for _, sign in ipairs(signs) do
    if message:find(sign[1]) then return private.hint_old(sign[2], "0." .. sign[3]) end
  end
end
