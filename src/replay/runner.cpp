#include "replay/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <random>
#include <utility>

#include "app/failure_note.hpp"
#include "app/game_choice.hpp"
#include "app/output_files.hpp"
#include "coinop/error.hpp"
#include "files/save_store.hpp"
#include "os/time.hpp"
#include "replay/run_policy.hpp"
#include "session/watchdog.hpp"

namespace coinop {
namespace {

RunStart new_start(const Config& config, const RunOptions& options) {
  const bool has_seed = options.seed || options.headless;
  const std::uint64_t seed = options.seed.value_or(has_seed ? 0 : std::random_device()());
  RunStart start{.game = config.name,
                 .seed = seed,
                 .args = options.args,
                 .love_version = options.love_version,
                 .time = start_time_for_seed(seed),
                 .survives_quit = options.monkey};
  if (!has_seed || changes_real_saves(options)) {
    start.time = std::time(nullptr);
    // A C++ game cannot ask, and the zone tells where the player lives.
    if (config.owns_window) start.utc_offset = os::utc_offset();
  }
  return start;
}

}  // namespace

RunInput RunInput::read(const RunOptions& options) {
  RunInput input;
  if (!options.input.empty()) input.script = Script::parse(read_file(options.input, Script::max_bytes), options.input);
  if (!options.replay.empty()) {
    Recording& replay =
        input.replay.emplace(Recording::parse(read_file(options.replay, Script::max_bytes), options.replay));
    input.script = replay.script;
  }
  return input;
}

Runner::Runner(const Program& program, const RunOptions& options, RunInput input, const RunContext& context)
    : options_(options),
      input_(std::move(input)),
      harness_{.reports = context.reports, .watchdog = context.watchdog},
      environment_(context.environment),
      session_(begin(program, context)) {}

Session Runner::begin(const Program& program, const RunContext& context) {
  if (input_.past) {
    past_ = std::move(*input_.past);
    input_.past.reset();
    harness_.catch_up.is_rerun = true;
  } else if (input_.replay) {
    past_ = {.start = input_.replay->start, .saves = input_.replay->saves};
  } else {
    past_.start = new_start(program.config(), options_);
  }
  const RunStart& start = past_.start;
  if (options_.monkey && options_.record.empty()) options_.record = spare_recording_path();
  if (!options_.record.empty()) start_recorder(program.config());
  if (input_.replay) check_.emplace(*input_.replay, options_.replay);
  if (recorder_ || input_.replay || options_.watch) {
    journal_.emplace(past_.saves, [this](const std::string& name, const JournalEntry& entry) {
      if (recorder_) recorder_->note_save(name, entry);
    });
  }
  if (options_.monkey) {
    Monkey& monkey = harness_.monkey.emplace(start.seed);
    for (const Action& action : program.config().actions) {
      for (const Button button : action.buttons) monkey.prefer(button);
    }
  }
  if (input_.replay && !options_.trust) harness_.untrusted_recording = &*input_.replay;
  harness_.survives_quit = start.survives_quit;
  harness_.catch_up.is_active = past_.frames > 0;
  if (environment_ == nullptr) {
    const RepeatableEnvironment::Settings settings{.outputs = context.outputs,
                                                   .start_time = start.time,
                                                   .utc_offset = start.utc_offset,
                                                   .desktop = start.desktop,
                                                   .journal = journal_ ? &*journal_ : nullptr,
                                                   .is_replay = input_.replay.has_value(),
                                                   .protects_files = input_.replay || options_.monkey};
    environment_ = &own_environment_.emplace(settings, harness_.catch_up);
  }
  return Session(program, {.seed = start.seed,
                           .saves = open_saves(program.config()),
                           .args = start.args,
                           .speaker = context.speaker,
                           .environment = environment_,
                           .harness = &harness_});
}

void Runner::start_recorder(const Config& config) {
  if (!harness_.catch_up.is_rerun) keep_earlier_recording(options_.record);
  // A run that begins again may fail before it has caught up. Until then, only the file holds all of the input.
  recorder_.emplace(options_.record, past_.start,
                    config.owns_window ? game_seen_from(options_.record, config.name) : "", past_.frames > 0);
  prepare_failure_note(options_.record);
}

void Runner::follow_catching_up() { harness_.catch_up.is_active = is_catching_up(); }

Saves Runner::open_saves(const Config& config) {
  const auto store =
      std::make_shared<SaveStore>(file_policy(options_, *environment_, harness_.catch_up), config.save_folder);
  // Reading these now lets the store notice any change that another program makes to them during the rerun.
  if (!config.owns_window) {
    for (const auto& [file, save] : past_.saves) store->read(file);
  }
  return Saves(store);
}

RunInput Runner::again() const {
  RunInput next = input_;
  Past& past = next.past.emplace(past_);
  if (journal_) past.saves = journal_->all();
  past.frames = std::max(past.frames, updates_begun_);
  return next;
}

bool Runner::has_reached_end() const {
  const std::int64_t frame = session_.frame();
  return frame == options_.frames || (input_.replay && frame == input_.replay->frames);
}

void Runner::send(const Event& event) {
  // A key with no name could not be saved as a binding.
  const bool is_nameless = event.kind == Event::Kind::button && event.button.name().empty();
  if (!input_.replay && (!is_nameless || session_.config().owns_window)) sent_.push_back(event);
}

void Runner::note(const char* activity) const {
  if (harness_.watchdog != nullptr) harness_.watchdog->note(session_.frame(), activity);
}

void Runner::gather_events() {
  const std::int64_t frame = session_.frame();
  const bool is_past = is_catching_up() && !input_.replay;
  std::vector<Event> events = is_past ? std::vector<Event>() : std::exchange(sent_, {});
  for (const TimedEvent& due : input_.script.at(frame)) events.push_back(due.event);
  if (harness_.monkey) harness_.monkey->play(session_.config().size, events);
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
  follow_catching_up();
  gather_events();
  updates_begun_ = session_.frame() + 1;
  if (options_.autoplay) session_.autoplay();
  if (recorder_) recorder_->note_update(session_.pending());
  if (recorder_ && updates_begun_ >= past_.frames) recorder_->publish();
  session_.step();
  require_no_refusal();
  note("while drawing before");
  if (recorder_ && session_.frame() % frames_per_checkpoint == 0) recorder_->note_checkpoint(checkpoint_of(session_));
  if (check_) check_->verify(session_);
}

void Runner::draw_last_frame() {
  const Checkpoint last = checkpoint_of(session_);
  if (recorder_ && session_.frame() % frames_per_checkpoint != 0) recorder_->note_checkpoint(last);
}

void Runner::finish() {
  follow_catching_up();
  note("while finishing at");
  session_.finish();
  require_no_refusal();
  if (check_) check_->conclude(session_);
}

void Runner::note_personal_content() const {
  const std::vector<std::string> content = recorder_ ? recorder_->personal_content() : std::vector<std::string>();
  if (!content.empty()) fmt::print(stderr, "note: {} holds {}\n", options_.record, fmt::join(content, ", "));
}

void Runner::require_no_refusal() const {
  if (const auto refusal = harness_.reports->take_refusal()) {
    throw InputError(fmt::format("{}: {}. Code can do all that you can; if you trust the sender, add --trust",
                                 options_.replay, *refusal));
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
