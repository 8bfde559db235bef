#include "love/core/serial_heap.hpp"

#include <lua.hpp>

#include <atomic>
#include <cstddef>

#include "core/unique_c_ptr.hpp"

namespace coinop::love {
namespace {

// LuaJIT's own part of a userdata, which comes before the part whose address it gives.
std::atomic<int> userdata_header_bytes = 0;

// LuaJIT keeps an address in 47 bits, and malloc may give higher ones, as it does on ARM64. LuaJIT's own allocator
// does not, but it is only to be had from a state that uses it. So each heap keeps an idle state to borrow it from.
class SerialHeap {
 public:
  explicit SerialHeap(lua_State* lender) : lender_(lender) { allocate_ = lua_getallocf(lender, &arena_); }

  // A lua_Alloc. Each block follows its serial.
  static void* reallocate(void* heap, void* block, std::size_t old_size, std::size_t size) {
    auto& self = *static_cast<SerialHeap*>(heap);
    std::uint64_t* start = block == nullptr ? nullptr : static_cast<std::uint64_t*>(block) - 1;
    const auto with_serial = [](std::size_t bytes) { return bytes == 0 ? 0 : sizeof(std::uint64_t) + bytes; };
    auto* moved =
        static_cast<std::uint64_t*>(self.allocate_(self.arena_, start, with_serial(old_size), with_serial(size)));
    if (size == 0 && block != nullptr) self.release();
    if (size == 0 || moved == nullptr) return nullptr;
    if (block == nullptr) ++self.holders_;
    *moved = ++self.last_serial_;
    return moved + 1;
  }

  // The heap goes with the last of its blocks, so lua_close is all that its state needs.
  void release() {
    if (--holders_ == 0) delete this;
  }

 private:
  UniqueCPtr<lua_State, lua_close> lender_;
  lua_Alloc allocate_ = nullptr;
  void* arena_ = nullptr;
  std::uint64_t last_serial_ = 0;
  std::size_t holders_ = 1;  // its maker, and each block
};

int bytes_in_use(lua_State* state) { return lua_gc(state, LUA_GCCOUNT, 0) * 1024 + lua_gc(state, LUA_GCCOUNTB, 0); }

}  // namespace

lua_State* new_numbering_state() {
  lua_State* lender = luaL_newstate();
  if (lender == nullptr) return nullptr;
  auto* heap = new SerialHeap(lender);
  lua_State* state = lua_newstate(SerialHeap::reallocate, heap);
  heap->release();
  if (state == nullptr) return nullptr;
  const int before = bytes_in_use(state);
  lua_newuserdata(state, 0);
  userdata_header_bytes = bytes_in_use(state) - before;
  lua_pop(state, 1);
  return state;
}

std::uint64_t serial_at(lua_State* state, int index) {
  const auto* block = static_cast<const char*>(lua_topointer(state, index));
  if (lua_type(state, index) == LUA_TUSERDATA) block -= userdata_header_bytes;
  return *(reinterpret_cast<const std::uint64_t*>(block) - 1);
}

}  // namespace coinop::love
