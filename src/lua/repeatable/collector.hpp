// Decides when a repeatable run collects the garbage that a game can see go, from weak tables and through finalisers,
// and answers `collectgarbage`. docs/repeatable-lua.md gives the rules.
//
// A collection takes a census (see luajit/repeatable_heap.hpp), which stops the game for a time that grows with its
// data. The rules may use only what is the same in every run: the frame, the game's calls, the size that a census
// found, and the debt, which is the memory taken since then by things that only a collection can free. The one
// exception is the emergency, when the real memory shows that those rules have not been enough.
#pragma once

#include "lua/binding.hpp"
#include "lua/luajit/repeatable_heap.hpp"

namespace coinop::lua {

// Each function that takes a state wants the running coroutine.
class Collector : NonCopyable {
 public:
  // The arguments are RepeatableHeap's.
  Collector(lua_State* state, std::optional<std::uint64_t> variation_seed) : heap_(state, variation_seed) {}

  // Call this just before the game's code starts, and `close` just before the state is closed.
  void start(lua_State* state);
  void close() { is_running_ = false; }

  // These two may collect.
  void begin_frame(lua_State* state);
  void add_debt(lua_State* state, std::size_t bytes);
  void set_looking(bool is_looking) { heap_.set_looking(is_looking_ = is_looking); }

  // This stands in for `collectgarbage`.
  Results answer(Call& call);

 private:
  bool may_collect() const { return is_running_ && !is_finalising_ && !is_looking_; }
  void collect(lua_State* state, std::size_t limit);
  void call_finalisers(lua_State* state);
  bool step(lua_State* state, int kilobytes);
  std::size_t bytes_in_use(std::size_t size) const;
  double count(lua_State* state);
  void make_sentinel(lua_State* state);
  void end_cycle(lua_State* state);

  RepeatableHeap heap_;
  bool is_running_ = false;
  bool is_stopped_ = false;  // by the game
  bool is_finalising_ = false;
  bool is_looking_ = false;
  std::int64_t frames_ = 0;

  std::size_t size_at_start_ = 0;
  std::size_t size_ = 0;  // by the latest census
  std::size_t debt_ = 0;
  std::size_t weak_keys_when_collected_ = 0;
  std::size_t work_stepped_ = 0;  // in bytes, towards the next collection
  std::size_t work_stepped_in_frame_ = 0;
  std::int64_t measuring_allowance_ = 0;  // how many more bytes `count` may visit

  // These are real memory, and only for an emergency.
  std::size_t real_bytes_when_collected_ = 0;
  std::size_t real_garbage_in_frame_ = 0;
  std::size_t real_bytes_after_cycle_ = 0;
};

}  // namespace coinop::lua
