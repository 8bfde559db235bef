/// @file
/// Slow motion and a screen flash, which emphasise a hit or an explosion, as Shake does. See docs/effects.md.
#pragma once

#include "coinop/game.hpp"

namespace coinop {

/// Slows a game's world for a moment. Updates keep their pace, so advance the world by dt() in place of Tick::dt.
class SlowMotion {
 public:
  /// Runs time at `rate` times its normal speed, easing back over `seconds` of unslowed time. This replaces any slow
  /// motion in progress. Throws unless `rate` is finite and at least 0.
  void slow(float rate, float seconds);
  /// Advances the return to normal speed. Call it once in each update.
  void update(const Tick& tick);

  /// Returns the current speed of time, where 1 is normal.
  float rate() const;
  /// Returns the seconds by which to advance the world in this update.
  float dt() const { return Tick::dt * rate(); }

 private:
  float slowest_ = 1;
  float seconds_ = 0;
  float age_ = 0;
};

/// Fills the screen with a colour that fades. It shows nothing to a player who has turned flashes off, so a game that
/// uses it should set Config::flashes to offer that setting.
class Flash {
 public:
  /// Starts a flash in the next update(), fading linearly over `seconds`. This replaces any flash in progress.
  void fire(Color color, float seconds);
  /// Advances the fade. Call it once in each update.
  void update(const Tick& tick);
  /// Covers the canvas with the colour at the current strength. Call it after drawing what the flash should cover.
  void draw(const Canvas& canvas) const;

  /// Returns the flash's strength as of the last update(), from 0 to 1. It stays 0 while flashes are turned off.
  float strength() const { return strength_; }

 private:
  Color color_;
  float seconds_ = 0;
  float left_ = 0;
  float strength_ = 0;
};

}  // namespace coinop
