#include "invaders/tactics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace invaders {
namespace {

constexpr float hopeless = std::numeric_limits<float>::infinity();
constexpr float newcomers_error = 9;  // in pixels

// Where the gunner's left edge should be, and how much bother that is, in frames.
struct Post {
  float x = 0;
  float cost = hopeless;
};

// How far to the left of its true place the bot takes its gunner to be.
float misjudgement(const coinop::Bot& bot) { return std::round(bot.aim_error() * newcomers_error); }

float frames_to_reach(const Rect& target) { return std::max(0.0F, Shot::start - target.bottom()) / Shot::speed; }

bool is_sheltered(const Field& field, float muzzle, float target_bottom) {
  return field.defences().block({muzzle, target_bottom, 1, Gunner::top - target_bottom});
}

// The post from which a shot meets a target that will be here in `frames`, if there is time to get there.
Post post_under(const Field& field, const Rect& target, float frames) {
  const float x = std::floor(target.center().x) - Gunner::middle;
  const float drive = std::abs(x - field.gunner().box().x);
  if (x < Gunner::leftmost || x > Gunner::rightmost || drive + frames_to_reach(target) > frames) return {};
  return {x, frames + (is_sheltered(field, x + Gunner::middle, target.bottom()) ? 45.0F : 0.0F)};
}

// A narrow rack turns, and so drops, less often. But the lowest come first once they near the ground.
float reluctance(const Rack& rack, int column, const Invader& invader) {
  int to_left = 0;
  int to_right = 0;
  for (int other = 0; other < Rack::columns; ++other) {
    if (other != column && rack.lowest_in(other) != nullptr) ++(other < column ? to_left : to_right);
  }
  const float height = Gunner::top - invader.position.y;
  return 25 * static_cast<float>(std::min(to_left, to_right)) + 5 * std::min(height, 48.0F);
}

Post post_for_rack(const Field& field) {
  constexpr int horizon = 160;
  constexpr int glance = 4;
  Rack rack = field.rack();
  std::array<float, Rack::columns> reluctances{};
  float least = hopeless;
  for (int column = 0; column < Rack::columns; ++column) {
    const Invader* lowest = rack.lowest_in(column);
    reluctances.at(column) = lowest != nullptr ? reluctance(rack, column, *lowest) : hopeless;
    least = std::min(least, reluctances.at(column));
  }
  Post best{.x = field.gunner().box().x};
  for (int frames = glance; frames <= horizon && static_cast<float>(frames) + least < best.cost; frames += glance) {
    for (int i = 0; i < glance; ++i) rack.march();
    for (int column = 0; column < Rack::columns; ++column) {
      const float extra = reluctances.at(column);
      if (static_cast<float>(frames) + extra >= best.cost) continue;
      const Post post = post_under(field, rack.lowest_in(column)->body(), static_cast<float>(frames));
      if (post.cost + extra < best.cost) best = {post.x, post.cost + extra};
    }
  }
  return best;
}

Rect saucer_in(const Saucer& saucer, float frames) {
  return saucer.box().moved({saucer.stride * frames / Bomb::kinds, 0});
}

// Only through open sky, and only while the rack leaves time for it.
Post post_for_saucer(const Field& field) {
  const std::optional<Saucer>& saucer = field.saucer();
  if (!saucer || !saucer->flying() || field.rack().origin().y > Defences::shield_top - Rack::pitch) return {};
  for (int frames = 42; frames < 200; frames += 3) {
    const Rect target = saucer_in(*saucer, static_cast<float>(frames));
    if (target.x < Saucer::left_end || target.x > Saucer::right_end) break;
    const Post post = post_under(field, target, static_cast<float>(frames));
    const Rect lane{post.x + Gunner::middle - 2, 0, 5, Gunner::top};
    if (post.cost == static_cast<float>(frames) && !field.invader_in(lane, field.rack())) return post;
  }
  return {};
}

// Whether driving straight to `goal` and stopping there seems to keep clear of every bomb.
bool is_safe(const Field& field, const coinop::Bot& bot, float goal) {
  const Rect gunner = field.gunner().box();
  const float speed = Bomb::fall(field.rack()) / Bomb::kinds;
  return std::ranges::none_of(field.bombs().slots(), [&](const std::optional<Bomb>& bomb) {
    if (!bomb || !bomb->falling() || !bot.notices(bomb->steps * Bomb::kinds)) return false;
    // People give a bomb a wider berth the less sure they are of it, though not always enough.
    const float berth = bot.skill().aim_error * newcomers_error * 0.6F;
    const Rect head = bomb->head().moved({misjudgement(bot) * 0.7F, 0}).grown(berth);
    const float arrives = (gunner.y - head.bottom()) / speed - Bomb::kinds;
    if (head.y > gunner.bottom() || arrives > 45) return false;
    const float first = coinop::approach(gunner.x, goal, std::max(1.0F, arrives));
    const float last = coinop::approach(gunner.x, goal, (gunner.bottom() - head.y) / speed + 2 * Bomb::kinds);
    return head.right() >= std::min(first, last) && head.x <= std::max(first, last) + gunner.width;
  });
}

float nearest_safe(const Field& field, const coinop::Bot& bot, float goal) {
  for (int away = 0; away < field_size.width; ++away) {
    for (const float x : {goal - static_cast<float>(away), goal + static_cast<float>(away)}) {
      if (x >= Gunner::leftmost && x <= Gunner::rightmost && is_safe(field, bot, x)) return x;
    }
  }
  return goal;
}

bool would_hit_invader(const Field& field, float muzzle) {
  Rack rack = field.rack();
  for (Shot shot{{muzzle, Shot::start}}; shot.position.y > Shot::ceiling; shot.position.y -= Shot::speed) {
    if (field.invader_in(shot.box(), rack)) return true;
    rack.march();
  }
  return false;
}

Controls by_sight(const Field& field, const coinop::Bot& bot) {
  const std::optional<Saucer>& saucer = field.saucer();
  const Post ambush = post_for_saucer(field);
  const bool hunting = ambush.cost < hopeless;
  const float wanted = (hunting ? ambush.x : post_for_rack(field).x) + misjudgement(bot);
  const float x = field.gunner().box().x;
  const float step = std::clamp(nearest_safe(field, bot, wanted) - x, -1.0F, 1.0F);
  const float muzzle = x + step + Gunner::middle - misjudgement(bot);

  Controls controls{.direction = static_cast<int>(step)};
  if (!field.can_fire()) return controls;
  if (hunting && saucer) {
    controls.fire = std::abs(saucer_in(*saucer, frames_to_reach(saucer->box())).center().x - muzzle) < 6;
  } else {
    // It shoots through its own shield only from where it means to stand.
    const bool may_fire = std::abs(wanted - x) < 3 || !is_sheltered(field, muzzle, Defences::shield_top);
    controls.fire = may_fire && would_hit_invader(field, muzzle);
  }
  return controls;
}

// Whether, after one frame of `controls`, some steady direction keeps the gunner alive for a while.
bool leaves_escape(const Field& field, const Controls& controls) {
  constexpr int horizon = 32;
  return std::ranges::any_of(std::array{0, -1, 1}, [&](int direction) {
    Field future = field;
    future.update(controls);
    for (int frame = 0; frame < horizon && future.gunner().ready(); ++frame) future.update({.direction = direction});
    return future.gunner().state() != Gunner::State::wrecked;
  });
}

// From a low rack, a bomb lands too soon to be dodged. A bot without limits foresees it, on a copy of the field.
Controls with_foresight(const Field& field, const Controls& wanted) {
  const auto is_low = [](const Invader& invader) { return invader.alive && invader.position.y >= top_at(72, 8); };
  if (std::ranges::none_of(field.rack().invaders(), is_low)) return wanted;
  for (const Controls& controls : {wanted, Controls{}, Controls{.direction = -1}, Controls{.direction = 1}}) {
    if (leaves_escape(field, controls)) return controls;
  }
  return wanted;
}

}  // namespace

Controls tactics(const Field& field, coinop::Bot& bot) {
  if (!field.gunner().ready() || field.rack().alive() == 0) return {};
  Controls wanted = by_sight(field, bot);
  // The rules have no chance in them, so only an uneven finger makes one game differ from the next.
  wanted.fire = wanted.fire && bot.random().chance(0.8F);
  return bot.skill().reaction == 0 ? with_foresight(field, wanted) : wanted;
}

}  // namespace invaders
