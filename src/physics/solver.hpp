// Box2D's world, which holds the twins of solid and jointed bodies. Pixels become metres here.
#pragma once

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>
#include <box2d/b2_world_callbacks.h>

#include <optional>
#include <span>
#include <vector>

#include "physics/body.hpp"
#include "physics/scale.hpp"

namespace coinop::physics {

struct Encounter {
  std::uint32_t first_slot = 0;
  std::uint32_t second_slot = 0;
  std::size_t first_kind = 0;
  std::size_t second_kind = 0;
  Contact contact;
};

class Solver final : public Scale, b2ContactFilter, b2ContactListener, b2DestructionListener {
 public:
  Solver(const CollisionClasses& classes, float meter);

  void set_gravity(Vec2 gravity);

  // Makes the body's twin if it has none.
  b2Body& twin_of(Body& body);
  void remove_twin(Body& body);
  // If it has neither solid shapes nor joints any more.
  void drop_idle_twin(Body& body);
  // Whether the twin's place or speed is out of range, or not a number.
  bool has_run_away(const Body& body) const;
  // Its joints are lost.
  void remake_twin(Body& body);
  void add_part(Body& body, const Part& part);
  void remove_part(const Body& body, const Part& part);
  // Each tells the twin, if there is one, of a change.
  void send_place(const Body& body) const;
  void send_motion(const Body& body) const;
  void send_settings(const Body& body) const;
  void send_force(const Body& body) const;
  void fetch(Body& body) const;

  // Call this for each body that its twin moves, and then step().
  void prepare(const Body& body, float dt);
  // Moves the twins of `bodies` under their forces, and adds every pair of solid shapes that touched. It leaves
  // `bodies` as they are. These and their helpers are in stepping.cpp.
  void step(float dt, std::span<const Body> bodies, std::vector<Encounter>& encounters);
  // What it bore in the last step.
  Vec2 load(Joint joint) const;

  Joint add_joint(b2JointDef& definition);
  bool remove_joint(Joint joint);
  bool contains(Joint joint) const { return joints_.contains(joint); }
  b2Joint& joint(Joint joint) const;
  // What a joint with one body holds on to.
  b2Body& ground();

 private:
  bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
  void PreSolve(b2Contact* contact, const b2Manifold* before) override;
  void SayGoodbye(b2Joint* joint) override;
  void SayGoodbye(b2Fixture* /*fixture*/) override {}
  void note(b2Contact& contact);
  // It stops early if a body is slowed and more parts are allowed. False if a body ran out of range.
  bool try_step(float dt, int parts, std::span<const Body> bodies);
  void send_forces(std::span<const Body> bodies) const;
  void note_speed(const b2Body& twin);
  void go_back(std::span<const Body> bodies) const;
  Vec2 load(b2Joint& joint) const;
  void add_loads(float share, float dt);
  void forget_loads_of_awake_joints();

  const CollisionClasses* classes_;
  float last_dt_ = 0;
  float fastest_ = 0;  // of the prepared bodies: the square of how many times the cap it would move
  float part_dt_ = 0;
  bool has_met_cap_ = false;  // in this try at a step
  bool has_warned_of_speed_ = false;
  // By a joint's slot: its mean force over a divided step, of which Box2D remembers only the last part. It is kept
  // until the joint is solved again. The list is empty while no joint has one.
  std::vector<std::optional<Vec2>> loads_;
  std::vector<Vec2> load_sums_;
  b2World world_{{0, 0}};
  b2Body* ground_ = nullptr;
  Pool<b2Joint*, JointTag> joints_;
  std::vector<Joint> joint_ids_;  // by slot
  std::vector<Encounter>* encounters_ = nullptr;
};

}  // namespace coinop::physics
