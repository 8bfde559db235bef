/// @file
/// One round of play with its type erased, as the cabinet and saved runs take it. See docs/cabinet.md.
#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "coinop/game.hpp"
#include "coinop/settings.hpp"
#include "coinop/theme.hpp"

namespace coinop {

/// What a round's `draw_hud` receives, for drawing its score and status (the heads-up display).
struct Hud {
  const Theme& theme;  ///< The cabinet's theme, with the menus' look and translations.
  std::int64_t best;   ///< The higher of the best saved score and this round's score.
};

/// @private
/// Stands for the cabinet's settings in a round's Program, which copies the arguments of the round's constructor.
struct SettingsArgument {
  const Settings* settings = nullptr;
  operator const Settings&() const { return *settings; }
};

/// A round with its type erased. The template cabinet() makes one with of(), so a game rarely needs to.
struct CabinetRound {
  /// Describes the type `Round`, whose members cabinet() lists. Copies of `extra` are passed to its constructor, after
  /// the `Setup&` and before any `const Settings&`.
  template <class Round, class... Extra>
  static CabinetRound of(Config config, const Extra&... extra);

  Program program;                                  ///< Starts a new round.
  std::int64_t (*score)(const Program::Instance&);  ///< Returns the round's score.
  bool (*is_over)(const Program::Instance&);        ///< Returns whether the round has ended.
  bool (*has_won)(const Program::Instance&);        ///< Returns whether the round ended in a win.
  bool (*is_practice)(const Program::Instance&);    ///< Returns whether the round stays out of the high scores.
  void (*draw_hud)(const Program::Instance&, Canvas&, const Hud&);  ///< Draws the round's score and status.
  /// If it is set, this makes the program that starts the rounds, and `program` gives only the Config and the bot.
  std::function<Program(Config, const Settings*)> with_settings{};
  /// If it is set, this returns a score for each player, or none if there is only the round's.
  std::vector<std::int64_t> (*player_scores)(const Program::Instance&) = nullptr;
  /// If it is set, this draws the player of the second round, which is being raced, in the view of the first.
  void (*draw_rival)(const Program::Instance&, Canvas&, const Program::Instance&) = nullptr;
};

template <class Round, class... Extra>
CabinetRound CabinetRound::of(Config config, const Extra&... extra) {
  using Instance = Program::Instance;
  constexpr bool takes_settings = std::is_constructible_v<Round, Setup&, const Extra&..., const Settings&> ||
                                  std::is_constructible_v<Round, Assets&, const Extra&..., const Settings&> ||
                                  std::is_constructible_v<Round, const Extra&..., const Settings&>;
  const auto program = [extra...](Config of_game, [[maybe_unused]] const Settings* settings) {
    if constexpr (takes_settings) {
      return Program::of<Round>(std::move(of_game), extra..., SettingsArgument{settings});
    } else {
      return Program::of<Round>(std::move(of_game), extra...);
    }
  };
  CabinetRound rules{program(std::move(config), nullptr),
                     [](const Instance& round) -> std::int64_t { return Program::game_of<Round>(round).score(); },
                     [](const Instance& round) -> bool { return Program::game_of<Round>(round).is_over(); },
                     [](const Instance&) { return false; },
                     [](const Instance&) { return false; },
                     [](const Instance&, Canvas&, const Hud&) {},
                     program};
  // Each test is of a round that is not const, so that a member which lacks `const` fails to compile.
  if constexpr (requires(Round& round) { round.has_won(); }) {
    rules.has_won = [](const Instance& round) -> bool { return Program::game_of<Round>(round).has_won(); };
  }
  if constexpr (requires(Round& round) { round.is_practice(); }) {
    rules.is_practice = [](const Instance& round) -> bool { return Program::game_of<Round>(round).is_practice(); };
  }
  if constexpr (requires(Round& round, Canvas& canvas, const Hud& hud) { round.draw_hud(canvas, hud); }) {
    rules.draw_hud = [](const Instance& round, Canvas& canvas, const Hud& hud) {
      Program::game_of<Round>(round).draw_hud(canvas, hud);
    };
  }
  if constexpr (requires(Round& round) { round.player_scores(); }) {
    rules.player_scores = [](const Instance& round) {
      const auto& scores = Program::game_of<Round>(round).player_scores();
      return std::vector<std::int64_t>(scores.begin(), scores.end());
    };
  }
  if constexpr (requires(Round& round, Canvas& canvas) { round.draw_rival(canvas, round); }) {
    rules.draw_rival = [](const Instance& round, Canvas& canvas, const Instance& rival) {
      Program::game_of<Round>(round).draw_rival(canvas, Program::game_of<Round>(rival));
    };
  }
  return rules;
}

}  // namespace coinop
