-- Generates the Lua side of each fast path (see fast_path.hpp).
--
-- A function with fast paths is replaced by two generated functions. The wrapper is what the game calls. It passes its
-- arguments to the dispatcher, and falls back to the plain binding if that declines. The dispatcher has one block for
-- each overload, which tests the arguments' types and calls the C entry point. For translate(x, y), it is in essence:
--
--   function(count, a1, a2)
--     if count <= 2 and type(a1) == "number" and type(a2) == "number" then
--       local status = entry(context, a1, a2)
--       if status == 1 then return 1 elseif status == 2 then return 2 end
--     end
--     return 0
--   end
--
-- The statuses are those of fast_path::Status: 0 declined, 1 done and 2 failed. All of this is free in compiled code,
-- because LuaJIT inlines both functions, and a trace already knows the types of its values. In the interpreter it only
-- costs time, so jit.off() turns it off. The shape of the generated code is tuned to what LuaJIT can compile, and
-- tests/love/differential checks the compiled results against the interpreter's.

---@type table, table
local _, private = ...

local ffi, jit = require("ffi"), require("jit")
-- Most of this file runs after the game has started, and the game may have replaced any global or string method.
local assert, ipairs, loadstring, select, setfenv, unpack = assert, ipairs, loadstring, select, setfenv, unpack
local format, gsub, rep, sub = string.format, string.gsub, string.rep, string.sub
local cast, concat, max, setupvalue = ffi.cast, table.concat, math.max, debug.setupvalue

-- With every call inlined, a frame makes more and longer traces than LuaJIT's default limits allow.
jit.opt.start("maxtrace=8000", "maxrecord=16000", "maxirconst=2000", "maxsnap=2000", "maxside=400", "sizemcode=256",
  "maxmcode=32768", "loopunroll=40")

-- A PointList with more points than this, in a table or as arguments, goes to the plain binding.
local max_table_points, max_argument_points = 32, 8

-- `results` and `coordinates` are the first two members of the FfiContext.
local address, absent, proxies, metatables = private.fast_path_data()
local context = cast("void *", address)
local results = cast("double *", address)
local coordinates = cast("float *", results + 8)

---@class ValueInfo
---@field kind "number"|"boolean"|"choice"|"text"|"object"|"points"|"table"
---@field if_nil "decline"|"absent"|"zero"|"one"|"previous"
---@field names? string[]

---@class Overload
---@field entry lightuserdata
---@field parameters ValueInfo[]
---@field results ValueInfo[]
---@field lua_version? function see set_lua_versions

-- Returns code that copies points into the FfiContext. It is unrolled, because a loop would end the caller's trace.
---@param count integer
---@param item fun(position: integer): string returns the expression for a coordinate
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

-- Returns a list of names such as ", a1, a2, a3".
---@param prefix string
---@param first integer
---@param last integer
---@return string
local function numbered(prefix, first, last)
  local text = ""
  for index = first, last do
    text = text .. ", " .. prefix .. index
  end
  return text
end

-- These two copy a PointList, from a table or from arguments. They return the number of points, or nil to decline.
local read_list, read_arguments = assert(loadstring(format(
  "local type, rawget, coordinates = ... return function(list) local size = #list %s end, function(size%s) %s end",
  point_reader(max_table_points, function(position) return format("rawget(list, %d)", position) end),
  numbered("a", 1, 2 * max_argument_points),
  point_reader(max_argument_points, function(position) return "a" .. position end)
), "=[coinop points]"))(type, rawget, coordinates)

-- The upvalues that every dispatcher has, in the order of `dispatcher_source`.
local shared = { type, rawget, debug.getmetatable, context, results, proxies, metatables, read_list, read_arguments }

-- Each kind of parameter has three templates: the test that an argument must pass, and the pointer and the number that
-- the entry point receives for it. The FFI passes a userdata as the address of its contents, which is the Proxy.
local readers = {
  number = { 'type(VALUE) == "number"', nil, "VALUE" },
  boolean = { 'type(VALUE) == "boolean"', nil, "(VALUE and 1 or 0)" },
  choice = { "NAMES[VALUE]", nil, "NAMES[VALUE]" },
  text = { 'type(VALUE) == "string"', "VALUE", "#VALUE" },
  object = { 'type(VALUE) == "userdata"', "VALUE" },
  points = { "VALUE", nil, "VALUE" },
}

local defaults = { absent = format("%a", absent), zero = "0", one = "1" }

-- Each kind of result has a template that converts it from a double.
local writers = { number = "VALUE", boolean = "VALUE ~= 0", choice = "NAMES[VALUE + 1]", object = "proxies[VALUE]" }

-- This works round a miscompilation. On x86, LuaJIT fuses an FFI load into the instruction that uses its value, unless
-- an FFI store lies between them. It overlooks calls, so the result of one call could be read after the next call had
-- overwritten it. This store therefore precedes every call. LuaJIT keeps it, as it assumes that a call reads memory.
local load_barrier = "results[0] = 0"

-- What is collected while a dispatcher's code is generated.
---@class Builder
---@field constants any[] they become the upvalues c1, c2 and so on
---@field arity integer the number of parameters, which are a1, a2 and so on

---@param builder Builder
---@param value any
---@return string name
local function constant(builder, value)
  builder.constants[#builder.constants + 1] = value
  return "c" .. #builder.constants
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

-- Generates the start of an overload's block: a test of the number of arguments, and then statements that put into
-- locals those values that are not simply an argument. It also returns the variable that holds each parameter.
---@param builder Builder
---@param parameters ValueInfo[]
---@return string test, string statements, string[] variables
local function argument_code(builder, parameters)
  local variables, statements, table_at = {}, "", nil
  local last = #parameters
  for index, info in ipairs(parameters) do
    variables[index] = (table_at or info.kind == "text" or info.kind == "points") and "v" .. index or "a" .. index
    if table_at then
      statements = statements .. format("local v%d = rawget(a%d, %d) ", index, table_at, index - table_at)
    elseif info.kind == "table" then
      table_at = index
    elseif info.kind == "text" then
      statements = statements .. gsub('local v# = type(a#) == "number" and a# .. "" or a# ', "#", index)
    elseif info.kind == "points" then
      last = index + 2 * max_argument_points - 1
      statements = statements .. format(
        'local v%d if type(a%d) == "table" then v%d = read_list(a%d) else v%d = read_arguments(count - %d%s) end ',
        index, index, index, index, index, index - 1, numbered("a", index, last))
    end
  end
  builder.arity = max(builder.arity, table_at or last)
  local test = table_at and format('count == %d and type(a%d) == "table"', table_at, table_at) or "count <= " .. last
  return test, statements, variables
end

-- Generates the statements that return the results. They decline the call if an object has no proxy yet.
---@param builder Builder
---@param infos ValueInfo[]
---@return string
local function result_code(builder, infos)
  local statements = ""
  for index, info in ipairs(infos) do
    local words = { VALUE = format("results[%d]", index - 1), NAMES = info.names and constant(builder, info.names) }
    statements = statements .. format("local r%d = %s ", index, (gsub(writers[info.kind], "%u+", words)))
    if info.kind == "object" then
      statements = statements .. format("if r%d == nil and %s ~= 0 then return 0 end ", index, words.VALUE)
    end
  end
  return statements .. "return 1" .. numbered("r", 1, #infos)
end

-- Generates an overload's block. Only a userdata with one of our metatables is passed to C++ as a Proxy.
---@param builder Builder
---@param overload Overload
---@return string
local function overload_code(builder, overload)
  local count_test, statements, variables = argument_code(builder, overload.parameters)
  local tests, proxy_tests, pointers, numbers = { "true" }, { "true" }, {}, {}
  for index, info in ipairs(overload.parameters) do
    local reader = readers[info.kind]
    if reader then
      local words = { VALUE = variables[index], NAMES = info.names and constant(builder, numbers_by_name(info.names)) }
      local test, pointer, number = reader[1], reader[2], reader[3]
      local default = info.if_nil == "previous" and sub(numbers[#numbers], 3) or defaults[info.if_nil]
      if default then
        test, number = "(VALUE == nil or " .. test .. ")", format("(VALUE == nil and %s or %s)", default, number)
      end
      tests[#tests + 1] = gsub(test, "%u+", words)
      proxy_tests[#proxy_tests + 1] = info.kind == "object" and "metatables[metatable_of(" .. words.VALUE .. ")]" or nil
      pointers[#pointers + 1] = pointer and ", " .. gsub(pointer, "%u+", words)
      numbers[#numbers + 1] = number and ", " .. gsub(number, "%u+", words)
    end
  end
  local signature = "int (*)(void *" .. rep(", const void *", #pointers) .. rep(", double", #numbers) .. ")"
  local arguments, in_lua = concat(pointers) .. concat(numbers), overload.lua_version
  local lua_call = in_lua and format("if %s(%s) then return 1 end", constant(builder, in_lua), sub(arguments, 3))
  return format([[
    if %s then
      %s
      if %s then
        %s
        %s
        local status = %s and %s(context%s)
        if status == 1 then %s elseif status == 2 then return 2 end
      end
    end]], count_test, statements, concat(tests, " and "), lua_call or "", load_barrier, concat(proxy_tests, " and "),
    constant(builder, cast(signature, overload.entry)), arguments, result_code(builder, overload.results))
end

-- A dispatcher has a fixed number of parameters, because LuaJIT cannot start a trace in a vararg function. So it is
-- compiled even if its caller is not.
local dispatcher_source = [[
  local type, rawget, metatable_of, context, results, proxies, metatables, read_list, read_arguments = unpack((...))
  local _%s = ...
  return function(count%s)
    %s
    return 0
  end]]

-- A wrapper passes on exactly the arguments that it received, in a tail call, so that an error from the plain binding
-- has the same words and line number as it would have without the wrapper.
local wrapper_source = [[
  local is_compiling, dispatch, plain, select, raise = ...
  return function(...)
    if is_compiling then
      local status%s = dispatch(select("#", ...), ...)
      if status == 1 then return %s elseif status == 2 then return raise() end
    end
    return plain(...)
  end]]
local is_compiling_upvalue, dispatch_upvalue = 1, 2

local is_compiling = jit.status()
local environment = { unpack = unpack }

-- A function that has fast paths.
---@class Wrapped
---@field holder table the library's table or the type's metatable
---@field name string
---@field plain function
---@field overloads Overload[]
---@field wrapper? function

-- Each record is here under both its plain binding and its wrapper.
---@type table<function, Wrapped>
local records = {}
---@type Wrapped[]
local all = {}

-- Each function is compiled from a source of its own, because LuaJIT treats upvalues as constants only while their
-- function's prototype has few closures.
---@param record Wrapped
---@param source string
---@return function
local function compile(record, source)
  return setfenv(assert(loadstring(source, "=[coinop " .. record.name .. "]")), environment)
end

---@param record Wrapped
---@return function
local function new_dispatcher(record)
  local builder, blocks = { constants = {}, arity = 0 }, {}
  for index, overload in ipairs(record.overloads) do
    blocks[index] = overload_code(builder, overload)
  end
  local constants, parameters = numbered("c", 1, #builder.constants), numbered("a", 1, builder.arity)
  local make = compile(record, format(dispatcher_source, constants, parameters, concat(blocks, "\n")))
  return make(shared, unpack(builder.constants))
end

-- Creates the wrapper. The dispatcher waits for the first call, because generating them all would add 5 ms to every
-- start, and a game uses few of them.
---@param record Wrapped
---@param result_count integer
local function wrap(record, result_count)
  local dispatch
  -- A trace that is recorded during the first call may keep calling this function.
  local function first_call(...)
    if not dispatch then
      dispatch = new_dispatcher(record)
      setupvalue(record.wrapper, dispatch_upvalue, dispatch)
    end
    return dispatch(...)
  end
  local names = numbered("r", 1, result_count)
  local make = compile(record, format(wrapper_source, names, sub(names, 3)))
  record.wrapper = make(is_compiling, first_call, record.plain, select, private.raise_failure)
  records[record.wrapper], record.holder[record.name] = record, is_compiling and record.wrapper or record.plain
end

-- C++ calls this for each fast path. All the overloads of a function must have the same number of results.
---@param holder table
---@param name string
---@param entry lightuserdata
---@param parameters ValueInfo[]
---@param result_infos ValueInfo[]
function private.add_fast_path(holder, name, entry, parameters, result_infos)
  local record = records[holder[name]]
  if not record then
    record = { holder = holder, name = name, plain = holder[name], overloads = {} }
    records[record.plain], all[#all + 1] = record, record
    wrap(record, #result_infos)
  end
  record.overloads[#record.overloads + 1] = { entry = entry, parameters = parameters, results = result_infos }
end

-- Gives a function's first overloads each a version in Lua, which is tried first and saves even the FFI call. It
-- receives the entry point's arguments: the userdata, which may be of any kind, and then the numbers. It returns true
-- if it has done the work. Call this before the function's first call.
---@param holder table
---@param name string
---@param versions function[] in the order of the overloads
function private.set_lua_versions(holder, name, versions)
  local record = records[holder[name]]
  for index, version in ipairs(versions) do
    record.overloads[index].lua_version = version
  end
end

-- Puts the plain bindings back in their tables while the JIT compiler is off, unless the game has replaced them. The
-- game may also have kept a wrapper in a local, so each wrapper is told through an upvalue. The compiler assumes that
-- upvalue to be constant, which does no harm, because traces are recorded only while it is true.
---@param is_on boolean
local function set_compiling(is_on)
  is_compiling = is_on
  for _, record in ipairs(all) do
    setupvalue(record.wrapper, is_compiling_upvalue, is_on)
    if records[record.holder[record.name]] == record then
      record.holder[record.name] = is_on and record.wrapper or record.plain
    end
  end
end

-- With an argument, jit.on and jit.off affect only one function.
for name, is_on in pairs({ on = true, off = false }) do
  local switch = jit[name]
  jit[name] = function(...)
    if ... == nil then set_compiling(is_on) end
    return switch(...)
  end
end
