#include "asteroids/pilot.hpp"

#include <algorithm>
#include <limits>

namespace asteroids {
namespace {

constexpr float look_ahead = 1.6F;
constexpr float safe_gap = 22;
constexpr float fighting_range = 260;
constexpr float widest_miss = 0.25F;  // in radians

Vec2 offset_to(const Body& ship, const Rock& rock) { return wrapped_offset(ship.position, rock.body.position, world); }

// Where a bullet fired now would meet the rock.
Vec2 aim_at(const Body& ship, const Rock& rock) {
  const Vec2 offset = offset_to(ship, rock);
  Vec2 aim = offset;
  for (int pass = 0; pass < 2; ++pass) aim = offset + rock.body.velocity * (length(aim) / Bullet::speed);
  return aim;
}

// Away from each rock that will pass too close, and the more so the closer.
Vec2 escape_route(const Body& ship, const Field& field, const coinop::Bot& bot) {
  Vec2 route;
  for (const auto [id, rock] : field.rocks()) {
    if (!bot.notices(rock.age)) continue;
    const Vec2 offset = offset_to(ship, rock);
    const Vec2 closing = rock.body.velocity - ship.velocity * 0.6F;  // drag will take the rest
    const float soonest = std::clamp(-dot(offset, closing) / (dot(closing, closing) + 1), 0.0F, look_ahead);
    const Vec2 nearest = offset + closing * soonest;
    const float intrusion = ship.radius + rock.body.radius + safe_gap - length(nearest);
    if (intrusion > 0) route -= (normalized(nearest) + normalized(offset)) * intrusion;
  }
  return route;
}

bool is_in_sights(Vec2 forward, Vec2 aim, const Rock& rock) {
  return dot(aim, forward) > 0 && std::abs(cross(aim, forward)) < rock.body.radius;
}

}  // namespace

Controls pilot(const Field& field, const coinop::Bot& bot) {
  const std::optional<Ship>& flying = field.ship();
  if (!flying) return {};
  const Body& ship = flying->body;
  const Vec2 forward = coinop::heading(ship.angle);
  Controls controls;
  Vec2 goal;
  float least_effort = std::numeric_limits<float>::max();
  for (const auto [id, rock] : field.rocks()) {
    if (!bot.notices(rock.age)) continue;
    const Vec2 aim = rotated(aim_at(ship, rock), bot.aim_error() * widest_miss);
    const float effort = length(aim) + 90 * std::abs(coinop::turn_between(ship.angle, angle_of(aim)));
    if (effort < least_effort) goal = aim;
    least_effort = std::min(least_effort, effort);
    controls.fire = controls.fire || is_in_sights(forward, aim, rock);
  }

  const Vec2 route = flying->shield > 1 ? Vec2{} : escape_route(ship, field, bot);
  const bool fleeing = route != Vec2{};
  const float error = coinop::turn_between(ship.angle, angle_of(fleeing ? route : goal));
  if (std::abs(error) > 0.03F) controls.turn = error < 0 ? -1 : 1;
  controls.thrust = fleeing ? std::abs(error) < 1.1F : std::abs(error) < 0.3F && length(goal) > fighting_range;
  return controls;
}

}  // namespace asteroids
