// Guesses the camera of a game that never declares one, as no LÖVE game does. The overlay needs a camera to draw its
// outlines in the game's world. The guess is the transform under which most of the frame was drawn. If that drawing
// went into a canvas, the guess follows the canvas through to where it was drawn on the screen.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "draw/draw_list.hpp"
#include "draw/inspection.hpp"

namespace coinop {

class CameraGuess {
 public:
  // A transform into the pixels of a canvas, or of the screen if `canvas` is null.
  struct Route {
    Transform transform;
    const Texture* canvas = nullptr;
    friend bool operator==(const Route&, const Route&) = default;
  };

  // Skips the records that are already in the list, which belong to earlier frames.
  void begin_frame(const DrawList& list) { records_seen_ = list.record_count(); }
  // Adds to the route's weight the records drawn since the last call, and `extra` sprites more.
  void credit(const DrawList& list, const Route& route, int extra);
  std::optional<Inspection::Scene> end_frame(Size screen);

 private:
  struct Candidate {
    Route route;
    int weight = 0;
  };
  struct CanvasUse {
    Size size;
    std::optional<Route> drawn_to{};
  };

  void follow(const Texture* drawn, const Record& record, const Texture* onto);

  std::vector<Candidate> candidates_;
  std::map<const Texture*, CanvasUse> canvases_;  // this frame's; a key may dangle, so it is only compared
  std::size_t records_seen_ = 0;
};

}  // namespace coinop
