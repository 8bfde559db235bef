// A run as a screen: it pauses, pays out and ends in a debrief.
#pragma once

#include <optional>
#include <string>

#include "starpath/hub/briefing.hpp"
#include "starpath/hub/daily.hpp"
#include "starpath/hub/debrief.hpp"
#include "starpath/hub/hub.hpp"
#include "starpath/stage/run.hpp"

namespace starpath {

// A ship's name in the high scores.
std::string call_sign(const Ship& ship);
// The name of the ship that has a call sign, or else the call sign.
std::string ship_called(const Rulebook& rules, const std::string& sign);

struct FlightPlan {
  // Only the first counts for the career.
  enum class Kind : std::uint8_t { career, classic, daily, race };

  Kind kind = Kind::career;
  std::optional<coinop::SavedRun> rival{};
};

class Flight {
 public:
  static constexpr coinop::Transition iris{
      .kind = coinop::Transition::Kind::iris, .seconds = 0.6F, .color = palette::background};

  Flight(Hub& hub, FlightPlan plan);

  void update(coinop::Tick& tick);
  void draw(const coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;
  void finish(coinop::Setup& /*setup*/) { end(); }

  // Opens the pause menu, unless the flight has ended.
  void pause();
  // Saves what the flight has brought so far, once, and shows the debrief.
  void end();

 private:
  coinop::RoundOptions round_options() const;
  std::string heading() const;
  Verdict settle(const Outcome& outcome);
  // Returns where the flight stands in the table.
  std::string enter_score(coinop::HighScores& table, const Ship& ship) const;
  void obey(Debrief& debrief, Debrief::Next next);

  Hub& hub_;
  FlightPlan plan_;
  std::optional<Daily> daily_;
  coinop::RecordedRound round_;
  Briefing briefing_;
  std::optional<coinop::SavedRun> saved_;  // once it has ended
  std::optional<Debrief> debrief_;
};

}  // namespace starpath
