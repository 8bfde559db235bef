// One run of a game, stepped by its owner: the loop, a test, or another game that shows it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "coinop/game.hpp"

namespace coinop {

struct SessionOptions {
  std::uint64_t seed = 0;
  Saves saves{};
  std::vector<std::string> args{};
  Assets* assets = nullptr;            // to share another session's
  Speaker* speaker = nullptr;          // silent without one
  Environment* environment = nullptr;  // for the framework's own use
  Harness* harness = nullptr;
};

// It needs no display, sound device or clock. The same options and events give the same run.
class Session {
 public:
  explicit Session(const Program& program, SessionOptions options = {});
  Session(Session&&) noexcept;
  Session& operator=(Session&&) noexcept;
  ~Session();

  // For the next update.
  void send(const Event& event);
  // Sends what the game's bot does next, if it has one.
  void autoplay();
  std::span<const Event> pending() const;
  // For a game shown inside another: it takes that player's wishes about shake, flashes and distortion.
  void heed(const Host& host);
  // One update. It does nothing once the game has quit.
  void step();
  // Ends the run, and lets the game save. A second call does nothing.
  void finish();

  // Of the game that is showing, which may be one that this game launched.
  const Config& config() const;
  void draw(const Canvas& canvas) const;
  Data report() const;
  // Of what the game draws and reports now.
  std::uint64_t hash() const;
  // Whether it read Input::text() or Input::plain_text() in its last update.
  bool wants_text() const;
  bool wants_plain_text() const;

  // The game itself, for Program::game_of.
  const Program::Instance& instance() const;
  // How many updates have run.
  std::int64_t frame() const;
  bool has_quit() const;
  bool fullscreen() const;
  int exit_status() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace coinop
