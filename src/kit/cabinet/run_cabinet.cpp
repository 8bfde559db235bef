// The cabinet with runs. Each round is a RecordedRound, and the RunScreens open over the shell's screens, which wait.
#include <algorithm>
#include <utility>

#include "coinop/daily.hpp"
#include "coinop/runs.hpp"
#include "kit/cabinet/round_cabinet.hpp"

namespace coinop {
namespace {

// Lets the cabinet hold a RecordedRound as it holds any round.
class RecordedInstance final : public Program::Instance {
 public:
  RecordedInstance(Setup& setup, const CabinetRound& rules, const RoundOptions& options,
                   const std::span<const Event>& events)
      : round(setup, rules, options), events_(events), has_games_random_(options.random.has_value()) {}

  void update(Tick& tick) override {
    tick.events = events_;
    round.update(tick);
  }
  void draw(Canvas& canvas) const override { round.draw(canvas); }
  void report(Data& values) const override { round.report(values); }
  void autoplay(Bot& bot) const override { round.autoplay(bot); }
  void finish(Setup& setup) override {
    round.finish();
    if (has_games_random_) setup.random = round.random();
  }

  RecordedRound round;

 private:
  const std::span<const Event>& events_;
  bool has_games_random_;
};

class RunCabinet : public RoundCabinet {
 public:
  RunCabinet(Setup& setup, const CabinetRound& of_game, const CabinetOptions& options)
      : RoundCabinet(setup, of_game, options), screens_(setup, shell().theme(), rules(), &shell().settings()) {}

  void update(Tick& tick) override {
    events_ = tick.events;
    const bool was_watching = screens_.is_watching();
    if (screens_.is_open()) {
      shell().settings().update();
      if (!was_watching) update_demo();
      if (std::optional<SavedRun> rival = screens_.update(tick)) race(std::move(rival));
    } else {
      RoundCabinet::update(tick);
    }
    if (screens_.take_dropped(tick) && shell().is_playing()) {
      shell().pause();
      put_cursor_aside();
    }
    // The end of the watching has resumed all sound, but this round is still paused.
    if (was_watching && !screens_.is_watching() && has_round() && !is_over()) tick.audio.pause_all();
  }

  void draw(Canvas& canvas) const override {
    if (!screens_.is_open()) return RoundCabinet::draw(canvas);
    if (!screens_.is_watching()) draw_backdrop(canvas, true);
    screens_.draw(canvas);
  }

  void report(Data& values) const override {
    if (!screens_.is_open()) return RoundCabinet::report(values);
    values = Data::table({{"scene", ""}, {"score", 0}, {"best_score", shell().best_of_run()}});
    screens_.report(values);
  }

 private:
  void obey(CabinetShell::Request request) override {
    const HighScores::Entry& chosen = shell().chosen();
    switch (request) {
      case CabinetShell::Request::daily:
        rival_.reset();
        is_daily_ = true;
        [[fallthrough]];
      // A retry or a restart is a round of the same kind.
      case CabinetShell::Request::new_round:
        return start_round(is_daily_ ? std::optional(today(setup())) : std::nullopt);
      case CabinetShell::Request::title:
        RoundCabinet::obey(request);
        rival_ = ended_ = std::nullopt;
        is_daily_ = false;
        return;
      case CabinetShell::Request::open_run: return screens_.browse();
      case CabinetShell::Request::stored_run: return screens_.show_stored(chosen.run, chosen.name);
      default: break;
    }
    if (request < CabinetShell::Request::watch || !ended_) return RoundCabinet::obey(request);
    const SavedRun run = ended_->named(chosen.name);
    if (request == CabinetShell::Request::watch) screens_.watch(run);
    if (request == CabinetShell::Request::race) race(run);
    if (request == CabinetShell::Request::save_run) shell().say(screens_.save_as_file(run));
  }

  void race(std::optional<SavedRun> rival) {
    rival_ = std::move(rival);
    is_daily_ = false;
    start_round(std::nullopt);
  }

  // An ordinary round continues the game's own generator, so that turning runs on changes no seed's play.
  std::unique_ptr<Program::Instance> make_round() override {
    ended_.reset();
    RoundOptions options{.settings = &shell().settings(), .rival = rival_};
    if (is_daily_) options.daily = today(setup());
    if (!is_daily_ && !rival_) options.random = setup().random;
    auto instance = std::make_unique<RecordedInstance>(setup(), rules(), options, events_);
    round_ = &instance->round;
    return instance;
  }

  const Program::Instance& game() const override { return round_->instance(); }
  bool is_over() const override { return round_->is_over(); }

  RoundResult conclude() override {
    RoundResult result = RoundCabinet::conclude();
    const bool enters_table = !result.practice && shell().scores().accepts(std::ranges::max(result.scores));
    const std::optional<SavedRun> run = round_->run();
    ended_ = run;
    result.has_run = run.has_value();
    if (round_->rival() != nullptr) {
      result.race_heading = screens_.race_heading(*round_);
      result.race_verdict = screens_.race_verdict(*round_);
    } else if (run && enters_table) {
      result.stored_run = run->store(setup().saves);
    }
    return result;
  }

  void draw_hud(const Canvas& canvas) const override {
    const RunPlayer* rival = round_->rival();
    const std::int64_t best = rival == nullptr ? shell().scores().best() : rival->run().summary().score;
    round_->draw_hud(canvas, {shell().theme(), std::max(best, score())});
    screens_.draw_race(canvas, *round_);
  }

  RunScreens screens_;
  std::span<const Event> events_;   // of the current update
  RecordedRound* round_ = nullptr;  // valid while the cabinet has a round
  std::optional<SavedRun> ended_;   // the run of the round behind the game over screen
  // These two say what kind of round is next.
  std::optional<SavedRun> rival_;
  bool is_daily_ = false;
};

Program cabinet_with_runs(const CabinetRound& round, const CabinetOptions& options) {
  return with_runs(cabinet_program<RunCabinet>(round, options), round, options);
}

}  // namespace

Runs Runs::with_daily() { return {cabinet_with_runs, true}; }

Runs Runs::without_daily() { return {cabinet_with_runs, false}; }

}  // namespace coinop
