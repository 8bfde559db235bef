// A World, and the rules for when Box2D may be changed and when Lua may be called.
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
#include "love/core/binding.hpp"
#include "love/physics/units.hpp"

namespace coinop::love::bodies {

class Contact;

class World final : public Object, Inspected, b2ContactListener, b2ContactFilter, b2DestructionListener {
 public:
  static const Type kind;
  enum Event : std::uint8_t { begin_contact, end_contact, pre_solve, post_solve };

  World(b2Vec2 gravity, bool may_sleep);
  ~World() override { close(); }
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  const Type& type() const override { return kind; }

  bool is_destroyed() const { return !box_; }
  bool is_stepping() const { return is_stepping_; }
  // Each throws if the world is destroyed.
  b2World& live() const;
  // Also if it is in a step.
  b2World& unlocked() const;
  // Also if it is in any of its callbacks, as when destroying a body ends a contact.
  b2World& idle() const;

  // For all that can make Box2D call back, or must not happen while it does. In a callback, the task waits until
  // Box2D has returned. An error in a callback silences the rest, and is raised from here.
  void run(lua_State* state, std::function<void()> task);
  void update(lua_State* state, const Units& units, float dt, int velocity_passes, int position_passes);
  void destroy(lua_State* state);

  void count_into(Census& census) const override;
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

  // What a mouse joint holds on to. Lua never sees it.
  b2Body& ground() const { return *ground_; }
  std::shared_ptr<Contact> contact_of(b2Contact& contact);

  std::array<Reference, 4> callbacks;  // by Event
  Reference filter;

 private:
  struct Place {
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
  const std::shared_ptr<Contact>& remember(b2Contact& contact);
  // No Lua error may unwind through Box2D.
  void protect(Callback<void(Call&)> action);
  void put_back(const Place& place);
  void close();
  void note_update(const Units& units);
  bool is_in_play() const;

  std::unique_ptr<b2World> box_;
  b2Body* ground_ = nullptr;
  // Box2D says when a contact that touches goes, and nothing of the others.
  std::unordered_map<const b2Contact*, std::shared_ptr<Contact>> touching_;
  std::deque<std::function<void()>> tasks_;
  std::vector<Place> places_;  // as the step began
  Call* caller_ = nullptr;     // while tasks run
  std::optional<Reference> failure_;
  bool is_stepping_ = false;
  // For the overlay, as of the last update.
  float meter_ = 0;
  std::uint64_t update_number_ = 0;  // among those of all worlds
};

Functions world_functions();

}  // namespace coinop::love::bodies
