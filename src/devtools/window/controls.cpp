#include "devtools/window/controls.hpp"

#include <algorithm>
#include <limits>

#include "coinop/game.hpp"

namespace coinop {
namespace {

constexpr std::int64_t short_seek = std::int64_t{5} * updates_per_second;
constexpr std::int64_t endless_seek = std::numeric_limits<std::int32_t>::max();

}  // namespace

bool Controls::consume(const Event& event) {
  const bool is_repeat = event.kind == Event::Kind::repeat;
  if ((event.kind != Event::Kind::button && !is_repeat) || event.button.device != Device::keyboard) return false;
  const auto key = static_cast<Key>(event.button.code);
  if (is_repeat) {
    if (consumed_.contains(key) && (key == Key::f6 || key == Key{'.'})) step();
    if (consumed_.contains(key) && key == Key{','}) --requests.seek;
    return consumed_.contains(key);
  }
  // A release is consumed only if its press was.
  if (event.value == 0) {
    shifts_.erase(key);
    return consumed_.erase(key) > 0;
  }
  if (key == Key::left_shift || key == Key::right_shift) shifts_.insert(key);
  if (!shifts_.empty() || !(press(key) || press_in_replay(key))) return false;
  consumed_.insert(key);
  return true;
}

bool Controls::press(Key key) {
  if (key == Key::f3) {
    shows_overlay = !shows_overlay;
    // Without the overlay, nothing on the screen would say why the game is paused.
    if (!shows_overlay && !is_replay_) is_paused = false;
    if (!shows_overlay) shows_inspector = shows_console = false;
  } else if ((key == Key::f8 || key == Key::f9) && (shows_overlay || is_replay_)) {
    bool& shows_panel = key == Key::f8 ? shows_inspector : shows_console;
    shows_panel = !shows_panel;
    is_interactive = is_interactive || is_replay_;
  } else if (key == Key::f4 && shows_overlay) {
    shows_shapes = !shows_shapes;
  } else if (key == Key::f5 && (shows_overlay || is_replay_)) {
    is_paused = !is_paused;
  } else if (key == Key::f6 && (shows_overlay || is_replay_)) {
    step();
  } else if (key == Key::f7 && is_watching_) {
    requests.restart = true;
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
    --requests.seek;
  } else if (key == Key::enter) {
    requests.rewind = true;
  } else if (key == Key::space) {
    is_paused = !is_paused;
  } else if (key == Key::left || key == Key::right) {
    requests.seek += key == Key::left ? -short_seek : short_seek;
  } else if (key == Key::home || key == Key::end) {
    requests.seek = key == Key::home ? -endless_seek : endless_seek;
  } else if (key == Key::up || key == Key::down) {
    speed = std::clamp(key == Key::up ? speed * 2 : speed / 2, 0.25F, 32.0F);
  } else if (key == Key::escape) {
    requests.quit = true;
  } else {
    return false;
  }
  is_interactive = true;
  return true;
}

void Controls::step() {
  if (is_paused) ++requests.steps;
  is_paused = true;
}

}  // namespace coinop
