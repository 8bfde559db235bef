-- Finds the formulas of a file: the values in its top-level statements that name something and have no side effects,
-- such as `config.speed * 2`. derived.lua says what they are for.

local formulas = {}

-- Calls `visit` for each formula in a value, which may be a table of them.
---@param value Expression
---@param path (table|integer)[] the fields and positions that lead to it
---@param visit fun(value: Expression, path: table[])
local function for_each_formula(value, path, visit)
  if value.is_pure then
    if value.last > value.first or value.outline.texts[value.first]:find("^[%a_]") then visit(value, path) end
    return
  end
  if not value.table then return end
  local depth = #path + 1
  for _, field in ipairs(value.table.fields) do
    path[depth] = field
    if field.name or field.key.is_pure then for_each_formula(field.value, path, visit) end
  end
  for index, item in ipairs(value.table.items) do
    path[depth] = index
    for_each_formula(item, path, visit)
  end
  path[depth] = nil
end

---@param outline Outline
---@param visit fun(statement: Statement, value: Expression, path: table[])
function formulas.for_each(outline, visit)
  for _, statement in ipairs(outline.statements) do
    if statement.kind == "assignment" or statement.kind == "return" then
      for_each_formula(statement.value, {}, function(value, path) visit(statement, value, path) end)
    end
  end
end

---@param value Expression
---@param names table<string, boolean>
---@return table<string, boolean> names
function formulas.add_names(value, names)
  for at = value.first, value.last do
    names[value.outline.texts[at]:match("^['\"]?([%a_][%w_]*)") or ""] = true
  end
  return names
end

---@param outline Outline
---@return table<string, boolean>
function formulas.names_in(outline)
  local names = {}
  formulas.for_each(outline, function(_, value) formulas.add_names(value, names) end)
  return names
end

return formulas
