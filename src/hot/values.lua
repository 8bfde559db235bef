-- Applies the edit of one expression to the value that the game has from it. A table keeps its identity, and only the
-- fields that were edited change, so `player = { x = 0, speed = 200 }` can get a new speed without moving.

---@type table
local hot = ...

local fragments, spans = hot.import("fragments"), hot.import("spans")
local shape_of = spans.shape_of

local values = {}

-- The edit of one statement. Nothing is changed until every new value has been computed, so an error changes nothing.
---@class Patch
---@field file File
---@field scope Scope
---@field actions fun()[]
---@field note fun(span: Span, cause: string)

---@param field table
---@return string
local function key_text(field) return field.name or ("[" .. shape_of(field.key)) end

---@param constructor Expression
---@return table<string, table>
local function fields_by_key(constructor)
  local found = {}
  for _, field in ipairs(constructor.fields) do
    found[key_text(field)] = field
  end
  return found
end

---@param file File
---@param scope Scope
---@param field table
---@return any
function values.key_of(file, scope, field) return field.name or (fragments.reader(file, scope, field.key)()) end

-- Whether two expressions differ only inside a table constructor.
---@param old Expression
---@param new Expression
---@return boolean
local function have_same_frame(old, new)
  return old.table ~= nil and new.table ~= nil and shape_of(old, old.table) == shape_of(new, new.table)
end

-- Adds the names of the fields that an edit changes.
---@param old Expression?
---@param new Expression
---@param names table<string, boolean>
function values.add_changed_names(old, new, names)
  local olds = old and old.table and fields_by_key(old.table) or {}
  for _, field in ipairs(new.table and new.table.fields or {}) do
    local earlier = olds[key_text(field)]
    if not earlier or shape_of(earlier.value) ~= shape_of(field.value) then
      names[spans.last_name(field.key)] = true
      values.add_changed_names(earlier and earlier.value, field.value, names)
    end
  end
end

---@param candidate any
---@param constructor Expression
---@return boolean
local function has_fields_of(candidate, constructor)
  if type(candidate) ~= "table" then return false end
  for _, field in ipairs(constructor.fields) do
    if field.name and rawget(candidate, field.name) == nil then return false end
  end
  return #constructor.items == #candidate
end

-- Returns the table to patch, if the edit is within a constructor. A call such as Class{ speed = 200 } may return its
-- table or a copy, or keep it in a field of what it returns, so there the table is known by its fields.
---@param old Expression
---@param new Expression
---@param live any the value that the game has from `old`
---@return table?
function values.table_to_patch(old, new, live)
  if type(live) ~= "table" or not have_same_frame(old, new) then return nil end
  if not new.callee then return live end
  local first_field = old.table.fields[1]
  if not first_field and #new.table.items > 0 then return nil end
  if has_fields_of(live, old.table) then return live end
  for _, inner in next, first_field and first_field.name and live or {} do
    if has_fields_of(inner, old.table) then return inner end
  end
end

---@param patch Patch
---@param holder table
---@param key any
---@param old Expression?
---@param new Expression
---@return nil
local function patch_field(patch, holder, key, old, new)
  if old and shape_of(old) == shape_of(new) then return end
  local live = old and values.table_to_patch(old, new, holder[key])
  if old and live then return values.patch(patch, live, old, new) end
  local value = fragments.reader(patch.file, patch.scope, new)()
  table.insert(patch.actions, function() holder[key] = value end)
end

---@param patch Patch
---@param live table
---@param old Expression
---@param new Expression
---@return nil
local function patch_items(patch, live, old, new)
  local olds, news = old.items or {}, new.items or {}
  local head, tail = spans.common_ends(olds, news, shape_of)
  local old_end, new_end = #olds - tail, #news - tail
  -- Once the game has added or removed items, a position in the source says nothing about the list.
  local is_intact = #live == #olds
  if not is_intact and old_end > head then return patch.note(new, "the game has changed this list") end
  for index = head + 1, math.min(old_end, new_end) do
    patch_field(patch, live, index, olds[index], news[index])
  end
  for index = old_end + 1, new_end do
    local value = fragments.reader(patch.file, patch.scope, news[index])()
    table.insert(patch.actions, function() table.insert(live, is_intact and index or #live + 1, value) end)
  end
  for index = old_end, new_end + 1, -1 do
    table.insert(patch.actions, function() table.remove(live, index) end)
  end
end

-- Adds the actions that take a result of `table_to_patch` from `old` to `new`.
---@param patch Patch
---@param live table
---@param old Expression
---@param new Expression
function values.patch(patch, live, old, new)
  local olds, news = fields_by_key(old.table), fields_by_key(new.table)
  for _, field in ipairs(old.table.fields) do
    if not news[key_text(field)] then
      -- The key may name something that the same edit has removed.
      local has_key, key = pcall(values.key_of, patch.file, patch.scope, field)
      if has_key and key ~= nil then table.insert(patch.actions, function() live[key] = nil end) end
    end
  end
  for _, field in ipairs(new.table.fields) do
    local earlier = olds[key_text(field)]
    if news[key_text(field)] == field and not (earlier and shape_of(earlier.value) == shape_of(field.value)) then
      patch_field(patch, live, values.key_of(patch.file, patch.scope, field), earlier and earlier.value, field.value)
    end
  end
  patch_items(patch, live, old.table, new.table)
end

return values
