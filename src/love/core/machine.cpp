#include "love/core/machine.hpp"

#include <new>

#include "love/core/serial_heap.hpp"

namespace coinop::love {
namespace {

constexpr const char* machine_key = "coinop.machine";
constexpr const char* private_key = "coinop.private";
constexpr const char* love_key = "coinop.love";

struct Closure {
  Function function;
  Game* game;
};

int dispatch(lua_State* state) {
  const auto& closure = *static_cast<const Closure*>(lua_touserdata(state, lua_upvalueindex(1)));
  Call call(state, *closure.game);
  try {
    return closure.function.run(call, closure.function.function);
  } catch (const std::bad_alloc&) {
    lua_settop(state, 0);
    lua_pushliteral(state, "Out of memory.");
  } catch (const std::exception& error) {
    lua_settop(state, 0);
    lua_pushstring(state, error.what());
  }
  return luaL_error(state, "%s", lua_tostring(state, -1));
}

// Calls it with the value on top of the stack, which it pops, and the private table. Leaves its result.
void call_script(lua_State* state, const std::string& name) {
  const std::string_view source = script_source(name);
  if (source.empty()) throw Error("there is no script " + name);
  if (luaL_loadbuffer(state, source.data(), source.size(), ("=[coinop " + name + ".lua]").c_str()) != 0)
    lua_error(state);
  lua_insert(state, -2);
  lua_getfield(state, LUA_REGISTRYINDEX, private_key);
  lua_call(state, 2, 1);
}

// Into the table on top of the stack.
void set_function(lua_State* state, const char* name, const Function& function) {
  if (function.run != nullptr) {
    push_function(state, function);
    lua_setfield(state, -2, name);
  }
  if (function.shortcut != nullptr) add_shortcut(state, name, *function.shortcut);
}

void install(lua_State* state, const Library& library, int table) {
  for (const Function& function : library.functions) {
    const bool is_private = function.name[0] == '_';
    is_private ? lua_getfield(state, LUA_REGISTRYINDEX, private_key) : lua_pushvalue(state, table);
    set_function(state, is_private ? function.name + 1 : function.name, function);
    lua_pop(state, 1);
  }
  for (const Type* type : library.types) {
    push_metatable(state, *type);
    lua_pop(state, 1);
  }
}

// The library "love" fills love's own table.
Results open_library(Call& call, std::string_view name) {
  lua_State* state = call.state;
  for (const LibraryMaker make : Machine::of(state).libraries) {
    const Library library = make();
    if (library.name != name) continue;
    name == "love" ? lua_getfield(state, LUA_REGISTRYINDEX, love_key) : lua_newtable(state);
    install(state, library, call.count());
    if (const std::string script = std::string(name) + "/" + library.name; !script_source(script).empty()) {
      lua_pushvalue(state, -1);
      call_script(state, script);
      call.pop();
    }
    return {1};
  }
  return call.give(nullptr);
}

// core/modules.lua calls this in a deterministic state. The library's scripts install the hooks that other scripts use.
Results make_deterministic(Call& call) {
  call.game.scheduler.start();
  return open_library(call, "repeatable");
}

Results run_script(Call& call, std::string_view name) {
  lua_getfield(call.state, LUA_REGISTRYINDEX, love_key);
  call_script(call.state, std::string(name));
  return {1};
}

}  // namespace

Functions joined(std::initializer_list<Functions> parts) {
  Functions all;
  for (const Functions& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

void push_function(lua_State* state, const Function& function) {
  Game* game = &Machine::of(state).game;
  new (lua_newuserdata(state, sizeof(Closure))) Closure{function, game};
  lua_pushcclosure(state, dispatch, 1);
}

void set_functions(lua_State* state, const Functions& functions) {
  for (const Function& function : functions) set_function(state, function.name, function);
}

void push_private(lua_State* state, const char* name) {
  lua_getfield(state, LUA_REGISTRYINDEX, private_key);
  lua_getfield(state, -1, name);
  lua_remove(state, -2);
}

Machine::Machine(Game& game, std::span<const LibraryMaker> libraries)
    : game(game), libraries(libraries), state_(std::make_shared<lua_State*>()) {
  const bool is_deterministic = game.environment.needs_deterministic_lua();
  lua_State* lua = *state_ = is_deterministic ? new_numbering_state() : luaL_newstate();
  if (lua == nullptr) throw std::bad_alloc();
  luaL_openlibs(lua);
  lua_pushlightuserdata(lua, this);
  lua_setfield(lua, LUA_REGISTRYINDEX, machine_key);
  lua_newtable(lua);
  lua_setfield(lua, LUA_REGISTRYINDEX, love_key);
  lua_newtable(lua);
  set_functions(lua, {{"open_library", open_library}, {"run_script", run_script}});
  if (is_deterministic) set_functions(lua, {{"make_deterministic", make_deterministic}});
  set_functions(lua, shortcut_functions());
  lua_setfield(lua, LUA_REGISTRYINDEX, private_key);
  run("core/shortcuts");
  run("core/modules");
}

Machine::~Machine() { lua_close(std::exchange(*state_, nullptr)); }

Machine& Machine::of(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, machine_key);
  auto* machine = static_cast<Machine*>(lua_touserdata(state, -1));
  lua_pop(state, 1);
  return *machine;
}

void Machine::run(std::string_view script) const {
  lua_State* lua = state();
  push_private(lua, "run_script");
  lua_pushlstring(lua, script.data(), script.size());
  if (lua_pcall(lua, 1, 0, 0) == 0) return;
  const std::string message = lua_isstring(lua, -1) != 0 ? lua_tostring(lua, -1) : "an error that is not a string";
  lua_pop(lua, 1);
  throw Error(message);
}

}  // namespace coinop::love
