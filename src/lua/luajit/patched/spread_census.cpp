#include "lua/luajit/patched/spread_census.hpp"

#include <algorithm>
#include <utility>

#include "core/hash.hpp"

namespace coinop::lua {
namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t megabyte = 1024 * kilobyte;

constexpr std::size_t settling_steps = 90;
// A step follows this much data, and each step a little more, so that no game can make data faster for ever.
constexpr std::size_t first_marking_bytes = 1536 * kilobyte;
constexpr std::size_t more_marking_bytes = 8 * kilobyte;
constexpr std::size_t objects_per_tidying_step = 100'000;
// The next census may be waiting, and needs most of its settling steps for itself.
constexpr std::size_t max_tidying_steps = settling_steps / 3;
// While LuaJIT's cycle is put off, the memory may double, or grow by this much.
constexpr std::size_t least_room = 256 * megabyte;

// With this multiplier, a step of LuaJIT's marks about 2,000 bytes, or sweeps 200 objects of 64 bytes or more.
constexpr MSize step_multiplier = 200;
constexpr std::size_t bytes_marked_per_step = 2000;
constexpr std::size_t bytes_swept_per_step = 200 * object_bytes;

// Returns a number that is the same in every run, and that no other reference of the same object is likely to have.
std::uint64_t rank_of(const GCobj* target, const TValue& key) {
  if (tvisnum(&key)) return key.u64;
  const std::uint64_t is_the_key = tvisgcv(&key) && gcV(&key) == target ? 1 : 0;
  if (tvisstr(&key)) return Hash().add(std::string_view(strVdata(&key), strV(&key)->len)).value() ^ is_the_key;
  if (tvisgcv(&key)) return 4 + 2 * std::uint64_t{known_serial(gcV(&key))} + is_the_key;
  return tvistrue(&key) ? 1 : 2;
}

}  // namespace

SpreadCensus::SpreadCensus(global_State* vm, GCtab* engine_table, std::size_t steps_waited)
    : Census(vm, engine_table), steps_to_settle_(settling_steps - steps_waited) {}

SpreadCensus::~SpreadCensus() { return_colours(); }

bool SpreadCensus::advance(lua_State* state) {
  if (phase_ == Phase::marking) return mark_some(first_marking_bytes + more_marking_bytes * steps_++);
  // A cycle goes over the memory twice.
  settle(state, 2 * (vm_->gc.total / steps_to_settle_));
  if (++steps_ == steps_to_settle_) start_marking(state);
  return false;
}

// `work` is in bytes of memory.
void SpreadCensus::settle(lua_State* state, std::size_t work) {
  // A cycle that is due must run, or else one census after another could put it off for ever.
  const auto has_cycle = [this] {
    return vm_->gc.state != GCSpause || (!usual_threshold_ && vm_->gc.total >= vm_->gc.threshold);
  };
  while (has_cycle() && work > 0) {
    const bool is_sweeping = vm_->gc.state == GCSsweepstring || vm_->gc.state == GCSsweep;
    work -= std::min(work, is_sweeping ? bytes_swept_per_step : bytes_marked_per_step);
    const MSize games_multiplier = std::exchange(vm_->gc.stepmul, step_multiplier);
    lua_gc(state, LUA_GCSTEP, 0);
    vm_->gc.stepmul = games_multiplier;
    // With a small "setpause", the next cycle is due as soon as one ends.
    if (vm_->gc.state == GCSpause) put_off_cycle();
  }
  if (!has_cycle() && !usual_threshold_) put_off_cycle();
}

void SpreadCensus::put_off_cycle() {
  if (!usual_threshold_) usual_threshold_ = vm_->gc.threshold;
  const std::uint64_t total = vm_->gc.total;
  const std::uint64_t limit = total + std::max<std::uint64_t>(total, least_room);
  vm_->gc.threshold = static_cast<GCSize>(std::min<std::uint64_t>(limit, LJ_MAX_MEM));
}

void SpreadCensus::start_marking(lua_State* state) {
  settle(state, SIZE_MAX);
  put_off_cycle();
  setgcrefnull(vm_->gc.grayagain);
  phase_ = Phase::marking;
  steps_ = 0;
  has_colours_ = true;
  // The stacks come last, because the engine's frames on them are not the same in every build.
  add_edges(obj2gco(mainthread(vm_)), 0);
  for (GCobj* root : {obj2gco(state), gcref(mainthread(vm_)->env)}) {
    batches_.push_back(edges_.size());
    edges_.push_back({0, root});
  }
}

// The libraries count as no work, so that every build stops at the same object of the game's.
bool SpreadCensus::mark_some(std::size_t work) {
  while (!edges_.empty() && work > 0) {
    GCobj* object = take_edge();
    const std::size_t bytes = entry_bytes + (is_visited(object) ? 0 : follow_in_order(object));
    if ((object->gch.marked & library_bit) == 0 && object != obj2gco(mainthread(vm_))) work -= std::min(work, bytes);
  }
  return work > 0;
}

GCobj* SpreadCensus::take_edge() {
  std::pop_heap(edges_.begin() + static_cast<std::ptrdiff_t>(batches_.back()), edges_.end());
  GCobj* target = edges_.back().target;
  edges_.pop_back();
  if (edges_.size() == batches_.back()) batches_.pop_back();
  return target;
}

// An object counts as visited only now. If it did when it was found, then the layout of a table that holds it twice
// would decide its rank.
std::size_t SpreadCensus::follow_in_order(GCobj* object) {
  set_visited(object);
  const int weakness = weakness_of(vm_, object);
  const Contents contents = add_edges(object, weakness);
  size_ += contents.bytes;
  if (type_of(object) != LJ_TTAB) {
    without_barrier_.push_back(object);
  } else if (weakness != 0) {
    weak_tables_.emplace_back(gco2tab(object), weakness);
  } else {
    if (contents.has_removed_keys || object->tab.order != nullptr) forget_removed_keys(gco2tab(object));
    strong_tables_.push_back(object);
    if (has_colours_) object->gch.marked = (object->gch.marked & ~LJ_GC_COLORS) | LJ_GC_BLACK;
  }
  return contents.bytes;
}

Contents SpreadCensus::add_edges(GCobj* object, int weakness) {
  const std::size_t start = edges_.size();
  const Contents contents = follow_references(object, weakness, [this](GCobj* target, const TValue& key) {
    if (is_visited(target)) return;
    if (leads_to_game_data(target)) {
      edges_.push_back({rank_of(target, key), target});
    } else {
      visit(target);
    }
  });
  // These are only strings and cdata, which lead nowhere.
  follow_found(SIZE_MAX);
  if (edges_.size() > start) batches_.push_back(start);
  std::make_heap(edges_.begin() + static_cast<std::ptrdiff_t>(start), edges_.end());
  return contents;
}

// A table that was strong stays so for this census, because no barrier tells of every change of a table's mode.
void SpreadCensus::catch_up() {
  if (has_colours_) {
    for (GCobj* table = gcref(vm_->gc.grayagain); table != nullptr; table = gcref(table->tab.gclist))
      visit_references(table, 0);
  } else {
    for (GCobj* table : strong_tables_) visit_references(table, 0);
  }
  for (GCobj* object : without_barrier_) visit_references(object, 0);
  for (auto& [table, weakness] : weak_tables_) {
    weakness = weakness_of(vm_, obj2gco(table));
    visit_references(obj2gco(table), weakness);
  }
  strong_tables_.clear();
  phase_ = Phase::tidying;
  steps_ = 0;
}

bool SpreadCensus::tidy() {
  // Without the colours, LuaJIT's cycle may be about to free some of these objects.
  const std::size_t steps_left = has_colours_ && steps_ < max_tidying_steps ? max_tidying_steps - steps_++ : 1;
  const std::size_t count = std::min(visited_.size(), std::max(visited_.size() / steps_left, objects_per_tidying_step));
  for (std::size_t done = 0; done < count; ++done) {
    GCobj* object = visited_.back();
    visited_.pop_back();
    object->gch.marked &= ~visited_bit;
    if (has_colours_) makewhite(vm_, object);
  }
  return visited_.empty();
}

void SpreadCensus::toggle_marks() {
  for (GCobj* object : visited_) object->gch.marked ^= visited_bit;
}

void SpreadCensus::return_colours() {
  // Had the memory passed the threshold by much, LuaJIT would make up for that with a whole cycle in one frame.
  if (usual_threshold_) vm_->gc.threshold = std::max(*usual_threshold_, vm_->gc.total);
  usual_threshold_.reset();
  if (!std::exchange(has_colours_, false)) return;
  for (GCobj* object : visited_) makewhite(vm_, object);
}

void SpreadCensus::mark_roots(void (*mark)(global_State*, GCobj*)) {
  if (vm_->gc.state == GCSpause) {
    return_colours();
    if (phase_ == Phase::tidying) tidy();
    return;
  }
  const auto keep = [&](GCobj* object) {
    if (iswhite(object)) mark(vm_, object);
  };
  std::ranges::for_each(visited_, keep);
  std::ranges::for_each(edges_, keep, &Edge::target);
}

}  // namespace coinop::lua
