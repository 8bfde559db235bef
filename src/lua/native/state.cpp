// LuaJIT needs addresses that fit in 47 bits, which on ARM64 only its own allocator makes sure of, and that allocator
// comes only with a state. So an empty state lends its allocator as the source of SmallBlocks, and closing that state
// frees whatever is left.
#include "lua/state.hpp"

#include "lua/native/small_blocks.hpp"

namespace coinop::lua {
namespace {

struct LentBlocks : SmallBlocks {
  LentBlocks(lua_State* lender, lua_Alloc source, void* source_data)
      : SmallBlocks(source, source_data), lender(lender) {}
  ~LentBlocks() { lua_close(lender); }

  lua_State* lender;
};

// A system's LuaJIT may be built to refuse other allocators.
constexpr bool can_replace_allocator = COINOP_PINNED != 0;

}  // namespace

lua_State* open_state() {
  lua_State* lender = luaL_newstate();
  if (!can_replace_allocator || lender == nullptr) return lender;
  void* source_data = nullptr;
  const lua_Alloc source = lua_getallocf(lender, &source_data);
  SmallBlocks* blocks = new LentBlocks(lender, source, source_data);
  lua_State* state = lua_newstate(SmallBlocks::reallocate, blocks);
  if (state == nullptr) delete static_cast<LentBlocks*>(blocks);
  // This passes on LuaJIT's handler of an error that nothing catches.
  if (state != nullptr) lua_atpanic(state, lua_atpanic(lender, nullptr));
  return state;
}

void close_state(lua_State* state) {
  void* blocks = nullptr;
  lua_getallocf(state, &blocks);
  lua_close(state);
  if (can_replace_allocator) delete static_cast<LentBlocks*>(static_cast<SmallBlocks*>(blocks));
}

}  // namespace coinop::lua
