#include "love/core/shortcut.hpp"

#include "love/core/machine.hpp"

namespace coinop::love {
namespace {

void push_slots(const Call& call, const Slots& slots) {
  static constexpr std::array kinds{"number", "boolean", "choice", "text", "object", "points", "table"};
  static constexpr std::array otherwises{"refuse", "absent", "zero", "one", "last"};
  lua_newtable(call.state);
  int position = 0;
  for (const Slot& slot : std::span(slots.items).first(slots.count)) {
    lua_newtable(call.state);
    call.set("kind", kinds.at(static_cast<std::size_t>(slot.kind)));
    call.set("otherwise", otherwises.at(static_cast<std::size_t>(slot.otherwise)));
    if (slot.names != nullptr) call.set("names", slot.names().names);
    lua_rawseti(call.state, -2, ++position);
  }
}

Results shortcut_parts(Call& call) {
  lua_pushlightuserdata(call.state, &Machine::of(call.state).exchange);
  push_known_objects(call.state);
  push_known_metatables(call.state);
  return {3 + call.give(shortcut::absent).count};
}

}  // namespace

Functions shortcut_functions() {
  return {{"shortcut_parts", shortcut_parts}, {"raise_failure", [](Call& call) {
                                                 Exchange& exchange = Machine::of(call.state).exchange;
                                                 std::rethrow_exception(std::exchange(exchange.failure, nullptr));
                                               }}};
}

void add_shortcut(lua_State* state, const char* name, const Shortcut& shortcut) {
  const Call call(state, Machine::of(state).game);
  luaL_checkstack(state, 8, nullptr);
  push_private(state, "add_shortcut");
  lua_pushvalue(state, -2);
  lua_pushstring(state, name);
  lua_pushlightuserdata(state, reinterpret_cast<void*>(shortcut.entry));
  push_slots(call, shortcut.parameters);
  push_slots(call, shortcut.results);
  lua_call(state, 5, 0);
}

}  // namespace coinop::love
