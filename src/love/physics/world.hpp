// LÖVE's World, a thin wrapper of b2World. Most of its code decides when Box2D may be changed and when Lua may be
// called.
//
// Box2D calls the game's Lua callbacks in the middle of a step, or while it destroys a body, and at that point it must
// be neither changed nor unwound by a Lua error. So every operation that can trigger a callback goes through run(). An
// operation that a callback requests is queued until Box2D has returned, and an error in a callback is caught, kept,
// and raised afterwards.
#pragma once

#include <box2d/b2_world.h>
#include <box2d/b2_world_callbacks.h>

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "coinop/inspection.hpp"
#include "love/physics/units.hpp"

namespace coinop::love::bodies {

class Contact;

class World final : public Object, Inspected, b2ContactListener, b2ContactFilter, b2DestructionListener {
 public:
  static const Type kind;
  enum Event : std::uint8_t { begin_contact, end_contact, pre_solve, post_solve };

  World(b2Vec2 gravity, bool may_sleep);
  ~World() override { close(); }
  const Type& type() const override { return kind; }

  bool is_destroyed() const { return !box2d_; }
  bool is_stepping() const { return is_stepping_; }
  // These three return the b2World, and throw if it has been destroyed.
  b2World& get() const;
  // Also throws during a step.
  b2World& unlocked() const;
  // Also throws during any callback, including those outside a step, as when destroying a body ends a contact.
  b2World& idle() const;

  // Runs a task that may trigger callbacks, or that must not run during one. From within a callback, the task is
  // queued. After an error in a callback the remaining callbacks are skipped, and the error is raised from here.
  void run(lua_State* state, std::function<void()> task);
  void update(lua_State* state, const Units& units, float dt, int velocity_iterations, int position_iterations);
  void destroy(lua_State* state);

  void count_into(Census& census) const override;
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

  // The static body to which mouse joints are attached. Lua never sees it.
  b2Body& ground() const { return *ground_; }
  std::shared_ptr<Contact> contact_of(b2Contact& contact);

  std::array<Reference, 4> callbacks;  // by Event
  Reference filter;

 private:
  struct SavedPose {
    b2Body* body;
    b2Vec2 position;
    float angle;
  };

  void BeginContact(b2Contact* contact) override { report(begin_contact, *contact); }
  void EndContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override { report(pre_solve, *contact); }
  void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
    report(post_solve, *contact, impulse);
  }
  bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
  void SayGoodbye(b2Joint* joint) override;
  void SayGoodbye(b2Fixture* fixture) override;

  void report(Event event, b2Contact& contact, const b2ContactImpulse* impulse = nullptr);
  const std::shared_ptr<Contact>& track(b2Contact& contact);
  // Runs `action` in lua_pcall, because a Lua error must not unwind through Box2D.
  void protect(Callback<void(Call&)> action);
  void restore(const SavedPose& pose);
  void close();
  void record_update(const Units& units);
  bool is_recently_updated() const;

  std::unique_ptr<b2World> box2d_;
  b2Body* ground_ = nullptr;
  // The Lua objects of contacts that are touching. Only these can be cached, because Box2D reports the end of no
  // others.
  std::unordered_map<const b2Contact*, std::shared_ptr<Contact>> touching_;
  std::deque<std::function<void()>> tasks_;
  std::vector<SavedPose> saved_poses_;  // from the start of the step
  Call* caller_ = nullptr;              // set while tasks run
  std::optional<Reference> failure_;
  bool is_stepping_ = false;
  // These two are for the overlay, and are set by each update.
  float meter_ = 0;
  std::uint64_t update_number_ = 0;  // counted across all worlds
};

// Walks one of Box2D's linked lists up to `end`, and returns the object that `object_of` finds for each node.
template <class Node, class ObjectOf>
std::vector<std::shared_ptr<Object>> list_objects(Node* node, const ObjectOf& object_of, const Node* end = nullptr) {
  std::vector<std::shared_ptr<Object>> all;
  for (; node != end; node = node->GetNext()) all.push_back(object_of(*node));
  return all;
}

Functions world_functions();

}  // namespace coinop::love::bodies
