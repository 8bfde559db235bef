#pragma once

#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "coinop/inspection.hpp"
#include "coinop/session.hpp"
#include "draw/draw_list.hpp"
#include "draw/inspection.hpp"

namespace coinop {

// The panel on F3, and the shapes over the game. The game's parts report to it for as long as it exists.
class Overlay {
 public:
  Overlay() { Inspection::current = &inspection_; }
  ~Overlay() { Inspection::current = nullptr; }
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  // Each runs its task, and times it. `draw` gives its number of draw calls.
  void time_update(Callback<void()> update);
  void time_drawing(Callback<int()> draw);
  // The time since the last frame went on a seek, and is no part of the next.
  void skip_time() { last_frame_ = Clock::now(); }
  // After the drawing of each displayed frame.
  void end_frame(const Session& session, bool is_paused);

  // `window` counts in pixels.
  void draw_shapes(const Canvas& window, const View& view) const;
  // `room` is the part of the canvas that is free.
  void draw_panel(const Canvas& canvas, const Rect& room) const;

 private:
  using Clock = std::chrono::steady_clock;

  // Of one displayed frame, in milliseconds.
  struct Times {
    float whole = 0;
    float update = 0;
    float draw = 0;
    float collecting = 0;  // within those two
  };
  struct Row {
    std::string name;
    std::string value;
    Color color;
  };

  void write_rows(const Session& session);
  void draw_graph(const Canvas& canvas, const Rect& area) const;

  Inspection inspection_;
  Times times_;
  std::vector<Times> history_;  // oldest first
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point last_rows_;
  int draw_calls_ = 0;
  std::int64_t frame_ = 0;
  std::int64_t frame_of_rows_ = -1;
  bool is_paused_ = false;
  std::vector<Row> figures_;
  std::vector<Row> counts_;
  std::set<std::string> ever_counted_;  // a kind is listed once there has been one
};

}  // namespace coinop
