#pragma once

#include <chrono>
#include <optional>

#include "coinop/math.hpp"
#include "core/inspection_registry.hpp"

namespace coinop {

// Every program that runs a session includes this header, and so can draw outlines.
inline const bool has_debug_shape_painter = (debug_shape_painter = draw_debug_shape) != nullptr;

// What a game's parts tell the overlay. They only write here, so it cannot change the game.
struct Inspection {
  // Null while the overlay is off, and on any thread but the loop's.
  static inline thread_local constinit Inspection* current = nullptr;

  // The world as it was drawn.
  struct Scene {
    Transform to_pixels;
    std::optional<Size> target{};  // whose pixels those are, and which fills the game's screen; otherwise the window's

    friend bool operator==(const Scene&, const Scene&) = default;
  };

  const InspectionRegistry* registry = nullptr;  // of the session last drawn
  std::optional<Scene> scene;

  // From a game that draws as it updates.
  std::optional<std::chrono::steady_clock::time_point> drawing_began;
  std::optional<int> draw_calls;
  // From one with a garbage collector: the seconds that it has taken, until the overlay empties this.
  std::optional<double> collecting;
};

}  // namespace coinop
