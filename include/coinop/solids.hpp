// Boxes that block each other. Each move is swept, so nothing passes through anything, however fast or thin.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>

#include "coinop/collision_classes.hpp"
#include "coinop/inspection.hpp"
#include "coinop/pool.hpp"
#include "coinop/shapes.hpp"

namespace coinop {

struct SolidOptions {
  static constexpr int immovable = std::numeric_limits<int>::max();

  std::string_view kind{};   // its collision class; with none it meets everything
  int strength = immovable;  // it pushes weaker ones, and any row of them; give one to all that platforms should move
  bool one_way = false;      // solid only to what lands on its top
  bool carries = false;      // what stands on it, and is not immovable, moves with it
  int tag = 0;               // the game's own
};

using Solid = Handle<SolidOptions>;

enum class Side : std::uint8_t { left, right, top, bottom };

struct Hit {
  Solid mover;
  Solid other;
  Side side;            // of the mover
  float overlap = 0;    // how much of that side they share
  bool pushed = false;  // `other` gave way
};

enum class Response : std::uint8_t { slide, bounce, stop };

struct MoveOptions {
  Response response = Response::slide;
  float bounciness = 1;  // the share of speed that a bounce keeps
  bool drop = false;     // through the one-way platforms that it stands on; once is enough
  bool push = true;
  // Corner correction: how far it may shift sideways to clear a corner above, and up to clear a ledge ahead.
  Vec2 nudge{};
};

struct Moved {
  Rect box;
  bool left = false, right = false, top = false, bottom = false;  // the sides on which it was blocked
  std::span<const Hit> hits{};  // by time, then by creation; valid until the next move
};

class SolidWorld;

// y points down. A copy is a world of its own, in which a bot can try a move.
class Solids : public Inspected {
 public:
  static constexpr float min_size = 1.0F / 64;
  static constexpr float max_distance = 1e9F;

  // `cell` is best at about the size of a common box.
  explicit Solids(CollisionClasses classes = CollisionClasses(), float cell = 64);
  Solids(const Solids& other);
  Solids& operator=(const Solids& other);
  Solids(Solids&& other) noexcept;
  Solids& operator=(Solids&& other) noexcept;
  ~Solids() override;

  Solid add(const Rect& box, const SolidOptions& options = {});
  bool remove(Solid solid);
  bool contains(Solid solid) const;
  std::size_t size() const;

  // The rest throw for a solid that is gone.
  Rect box(Solid solid) const;
  int tag(Solid solid) const;
  // Puts it there, whatever is in the way. Boxes that overlap do not block each other until they have parted.
  void place(Solid solid, const Rect& box);

  Moved move(Solid solid, Vec2 by, const MoveOptions& options = {});
  // Also changes `velocity` as the response does: a slide loses the part into the wall, a bounce reflects it.
  Moved move(Solid solid, Vec2& velocity, float dt, const MoveOptions& options = {});
  // Return true to let one contact pass. It may be asked more than once. It may query the world, which then leaves the
  // veto out, but a change throws.
  void set_veto(std::function<bool(const Solids&, const Hit&)> veto);

  // What would block it on that side; of several, the one that it shares most with.
  std::optional<Solid> against(Solid solid, Side side) const;
  // In order of creation; valid until the next query. No names means any class, or none.
  std::span<const Solid> in_area(const Rect& area, CollisionClasses::Names kinds = {}) const;
  struct Found : RayHit {
    Solid solid;
  };
  // The first that the ray meets. It meets a one-way platform only from above, and cannot slip along a seam.
  std::optional<Found> cast(Vec2 from, Vec2 to, CollisionClasses::Names kinds = {}) const;

  void count_into(Census& census) const override;
  void describe_shapes(Callback<void(const DebugShape&)> visit) const override;

 private:
  std::unique_ptr<SolidWorld> world_;
};

}  // namespace coinop
