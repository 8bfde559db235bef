// The things of a game: plain structs of several kinds, updated, found and drawn together.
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

// A handle to an entity. It tests false once the entity is removed, and `->` then throws.
template <class T>
class Ref : public Life {
 public:
  Ref() = default;

  T* get() const { return *this ? object_ : nullptr; }
  T* operator->() const {
    if (!*this) throw Error("this entity has been removed; test its handle first");
    return object_;
  }
  T& operator*() const { return *operator->(); }
  // It is dead at once, and destroyed at the next sweep: the code that removes it may go on using it.
  void remove() const { end(); }

 private:
  template <class...>
  friend class Entities;
  Ref(Life life, T* object) : Life(std::move(life)), object_(object) {}

  T* object_ = nullptr;
};

// Entities never move. Any loop may add and remove them: it skips the dead and leaves the new for the next loop.
template <class... Kinds>
class Entities : public Inspected {
 public:
  Entities() = default;
  Entities(const Entities&) = delete;
  Entities& operator=(const Entities&) = delete;
  Entities(Entities&&) noexcept = default;
  Entities& operator=(Entities&&) noexcept = default;
  // Destructors run while there is still somewhere for them to spawn.
  ~Entities() override { clear(); }

  // Builds it in place.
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
  template <class T>
  Ref<T> add(T entity) {
    return spawn<T>(std::move(entity));
  }

  // for (auto [ref, rock] : entities.all<Rock>()), in order of creation
  template <class T>
  auto all() {
    return View<T, Ref<T>, T>(*this);
  }
  template <class T>
  auto all() const {
    return View<T, Life, const T>(*this);
  }
  // Calls `visit(ref, entity)` for each of every kind that it accepts, kind by kind.
  template <class Visit>
  void each(const Visit& visit) {
    static_assert((std::invocable<const Visit&, const Ref<Kinds>&, Kinds&> || ...), "visit(ref, entity) fits no kind");
    const std::uint64_t newest = serials_;
    (each_of<Kinds>(*this, visit, newest), ...);
  }
  template <class Visit>
  void each(const Visit& visit) const {
    static_assert((std::invocable<const Visit&, const Life&, const Kinds&> || ...), "visit(life, entity) fits no kind");
    (each_of<Kinds>(*this, visit, serials_), ...);
  }

  template <class T>
  std::size_t count() const {
    return std::ranges::count_if(std::get<Store<T>>(stores_).order, [](auto* slot) { return bool(slot->ref); });
  }
  std::size_t size() const { return (count<Kinds>() + ...); }
  template <class T, class Test>
  Matches<Ref<T>> where(const Test& test) {
    Matches<Ref<T>> found;
    for (const auto [ref, entity] : all<T>()) {
      if (test(entity)) found.push_back(ref);
    }
    return found;
  }
  // By its `position`. The handle tests false if none is closer than `within`.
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

  // Calls each one's `update(ref, arguments...)` or `update(arguments...)`, kind by kind, and then sweeps.
  template <class... Arguments>
  void update(Arguments&&... arguments) {
    const std::uint64_t newest = serials_;
    (update_all<Kinds>(newest, arguments...), ...);
    sweep();
  }
  // Calls each one's `draw(arguments...)`: lowest `depth` or `depth()` first, 0 for a kind with neither, then in order
  // of creation.
  template <class... Arguments>
  void draw(Arguments&&... arguments) const {
    const Loop busy(loops_);
    // Borrowed, not shared, as one of them may draw the rest again in a mirror.
    std::vector<Drawn> drawn = std::exchange(drawn_, {});
    drawn.clear();
    (queue<Kinds>(drawn), ...);
    std::ranges::sort(drawn, {}, [](const Drawn& one) { return std::pair(one.depth, one.serial); });
    for (const Drawn& one : drawn) (draw_as<Kinds>(one, arguments...), ...);
    drawn_ = std::move(drawn);
  }

  void count_into(Census& census) const override { (census.add(typeid(Kinds), count<Kinds>()), ...); }

  // Destroys the dead. Within a loop it does nothing.
  void sweep() {
    if (loops_ > 0) return;
    const Loop busy(loops_);
    (sweep_of<Kinds>(), ...);
  }
  void clear() {
    each([](const auto& ref, auto& /*entity*/) { ref.remove(); });
    sweep();
  }

 private:
  template <class T>
  struct Slot {
    std::optional<T> object;
    Lifetime lifetime;  // after the object, so that handles are dead when its destructor runs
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
    // Looking for the name too makes a `draw` of the wrong form an error, not a silence.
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
    // A destructor may spawn, and must not be given a slot that is still being emptied.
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
