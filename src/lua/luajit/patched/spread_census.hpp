// A census that is taken in many short steps, between which the game runs on. It goes through four phases.
//
// 1. Settling. LuaJIT's own cycle is brought to its end, and the next one is put off.
// 2. Marking. Each step follows a fixed amount of the game's data, in an order that depends only on that data. So every
//    run follows each object at the same moment, and keeps the same objects that die after they were found.
// 3. Finishing, in one go. Whatever may have changed since it was followed is followed again, along with what is new.
//    From there on this is a plain Census.
// 4. Tidying. The marks are taken off.
//
// The result is as if every object were followed again in phase 3. LuaJIT's write barrier only saves most of that work:
// a table is coloured black once it has been followed, and so the VM lists it in `grayagain` when it is written to.
// Compiled code lists fewer tables than the interpreter does, but never misses one that has gained a reference.
//
// LuaJIT may still start a cycle, if memory grows by too much. It then gets its colours back, and is told to keep all
// that the census has found. Phase 3 has to follow everything again, which is slow, but gives the same result.
#pragma once

#include "lua/luajit/patched/census.hpp"

namespace coinop::lua {

// Each function that takes a state wants the running coroutine.
class SpreadCensus : public Census {
 public:
  // The first phase is shorter by `steps_waited`, which were spent on tidying the census before.
  SpreadCensus(global_State* vm, GCtab* engine_table, std::size_t steps_waited);
  ~SpreadCensus();

  // Takes a step of the first two phases, and returns whether they are over. This may run LuaJIT's collector.
  bool advance(lua_State* state);
  // Starts the third phase. Go on with `visit_game`, and let no Lua run until the census has done its work.
  void catch_up();
  // Takes a step of the last phase, and returns whether it is over.
  bool tidy();
  bool is_tidying() const { return phase_ == Phase::tidying; }

  // Another census needs the marks. Call this before it and after it.
  void toggle_marks();
  // LuaJIT's collector calls this at the start and at the end of its marking.
  void mark_roots(void (*mark)(global_State*, GCobj*));

 private:
  enum class Phase : std::uint8_t { settling, marking, tidying };

  // A reference that has yet to be followed. Those of one object are taken in the order of their ranks.
  struct Edge {
    bool operator<(const Edge& other) const { return rank > other.rank; }

    std::uint64_t rank;
    GCobj* target;
  };

  void settle(lua_State* state, std::size_t work);
  void put_off_cycle();
  void start_marking(lua_State* state);
  bool mark_some(std::size_t work);
  GCobj* take_edge();
  std::size_t follow_in_order(GCobj* object);
  Contents add_edges(GCobj* object, int weakness);
  void return_colours();

  Phase phase_ = Phase::settling;
  std::size_t steps_ = 0;  // in this phase
  std::size_t steps_to_settle_;
  bool has_colours_ = false;
  std::optional<GCSize> usual_threshold_;  // at which LuaJIT would have started the cycle that is put off
  Vector<Edge> edges_{Allocator<Edge>(vm_)};
  Vector<std::size_t> batches_{Allocator<std::size_t>(vm_)};  // where each object's edges start; each run is a heap
  Deque<GCobj*> strong_tables_{Allocator<GCobj*>(vm_)};
  Deque<GCobj*> without_barrier_{Allocator<GCobj*>(vm_)};  // functions and coroutines
};

}  // namespace coinop::lua
