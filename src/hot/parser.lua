-- Parses a Lua file into the outline that a swap compares: its functions, its locals, and the statements that set the
-- game up. Those are the statements at the top level, in a plain `do` block there, or directly in the function that the
-- API starts a game with, such as love.load. All else is only skipped over, while noting what each name refers to.
--
-- Every part of the outline is a Span of tokens. A multiple assignment is split into one statement for each value, so
-- that editing one value leaves the others alone.

---@type table
local hot = ...

local concat, find = table.concat, string.find
local lex = hot.import("lexer")

---@class Span
---@field outline Outline
---@field first integer
---@field last integer
---@field shape? string cached by `shape_of`

---@class Local
---@field name string
---@field at integer the token that declares it
---@field owner FunctionSpan
---@field block table the same for all the locals of one block
---@field variable? integer for a local of the file; it stays the same through edits
---@field value? Expression
---@field is_assigned? boolean

---@class Expression: Span
---@field is_pure? boolean it calls nothing but `math`, and makes no table or function
---@field table? Expression itself for a constructor, and for a call the first constructor among its arguments
---@field fields? { key: Expression, name: string?, value: Expression }[] of a constructor
---@field items? Expression[] of a constructor
---@field callee? string of a call, as in "love . window . setMode"
---@field children? FunctionSpan[] only a function has these, and a lineage
---@field lineage? integer

---@class FunctionSpan: Expression from its "(" to its "end"
---@field children FunctionSpan[]
---@field depth integer
---@field label string what it is assigned or passed to
---@field lead string the few tokens before it
---@field is_method? boolean
---@field lineage integer stays the same through edits; 0 is the file itself

---@class Target: Expression
---@field text string as in "player . speed"

---@class Statement: Span
---@field kind "assignment"|"call"|"return"|"block"
---@field targets? Target[]
---@field value? Expression
---@field is_in_start? boolean it is in the function that starts the game

---@class Outline: Tokens
---@field root FunctionSpan
---@field functions FunctionSpan[]
---@field function_at table<integer, FunctionSpan> by its first token
---@field local_at table<integer, Local> by each token that names it
---@field locals Local[] those of the file
---@field declarations { after: integer, locals: Local[] }[] the statements that declare those
---@field statements Statement[]

---@param words string
---@return table<string, boolean>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

local is_binary, is_unary = set_of("+ - * / % ^ .. == ~= < <= > >= and or"), set_of("- # not")
local is_constant, ends_block = set_of("nil true false ..."), set_of("end else elseif until")
ends_block[""] = true
local lead_length = 6

-- The state of the parse in progress.
---@type Outline, string[], integer
local outline, texts, at
---@type FunctionSpan, { names: table<string, Local>, outer: table?, is_setup: boolean? }
local owner, block
-- The token at which the innermost statement, constructor or list of arguments began.
local context = 1
local expression, statements

---@param text string
---@return boolean
local function accept(text)
  if texts[at] ~= text then return false end
  at = at + 1
  return true
end

---@param text string
local function expect(text)
  if not accept(text) then error(("%d: '%s' expected near '%s'"):format(outline.lines[at], text, texts[at]), 0) end
end

---@param first integer
---@param fields? table
---@return any span that ends at the last token read
local function span(first, fields)
  fields = fields or {}
  fields.outline, fields.first, fields.last = outline, first, at - 1
  return fields
end

---@param first integer
---@param last? integer by default, the last token read
---@return string
local function text_from(first, last) return concat(texts, " ", first, last or at - 1) end

---@param is_setup? boolean
local function open_block(is_setup) block = { names = {}, outer = block, is_setup = is_setup } end

local function close_block() block = block.outer end

---@param token integer
---@param name? string
---@return Local
local function declare(token, name)
  local declared = { name = name or texts[token], at = token, owner = owner, block = block }
  block.names[declared.name], outline.local_at[token] = declared, declared
  if block.is_setup and owner == outline.root then
    table.insert(outline.locals, declared)
    declared.variable = #outline.locals
  end
  return declared
end

local function use_name()
  if not find(texts[at], "^[%a_\128-\255]") then expect("<name>") end
  local scope = block
  while scope and not scope.names[texts[at]] do
    scope = scope.outer
  end
  outline.local_at[at] = scope and scope.names[texts[at]]
  at = at + 1
end

---@param label string
---@param is_method? boolean
---@return FunctionSpan
local function function_body(label, is_method)
  local first, parent, outer_context = at, owner, context
  local lead = text_from(math.max(context, at - lead_length))
  ---@diagnostic disable-next-line: missing-fields
  owner = { children = {}, depth = parent.depth + 1, label = label, lead = lead, is_method = is_method }
  table.insert(parent.children, owner)
  table.insert(outline.functions, owner)
  owner.lineage, outline.function_at[first] = #outline.functions, owner
  open_block(block.is_setup and parent == outline.root and label == hot.start_function)
  if is_method then declare(at, "self") end
  expect("(")
  while not accept(")") do
    if texts[at] ~= "," and texts[at] ~= "..." then declare(at) end
    at = at + 1
  end
  statements()
  close_block()
  expect("end")
  local body = span(first, owner)
  owner, context = parent, outer_context
  return body
end

---@param label string
---@return Expression
local function constructor(label)
  local first, outer_context, fields, items = at, context, {}, {}
  context = at
  expect("{")
  while not accept("}") do
    local name = texts[at + 1] == "=" and texts[at] or nil
    if name or accept("[") then
      local key = name and { outline = outline, first = at, last = at } or expression(label)
      -- This steps over the name or the "]", and the "=".
      at = at + 2
      name = name or key.first == key.last and texts[key.first]:match("^['\"]([^\\]*).$") or nil
      local value = expression(label .. " . " .. (name or text_from(key.first, key.last)))
      fields[#fields + 1] = { key = key, name = name, value = value }
    else
      items[#items + 1] = expression(label)
    end
    if not accept(",") then accept(";") end
  end
  context = outer_context
  local made = span(first, { fields = fields, items = items })
  made.table = made
  return made
end

---@param labels string[] one for each value; the last also serves for any further values
---@return Expression[]
local function expression_list(labels)
  local list = {}
  repeat
    list[#list + 1] = expression(labels[#list + 1] or labels[#labels])
  until not accept(",")
  return list
end

---@param text string
---@return boolean
local function is_string(text) return find(text, "^['\"]") ~= nil or find(text, "^%[[=[]") ~= nil end

---@param label string
---@return Expression[]
local function arguments(label)
  if texts[at] == "{" then return { constructor(label) } end
  at = at + 1
  if texts[at - 1] ~= "(" or accept(")") then return {} end
  local outer_context = context
  context = at
  local list = expression_list({ label })
  context = outer_context
  expect(")")
  return list
end

-- Reads the arguments of a call, whose callee has been read from `first` on.
---@param first integer
---@param label string
---@return Expression
local function call(first, label)
  -- A long chain of calls is known by its start.
  local callee = text_from(first, math.min(at - 1, first + 2 * lead_length))
  local made = { callee = callee, is_pure = find(callee, "^math %. %w+$") and not find(callee, "random") }
  for _, argument in ipairs(arguments(label .. " ( " .. texts[at - 1])) do
    made.is_pure, made.table = made.is_pure and argument.is_pure, made.table or argument.fields and argument
  end
  return span(first, made)
end

-- Reads a name or an expression in brackets, and the fields and calls that follow it.
---@param label string
---@return Expression
local function suffixed(label)
  local first, is_pure, last_call = at, true, nil
  if accept("(") then
    is_pure = expression(label).is_pure == true
    expect(")")
  else
    use_name()
  end
  while true do
    if accept(".") or accept(":") then
      at, last_call = at + 1, nil
    elseif accept("[") then
      is_pure, last_call = expression(label).is_pure == true and is_pure, nil
      expect("]")
    elseif texts[at] == "(" or texts[at] == "{" or is_string(texts[at]) then
      last_call = call(first, label)
      is_pure = is_pure and last_call.is_pure == true
    else
      return last_call or span(first, { is_pure = is_pure })
    end
  end
end

---@param label string
---@return Expression
local function operand(label)
  local text = texts[at]
  if text == "{" then return constructor(label) end
  if accept("function") then return function_body(label) end
  if not (is_constant[text] or find(text, "^%.?%d") or is_string(text)) then return suffixed(label) end
  at = at + 1
  return { outline = outline, first = at - 1, last = at - 1, is_pure = true }
end

-- Precedence changes nothing in the outline, so this reads operands and operators in turn.
---@param label string
---@return Expression
function expression(label)
  local first, is_pure, is_alone, last = at, true, true, nil
  repeat
    if last then at, is_alone = at + 1, false end
    while is_unary[texts[at]] do
      at, is_alone = at + 1, false
    end
    last = operand(label)
    is_pure = is_pure and last.is_pure == true
  until not is_binary[texts[at]]
  return is_alone and last or span(first, { is_pure = is_pure })
end

---@param first integer
---@param statement table
local function add_statement(first, statement)
  if not block.is_setup then return end
  statement.is_in_start = owner ~= outline.root
  table.insert(outline.statements, span(first, statement))
end

---@param first integer
---@param targets Target[]
---@param values Expression[]
local function add_assignments(first, targets, values)
  for index, value in ipairs(values) do
    local takes_rest = index == #values and (value.callee or texts[value.first] == "...")
    if not targets[index] then break end
    local own = { unpack(targets, index, takes_rest and #targets or index) }
    add_statement(first, { kind = "assignment", targets = own, value = value })
  end
end

-- Makes a target of the tokens from `first` on.
---@param first integer
---@param is_pure boolean?
---@return Target
local function target(first, is_pure)
  return span(first, { text = text_from(first), is_pure = is_pure })
end

---@param assigned Target
local function note_assignment(assigned)
  local named = assigned.first == assigned.last and outline.local_at[assigned.first]
  if named then named.is_assigned = true end
end

---@param targets Target[]
---@return Expression[]
local function values_for(targets)
  local labels = {}
  for index, each in ipairs(targets) do
    labels[index] = each.text
  end
  return expression_list(labels)
end

---@param first integer
local function local_statement(first)
  local is_function, targets, declared, values = accept("function"), {}, {}, {}
  repeat
    at = at + 1
    targets[#targets + 1] = target(at - 1, true)
  until is_function or not accept(",")
  if not is_function and accept("=") then values = values_for(targets) end
  for index, each in ipairs(targets) do
    declared[index] = declare(each.first)
    declared[index].value = values[index]
  end
  if is_function then values = { function_body(targets[1].text) } end
  if declared[1].variable then table.insert(outline.declarations, { after = at - 1, locals = declared }) end
  add_assignments(first, targets, values)
end

---@param first integer
local function function_statement(first)
  use_name()
  while accept(".") or accept(":") do
    at = at + 1
  end
  local name = target(first + 1, true)
  name.text = name.text:gsub(" : ", " . ")
  note_assignment(name)
  add_assignments(first, { name }, { function_body(name.text, texts[at - 2] == ":") })
end

---@param first integer
---@return nil
local function call_or_assignment(first)
  local start = suffixed("")
  if texts[at] ~= "=" and texts[at] ~= "," then return add_statement(first, { kind = "call", value = start }) end
  local targets = { target(first, start.is_pure) }
  while accept(",") do
    local further = suffixed("")
    targets[#targets + 1] = target(further.first, further.is_pure)
  end
  expect("=")
  for _, each in ipairs(targets) do
    note_assignment(each)
  end
  add_assignments(first, targets, values_for(targets))
end

---@param is_setup? boolean
local function inner_block(is_setup)
  open_block(is_setup)
  statements()
  close_block()
end

local function loop_body()
  expect("do")
  statements()
  close_block()
  expect("end")
end

-- Each of these reads the rest of a compound statement, after its first word.
local compounds = {
  ["if"] = function()
    repeat
      expression("")
      expect("then")
      inner_block()
    until not accept("elseif")
    if accept("else") then inner_block() end
    expect("end")
  end,
  ["while"] = function()
    expression("")
    open_block()
    loop_body()
  end,
  ["for"] = function()
    local first = at
    repeat
      at = at + 1
    until not accept(",")
    local last = at - 1
    at = at + 1
    expression_list({ "" })
    open_block()
    for name = first, last, 2 do
      declare(name)
    end
    loop_body()
  end,
  ["repeat"] = function()
    open_block()
    statements()
    expect("until")
    expression("")
    close_block()
  end,
}

---@param first integer
local function return_statement(first)
  local values = (ends_block[texts[at]] or texts[at] == ";") and {} or expression_list({ "return" })
  if #values == 1 and owner == outline.root then add_statement(first, { kind = "return", value = values[1] }) end
end

function statements()
  while not ends_block[texts[at]] do
    local first, word = at, texts[at]
    at, context = at + 1, at
    if compounds[word] then
      compounds[word]()
      add_statement(first, { kind = "block" })
    elseif word == "do" then
      inner_block(block.is_setup)
      expect("end")
    elseif word == "local" then
      local_statement(first)
    elseif word == "function" then
      function_statement(first)
    elseif word == "return" then
      return_statement(first)
    elseif word == "::" then
      at = at + 2
    elseif word == "goto" and find(texts[at], "^[%a_]") then
      at = at + 1
    elseif word ~= ";" and word ~= "break" then
      at = first
      call_or_assignment(first)
    end
  end
end

---@param source string which must compile
---@return Outline
return function(source)
  outline = lex(source) --[[@as Outline]]
  outline.functions, outline.function_at, outline.local_at = {}, {}, {}
  outline.locals, outline.declarations, outline.statements = {}, {}, {}
  outline.root = { children = {}, depth = 0, label = "", lead = "", lineage = 0 } --[[@as any]]
  texts, at, owner, block = outline.texts, 1, outline.root, { names = {} }
  inner_block(true)
  expect("")
  local parsed = outline
  -- The outline is large, and must not outlive the caller's need for it.
  ---@diagnostic disable-next-line: cast-local-type
  outline, texts, owner = nil, nil, nil
  return parsed
end
