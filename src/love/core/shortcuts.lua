-- Puts a front on each function that has shortcuts: see shortcut.hpp. In compiled code its tests cost nothing, since a
-- trace knows its values' types.

---@type table, table
local _, private = ...

local ffi, jit = require("ffi"), require("jit")
-- Most of this runs after the game has begun, and may have put something else in any global or string method.
local assert, ipairs, loadstring, select, setfenv, unpack = assert, ipairs, loadstring, select, setfenv, unpack
local format, gsub, rep, sub = string.format, string.gsub, string.rep, string.sub
local cast, concat, max, setupvalue = ffi.cast, table.concat, math.max, debug.setupvalue

-- With every call inlined, a frame makes more and longer traces than LuaJIT's defaults allow.
jit.opt.start("maxtrace=8000", "maxrecord=16000", "maxirconst=2000", "maxsnap=2000", "maxside=400", "sizemcode=256",
  "maxmcode=32768", "loopunroll=40")

local most_points, most_listed_points = 32, 8

local address, objects, metatables, absent = private.shortcut_parts()
local exchange = cast("void *", address)
local results = cast("double *", address)
local coordinates = cast("float *", results + 8)

---@class Slot
---@field kind "number"|"boolean"|"choice"|"text"|"object"|"points"|"table"
---@field otherwise "refuse"|"absent"|"zero"|"one"|"last"
---@field names? string[]

---@class Way
---@field entry lightuserdata
---@field parameters Slot[]
---@field results Slot[]
---@field twin? function

-- Without a loop, which would end the caller's trace.
---@param count integer
---@param item fun(position: integer): string
---@return string
local function point_reader(count, item)
  local lines = { "local x, y" }
  for point = 1, count do
    lines[#lines + 1] = format([[
      x, y = %s, %s
      if type(x) ~= "number" or type(y) ~= "number" then return nil end
      coordinates[%d], coordinates[%d] = x, y
      if size == %d then return %d end]], item(2 * point - 1), item(2 * point), 2 * point - 2, 2 * point - 1, 2 * point,
      point)
  end
  return concat(lines, "\n")
end

---@param prefix string
---@param first integer
---@param last integer
---@return string names each with a comma before it
local function numbered(prefix, first, last)
  local text = ""
  for index = first, last do
    text = text .. ", " .. prefix .. index
  end
  return text
end

-- These give the number of points, or nil.
local read_list, read_arguments = assert(loadstring(format(
  "local type, rawget, coordinates = ... return function(list) local size = #list %s end, function(size%s) %s end",
  point_reader(most_points, function(position) return format("rawget(list, %d)", position) end),
  numbered("a", 1, 2 * most_listed_points),
  point_reader(most_listed_points, function(position) return "a" .. position end)
), "=[coinop points]"))(type, rawget, coordinates)

local shared = { type, rawget, debug.getmetatable, exchange, results, objects, metatables, read_list, read_arguments }

-- For each kind of parameter, the test that a value passes, and the pointer and the number that stand for it.
local readers = {
  number = { 'type(VALUE) == "number"', nil, "VALUE" },
  boolean = { 'type(VALUE) == "boolean"', nil, "(VALUE and 1 or 0)" },
  choice = { "NAMES[VALUE]", nil, "NAMES[VALUE]" },
  text = { 'type(VALUE) == "string"', "VALUE", "#VALUE" },
  object = { 'type(VALUE) == "userdata"', "VALUE" },
  points = { "VALUE", nil, "VALUE" },
}

local defaults = { absent = format("%a", absent), zero = "0", one = "1" }

local writers = { number = "VALUE", boolean = "VALUE ~= 0", choice = "NAMES[VALUE + 1]", object = "objects[VALUE]" }

-- On x86, LuaJIT folds a load through the FFI into the instruction that uses its value, unless a store through the FFI
-- lies between them. It overlooks calls, so the result of one call would be read only after the next had overwritten
-- it. This store goes before every call. LuaJIT cannot drop it, as it assumes that the call reads all memory.
local load_barrier = "results[0] = 0"

-- The source of a front, as it is built.
---@class Draft
---@field constants any[] they become c1, c2 and so on
---@field arity integer

---@param draft Draft
---@param value any
---@return string name
local function constant(draft, value)
  draft.constants[#draft.constants + 1] = value
  return "c" .. #draft.constants
end

---@param names string[]
---@return table<string, integer>
local function numbers_by_name(names)
  local numbers = {}
  for index, name in ipairs(names) do
    numbers[name] = index - 1
  end
  return numbers
end

-- Gives the test that comes first, what to do then, and the name of each parameter's value.
---@param draft Draft
---@param parameters Slot[]
---@return string test, string statements, string[] values
local function fetch(draft, parameters)
  local values, statements, table_at = {}, "", nil
  local last = #parameters
  for index, slot in ipairs(parameters) do
    values[index] = (table_at or slot.kind == "text" or slot.kind == "points") and "v" .. index or "a" .. index
    if table_at then
      statements = statements .. format("local v%d = rawget(a%d, %d) ", index, table_at, index - table_at)
    elseif slot.kind == "table" then
      table_at = index
    elseif slot.kind == "text" then
      statements = statements .. gsub('local v# = type(a#) == "number" and a# .. "" or a# ', "#", index)
    elseif slot.kind == "points" then
      last = index + 2 * most_listed_points - 1
      statements = statements .. format(
        'local v%d if type(a%d) == "table" then v%d = read_list(a%d) else v%d = read_arguments(count - %d%s) end ',
        index, index, index, index, index, index - 1, numbered("a", index, last))
    end
  end
  draft.arity = max(draft.arity, table_at or last)
  local test = table_at and format('count == %d and type(a%d) == "table"', table_at, table_at) or "count <= " .. last
  return test, statements, values
end

---@param draft Draft
---@param slots Slot[]
---@return string
local function giving(draft, slots)
  local statements = ""
  for index, slot in ipairs(slots) do
    local words = { VALUE = format("results[%d]", index - 1), NAMES = slot.names and constant(draft, slot.names) }
    statements = statements .. format("local r%d = %s ", index, (gsub(writers[slot.kind], "%u+", words)))
    if slot.kind == "object" then
      statements = statements .. format("if r%d == nil and %s ~= 0 then return 0 end ", index, words.VALUE)
    end
  end
  return statements .. "return 1" .. numbered("r", 1, #slots)
end

---@param draft Draft
---@param way Way
---@return string
local function attempt(draft, way)
  local first_test, statements, values = fetch(draft, way.parameters)
  local tests, ours, pointers, numbers = { "true" }, { "true" }, {}, {}
  for index, slot in ipairs(way.parameters) do
    local reader = readers[slot.kind]
    if reader then
      local words = { VALUE = values[index], NAMES = slot.names and constant(draft, numbers_by_name(slot.names)) }
      local test, pointer, number = reader[1], reader[2], reader[3]
      local otherwise = slot.otherwise == "last" and sub(numbers[#numbers], 3) or defaults[slot.otherwise]
      if otherwise then
        test, number = "(VALUE == nil or " .. test .. ")", format("(VALUE == nil and %s or %s)", otherwise, number)
      end
      tests[#tests + 1] = gsub(test, "%u+", words)
      ours[#ours + 1] = slot.kind == "object" and format("metatables[metatable_of(%s)]", values[index]) or nil
      pointers[#pointers + 1] = pointer and ", " .. gsub(pointer, "%u+", words)
      numbers[#numbers + 1] = number and ", " .. gsub(number, "%u+", words)
    end
  end
  local signature = "int (*)(void *" .. rep(", const void *", #pointers) .. rep(", double", #numbers) .. ")"
  local arguments = concat(pointers) .. concat(numbers)
  local twin = way.twin and format("if %s(%s) then return 1 end", constant(draft, way.twin), sub(arguments, 3))
  return format([[
    if %s then
      %s
      if %s then
        %s
        %s
        local status = %s and %s(exchange%s)
        if status == 1 then %s elseif status == 2 then return 2 end
      end
    end]], first_test, statements, concat(tests, " and "), twin or "", load_barrier, concat(ours, " and "),
    constant(draft, cast(signature, way.entry)), arguments, giving(draft, way.results))
end

-- It takes a fixed number of arguments, so that LuaJIT compiles it even for a caller that it has not.
local quick_source = [[
  local type, rawget, metatable_of, exchange, results, objects, metatables, read_list, read_arguments = unpack((...))
  local _%s = ...
  return function(count%s)
    %s
    return 0
  end]]

-- It hands on the very arguments that it got, by a tail call, so that an error has the same words and line as without.
local front_source = [[
  local is_compiling, quick, plain, select, raise = ...
  return function(...)
    if is_compiling then
      local status%s = quick(select("#", ...), ...)
      if status == 1 then return %s elseif status == 2 then return raise() end
    end
    return plain(...)
  end]]
local is_compiling_upvalue, quick_upvalue = 1, 2

local is_compiling = jit.status()
local environment = { unpack = unpack }

---@class Fronted
---@field holder table
---@field name string
---@field plain function
---@field ways Way[]
---@field front? function

-- By their plain functions and their fronts.
---@type table<function, Fronted>
local known = {}
---@type Fronted[]
local all = {}

-- Each function has code of its own, as LuaJIT takes upvalues for constants only while a prototype has few closures.
---@param record Fronted
---@param source string
---@return function
local function compile(record, source)
  return setfenv(assert(loadstring(source, "=[coinop " .. record.name .. "]")), environment)
end

---@param record Fronted
---@return function
local function write_quick(record)
  local draft, attempts = { constants = {}, arity = 0 }, {}
  for index, way in ipairs(record.ways) do
    attempts[index] = attempt(draft, way)
  end
  local constants, parameters = numbered("c", 1, #draft.constants), numbered("a", 1, draft.arity)
  local make = compile(record, format(quick_source, constants, parameters, concat(attempts, "\n")))
  return make(shared, unpack(draft.constants))
end

-- Its ways are written at its first call. To write them all would cost 5 ms at each start, and a game calls few.
---@param record Fronted
---@param result_count integer
local function put_front(record, result_count)
  local quick
  -- A trace made during the first call may keep this, and so come here again.
  local function first_call(...)
    if not quick then
      quick = write_quick(record)
      setupvalue(record.front, quick_upvalue, quick)
    end
    return quick(...)
  end
  local names = numbered("r", 1, result_count)
  local make = compile(record, format(front_source, names, sub(names, 3)))
  record.front = make(is_compiling, first_call, record.plain, select, private.raise_failure)
  known[record.front], record.holder[record.name] = record, is_compiling and record.front or record.plain
end

---@param holder table
---@param name string
---@param entry lightuserdata
---@param parameters Slot[]
---@param given Slot[]
function private.add_shortcut(holder, name, entry, parameters, given)
  local record = known[holder[name]]
  if not record then
    record = { holder = holder, name = name, plain = holder[name], ways = {} }
    known[record.plain], all[#all + 1] = record, record
    put_front(record, #given)
  end
  record.ways[#record.ways + 1] = { entry = entry, parameters = parameters, results = given }
end

-- A twin is tried before its shortcut, and is compiled into the caller. It gets the userdata, which may be of any
-- kind, and then the numbers. It gives true if it has done the work. Add it before the function's first call.
---@param holder table
---@param name string
---@param twins function[] of the function's first shortcuts, in their order
function private.add_twins(holder, name, twins)
  local record = known[holder[name]]
  for index, twin in ipairs(twins) do
    record.ways[index].twin = twin
  end
end

-- In the interpreter a front only costs time, so it makes way for the plain function. One that the game has kept is
-- told by an upvalue. The compiler takes that for a constant, which does no harm: a trace is only ever made
-- while it is true.
---@param is_on boolean
local function follow_compiler(is_on)
  is_compiling = is_on
  for _, record in ipairs(all) do
    setupvalue(record.front, is_compiling_upvalue, is_on)
    if known[record.holder[record.name]] == record then
      record.holder[record.name] = is_on and record.front or record.plain
    end
  end
end

for name, is_on in pairs({ on = true, off = false }) do
  local switch = jit[name]
  jit[name] = function(...)
    if ... == nil then follow_compiler(is_on) end
    return switch(...)
  end
end
