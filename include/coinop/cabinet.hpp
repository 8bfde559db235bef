/// @file
/// The screens that surround an arcade game: title, pause, game over, high scores and settings. A game supplies one
/// round of play, and cabinet() adds the rest. See docs/cabinet.md.
#pragma once

#include <cstdint>
#include <string>

#include "coinop/game.hpp"
#include "coinop/theme.hpp"

namespace coinop {

/// How a cabinet's screens look.
struct CabinetOptions {
  /// A line of text under the game's name on the title screen.
  std::string tagline{};
  /// Makes the menus' theme. The cabinet calls it once, at the start, with the game's assets.
  Theme (*theme)(Assets&) = [](Assets&) { return Theme{}; };
};

/// What a round's `draw_hud` receives, for drawing its score and status (the heads-up display).
struct Hud {
  const Theme& theme;  ///< The cabinet's theme, so that the display can match the menus.
  std::int64_t best;   ///< The higher of the best saved score and this round's score.
};

/// A round with its type erased. The template cabinet() fills this in, so a game rarely needs to.
struct CabinetRound {
  Program program;                                  ///< Starts a new round.
  std::int64_t (*score)(const Program::Instance&);  ///< Returns the round's score.
  bool (*is_over)(const Program::Instance&);        ///< Returns whether the round has ended.
  bool (*has_won)(const Program::Instance&);        ///< Returns whether the round ended in a win.
  bool (*is_practice)(const Program::Instance&);    ///< Returns whether the round stays out of the high scores.
  void (*draw_hud)(const Program::Instance&, Canvas&, const Hud&);  ///< Draws the round's score and status.
};

/// Returns a program that wraps a type-erased round in the cabinet. None of the round's functions may be null.
Program cabinet(const CabinetRound& round, const CabinetOptions& options);

/// Returns a program, for run(), that wraps `Round` in the cabinet's screens.
///
/// `Round` is an ordinary game type, constructed afresh for each round. It also has these members:
///
///     std::int64_t score() const
///     bool is_over() const
///     bool has_won() const                      // optional: if a round can be won
///     bool is_practice() const                  // optional: if some rounds stay out of the high scores
///     void draw_hud(Canvas&, const Hud&) const  // optional: draws the score and status over the round
///
/// If `Round` has an `autoplay` member, that bot plays a separate round behind the title screen.
template <class Round>
Program cabinet(Config config, const CabinetOptions& options = {}) {
  using Instance = Program::Instance;
  return cabinet({Program::of<Round>(std::move(config)),
                  [](const Instance& round) -> std::int64_t { return Program::game_of<Round>(round).score(); },
                  [](const Instance& round) -> bool { return Program::game_of<Round>(round).is_over(); },
                  [](const Instance& round) -> bool {
                    if constexpr (requires(Round& changeable) { changeable.has_won(); }) {
                      return Program::game_of<Round>(round).has_won();
                    } else {
                      return false;
                    }
                  },
                  [](const Instance& round) -> bool {
                    if constexpr (requires(Round& changeable) { changeable.is_practice(); }) {
                      return Program::game_of<Round>(round).is_practice();
                    } else {
                      return false;
                    }
                  },
                  [](const Instance& round, Canvas& canvas, const Hud& hud) {
                    if constexpr (requires(Round& changeable) { changeable.draw_hud(canvas, hud); }) {
                      Program::game_of<Round>(round).draw_hud(canvas, hud);
                    }
                  }},
                 options);
}

}  // namespace coinop
