#include "app/controls.hpp"

#include <algorithm>
#include <limits>

#include "coinop/game.hpp"

namespace coinop {
namespace {

constexpr std::int64_t short_leap = std::int64_t{5} * updates_per_second;
constexpr std::int64_t whole_leap = std::numeric_limits<std::int32_t>::max();

}  // namespace

bool Controls::take(const Event& event) {
  const bool is_repeat = event.kind == Event::Kind::repeat;
  if ((event.kind != Event::Kind::button && !is_repeat) || event.button.device != Device::keyboard) return false;
  const auto key = static_cast<Key>(event.button.code);
  if (is_repeat) {
    if (taken_.contains(key) && (key == Key::f6 || key == Key{'.'})) step();
    return taken_.contains(key);
  }
  // A release goes the same way as its press did.
  if (event.value == 0) {
    shifts_.erase(key);
    return taken_.erase(key) > 0;
  }
  if (key == Key::left_shift || key == Key::right_shift) shifts_.insert(key);
  if (!shifts_.empty() || !(press(key) || press_in_replay(key))) return false;
  taken_.insert(key);
  return true;
}

bool Controls::press(Key key) {
  if (key == Key::f3) {
    shows_overlay = !shows_overlay;
    // Or nothing would be left on the screen to say why the game stands still.
    if (!shows_overlay && !is_replay_) is_paused = false;
  } else if (key == Key::f4 && shows_overlay) {
    shows_shapes = !shows_shapes;
  } else if (key == Key::f5 && shows_overlay) {
    is_paused = !is_paused;
  } else if (key == Key::f6 && shows_overlay) {
    step();
  } else if (key == Key::f7 && is_watching_) {
    orders.starts_afresh = true;
  } else {
    return false;
  }
  return true;
}

bool Controls::press_in_replay(Key key) {
  if (!is_replay_) return false;
  if (key == Key{'.'}) {
    step();
  } else if (key == Key{','}) {
    is_paused = true;
    --orders.leap;
  } else if (key == Key::space) {
    is_paused = !is_paused;
  } else if (key == Key::left || key == Key::right) {
    orders.leap += key == Key::left ? -short_leap : short_leap;
  } else if (key == Key::home || key == Key::end) {
    orders.leap = key == Key::home ? -whole_leap : whole_leap;
  } else if (key == Key::up || key == Key::down) {
    speed = std::clamp(key == Key::up ? speed * 2 : speed / 2, 0.25F, 32.0F);
  } else if (key == Key::escape) {
    orders.quits = true;
  } else {
    return false;
  }
  has_steered = true;
  return true;
}

void Controls::step() {
  if (is_paused) ++orders.steps;
  is_paused = true;
}

}  // namespace coinop
