#include "hot/code_swapper.hpp"

#include "core/scoped_value.hpp"
#include "hot/heap_walk.hpp"

namespace coinop::hot {
// CMake generates this function from the Lua files of this folder.
std::string_view script_source(std::string_view name);
}  // namespace coinop::hot

namespace coinop::lua {
namespace {

// What the functions that the scripts call need to know.
struct SwapContext : Module {
  explicit SwapContext(const Game& /*game*/) {}

  std::string_view (*front_script)(std::string_view name) = nullptr;
  const ChangedFiles* changed = nullptr;
};

Results compile_hot_script(Call& call, const SwapContext& context, std::string_view name) {
  constexpr std::string_view front = "front/";
  const std::string_view source =
      name.starts_with(front) ? context.front_script(name.substr(front.size())) : hot::script_source(name);
  if (source.empty()) fail("there is no script {}", name);
  const std::string chunk_name = fmt::format("=[coinop hot/{}.lua]", name);
  if (luaL_loadbuffer(call.state, source.data(), source.size(), chunk_name.c_str()) != 0) lua_error(call.state);
  return {1};
}

bool is_changed_file(const Game& game, const SwapContext& context, std::string_view name) {
  return context.changed != nullptr && context.changed->contains(fmt::format("{}/{}", game.path, name));
}

// Takes the table `hot` and the name of the API's first script, and returns that script's result.
Results start_hot_scripts(Call& call, const SwapContext& context) {
  compile_hot_script(call, context, "start");
  lua_pushvalue(call.state, 1);
  lua_getfield(call.state, LUA_REGISTRYINDEX, "coinop.private");
  lua_call(call.state, 2, 0);
  call.field(1, "import");
  lua_pushvalue(call.state, 2);
  lua_call(call.state, 1, 1);
  return {1};
}

}  // namespace

CodeSwapper::CodeSwapper(Vm& vm, const Front& front) : game_(vm.game), thread_(lua_newthread(vm.state())) {
  lua_setfield(vm.state(), LUA_REGISTRYINDEX, "coinop.hot");
  game_.module<SwapContext>().front_script = front.script_source;
  const Call call(thread_, game_);
  push_function(thread_, {"start", start_hot_scripts});
  lua_newtable(thread_);
  set_functions(thread_, front.functions);
  set_functions(
      thread_,
      {{"compile_script", compile_hot_script}, {"find_closures", find_closures}, {"is_changed", is_changed_file}});
  call.push(fmt::format("front/{}", front.first_script));
  if (lua_pcall(thread_, 2, 1, 0) != 0) throw Error(std::string(call.text(-1)));
  current = this;
}

CodeSwapper::~CodeSwapper() { current = nullptr; }

SwapResult CodeSwapper::apply(const ChangedFiles& changed) {
  const ScopedValue scoped(game_.module<SwapContext>().changed, &changed);
  const Call call(thread_, game_);
  SwapResult result;
  lua_pushvalue(thread_, 1);
  if (lua_pcall(thread_, 0, 1, 0) != 0) {
    result.error =
        fmt::format("the edit could not be swapped in: {}", call.is_string(2) ? call.text(2) : "no reason given");
  } else {
    result.count = call.integer(call.field(2, "count"));
    result.needs_restart = call.boolean(call.field(2, "needs_restart"));
    if (const int error = call.field(2, "error"); call.has(error)) result.error = call.text(error);
    call.for_each_item(call.field(2, "notes"), [&](int note) { result.notes.emplace_back(call.text(note)); });
  }
  lua_settop(thread_, 1);
  return result;
}

}  // namespace coinop::lua
