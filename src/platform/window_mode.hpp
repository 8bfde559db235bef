#pragma once

#include <cstdint>

#include "coinop/math.hpp"

namespace coinop {

enum class Fullscreen : std::uint8_t { exclusive, desktop };

struct WindowPlace {
  int x = 0;  // from the corner of its display
  int y = 0;
  int display = 0;

  friend bool operator==(const WindowPlace&, const WindowPlace&) = default;
};

struct WindowMode {
  Size size{800, 600};  // when it is not full screen
  Size min_size{1, 1};
  WindowPlace place{};
  bool fullscreen = false;
  Fullscreen fullscreen_kind = Fullscreen::desktop;
  bool resizable = false;
  bool borderless = false;
  int vsync = 1;  // displayed frames to wait for, or -1 to wait only when on time

  friend bool operator==(const WindowMode&, const WindowMode&) = default;
};

}  // namespace coinop
