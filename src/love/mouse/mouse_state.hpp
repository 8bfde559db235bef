// The state of love.mouse. It turns the frame's mouse events into LÖVE's, and counts double clicks by the game's clock
// so that they repeat in a replay.
#pragma once

#include <array>
#include <memory>

#include "love/event/event_queue.hpp"
#include "love/window/game_window.hpp"

namespace coinop::love {

struct Cursor : Object {
  static const Type kind;

  explicit Cursor(CursorShape shape) : shape(std::move(shape)) {}
  const Type& type() const override { return kind; }

  const CursorShape shape;
};

class MouseState : public Module {
 public:
  static constexpr int buttons = 5;

  explicit MouseState(Game& game);
  // Restores the real mouse to its default state, for a game that restarts.
  ~MouseState() override;

  void begin_frame(Tick& tick) override;
  // Buttons are numbered from 1.
  bool is_down(int button) const { return button >= 1 && button <= buttons && buttons_.at(button - 1).is_down; }
  void warp(Vec2 to);

  GameWindow& window;
  Vec2 position;
  std::shared_ptr<Cursor> cursor;
  std::array<std::shared_ptr<Cursor>, static_cast<int>(SystemCursor::hand) + 1> system_cursors;
  bool is_visible = true;
  bool is_grabbed = false;
  bool is_relative = false;

 private:
  struct Clicks {
    bool is_down = false;
    int count = 0;  // of clicks in quick succession
    double time = 0;
    Vec2 position;
  };

  Vec2 clamped(Vec2 point) const;
  void move(Vec2 to, Vec2 delta);
  void change(int index, bool is_down);

  EventQueue& queue_;
  const GameClock& clock_;
  std::array<Clicks, buttons> buttons_{};
  bool has_moved_ = false;
  bool is_touch_ = false;
};

}  // namespace coinop::love
