-- Applies an edit to the statements that set a game up. The file is never run again: a statement that has not changed
-- does nothing, which is what keeps the game's state and keeps a side effect from happening twice.
--
--   statement    new                            edited                         removed
--   assignment   runs                           runs, or patches its table     removes the function that it defined
--   call, block  runs, except in love.load      waits for a restart            -
--   setter       runs                           runs                           -
--   return       waits for a restart            patches its table              -

---@type table
local hot = ...

local files, fragments = hot.import("files"), hot.import("fragments")
local spans, values = hot.import("spans"), hot.import("values")
local shape_of = spans.shape_of

local statements = {}

local only_at_start = "this runs only when the game starts"

---@param target Target
---@return Local? variable of the file, with which the target starts
local function root_of(target)
  local root = target.outline.local_at[target.first]
  return root and root.variable and root
end

-- Two targets with one key are the same place.
---@param target Target
---@return string
local function target_key(target) return (root_of(target) and root_of(target).variable or "") .. " " .. target.text end

-- Two statements with one key are taken for versions of one statement.
---@param statement Statement
---@return string
local function key_of(statement)
  if statement.kind == "call" then
    local callee = statement.value.callee
    return callee == "require" and shape_of(statement) or callee .. " ()"
  end
  if statement.kind ~= "assignment" then return statement.outline.texts[statement.first] end
  local keys = {}
  for index, target in ipairs(statement.targets) do
    keys[index] = target_key(target)
  end
  return table.concat(keys, ", ")
end

---@param statement Statement
---@return string
local function content_of(statement) return key_of(statement) .. " = " .. shape_of(statement.value or statement) end

---@class Plan
---@field file File
---@field old_of table<Statement, Statement>
---@field removed Statement[]

-- Compares a file's outline with the statements whose effects the game has.
---@param file File
---@param names table<string, boolean> receives the names of the variables and fields that are to change
---@return Plan
function statements.plan(file, names)
  local old_of, new_of = spans.align(file.applied, file.outline.statements, { content_of, key_of })
  local removed = {}
  for _, old in ipairs(file.applied) do
    if not new_of[old] then removed[#removed + 1] = old end
  end
  for _, new in ipairs(file.outline.statements) do
    local old = old_of[new]
    if new.value and not (old and content_of(old) == content_of(new)) then
      values.add_changed_names(old and old.value, new.value, names)
      for _, target in ipairs(new.targets or {}) do
        names[spans.last_name(target)] = true
      end
    end
  end
  return { file = file, old_of = old_of, removed = removed }
end

-- A statement that sets only the file's own variables applies to each run of the file, and any other to the latest.
---@param file File
---@param statement Statement
---@return Scope[]
local function scopes_for(file, statement)
  local is_private = statement.kind == "return" or statement.targets and root_of(statement.targets[1])
  return is_private and file.scopes or { file.scopes[#file.scopes] }
end

---@param statement Statement
---@param key string of a target
---@return boolean
local function sets_field_of(statement, key)
  return statement.targets ~= nil and target_key(statement.targets[1]):sub(1, #key + 1) == key .. " "
end

-- Whether the file defines functions in a target, as it does in a class or a module. Others hold that table.
---@param file File
---@param target Target
---@return boolean
local function holds_functions(file, target)
  local key = target_key(target)
  for _, statement in ipairs(file.outline.statements) do
    if sets_field_of(statement, key) and statement.value.children then return true end
  end
  return false
end

---@param file File
---@param scope Scope
---@param target Target
---@return any
local function current_value(file, scope, target)
  if not target.is_pure then return nil end
  local exists, value = pcall(fragments.reader(file, scope, target))
  if exists then return value end
end

---@param patch Patch
---@param old Statement?
---@param new Statement
---@param replaced table<string, boolean> receives the key of each target that gets another value
---@return nil
local function assign(patch, old, new, replaced)
  local live = current_value(patch.file, patch.scope, new.targets[1])
  local patched = old and values.table_to_patch(old.value, new.value, live)
  if old and patched then return values.patch(patch, patched, old.value, new.value) end
  if old and type(live) == "table" and holds_functions(patch.file, new.targets[1]) then
    return patch.note(new, "the game holds the table that this made")
  end
  local results = { fragments.reader(patch.file, patch.scope, new.value)() }
  for index, target in ipairs(new.targets) do
    fragments.writer(patch.file, patch.scope, target)(results[index])
  end
  if not rawequal(live, results[1]) then replaced[target_key(new.targets[1])] = true end
end

---@param statement Statement
---@return boolean
local function can_run(statement)
  for _, target in ipairs(statement.targets or {}) do
    if not fragments.can_run(target) then return false end
  end
  return fragments.can_run(statement.value or statement)
end

---@param patch Patch
---@param old Statement?
---@param new Statement
---@param replaced table<string, boolean>
---@return nil
local function apply_in_scope(patch, old, new, replaced)
  if new.kind == "assignment" then
    assign(patch, old, new, replaced)
  elseif new.kind ~= "return" then
    local is_setter = new.kind == "call" and hot.is_setter(new.value.callee)
    if not is_setter and (old or new.is_in_start) then return patch.note(new, only_at_start) end
    fragments.run(patch.file, patch.scope, new)
  else
    local patched = old and values.table_to_patch(old.value, new.value, patch.scope.result)
    if not (old and patched) then return patch.note(new, "the game holds what this returned") end
    values.patch(patch, patched, old.value, new.value)
  end
  for _, action in ipairs(patch.actions) do
    action()
  end
end

---@param plan Plan
---@param new Statement
---@param replaced table<string, boolean>
---@param note fun(span: Span, cause: string)
---@return nil
local function apply(plan, new, replaced, note)
  ---@type Statement?
  local old = plan.old_of[new]
  -- A new table lacks the fields that later statements gave to the old one.
  for key in pairs(replaced) do
    if sets_field_of(new, key) then old = nil end
  end
  if old and content_of(old) == content_of(new) then return end
  if not can_run(new) then return note(new, only_at_start) end
  for _, scope in ipairs(scopes_for(plan.file, new)) do
    apply_in_scope({ file = plan.file, scope = scope, actions = {}, note = note }, old, new, replaced)
  end
end

-- Removes a function whose definition is gone, so that a deleted callback or override stops being called. A local
-- function can no longer be named, and needs nothing.
---@param file File
---@param old Statement
local function remove_definition(file, old)
  local target = old.targets and old.value.children and old.targets[1]
  if not target or target.first == target.last and root_of(target) or not fragments.can_run(target) then return end
  for _, scope in ipairs(scopes_for(file, old)) do
    local live = current_value(file, scope, target)
    if type(live) == "function" and files.lineage_of(file, live) == old.value.lineage then
      fragments.writer(file, scope, target)(nil)
    end
  end
end

-- Carries out a plan. After an error, the statements from that one on are left for the next swap.
---@param plan Plan
---@param note fun(span: Span, cause: string)
---@return string? error
function statements.carry_out(plan, note)
  local file, applied, replaced, failure = plan.file, {}, {}, nil
  for _, old in ipairs(plan.removed) do
    pcall(remove_definition, file, old)
  end
  for _, new in ipairs(file.outline.statements) do
    failure = failure or hot.attempt(apply, plan, new, replaced, note)
    applied[#applied + 1] = not failure and new or plan.old_of[new]
  end
  file.applied = applied
  return failure
end

return statements
