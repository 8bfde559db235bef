/// @file
/// Lets a game play itself, by pressing the same buttons as a player. See docs/making-a-game.md.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "coinop/input.hpp"
#include "coinop/random.hpp"

namespace coinop {

/// The human limits that a bot plays with, for measuring a game's balance. The default has none.
struct Skill {
  int reaction = 0;     ///< How many updates pass before the bot responds to something new.
  float aim_error = 0;  ///< How far its aim strays, from 0 for not at all to 1 for a newcomer's.

  static const Skill novice;   ///< A newcomer who has read the screen.
  static const Skill regular;  ///< Someone who knows the game.
  static const Skill expert;   ///< Someone who has practised, and reacts as quickly as people can.
};
inline constexpr Skill Skill::novice{.reaction = 30, .aim_error = 1};
inline constexpr Skill Skill::regular{.reaction = 20, .aim_error = 0.5F};
inline constexpr Skill Skill::expert{.reaction = 12, .aim_error = 0.2F};

/// The virtual player that a game's `autoplay` controls. Its presses reach the game as ordinary input events.
class Bot {
 public:
  /// Makes a bot that looks up actions in `input`, which must outlive it.
  Bot(const Input& input, Random random, Skill skill = {}) : input_(&input), random_(random), skill_(skill) {}

  /// Holds a button down for the coming update. A button that is not held again is released in the update after.
  void hold(Button button);
  /// Holds the first button of an action, if it has one. Throws for an unknown action.
  void hold(std::string_view action);
  /// Presses a button unless the bot held it in the last update. Called in every update, it presses in every other one.
  void tap(Button button);
  /// Taps the first button of an action, if it has one. Throws for an unknown action.
  void tap(std::string_view action);
  /// Holds an action for one local player. While that player has no device, it taps a free one instead, to join.
  void hold(int player, std::string_view action);
  /// Taps an action for one local player, on a free device while that player has none.
  void tap(int player, std::string_view action);

  /// Returns the limits that the bot should play with. It is up to `autoplay` to heed them.
  const Skill& skill() const { return skill_; }
  /// Returns whether the bot has had time to react to something that appeared, or changed, `age` updates ago.
  bool notices(int age) const { return age >= skill_.reaction; }
  /// Returns an error to add to the bot's aim, up to Skill::aim_error either way. It drifts, as a hand does. Multiply
  /// it by the angle or the distance by which a newcomer misses.
  float aim_error() const { return aim_error_; }

  /// Returns the bot's own generator. Using it does not change the game's random numbers.
  Random& random() { return random_; }

  /// Appends the presses and releases for the coming update to `events`. The game loop calls this after `autoplay`.
  void emit(std::vector<Event>& events);

 private:
  void drift_aim();

  const Input* input_;
  Random random_;
  Skill skill_;
  float aim_error_ = 0;
  float next_aim_error_ = 0;
  int drift_left_ = 0;  // the updates until the error reaches the next
  std::vector<Button> held_;
  std::vector<Button> wanted_;
};

}  // namespace coinop
