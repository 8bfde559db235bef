// The cabinet of a C++ game: a Program that owns the game's current round, and does with it what the CabinetShell asks.
// The attract mode ("demo") is a separate Session, played by the game's bot behind the title screen.
#include "coinop/cabinet.hpp"

#include <algorithm>
#include <utility>

#include "coinop/session.hpp"
#include "kit/cabinet/shell.hpp"

namespace coinop {
namespace {

class Cabinet {
 public:
  Cabinet(Setup& setup, CabinetRound rules, const CabinetOptions& options)
      : setup_(setup),
        round_tick_{setup},
        rules_(std::move(rules)),
        shell_(setup, {options.settings, options.translations(setup.assets), options.rumble}, options.tagline,
               options.theme(setup.assets)) {
    if (rules_.with_settings != nullptr)
      rules_.program = rules_.with_settings(rules_.program.config(), &shell_.settings());
    start_demo();
  }

  void update(Tick& tick) {
    if (auto cursor = std::exchange(round_cursor_, std::nullopt)) setup_.host.cursor = std::move(*cursor);
    if (demo_ && demo_->frame() == demo_updates) start_demo();
    run_demo();
    // The round keeps animating behind the game over screen.
    if (!shell_.is_playing() && round_ && rules_.is_over(*round_)) update_round();
    switch (shell_.update(tick)) {
      case CabinetShell::Request::nothing: break;
      case CabinetShell::Request::play: play(); break;
      case CabinetShell::Request::new_round: start_round(); break;
      case CabinetShell::Request::title: show_title(); break;
      case CabinetShell::Request::new_mode: start_demo(); break;
      default: break;
    }
    // The menus need the plain cursor, whatever the round has done to it.
    if (!shell_.is_playing()) round_cursor_ = std::exchange(setup_.host.cursor, {});
  }

  void draw(Canvas& canvas) const {
    if (demo_) demo_->draw(rules_.program.has_bot() ? canvas : canvas.frozen());
    if (round_) draw_round(shell_.is_playing() || rules_.is_over(*round_) ? canvas : canvas.frozen());
    shell_.draw(canvas);
  }

  void report(Data& values) const {
    values.set("scene", shell_.scene());
    values.set("score", score());
    values.set("best_score", shell_.best_of_run());
    if (round_) round_->report(values);
  }

  void finish(Setup& setup) {
    if (!round_) return;
    if (!rules_.is_over(*round_)) shell_.abandon(result());
    round_->finish(setup);
  }

 protected:
  void drive_bot(Bot& bot) const {
    if (shell_.is_playing()) return round_->autoplay(bot);
    // The bot waits on each screen, so that someone watching can read it.
    if (shell_.screen_age() % updates_per_second == updates_per_second / 2) bot.tap(Key::enter);
  }

 private:
  static constexpr int demo_head_start = 15 * updates_per_second;
  static constexpr int demo_updates = 120 * updates_per_second;

  std::int64_t score() const { return round_ ? rules_.score(*round_) : 0; }

  RoundResult result() const {
    RoundResult result{.won = rules_.has_won(*round_), .practice = rules_.is_practice(*round_)};
    if (rules_.player_scores != nullptr) result.scores = rules_.player_scores(*round_);
    if (result.scores.empty()) result.scores = {score()};
    return result;
  }

  void play() {
    update_round();
    shell_.note_score(score());
    if (rules_.is_over(*round_)) shell_.game_over(result());
  }

  void update_round() {
    round_->update(round_tick_);
    ++round_tick_.frame;
  }

  void start_round() {
    finish(setup_);
    shell_.start_round();
    round_.reset();
    demo_.reset();
    round_tick_.frame = 0;
    setup_.host.cursor = {};
    round_ = rules_.program.start(round_tick_);
    shell_.settings().apply();
  }

  void show_title() {
    finish(setup_);
    shell_.show_title();
    round_.reset();
    start_demo();
  }

  // The demo has its own seeds, so the time spent on the title screen does not change the round that follows.
  void start_demo() {
    demo_.emplace(
        rules_.program,
        SessionOptions{.seed = ++demos_, .args = {setup_.args.begin(), setup_.args.end()}, .assets = &setup_.assets});
    for (int i = 0; i < demo_head_start; ++i) run_demo();
  }

  void run_demo() {
    if (!demo_) return;
    const bool has_old_size = setup_.config.fit == ScreenFit::expand && demo_->config().size != setup_.config.size;
    if (has_old_size) demo_->send(Event::resize(setup_.config.size));
    if (!rules_.program.has_bot() && !has_old_size) return;
    demo_->heed(setup_.host);
    demo_->autoplay();
    demo_->step();
  }

  void draw_round(const Canvas& canvas) const {
    canvas.group([this](Canvas& inner) { round_->draw(inner); });
    if (rules_.is_over(*round_) || shell_.depth() > 1) return;
    canvas.group([this](Canvas& inner) {
      rules_.draw_hud(*round_, inner, {shell_.theme(), std::max(shell_.scores().best(), score())});
    });
  }

  Setup& setup_;
  Tick round_tick_;  // counts the round's own updates
  CabinetRound rules_;
  CabinetShell shell_;
  std::unique_ptr<Program::Instance> round_;
  std::optional<Session> demo_;
  std::optional<MouseCursor> round_cursor_;  // set aside while a screen is open
  std::uint64_t demos_ = 0;
};

struct CabinetWithBot : Cabinet {
  using Cabinet::Cabinet;
  void autoplay(Bot& bot) const { drive_bot(bot); }
};

}  // namespace

Program cabinet(const CabinetRound& round, const CabinetOptions& options) {
  if (round.program.has_bot()) return Program::of<CabinetWithBot>(round.program.config(), round, options);
  return Program::of<Cabinet>(round.program.config(), round, options);
}

}  // namespace coinop
