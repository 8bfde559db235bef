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

// The mouse.
class Pointer : public Module {
 public:
  static constexpr int buttons = 5;

  explicit Pointer(Game& game);
  // Gives the real mouse back, for a game that restarts.
  ~Pointer() override;

  void begin_frame(Tick& tick) override;
  // Buttons count from 1.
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
    int count = 0;  // in quick succession
    double time = 0;
    Vec2 position;
  };

  Vec2 inside(Vec2 place) const;
  void move(Vec2 to, Vec2 travel);
  void change(int index, bool is_down);

  EventQueue& queue_;
  const GameClock& clock_;
  std::array<Clicks, buttons> buttons_{};
  bool has_been_seen_ = false;
  bool is_touch_ = false;
};

}  // namespace coinop::love
