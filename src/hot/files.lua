-- Keeps what a swap needs to know of each Lua file that the game has loaded.
--
-- A file's locals are gone once it has run, unless a function uses them, and edited code may need any of them. So a
-- file is compiled with a few additions, none of which moves a line:
--
--   local speed = 200     becomes     local speed = 200 do _scope:bind(1, function() speed = speed end) end
--   return module         becomes     return _scope:keep(module)
--
-- That small function is the variable's cell: new code joins its upvalue to the cell's. Since it assigns the variable,
-- it also keeps the JIT compiler from treating the variable as a constant.

---@type table, table
local hot, private = ...

local formulas, parse = hot.import("formulas"), hot.import("parser")
local prototypes = private.run_script("lua/luajit/prototypes")

-- One run of a file's top level.
---@class Scope
---@field cells table<integer, function> by variable
---@field arguments table the values of `...`
---@field chunk function whose environment the file may have changed
---@field result any what the file returned
local Scope = {}
Scope.__index = Scope

---@class File
---@field name string as the game loaded it
---@field text string
---@field number integer
---@field index integer in `files.all`
---@field scopes Scope[] oldest first
---@field lineages table<any, integer> by prototype
---@field last_number integer no variable or lineage has a higher one
---@field outline? Outline parsed again when a swap first needs it, because few files are ever edited
---@field applied? Statement[] the statements whose effects the game has, which differ from the outline's after an error
---@field code string the text with the additions
---@field nesting table the lineage of each prototype of `code`
---@field mentions table<string, boolean> the names from which the file derives constants

-- A file that the game runs again and again is swapped in its latest runs only.
local max_scopes = 16
local scope_name = "_hot_scope"

local files = { all = {} --[[@as File[] ]] }
---@type table<string, File>
local by_name = {}
local by_number, loads = setmetatable({}, { __mode = "v" }), 0

---@param variable integer
---@param cell function
function Scope:bind(variable, cell) self.cells[variable] = cell end

---@param ... any
---@return any ...
function Scope:keep(...)
  self.result = ...
  return ...
end

-- Makes a cell for a variable that this run of the file has never declared.
---@param variable integer
---@return function
function Scope:cell(variable)
  local value
  self.cells[variable] = self.cells[variable] or function() value = value end
  return self.cells[variable]
end

-- A file may run in any environment, so it finds this function through a string's metatable.
---@param number integer
---@param ... any
---@return Scope
getmetatable("").__index._hot_scope = function(number, ...)
  local arguments = { n = select("#", ...), ... }
  local scope = setmetatable({ cells = {}, arguments = arguments, chunk = debug.getinfo(2, "f").func }, Scope)
  local scopes = by_number[number] and by_number[number].scopes or {}
  if #scopes == max_scopes then table.remove(scopes, 1) end
  scopes[#scopes + 1] = scope
  return scope
end

-- Returns the lineages of some functions and of those inside them, in the form that `files.trace` takes.
---@param functions FunctionSpan[]
---@return table
function files.nesting_of(functions)
  local nesting = {}
  for index, each in ipairs(functions) do
    nesting[index] = files.nesting_of(each.children)
    nesting[index].lineage, nesting[index].first = each.lineage, each.first
  end
  return nesting
end

-- Notes the lineage of each function that is written inside a compiled one.
---@param file File
---@param compiled any a function or a prototype
---@param nesting table
function files.trace(file, compiled, nesting)
  for index, prototype in ipairs(prototypes.inside(compiled)) do
    file.lineages[prototype] = nesting[index].lineage
    files.trace(file, prototype, nesting[index])
  end
end

---@param file File
---@param closure function
---@return integer? lineage
function files.lineage_of(file, closure) return file.lineages[prototypes.of(closure)] end

---@param file File
---@param outline Outline
local function add_scope(file, outline)
  local starts, texts = outline.starts, outline.texts
  local nesting = files.nesting_of(outline.root.children)
  local additions = { { starts[1], ('local %s = ("")._hot_scope(%d, ...) do end '):format(scope_name, file.number) } }
  for _, declaration in ipairs(outline.declarations) do
    local binds = {}
    for index, each in ipairs(declaration.locals) do
      binds[index] = ("%s:bind(%d, function() %s = %s end)"):format(scope_name, each.variable, each.name, each.name)
      nesting[#nesting + 1] = { first = declaration.after }
    end
    local offset = starts[declaration.after] + #texts[declaration.after]
    additions[#additions + 1] = { offset, " do " .. table.concat(binds, " ") .. " end " }
  end
  for _, statement in ipairs(outline.statements) do
    if statement.kind == "return" then
      additions[#additions + 1] = { starts[statement.first + 1], " " .. scope_name .. ":keep(" }
      additions[#additions + 1] = { starts[statement.last] + #texts[statement.last], ")" }
    end
  end
  table.sort(nesting, function(a, b) return a.first < b.first end)
  table.sort(additions, function(a, b) return a[1] < b[1] end)
  local parts, copied = {}, 0
  for index, addition in ipairs(additions) do
    parts[index], copied = string.sub(outline.source, copied + 1, addition[1] - 1) .. addition[2], addition[1] - 1
  end
  file.code, file.nesting = table.concat(parts) .. string.sub(outline.source, copied + 1), nesting
end

-- Makes this the file's current version. The outline's variables and lineages must follow on from the last version's.
---@param file File
---@param text string
---@param outline Outline
function files.set_version(file, text, outline)
  file.text, file.mentions = text, formulas.names_in(outline)
  add_scope(file, outline)
end

---@param file File
---@return function? chunk or nil if the additions exceed one of Lua's limits
function files.compile(file)
  local chunk = loadstring(file.code, "@" .. file.name)
  if not chunk then return nil end
  file.lineages[prototypes.of(chunk)] = 0
  files.trace(file, chunk, file.nesting)
  return chunk
end

---@param file File
---@return Outline
function files.outline_of(file)
  file.outline = file.outline or parse(file.text)
  return file.outline
end

---@param name string
---@param text string
---@return File?
local function add_file(name, text)
  local was_parsed, outline = pcall(parse, text)
  if not was_parsed then return nil end
  loads = loads + 1
  local earlier = by_name[name]
  local file = { name = name, number = loads, scopes = {}, lineages = setmetatable({}, { __mode = "k" }) }
  file.index, file.last_number = earlier and earlier.index or #files.all + 1, #outline.locals + #outline.functions
  files.set_version(file, text, outline)
  by_name[name], by_number[loads], files.all[file.index] = file, file, file
  return file
end

-- Compiles a file for the game, whose text is known to compile.
---@param name string
---@param text string
---@return function? chunk or nil if the file cannot be swapped
function files.load(name, text)
  local file = by_name[name] and by_name[name].text == text and by_name[name] or add_file(name, text)
  return file and files.compile(file)
end

return files
