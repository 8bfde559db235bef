// What stands behind Solids.
#pragma once

#include <variant>
#include <vector>

#include "coinop/box_grid.hpp"
#include "coinop/solids.hpp"
#include "collision/solids/fixed_box.hpp"

namespace coinop {

class SolidWorld {
 public:
  struct Body {
    Solid id;  // none in a free slot
    FixedBox box;
    // What the grid knows it by: its box, and room for its next few moves.
    FixedBox claim = box;
    std::uint64_t alone_stamp = 0;  // while this is the world's, no other claim touches its own
    std::uint64_t kind = 0;         // its class's bit, if it has one
    std::uint64_t meets = 0;        // the bits of those that it meets
    int strength = 0;
    int tag = 0;
    bool one_way = false;
    bool carries = false;
    // One-way platforms that it has dropped from and ignores until it lands or rises, as a sinking one outruns a fall.
    std::vector<Solid> dropped{};

    // Notes of the move under way. Each holds only while its stamp is the world's.
    std::uint64_t room_stamp = 0;
    Fixed room = 0;
    std::uint64_t origin_stamp = 0;
    FixedVec origin{};
    std::uint64_t ride_stamp = 0;
  };

  // The bodies near an area, in order of creation, on a stack that nested searches share.
  class Nearby {
   public:
    Nearby(SolidWorld& world, const Rect& area, std::uint32_t except = BoxGrid::none);
    // The others that may lie on its way.
    Nearby(SolidWorld& world, const Body& body, FixedVec by = {})
        : Nearby(world, body.box.swept(by).padded(), body.id.slot) {}
    ~Nearby() { world_.nearby_.resize(first_); }
    Nearby(const Nearby&) = delete;
    Nearby& operator=(const Nearby&) = delete;

    void sort_along(Way way) const;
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
        longest_lead_(to_fixed(std::min(cell / 2, Solids::max_distance))) {}

  bool contains(Solid solid) const {
    return solid.generation != 0 && solid.slot < bodies.size() && bodies[solid.slot].id == solid;
  }
  // Throws if it is gone.
  Body& body(Solid solid);
  void put(Body& body, const FixedBox& box) {
    body.box = box;
    if (body.claim.holds(box)) return;
    set_claim(body, box);
    forget_who_is_alone();
  }
  // After a claim has been made without a look at what it touches.
  void forget_who_is_alone() { ++alone_stamp_; }
  Body* against(const Body& body, Way way);
  // Throws while the veto runs.
  void check_changeable() const;
  // `kept` is multiplied by what the response does to a velocity.
  Moved move(Body& mover, FixedVec by, const MoveOptions& options, Vec2& kept);

  const Solids* front = nullptr;  // for the veto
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
    Meeting meeting;
  };
  struct Ride {
    Body* carrier;
    Body* rider;
  };
  struct Push {
    Way way;
    int strength;
  };

  // A copy of the world that a veto makes is not itself in a veto.
  struct Vetoing {
    Vetoing() = default;
    ~Vetoing() = default;
    Vetoing(const Vetoing& /*other*/) {}
    Vetoing& operator=(const Vetoing&) = delete;

    bool now = false;
  };

  static Hit hit_of(const Body& mover, const Body& other, Way way, Fixed overlap);
  bool meets(const Body& mover, const Body& other, Way way, Fixed overlap);
  bool vetoes(const Hit& hit);
  void set_claim(Body& body, const FixedBox& claim) { grid.move(body.id.slot, (body.claim = claim).padded()); }
  template <class Visit>
  void each_near_path(Body& mover, FixedVec by, Visit visit);
  void drop(Body& body);
  template <class Visit>
  void each_ahead(const Body& body, Way way, Fixed distance, Visit visit);
  // How far `body` can go, up to `limit`, with all that it pushes.
  Fixed room_for(Body& body, const Push& push, Fixed limit);
  Fixed room_within(Body& body, const Push& push, Fixed limit);
  void shove(Body& body, const Push& push, Fixed distance);
  void shift(Body& body, FixedVec by);
  void board(Body& body);
  // How far it has gone in the move under way.
  Fixed gone(const Body& body, int axis) const;
  // True if the rider moved.
  bool carry(Ride ride, int axis);
  void carry_riders();

  Fixed longest_lead_;  // of a claim
  std::vector<std::uint32_t> nearby_;
  std::vector<Blocker> blockers_;
  std::vector<Ride> rides_;
  std::vector<Hit> hits_;
  std::uint64_t move_stamp_ = 0;
  std::uint64_t room_stamp_ = 0;
  std::uint64_t alone_stamp_ = 1;
  Vetoing vetoing_;
};

// A sweep stops where it meets something, answers that, and goes on with what is left.
class SolidWorld::Sweep {
 public:
  // It notes in `result` the sides that meet something.
  Sweep(SolidWorld& world, Body& mover, FixedVec by, const MoveOptions& options, Moved& result)
      : world_(world), mover_(mover), left_{by[0], by[1]}, options_(options), result_(result) {}

  void run();

  Vec2 kept{1, 1};

 private:
  void find_blockers();
  void report(bool pushed);
  bool push(Way way);
  bool nudge(Way way);
  bool try_nudge(Way way, Way aside, float most);
  void respond(Way way);

  SolidWorld& world_;
  Body& mover_;
  FixedVec left_;
  const MoveOptions& options_;
  Moved& result_;
  bool has_nudged_ = false;
};

}  // namespace coinop
