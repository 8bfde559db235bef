// The implementation of Solids. A move is a swept AABB test (sweep.cpp): the box advances to its first impact,
// responds, and continues with the rest of its move. On the way it may push weaker boxes, and afterwards it carries the
// boxes that stand on it (pushing.cpp).
//
// Two ideas keep a move cheap. The grid stores a fat box for each body, which is its box extended along its motion, so
// the grid is seldom updated, and a body whose fat box touches no other needs no query at all. And the scratch values
// in a body are never cleared: each has a stamp, and is valid only while that equals the world's counter.
#pragma once

#include <variant>
#include <vector>

#include "coinop/box_grid.hpp"
#include "coinop/solids.hpp"
#include "collision/solids/fixed_box.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

class SolidWorld {
 public:
  struct Body {
    Solid id;  // empty in a free slot
    FixedBox box;
    // The box that the grid stores: the body's own, plus room for its next few moves.
    FixedBox fat_box = box;
    // While this equals the world's stamp, no other fat box touches this one.
    std::uint64_t isolated_stamp = 0;
    std::uint64_t kind = 0;   // the bit of its collision class, or 0
    std::uint64_t meets = 0;  // the bits of the classes that it collides with
    int strength = 0;
    int tag = 0;
    bool one_way = false;
    bool carries = false;
    // The one-way platforms that the body has dropped through. It ignores them until it lands or moves up, because a
    // descending platform could otherwise get below it again.
    std::vector<Solid> dropped{};

    // Scratch values for the current move: how far the body can be pushed, where it started, and whether it is already
    // a rider.
    std::uint64_t room_stamp = 0;
    Fixed room = 0;
    std::uint64_t origin_stamp = 0;
    FixedVec origin{};
    std::uint64_t ride_stamp = 0;
  };

  // The bodies near an area, in order of creation. Queries nest, so they share one vector as a stack.
  class Nearby : NonCopyable {
   public:
    Nearby(SolidWorld& world, const Rect& area, std::uint32_t except = BoxGrid::none);
    // Finds the other bodies that may be in the path of `body` as it moves `by`.
    Nearby(SolidWorld& world, const Body& body, FixedVec by = {})
        : Nearby(world, body.box.swept(by).padded(), body.id.slot) {}
    ~Nearby() { world_.nearby_.resize(first_); }

    void sort_along(Direction direction) const;
    template <class Visit>
    void each(Visit visit) const {
      for (std::size_t index = first_; index < end_; ++index) visit(world_.bodies[world_.nearby_[index]]);
    }

   private:
    SolidWorld& world_;
    std::size_t first_;
    std::size_t end_;
  };

  SolidWorld(CollisionClasses classes, float cell)
      : classes(std::make_shared<CollisionClasses>(std::move(classes))),
        grid({.cell = cell}),
        max_lookahead_(to_fixed(std::min(cell / 2, Solids::max_distance))) {}

  bool contains(Solid solid) const {
    return solid.generation != 0 && solid.slot < bodies.size() && bodies[solid.slot].id == solid;
  }
  // Throws if the solid has been removed.
  Body& body(Solid solid);
  void set_box(Body& body, const FixedBox& box) {
    body.box = box;
    if (body.fat_box.contains(box)) return;
    set_fat_box(body, box);
    invalidate_isolation();
  }
  // Call this after changing a fat box without checking which others it touches.
  void invalidate_isolation() { ++isolated_stamp_; }
  Body* against(const Body& body, Direction direction);
  // Throws if it is called from within the veto.
  void check_changeable() const;
  // Sets `velocity_factor` to what the mover's velocity must be multiplied by: 0 on an axis where it slid, for example.
  Moved move(Body& mover, FixedVec by, const MoveOptions& options, Vec2& velocity_factor);

  const Solids* owner = nullptr;  // passed to the veto
  std::shared_ptr<const CollisionClasses> classes;
  std::function<bool(const Solids&, const Hit&)> veto;
  Pool<std::monostate, SolidOptions> ids;
  BoxGrid grid;
  std::vector<Body> bodies;  // by slot
  std::vector<Solid> found;

 private:
  class Sweep;
  struct Blocker {
    Body* body;
    Impact impact;
  };
  struct Ride {
    Body* carrier;
    Body* rider;
  };
  struct Push {
    Direction direction;
    int strength;
  };

  // Set while the veto runs. A copy starts unset, so that a veto can copy the world and change the copy.
  struct VetoFlag {
    VetoFlag() = default;
    VetoFlag(const VetoFlag& /*other*/) {}
    VetoFlag& operator=(const VetoFlag&) = delete;

    bool is_set = false;
  };

  static Hit hit_of(const Body& mover, const Body& other, Direction direction, Fixed overlap);
  bool meets(const Body& mover, const Body& other, Direction direction, Fixed overlap);
  bool vetoes(const Hit& hit);
  void set_fat_box(Body& body, const FixedBox& fat_box) { grid.move(body.id.slot, (body.fat_box = fat_box).padded()); }
  template <class Visit>
  void each_near_path(Body& mover, FixedVec by, Visit visit);
  void drop(Body& body);
  template <class Visit>
  void each_ahead(const Body& body, Direction direction, Fixed distance, Visit visit);
  // Returns how far `body` can move, up to `limit`, together with everything that it would push.
  Fixed room_for(Body& body, const Push& push, Fixed limit);
  Fixed room_within(Body& body, const Push& push, Fixed limit);
  void apply_push(Body& body, const Push& push, Fixed distance);
  void shift(Body& body, FixedVec by);
  void begin_moving(Body& body);
  // Returns how far the body has moved so far in the current move.
  Fixed displacement(const Body& body, int axis) const;
  // Returns true if the rider moved.
  bool carry(Ride ride, int axis);
  void carry_riders();

  Fixed max_lookahead_;  // the furthest that a fat box reaches ahead of its body
  std::vector<std::uint32_t> nearby_;
  std::vector<Blocker> blockers_;
  std::vector<Ride> rides_;
  std::vector<Hit> hits_;
  std::uint64_t move_stamp_ = 0;
  std::uint64_t room_stamp_ = 0;
  std::uint64_t isolated_stamp_ = 1;
  VetoFlag in_veto_;
};

// One box's move. It advances to each impact in turn, responds to it, and continues with what remains.
class SolidWorld::Sweep {
 public:
  // Records in `result` the sides on which the mover is blocked.
  Sweep(SolidWorld& world, Body& mover, FixedVec by, const MoveOptions& options, Moved& result)
      : world_(world), mover_(mover), remaining_{by[0], by[1]}, options_(options), result_(result) {}

  void run();

  Vec2 velocity_factor{1, 1};

 private:
  void find_blockers();
  void report(bool pushed);
  bool push(Direction direction);
  bool nudge(Direction direction);
  bool try_nudge(Direction direction, Direction aside, float limit);
  void respond(Direction direction);

  SolidWorld& world_;
  Body& mover_;
  FixedVec remaining_;
  const MoveOptions& options_;
  Moved& result_;
  bool has_nudged_ = false;
};

}  // namespace coinop
