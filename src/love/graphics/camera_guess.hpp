#pragma once

#include <map>
#include <optional>
#include <vector>

#include "draw/draw_list.hpp"
#include "draw/inspection.hpp"

namespace coinop::love {

// LÖVE has no camera, so the overlay takes for one the transform under which most of a frame was drawn.
class CameraGuess {
 public:
  // A way into the pixels of a canvas, or with none, of the screen.
  struct Route {
    Transform transform;
    const Texture* canvas = nullptr;
    friend bool operator==(const Route&, const Route&) = default;
  };

  // What the list holds so far is not of this frame.
  void begin_frame(const DrawList& list) { records_seen_ = list.record_count(); }
  // Credits `route` with what has been drawn since the last call, and with `extra`.
  void credit(const DrawList& list, const Route& route, int extra);
  std::optional<Inspection::Scene> end_frame(Size screen);

 private:
  struct Candidate {
    Route route;
    int weight = 0;
  };
  struct Sheet {
    Size size;
    std::optional<Route> onward{};
  };

  void follow(const Texture* drawn, const Record& record, const Texture* onto);

  std::vector<Candidate> candidates_;
  std::map<const Texture*, Sheet> sheets_;  // the canvases of this frame, which may since have gone
  std::size_t records_seen_ = 0;
};

}  // namespace coinop::love
