/// @file
/// A container for the objects that come and go in a game, such as enemies and shots. An entity is a plain struct of
/// the game's own, with no base class. See docs/kit.md.
#pragma once

#include <algorithm>
#include <concepts>
#include <deque>
#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "coinop/error.hpp"
#include "coinop/inspection.hpp"
#include "coinop/life.hpp"
#include "coinop/matches.hpp"
#include "coinop/math.hpp"

namespace coinop {

/// A handle to an entity, which is safe to keep after the entity has gone. It tests false once the entity is removed.
/// As a Life, it can be the owner of a timer, a collider or a body.
template <class T>
class Ref : public Life {
 public:
  /// Makes a handle to nothing, which tests false.
  Ref() = default;

  /// Returns the entity, or null once it has been removed.
  T* get() const { return *this ? object_ : nullptr; }
  /// Accesses the entity's members. Throws once it has been removed.
  T* operator->() const {
    if (!*this) throw Error("this entity has been removed; test its handle first");
    return object_;
  }
  /// Returns the entity. Throws once it has been removed.
  T& operator*() const { return *operator->(); }
  /// Removes the entity, if it is still alive. Its handles test false at once, but the object lasts until the next
  /// Entities::sweep, so the code that removes it may go on using it.
  void remove() const { end(); }

 private:
  template <class...>
  friend class Entities;
  Ref(Life life, T* object) : Life(std::move(life)), object_(object) {}

  T* object_ = nullptr;
};

/// Owns, updates and draws entities of the types `Kinds`.
///
/// Entities never move in memory. Any loop over them may add and remove entities: it skips the removed ones, and leaves
/// the new ones for the next loop.
template <class... Kinds>
class Entities : public Inspected {
 public:
  Entities() = default;
  Entities(const Entities&) = delete;
  Entities& operator=(const Entities&) = delete;
  Entities(Entities&&) noexcept = default;
  Entities& operator=(Entities&&) noexcept = default;
  /// Destroys the entities before their storage, so that an entity's destructor may still spawn others.
  ~Entities() override { clear(); }

  /// Constructs an entity in place from `arguments`, and returns its handle. `T` need not be movable.
  template <class T, class... Arguments>
  Ref<T> spawn(Arguments&&... arguments) {
    const Loop busy(loops_);
    auto& store = std::get<Store<T>>(stores_);
    if (store.free.empty()) store.free.push_back(&store.slots.emplace_back());
    Slot<T>& slot = *store.free.back();
    store.free.pop_back();
    T& object = slot.object.emplace(std::forward<Arguments>(arguments)...);
    slot.ref = Ref<T>(slot.lifetime.life(), &object);
    slot.serial = ++serials_;
    store.order.push_back(&slot);
    return slot.ref;
  }
  /// Moves an entity into the container, and returns its handle.
  template <class T>
  Ref<T> add(T entity) {
    return spawn<T>(std::move(entity));
  }

  /// Returns a range of the living entities of one type, in order of creation.
  ///
  ///     for (auto [ref, rock] : entities.all<Rock>()) ...
  template <class T>
  auto all() {
    return View<T, Ref<T>, T>(*this);
  }
  /// Returns the same range read-only, with a Life in place of each Ref.
  template <class T>
  auto all() const {
    return View<T, Life, const T>(*this);
  }
  /// Calls `visit(ref, entity)` for each living entity of every type that `visit` accepts, one type at a time.
  template <class Visit>
  void each(const Visit& visit) {
    static_assert((std::invocable<const Visit&, const Ref<Kinds>&, Kinds&> || ...), "visit(ref, entity) fits no kind");
    const std::uint64_t newest = serials_;
    (each_of<Kinds>(*this, visit, newest), ...);
  }
  /// Calls `visit(life, entity)` in the same way, with read-only entities.
  template <class Visit>
  void each(const Visit& visit) const {
    static_assert((std::invocable<const Visit&, const Life&, const Kinds&> || ...), "visit(life, entity) fits no kind");
    (each_of<Kinds>(*this, visit, serials_), ...);
  }

  /// Counts the living entities of one type, in linear time.
  template <class T>
  std::size_t count() const {
    return std::ranges::count_if(std::get<Store<T>>(stores_).order, [](auto* slot) { return bool(slot->ref); });
  }
  /// Counts the living entities of all types, in linear time.
  std::size_t size() const { return (count<Kinds>() + ...); }
  /// Returns handles to the entities of one type for which `test(entity)` is true, in order of creation.
  template <class T, class Test>
  Matches<Ref<T>> where(const Test& test) {
    Matches<Ref<T>> found;
    for (const auto [ref, entity] : all<T>()) {
      if (test(entity)) found.push_back(ref);
    }
    return found;
  }
  /// Returns the entity of one type whose `position` member is closest to `point`; the oldest wins a tie. The handle
  /// tests false if none is closer than `within`.
  template <class T>
  Ref<T> nearest(Vec2 point, float within = std::numeric_limits<float>::infinity()) {
    Ref<T> best;
    for (const auto [ref, entity] : all<T>()) {
      const float gap = distance(point, entity.position);
      if (!(gap < within)) continue;
      within = gap;
      best = ref;
    }
    return best;
  }

  /// Calls each entity's `update(ref, arguments...)` or `update(arguments...)`, one type at a time, and then sweeps. A
  /// type with no `update` is skipped.
  template <class... Arguments>
  void update(Arguments&&... arguments) {
    const std::uint64_t newest = serials_;
    (update_all<Kinds>(newest, arguments...), ...);
    sweep();
  }
  /// Calls each entity's `draw(arguments...)`, ordered by lowest `depth` or `depth()` and then by creation. A type with
  /// neither has depth 0, and a type with no `draw` is skipped. Throws if a depth is NaN.
  template <class... Arguments>
  void draw(Arguments&&... arguments) const {
    const Loop busy(loops_);
    // The buffer is moved out while in use, because an entity's `draw` may call this function again, as a mirror does.
    std::vector<Drawn> drawn = std::exchange(drawn_, {});
    drawn.clear();
    (queue<Kinds>(drawn), ...);
    std::ranges::sort(drawn, {}, [](const Drawn& one) { return std::pair(one.depth, one.serial); });
    for (const Drawn& one : drawn) (draw_as<Kinds>(one, arguments...), ...);
    drawn_ = std::move(drawn);
  }

  /// Adds the count of each type to the debug overlay's list.
  void count_into(Census& census) const override { (census.add(typeid(Kinds), count<Kinds>()), ...); }

  /// Destroys the entities that have been removed. Inside a loop over the entities, it does nothing.
  void sweep() {
    if (loops_ > 0) return;
    const Loop busy(loops_);
    (sweep_of<Kinds>(), ...);
  }
  /// Removes every entity, and then sweeps.
  void clear() {
    each([](const auto& ref, auto& /*entity*/) { ref.remove(); });
    sweep();
  }

 private:
  template <class T>
  struct Slot {
    std::optional<T> object;
    Lifetime lifetime;  // declared after the object, so that handles test false when the object's destructor runs
    Ref<T> ref;
    std::uint64_t serial = 0;
  };
  template <class T>
  struct Store {
    std::deque<Slot<T>, Recycled<Slot<T>>> slots;
    Matches<Slot<T>*> order;
    Matches<Slot<T>*> free;
    Matches<Slot<T>*> dying;
  };
  struct Drawn {
    float depth;
    std::uint64_t serial;
    const void* store;
    const void* object;
  };

  // Counts a loop as running for as long as this guard exists, so that sweep() cannot destroy entities under it.
  class Loop {
   public:
    explicit Loop(int& count) : count_(&count) { ++count; }
    ~Loop() { --*count_; }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

   private:
    int* count_;
  };

  template <class T, class Handle, class Value>
  class View {
   public:
    /// @private
    struct Iterator {
      const View* view;
      std::size_t index;

      std::pair<const Handle&, Value&> operator*() const {
        const Ref<T>& ref = view->order_[index]->ref;
        return {ref, *ref.object_};
      }
      void operator++() { index = view->living_from(index + 1); }
      bool operator==(std::default_sentinel_t /*end*/) const { return index == view->size_; }
    };

    explicit View(const Entities& owner) : View(owner, owner.serials_) {}
    View(const Entities& owner, std::uint64_t newest)
        : busy_(owner.loops_), order_(std::get<Store<T>>(owner.stores_).order), size_(order_.size()) {
      while (size_ > 0 && order_[size_ - 1]->serial > newest) --size_;
    }
    Iterator begin() const { return {this, living_from(0)}; }
    std::default_sentinel_t end() const { return {}; }

   private:
    std::size_t living_from(std::size_t index) const {
      while (index < size_ && !order_[index]->ref) ++index;
      return index;
    }

    Loop busy_;
    const Matches<Slot<T>*>& order_;
    std::size_t size_;
  };

  template <class T, class Self, class Visit>
  static void each_of(Self& self, const Visit& visit, std::uint64_t newest) {
    using Kind = decltype(self.template all<T>());
    if constexpr (requires(typename Kind::Iterator at) { visit((*at).first, (*at).second); }) {
      for (const auto [ref, entity] : Kind(self, newest)) visit(ref, entity);
    }
  }

  template <class T, class... Arguments>
  void update_all(std::uint64_t newest, [[maybe_unused]] Arguments&... arguments) {
    if constexpr (requires(const Ref<T>& ref, T& entity) { entity.update(ref, arguments...); }) {
      for (const auto [ref, entity] : View<T, Ref<T>, T>(*this, newest)) entity.update(ref, arguments...);
    } else if constexpr (requires { &T::update; } || requires(T& entity) { entity.update(arguments...); }) {
      for (const auto [ref, entity] : View<T, Ref<T>, T>(*this, newest)) entity.update(arguments...);
    }
  }

  template <class T>
  static float depth_of(const T& entity) {
    if constexpr (requires(T& changeable) { changeable.depth(); }) {
      return static_cast<float>(entity.depth());
    } else if constexpr (requires { entity.depth; }) {
      return static_cast<float>(entity.depth);
    } else {
      return 0;
    }
  }
  template <class T>
  void queue(std::vector<Drawn>& drawn) const {
    const auto& store = std::get<Store<T>>(stores_);
    for (const Slot<T>* slot : store.order) {
      const T* entity = slot->ref.get();
      if (entity == nullptr) continue;
      drawn.push_back({depth_of(*entity), slot->serial, &store, entity});
      if (std::isnan(drawn.back().depth)) throw Error("an entity's depth is not a number");
    }
  }
  template <class T, class... Arguments>
  void draw_as(const Drawn& one, [[maybe_unused]] Arguments&... arguments) const {
    // Testing for the name as well turns a `draw` with the wrong parameters into a compile error, instead of skipping
    // it.
    if constexpr (requires { &T::draw; } || requires(T& entity) { entity.draw(arguments...); }) {
      if (one.store == &std::get<Store<T>>(stores_)) static_cast<const T*>(one.object)->draw(arguments...);
    }
  }

  template <class T>
  void sweep_of() {
    auto& store = std::get<Store<T>>(stores_);
    std::erase_if(store.order, [&store](Slot<T>* slot) {
      if (!slot->ref) store.dying.push_back(slot);
      return !slot->ref;
    });
    // A slot is freed only after its object is destroyed, because the destructor may spawn and must not reuse that
    // slot.
    for (Slot<T>* dead : store.dying) {
      dead->object.reset();
      store.free.push_back(dead);
    }
    store.dying.clear();
  }

  std::tuple<Store<Kinds>...> stores_;
  std::uint64_t serials_ = 0;
  mutable int loops_ = 0;
  mutable std::vector<Drawn> drawn_;
};

}  // namespace coinop
