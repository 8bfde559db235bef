#include "lua/vm.hpp"

#include <new>

#include "lua/luajit/jit_modules.hpp"
#include "lua/luajit/web/task.hpp"
#include "lua/repeatable/collector.hpp"
#include "lua/repeatable/functions.hpp"
#include "lua/state.hpp"
#include "os/runtime.hpp"

namespace coinop::lua {

// CMake generates this function from the scripts of this folder.
std::string_view script_source(std::string_view name);

namespace {

// Keys in the Lua registry.
constexpr const char* vm_key = "coinop.vm";
constexpr const char* private_key = "coinop.private";
constexpr const char* api_key = "coinop.api";

// The upvalue of a bound function.
struct Closure {
  Function function;
  Game* game;
};

// The lua_CFunction behind every bound function. It raises the Lua error only after the exception has been destroyed.
int dispatch(lua_State* state) {
  const auto& closure = *static_cast<const Closure*>(lua_touserdata(state, lua_upvalueindex(1)));
  Call call(state, *closure.game);
  [[maybe_unused]] const int arguments = os::is_browser ? call.count() : 0;
  try {
    return closure.function.run(call, closure.function.function);
#ifdef __EMSCRIPTEN__
  } catch (const Scheduler::MustWait&) {
    lua_settop(state, arguments);
    return Task::pause(dispatch);
#endif
  } catch (const std::bad_alloc&) {
    lua_settop(state, 0);
    lua_pushliteral(state, "Out of memory.");
  } catch (const std::exception& error) {
    lua_settop(state, 0);
    lua_pushstring(state, error.what());
  }
  return luaL_error(state, "%s", lua_tostring(state, -1));
}

// Replaces the value on top of the stack with a script and its two arguments, of which that value is the first.
// Tracebacks, the profiler and the overlay recognise a built-in script by the "[coinop " in its chunk name.
void push_script(lua_State* state, const std::string& name) {
  const std::string_view source =
      name.starts_with("lua/") ? script_source(name.substr(4)) : Vm::of(state).api.script_source(name);
  if (source.empty()) fail("there is no script {}", name);
  if (luaL_loadbuffer(state, source.data(), source.size(), ("=[coinop " + name + ".lua]").c_str()) != 0)
    lua_error(state);
  lua_insert(state, -2);
  lua_getfield(state, LUA_REGISTRYINDEX, private_key);
}

// Adds a function to the table on top of the stack.
void set_function(lua_State* state, const char* name, const Function& function) {
  if (function.run != nullptr) {
    push_function(state, function);
    lua_setfield(state, -2, name);
  }
  if (function.fast_path != nullptr) add_fast_path(state, name, *function.fast_path);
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

// The table to fill is the second argument, and so is on top of the stack.
void open_library(Call& call, std::string_view name) {
  const Api& api = Vm::of(call.state).api;
  for (const LibraryFactory make : api.libraries) {
    const Library library = make();
    if (library.name != name) continue;
    install(call.state, library, 2);
    const std::string script = fmt::format("{0}/{0}", name);
    if (api.script_source(script).empty()) return;
    push_script(call.state, script);
    lua_call(call.state, 2, 1);
    return;
  }
}

Results run_script(Call& call, std::string_view name) {
  lua_getfield(call.state, LUA_REGISTRYINDEX, api_key);
  push_script(call.state, std::string(name));
  if constexpr (os::is_browser) return {Task::call_then(call.state, 2, 1, [](lua_State* /*state*/) { return 1; })};
  lua_call(call.state, 2, 1);
  return {1};
}

}  // namespace

Functions joined(std::initializer_list<Functions> parts) {
  Functions all;
  for (const Functions& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

void push_function(lua_State* state, const Function& function) {
  Game* game = &Vm::of(state).game;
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

Vm::Vm(Game& game, const Api& api) : game(game), api(api), state_(std::make_shared<lua_State*>()) {
  const bool is_repeatable = game.environment.needs_deterministic_lua();
  lua_State* state = *state_ = open_state();
  if (state == nullptr) throw std::bad_alloc();
  // A page has no threads that could run freely.
  if (is_repeatable || os::is_browser) game.scheduler.start();
  luaL_openlibs(state);
  if (is_repeatable) collector_ = std::make_unique<Collector>(state, game.environment.variation_seed());
  preload_jit_modules(state);
  lua_pushlightuserdata(state, this);
  lua_setfield(state, LUA_REGISTRYINDEX, vm_key);
  lua_newtable(state);
  lua_setfield(state, LUA_REGISTRYINDEX, api_key);
  lua_newtable(state);
  Call(state, game).set("is_repeatable", is_repeatable);
  Call(state, game).set("has_ffi", !os::is_browser);
  Call(state, game).set("system_name", game.environment.system_name());
  set_functions(state, joined({{{"open_library", open_library}, {"run_script", run_script}}, fast_path_functions()}));
  if (is_repeatable) set_functions(state, repeatable_functions());
  lua_setfield(state, LUA_REGISTRYINDEX, private_key);
  const char* compiler_setup = os::is_browser ? "lua/luajit/web/no_compiler" : "lua/luajit/ffi_wrappers";
  for (const char* script : {"lua/helpers", compiler_setup, api.first_script}) run(script);
}

Vm::~Vm() {
  if (collector_) collector_->close();
  close_state(std::exchange(*state_, nullptr));
}

Vm& Vm::of(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, vm_key);
  auto* vm = static_cast<Vm*>(lua_touserdata(state, -1));
  lua_pop(state, 1);
  return *vm;
}

void Vm::run(std::string_view script) const {
  if (lua_pcall(state(), push_run(script), 0, 0) != 0) throw_error();
}

int Vm::push_run(std::string_view script) const {
  push_private(state(), "run_script");
  return Call(state(), game).push(script).count;
}

void Vm::throw_error() const {
  const std::string message(lua_isstring(state(), -1) != 0 ? lua_tostring(state(), -1)
                                                           : "an error that is not a string");
  lua_pop(state(), 1);
  throw Error(message);
}

}  // namespace coinop::lua
