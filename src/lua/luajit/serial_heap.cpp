#include "lua/luajit/serial_heap.hpp"

#include <lua.hpp>

#include <atomic>
#include <cstddef>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop::lua {
namespace {

// The size of LuaJIT's header for a userdata, which lies between the start of the block and the address that Lua gives.
std::atomic<int> userdata_header_bytes = 0;

// LuaJIT's own allocator can be had only from a state that uses it, so each heap keeps an idle state, the lender. The
// heap is reference counted, and deletes itself when lua_close has freed its last block.
class SerialHeap {
 public:
  explicit SerialHeap(lua_State* lender) : lender_(lender) { allocate_ = lua_getallocf(lender, &arena_); }

  // This is a lua_Alloc. Resizing a block renumbers it, which does no harm, as LuaJIT never resizes an object itself.
  static void* reallocate(void* heap, void* block, std::size_t old_size, std::size_t size) {
    auto& self = *static_cast<SerialHeap*>(heap);
    std::uint64_t* start = block == nullptr ? nullptr : static_cast<std::uint64_t*>(block) - 1;
    const auto with_serial = [](std::size_t bytes) { return bytes == 0 ? 0 : sizeof(std::uint64_t) + bytes; };
    auto* moved =
        static_cast<std::uint64_t*>(self.allocate_(self.arena_, start, with_serial(old_size), with_serial(size)));
    if (size == 0 && block != nullptr) self.release();
    if (size == 0 || moved == nullptr) return nullptr;
    if (block == nullptr) ++self.references_;
    *moved = ++self.last_serial_;
    return moved + 1;
  }

  void release() {
    if (--references_ == 0) delete this;
  }

 private:
  UniqueCPtr<lua_State, lua_close> lender_;
  lua_Alloc allocate_ = nullptr;
  void* arena_ = nullptr;
  std::uint64_t last_serial_ = 0;
  std::size_t references_ = 1;  // one for the heap's creator, and one for each block
};

int bytes_in_use(lua_State* state) { return lua_gc(state, LUA_GCCOUNT, 0) * 1024 + lua_gc(state, LUA_GCCOUNTB, 0); }

}  // namespace

lua_State* new_serial_state() {
  lua_State* lender = luaL_newstate();
  if (lender == nullptr) return nullptr;
  auto* heap = new SerialHeap(lender);
  UniqueCPtr<lua_State, lua_close> state(lua_newstate(SerialHeap::reallocate, heap));
  heap->release();
  if (!state) throw Error("this build of LuaJIT refuses a custom allocator; repeatable runs need one with GC64");
  // An empty userdata is all header.
  const int before = bytes_in_use(state.get());
  lua_newuserdata(state.get(), 0);
  userdata_header_bytes = bytes_in_use(state.get()) - before;
  lua_pop(state.get(), 1);
  check_serials(state.get());
  return state.release();
}

std::uint64_t serial_at(lua_State* state, int index) {
  const auto* block = static_cast<const char*>(lua_topointer(state, index));
  if (lua_type(state, index) == LUA_TUSERDATA) block -= userdata_header_bytes;
  return *(reinterpret_cast<const std::uint64_t*>(block) - 1);
}

void check_serials(lua_State* state) {
  constexpr int count = 5;
  // There is a table at both ends, so that block sizes which happen to rise cannot pass for serial numbers.
  lua_newtable(state);
  lua_pushcfunction(state, lua_gettop);
  lua_newthread(state);
  lua_newuserdata(state, 1);
  lua_newtable(state);
  for (int index = -count; index < -1; ++index) {
    if (serial_at(state, index) >= serial_at(state, index + 1))
      throw Error("this build of LuaJIT lays out its objects in an unknown way, so a run could not be repeated");
  }
  lua_pop(state, count);
}

}  // namespace coinop::lua
