#include "lua/repeatable/collector.hpp"

#include <algorithm>
#include <array>

#include "lua/vm.hpp"

namespace coinop::lua {
namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t megabyte = 1024 * kilobyte;

constexpr int frames_per_collection = 120;
// A census of this much data takes a few milliseconds.
constexpr std::size_t max_size_on_schedule = 16 * megabyte;
constexpr std::size_t max_debt = 32 * megabyte;
constexpr std::size_t debt_per_weak_key = 128;
constexpr std::size_t emergency_bytes = 256 * megabyte;
// This stands for the VM and the engine, whose real sizes differ between builds.
constexpr std::size_t bytes_at_start = megabyte;

// Some games ask for the count in every frame. They get a new one only now and then, and a test gets an exact one.
constexpr std::int64_t max_allowance = 256 * megabyte;
constexpr std::int64_t allowance_per_frame = 64 * kilobyte;
constexpr std::int64_t allowance_per_call = 4 * kilobyte;

std::size_t real_bytes(lua_State* state) { return lua_gc(state, LUA_GCCOUNT, 0) * kilobyte; }

}  // namespace

void Collector::start(lua_State* state) {
  size_ = size_at_start_ = heap_.measure(state);
  measuring_allowance_ = max_allowance;
  is_running_ = true;
  make_sentinel(state);
}

void Collector::begin_frame(lua_State* state) {
  measuring_allowance_ = std::min(measuring_allowance_ + allowance_per_frame, max_allowance);
  work_stepped_in_frame_ = real_garbage_in_frame_ = 0;
  if (++frames_ % frames_per_collection == 0 && !is_stopped_ && size_ <= max_size_on_schedule)
    collect(state, max_size_on_schedule);
  add_debt(state, 0);
}

void Collector::add_debt(lua_State* state, std::size_t bytes) {
  if (is_looking_) return;
  const std::size_t weak_keys = heap_.weak_keys() - weak_keys_when_collected_;
  if (!is_stopped_ && debt_ + weak_keys * debt_per_weak_key > max_debt) collect(state, RepeatableHeap::no_limit);
  debt_ += bytes;
}

void Collector::collect(lua_State* state, std::size_t limit) {
  if (!may_collect()) return;
  luaL_checkstack(state, 4, nullptr);
  const std::optional<std::size_t> size = heap_.collect(state, limit);
  size_ = size ? *size : std::max(size_, limit + 1);
  if (size) {
    debt_ = work_stepped_ = real_garbage_in_frame_ = 0;
    weak_keys_when_collected_ = heap_.weak_keys();
    real_bytes_when_collected_ = real_bytes(state);
  }
  call_finalisers(state);
}

// Pops the list. As in Lua, a finaliser's error goes to whatever code brought on the collection.
void Collector::call_finalisers(lua_State* state) {
  const int list = lua_gettop(state);
  const int count = static_cast<int>(lua_objlen(state, list));
  is_finalising_ = true;
  for (int index = 1; index < count; index += 2) {
    lua_rawgeti(state, list, index);
    lua_rawgeti(state, list, index + 1);
    // The first error stays on the stack.
    if (lua_pcall(state, 1, 0, 0) != 0) lua_settop(state, list + 1);
  }
  is_finalising_ = false;
  if (lua_gettop(state) > list) lua_error(state);
  lua_pop(state, 1);
}

// Lua's collector visits about two bytes for each byte of a step. Returns whether that completes a cycle.
bool Collector::step(lua_State* state, int kilobytes) {
  if (is_looking_) return true;
  const std::size_t work = 2 * kilobyte * std::max(kilobytes, 1);
  work_stepped_ += work;
  work_stepped_in_frame_ += work;
  if (work_stepped_ < bytes_in_use(size_)) return false;
  // A game that spreads a cycle over many frames does so to avoid a long stop.
  const bool is_within_frame = work_stepped_in_frame_ >= work_stepped_;
  if (is_within_frame || size_ <= max_size_on_schedule)
    collect(state, is_within_frame ? RepeatableHeap::no_limit : max_size_on_schedule);
  work_stepped_ = 0;
  return true;
}

std::size_t Collector::bytes_in_use(std::size_t size) const {
  return bytes_at_start + size - std::min(size_at_start_, size);
}

double Collector::count(lua_State* state) {
  if (is_looking_) return static_cast<double>(bytes_in_use(heap_.measure(state))) / kilobyte;
  measuring_allowance_ += allowance_per_call;
  if (measuring_allowance_ > 0) {
    size_ = heap_.measure(state);
    measuring_allowance_ -= static_cast<std::int64_t>(size_);
  }
  return static_cast<double>(bytes_in_use(size_)) / kilobyte;
}

Results Collector::answer(Call& call) {
  enum Option : std::uint8_t { stop, restart, collect_all, count_bytes, step_once, is_running, pause, step_multiplier };
  static constexpr std::array<const char*, 9> names{"stop",      "restart",  "collect",    "count", "step",
                                                    "isrunning", "setpause", "setstepmul", nullptr};
  const auto option = static_cast<Option>(luaL_checkoption(call.state, 1, "collect", names.data()));
  const int amount = static_cast<int>(luaL_optinteger(call.state, 2, 0));
  // In LuaJIT, collecting and stepping also restart the collector.
  if (option != count_bytes && option <= step_once && !is_looking_) is_stopped_ = option == stop;
  switch (option) {
    case collect_all: collect(call.state, RepeatableHeap::no_limit); break;
    case count_bytes: return call.push(count(call.state));
    case step_once: return call.push(step(call.state, amount));
    case is_running: return call.push(!is_stopped_);
    case pause: return call.push(lua_gc(call.state, LUA_GCSETPAUSE, amount));
    case step_multiplier: return call.push(lua_gc(call.state, LUA_GCSETSTEPMUL, amount));
    default: break;
  }
  return call.push(0);
}

// The sentinel is garbage from the start, so its finaliser tells of the end of each of LuaJIT's own cycles.
void Collector::make_sentinel(lua_State* state) {
  lua_newuserdata(state, 0);
  heap_.set_sentinel(state);
  if (luaL_newmetatable(state, "coinop.sentinel") != 0) {
    lua_pushcfunction(state, [](lua_State* running) {
      Vm::of(running).collector()->end_cycle(running);
      return 0;
    });
    lua_setfield(state, -2, "__gc");
  }
  lua_setmetatable(state, -2);
  lua_pop(state, 1);
}

// A loop may wait for a weak table to be cleared, and weak tables may hold far more than their debt.
void Collector::end_cycle(lua_State* state) {
  if (!is_running_) return;
  make_sentinel(state);
  // A cycle starts when the memory has doubled, and what is not left of that was garbage.
  const std::size_t bytes = real_bytes(state);
  real_garbage_in_frame_ += std::max(2 * std::exchange(real_bytes_after_cycle_, bytes), bytes) - bytes;
  const bool has_grown = bytes > 2 * real_bytes_when_collected_ + emergency_bytes;
  if (is_stopped_ || !may_collect() || (!has_grown && real_garbage_in_frame_ < emergency_bytes)) return;
  // This leaves the rules' own numbers alone, so that only a game which watches its garbage can tell.
  real_garbage_in_frame_ = 0;
  real_bytes_when_collected_ = bytes;
  // With the system's LuaJIT this ends another cycle, which must not find the same emergency.
  heap_.collect(state, RepeatableHeap::no_limit);
  call_finalisers(state);
}

}  // namespace coinop::lua
