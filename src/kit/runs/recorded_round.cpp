// A RecordedRound plays on the game's own input, sound and host, so that players, rumble and the bot work as in any
// round. It has its own generator, and logs the saves that the round reads. A race has saves and settings of its own
// too.
#include <tuple>
#include <utility>

#include "coinop/daily.hpp"
#include "coinop/error.hpp"
#include "files/save_access.hpp"
#include "kit/runs/run_writer.hpp"

namespace coinop {
namespace {

Random round_random(Setup& setup, const RoundOptions& options) {
  if (options.rival) return Random::from_state(options.rival->data().random_state);
  if (options.daily) return Random(daily_seed(setup.config.name, *options.daily));
  return options.random ? *options.random : Random(setup.random.bits());
}

std::vector<std::string> round_args(const Setup& setup, const RoundOptions& options) {
  if (options.rival) return options.rival->data().args;
  return options.args.value_or(std::vector(setup.args.begin(), setup.args.end()));
}

std::optional<Settings> settings_for_race(const RoundOptions& options) {
  if (!options.rival || options.settings == nullptr) return std::nullopt;
  const Data start = Data::parse(options.rival->data().start, "the run");
  const Data* own = start.find("settings");
  return options.settings->with_own(own == nullptr ? Data::table() : *own);
}

// The log is in use only while the round's own code runs, because the game around it has the same Saves.
class LoggingSaves : NonCopyable {
 public:
  LoggingSaves(Saves& saves, std::shared_ptr<SaveLog> log)
      : saves_(saves), earlier_(SaveAccess::use_log(saves, std::move(log))) {}
  ~LoggingSaves() { SaveAccess::use_log(saves_, std::move(earlier_)); }

 private:
  Saves& saves_;
  std::shared_ptr<SaveLog> earlier_;
};

}  // namespace

struct RecordedRound::Impl {
  Impl(Setup& setup, CabinetRound of_game, const RoundOptions& options)
      : rules(std::move(of_game)),
        random(round_random(setup, options)),
        args(round_args(setup, options)),
        race_saves(options.rival ? std::optional(saves_of_run(options.rival->data())) : std::nullopt),
        race_settings(settings_for_race(options)),
        settings(race_settings ? &*race_settings : options.settings),
        tick{{setup.config, setup.screen, args, setup.assets, setup.input, random, setup.audio,
              race_saves ? *race_saves : setup.saves, setup.host,
              options.rival ? options.rival->summary().daily : options.daily}},
        log(SaveAccess::new_log(tick.saves)),
        writer(tick, settings),
        summary{.game = setup.config.name, .version = setup.config.version, .day = today(setup), .daily = tick.daily} {
    if (summary.version.empty()) summary.version = std::string("Coinop ") + recording_version();
    if (settings != nullptr && settings->mode() != nullptr) summary.mode = settings->choice(settings->mode()->name);
    if (options.rival) rival.emplace(setup, rules, *options.rival, RunPlayerOptions{.settings = options.settings});
    if (rival && !rival->failure().empty()) throw InputError(rival->failure());
    const LoggingSaves logging(tick.saves, log);
    round = round_program(rules, settings).start(tick);
    writer.begin();
  }

  void update(std::span<const Event> events) {
    if (has_ended) {
      tick.events = {};
      round->update(tick);
      ++tick.frame;
      return;
    }
    tick.events = writer.before_update(events);
    {
      const LoggingSaves logging(tick.saves, log);
      round->update(tick);
    }
    writer.after_update(tick.frame, run_digest(rules, *round, random));
    summary.frames = ++tick.frame;
    summary.score = rules.score(*round);
    summary.has_won = rules.has_won(*round);
    has_ended = rules.is_over(*round);
    if (rival) rival->step();
  }

  CabinetRound rules;
  Random random;
  std::vector<std::string> args;
  std::optional<Saves> race_saves;
  std::optional<Settings> race_settings;
  const Settings* settings;
  Tick tick;
  std::shared_ptr<SaveLog> log;
  RunWriter writer;
  RunSummary summary;  // as of the last update that was recorded
  std::optional<RunPlayer> rival;
  std::unique_ptr<Program::Instance> round;
  bool has_ended = false;
  std::string failure;
};

RecordedRound::RecordedRound(Setup& setup, const CabinetRound& rules, const RoundOptions& options)
    : impl_(std::make_unique<Impl>(setup, rules, options)) {}
RecordedRound::RecordedRound(RecordedRound&&) noexcept = default;
RecordedRound& RecordedRound::operator=(RecordedRound&&) noexcept = default;
RecordedRound::~RecordedRound() = default;

void RecordedRound::update(const Tick& tick) {
  if (!impl_->rival) return impl_->update(tick.events);
  try {
    if (impl_->failure.empty()) impl_->update(tick.events);
  } catch (const std::exception& error) {
    impl_->failure = failure_text(error);
  }
}

void RecordedRound::draw(const Canvas& canvas) const {
  const Impl& impl = *impl_;
  const auto paint = [&impl](Canvas& inner) { impl.round->draw(inner); };
  if (!impl.rival) return canvas.group(paint);
  if (!impl.failure.empty()) return;
  draw_guarded(canvas, paint);
  const Program::Instance* rival = impl.rival->instance();
  if (impl.rules.draw_rival == nullptr || rival == nullptr || impl.rival->is_done() || impl.has_ended) return;
  draw_guarded(canvas, [&](Canvas& inner) { impl.rules.draw_rival(*impl.round, inner, *rival); });
}

void RecordedRound::draw_hud(const Canvas& canvas, const Hud& hud) const {
  const auto paint = [&](Canvas& inner) { impl_->rules.draw_hud(*impl_->round, inner, hud); };
  impl_->rival ? draw_guarded(canvas, paint) : canvas.group(paint);
}

void RecordedRound::report(Data& values) const {
  if (impl_->failure.empty()) impl_->round->report(values);
  if (impl_->rival) values.set("lead", lead());
}

void RecordedRound::autoplay(Bot& bot) const { impl_->round->autoplay(bot); }

void RecordedRound::finish() {
  // All that a race could store would be thrown away.
  if (!impl_->rival) impl_->round->finish(impl_->tick);
}

std::int64_t RecordedRound::score() const { return impl_->rules.score(*impl_->round); }

bool RecordedRound::is_over() const { return !impl_->failure.empty() || impl_->rules.is_over(*impl_->round); }

std::optional<SavedRun> RecordedRound::run() const {
  const RunData* written = impl_->writer.data();
  if (written == nullptr || impl_->summary.frames == 0 || !impl_->failure.empty()) return std::nullopt;
  auto data = std::make_shared<RunData>(*written);
  std::size_t bytes = 0;
  for (const auto& [file, content] : impl_->log->found) {
    if (content) bytes += (data->saves[file] = *content).size();
  }
  if (bytes > max_run_save_bytes) return std::nullopt;
  return SavedRun(impl_->summary, std::move(data));
}

const Random& RecordedRound::random() const { return impl_->random; }

const RunPlayer* RecordedRound::rival() const { return impl_->rival ? &*impl_->rival : nullptr; }

std::int64_t RecordedRound::lead() const {
  const RunPlayer* other = rival();
  if (other == nullptr) return 0;
  const std::int64_t theirs = other->is_done() || impl_->has_ended ? other->run().summary().score : other->score();
  // Unsigned numbers wrap round, whatever scores a stranger's saves lead to.
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(impl_->summary.score) -
                                   static_cast<std::uint64_t>(theirs));
}

RaceResult RecordedRound::race_result() const {
  if (rival() == nullptr) return RaceResult::tied;
  const auto standing = [](const RunSummary& run) {
    return std::tuple(run.score, run.has_won, run.has_won ? -run.frames : 0);
  };
  const auto mine = standing(impl_->summary);
  const auto theirs = standing(rival()->run().summary());
  if (mine == theirs) return RaceResult::tied;
  return mine > theirs ? RaceResult::won : RaceResult::lost;
}

const std::string& RecordedRound::failure() const { return impl_->failure; }

const Program::Instance& RecordedRound::instance() const { return *impl_->round; }

}  // namespace coinop
