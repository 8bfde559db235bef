-- Gives the running game an edited file's functions. Every closure that was made from the file is replaced, wherever it
-- is held, by a closure of the new code that shares the old one's upvalues. So it makes no difference whether a
-- function is a method, a local, or a callback that was made long ago.

---@type table
local hot = ...

local files, fragments, spans = hot.import("files"), hot.import("fragments"), hot.import("spans")
local getupvalue, upvalueid = debug.getupvalue, debug.upvalueid

local closures = {}

---@alias UpvalueSlot { closure: function, index: integer }

---@param closure function
---@return table<string, UpvalueSlot>
local function upvalues_of(closure)
  local found = {}
  for index = 1, debug.getinfo(closure, "u").nups do
    found[getupvalue(closure, index)] = { closure = closure, index = index }
  end
  return found
end

---@param outline Outline
---@return table<integer, { span: FunctionSpan, free: table<string, Local> }>
local function functions_by_lineage(outline)
  local found = {}
  for _, each in ipairs(outline.functions) do
    found[each.lineage] = { span = each, free = spans.free_locals(each) }
  end
  return found
end

-- An edited function may use a local of the function around it that it did not use before. That variable still exists
-- if another closure uses it, and two closures that share one local of a block share all of that block's.
---@param file File
---@param live function[]
---@param olds table
---@return table<userdata, table<string, UpvalueSlot>> neighbours of each upvalue, by its id
local function find_neighbours(file, live, olds)
  local neighbours = {}
  for _, closure in ipairs(live) do
    local old, upvalues = olds[files.lineage_of(file, closure)], upvalues_of(closure)
    for name, known in pairs(old and old.free or {}) do
      if upvalues[name] and not known.variable then
        local id = upvalueid(closure, upvalues[name].index)
        neighbours[id] = neighbours[id] or {}
        for other_name, other in pairs(old.free) do
          if other.block == known.block then neighbours[id][other_name] = upvalues[other_name] end
        end
      end
    end
  end
  return neighbours
end

-- Returns the run of the file that made a closure, or else the latest.
---@param file File
---@param upvalues table<string, UpvalueSlot>
---@param free table<string, Local> of the closure's code
---@return Scope
local function scope_of(file, upvalues, free)
  for index = 1, #file.scopes - 1 do
    for name, used in pairs(free) do
      local cell, own = file.scopes[index].cells[used.variable], upvalues[name]
      if cell and own and upvalueid(cell, 1) == upvalueid(own.closure, own.index) then return file.scopes[index] end
    end
  end
  return file.scopes[#file.scopes]
end

-- Finds the variable that one of the new code's upvalues is to share.
---@param wanted Local
---@param site { upvalues: table, old_free: table, new_free: table, scope: Scope, neighbours: fun(): table }
---@return UpvalueSlot?
local function find_upvalue(wanted, site)
  local own, earlier = site.upvalues[wanted.name], site.old_free[wanted.name]
  if wanted.variable then
    local is_same = own and earlier and earlier.variable == wanted.variable
    return is_same and own or { closure = site.scope:cell(wanted.variable), index = 1 }
  end
  if own then return own end
  for name, other in pairs(site.new_free) do
    local shared = other.block == wanted.block and site.upvalues[name]
    local near = shared and site.neighbours()[upvalueid(shared.closure, shared.index)]
    if near and near[wanted.name] then return near[wanted.name] end
  end
end

---@param file File
---@param news table
---@param live function[]
---@return table<integer, fun(): function> makers by lineage
local function compile_makers(file, news, live)
  local is_live, by_depth, makers = {}, {}, {}
  for _, closure in ipairs(live) do
    is_live[files.lineage_of(file, closure) or 0] = true
  end
  for _, each in ipairs(file.outline.functions) do
    by_depth[each.depth] = by_depth[each.depth] or {}
    if is_live[each.lineage] then table.insert(by_depth[each.depth], news[each.lineage].span) end
  end
  for _, functions in ipairs(by_depth) do
    for index, maker in ipairs(fragments.closure_makers(file, functions)) do
      makers[functions[index].lineage] = maker
    end
  end
  return makers
end

---@param fresh function
---@param site table as for find_upvalue
---@param thawed table<string, boolean> receives the names of locals that were constant until this edit
---@return Local? missing
local function join_upvalues(fresh, site, thawed)
  for name, upvalue in pairs(upvalues_of(fresh)) do
    local wanted, earlier = site.new_free[name], site.old_free[name]
    local found = find_upvalue(wanted, site)
    if not found then return wanted end
    debug.upvaluejoin(fresh, upvalue.index, found.closure, found.index)
    if wanted.is_assigned and not wanted.variable and not (earlier and earlier.is_assigned) then thawed[name] = true end
  end
end

-- Adds a replacement for each of a file's closures, apart from those whose code has been deleted.
---@param file File whose outline is the new one
---@param old_outline Outline
---@param live function[]
---@param replacements table<function, function>
---@param note fun(span: Span, cause: string)
function closures.renew(file, old_outline, live, replacements, note)
  local olds, news = functions_by_lineage(old_outline), functions_by_lineage(file.outline)
  local makers, thawed, neighbours = compile_makers(file, news, live), {}, nil
  local function get_neighbours()
    neighbours = neighbours or find_neighbours(file, live, olds)
    return neighbours
  end
  for _, closure in ipairs(live) do
    local lineage, fresh = files.lineage_of(file, closure), nil
    if lineage == 0 then
      fresh = files.compile(file)
    elseif makers[lineage] and #file.scopes > 0 then
      local site = { upvalues = upvalues_of(closure), neighbours = get_neighbours }
      site.old_free, site.new_free = olds[lineage].free, news[lineage].free
      site.scope, fresh = scope_of(file, site.upvalues, site.old_free), makers[lineage]()
      local missing = join_upvalues(fresh, site, thawed)
      if missing then
        note(news[lineage].span, ("this function was made without the local '%s'"):format(missing.name))
        fresh = nil
      end
    end
    replacements[closure] = fresh and setfenv(fresh, getfenv(closure))
  end
  -- The JIT compiler would still take such a variable for a constant.
  for _, closure in ipairs(next(thawed) and live or {}) do
    for name in pairs(upvalues_of(replacements[closure] or closure)) do
      if thawed[name] then jit.off(replacements[closure] or closure, true) end
    end
  end
end

-- Each of these replaces the functions that one kind of value holds.
local replacers = {}

---@param holder table
---@param replacements table<function, function>
function replacers.table(holder, replacements)
  local keys = {}
  for key, value in next, holder do
    if replacements[value] then rawset(holder, key, replacements[value]) end
    if replacements[key] then keys[#keys + 1] = key end
  end
  for _, key in ipairs(keys) do
    rawset(holder, replacements[key], rawget(holder, key))
    rawset(holder, key, nil)
  end
end

---@param holder function
---@param replacements table<function, function>
replacers["function"] = function(holder, replacements)
  for index = 1, debug.getinfo(holder, "u").nups do
    local fresh = replacements[select(2, getupvalue(holder, index))]
    if fresh then debug.setupvalue(holder, index, fresh) end
  end
end

---@param holder thread
---@param replacements table<function, function>
function replacers.thread(holder, replacements)
  local level = 0
  while debug.getinfo(holder, level, "l") do
    for index = 1, math.huge do
      local name, value = debug.getlocal(holder, level, index)
      if not name then break end
      -- A slot with no name may hold the function that is being called, which must not change under its call.
      local fresh = not name:find("^%(%*") and replacements[value]
      if fresh then debug.setlocal(holder, level, index, fresh) end
    end
    level = level + 1
  end
end

---@param holders (table|function|thread)[]
---@param replacements table<function, function>
function closures.replace(holders, replacements)
  for _, holder in ipairs(holders) do
    replacers[type(holder)](holder, replacements)
  end
end

return closures
