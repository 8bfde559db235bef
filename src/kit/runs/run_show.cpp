// The program that `--replay` runs in a game's place when the recording is a saved run. It shows the round alone, since
// the command line and the page have their own controls for a replay.
#include <utility>

#include "coinop/cabinet.hpp"
#include "coinop/error.hpp"
#include "kit/runs/run_data.hpp"

namespace coinop {
namespace {

class RunShow {
 public:
  RunShow(Setup& setup, const CabinetRound& rules, const CabinetOptions& options, const SavedRun& run)
      : settings_(setup, {options.settings, options.translations(setup.assets), options.rumble}),
        theme_(options.theme(setup.assets)),
        player_(setup, rules, run, {.settings = &settings_, .is_watched = true}) {
    theme_.translations = settings_.translations();
    if (theme_.music) setup.audio.play(*theme_.music);
    throw_any_failure();
  }

  void update(Tick& /*tick*/) {
    player_.step();
    throw_any_failure();
  }

  void draw(Canvas& canvas) const { player_.draw(canvas, &theme_); }

  void report(Data& values) const {
    values.set("scene", "play");
    values.set("score", player_.score());
    player_.report(values);
    if (const auto frame = player_.differs_at()) {
      values.set("differs_at", *frame);
      values.set("recorded_by", player_.run().summary().version);
    }
  }

 private:
  void throw_any_failure() const {
    if (!player_.failure().empty()) throw Error(player_.failure());
  }

  Settings settings_;
  Theme theme_;
  RunPlayer player_;
};

}  // namespace

Program with_runs(Program game, const CabinetRound& rules, const CabinetOptions& options) {
  const auto player = [config = game.config(), rules, options](const Recording& run, const std::string& file) {
    return Program::of<RunShow>(config, rules, options, run_from_recording(run, file));
  };
  game.runs = std::make_shared<RunSupport>(RunSupport{player});
  return game;
}

}  // namespace coinop
