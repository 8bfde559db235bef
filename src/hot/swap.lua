-- Swaps the edited Lua files of a running game. code_swapper.hpp describes the whole, and what the API must provide.

---@type table
local hot = ...

local closures, derived, files = hot.import("closures"), hot.import("derived"), hot.import("files")
local parse, spans, statements = hot.import("parser"), hot.import("spans"), hot.import("statements")

local swap = {}

-- The files whose edits have not been applied in full, because of an error.
---@type table<File, true|"failed">
local pending = setmetatable({}, { __mode = "k" })

-- What `require` leaves in package.loaded while a module loads, and after it has failed to.
local loaded, unfinished = package.loaded, nil
package.preload[hot.start_function] = function(name) unfinished = loaded[name] end
require(hot.start_function)
package.preload[hot.start_function], loaded[hot.start_function] = nil, nil

-- Lets a module that failed to load be required again, from its first line.
local function forget_failed_modules()
  local failed = {}
  for name, module in pairs(loaded) do
    if rawequal(module, unfinished) and name ~= "main" then failed[name], loaded[name] = true, nil end
  end
  for _, file in ipairs(files.all) do
    local latest = file.scopes[#file.scopes]
    if latest and failed[latest.arguments[1] or false] then table.remove(file.scopes) end
  end
end

---@type (fun(each: FunctionSpan): string)[]
local function_keys = {
  function(each) return each.label .. each.lead .. spans.text_of(each) end,
  function(each) return each.label .. each.lead end,
  function(each) return each.label end,
}

---@type (fun(each: Local): string)[]
local local_keys = {
  function(each) return each.name .. " " .. (each.value and spans.shape_of(each.value) or "") end,
  function(each) return each.name end,
}

---@param file File
---@return integer
local function new_number(file)
  file.last_number = file.last_number + 1
  return file.last_number
end

---@param file File
---@param olds FunctionSpan[]
---@param news FunctionSpan[]
local function inherit_lineages(file, olds, news)
  local old_of = spans.align(olds, news, function_keys)
  for _, new in ipairs(news) do
    new.lineage = old_of[new] and old_of[new].lineage or new_number(file)
    inherit_lineages(file, old_of[new] and old_of[new].children or {}, new.children)
  end
end

---@alias Edit { file: File, text: string, outline: Outline, old_outline: Outline }

-- Makes the edit the file's current version, in which each function and each variable keeps the number that it had.
---@param edit Edit
local function adopt(edit)
  local file, old, new = edit.file, edit.old_outline, edit.outline
  inherit_lineages(file, old.root.children, new.root.children)
  local old_of = spans.align(old.locals, new.locals, local_keys)
  for _, each in ipairs(new.locals) do
    each.variable = old_of[each] and old_of[each].variable or new_number(file)
  end
  file.applied, file.outline = file.applied or old.statements, new
  files.set_version(file, edit.text, new)
end

-- Reads and checks every pending file before any is swapped, since an edit may span several.
---@return Edit[]? edits, string? error
local function read_edits()
  local edits = {}
  for _, file in ipairs(files.all) do
    local text = pending[file] and hot.read(file.name)
    if text and (text ~= file.text or pending[file] == "failed") then
      local chunk, message = loadstring(text, "@" .. file.name)
      if not chunk then return nil, "Syntax error: " .. message .. "\n" end
      edits[#edits + 1] = { file = file, text = text, outline = parse(text), old_outline = files.outline_of(file) }
    else
      pending[file] = nil
    end
  end
  return edits
end

---@param edits Edit[]
---@param note_for fun(file: File): function
local function swap_closures(edits, note_for)
  local live, replacements = {}, {}
  for _, edit in ipairs(edits) do
    live["@" .. edit.file.name] = {}
  end
  local holders = hot.find_closures(live)
  for _, edit in ipairs(edits) do
    closures.renew(edit.file, edit.old_outline, live["@" .. edit.file.name], replacements, note_for(edit.file))
  end
  closures.replace(holders, replacements)
  -- Compiled code has the old functions and constants built in.
  jit.flush()
end

---@param edits Edit[]
---@param note_for fun(file: File): function
---@return string? error
local function swap_statements(edits, note_for)
  local plans, names, failure = {}, {}, nil
  for index, edit in ipairs(edits) do
    plans[index] = statements.plan(edit.file, names)
  end
  local formulas = derived.find(names)
  -- A file starts to load before the modules that it requires, and may use what is new in them. It may also use what is
  -- new in a file that was loaded before it, so one that fails gets a second try.
  local failures = {}
  for index = #plans, 1, -1 do
    failures[index] = statements.carry_out(plans[index], note_for(plans[index].file))
  end
  for index, edit in ipairs(edits) do
    if failures[index] and index > 1 then
      failures[index] = statements.carry_out(statements.plan(edit.file, {}), note_for(edit.file))
    end
    pending[edit.file], failure = failures[index] and "failed", failure or failures[index]
  end
  derived.update(formulas)
  return failure
end

-- Swaps the files that `hot.is_changed` names, and any that an error has held back.
---@param notes string[] receives a line for each part of the edit that needs a restart
---@return integer count of the files swapped
---@return string? error
function swap.run(notes)
  local is_noted = {}
  local function note_for(file)
    return function(span, cause)
      local line = ("%s:%d: %s"):format(file.name, span.outline.lines[span.first], cause)
      if not is_noted[line] then is_noted[line], notes[#notes + 1] = true, line end
    end
  end

  forget_failed_modules()
  for _, file in ipairs(files.all) do
    if hot.is_changed(file.name) then pending[file] = pending[file] or true end
  end
  local edits, syntax_error = read_edits()
  if not edits then return 0, hot.describe_error(syntax_error) end
  if #edits == 0 then return 0 end
  for _, edit in ipairs(edits) do
    adopt(edit)
  end
  swap_closures(edits, note_for)
  return #edits, swap_statements(edits, note_for)
end

return swap
