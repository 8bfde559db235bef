-- Compiles pieces of a file on their own. A piece keeps the file's name and its line numbers, so that errors in it read
-- as usual.

---@type table
local hot = ...

local files, spans = hot.import("files"), hot.import("spans")
local concat, rep, sub = table.concat, string.rep, string.sub

local fragments = {}

---@param span Span|Expression|FunctionSpan
---@return string
local function source_of(span)
  local outline, starts = span.outline, span.outline.starts
  local text = sub(outline.source, starts[span.first], starts[span.last] + #outline.texts[span.last] - 1)
  if not span.children then return text end
  if not span.is_method then return "function" .. text end
  return (outline.texts[span.first + 1] == ")" and "function(self" or "function(self, ") .. sub(text, 2)
end

---@param locals table<string, Local>
---@return string code that declares them
local function declaration_of(locals)
  local names = {}
  for name in pairs(locals) do
    names[#names + 1] = name
  end
  return #names > 0 and "local " .. concat(names, ", ") .. "; " or ""
end

---@param span Span
---@return FunctionSpan[] functions the outermost ones in it
local function functions_in(span)
  local found, at = {}, span.first
  while at <= span.last do
    local each = span.outline.function_at[at]
    found[#found + 1], at = each, (each and each.last or at) + 1
  end
  return found
end

-- Compiles functions, none of which is inside another. They share a chunk, since each would need its own run of blank
-- lines otherwise.
---@param file File
---@param functions FunctionSpan[] in the order of the source
---@return (fun(): function)[] makers each makes a closure whose upvalues are still to be joined
function fragments.closure_makers(file, functions)
  local parts, nesting, line = { "return {" }, {}, 1
  for index, each in ipairs(functions) do
    local lines = each.outline.lines
    parts[#parts + 1] = ("%sfunction() %sreturn %s end,"):format(rep("\n", lines[each.first] - line),
      declaration_of(spans.free_locals(each)), source_of(each))
    nesting[index], line = files.nesting_of({ each }), lines[each.last]
  end
  local chunk = assert(loadstring(concat(parts) .. "}", "@" .. file.name))
  files.trace(file, chunk, nesting)
  return chunk()
end

-- Whether a piece can run on its own. It cannot if it uses a local of the function that starts the game.
---@param span Span
---@return boolean
function fragments.can_run(span)
  for at = span.first, span.last do
    local used = span.outline.local_at[at]
    local is_of_start = used and not used.variable and used.block.is_setup and used.owner.first < span.first
    if is_of_start then return false end
  end
  return true
end

-- Returns a function that runs `code` as if it stood where the span does.
---@param file File
---@param scope Scope
---@param span Span
---@param code string
---@return function
local function compile(file, scope, span, code)
  local locals, nesting = spans.free_locals(span), files.nesting_of(functions_in(span))
  -- A strict mode lets only a main chunk create a global, so the code is wrapped only if it needs upvalues.
  local is_wrapped = next(locals) ~= nil
  if is_wrapped then
    code, nesting = ("%sreturn function(...) %s end"):format(declaration_of(locals), code), { nesting }
  end
  local chunk = assert(loadstring(rep("\n", span.outline.lines[span.first] - 1) .. code, "@" .. file.name))
  files.trace(file, chunk, nesting)
  local action = is_wrapped and chunk() or chunk
  for index = 1, debug.getinfo(action, "u").nups do
    debug.upvaluejoin(action, index, scope:cell(locals[debug.getupvalue(action, index)].variable), 1)
  end
  return setfenv(action, getfenv(scope.chunk))
end

---@param file File
---@param scope Scope
---@param value Expression|Target
---@return fun(): any ...
function fragments.reader(file, scope, value)
  local read = compile(file, scope, value, "return " .. (value.text or source_of(value)))
  return function() return read(unpack(scope.arguments, 1, scope.arguments.n)) end
end

---@param file File
---@param scope Scope
---@param target Target
---@return fun(value: any)
function fragments.writer(file, scope, target) return compile(file, scope, target, target.text .. " = ...") end

---@param file File
---@param scope Scope
---@param statement Statement
function fragments.run(file, scope, statement)
  compile(file, scope, statement, source_of(statement))(unpack(scope.arguments, 1, scope.arguments.n))
end

return fragments
