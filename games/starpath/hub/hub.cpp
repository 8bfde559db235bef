#include "starpath/hub/hub.hpp"

#include <coinop/arguments.hpp>
#include <coinop/daily.hpp>

#include "starpath/hub/console.hpp"
#include "starpath/hub/flight.hpp"
#include "starpath/hub/menus.hpp"
#include "starpath/hub/title.hpp"

namespace starpath {

HubSounds::HubSounds(coinop::Assets& assets)
    : type(assets.sound("hub/type.sfx")),
      refuse(assets.sound("hub/refuse.sfx")),
      buy(assets.sound("hub/buy.sfx")),
      refund(assets.sound("hub/refund.sfx")),
      boot(assets.sound("hub/boot.sfx")),
      launch(assets.sound("hub/launch.sfx")),
      tally(assets.sound("hub/tally.sfx")),
      escape(assets.sound("hub/escape.sfx")),
      hub_music(assets.music("music/adrift.ogg")),
      ending_music(assets.music("music/homeward.ogg")) {}

Hub::Hub(coinop::Setup& setup)
    : setup(setup),
      rules(Rulebook::load(setup.assets)),
      tree(SkillTree::read(setup.assets.data("tree.json"), rules)),
      achievements(Achievement::read_all(setup.assets.data("achievements.json"), rules)),
      career(rules, tree, setup.saves),
      scores(setup.saves),
      settings(setup),
      look(setup.assets, setup.input),
      sounds(setup.assets),
      monitor(setup),
      flights(flight_rules(setup.config)),
      runs(setup, look.theme(), flights, &settings),
      first_round(coinop::Arguments(setup.args, {"--round"}).integer("--round", 1, 99).value_or(1)) {
  switch_to(sounds.hub_music);
  scenes.push<Title>(*this);
}

void Hub::update(coinop::Tick& tick) {
  settings.update();
  monitor.update();
  const bool was_watching = runs.is_watching();
  if (!runs.is_open()) {
    scenes.update(tick);
  } else if (const std::optional<coinop::SavedRun> rival = runs.update(tick)) {
    race(*rival);
  }
  if (runs.take_dropped(tick) && scenes.on_top<Flight>()) scenes.find<Flight>()->pause();
  // The end of the watching resumes all sound.
  if (was_watching && !runs.is_watching() && scenes.find<PauseMenu>() != nullptr) tick.audio.pause_all();
}

void Hub::draw(coinop::Canvas& canvas) const {
  if (!runs.is_open()) return scenes.draw(canvas);
  if (runs.is_watching()) return runs.draw(canvas);
  monitor.show(canvas, [this](const coinop::Canvas& screen) {
    monitor.drifting_sky(screen);
    runs.draw(screen);
  });
}

void Hub::autoplay(coinop::Bot& bot) const { runs.is_open() ? bot.tap(coinop::Key::escape) : scenes.autoplay(bot); }

void Hub::race(const coinop::SavedRun& rival) {
  if (Flight* flight = scenes.find<Flight>()) flight->end();
  scenes.reset<Console>(*this);
  scenes.push<Flight>(*this, FlightPlan{FlightPlan::Kind::race, rival});
}

coinop::HighScores Hub::daily_scores() const { return coinop::HighScores(setup.saves, "daily", today(setup)); }

void Hub::report(coinop::Data& values) const {
  values.set("score", score);
  runs.is_open() ? runs.report(values) : scenes.report(values);
  values.set("best_score", best_score);
  values.set("career", coinop::Data::table({{"loop", career.loop()},
                                            {"skill_points", career.skill_points()},
                                            {"nodes", career.node_count()},
                                            {"keys", career.keys()},
                                            {"ship", career.ship().name},
                                            {"flights", career.flights()},
                                            {"best_round", career.best_round()}}));
}

void Hub::close() {
  play(look.theme().back);
  monitor.jolt(0.6F);
  setup.input.end_repeats();
  scenes.with(blink).pop();
}

void Hub::switch_to(const coinop::Music& music) const {
  setup.audio.stop_all();
  setup.audio.play(music);
}

std::string Hub::keeper_of(int key) const {
  return rules.guardian_of(key).body.title + ", in round " + std::to_string((key + 1) * rounds_per_key);
}

void Hub::refuse() {
  play(sounds.refuse);
  monitor.jolt(0.35F);
}

}  // namespace starpath
