// Rigid bodies in collision classes. Lengths are pixels, times seconds, angles radians and masses kilograms.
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

using RigidBody = Handle<struct RigidBodyTag>;

// One of a body's shapes.
struct Fixture {
  RigidBody body{};
  std::uint32_t number = 0;  // the shape that it was added with is 0

  friend auto operator<=>(const Fixture&, const Fixture&) = default;
};

// Solid from both sides.
struct EdgeShape {
  Vec2 from{};
  Vec2 to{};
};

// Ground without seams, solid from one side: from above where it runs left to right, so from outside a clockwise loop.
struct ChainShape {
  std::vector<Vec2> points;
  bool loop = false;
};

// A Circle, Rect, Polygon, EdgeShape or ChainShape, placed about the body's own position.
using BodyShape = std::variant<Shape, EdgeShape, ChainShape>;

// The smallest convex polygon round these points: for a jagged rock.
Polygon convex_hull(std::span<const Vec2> points);

// A fixed body never moves. A kinematic one moves at its own velocity, and nothing pushes it.
enum class BodyType : std::uint8_t { fixed, kinematic, dynamic };

struct Material {
  float density = 1;  // kilograms a square metre
  float friction = 0.2F;
  float bounce = 0;
};

struct BodyOptions {
  BodyType type = BodyType::dynamic;
  Vec2 position{};
  float angle = 0;
  Vec2 velocity{};
  float spin = 0;
  bool sensor = false;  // it gives events, and neither pushes nor is pushed
  bool bullet = false;  // it meets all that lies on its way, however fast it goes
  bool fixed_rotation = false;
  Material material{};
  std::optional<float> mass{};  // in place of what its shapes weigh
  float damping = 0;
  float spin_damping = 0;
  float gravity_scale = 1;
  std::optional<Life> owner{};  // the body goes when this dies
};

struct FixtureOptions {
  std::string_view kind{};  // by default, the class of the body
  bool sensor = false;
  Material material{};
};

struct PhysicsOptions {
  Vec2 gravity{};
  float meter = 32;  // in pixels: about the size of a common body
};

// The part of PhysicsWorld that does not depend on its values. A call throws for a body, fixture or joint that is
// gone, or a number that is out of range, and then changes nothing.
class RigidBodies : public Inspected {
 public:
  using Names = CollisionClasses::Names;

  RigidBodies(RigidBodies&& other) noexcept;
  RigidBodies& operator=(RigidBodies&& other) noexcept;
  ~RigidBodies() override;

  bool contains(RigidBody body) const;
  std::size_t size() const;
  const CollisionClasses& classes() const;
  Vec2 gravity() const;
  void set_gravity(Vec2 gravity);

  Vec2 position(RigidBody body) const;
  // Where the last step found it, for Canvas::between.
  Vec2 position_before(RigidBody body) const;
  float angle(RigidBody body) const;
  Transform transform(RigidBody body) const;
  Vec2 velocity(RigidBody body) const;
  float spin(RigidBody body) const;
  float mass(RigidBody body) const;
  BodyType type(RigidBody body) const;
  bool enabled(RigidBody body) const;
  // At rest, and costing almost nothing until something disturbs it.
  bool asleep(RigidBody body) const;

  // A jump: it meets nothing on the way.
  void set_position(RigidBody body, Vec2 position);
  void set_angle(RigidBody body, float angle);
  void set_velocity(RigidBody body, Vec2 velocity);
  void set_spin(RigidBody body, float spin);
  void set_damping(RigidBody body, float damping, float spin_damping = 0);
  void set_gravity_scale(RigidBody body, float scale);
  void set_type(RigidBody body, BodyType type);
  // For the body, and each of its shapes that has no class of its own.
  void set_kind(RigidBody body, std::string_view kind);
  // While it is off it stays where it is, touches nothing, and no query finds it.
  void set_enabled(RigidBody body, bool enabled);

  // A force or torque acts through the next step, an impulse at once. `point` is in the world; by default it is the
  // centre of mass. They move only dynamic bodies.
  void apply_force(RigidBody body, Vec2 force, std::optional<Vec2> point = {});
  void apply_impulse(RigidBody body, Vec2 impulse, std::optional<Vec2> point = {});
  void apply_torque(RigidBody body, float torque);
  void apply_spin_impulse(RigidBody body, float impulse);

  Fixture attach(RigidBody body, const BodyShape& shape, const FixtureOptions& options = {});
  bool detach(Fixture fixture);
  // What it touches both before and after gives no new event. `{body}` names a body's first shape.
  void reshape(Fixture fixture, const BodyShape& shape);

  // Joined bodies pass through each other unless they `collide`. A joint goes when either body does.
  Joint join(RigidBody first, RigidBody second, const JointOptions& options, bool collide = false);
  // Takes hold of the body at `point`; set_target() then moves that.
  Joint drag(RigidBody body, Vec2 point, const DragOptions& options = {});
  bool contains(Joint joint) const;
  bool remove(Joint joint);
  void set_motor(Joint joint, const JointMotor& motor);
  void set_target(Joint joint, Vec2 target);
  // The angle of a hinge or wheel, the travel of a slider, or the length of a rod.
  float travel(Joint joint) const;
  // What it bore in the last step: remove it past some limit, and it breaks.
  Vec2 force(Joint joint) const;

  // Every shape's outline, to see what the world sees. Sensors are fainter.
  void draw(const Canvas& canvas, Color color = colors::white) const {
    describe_shapes([&](DebugShape shape) {
      shape.color = color.faded(shape.color == sensing ? 0.5F : 1);
      draw_debug_shape(canvas, shape, 1);
    });
  }
  void count_into(Census& census) const override;
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

 protected:
  struct Meeting {
    RigidBody first;
    RigidBody second;
    std::size_t first_kind = 0;
    std::size_t second_kind = 0;
    Contact contact;
  };

  RigidBodies(CollisionClasses classes, const PhysicsOptions& options);

  RigidBody insert(const BodyShape& shape, std::string_view kind, const BodyOptions& options);
  bool erase(RigidBody body);
  void require(RigidBody body) const;
  // In order of the bodies' addition. `removed` hears of each body whose owner has died.
  std::span<const Meeting> advance(float dt, Callback<void(RigidBody)> removed);
  Matches<RigidBody> bodies_in(const Shape& area, Names kinds) const;
  void each_along(Vec2 from, Vec2 to, Names kinds, Callback<void(RigidBody, const RayHit&)> visit) const;

 private:
  friend class PhysicsState;
  std::unique_ptr<PhysicsState> state_;
};

// Each body carries a value, such as the handle of the entity that it belongs to.
template <class Value>
class PhysicsWorld : public WithTouches<RigidBodies, RigidBody, Value> {
 public:
  using Names = CollisionClasses::Names;
  struct Found : RayHit {
    RigidBody body;
    Value value;
  };

  explicit PhysicsWorld(CollisionClasses classes, const PhysicsOptions& options = {})
      : WithTouches<RigidBodies, RigidBody, Value>(std::move(classes), options) {}

  RigidBody add(const BodyShape& shape, std::string_view kind, Value value, const BodyOptions& options = {}) {
    const RigidBody body = this->insert(shape, kind, options);
    if (body.slot >= values_.size()) values_.resize(body.slot + 1);
    values_[body.slot].emplace(std::move(value));
    return body;
  }
  // Safe at any time, as in a loop over events. Returns false if it was already gone.
  bool remove(RigidBody body) {
    if (!this->erase(body)) return false;
    release(body);
    return true;
  }
  using RigidBodies::remove;
  const Value& value(RigidBody body) const {
    this->require(body);
    return value_of(body);
  }

  // Call once in each update, with Tick::dt or a slowed one. It moves the bodies and then works out the events.
  void update(float dt) {
    const auto meetings = this->advance(dt, [this](RigidBody body) { release(body); });
    this->begin_touches();
    for (const auto& met : meetings) {
      if (!this->contains(met.first) || !this->contains(met.second))
        continue;  // removed by a value that an old event let go
      this->note_touch({{met.first, met.first_kind, value_of(met.first)},
                        {met.second, met.second_kind, value_of(met.second)},
                        met.contact});
    }
    this->end_touches();
  }

  // In order of addition.
  Matches<Value> in_area(const Shape& area, Names kinds = {}) const {
    Matches<Value> found;
    for (const RigidBody body : this->bodies_in(area, kinds)) found.push_back(value_of(body));
    return found;
  }
  // Nearest first, each body once.
  Matches<Found> cast_all(Vec2 from, Vec2 to, Names kinds = {}) const {
    Matches<Found> found;
    this->each_along(from, to, kinds,
                     [&](RigidBody at, const RayHit& hit) { found.push_back({hit, at, value_of(at)}); });
    std::ranges::sort(found, {}, [](const Found& one) { return std::pair(one.fraction, one.body); });
    return found;
  }
  std::optional<Found> cast(Vec2 from, Vec2 to, Names kinds = {}) const {
    std::optional<Found> nearest;
    this->each_along(from, to, kinds, [&](RigidBody at, const RayHit& hit) {
      if (nearest && std::pair(nearest->fraction, nearest->body) < std::pair(hit.fraction, at)) return;
      nearest = Found{hit, at, value_of(at)};
    });
    return nearest;
  }

 private:
  // The slot is empty before the value's destructor runs, as that may add and remove bodies.
  void release(RigidBody body) { std::exchange(values_[body.slot], std::nullopt); }
  const Value& value_of(RigidBody body) const {
    const std::optional<Value>& held = values_[body.slot];
    if (!held) throw Error("this body has been removed");
    return *held;
  }

  std::vector<std::optional<Value>> values_;
};

}  // namespace coinop
