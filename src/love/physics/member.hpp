// The base class of Body, Fixture and Joint, which each wrap one Box2D object. As in LÖVE, such an object lives until
// it or its world is destroyed, whether or not Lua refers to it, so it holds a shared_ptr to itself for that long. It
// does not keep its world alive. Lua may still hold the wrapper afterwards, and using it then raises an error.
#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <string>

#include "love/physics/world.hpp"

namespace coinop::love::bodies {

template <class Self, class Box2DObject>
class Member : public Object {
 public:
  static Self& of(Box2DObject& box2d) { return *std::bit_cast<Self*>(box2d.GetUserData().pointer); }
  static const std::shared_ptr<Self>& shared_of(Box2DObject& box2d) { return of(box2d).shared(); }

  void attach(World& world, Box2DObject& box2d) {
    world_ = &world;
    box2d_ = &box2d;
    self_ = std::static_pointer_cast<Self>(shared_from_this());
    box2d.GetUserData().pointer = std::bit_cast<std::uintptr_t>(self_.get());
  }
  // Call this when the Box2D object is destroyed. It may delete this object.
  void detach() {
    box2d_ = nullptr;
    user_data_ = {};
    const auto last = std::move(self_);
  }

  bool is_destroyed() const { return box2d_ == nullptr; }
  // These three throw if the object has been destroyed.
  Box2DObject& get() const {
    if (is_destroyed()) throw Error(std::string("Attempt to use destroyed ") + Self::noun + ".");
    return *box2d_;
  }
  World& world() const {
    get();
    return *world_;
  }
  const std::shared_ptr<Self>& shared() const {
    get();
    return self_;
  }
  // Runs the task through World::run. The task is dropped if this object has been destroyed by the time it is due.
  void run(const Call& call, std::function<void(Self&)> task) const {
    world().run(call.state, [self = shared(), task = std::move(task)] {
      if (!self->is_destroyed()) task(*self);
    });
  }

  static Functions shared_methods() {
    return {
        {"destroy", [](Call& call, const Self& self) { self.run(call, &Self::destroy); }},
        {"isDestroyed", [](const Self& self) { return self.is_destroyed(); }},
        {"getUserData", [](const Self& self) { return self.shared()->user_data_; }},
        {"setUserData",
         [](Call& call, const Self& self) {
           Reference value(call.state, 2);
           self.shared()->user_data_ = std::move(value);
         }},
    };
  }

 private:
  friend Self;
  Member() = default;

  World* world_ = nullptr;
  Box2DObject* box2d_ = nullptr;
  std::shared_ptr<Self> self_;
  Reference user_data_;
};

}  // namespace coinop::love::bodies
