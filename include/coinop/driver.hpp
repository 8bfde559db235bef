// Plays a game for a test, in any test framework, with no display, sound device or clock.
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "coinop/callback.hpp"
#include "coinop/session.hpp"

namespace coinop {

class TestRenderer;

// A picture matches while no more than `pixels` pixels differ by more than `channel`, of 255, in red, green or blue.
struct Tolerance {
  int channel = 12;
  int pixels = 8;
};

// True for a match. It prints as what is wrong.
struct Likeness {
  bool matches = false;
  bool was_written = false;
  std::string difference{};

  explicit operator bool() const { return matches; }
};
std::ostream& operator<<(std::ostream& out, const Likeness& likeness);

// Whether UPDATE_GOLDEN is 1 in the environment.
bool is_updating_golden();

// Compares with the PNG at `path`. A mismatch leaves NAME.actual.png and NAME.diff.png beside it. With `update`, a
// golden image that is missing or does not match is written.
[[nodiscard]] Likeness compare_golden(const Bitmap& picture, const std::string& path, Tolerance tolerance = {},
                                      bool update = is_updating_golden());

class Driver {
 public:
  explicit Driver(const Program& program, SessionOptions options = {});

  void step(int frames = 1);
  // The same, with the game's bot at the controls.
  void autoplay(int frames = 1);
  // Steps until `is_so` holds. False if the limit passes, or the game quits, before that.
  [[nodiscard]] bool wait_until(Callback<bool()> is_so, int limit = 10 * updates_per_second);

  // These take no time: the game hears them in its next frame.
  void send(const Event& event) { session_.send(event); }
  void press(Button button) { send(Event::press(button)); }
  void release(Button button) { send(Event::release(button)); }

  // Down for so many frames, then up for one.
  void hold(Button button, int frames);
  // Two frames for each.
  void tap(Button button) { hold(button, 1); }
  void tap(std::initializer_list<Button> buttons);
  // One frame.
  void point(Vec2 place);
  // Points, then taps.
  void click(Vec2 place, Mouse button = Mouse::left);
  // UTF-8 text, in one frame. It presses no keys.
  void type(std::string_view text);

  // Throws unless the program was made by Program::of<Game>.
  template <class Game>
  const Game& game() const {
    return Program::game_of<Game>(session_.instance());
  }
  // The same, to set a scene up.
  template <class Game>
  Game& game() {
    return const_cast<Game&>(Program::game_of<Game>(session_.instance()));
  }
  Data report() const { return session_.report(); }
  // The "scene" that the game reports.
  std::string scene() const { return report()["scene"].text(); }
  std::int64_t frame() const { return session_.frame(); }
  bool has_quit() const { return session_.has_quit(); }
  Session& session() { return session_; }
  const Session& session() const { return session_; }

  // At the game's own size, unless another is given. Only pictures need OpenGL. They are drawn by the software
  // renderer where there is one, so that they come out the same whatever the graphics card.
  Bitmap screenshot(std::optional<Size> size = {}) const;
  [[nodiscard]] Likeness looks_like(const std::string& golden_path, Tolerance tolerance = {}) const {
    return compare_golden(screenshot(), golden_path, tolerance);
  }

 private:
  std::shared_ptr<TestRenderer> renderer_;  // it outlives the game's textures
  Session session_;
};

}  // namespace coinop
