// A RunPlayer gives its round a Setup of its own, and shares only the assets with the game around it.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "audio/mixer.hpp"
#include "coinop/error.hpp"
#include "core/inspection_registry.hpp"
#include "core/strings.hpp"
#include "input/input_state.hpp"
#include "kit/runs/run_data.hpp"
#include "os/file.hpp"
#include "session/repeatable_environment.hpp"

namespace coinop {
namespace {

// A round may take an argument for a file's path. A stranger must not choose one that leads to a network share, or to a
// pipe or a terminal, on which the game would wait for ever.
void refuse_foreign_paths(std::span<const std::string> args) {
  for (const std::string& arg : args) {
    const std::string_view value = std::string_view(arg).substr(arg.starts_with('-') ? arg.find('=') + 1 : 0);
    const std::string_view after_drive = value.size() > 2 && value[1] == ':' ? value.substr(2) : value;
    const bool leads_out = after_drive.starts_with('/') || after_drive.starts_with('\\') ||
                           std::ranges::count(split(value, "/\\"), "..") > 0;
    const auto info = leads_out ? std::nullopt : os::file_info(std::string(value));
    if (leads_out || (info && info->kind == os::FileKind::other))
      throw InputError(fmt::format("it needs {}; to allow that, start the game with the same arguments", quote(arg)));
  }
}

}  // namespace

struct RunPlayer::Impl {
  Impl(const Setup& setup, CabinetRound of_game, SavedRun played, const RunPlayerOptions& given)
      : viewer(setup.host),
        rules(std::move(of_game)),
        run(std::move(played)),
        options(given),
        config(setup.config),
        screen(setup.screen),
        input(config.actions, config.players),
        random(Random::from_state(run.data().random_state)),
        audio(options.is_watched ? setup.audio.mixer()->speaker() : nullptr),
        saves(saves_of_run(run.data())),
        environment({.start_time = std::int64_t{run.summary().day} * 24 * 60 * 60, .protects_files = true},
                    harness.catch_up),
        host{.environment = &environment, .harness = &harness},
        tick{{config, screen, run.data().args, setup.assets, input, random, audio, saves, host, run.summary().daily}} {
    for (const Bus bus : {Bus::effects, Bus::music}) audio.set_volume(bus, setup.audio.volume(bus));
    if (options.settings != nullptr) settings = *options.settings;
    guard([&] {
      if (run.summary().game != config.name) throw InputError("it is a run of " + quote(run.summary().game));
      if (!std::ranges::equal(tick.args, setup.args)) refuse_foreign_paths(tick.args);
      restore(run.data().start);
      round = round_program(rules, settings ? &*settings : nullptr).start(tick);
    });
  }

  void guard(Callback<void()> action) {
    const InspectionRegistry::Scope unlisted(nullptr);
    try {
      action();
    } catch (const std::exception& error) {
      failure = failure_text(error);
    }
  }

  void restore(const std::string& json) {
    const Data state = Data::parse(json, "the run");
    const auto list = [&state](std::string_view key, std::size_t size) {
      const Data* found = state.find(key);
      if (found != nullptr && found->items().size() != size) found->fail("has the wrong length");
      return found == nullptr ? std::span<const Data>() : found->items();
    };
    if (const Data* bindings = state.find("bindings")) InputState::restore_bindings(input, *bindings);
    if (const Data* devices = state.find("devices")) InputState::restore_devices(input, *devices);
    if (const Data* own = state.find("settings"); own != nullptr && settings) *settings = settings->with_own(*own);
    if (const auto size = list("screen", 2); !size.empty()) {
      config.size = {size[0].integer(1, 16384), size[1].integer(1, 16384)};
      screen = Rect::at({}, config.size.vec());
    }
    if (const auto comfort = list("comfort", 3); !comfort.empty()) {
      host.shake = comfort[0].number(0, 1);
      host.flashes = comfort[1].boolean();
      host.distortion = comfort[2].boolean();
    }
    if (!options.is_watched) return;
    host.shake = std::min(host.shake, viewer.shake);
    host.flashes = host.flashes && viewer.flashes;
    host.distortion = host.distortion && viewer.distortion;
  }

  void update() {
    const RunData& data = run.data();
    const std::int64_t frame = tick.frame;
    input.next_update();
    events.clear();
    for (; next_event < data.events.size() && data.events[next_event].frame == frame; ++next_event) {
      const Event event = data.event_of(data.events[next_event]);
      input.apply(event);
      if (!RunData::is_text(event)) events.push_back(event);
    }
    if (const auto state = data.states.find(frame); state != data.states.end()) restore(state->second);
    if (frame == run.summary().frames) input.apply(Event::blur());
    tick.events = events;
    round->update(tick);
    audio.advance(Tick::dt);
    if (tick.frame++ >= run.summary().frames) return;
    score = rules.score(*round);
    const bool matches = run_digest(rules, *round, random) == data.digests.at(static_cast<std::size_t>(frame)) &&
                         (tick.frame < run.summary().frames || score == run.summary().score);
    if (!matches && !differs_at) differs_at = tick.frame;
  }

  const Host& viewer;
  CabinetRound rules;
  SavedRun run;
  RunPlayerOptions options;
  Config config;
  Rect screen;
  Input input;
  Random random;
  Audio audio;
  Saves saves;
  Harness harness;
  RepeatableEnvironment environment;
  Host host;
  Tick tick;
  std::optional<Settings> settings;
  std::unique_ptr<Program::Instance> round;
  std::size_t next_event = 0;
  std::vector<Event> events;
  std::int64_t score = 0;
  std::optional<std::int64_t> differs_at;
  std::string failure;
};

RunPlayer::RunPlayer(const Setup& setup, const CabinetRound& rules, SavedRun run, const RunPlayerOptions& options)
    : impl_(std::make_unique<Impl>(setup, rules, std::move(run), options)) {}
RunPlayer::RunPlayer(RunPlayer&&) noexcept = default;
RunPlayer& RunPlayer::operator=(RunPlayer&&) noexcept = default;
RunPlayer::~RunPlayer() = default;

void RunPlayer::step() {
  if (instance() == nullptr || (is_done() && !impl_->rules.is_over(*instance()))) return;
  impl_->guard([this] { impl_->update(); });
}

void RunPlayer::draw(const Canvas& canvas, const Theme* theme) const {
  const Impl& impl = *impl_;
  const Rect whole = canvas.screen();
  canvas.rect(whole, {.fill = impl.config.background});
  if (instance() == nullptr) return;
  // Under ScreenFit::expand, the player's screen had the shape of their own window.
  const Canvas view = whole == impl.screen ? canvas : canvas.inset(impl.config.size.vec(), whole);
  draw_guarded(view, [&impl](Canvas& inner) { impl.round->draw(inner); });
  if (theme == nullptr || impl.rules.is_over(*impl.round)) return;
  const Hud hud{*theme, std::max(impl.score, impl.run.summary().score)};
  draw_guarded(view, [&](Canvas& inner) { impl.rules.draw_hud(*impl.round, inner, hud); });
}

void RunPlayer::report(Data& values) const {
  if (instance() != nullptr) instance()->report(values);
}

const SavedRun& RunPlayer::run() const { return impl_->run; }

std::int64_t RunPlayer::frame() const { return std::min(impl_->tick.frame, run().summary().frames); }

bool RunPlayer::is_done() const { return !impl_->failure.empty() || frame() == run().summary().frames; }

std::int64_t RunPlayer::score() const { return impl_->score; }

std::optional<std::int64_t> RunPlayer::differs_at() const { return impl_->differs_at; }

const std::string& RunPlayer::failure() const { return impl_->failure; }

Audio& RunPlayer::audio() { return impl_->audio; }

const Program::Instance* RunPlayer::instance() const { return impl_->failure.empty() ? impl_->round.get() : nullptr; }

}  // namespace coinop
