/// @file
/// A container whose objects are identified by generational handles. Unlike a pointer, such a handle can be checked
/// after its object has gone. See docs/collision.md.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "coinop/error.hpp"
#include "coinop/matches.hpp"

namespace coinop {

/// Identifies an object in a Pool. `T` only keeps handles of different kinds apart. A default handle refers to nothing.
///
/// A handle has a meaning only in the pool that made it, and a new pool makes the same handles again. So to start
/// afresh while old handles exist, call Pool::clear and keep the pool.
template <class T>
struct Handle {
  std::uint64_t generation = 0;  ///< The object's serial number, from 1, which its pool never reuses.
  std::uint32_t slot = 0;        ///< The index of the object's storage, which a later object may reuse.

  /// Orders the handles of one pool by when their objects were added.
  friend auto operator<=>(const Handle&, const Handle&) = default;
};

/// Owns objects of type `T`, which never move in memory. `Tag` selects the type of the handles.
///
/// A loop visits the objects in order of creation, and may add and remove any of them. It skips the removed ones, and
/// leaves the new ones for the next loop.
template <class T, class Tag = T>
class Pool {
 public:
  /// The type of this pool's handles.
  using Id = Handle<Tag>;

  /// Moves an object into the pool, and returns its handle.
  Id add(T value) {
    if (free_.empty()) {
      free_.push_back(static_cast<std::uint32_t>(slots_.size()));
      slots_.emplace_back();
    }
    const Id id{++generations_, free_.back()};
    slots_[id.slot].value.emplace(std::move(value));
    slots_[id.slot].generation = id.generation;
    free_.pop_back();
    order_.push_back(id);
    return id;
  }

  /// Destroys an object at once. Returns false if it was already gone.
  bool remove(Id id) {
    if (!contains(id)) return false;
    slots_[id.slot].generation = 0;
    slots_[id.slot].value.reset();
    free_.push_back(id.slot);
    if (order_.size() > 2 * size()) std::erase_if(order_, [this](Id other) { return !contains(other); });
    return true;
  }

  /// Destroys every object. Their handles stay invalid, whatever is added later.
  void clear() {
    for (const auto entry : *this) remove(entry.first);
  }

  /// Returns whether the handle's object still exists.
  bool contains(Id id) const {
    return id.generation != 0 && id.slot < slots_.size() && slots_[id.slot].generation == id.generation;
  }
  /// Returns the handle's object, or null if it is gone.
  /// @{
  T* find(Id id) { return contains(id) ? address(slots_[id.slot].value) : nullptr; }
  const T* find(Id id) const { return contains(id) ? address(slots_[id.slot].value) : nullptr; }
  /// @}
  /// Returns the handle's object. Throws if it is gone.
  /// @{
  T& operator[](Id id) { return alive(find(id)); }
  const T& operator[](Id id) const { return alive(find(id)); }
  /// @}

  /// Returns the number of objects, in constant time.
  std::size_t size() const { return slots_.size() - free_.size(); }
  /// Returns whether the pool has no objects.
  bool empty() const { return size() == 0; }

  /// Iterates over pairs of a handle and a reference to its object, as in `for (auto [id, object] : pool)`.
  /// @{
  auto begin() { return Iterator<Pool, T>(*this); }
  auto begin() const { return Iterator<const Pool, const T>(*this); }
  std::default_sentinel_t end() const { return {}; }
  /// @}

 private:
  struct Slot {
    std::uint64_t generation = 0;
    std::optional<T> value;
  };

  template <class Owner, class Value>
  class Iterator {
   public:
    explicit Iterator(Owner& pool) : pool_(&pool), newest_(pool.generations_) { settle(); }

    std::pair<Id, Value&> operator*() const { return {id_, (*pool_)[id_]}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return id_ == Id{}; }
    Iterator& operator++() {
      const auto& order = pool_->order_;
      const bool compacted = index_ >= order.size() || order[index_] != id_;
      index_ = compacted ? std::upper_bound(order.begin(), order.end(), id_) - order.begin() : index_ + 1;
      settle();
      return *this;
    }

   private:
    void settle() {
      const auto& order = pool_->order_;
      while (index_ < order.size() && !pool_->contains(order[index_])) ++index_;
      id_ = index_ < order.size() && order[index_].generation <= newest_ ? order[index_] : Id{};
    }

    Owner* pool_;
    std::uint64_t newest_;
    std::size_t index_ = 0;
    Id id_;
  };

  static auto* address(auto& value) { return value ? &*value : nullptr; }

  template <class Value>
  static Value& alive(Value* value) {
    if (value == nullptr) throw Error("this handle's object has been removed; check with contains()");
    return *value;
  }

  std::deque<Slot, Recycled<Slot>> slots_;
  std::vector<std::uint32_t> free_;
  std::vector<Id> order_;  // in order of creation; stale handles are erased once they outnumber the others
  std::uint64_t generations_ = 0;
};

}  // namespace coinop
