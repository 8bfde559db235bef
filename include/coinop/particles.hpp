/// @file
/// Particle effects such as sparks, smoke and debris, which are only visual and collide with nothing. See
/// docs/effects.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/canvas.hpp"
#include "coinop/random.hpp"

namespace coinop {

/// A range from which each particle draws its own value, uniformly. `{2}` means exactly 2.
struct Range {
  float low = 0;     ///< One end of the range.
  float high = low;  ///< The other end; by default the same as `low`.
};

/// How a particle is drawn, and what its `size` means.
enum class Look : std::uint8_t {
  dot,     ///< A disc of radius `size` that shrinks to nothing.
  spark,   ///< A streak along its path, `size` wide, and longer the faster it moves.
  shard,   ///< A spinning line, `size` long.
  ring,    ///< An outlined circle that grows to radius `size`.
  disc,    ///< A disc of radius `size`.
  square,  ///< An axis-aligned square, `size` across, like a large pixel.
  sprite,  ///< The burst's `image`, scaled by `size`.
};

/// Describes a group of particles that start together. Lengths are in pixels, times in seconds and angles in radians.
struct Burst {
  Look look = Look::dot;                ///< How each particle is drawn.
  int count = 1;                        ///< How many particles to make.
  Vec2 position{};                      ///< The point that they fly out from.
  float scatter = 0;                    ///< The furthest from `position` that a particle starts, along its direction.
  Vec2 velocity{};                      ///< A velocity added to every particle, such as that of a moving source.
  float angle = 0;                      ///< The direction of the middle of the fan in which they fly out.
  float spread = tau;                   ///< The whole width of that fan; by default a full circle.
  Range speed{};                        ///< The starting speed along each particle's direction.
  float drag = 0;                       ///< The rate of slowing: each update removes `drag * dt` of the velocity.
  Range life{1};                        ///< How long a particle lasts.
  Range size{2};                        ///< The size, whose meaning depends on the Look.
  Color color = colors::white;          ///< The colour at the start of a particle's life.
  Color end_color = color.faded(0);     ///< The colour at the end; by default `color`, made transparent.
  std::optional<Color> middle_color{};  ///< A colour to pass through half-way.
  Vec2 acceleration{};                  ///< A constant acceleration, such as gravity.
  float wander = 0;                     ///< The strongest random acceleration on each axis, chosen anew in each update.
  float growth = 1;                     ///< The size at the end of a particle's life, as a multiple of the first.
  std::optional<Image> image{};         ///< The image for Look::sprite, which requires one.
  Range spin{};                         ///< How fast a Look::sprite rotates, in radians a second.
};

/// Simulates and draws particles.
class Particles {
 public:
  /// The most particles that exist at once. Further ones are dropped.
  static constexpr std::size_t max_count = 100'000;

  /// Makes an empty system with its own random numbers, so that changing an effect never changes how a game plays.
  explicit Particles(std::uint64_t seed = 0) : random_(seed) {}

  /// Adds a burst's particles. Throws if its look is Look::sprite and it has no image.
  void emit(const Burst& burst);
  /// Moves the particles by `dt` seconds, and removes those whose life is over.
  void update(float dt);
  /// Draws the particles, oldest first, interpolated between updates.
  void draw(const Canvas& canvas) const;
  /// Returns the number of living particles.
  std::size_t size() const { return particles_.size(); }

 private:
  struct Particle {
    Vec2 position;
    Vec2 velocity;
    float drag;
    float age;
    float life;
    float size;
    float angle;
    float spin;
    Color color;
    Color end_color;
    Color middle_color;
    bool has_middle;
    Look look;
    Vec2 acceleration;
    float wander;
    float growth;
    std::optional<Image> image;

    Color color_at(float left) const;
  };

  Random random_;
  std::vector<Particle> particles_;
  float last_dt_ = 0;
};

/// Emits a steady stream of bursts, such as exhaust or bubbles.
struct Emitter {
  Burst burst{};    ///< What to emit. Change its position as the source moves.
  float rate = 10;  ///< The number of bursts a second. At 0, nothing is emitted.
  float owed = 0;   ///< The fraction of a burst that is carried over to the next update.

  /// Emits the bursts that fall due in `dt` seconds into `particles`.
  void update(Particles& particles, float dt);
};

}  // namespace coinop
