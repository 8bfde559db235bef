#include "starpath/hub/flight.hpp"

#include <coinop/daily.hpp>
#include <coinop/text.hpp>

#include <algorithm>

#include "starpath/hub/menus.hpp"

namespace starpath {

std::string call_sign(const Ship& ship) {
  const std::string name = coinop::uppercase(ship.name);
  const auto letters = coinop::letters(name);
  std::string sign;
  for (std::size_t index = 0; index < std::min(letters.size(), coinop::HighScores::name_length); ++index)
    sign += letters[index];
  return sign;
}

std::string ship_called(const Rulebook& rules, const std::string& sign) {
  const auto ship = std::ranges::find(rules.ships, sign, call_sign);
  return ship != rules.ships.end() ? ship->name : sign;
}

Flight::Flight(Hub& hub, FlightPlan plan)
    : hub_(hub),
      plan_(std::move(plan)),
      daily_(plan_.kind == FlightPlan::Kind::daily ? std::optional(Daily::of(hub, today(hub.setup))) : std::nullopt),
      round_(hub.setup, hub.flights, round_options()),
      briefing_(hub, heading()) {
  hub.score = 0;
  hub.setup.audio.stop_all();
  hub.play(hub.sounds.launch);
}

coinop::RoundOptions Flight::round_options() const {
  Loadout loadout = daily_ ? daily_->loadout : hub_.career.loadout(hub_.scores.best());
  if (daily_) loadout.best_score = hub_.daily_scores().best();
  if (!daily_) loadout.first_round = hub_.first_round;
  loadout.is_classic = plan_.kind == FlightPlan::Kind::classic;
  if (loadout.is_classic) loadout.edge_guard = 0;
  return {.settings = &hub_.settings,
          .daily = daily_ ? std::optional(daily_->day) : std::nullopt,
          .args = std::vector{loadout.data().json()},
          .rival = plan_.rival};
}

std::string Flight::heading() const {
  if (plan_.rival)
    return "A race, with the same ship and build, to beat " + coinop::score_text(plan_.rival->summary().score);
  return daily_ ? daily_->about : "";
}

void Flight::update(coinop::Tick& tick) {
  if (debrief_) {
    if (round_.is_over()) round_.update(tick);
    return obey(*debrief_, debrief_->update(tick));
  }
  if (coinop::should_pause(tick.input)) return pause();
  briefing_.update(tick.input);
  if (briefing_.is_showing()) return;
  round_.update(tick);
  hub_.score = round_.score();
  hub_.best_score = std::max(hub_.best_score, hub_.score);
  if (round_.is_over()) end();
}

void Flight::obey(Debrief& debrief, Debrief::Next next) {
  if (next == Debrief::Next::console) hub_.close();
  if (next == Debrief::Next::again) hub_.scenes.with(iris).replace<Flight>(hub_, plan_);
  if (!saved_) return;
  if (next == Debrief::Next::watch) hub_.runs.watch(*saved_);
  if (next == Debrief::Next::race)
    hub_.scenes.with(iris).replace<Flight>(hub_, FlightPlan{FlightPlan::Kind::race, saved_});
  if (next == Debrief::Next::save) debrief.note(hub_.runs.save_as_file(*saved_));
}

void Flight::pause() {
  if (!debrief_) hub_.scenes.push<PauseMenu>(hub_, *this);
}

void Flight::end() {
  if (debrief_) return;
  saved_ = round_.run();
  const Outcome& outcome = round_.round<Run>().outcome();
  Verdict verdict = settle(outcome);
  verdict.has_run = saved_.has_value();
  hub_.switch_to(hub_.sounds.hub_music);
  debrief_.emplace(hub_, outcome, verdict);
}

Verdict Flight::settle(const Outcome& outcome) {
  if (plan_.rival) return {.standing = hub_.runs.race_heading(round_), .remark = hub_.runs.race_verdict(round_)};
  if (daily_) {
    coinop::HighScores table = hub_.daily_scores();
    // The table is another day's if midnight has passed in flight.
    const bool is_late = daily_->day != today(hub_.setup);
    return {.standing = is_late ? "That day is over" : enter_score(table, *daily_->loadout.ship),
            .remark = "The daily flight of " + coinop::date_text(daily_->day)};
  }
  if (plan_.kind == FlightPlan::Kind::classic || hub_.first_round > 1) return {.standing = "Practice pays nothing"};
  Career& career = hub_.career;
  Verdict verdict{.standing = enter_score(hub_.scores, career.ship()), .earnings = career.bank(outcome)};
  verdict.achievements = career.award(hub_.achievements, career.loadout(0), outcome);
  hub_.newly_paid = true;
  return verdict;
}

std::string Flight::enter_score(coinop::HighScores& table, const Ship& ship) const {
  const bool keeps_run = saved_ && table.accepts(round_.score());
  const std::optional<std::size_t> place = table.add(round_.score(), keeps_run ? saved_->store(hub_.setup.saves) : "");
  if (!place) return "Best " + coinop::score_text(table.best());
  table.rename(*place, call_sign(ship));
  return *place == 0 ? "A new record!" : "Number " + std::to_string(*place + 1) + " in the table";
}

void Flight::draw(const coinop::Canvas& canvas) const {
  const bool is_moving = debrief_ ? round_.is_over() : !briefing_.is_showing();
  round_.draw(is_moving ? canvas : canvas.frozen());
  if (debrief_) return debrief_->draw(canvas);
  hub_.runs.draw_race(canvas, round_);
  if (hub_.scenes.on_top<Flight>()) briefing_.draw(canvas);
}

void Flight::report(coinop::Data& values) const {
  round_.report(values);
  values.set("scene", debrief_ ? "debrief" : "play");
}

void Flight::autoplay(coinop::Bot& bot) const {
  if (debrief_) return debrief_->autoplay(bot);
  if (briefing_.is_showing()) return bot.tap(coinop::Key::enter);
  round_.autoplay(bot);
}

}  // namespace starpath
