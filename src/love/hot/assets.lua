-- Swaps the images, fonts, shaders and sounds that a game has loaded from files. Each constructor is wrapped to keep a
-- recipe for its result: the function and its arguments. When a file changes, the recipe makes a second object, whose
-- content then moves into the one that the game holds. An argument may have a recipe of its own, as in
-- newImage(newImageData("hero.png")).

---@type table, table
local hot, private = ...

---@class Recipe
---@field make function
---@field arguments table with `n`; a Recipe may stand in for any of them
---@field files string[]
---@field hash? string of a Data as it was made
local Recipe = {}

local assets = {}

local longest_name, longest_shader = 1024, 1024 * 1024

-- The objects that can be swapped, and the values that may yet become an argument for one.
---@type table<userdata, Recipe>, table<userdata, Recipe>
local swappable, ingredients = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })
-- A game may set a font or start its music and keep no reference to it, and a recipe would then be collected while its
-- object is in use. So the first of these objects are kept alive.
local kept, max_kept = {}, 64
-- The objects that still have their old content because of an error.
local pending = setmetatable({}, { __mode = "k" })
-- A shader's code is often read first, and passed as a string. This has the latest text of each such file.
---@type table<string, string>
local shader_texts = {}

---@param recipe Recipe
---@return any
local function follow(recipe)
  local arguments = {}
  for index = 1, recipe.arguments.n do
    local argument = recipe.arguments[index]
    if getmetatable(argument) == Recipe then argument = follow(argument) end
    arguments[index] = argument
  end
  return (recipe.make(unpack(arguments, 1, recipe.arguments.n)))
end

---@param value any
---@return Recipe?
local function recipe_of(value)
  if type(value) == "string" then
    for name, text in pairs(shader_texts) do
      if text == value then
        return setmetatable({ make = hot.read, arguments = { name, n = 1 }, files = { name } }, Recipe)
      end
    end
  end
  local recipe = ingredients[value]
  -- If the game has changed the pixels or the samples, the file alone cannot bring them back.
  return recipe and recipe.hash == hot.hash_of(value) and recipe or nil
end

---@param value any an argument: a name, a list of names, or a Recipe
---@param files string[]
local function add_files(value, files)
  local is_name = type(value) == "string" and #value < longest_name and value:find("^[^\n]*%.%w+$")
  if is_name then files[#files + 1] = value end
  if type(value) ~= "table" then return end
  for _, item in ipairs(getmetatable(value) == Recipe and value.files or value) do
    add_files(item, files)
  end
end

---@param make function
---@param ... any
---@return Recipe? recipe if the arguments name any file
local function new_recipe(make, ...)
  local arguments, files = { n = select("#", ...), ... }, {}
  for index = 1, arguments.n do
    arguments[index] = recipe_of(arguments[index]) or arguments[index]
    add_files(arguments[index], files)
  end
  return #files > 0 and setmetatable({ make = make, arguments = arguments, files = files }, Recipe) or nil
end

---@param module table
---@param name string
---@param recipes table<userdata, Recipe>
local function keep_recipes(module, name, recipes)
  local make = module[name]
  -- Following the recipe must not set the font again.
  local remake = name == "setNewFont" and module.newFont or make
  module[name] = function(...)
    local succeeded, made, message = pcall(make, ...)
    -- The error is to name the game's line and the function, as it does without this wrapper.
    if not succeeded then error(type(made) == "string" and made:gsub("to '%?'", "to '" .. name .. "'") or made, 2) end
    if made == nil then return nil, message end
    local recipe = new_recipe(remake, ...)
    if recipe then recipe.hash = hot.hash_of(made) end
    if recipe and #kept < max_kept and (name:find("Font$") or name == "newSource") then kept[#kept + 1] = made end
    recipes[made] = recipe
    return made
  end
end

---@param module string
---@param names string
---@param recipes table<userdata, Recipe>
local function wrap(module, names, recipes)
  private.when_opened("love." .. module, function(opened)
    for name in names:gmatch("%S+") do
      keep_recipes(opened, name, recipes)
    end
  end)
end

wrap("graphics", "newImage newArrayImage newCubeImage newVolumeImage newShader", swappable)
wrap("graphics", "setNewFont newFont newImageFont", swappable)
wrap("audio", "newSource", swappable)
wrap("filesystem", "newFileData", ingredients)
wrap("font", "newRasterizer newTrueTypeRasterizer newBMFontRasterizer newImageRasterizer", ingredients)
wrap("image", "newImageData newCompressedData", ingredients)
wrap("sound", "newSoundData newDecoder", ingredients)

---@param name any
---@param ... any the results of reading it
---@return any ...
local function keep_shader_text(name, ...)
  local text = ...
  if type(name) == "string" and type(text) == "string" and #text < longest_shader then
    shader_texts[name] = (text:find("effect%s*%(") or text:find("position%s*%(")) and text or nil
  end
  return ...
end

private.when_opened("love.filesystem", function(filesystem)
  local read = filesystem.read
  function filesystem.read(...)
    if type((...)) ~= "string" then return read(...) end
    return keep_shader_text((...), read(...))
  end
end)

---@param recipe Recipe
---@return string? name of a file that has changed and still exists
local function changed_file(recipe)
  for _, name in ipairs(recipe.files) do
    if hot.is_changed(name) and private.contains(name, true) then return name end
  end
end

---@return integer count of the objects swapped
---@return string? error
function assets.swap()
  local count, failure, failed = 0, nil, setmetatable({}, { __mode = "k" })
  for object, recipe in pairs(swappable) do
    pending[object] = changed_file(recipe) or pending[object]
  end
  for object, name in pairs(pending) do
    if pcall(hot.check_alive, object) then
      local succeeded, message = pcall(function() hot.move_content(object, follow(swappable[object])) end)
      if succeeded then
        count = count + 1
      else
        failure = failure or name .. ": " .. tostring(message):gsub("^%[coinop [^%]]*%]:%d+: ", "")
        failed[object] = name
      end
    end
  end
  pending = failed
  return count, failure
end

return assets
