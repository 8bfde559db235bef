#include "runtime/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <random>
#include <utility>

#include "coinop/error.hpp"
#include "files/save_store.hpp"
#include "runtime/failure_note.hpp"
#include "runtime/watchdog.hpp"

namespace coinop {
namespace {

// A player's run has the real date.
RunStart new_start(const Config& config, const RunOptions& options) {
  const bool has_seed = options.seed || options.headless;
  const std::uint64_t seed = options.seed.value_or(has_seed ? 0 : std::random_device()());
  return {.game = config.name,
          .seed = seed,
          .args = options.args,
          .love_version = options.love_version,
          .time = has_seed ? start_time_of(seed) : std::time(nullptr),
          .outlasts_quitting = options.monkey};
}

}  // namespace

std::int64_t start_time_of(std::uint64_t seed) {
  constexpr std::int64_t first_time = 1893456000;
  constexpr std::uint64_t span = 200'000'033;
  constexpr std::uint64_t seconds_per_seed = 100'003;
  return first_time + static_cast<std::int64_t>(seed % span * seconds_per_seed % span);
}

RunInput RunInput::read(const RunOptions& options) {
  RunInput input;
  if (!options.input.empty()) input.script = Script::parse(read_file(options.input, Script::max_bytes), options.input);
  if (!options.replay.empty()) {
    Recording& replay =
        input.replay.emplace(Recording::parse(read_file(options.replay, Script::max_bytes), options.replay));
    input.script = std::move(replay.script);
  }
  return input;
}

Runner::Runner(const Program& program, const RunOptions& options, RunInput input, Speaker* speaker, Outside outside)
    : options_(options), input_(std::move(input)), outside_(outside), session_(begin(program, speaker)) {}

Session Runner::begin(const Program& program, Speaker* speaker) {
  if (input_.past) {
    past_ = std::move(*input_.past);
    input_.past.reset();
    outside_.has_begun_before = true;
  } else if (input_.replay) {
    past_ = {.start = input_.replay->start, .saves = input_.replay->saves};
  } else {
    past_.start = new_start(program.config(), options_);
  }
  const RunStart& start = past_.start;
  if (options_.monkey && options_.record.empty()) options_.record = spare_recording_path();
  if (!options_.record.empty()) {
    recorder_.emplace(options_.record, start);
    prepare_failure_note(options_.record);
  }
  if (recorder_ || input_.replay || options_.watch) {
    outside_.is_live = false;
    outside_.saves = &ledger_.emplace(past_.saves, [this](const std::string& name, const FoundSave& save) {
      if (recorder_) recorder_->note_save(name, save);
    });
  }
  if (options_.monkey) {
    outside_.monkey = &monkey_.emplace(start.seed);
    for (const Action& action : program.config().actions) {
      for (const Button button : action.buttons) outside_.monkey->favour(button);
    }
  }
  outside_.start_time = start.time;
  outside_.outlasts_quitting = start.outlasts_quitting;
  outside_.is_catching_up = past_.frames > 0;
  return Session(program, {.seed = start.seed,
                           .saves = open_saves(program.config()),
                           .args = start.args,
                           .speaker = speaker,
                           .outside = &outside_});
}

Saves Runner::open_saves(const Config& config) {
  std::string folder = input_.replay ? "" : options_.save_dir;
  // A bot must not fill the player's table of high scores.
  if (folder.empty() && !(input_.replay || options_.headless || options_.autoplay || options_.monkey))
    folder = std::filesystem::path(user_data_folder()) / config.save_folder;
  store_ = std::make_shared<SaveStore>(folder);
  store_->spares_disk = outside_.is_catching_up;
  if (!config.owns_window) {
    for (const auto& [file, save] : past_.saves) store_->assume(file, save.content);
  }
  store_->on_first_read = [this](const std::string& file, const std::optional<std::string>& content) {
    if (ledger_) ledger_->note(file, {.content = content});
  };
  return Saves(store_);
}

RunInput Runner::again() const {
  RunInput next = input_;
  Past& past = next.past.emplace(past_);
  if (ledger_) past.saves = ledger_->all();
  past.frames = std::max(past.frames, updates_begun_);
  return next;
}

bool Runner::is_done() const {
  const std::int64_t frame = session_.frame();
  return session_.has_quit() || frame == options_.frames || (input_.replay && frame == input_.replay->frames);
}

void Runner::send(const Event& event) {
  // A key with no name could not be saved as a binding.
  const bool is_nameless = event.kind == Event::Kind::button && event.button.name().empty();
  if (!input_.replay && (!is_nameless || session_.config().owns_window)) sent_.push_back(event);
}

void Runner::note(const char* activity) const {
  if (outside_.watchdog != nullptr) outside_.watchdog->note(session_.frame(), activity);
}

void Runner::gather_events() {
  const std::int64_t frame = session_.frame();
  const bool is_past = is_catching_up() && !input_.replay;
  std::vector<Event> events = is_past ? std::vector<Event>() : std::exchange(sent_, {});
  for (const TimedEvent& due : input_.script.at(frame)) events.push_back(due.event);
  if (monkey_) monkey_->play(session_.config().size, events);
  if (is_past) {
    for (const TimedEvent& due : std::ranges::equal_range(past_.events, frame, {}, &TimedEvent::frame))
      session_.send(due.event);
    return;
  }
  for (const Event& event : events) {
    session_.send(event);
    if (options_.watch && !input_.replay) past_.events.push_back({frame, event});
  }
}

void Runner::step() {
  note("in");
  outside_.is_catching_up = store_->spares_disk = is_catching_up();
  gather_events();
  updates_begun_ = session_.frame() + 1;
  if (options_.autoplay) session_.autoplay();
  if (recorder_) recorder_->note_update(session_.pending());
  session_.step();
  note("while drawing before");
  if (recorder_ && session_.frame() % frames_per_checkpoint == 0) recorder_->note_checkpoint(checkpoint());
  if (input_.replay) verify(*input_.replay);
}

void Runner::draw_last_frame() {
  const Checkpoint last = checkpoint();
  if (recorder_ && session_.frame() % frames_per_checkpoint != 0) recorder_->note_checkpoint(last);
}

void Runner::finish() {
  outside_.is_catching_up = store_->spares_disk = is_catching_up();
  note("while finishing at");
  session_.finish();
}

Checkpoint Runner::checkpoint() const { return {Hash().add(session_.report().json()).value(), session_.hash()}; }

void Runner::verify(const Recording& replay) const {
  const auto diverged = [this](std::string_view how) {
    return Error(fmt::format("{}: the replay diverged by frame {}: {}", options_.replay, session_.frame(), how));
  };
  if (session_.has_quit() && session_.frame() < replay.frames)
    throw diverged("the game quit before the recording's end");
  const auto recorded = replay.checkpoints.find(session_.frame());
  if (recorded == replay.checkpoints.end()) return;
  const Checkpoint now = checkpoint();
  if (now.values != recorded->second.values) throw diverged("the game reports other values");
  if (now.picture != recorded->second.picture && replay.coinop_version == COINOP_VERSION) {
    throw diverged("the game draws another picture");
  }
}

const DrawList& Runner::draw(const View& view) {
  list_.record(view, Random(), [this](const Canvas& canvas) { session_.draw(canvas); });
  return list_;
}

std::string Runner::state() const {
  Data state = Data::table({{"frame", session_.frame()}, {"hash", hash_text(session_.hash())}});
  const Data values = session_.report();
  for (const Data& value : values.fields()) {
    if (state.find(value.key()) != nullptr)
      throw Error(fmt::format(R"(a game cannot report "{}": --state uses that name)", value.key()));
    state.set(value.key(), value);
  }
  return state.json();
}

}  // namespace coinop
