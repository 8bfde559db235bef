// The skill tree's screen: pan, zoom, buy and refund, by mouse, keyboard or pad.
#pragma once

#include <coinop/camera.hpp>

#include <optional>
#include <vector>

#include "starpath/hub/chart.hpp"
#include "starpath/hub/hub.hpp"
#include "starpath/hub/tree_panels.hpp"

namespace starpath {

class TreeScreen {
 public:
  static constexpr float min_zoom = 0.235F;
  static constexpr float max_zoom = 2;

  explicit TreeScreen(Hub& hub);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;

 private:
  void use_mouse(const coinop::Input& input);
  void use_buttons(const coinop::Input& input);
  void pan_and_zoom(const coinop::Input& input);
  void zoom_by(float factor, coinop::Vec2 anchor);
  void move_camera(const coinop::Tick& tick);
  // The part of the chart that is clear of the sheet of the build.
  coinop::Rect room() const;
  // The camera's centre that puts the root in the middle of the room.
  coinop::Vec2 center_on_root(float zoom) const;
  NodeIndex nearest(coinop::Vec2 on_screen) const;
  void select(NodeIndex node);
  void buy();
  void refund();
  void refresh();

  Hub& hub_;
  coinop::Camera camera_;
  coinop::Vec2 center_;               // where the camera is bound
  float zoom_ = 0.8F;                 // likewise
  coinop::Vec2 anchor_;               // the point of the screen that stays put while zooming
  std::optional<coinop::Vec2> grip_;  // where the mouse last was, while it holds the chart
  bool dragging_ = false;
  Tooltip tooltip_;  // of the node under the cursor
  bool cursor_shown_ = true;
  BuildSheet sheet_;
  std::vector<NodeRipple> ripples_;
  int idle_ = 0;  // updates since the build changed
};

}  // namespace starpath
