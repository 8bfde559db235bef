#include <lua.hpp>
#include <malloc.h>

#include "core/unique_c_ptr.hpp"
#include "lua/luajit/serial_heap.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

// On x86-64 every address suits LuaJIT, so this checks where the memory comes from instead.
TEST(SerialHeap, TakesNoMemoryFromMallocWhoseAddressesLuaJitMayNotHold) {
  const auto malloced = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const UniqueCPtr<lua_State, lua_close> state(lua::new_serial_state());
  const std::size_t before = malloced();
  constexpr std::size_t bytes = 8U << 20U;
  const void* block = lua_newuserdata(state.get(), bytes);
  EXPECT_LT(malloced(), before + bytes / 2);
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(block) >> 47U, 0U);
}

TEST(SerialHeap, NumbersObjectsInOrderOfCreationThoughMemoryIsReused) {
  const UniqueCPtr<lua_State, lua_close> state(lua::new_serial_state());
  std::uint64_t last = 0;
  for (int count = 0; count < 1000; ++count) {
    count % 2 == 0 ? lua_newtable(state.get()) : void(lua_newuserdata(state.get(), count));
    const std::uint64_t serial = lua::serial_at(state.get(), -1);
    ASSERT_GT(serial, std::exchange(last, serial));
    lua_pop(state.get(), 1);
    if (count % 100 == 0) lua_gc(state.get(), LUA_GCCOLLECT, 0);
  }
}

TEST(SerialHeap, ItsCheckRefusesAStateWhoseObjectsHaveNoSerialNumbers) {
  const UniqueCPtr<lua_State, lua_close> serial(lua::new_serial_state());
  EXPECT_NO_THROW(lua::check_serials(serial.get()));
  EXPECT_EQ(lua_gettop(serial.get()), 0);
  const UniqueCPtr<lua_State, lua_close> plain(luaL_newstate());
  EXPECT_THAT([&] { lua::check_serials(plain.get()); }, testing::ThrowsMessage<Error>(HasSubstr("unknown way")));
}

}  // namespace
}  // namespace coinop
