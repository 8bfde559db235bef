// What the files of this folder share. They are the other half of cmake/patches/luajit-repeatable.patch, and read
// LuaJIT's own structures. Its headers define many short macros, so only these files include them, and each is compiled
// alone.
//
// Two things in LuaJIT depend on addresses and on what its compiler has done, and so differ from run to run: the order
// of a table's keys, and the moment when garbage is collected. key_order.cpp replaces the first, and census.cpp the
// part of the second that a game can see.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <new>
#include <optional>
#include <vector>

#include "lua/luajit/repeatable_heap.hpp"

extern "C" {
#include <lj_ctype.h>
#include <lj_gc.h>
#include <lj_obj.h>
#include <lj_tab.h>

void luaJIT_repeat(lua_State* state, RepeatHooks* hooks);  // NOLINT(readability-identifier-naming)
}

namespace coinop::lua {

class SpreadCensus;

struct Hooks : RepeatHooks {
  static Hooks& of(const global_State* vm) { return *static_cast<Hooks*>(vm->repeat); }

  std::optional<std::uint64_t> variation_seed;
  RepeatableHeap::FreesEarly frees_early;
  const GCobj* sentinel = nullptr;
  std::unique_ptr<SpreadCensus> spread_census;
  std::size_t steps_waited = 0;  // by a spread census, for the one before it to be tidied
  bool is_looking = false;
  std::uint32_t last_serial = 0;
  std::size_t weak_keys = 0;       // how many objects have been keys of a weak table that only a census clears
  std::size_t traversed_keys = 0;  // how many of those were new to a table that the game has traversed
  std::size_t unseen_keys = 0;     // how many keys the other weak tables have got
  TValue result[2]{};              // of `next`
};

// Takes memory from the Lua state, whose collector then counts it.
template <class Item>
struct Allocator {
  using value_type = Item;

  explicit Allocator(global_State* vm) : vm(vm) {}
  template <class Other>
  explicit Allocator(const Allocator<Other>& other) : vm(other.vm) {}

  Item* allocate(std::size_t count) {
    void* block = vm->allocf(vm->allocd, nullptr, 0, count * sizeof(Item));
    if (block == nullptr) throw std::bad_alloc();
    vm->gc.total += count * sizeof(Item);
    return static_cast<Item*>(block);
  }
  void deallocate(Item* block, std::size_t count) { lj_mem_free(vm, block, count * sizeof(Item)); }
  bool operator==(const Allocator&) const = default;

  global_State* vm;
};

template <class Item>
using Vector = std::vector<Item, Allocator<Item>>;
// This grows to millions of items without ever stopping to copy them.
template <class Item>
using Deque = std::deque<Item, Allocator<Item>>;

// Fills in the hooks that keep the order of keys.
void set_order_hooks(Hooks& hooks);
// Returns an object's serial number. Objects are numbered as they first become keys of any table.
std::uint32_t serial_of(Hooks& hooks, GCobj* object);
// Returns 0 if the object has none yet.
std::uint32_t known_serial(const GCobj* object);
// Lets go of the objects that have been removed from a table as keys.
void forget_removed_keys(GCtab* table);

// A string has no identity, so it does not count.
inline bool is_object(const TValue* value) { return tvisgcv(value) && !tvisstr(value); }

// Returns the slot of a key in a table's hash part, or null. The slot of a removed key may remain, with nil as its
// value.
inline Node* find_node(const GCtab* table, const TValue& key) {
  Node* node = nullptr;
  if (tvisstr(&key)) {
    node = hashstr(table, strV(&key));
  } else if (tvisnum(&key)) {
    node = hashnum(table, &key);
  } else {
    node = tvisbool(&key) ? hashmask(table, boolV(&key)) : hashgcref(table, key.gcr);
  }
  while (node != nullptr && node->key.u64 != key.u64) node = nextnode(node);
  return node;
}

// Returns the table from cdata to their finalisers, or null if the FFI is not in use.
inline GCtab* ffi_finalisers([[maybe_unused]] const global_State* vm) {
#if LJ_HASFFI
  if (const CTState* types = ctype_ctsG(vm)) return types->finalizer;
#endif
  return nullptr;
}

// Returns null if there is no such metamethod. `metatable` may be null.
inline const TValue* find_metamethod(const global_State* vm, const GCtab* metatable, MMS name) {
  if (metatable == nullptr) return nullptr;
  TValue key;
  setgcVraw(&key, obj2gco(mmname_str(vm, int{name})), LJ_TSTR);
  const Node* node = find_node(metatable, key);
  return node == nullptr || tvisnil(&node->val) ? nullptr : &node->val;
}

}  // namespace coinop::lua
