/// @file
/// Rigid bodies in collision classes, simulated by Box2D. Lengths are in pixels, times in seconds, angles in radians
/// and masses in kilograms. See docs/physics.md.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "coinop/callback.hpp"
#include "coinop/collision_classes.hpp"
#include "coinop/color.hpp"
#include "coinop/inspection.hpp"
#include "coinop/joints.hpp"
#include "coinop/life.hpp"
#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"
#include "coinop/touches.hpp"

namespace coinop {

class Canvas;
class PhysicsState;

/// The handle of a body in a PhysicsWorld.
using RigidBody = Handle<struct RigidBodyTag>;

/// Identifies one of a body's shapes.
struct Fixture {
  RigidBody body{};          ///< The body that the shape belongs to.
  std::uint32_t number = 0;  ///< Its number within the body. The shape that the body was added with is 0.

  /// Compares two fixtures by body, and then by number.
  friend auto operator<=>(const Fixture&, const Fixture&) = default;
};

/// A line segment that is solid from both sides.
struct EdgeShape {
  Vec2 from{};  ///< One end.
  Vec2 to{};    ///< The other end.
};

/// Connected segments for ground, with no seams for a body to snag on. A chain is solid from one side only: from above
/// where it runs left to right, and so from the outside of a clockwise loop.
struct ChainShape {
  std::vector<Vec2> points;  ///< Its vertices: at least two, or three for a loop.
  bool loop = false;         ///< Whether the last vertex is joined to the first.
};

/// A Circle, Rect, Polygon, EdgeShape or ChainShape, in coordinates relative to the body's position.
using BodyShape = std::variant<Shape, EdgeShape, ChainShape>;

/// Returns the smallest convex polygon around these points, for example to give a jagged rock a shape. Throws unless
/// the result has 3 to 12 points.
Polygon convex_hull(std::span<const Vec2> points);

/// What moves a body.
enum class BodyType : std::uint8_t {
  fixed,      ///< It moves only by set_position() and set_angle(). Box2D calls this static.
  kinematic,  ///< It moves at its own velocity, and nothing pushes it.
  dynamic,    ///< It is moved by gravity, forces, joints and collisions.
};

/// What a shape is made of.
struct Material {
  float density = 1;      ///< Its mass in kilograms for each square metre.
  float friction = 0.2F;  ///< Its coefficient of friction. 0 is perfectly slippery.
  float bounce = 0;       ///< Its restitution: 0 does not bounce, and 1 bounces back at full speed.
};

/// The options of PhysicsWorld::add.
struct BodyOptions {
  BodyType type = BodyType::dynamic;  ///< What moves the body.
  Vec2 position{};                    ///< Where it starts.
  float angle = 0;                    ///< The angle at which it starts.
  Vec2 velocity{};                    ///< Its velocity at the start, in pixels a second.
  float spin = 0;                     ///< Its angular velocity at the start, in radians a second.
  bool sensor = false;  ///< Whether its first shape is a sensor, which causes events but neither pushes nor is pushed.
  bool bullet = false;  ///< Whether it is tested along its whole path, so that it cannot skip past a thin body.
  bool fixed_rotation = false;  ///< Whether forces and collisions are kept from turning it.
  Material material{};          ///< The material of its first shape.
  std::optional<float> mass{};  ///< A mass to use instead of the one that its shapes' areas and densities give.
  float damping = 0;            ///< How quickly it loses velocity, as if from air resistance.
  float spin_damping = 0;       ///< How quickly it loses angular velocity.
  float gravity_scale = 1;      ///< The factor by which the world's gravity is multiplied for it.
  std::optional<Life> owner{};  ///< If given, the body is removed when this dies.
};

/// The options of RigidBodies::attach.
struct FixtureOptions {
  std::string_view kind{};  ///< The shape's collision class. By default it is the body's.
  bool sensor = false;      ///< Whether the shape is a sensor, which causes events but neither pushes nor is pushed.
  Material material{};      ///< What the shape is made of.
};

/// The options of a PhysicsWorld.
struct PhysicsOptions {
  Vec2 gravity{};    ///< The acceleration of gravity, in pixels a second squared.
  float meter = 32;  ///< How many pixels make a metre. Choose about the size of a typical body.
};

/// The part of PhysicsWorld that does not depend on the type of its values. Unless it says otherwise, a function throws
/// if a body, fixture or joint has been removed or a number is out of range, and then changes nothing.
class RigidBodies : public Inspected {
 public:
  /// A list of collision class names, such as `{"crate", "wall"}`. An empty list means every class.
  using Names = CollisionClasses::Names;

  /// Takes over the bodies of `other`, which may then only be assigned to or destroyed.
  RigidBodies(RigidBodies&& other) noexcept;
  /// Replaces this world with `other`, which may then only be assigned to or destroyed.
  RigidBodies& operator=(RigidBodies&& other) noexcept;
  /// Destroys the world, with its bodies and joints.
  ~RigidBodies() override;

  /// Returns false once the body has been removed or its owner has died.
  bool contains(RigidBody body) const;
  /// Returns the number of bodies.
  std::size_t size() const;
  /// Returns the collision classes that the world was created with.
  const CollisionClasses& classes() const;
  /// Returns the acceleration of gravity.
  Vec2 gravity() const;
  /// Sets the acceleration of gravity. A change wakes every body.
  void set_gravity(Vec2 gravity);

  /// Returns the body's position.
  Vec2 position(RigidBody body) const;
  /// Returns the body's position before the last step, for use with Canvas::between.
  Vec2 position_before(RigidBody body) const;
  /// Returns the body's angle.
  float angle(RigidBody body) const;
  /// Returns the transform from the body's coordinates to the world's.
  Transform transform(RigidBody body) const;
  /// Returns the body's velocity.
  Vec2 velocity(RigidBody body) const;
  /// Returns the body's angular velocity.
  float spin(RigidBody body) const;
  /// Returns the body's mass, or 0 if the body is not dynamic.
  float mass(RigidBody body) const;
  /// Returns the body's type.
  BodyType type(RigidBody body) const;
  /// Returns false if set_enabled() has turned the body off.
  bool enabled(RigidBody body) const;
  /// Returns whether the body is fixed, or has come to rest and costs almost nothing until something disturbs it.
  bool asleep(RigidBody body) const;

  /// Teleports the body. It hits nothing on the way.
  void set_position(RigidBody body, Vec2 position);
  /// Turns the body to this angle at once.
  void set_angle(RigidBody body, float angle);
  /// Sets the body's velocity, unless the body is fixed.
  void set_velocity(RigidBody body, Vec2 velocity);
  /// Sets the body's angular velocity, unless the body is fixed.
  void set_spin(RigidBody body, float spin);
  /// Sets how quickly the body loses velocity and angular velocity.
  void set_damping(RigidBody body, float damping, float spin_damping = 0);
  /// Sets the factor by which gravity is multiplied for the body.
  void set_gravity_scale(RigidBody body, float scale);
  /// Changes the body's type. A body that becomes fixed stops.
  void set_type(RigidBody body, BodyType type);
  /// Sets the collision class of the body, and of each of its shapes that has no class of its own.
  void set_kind(RigidBody body, std::string_view kind);
  /// Turns the body on or off. While it is off it stays where it is, touches nothing, and no query finds it.
  void set_enabled(RigidBody body, bool enabled);

  /// Applies a force to a dynamic body throughout the next step. `point` is in the world's coordinates, and defaults to
  /// the centre of mass.
  void apply_force(RigidBody body, Vec2 force, std::optional<Vec2> point = {});
  /// Applies an impulse to a dynamic body at once. `point` is in the world's coordinates, and defaults to the centre of
  /// mass.
  void apply_impulse(RigidBody body, Vec2 impulse, std::optional<Vec2> point = {});
  /// Applies a torque to a dynamic body throughout the next step.
  void apply_torque(RigidBody body, float torque);
  /// Applies an angular impulse to a dynamic body at once.
  void apply_spin_impulse(RigidBody body, float impulse);

  /// Adds another shape to a body.
  Fixture attach(RigidBody body, const BodyShape& shape, const FixtureOptions& options = {});
  /// Removes a shape from its body. Returns false if the shape or the body had already been removed.
  bool detach(Fixture fixture);
  /// Replaces one of a body's shapes. Whatever it touches both before and after causes no new event. Write `{body}` for
  /// a body's first shape.
  void reshape(Fixture fixture, const BodyShape& shape);

  /// Joins two bodies, of which at least one must be dynamic. They pass through each other unless `collide` is true.
  /// The joint is removed when either body is.
  Joint join(RigidBody first, RigidBody second, const JointOptions& options, bool collide = false);
  /// Grabs a dynamic body at `point`, as a mouse pointer would. Move the grip with set_target().
  Joint drag(RigidBody body, Vec2 point, const DragOptions& options = {});
  /// Returns whether the joint still exists.
  bool contains(Joint joint) const;
  /// Removes a joint. Returns false if it had already been removed.
  bool remove(Joint joint);
  /// Changes the motor of a revolute, prismatic or wheel joint. A strength of 0 turns it off.
  void set_motor(Joint joint, const JointMotor& motor);
  /// Moves the point towards which a joint from drag() pulls.
  void set_target(Joint joint, Vec2 target);
  /// Returns the angle of a revolute or wheel joint, the translation of a prismatic joint, or the length of a distance
  /// joint.
  float travel(Joint joint) const;
  /// Returns the force on the joint in the last step. To make a joint that breaks, remove it when this passes a limit.
  Vec2 force(Joint joint) const;

  /// Draws the outline of every shape, for debugging. Sensors are fainter.
  void draw(const Canvas& canvas, Color color = colors::white) const {
    describe_shapes([&](DebugShape shape) {
      shape.color = color.faded(shape.color == sensing ? 0.5F : 1);
      draw_debug_shape(canvas, shape, 1);
    });
  }
  /// @private
  void count_into(Census& census) const override;
  /// @private
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

 protected:
  /// @private
  struct Meeting {
    RigidBody first;
    RigidBody second;
    std::size_t first_kind = 0;
    std::size_t second_kind = 0;
    Contact contact;
  };

  /// @private
  RigidBodies(CollisionClasses classes, const PhysicsOptions& options);

  /// @private
  RigidBody insert(const BodyShape& shape, std::string_view kind, const BodyOptions& options);
  /// @private
  bool erase(RigidBody body);
  /// @private
  void require(RigidBody body) const;
  /// @private
  /// Steps the world, and returns the contacts in order of the bodies' addition. `removed` is called for each body that
  /// is removed because its owner has died.
  std::span<const Meeting> advance(float dt, Callback<void(RigidBody)> removed);
  /// @private
  Matches<RigidBody> bodies_in(const Shape& area, Names kinds) const;
  /// @private
  void each_along(Vec2 from, Vec2 to, Names kinds, Callback<void(RigidBody, const RayHit&)> visit) const;

 private:
  friend class PhysicsState;
  std::unique_ptr<PhysicsState> state_;
};

/// Rigid bodies in collision classes, with enter, stay and exit events and with queries. Each body carries a `Value`,
/// such as the handle of the entity that it belongs to.
template <class Value>
class PhysicsWorld : public WithTouches<RigidBodies, RigidBody, Value> {
 public:
  /// A list of collision class names, such as `{"crate", "wall"}`. An empty list means every class.
  using Names = CollisionClasses::Names;
  /// Where a ray hit a body.
  struct Found : RayHit {
    RigidBody body;  ///< The body that was hit.
    Value value;     ///< A copy of the body's value.
  };

  /// Creates an empty world.
  explicit PhysicsWorld(CollisionClasses classes, const PhysicsOptions& options = {})
      : WithTouches<RigidBodies, RigidBody, Value>(std::move(classes), options) {}

  /// Adds a body with one shape in the collision class `kind`, and returns its handle.
  RigidBody add(const BodyShape& shape, std::string_view kind, Value value, const BodyOptions& options = {}) {
    const RigidBody body = this->insert(shape, kind, options);
    if (body.slot >= values_.size()) values_.resize(body.slot + 1);
    values_[body.slot].emplace(std::move(value));
    return body;
  }
  /// Removes a body and its joints. This is safe at any time, even in a loop over events. Returns false if the body had
  /// already been removed.
  bool remove(RigidBody body) {
    if (!this->erase(body)) return false;
    release(body);
    return true;
  }
  /// Removes a joint.
  using RigidBodies::remove;
  /// Returns the value that the body was added with. Throws if the body has been removed.
  const Value& value(RigidBody body) const {
    this->require(body);
    return value_of(body);
  }

  /// Moves the bodies by `dt` seconds, and then works out the events. Call it once in each update, with Tick::dt or a
  /// fraction of it for slow motion.
  void update(float dt) {
    const auto meetings = this->advance(dt, [this](RigidBody body) { release(body); });
    this->begin_touches();
    for (const auto& met : meetings) {
      // Discarding the old events can destroy a value, and its destructor may have removed either body.
      if (!this->contains(met.first) || !this->contains(met.second)) continue;
      this->note_touch({{met.first, met.first_kind, value_of(met.first)},
                        {met.second, met.second_kind, value_of(met.second)},
                        met.contact});
    }
    this->end_touches();
  }

  /// Returns the values of the bodies of these classes that overlap `area`, in the order in which they were added.
  Matches<Value> in_area(const Shape& area, Names kinds = {}) const {
    Matches<Value> found;
    for (const RigidBody body : this->bodies_in(area, kinds)) found.push_back(value_of(body));
    return found;
  }
  /// Returns every body of these classes that the line from `from` to `to` hits, nearest first and each only once.
  Matches<Found> cast_all(Vec2 from, Vec2 to, Names kinds = {}) const {
    Matches<Found> found;
    this->each_along(from, to, kinds,
                     [&](RigidBody at, const RayHit& hit) { found.push_back({hit, at, value_of(at)}); });
    std::ranges::sort(found, {}, [](const Found& one) { return std::pair(one.fraction, one.body); });
    return found;
  }
  /// Returns the nearest body of these classes that the line from `from` to `to` hits, if there is one.
  std::optional<Found> cast(Vec2 from, Vec2 to, Names kinds = {}) const {
    std::optional<Found> nearest;
    this->each_along(from, to, kinds, [&](RigidBody at, const RayHit& hit) {
      if (nearest && std::pair(nearest->fraction, nearest->body) < std::pair(hit.fraction, at)) return;
      nearest = Found{hit, at, value_of(at)};
    });
    return nearest;
  }

 private:
  // The slot is emptied before the value's destructor runs, because that destructor may add and remove bodies.
  void release(RigidBody body) { std::exchange(values_[body.slot], std::nullopt); }
  const Value& value_of(RigidBody body) const {
    const std::optional<Value>& held = values_[body.slot];
    if (!held) throw Error("this body has been removed");
    return *held;
  }

  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
