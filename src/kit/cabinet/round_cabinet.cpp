#include "kit/cabinet/round_cabinet.hpp"

#include <algorithm>
#include <utility>

namespace coinop {
namespace {

constexpr int demo_head_start = 15 * updates_per_second;
constexpr int demo_updates = 120 * updates_per_second;

}  // namespace

RoundCabinet::RoundCabinet(Setup& setup, CabinetRound rules, const CabinetOptions& options)
    : setup_(setup),
      round_tick_{setup},
      rules_(std::move(rules)),
      shell_(setup, {options.settings, options.translations(setup.assets), options.rumble}, options.tagline,
             options.theme(setup.assets), {options.runs.make_cabinet != nullptr, options.runs.has_daily}) {
  if (rules_.with_settings) rules_.program = rules_.with_settings(rules_.program.config(), &shell_.settings());
  start_demo();
}

void RoundCabinet::update(Tick& tick) {
  if (auto cursor = std::exchange(round_cursor_, std::nullopt)) setup_.host.cursor = std::move(*cursor);
  update_demo();
  // The round keeps animating behind the game over screen.
  if (!shell_.is_playing() && round_ && is_over()) update_round();
  obey(shell_.update(tick));
  if (!shell_.is_playing()) put_cursor_aside();
}

// The menus need the plain cursor, whatever the round has done to it.
void RoundCabinet::put_cursor_aside() {
  if (!round_cursor_) round_cursor_ = std::exchange(setup_.host.cursor, {});
}

void RoundCabinet::obey(CabinetShell::Request request) {
  switch (request) {
    case CabinetShell::Request::play: play(); break;
    case CabinetShell::Request::new_round: start_round(std::nullopt); break;
    case CabinetShell::Request::title: show_title(); break;
    case CabinetShell::Request::new_mode: start_demo(); break;
    default: break;
  }
}

void RoundCabinet::draw(Canvas& canvas) const {
  draw_backdrop(canvas, false);
  shell_.draw(canvas);
}

void RoundCabinet::draw_backdrop(const Canvas& canvas, bool is_covered) const {
  if (demo_) demo_->draw(rules_.program.has_bot() ? canvas : canvas.frozen());
  if (!round_) return;
  const Canvas field = !is_covered && (shell_.is_playing() || is_over()) ? canvas : canvas.frozen();
  field.group([this](Canvas& inner) { round_->draw(inner); });
  if (!is_covered && !is_over() && shell_.depth() <= 1) draw_hud(field);
}

void RoundCabinet::draw_hud(const Canvas& canvas) const {
  canvas.group([this](Canvas& inner) {
    rules_.draw_hud(game(), inner, {shell_.theme(), std::max(shell_.scores().best(), score())});
  });
}

void RoundCabinet::report(Data& values) const {
  values.set("scene", shell_.scene());
  values.set("score", score());
  values.set("best_score", shell_.best_of_run());
  if (!round_ && shell_.has_modes()) values.set("score_table", shell_.score_table());
  if (round_) round_->report(values);
}

void RoundCabinet::finish(Setup& setup) {
  if (!round_) return;
  if (!is_over()) shell_.abandon(conclude());
  round_->finish(setup);
}

void RoundCabinet::drive_bot(Bot& bot) const {
  if (shell_.is_playing()) return round_->autoplay(bot);
  // The bot waits on each screen, so that someone watching can read it.
  if (shell_.screen_age() % updates_per_second == updates_per_second / 2) bot.tap(Key::enter);
}

RoundResult RoundCabinet::conclude() {
  RoundResult result{.won = rules_.has_won(game()), .practice = rules_.is_practice(game())};
  if (rules_.player_scores != nullptr) result.scores = rules_.player_scores(game());
  if (result.scores.empty()) result.scores = {score()};
  return result;
}

void RoundCabinet::play() {
  update_round();
  shell_.note_score(score());
  if (is_over()) shell_.game_over(conclude());
}

void RoundCabinet::update_round() {
  round_->update(round_tick_);
  ++round_tick_.frame;
}

std::unique_ptr<Program::Instance> RoundCabinet::make_round() { return rules_.program.start(round_tick_); }

void RoundCabinet::start_round(std::optional<int> daily) {
  finish(setup_);
  shell_.start_round(daily);
  round_.reset();
  demo_.reset();
  round_tick_.frame = 0;
  setup_.host.cursor = {};
  round_cursor_.reset();
  round_ = make_round();
  shell_.settings().apply();
}

void RoundCabinet::show_title() {
  finish(setup_);
  shell_.show_title();
  round_.reset();
  start_demo();
}

void RoundCabinet::update_demo() {
  if (demo_ && demo_->frame() == demo_updates) start_demo();
  run_demo();
}

// The demo has its own seeds, so the time spent on the title screen does not change the round that follows.
void RoundCabinet::start_demo() {
  demo_.emplace(
      rules_.program,
      SessionOptions{.seed = ++demos_, .args = {setup_.args.begin(), setup_.args.end()}, .assets = &setup_.assets});
  for (int i = 0; i < demo_head_start; ++i) run_demo();
}

void RoundCabinet::run_demo() {
  if (!demo_) return;
  const bool has_old_size = setup_.config.fit == ScreenFit::expand && demo_->config().size != setup_.config.size;
  if (has_old_size) demo_->send(Event::resize(setup_.config.size));
  if (!rules_.program.has_bot() && !has_old_size) return;
  demo_->heed(setup_.host);
  demo_->autoplay();
  demo_->step();
}

Program cabinet(const CabinetRound& round, const CabinetOptions& options) {
  if (options.runs.make_cabinet != nullptr) return options.runs.make_cabinet(round, options);
  return cabinet_program<RoundCabinet>(round, options);
}

}  // namespace coinop
