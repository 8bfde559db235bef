#include "starpath/hub/flight.hpp"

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

Flight::Flight(Hub& hub)
    : hub_(hub), run_(hub.setup, hub.rules, hub.career.loadout(hub.scores.best()), hub.setup.random.bits()) {
  hub.score = 0;
  hub.switch_to(hub.sounds.flight_music);
  hub.play(hub.sounds.launch);
}

void Flight::update(coinop::Tick& tick) {
  if (!debrief_) {
    if (coinop::should_pause(tick.input)) {
      hub_.scenes.push<PauseMenu>(hub_, *this);
      return;
    }
    briefing_.update(tick.input);
    if (briefing_.is_showing()) return;
    run_.update(tick);
    hub_.score = run_.outcome().score;
    hub_.best_score = std::max(hub_.best_score, hub_.score);
    if (run_.is_over()) end();
    return;
  }
  if (run_.is_over()) run_.update(tick);
  const Debrief::Next next = debrief_->update(tick);
  if (next == Debrief::Next::again) hub_.scenes.with(iris).replace<Flight>(hub_);
  if (next == Debrief::Next::console) hub_.close();
}

void Flight::end() {
  if (debrief_) return;
  const Outcome outcome = run_.outcome();
  const Earnings earnings = hub_.career.bank(outcome);
  const std::optional<std::size_t> place = hub_.scores.add(outcome.score);
  if (place) hub_.scores.rename(*place, call_sign(hub_.career.ship()));
  hub_.newly_paid = true;
  hub_.switch_to(hub_.sounds.hub_music);
  debrief_.emplace(hub_, outcome, earnings, place);
}

void Flight::draw(const coinop::Canvas& canvas) const {
  const bool is_moving = debrief_ ? run_.is_over() : !briefing_.is_showing();
  (is_moving ? canvas : canvas.frozen()).group([this](const coinop::Canvas& field) { run_.draw(field, !debrief_); });
  if (debrief_) return debrief_->draw(canvas, run_.is_over());
  if (hub_.scenes.on_top<Flight>()) briefing_.draw(canvas);
}

void Flight::report(coinop::Data& values) const {
  run_.report(values);
  values.set("scene", debrief_ ? "debrief" : "play");
}

void Flight::autoplay(coinop::Bot& bot) const {
  if (debrief_) return debrief_->autoplay(bot);
  if (briefing_.is_showing()) return bot.tap(coinop::Key::enter);
  run_.autoplay(bot);
}

}  // namespace starpath
