// The `next` of a repeatable run. docs/repeatable-lua.md states the order of the keys, which depends only on what the
// game has done, and not on where the VM has put them.
//
// A table gets an Order when it is first traversed: sorted sets of the keys in its hash part. A step finds the least
// key after the given one, so it needs no state of its own, and a loop may do anything to the table. The sets follow
// the table's changes lazily:
//
// - LuaJIT reports each new key, which waits in a list. A waiting index (a whole number from 0 up) joins its set at the
//   next step, so a loop sees what it appends. It has to: the array part reports nothing, and it must not matter which
//   part an index is in. Any other key joins when the next traversal starts, so a loop does not see it. Otherwise a
//   timer that starts another timer would never let the loop end.
// - LuaJIT does not report a removal, which only sets a value to nil. A step drops the removed keys that it passes.
// - Nor does it report a key that comes back to its old slot. So dropping a key also wipes it from that slot.
//
// Most tables are small records that gain no key once they are in use. Such a table keeps a short sorted array instead,
// which behaves exactly as the sets would, and turns into them when a key is reported.
#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/hash.hpp"
#include "lua/luajit/patched/hooks.hpp"

namespace coinop::lua {
namespace {

// The top bit of an object's `serial` field says that it has been a key of a weak table.
constexpr std::uint32_t was_weak_key = 1U << 31U;
// The parser gives this `serial` to its table of constants. Loading a script must not use up serial numbers.
constexpr std::uint32_t table_of_constants = ~0U;

// A set of up to this many keys is never pruned for its size, so a FewKeys need not do that either.
constexpr std::size_t max_few_keys = 16;

// Returns a key in the form that a slot holds it in.
TValue normalised(const TValue* key) {
  TValue copy = *key;
  if (tvisnumber(key)) setnumV(&copy, numberVnum(key) + 0.0);
  return copy;
}

bool is_index(const TValue& key) {
  constexpr double limit = 0x1p53;
  return tvisnum(&key) && key.n >= 0 && key.n < limit && static_cast<double>(static_cast<std::int64_t>(key.n)) == key.n;
}

std::string_view text_of(const TValue& key) { return {strdata(strV(&key)), strV(&key)->len}; }

// Keys sort by `rank`. Only long strings that begin alike, and numbers that are very close, have the same one.
struct Key {
  bool operator<(const Key& other) const {
    if (rank != other.rank) return rank < other.rank;
    if (value.u64 == other.value.u64) return false;
    if (tvisstr(&value) && tvisstr(&other.value)) return text_of(value) < text_of(other.value);
    return tvisnum(&value) && tvisnum(&other.value) ? value.n < other.value.n : value.u64 < other.value.u64;
  }

  std::uint64_t rank;
  TValue value;
};

// A key that takes half the memory of a Key. TValue has an attribute, and so cannot be a template's argument itself.
struct BareKey {
  TValue value;
};

// The top three bits are the kind of key, and the rest is as much of its value as fits.
std::uint64_t natural_rank(Hooks& hooks, const TValue& key) {
  enum Kind : std::uint8_t { number, string, boolean, object, address };
  const auto rank = [](Kind kind, std::uint64_t bits) { return std::uint64_t{kind} << 61U | bits; };
  if (tvisstr(&key)) {
    const std::string_view text = text_of(key);
    std::uint64_t start = 0;
    for (std::size_t at = 0; at < 7; ++at) start = start << 8U | (at < text.size() ? std::uint8_t(text[at]) : 0);
    return rank(string, start);
  }
  // These bits of a double sort as its value does.
  if (tvisnum(&key)) return rank(number, (key.n < 0 ? ~key.u64 : key.u64 | 1ULL << 63U) >> 3U);
  if (tvisbool(&key)) return rank(boolean, tvistrue(&key) ? 1 : 0);
  return tvisgcv(&key) ? rank(object, serial_of(hooks, gcV(&key))) : rank(address, 0);
}

Key ranked(Hooks& hooks, const TValue& key) {
  if (is_index(key)) return {static_cast<std::uint64_t>(key.n), key};
  if (!hooks.variation_seed) return {natural_rank(hooks, key), key};
  Hash hash = Hash().add(*hooks.variation_seed);
  return {(tvisstr(&key) ? hash.add(text_of(key)) : hash.add(natural_rank(hooks, key))).value(), key};
}

// Gives an empty slot a key that no Lua value equals. A nil key would mean that the slot is in no chain.
void wipe(Node& node) { node.key.u64 = std::uint64_t{LJ_KEYINDEX} << 32U; }
bool has_key(const Node& node) { return !tvisnil(&node.key) && node.key.u32.hi != LJ_KEYINDEX; }

// Returns null if the key has been removed, and then wipes its slot.
const Node* live_node(const GCtab* table, const TValue& key) {
  Node* node = find_node(table, key);
  if (node == nullptr || !tvisnil(&node->val)) return node;
  wipe(*node);
  return nullptr;
}

// A key that remembers where it was last found, which saves a search until the table is rehashed.
struct PlacedKey : Key {
  const Node* last_slot_in(const GCtab* table) const { return noderef(table->node) + (slot & table->hmask); }

  const Node* live_node_in(const GCtab* table) const {
    const Node* node = last_slot_in(table);
    if (node->key.u64 == value.u64 && !tvisnil(&node->val)) return node;
    node = live_node(table, value);
    if (node != nullptr) slot = static_cast<std::uint32_t>(node - noderef(table->node));
    return node;
  }

  mutable std::uint32_t slot = 0;
};

// Either the indexes of a table's hash part, or its other keys.
class KeySet {
 public:
  KeySet(global_State* vm, bool holds_indexes)
      : sorted_(Allocator<PlacedKey>(vm)), waiting_(Allocator<Key>(vm)), holds_indexes_(holds_indexes) {}

  void add_later(const GCtab* table, const TValue& key) {
    if (must_scan_) return;
    waiting_.push_back({0, key});
    // The table may never be traversed again, so the list must not grow for ever.
    if (waiting_.size() > table->hmask + 8) scan_later();
  }

  // Has the next `admit` look for new keys in every slot.
  void scan_later() {
    must_scan_ = true;
    waiting_.clear();
  }

  // Takes over from a FewKeys.
  void start_with(Hooks& hooks, std::span<const BareKey> keys, std::size_t size_when_pruned) {
    for (const BareKey& key : keys) sorted_.insert(sorted_.end(), {ranked(hooks, key.value)});
    size_when_pruned_ = size_when_pruned;
  }

  // Adds the waiting keys to the set.
  void admit(Hooks& hooks, const GCtab* table) {
    if (std::exchange(must_scan_, false)) scan(table);
    if (waiting_.empty()) return;
    prune_waiting(table);
    for (Key& key : waiting_) key = ranked(hooks, key.value);
    std::sort(waiting_.begin(), waiting_.end());
    for (const Key& key : waiting_) sorted_.insert(sorted_.end(), {key});
    last_ = sorted_.end();
    waiting_ = Vector<Key>(waiting_.get_allocator());
    // Steps drop only the keys that they pass, and a game may only ever ask for the first.
    if (sorted_.size() > 2 * size_when_pruned_ + max_few_keys) prune(table);
  }

  void prune(const GCtab* table) {
    std::erase_if(sorted_, [&](const Key& key) { return live_node(table, key.value) == nullptr; });
    size_when_pruned_ = sorted_.size();
    last_ = sorted_.end();
  }

  void prune_waiting(const GCtab* table) {
    std::erase_if(waiting_, [&](const Key& key) { return live_node(table, key.value) == nullptr; });
  }

  // These two return null if there is no such key.
  const Node* first(const GCtab* table) { return first_from(table, sorted_.begin()); }
  const Node* after(Hooks& hooks, const GCtab* table, const TValue& key) {
    const bool follows_on = last_ != sorted_.end() && last_->value.u64 == key.u64;
    return first_from(table, follows_on ? next_ : sorted_.upper_bound(ranked(hooks, key)));
  }

  // A removed key must outlive its place here, because sorting reads it.
  void mark(global_State* vm, void (*mark_object)(global_State*, GCobj*)) const {
    const auto mark_key = [&](const Key& key) {
      if (tviswhite(&key.value)) mark_object(vm, gcV(&key.value));
    };
    std::ranges::for_each(sorted_, mark_key);
    std::ranges::for_each(waiting_, mark_key);
  }

 private:
  using Set = std::set<PlacedKey, std::less<>, Allocator<PlacedKey>>;

  void scan(const GCtab* table) {
    for (const Node& node : std::span(noderef(table->node), table->hmask + 1)) {
      if (!has_key(node) || is_index(node.key) != holds_indexes_) continue;
      if (waiting_.empty()) waiting_.reserve(table->hmask + 1);
      waiting_.push_back({0, node.key});
    }
  }

  const Node* first_from(const GCtab* table, Set::const_iterator start) {
    for (last_ = start; last_ != sorted_.end(); last_ = sorted_.erase(last_)) {
      const Node* node = last_->live_node_in(table);
      if (node == nullptr) continue;
      // Sorted keys lie all over the table, so in a large one each step would otherwise wait for memory.
      next_ = std::next(last_);
      if (next_ != sorted_.end()) __builtin_prefetch(next_->last_slot_in(table));
      return node;
    }
    return nullptr;
  }

  Set sorted_;
  Vector<Key> waiting_;                       // not ranked yet
  Set::const_iterator last_ = sorted_.end();  // the latest result, from which a loop is likely to go on
  Set::const_iterator next_ = sorted_.end();  // the key after that
  std::size_t size_when_pruned_ = 0;
  bool must_scan_ = false;
  bool holds_indexes_;
};

// What a table's `order` points to: a FewKeys or a KeySets.
struct Order {
  bool has_few_keys;
};

struct KeySets : Order {
  explicit KeySets(global_State* vm) : Order{false}, indexes(vm, true), others(vm, false) {}

  KeySet indexes;
  KeySet others;
  // When the array part shrinks, indexes move to the hash part without being reported.
  std::uint32_t largest_array = 0;
};

// The sorted keys of a hash part that has no indexes. They follow this in the same block of memory.
struct alignas(BareKey) FewKeys : Order {
  std::span<BareKey> keys() { return {reinterpret_cast<BareKey*>(this + 1), size}; }

  // Returns the slot of the first key after `key`, which may be nil, or returns null.
  const Node* after(Hooks& hooks, const GCtab* table, const TValue& key) {
    const std::size_t place = tvisnil(&key) || is_index(key) ? 0 : place_after(hooks, key);
    for (; place < size; --size) {
      if (const Node* node = live_node(table, keys()[place].value)) return node;
      std::ranges::copy(keys().subspan(place + 1), &keys()[place]);
    }
    return nullptr;
  }

  std::size_t place_after(Hooks& hooks, const TValue& key) {
    const std::span<BareKey> all = keys();
    const auto found = std::ranges::find_if(all, [&](const BareKey& each) { return each.value.u64 == key.u64; });
    if (found != all.end()) return found - all.begin() + 1;
    const auto rank = [&](const BareKey& each) { return ranked(hooks, each.value); };
    return std::ranges::upper_bound(all, rank({key}), std::less<>(), rank) - all.begin();
  }

  void prune(const GCtab* table) {
    if (capacity == 0) return;
    const auto is_removed = [&](const BareKey& key) { return live_node(table, key.value) == nullptr; };
    size -= std::ranges::remove_if(keys(), is_removed).size();
    size_when_pruned = size;
  }

  std::uint8_t capacity = 0;
  std::uint8_t size = 0;
  std::uint8_t size_when_pruned = 0;
};
static_assert(sizeof(FewKeys) == sizeof(BareKey));

// Every traversed table with no keys in its hash part points here, in any thread, so this is never written to.
constinit FewKeys no_keys{{true}};

// These two return null if the table has the other kind of Order, or none.
FewKeys* few_keys_of(const GCtab* table) {
  auto* order = static_cast<Order*>(table->order);
  return order != nullptr && order->has_few_keys ? static_cast<FewKeys*>(order) : nullptr;
}

KeySets* sets_of(const GCtab* table) {
  auto* order = static_cast<Order*>(table->order);
  return order != nullptr && !order->has_few_keys ? static_cast<KeySets*>(order) : nullptr;
}

void free_order(global_State* vm, GCtab* table) {
  if (KeySets* sets = sets_of(table)) {
    std::destroy_at(sets);
    Allocator<KeySets>(vm).deallocate(sets, 1);
  } else if (FewKeys* few = few_keys_of(table); few != nullptr && few != &no_keys) {
    Allocator<FewKeys>(vm).deallocate(few, 1 + few->capacity);
  }
}

// Gives the table sets, in place of a FewKeys or of nothing.
KeySets& make_sets(global_State* vm, GCtab* table) {
  KeySets* sets = std::construct_at(Allocator<KeySets>(vm).allocate(1), vm);
  if (FewKeys* few = few_keys_of(table)) sets->others.start_with(Hooks::of(vm), few->keys(), few->size_when_pruned);
  free_order(vm, table);
  table->order = static_cast<Order*>(sets);
  return *sets;
}

// Returns null if the table's keys do not suit a FewKeys.
FewKeys* make_few_keys(global_State* vm, const GCtab* table) {
  std::array<Key, max_few_keys> keys;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::uint8_t size = 0;
  for (Node& node : std::span(noderef(table->node), table->hmask + 1)) {
    if (tvisnil(&node.val)) {
      if (has_key(node)) wipe(node);
    } else if (size == max_few_keys || is_index(node.key)) {
      return nullptr;
    } else {
      keys[size++] = ranked(Hooks::of(vm), node.key);
    }
  }
  if (size == 0) return &no_keys;
  std::sort(keys.begin(), keys.begin() + size);
  FewKeys* few = std::construct_at(Allocator<FewKeys>(vm).allocate(1 + size), FewKeys{{true}, size, size});
  std::ranges::transform(std::span(keys).first(size), few->keys().begin(),
                         [](const Key& key) { return BareKey{key.value}; });
  return few;
}

void begin_following(global_State* vm, GCtab* table) {
  table->order = static_cast<Order*>(make_few_keys(vm, table));
  if (table->order != nullptr) return;
  KeySets& sets = make_sets(vm, table);
  sets.indexes.scan_later();
  sets.others.scan_later();
}

// Returns the slot of the first key after `key`, which may be nil, leaving out the array part.
const Node* next_node(Hooks& hooks, const GCtab* table, const TValue& key) {
  if (FewKeys* few = few_keys_of(table)) return few->after(hooks, table, key);
  KeySets& sets = *sets_of(table);
  if (!tvisnil(&key) && !is_index(key)) return sets.others.after(hooks, table, key);
  if (table->asize < std::exchange(sets.largest_array, table->asize)) sets.indexes.scan_later();
  sets.indexes.admit(hooks, table);
  const Node* node = tvisnil(&key) ? sets.indexes.first(table) : sets.indexes.after(hooks, table, key);
  return node != nullptr ? node : sets.others.first(table);
}

// This is LuaJIT's own order, for tools that must leave no trace.
const Node* next_unordered_node(const GCtab* table, const TValue& key) {
  const Node* last = tvisnil(&key) ? nullptr : find_node(table, key);
  const Node* const end = noderef(table->node) + table->hmask + 1;
  const Node* node = std::find_if(last == nullptr ? noderef(table->node) : last + 1, end,
                                  [](const Node& slot) { return !tvisnil(&slot.val); });
  return node == end ? nullptr : node;
}

const TValue* next_key(global_State* vm, GCtab* table, const TValue* given) {
  Hooks& hooks = Hooks::of(vm);
  const TValue key = normalised(given);
  const bool starts = tvisnil(&key);
  if (!hooks.is_looking && (starts || table->order == nullptr)) {
    if (table->order == nullptr) begin_following(vm, table);
    if (KeySets* sets = sets_of(table)) sets->others.admit(hooks, table);
  }
  if (starts || is_index(key)) {
    for (std::uint64_t index = starts ? 0 : static_cast<std::uint64_t>(key.n) + 1; index < table->asize; ++index) {
      if (tvisnil(arrayslot(table, index))) continue;
      setintV(&hooks.result[0], static_cast<std::int32_t>(index));
      hooks.result[1] = *arrayslot(table, index);
      return hooks.result;
    }
  }
  const Node* node = hooks.is_looking ? next_unordered_node(table, key) : next_node(hooks, table, key);
  if (node == nullptr) return niltvg(vm);
  hooks.result[0] = node->key;
  hooks.result[1] = node->val;
  return hooks.result;
}

void count_if_weak(global_State* vm, const GCtab* table, GCobj* key) {
  const TValue* mode = find_metamethod(vm, tabref(table->metatable), MM_mode);
  if (mode == nullptr || !tvisstr(mode)) return;
  if (text_of(*mode).starts_with('!')) {
    ++Hooks::of(vm).unseen_keys;
  } else if ((key->tab.serial & was_weak_key) == 0) {
    key->tab.serial |= was_weak_key;
    ++Hooks::of(vm).weak_keys;
    if (table->order != nullptr) ++Hooks::of(vm).traversed_keys;
  }
}

void note_new_key(global_State* vm, GCtab* table, const TValue* given) {
  Hooks& hooks = Hooks::of(vm);
  if (is_object(given) && !hooks.is_looking && table->serial != table_of_constants) {
    serial_of(hooks, gcV(given));
    count_if_weak(vm, table, gcV(given));
  }
  if (table->order == nullptr) return;
  KeySets& sets = sets_of(table) != nullptr ? *sets_of(table) : make_sets(vm, table);
  sets.largest_array = std::max(sets.largest_array, table->asize);
  const TValue key = normalised(given);
  (is_index(key) ? sets.indexes : sets.others).add_later(table, key);
}

void mark_order(global_State* vm, GCtab* table, void (*mark)(global_State*, GCobj*)) {
  if (const KeySets* sets = sets_of(table)) return sets->others.mark(vm, mark);
  for (const BareKey& key : few_keys_of(table)->keys()) {
    if (tviswhite(&key.value)) mark(vm, gcV(&key.value));
  }
}

}  // namespace

void set_order_hooks(Hooks& hooks) {
  hooks.next = next_key;
  hooks.newkey = note_new_key;
  hooks.markorder = mark_order;
  hooks.freeorder = free_order;
}

std::uint32_t serial_of(Hooks& hooks, GCobj* object) {
  std::uint32_t& field = object->tab.serial;
  if (field == 0) field = hooks.last_serial = hooks.last_serial % (was_weak_key - 1) + 1;
  return known_serial(object);
}

std::uint32_t known_serial(const GCobj* object) { return object->tab.serial & ~was_weak_key; }

void forget_removed_keys(GCtab* table) {
  if (FewKeys* few = few_keys_of(table)) few->prune(table);
  if (KeySets* sets = sets_of(table)) {
    sets->others.prune(table);
    sets->others.prune_waiting(table);
  }
  for (Node& node : std::span(noderef(table->node), table->hmask + 1)) {
    if (tvisnil(&node.val) && is_object(&node.key)) wipe(node);
  }
}

}  // namespace coinop::lua
