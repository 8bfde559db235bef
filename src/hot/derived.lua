-- Carries an edited constant into those that are computed from it, in any file, as in `local jump = config.speed * 2`.
--
-- Such an expression has no side effects, so it is evaluated before the swap and after it. If the result has changed,
-- and the variable still has the earlier result, it is a constant and takes the new one. Otherwise the game has changed
-- it since, and it is state, which stays.

---@type table
local hot = ...

local files, formulas, fragments = hot.import("files"), hot.import("formulas"), hot.import("fragments")
local spans, values = hot.import("spans"), hot.import("values")

local derived = {}

-- A chain of constants longer than this, against the order of loading, is not followed to its end.
local max_passes = 8

---@param few table<string, boolean>
---@param many table<string, boolean>
---@return boolean
local function overlap(few, many)
  for name in pairs(few) do
    if many[name] then return true end
  end
  return false
end

-- Returns the functions that read and write the place where a formula's result went.
---@param file File
---@param scope Scope
---@param statement Statement
---@param path (table|integer)[]
---@return function read
---@return function write
local function accessors(file, scope, statement, path)
  local target = statement.targets and statement.targets[1]
  local read = target and fragments.reader(file, scope, target) or function() return scope.result end
  if #path == 0 then return read, target and fragments.writer(file, scope, target) or function() end end
  local keys = {}
  for index, step in ipairs(path) do
    keys[index] = type(step) == "number" and step or values.key_of(file, scope, step)
  end
  local function holder()
    local found = read()
    for index = 1, #keys - 1 do
      found = found[keys[index]]
    end
    return found
  end
  return function() return holder()[keys[#keys]] end, function(value) holder()[keys[#keys]] = value end
end

---@alias Derivation { evaluate: function, result: any, read: function, write: function }

---@param file File
---@param names table<string, boolean> receives the names of what the formulas set
---@param seen table<Expression, boolean>
---@param found Derivation[]
local function add_formulas(file, names, seen, found)
  formulas.for_each(files.outline_of(file), function(statement, value, path)
    local target, field = statement.targets and statement.targets[1], path[#path]
    if seen[value] or not overlap(formulas.add_names(value, {}), names) then return end
    seen[value] = true
    if not fragments.can_run(value) or target and not (target.is_pure and fragments.can_run(target)) then return end
    local place = type(field) == "table" and field.key or target
    if place then names[spans.last_name(place)] = true end
    for _, scope in ipairs(file.scopes) do
      -- A formula may fail now that the game has moved on, and is then no constant.
      pcall(function()
        local evaluate = fragments.reader(file, scope, value)
        local read, write = accessors(file, scope, statement, path)
        found[#found + 1] = { evaluate = evaluate, result = evaluate(), read = read, write = write }
      end)
    end
  end)
end

-- Evaluates every formula that may depend on one of these names. Call this before they change.
---@param names table<string, boolean>
---@return Derivation[]
function derived.find(names)
  local found, seen = {}, {}
  repeat
    local count = #found
    for _, file in ipairs(files.all) do
      if overlap(names, file.mentions) then add_formulas(file, names, seen, found) end
    end
  until #found == count
  return found
end

---@param formula Derivation
---@return boolean has_changed
local function update(formula)
  local result = formula.evaluate()
  if rawequal(result, formula.result) or not rawequal(formula.read(), formula.result) then return false end
  formula.result = result
  formula.write(result)
  return true
end

---@param found Derivation[]
function derived.update(found)
  for _ = 1, max_passes do
    local has_changed = false
    for _, formula in ipairs(found) do
      local succeeded, changed = pcall(update, formula)
      has_changed = has_changed or succeeded and changed
    end
    if not has_changed then return end
  end
end

return derived
