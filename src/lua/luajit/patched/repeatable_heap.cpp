#include "lua/luajit/repeatable_heap.hpp"

#include "lua/luajit/patched/spread_census.hpp"

namespace coinop::lua {
namespace {

// This is the private table of vm.hpp.
GCtab* engine_table(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, "coinop.private");
  return tabV(--state->top);
}

// A table on the stack that is being filled. Making a table may run LuaJIT's collector, and filling one does not.
class List {
 public:
  explicit List(lua_State* state) : state_(state), index_(lua_gettop(state) + 1) { lua_newtable(state); }

  void append(const TValue& value) {
    *state_->top++ = value;
    lua_rawseti(state_, index_, ++count_);
  }

 private:
  lua_State* state_;
  int index_;
  int count_ = 0;
};

// Lets a census be taken in one go while a spread one is under way.
class HiddenMarks : NonCopyable {
 public:
  explicit HiddenMarks(const Hooks& hooks) : census_(hooks.spread_census.get()) { toggle(); }
  ~HiddenMarks() { toggle(); }

 private:
  void toggle() {
    if (census_ != nullptr) census_->toggle_marks();
  }

  SpreadCensus* census_;
};

// Appends an object's finaliser and the object to a list, and makes sure that neither is listed again.
void append_finaliser(lua_State* state, GCobj* object, List& list) {
  TValue value;
  setgcV(state, &value, object, type_of(object));
  if (tviscdata(&value)) {
    Node* entry = find_node(ffi_finalisers(G(state)), value);
    list.append(entry->val);
    setnilV(&entry->val);
    object->gch.marked &= ~LJ_GC_CDATA_FIN;
  } else {
    list.append(*find_metamethod(G(state), tabref(udataV(&value)->metatable), MM_gc));
  }
  list.append(value);
}

// A game may have put a finaliser of its own in an object's metatable, and would see that run.
bool has_engine_finaliser(const global_State* vm, GCobj* object) {
  const TValue* finaliser = find_metamethod(vm, tabref(gco2ud(object)->metatable), MM_gc);
  return finaliser != nullptr && tvisfunc(finaliser) && iscfunc(funcV(finaliser));
}

int may_finalise(global_State* vm, GCobj* object) {
  const Hooks& hooks = Hooks::of(vm);
  return static_cast<int>(object == hooks.sentinel || (hooks.frees_early && has_engine_finaliser(vm, object) &&
                                                       hooks.frees_early(uddata(gco2ud(object)), gco2ud(object)->len)));
}

// Appends the userdata that LuaJIT has set aside but not finalised yet, so that a census leaves no garbage at all.
void append_set_aside(lua_State* state, List& list) {
  GCobj* const last = gcref(G(state)->gc.mmudata);
  for (GCobj* object = last; object != nullptr; object = gcnext(object) == last ? nullptr : gcnext(object)) {
    if (object != Hooks::of(G(state)).sentinel && has_engine_finaliser(G(state), object))
      append_finaliser(state, object, list);
  }
}

void mark_roots(global_State* vm, void (*mark)(global_State*, GCobj*)) {
  if (const auto& census = Hooks::of(vm).spread_census) census->mark_roots(mark);
}

}  // namespace

RepeatableHeap::RepeatableHeap(lua_State* state, std::optional<std::uint64_t> variation_seed)
    : hooks_(std::make_unique<Hooks>()) {
  hooks_->variation_seed = variation_seed;
  hooks_->mayfinalize = may_finalise;
  hooks_->markroots = mark_roots;
  set_order_hooks(*hooks_);
  // No cycle may be half done when the collector's rules change.
  lua_gc(state, LUA_GCCOLLECT, 0);
  // `pairs` returns its upvalue.
  lua_getglobal(state, "pairs");
  luaJIT_repeat(state, hooks_.get());
  lua_pushvalue(state, -1);
  lua_setglobal(state, "next");
  lua_setupvalue(state, -2, 1);
  lua_pop(state, 1);
}

RepeatableHeap::~RepeatableHeap() = default;

std::size_t RepeatableHeap::measure_libraries(lua_State* state) {
  Census census(G(state), engine_table(state));
  const std::size_t size = census.visit_game(state, no_limit);
  census.flag_as_libraries();
  return size;
}

std::size_t RepeatableHeap::measure(lua_State* state) {
  GCtab* engine = engine_table(state);
  const HiddenMarks hidden(*hooks_);
  return Census(G(state), engine).visit_game(state, no_limit);
}

std::optional<std::size_t> RepeatableHeap::collect(lua_State* state, std::size_t limit) {
  List list(state);
  GCtab* engine = engine_table(state);
  const HiddenMarks hidden(*hooks_);
  Census census(G(state), engine);
  const std::size_t size = census.visit_game(state, limit);
  if (size > limit) return std::nullopt;
  append_set_aside(state, list);
  const Census::Finalisable garbage = census.clear_garbage([](GCobj* /*userdata*/) { return false; });
  for (GCobj* object : garbage.seen) append_finaliser(state, object, list);
  return size;
}

void RepeatableHeap::start_spread_census(lua_State* state) {
  hooks_->steps_waited = 0;
  if (!hooks_->spread_census) hooks_->spread_census = std::make_unique<SpreadCensus>(G(state), engine_table(state), 0);
}

// The last census may still have to take its marks off, for a number of steps that differs between builds. Those count
// as the first steps of this one, so that its marking starts at the same moment in every run.
bool RepeatableHeap::advance_spread_census(lua_State* state) {
  std::unique_ptr<SpreadCensus>& census = hooks_->spread_census;
  if (!census->is_tidying()) return census->advance(state);
  ++hooks_->steps_waited;
  tidy_spread_census();
  if (!census) census = std::make_unique<SpreadCensus>(G(state), engine_table(state), hooks_->steps_waited);
  return false;
}

std::size_t RepeatableHeap::finish_spread_census(lua_State* state, bool collects, const IsUnseen& is_unseen) {
  List seen(state);
  List unseen(state);
  SpreadCensus& census = *hooks_->spread_census;
  census.catch_up();
  const std::size_t size = census.visit_game(state, no_limit);
  if (collects) {
    append_set_aside(state, unseen);
    const Census::Finalisable garbage = census.clear_garbage([&](GCobj* object) {
      return has_engine_finaliser(G(state), object) && is_unseen(uddata(gco2ud(object)), gco2ud(object)->len);
    });
    for (GCobj* object : garbage.seen) append_finaliser(state, object, seen);
    for (GCobj* object : garbage.unseen) append_finaliser(state, object, unseen);
  }
  tidy_spread_census();
  return size;
}

void RepeatableHeap::tidy_spread_census() {
  if (hooks_->spread_census && hooks_->spread_census->tidy()) drop_spread_census();
}

void RepeatableHeap::drop_spread_census() { hooks_->spread_census.reset(); }

std::size_t RepeatableHeap::weak_keys() const { return hooks_->weak_keys; }

std::size_t RepeatableHeap::take_traversed_keys() { return std::exchange(hooks_->traversed_keys, 0); }

std::size_t RepeatableHeap::take_unseen_keys() { return std::exchange(hooks_->unseen_keys, 0); }

std::uint32_t RepeatableHeap::last_serial() const { return hooks_->last_serial; }

void RepeatableHeap::set_last_serial(std::uint32_t serial) { hooks_->last_serial = serial; }

void RepeatableHeap::set_sentinel(lua_State* state) { hooks_->sentinel = gcV(state->top - 1); }

void RepeatableHeap::set_frees_early(FreesEarly frees_early) { hooks_->frees_early = std::move(frees_early); }

void RepeatableHeap::set_looking(bool is_looking) { hooks_->is_looking = is_looking; }

}  // namespace coinop::lua
