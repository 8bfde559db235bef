#pragma once

#include <optional>
#include <vector>

#include "graphics/draw_list.hpp"
#include "runtime/overlay/inspection.hpp"

namespace coinop::love {

// LÖVE has no camera, so the overlay takes for one the transform under which most of a frame was drawn.
class CameraGuess {
 public:
  // What the list holds so far is not of this frame.
  void begin_frame(const DrawList& list) { records_seen_ = list.record_count(); }
  // Credits `scene` with what has been drawn since the last call, and with `extra`.
  void credit(const DrawList& list, const Inspection::Scene& scene, int extra);
  std::optional<Inspection::Scene> end_frame();

 private:
  struct Candidate {
    Inspection::Scene scene;
    int weight = 0;
  };

  std::vector<Candidate> candidates_;
  std::size_t records_seen_ = 0;
};

}  // namespace coinop::love
