#include "starpath/hub/menus.hpp"

#include "starpath/hub/flight.hpp"

namespace starpath {

void SettingsMenu::update(coinop::Tick& tick) {
  if (!screen_.update(tick)) hub_.scenes.with(Hub::blink).pop();
}

void SettingsMenu::draw(const coinop::Canvas& canvas) const {
  hub_.monitor.show(canvas, [this](const coinop::Canvas& screen) {
    hub_.monitor.drifting_sky(screen);
    screen_.draw(screen.transformed(coinop::page_transform(hub_.setup.screen)));
  });
}

RunsMenu::RunsMenu(Hub& hub)
    : hub_(hub), menu_(hub.look.theme(), {70, 140, 500, 38}, {}, {.visible_rows = 10, .label_share = 0.7F}) {
  list(hub.scores, "Best ");
  list(hub.daily_scores(), "Today ");
  menu_.rows.push_back({"Open a friend's file"});
}

void RunsMenu::list(const coinop::HighScores& table, std::string_view label) {
  int place = 0;
  for (const coinop::HighScores::Entry& entry : table.entries()) {
    ++place;
    if (entry.run.empty()) continue;
    stored_.push_back(entry.run);
    menu_.rows.push_back({std::string(label) + std::to_string(place) + ": " + ship_called(hub_.rules, entry.name),
                          coinop::score_text(entry.score)});
  }
}

void RunsMenu::update(coinop::Tick& tick) {
  const coinop::Menu::Choice choice = menu_.update(tick);
  const bool clicked_back = tick.input.pressed(coinop::Mouse::left) && Look::back_button.contains(tick.input.mouse());
  if (choice.back || clicked_back) return hub_.close();
  if (!choice.accepted(menu_.selected())) return;
  const auto row = static_cast<std::size_t>(choice.row);
  row < stored_.size() ? hub_.runs.show_stored(stored_[row]) : hub_.runs.browse();
}

void RunsMenu::draw(const coinop::Canvas& canvas) const {
  const Look& look = hub_.look;
  hub_.monitor.show(canvas, [&](const coinop::Canvas& screen) {
    hub_.monitor.drifting_sky(screen);
    look.header(screen, "runs", hub_.career.skill_points());
    Look::panel(screen, {226, 64, 508, 428}, palette::blue);
    screen.text("Watch a flight, race it, or pass it on", {480, 82}, look.type(palette::blue, coinop::Align::top));
    menu_.draw(screen.transformed(coinop::page_transform(hub_.setup.screen)));
    look.footer(screen, {{"Up / Down", "D-pad", "choose"}, {"Return", "A", "open"}});
    look.back(screen);
  });
}

PauseMenu::PauseMenu(Hub& hub, Flight& flight)
    : hub_(hub),
      flight_(flight),
      menu_(hub.look.theme(), {190, 260, 260, 44}, {{"Resume"}, {"Settings"}, {"End flight"}}) {
  hub.setup.audio.pause_all();
  hub.setup.input.end_repeats();
  hub.play(hub.look.theme().back);
}

void PauseMenu::update(coinop::Tick& tick) {
  enum Row : std::uint8_t { resume, settings, end_flight };
  ++age_;
  const coinop::Menu::Choice choice = menu_.update(tick);
  if (choice.back || choice.accepted(resume) || coinop::pressed_pause(tick.input)) {
    tick.audio.resume_all();
    hub_.scenes.pop();
  } else if (choice.accepted(settings)) {
    hub_.open<SettingsMenu>();
  } else if (choice.accepted(end_flight)) {
    flight_.end();
    hub_.scenes.pop();
  }
}

void PauseMenu::draw(const coinop::Canvas& canvas) const {
  const Look& look = hub_.look;
  canvas.rect(hub_.setup.screen, {.fill = palette::background.faded(0.6F)});
  Look::panel(canvas, {336, 150, 288, 246}, palette::blue);
  canvas.text("PAUSED", {480, 170}, look.type(palette::white, coinop::Align::top, Look::large));
  menu_.draw(canvas.transformed(coinop::page_transform(hub_.setup.screen)));
  canvas.text("However a flight ends, you keep what you found.", {480, 368},
              look.type(palette::dim, coinop::Align::top, Look::small));
}

void PauseMenu::autoplay(coinop::Bot& bot) const {
  if (age_ > 30) bot.tap(coinop::Key::escape);
}

}  // namespace starpath
