// The settings that a game can request for its window. They are plain data, so that a headless run can keep them too.
#pragma once

#include <algorithm>
#include <cstdint>

#include "coinop/math.hpp"

namespace coinop {

inline constexpr int max_window_side = 8192;

inline Size clamped_window_size(Size size, Size least = {1, 1}) {
  return {std::clamp(size.width, least.width, max_window_side), std::clamp(size.height, least.height, max_window_side)};
}

// This overload is for the size that an event carries.
inline Size clamped_window_size(Vec2 size) {
  return clamped_window_size(Size{static_cast<int>(size.x), static_cast<int>(size.y)});
}

enum class Fullscreen : std::uint8_t { exclusive, desktop };

struct WindowPosition {
  int x = 0;  // from the corner of its display
  int y = 0;
  int display = 0;

  friend bool operator==(const WindowPosition&, const WindowPosition&) = default;
};

struct WindowMode {
  Size size{800, 600};  // when it is not full screen
  Size min_size{1, 1};
  WindowPosition position{};
  bool fullscreen = false;
  Fullscreen fullscreen_kind = Fullscreen::desktop;
  bool resizable = false;
  bool borderless = false;
  int vsync = 1;  // the swap interval; -1 is adaptive vsync

  friend bool operator==(const WindowMode&, const WindowMode&) = default;
};

}  // namespace coinop
