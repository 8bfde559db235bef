#include "love/core/serial_heap.hpp"

#include <lua.hpp>

#include <atomic>
#include <cstddef>
#include <cstdlib>

namespace coinop::love {
namespace {

// LuaJIT's own part of a userdata, which comes before the part whose address it gives.
std::atomic<int> userdata_header_bytes = 0;

// Each block follows its serial. A state stays on one thread.
void* allocate_numbered(void* /*unused*/, void* block, std::size_t /*old_size*/, std::size_t size) {
  thread_local std::uint64_t last_serial = 0;
  std::uint64_t* start = block == nullptr ? nullptr : static_cast<std::uint64_t*>(block) - 1;
  if (size == 0) {
    std::free(start);
    return nullptr;
  }
  auto* moved = static_cast<std::uint64_t*>(std::realloc(start, sizeof *start + size));
  if (moved == nullptr) return nullptr;
  *moved = ++last_serial;
  return moved + 1;
}

int bytes_in_use(lua_State* state) { return lua_gc(state, LUA_GCCOUNT, 0) * 1024 + lua_gc(state, LUA_GCCOUNTB, 0); }

}  // namespace

lua_State* new_numbering_state() {
  lua_State* state = lua_newstate(allocate_numbered, nullptr);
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
