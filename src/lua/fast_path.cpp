#include "lua/fast_path.hpp"

#include "lua/vm.hpp"

namespace coinop::lua {
namespace {

void push_value_list(const Call& call, const ValueList& list) {
  call.push_list(std::span(list.items).first(list.count), [&](const ValueInfo& value) {
    lua_newtable(call.state);
    call.set("kind", value.kind);
    call.set("if_nil", value.if_nil);
    if (value.names != nullptr) call.set("names", value.names->all());
  });
}

Results fast_path_data(Call& call) {
  call.push(static_cast<void*>(&Vm::of(call.state).ffi_context), fast_path::absent);
  push_proxy_table(call.state);
  push_metatable_set(call.state);
  return {4};
}

// The wrapper calls this plain binding after a fast path has thrown, so that the exception becomes a Lua error.
void raise_failure(Call& call) {
  std::rethrow_exception(std::exchange(Vm::of(call.state).ffi_context.failure, nullptr));
}

}  // namespace

Functions fast_path_functions() { return {{"fast_path_data", fast_path_data}, {"raise_failure", raise_failure}}; }

void add_fast_path(lua_State* state, const char* name, const FastPath& path) {
  const Call call(state, Vm::of(state).game);
  luaL_checkstack(state, 8, nullptr);
  push_private(state, "add_fast_path");
  lua_pushvalue(state, -2);
  call.push(name, reinterpret_cast<void*>(path.entry));
  push_value_list(call, path.parameters);
  push_value_list(call, path.results);
  lua_call(state, 5, 0);
}

}  // namespace coinop::lua
