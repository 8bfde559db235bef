/// @file
/// The screens that surround an arcade game: title, pause, game over, high scores and settings. A game supplies one
/// round of play, and cabinet() adds the rest. See docs/cabinet.md.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "coinop/game.hpp"
#include "coinop/round.hpp"
#include "coinop/settings.hpp"
#include "coinop/theme.hpp"

namespace coinop {

struct CabinetOptions;

/// Whether a cabinet records its rounds, so that players can watch, race and pass them on. By default it does not, and
/// the game links none of that. See docs/runs.md.
struct Runs {
  /// Turns runs on, with a daily round on the title screen.
  static Runs with_daily();
  /// Turns runs on, for a game whose rounds do not depend on the seed.
  static Runs without_daily();

  /// @private
  Program (*make_cabinet)(const CabinetRound&, const CabinetOptions&) = nullptr;
  /// @private
  bool has_daily = false;
};

/// How a cabinet's screens look, and what they offer.
struct CabinetOptions {
  /// A line of text under the game's name on the title screen.
  std::string tagline{};
  /// Makes the menus' theme. The cabinet calls it once, at the start, with the game's assets.
  Theme (*theme)(Assets&) = [](Assets&) { return Theme{}; };
  /// The game's own settings, for the settings screen, and its Setting::mode, for the title screen.
  std::vector<Setting> settings{};
  /// Loads the game's languages, once, at the start. Set it to `Translations::load` to read the folder `languages`.
  Translations (*translations)(Assets&) = [](Assets&) { return Translations{}; };
  /// Whether the game makes pads rumble, so that the settings screen offers its strength.
  bool rumble = false;
  /// Set it to `Runs::with_daily()` for a daily round, and for runs that can be watched, raced and saved.
  Runs runs{};
};

/// Returns a program that wraps a type-erased round in the cabinet. Only its members from `with_settings` on may be
/// null.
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
///     std::vector<std::int64_t> player_scores() const  // optional: a score for each player, if there are several
///     void draw_rival(Canvas&, const Round& rival) const  // optional: draws the raced run's player as a ghost
///
/// To read the game's own settings and its translations, give the constructor a `const Settings&` as its last
/// parameter. If `Round` has an `autoplay` member, that bot plays a separate round behind the title screen.
template <class Round>
Program cabinet(Config config, const CabinetOptions& options = {}) {
  return cabinet(CabinetRound::of<Round>(std::move(config)), options);
}

}  // namespace coinop
