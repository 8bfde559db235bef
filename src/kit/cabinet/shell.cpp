#include "kit/cabinet/shell.hpp"

#include <array>
#include <utility>

#include "coinop/daily.hpp"
#include "coinop/text.hpp"

namespace coinop {
namespace {

Navigation next_from(SettingsScreen& screen, Tick& tick) {
  return screen.update(tick) ? Navigation::stay : Navigation::back;
}

Navigation next_from(auto& screen, Tick& tick) { return screen.update(tick); }

std::string title_heading(const CabinetState& state) { return uppercase(state.theme.translations(state.config.title)); }

}  // namespace

CabinetShell::CabinetShell(Setup& setup, SettingsOptions settings, std::string tagline, Theme theme, ShellOffers offers)
    : setup_(setup),
      settings_(setup, std::move(settings)),
      state_{setup.config, setup.input, std::move(tagline), std::move(theme), setup.saves, settings_, offers.runs} {
  if (offers.daily) state_.today = today(setup);
  state_.theme.translations = settings_.translations();
  show_title();
}

CabinetShell::Request CabinetShell::update(Tick& tick) {
  settings_.update();
  ++screen_age_;
  if (state_.today && !has_round_ && state_.today != today(setup_)) read_scores();
  if (!is_playing())
    return navigate(std::visit([&tick](auto& screen) { return next_from(screen, tick); }, screens_.back()));
  if (!should_pause(tick.input)) return Request::play;
  pause();
  return Request::nothing;
}

void CabinetShell::pause() {
  setup_.audio.pause_all();
  setup_.input.stop_rumble();
  setup_.audio.play(state_.theme.back);
  push(PauseScreen(state_));
}

CabinetShell::Request CabinetShell::navigate(Navigation where) {
  switch (where) {
    case Navigation::stay: break;
    case Navigation::back:
      screens_.pop_back();
      if (screens_.empty()) setup_.audio.resume_all();
      state_.heading = title_heading(state_);  // the language may have changed
      break;
    case Navigation::new_round: return Request::new_round;
    case Navigation::title: return Request::title;
    case Navigation::scores: push(ScoresScreen(state_)); break;
    case Navigation::settings: push(SettingsScreen(state_.theme, settings_, setup_.input)); break;
    case Navigation::quit: setup_.host.quit = true; break;
    case Navigation::new_mode: read_scores(); return Request::new_mode;
    case Navigation::daily: return Request::daily;
    case Navigation::open_run: return Request::open_run;
    case Navigation::stored_run: return Request::stored_run;
    case Navigation::watch: return Request::watch;
    case Navigation::race: return Request::race;
    case Navigation::save_run: return Request::save_run;
  }
  return Request::nothing;
}

void CabinetShell::read_scores() {
  if (state_.today) {
    state_.today = today(setup_);
    state_.best_today = state_.table(state_.mode(), state_.today).best();
  }
  state_.scores = state_.table(state_.mode(), state_.daily);
}

void CabinetShell::start_round(std::optional<int> daily) {
  leave_round();
  if (std::exchange(state_.daily, daily) != daily) read_scores();
  has_round_ = true;
}

void CabinetShell::show_title() {
  leave_round();
  state_.daily.reset();
  if (state_.today) read_scores();
  // Players stay from round to round. The title is where a new party starts.
  for (const PlayerInput& player : setup_.input.players()) setup_.input.leave(player.number());
  state_.heading = title_heading(state_);
  push(TitleScreen(state_));
}

void CabinetShell::leave_round() {
  setup_.input.stop_rumble();
  if (std::exchange(has_round_, false)) setup_.audio.stop_all();
  if (state_.theme.music && !setup_.audio.playing(music_)) music_ = setup_.audio.play(*state_.theme.music);
  screens_.clear();
  state_.message.clear();
}

void CabinetShell::push(Screen screen) {
  screens_.push_back(std::move(screen));
  screen_age_ = 0;
  setup_.input.end_repeats();
}

void CabinetShell::draw(const Canvas& canvas) const {
  if (is_playing()) return;
  canvas.rect(setup_.screen, {.fill = state_.theme.panel.faded(depth() == 1 && !has_round_ ? 0.55F : 0.7F)});
  const Canvas page = canvas.transformed(page_transform(setup_.screen));
  std::visit([&page](const auto& screen) { screen.draw(page); }, screens_.back());
  if (!has_round_) state_.theme.notices(page, setup_.saves.notices());
}

std::string_view CabinetShell::scene() const {
  if (is_playing()) return "play";
  if (const auto* settings = std::get_if<SettingsScreen>(&screens_.back())) return settings->name();
  return std::array{"title", "pause", "game_over", "scores"}.at(screens_.back().index());
}

}  // namespace coinop
