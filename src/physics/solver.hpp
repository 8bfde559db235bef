// The Box2D world behind RigidBodies. It holds a b2Body for each body that has a solid shape or a joint. Changes are
// sent to Box2D as the game makes them, and the results are read back after each step. The conversion between pixels
// and metres happens here. The step itself is in stepping.cpp.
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

// Two shapes that touched during a step, by their bodies' slots and their collision classes.
struct ContactRecord {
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

  // Returns the body's b2Body, creating it if there is none.
  b2Body& box2d_body(Body& body);
  void remove_box2d_body(Body& body);
  // A b2Body is unused once it has neither fixtures nor joints.
  void remove_box2d_body_if_unused(Body& body);
  // Whether the b2Body's position or velocity is out of range or NaN.
  bool has_diverged(const Body& body) const;
  // Replaces the b2Body with a new one, which has no joints.
  void recreate_box2d_body(Body& body);
  void add_part(Body& body, const Part& part);
  void remove_part(const Body& body, const Part& part);
  // Each of these copies part of the body's state to its b2Body. All but send_force() accept a body that has none.
  void send_transform(const Body& body) const;
  void send_motion(const Body& body) const;
  void send_settings(const Body& body) const;
  void send_force(const Body& body) const;
  void read_back(Body& body) const;

  // Call this for each body that Box2D moves, and then call step().
  void prepare(const Body& body, float dt);
  // Steps Box2D, and appends a record for every pair of solid shapes that touched. `bodies` are not changed: call
  // read_back() for each afterwards.
  void step(float dt, std::span<const Body> bodies, std::vector<ContactRecord>& contacts);
  // Returns the joint's reaction force in the last step.
  Vec2 load(Joint joint) const;

  Joint add_joint(b2JointDef& definition);
  bool remove_joint(Joint joint);
  bool contains(Joint joint) const { return joints_.contains(joint); }
  b2Joint& joint(Joint joint) const;
  // Returns a static body to which a mouse joint can be attached.
  b2Body& ground();

 private:
  bool ShouldCollide(b2Fixture* first, b2Fixture* second) override;
  void PreSolve(b2Contact* contact, const b2Manifold* before) override;
  void SayGoodbye(b2Joint* joint) override;
  void SayGoodbye(b2Fixture* /*fixture*/) override {}
  void record_contact(b2Contact& contact);
  // Makes one attempt at the step, and gives up early if a body hits the speed limit while more substeps are allowed.
  // Returns false if a body diverged.
  bool try_step(float dt, int substeps, std::span<const Body> bodies);
  void send_forces(std::span<const Body> bodies) const;
  void check_speed(const b2Body& box2d);
  void roll_back(std::span<const Body> bodies) const;
  Vec2 load(b2Joint& joint) const;
  void add_loads(float share, float dt);
  void forget_loads_of_awake_joints();

  const CollisionClasses* classes_;
  float last_dt_ = 0;
  // The largest squared_limit_ratio() among the prepared bodies.
  float fastest_ = 0;
  float substep_dt_ = 0;
  bool has_hit_limit_ = false;  // in this attempt at a step
  bool has_warned_of_speed_ = false;
  // Each joint's mean force over a step that had substeps, by slot. Box2D remembers only the last substep. An entry is
  // kept until its joint is solved again, and the vector is empty while there is no entry.
  std::vector<std::optional<Vec2>> loads_;
  std::vector<Vec2> load_sums_;
  b2World world_{{0, 0}};
  b2Body* ground_ = nullptr;
  Pool<b2Joint*, JointTag> joints_;
  std::vector<Joint> joint_ids_;  // by slot
  std::vector<ContactRecord>* contacts_ = nullptr;
};

}  // namespace coinop::physics
