// The arcade shell around a game: the title screen with its attract mode, pausing, game over, high scores and settings.
// It is a Program that owns the game's current round and a stack of screens. The attract mode ("demo") is a separate
// Session, played by the game's bot behind the title screen.
#include "coinop/cabinet.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "coinop/session.hpp"
#include "coinop/settings.hpp"
#include "kit/cabinet/screens.hpp"

namespace coinop {
namespace {

class Cabinet {
 public:
  Cabinet(Setup& setup, CabinetRound rules, const CabinetOptions& options)
      : setup_(setup),
        round_tick_{setup},
        rules_(std::move(rules)),
        settings_(setup),
        state_{setup.config, setup.input, options.tagline, options.theme(setup.assets), HighScores(setup.saves)} {
    show_title();
  }

  void update(Tick& tick) {
    settings_.update();
    ++screen_age_;
    if (screens_.empty()) return play(tick);
    if (demo_ && demo_->frame() == demo_updates) start_demo();
    run_demo();
    if (round_ && rules_.is_over(*round_)) update_round();  // the round keeps animating behind the game over screen
    navigate(std::visit([&tick](auto& screen) { return next_from(screen, tick); }, screens_.back()));
  }

  void draw(Canvas& canvas) const {
    if (demo_) demo_->draw(rules_.program.has_bot() ? canvas : canvas.frozen());
    if (round_) draw_round(screens_.empty() || rules_.is_over(*round_) ? canvas : canvas.frozen());
    if (screens_.empty()) return;
    canvas.rect(setup_.screen, {.fill = state_.theme.panel.faded(screens_.size() == 1 && demo_ ? 0.55F : 0.7F)});
    const Canvas page = canvas.transformed(page_transform(setup_.screen));
    std::visit([&page](const auto& screen) { screen.draw(page); }, screens_.back());
    if (demo_) state_.theme.notices(page, setup_.saves.notices());
  }

  void report(Data& values) const {
    values.set("scene", scene());
    values.set("score", score());
    values.set("best_score", best_of_run_);
    if (round_) round_->report(values);
  }

  void finish(Setup& setup) {
    if (!round_) return;
    // A round that the player abandons still counts towards the high scores.
    if (!rules_.is_over(*round_) && !rules_.is_practice(*round_)) state_.scores.add(score());
    round_->finish(setup);
  }

 protected:
  void drive_bot(Bot& bot) const {
    if (screens_.empty()) return round_->autoplay(bot);
    // The bot waits on each screen, so that someone watching can read it.
    if (screen_age_ % updates_per_second == updates_per_second / 2) bot.tap(Key::enter);
  }

 private:
  using Screen = std::variant<TitleScreen, PauseScreen, GameOverScreen, ScoresScreen, SettingsScreen>;
  static constexpr int demo_head_start = 15 * updates_per_second;
  static constexpr int demo_updates = 120 * updates_per_second;

  static Navigation next_from(SettingsScreen& screen, Tick& tick) {
    return screen.update(tick) ? Navigation::stay : Navigation::back;
  }
  static Navigation next_from(auto& screen, Tick& tick) { return screen.update(tick); }

  std::string_view scene() const {
    if (screens_.empty()) return "play";
    if (const auto* settings = std::get_if<SettingsScreen>(&screens_.back())) return settings->name();
    return std::array{"title", "pause", "game_over", "scores"}.at(screens_.back().index());
  }

  std::int64_t score() const { return round_ ? rules_.score(*round_) : 0; }

  void play(Tick& tick) {
    if (should_pause(tick.input)) {
      tick.audio.pause_all();
      tick.audio.play(state_.theme.back);
      return push(PauseScreen(state_));
    }
    update_round();
    best_of_run_ = std::max(best_of_run_, score());
    if (rules_.is_over(*round_))
      push(GameOverScreen(state_, score(), rules_.has_won(*round_), rules_.is_practice(*round_)));
  }

  void update_round() {
    round_->update(round_tick_);
    ++round_tick_.frame;
  }

  void navigate(Navigation where) {
    switch (where) {
      case Navigation::stay: break;
      case Navigation::back:
        screens_.pop_back();
        if (screens_.empty()) setup_.audio.resume_all();
        break;
      case Navigation::new_round:
        end_round_and_demo();
        round_tick_.frame = 0;
        round_ = rules_.program.start(round_tick_);
        settings_.apply();
        break;
      case Navigation::title: show_title(); break;
      case Navigation::scores: push(ScoresScreen(state_)); break;
      case Navigation::settings: push(SettingsScreen(state_.theme, settings_, setup_.input)); break;
      case Navigation::quit: setup_.host.quit = true; break;
    }
  }

  void push(Screen screen) {
    screens_.push_back(std::move(screen));
    screen_age_ = 0;
    setup_.input.end_repeats();
  }

  void end_round_and_demo() {
    finish(setup_);
    if (round_) setup_.audio.stop_all();
    if (state_.theme.music && !setup_.audio.playing(music_)) music_ = setup_.audio.play(*state_.theme.music);
    screens_.clear();
    round_.reset();
    demo_.reset();
  }

  void show_title() {
    end_round_and_demo();
    start_demo();
    push(TitleScreen(state_));
  }

  // The demo has its own seeds, so the time spent on the title screen does not change the round that follows.
  void start_demo() {
    demo_.emplace(
        rules_.program,
        SessionOptions{.seed = ++demos_, .args = {setup_.args.begin(), setup_.args.end()}, .assets = &setup_.assets});
    for (int i = 0; i < demo_head_start; ++i) run_demo();
  }

  void run_demo() {
    if (!demo_ || !rules_.program.has_bot()) return;
    demo_->heed(setup_.host);
    demo_->autoplay();
    demo_->step();
  }

  void draw_round(const Canvas& canvas) const {
    canvas.group([this](Canvas& inner) { round_->draw(inner); });
    if (rules_.is_over(*round_) || screens_.size() > 1) return;
    canvas.group([this](Canvas& inner) {
      rules_.draw_hud(*round_, inner, {state_.theme, std::max(state_.scores.best(), score())});
    });
  }

  Setup& setup_;
  Tick round_tick_;  // counts the round's own updates
  CabinetRound rules_;
  Settings settings_;
  CabinetState state_;
  std::vector<Screen> screens_;  // the last is shown; empty while the round is being played
  std::unique_ptr<Program::Instance> round_;
  std::optional<Session> demo_;
  Voice music_;
  std::uint64_t demos_ = 0;
  std::int64_t best_of_run_ = 0;
  int screen_age_ = 0;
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
