/// @file
/// One run of a game, which its owner steps: the main loop, a test, or another game that shows it.
/// See docs/architecture.md.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "coinop/game.hpp"

namespace coinop {

/// How a Session starts.
struct SessionOptions {
  std::uint64_t seed = 0;           ///< The seed of all the game's random numbers.
  Saves saves{};                    ///< The game's saves. By default there are none, and new ones stay in memory.
  std::vector<std::string> args{};  ///< The game's arguments, which it reads as Setup::args.
  Assets* assets = nullptr;         ///< Assets to share with another session. Without them, the session loads its own.
  Speaker* speaker = nullptr;       ///< Where the game's sound goes. Without a speaker, the session is silent.
  Skill skill{};                    ///< The limits that the game's bot plays with.
  std::int64_t time = 0;            ///< When the run begins, in seconds since 1970. It decides the daily round.
  /// @private
  /// Without an environment, the session makes a repeatable one.
  Environment* environment = nullptr;
  /// @private
  /// Without a harness, the session makes an empty one.
  Harness* harness = nullptr;
};

/// A running game, with its own input, random numbers, audio and saves.
///
/// A session needs no display, sound device or clock. The same options and the same events always give the same run.
/// While the game has launched another with Host::launch, the functions that draw or describe it refer to that other.
class Session {
 public:
  /// Constructs the program's game. No update has run yet.
  explicit Session(const Program& program, SessionOptions options = {});
  /// Takes over another session's game, which stays at the same address.
  Session(Session&&) noexcept;
  /// Destroys this session's game, and takes over another's.
  Session& operator=(Session&&) noexcept;
  /// Destroys the game without calling finish().
  ~Session();

  /// Queues an event for the next update.
  void send(const Event& event);
  /// Queues what the game's bot does next, if the game has a bot.
  void autoplay();
  /// Returns the events that are queued for the next update.
  std::span<const Event> pending() const;
  /// Copies the player's settings for shake, flashes and distortion from `host`. Use it for a game that is shown inside
  /// another.
  void heed(const Host& host);
  /// Runs one update with the queued events. It does nothing once the game has quit.
  void step();
  /// Ends the run, and calls the game's `finish` so that it can save. A second call does nothing.
  void finish();

  /// Returns the game's Config, with the size and title that it has now.
  const Config& config() const;
  /// Draws the game's background and then the game.
  void draw(const Canvas& canvas) const;
  /// Returns the table of values that the game's `report` sets.
  Data report() const;
  /// Returns a hash of what the game draws and reports at this moment.
  std::uint64_t hash() const;
  /// Returns the game's input, as the last update left it.
  const Input& input() const;
  /// Returns the game's requests, such as its cursor.
  const Host& host() const;
  /// Returns the game's actions, with the buttons that they are bound to at this moment.
  std::span<const Action> actions() const;
  /// Returns whether the game called Input::text in its last update.
  bool wants_text() const;
  /// Returns whether the game called Input::plain_text in its last update.
  bool wants_plain_text() const;

  /// Returns the session's own game, never a launched one, for use with Program::game_of.
  const Program::Instance& instance() const;
  /// Returns how many updates have run, including those of launched games.
  std::int64_t frame() const;
  /// Returns whether the game has set Host::quit, or finish() has been called.
  bool has_quit() const;
  /// Returns the value of Host::fullscreen.
  bool fullscreen() const;
  /// Returns the value of Host::exit_status.
  int exit_status() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace coinop
