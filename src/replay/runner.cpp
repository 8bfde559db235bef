// start_session() runs within the constructor, and builds everything that the Session borrows: the recorder, the
// journal of files read, the harness and the environment. `history_` says how the run started. In a rerun, it also
// holds the events to play again, and `history_.frames` is the frame at which the rerun has caught up.
#include "replay/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <random>
#include <utility>

#include "coinop/error.hpp"
#include "core/print.hpp"
#include "core/tracer.hpp"
#include "files/disk.hpp"
#include "files/save_store.hpp"
#include "os/runtime.hpp"
#include "os/time.hpp"
#include "replay/crash_log.hpp"
#include "replay/failure_note.hpp"
#include "replay/output_files.hpp"
#include "replay/run_policy.hpp"
#include "session/watchdog.hpp"

namespace coinop {
namespace {

RunStart new_start(const Config& config, const RunOptions& options) {
  // A headless run counts as seeded, with a default of 0.
  const bool has_seed = options.seed || options.headless;
  const std::uint64_t seed = options.seed.value_or(has_seed ? 0 : std::random_device()());
  RunStart start{.game = config.name,
                 .seed = seed,
                 .args = options.args,
                 .love_version = options.love_version,
                 .time = start_time_for_seed(seed),
                 .survives_quit = options.monkey,
                 .varies = options.vary};
  if (!config.source_path.empty()) start.system = os::system_name();
  if (!has_seed || changes_real_saves(options)) {
    start.time = std::time(nullptr);
    // The zone tells where the player lives, so it is left out for a C++ game, which cannot ask for it.
    if (!config.source_path.empty()) start.utc_offset = os::utc_offset();
  }
  return start;
}

Skill skill_named(std::string_view name) {
  if (name == "novice") return Skill::novice;
  if (name == "regular") return Skill::regular;
  return name == "expert" ? Skill::expert : Skill{};
}

Program program_to_run(const Program& game, const std::optional<Recording>& replay, const std::string& file) {
  if (!replay || !replay->is_run()) return game;
  if (game.runs) return game.runs->player(*replay, file);
  throw InputError(fmt::format("{}: it is a saved run, and {} has none", file, game.config().title));
}

// Drawing a C++ game takes about ten times as long as updating it. That is too much for a run that is meant to be fast,
// and for a shipped game, which draws each frame once already.
bool digests_cover_drawing(const Config& config, const RunOptions& options) {
  const bool needs_speed = options.keeps_recording || (options.headless && (options.autoplay || options.monkey));
  return config.draws_as_it_updates || !needs_speed;
}

}  // namespace

RunInput RunInput::read(const RunOptions& options) {
  RunInput input;
  if (!options.input.empty()) input.script = Script::parse(read_file(options.input, Script::max_bytes), options.input);
  if (!options.replay.empty()) {
    Recording& replay =
        input.replay.emplace(Recording::parse(read_file(options.replay, Script::max_bytes), options.replay));
    input.script = replay.script;
    if (options.is_unchecked) replay.frames = options.frames.value_or(replay.frames);
  }
  return input;
}

Runner::Runner(const Program& program, RunOptions options, RunInput input, const RunContext& context)
    : options_(std::move(options)),
      input_(std::move(input)),
      window_policy_(WindowPolicy::of(program.config())),
      harness_{.reports = context.reports, .watchdog = context.watchdog},
      environment_(context.environment),
      session_(start_session(program, context)) {}

Session Runner::start_session(const Program& program, const RunContext& context) {
  if (input_.history) {
    history_ = std::move(*input_.history);
    input_.history.reset();
    harness_.catch_up.is_rerun = true;
  } else if (input_.replay) {
    history_ = {.start = input_.replay->start, .saves = input_.replay->saves};
  } else {
    history_.start = new_start(program.config(), options_);
  }
  const RunStart& start = history_.start;
  if (options_.monkey && options_.record.empty()) options_.record = temporary_recording_path();
  if (!options_.record.empty()) start_recorder(program.config());
  // Under --watch a saved run has to play on with edited rules, and it has no checkpoints to clear for that.
  if (input_.replay && !options_.is_unchecked && !(options_.watch && input_.replay->is_run()))
    check_.emplace(*input_.replay, options_.replay);
  if (recorder_ || input_.replay || options_.watch) {
    journal_.emplace(history_.saves, [this](const std::string& name, const JournalEntry& entry) {
      if (recorder_) recorder_->add_save(name, entry);
    });
  }
  prepare_harness(program.config());
  if (environment_ == nullptr) {
    const RepeatableEnvironment::Settings settings{
        .outputs = context.outputs,
        .start_time = start.time,
        .utc_offset = start.utc_offset,
        .system = start.system,
        .desktop = start.desktop,
        .variation_seed = start.varies ? std::optional(start.seed) : std::nullopt,
        .journal = journal_ ? &*journal_ : nullptr,
        .is_replay = input_.replay.has_value(),
        .protects_files = input_.replay || options_.monkey};
    environment_ = &own_environment_.emplace(settings, harness_.catch_up);
  }
  try {
    return Session(program_to_run(program, input_.replay, options_.replay), {.seed = start.seed,
                                                                             .saves = open_saves(program.config()),
                                                                             .args = start.args,
                                                                             .assets = context.assets,
                                                                             .speaker = context.speaker,
                                                                             .skill = skill_named(options_.skill),
                                                                             .environment = environment_,
                                                                             .harness = &harness_});
  } catch (const std::exception& error) {
    record_failure(error.what());
    throw;
  }
}

void Runner::start_recorder(const Config& config) {
  RunStart start = history_.start;
  RecorderOptions recorder;
  if (options_.keeps_recording) {
    // The save folder of a LÖVE game is known only after its first update.
    recorder = {.is_held = true, .is_kept = true};
    // The game's path would tell its makers nothing but the player's name.
    if (!config.source_path.empty()) start.game = std::filesystem::path(start.game).filename().string();
  } else {
    if (!harness_.catch_up.is_rerun) keep_earlier_recording(options_.record);
    // A rerun may fail before it has caught up. Until then, only the existing file holds all of the input.
    recorder = {.game_nearby = path_from_recording(options_.record, config.source_path),
                .is_held = history_.frames > 0};
  }
  recorder_ = std::make_shared<Recorder>(options_.record, start, std::move(recorder));
  digests_.covers_drawing = digests_cover_drawing(config, options_);
  prepare_for_failure(recorder_, options_);
}

void Runner::prepare_harness(const Config& config) {
  harness_.catch_up.is_active = history_.frames > 0;
  harness_.survives_quit = history_.start.survives_quit;
  if (input_.replay && !options_.trust) harness_.untrusted_recording = &*input_.replay;
  if (!options_.monkey) return;
  Monkey& monkey = harness_.monkey.emplace(history_.start.seed);
  const auto prefer = [&monkey](const std::vector<Action>& actions) {
    for (const Action& action : actions) {
      for (const Button button : action.buttons) monkey.prefer(button);
    }
  };
  prefer(config.actions);
  std::ranges::for_each(config.players.keyboards, prefer);
  if (config.fit == ScreenFit::expand) monkey.allow_resizing(config.size);
}

Saves Runner::open_saves(const Config& config) {
  const auto store =
      std::make_shared<SaveStore>(file_policy(options_, *environment_, harness_.catch_up), config.save_folder);
  // Reading these now lets the store notice any change that another program makes to them during the rerun.
  // The runtime of a game that is loaded from files restores that game's saves from the journal itself.
  if (config.source_path.empty()) {
    for (const auto& [file, save] : history_.saves) store->read(file);
  }
  return Saves(store);
}

void Runner::update_catch_up() { harness_.catch_up.is_active = is_catching_up(); }

RunInput Runner::rerun_input() const {
  RunInput next = input_;
  RunHistory& history = next.history.emplace(history_);
  if (journal_) history.saves = journal_->all();
  history.frames = std::max(history.frames, updates_started_);
  return next;
}

bool Runner::has_reached_end() const {
  const std::int64_t frame = session_.frame();
  return frame == options_.frames || (input_.replay && frame == input_.replay->frames);
}

void Runner::send(const Event& event) {
  if (!input_.replay && window_policy_.accepts(event)) queued_.push_back(event);
}

// `activity` is a fragment of the watchdog's message and of the crash log, in which the frame follows it.
void Runner::set_activity(const char* activity) const {
  note_activity(session_.frame(), activity);
  if (harness_.watchdog != nullptr) harness_.watchdog->set_activity(session_.frame(), activity);
}

void Runner::gather_events() {
  const std::int64_t frame = session_.frame();
  // For a frame that a rerun has played before, the history holds all of the events. The script and the monkey are
  // still consulted, and their events dropped, so that the monkey's state keeps in step.
  const bool was_played = is_catching_up() && !input_.replay;
  std::vector<Event> events = was_played ? std::vector<Event>() : std::exchange(queued_, {});
  if (frame == 0 && !options_.open.empty()) events.push_back({.kind = Event::Kind::drop, .detail = options_.open});
  for (const TimedEvent& due : input_.script.at(frame)) events.push_back(due.event);
  if (auto& monkey = harness_.monkey) {
    if (session_.input().reads_fingers()) monkey->allow_touching();
    monkey->play(session_.config().size, events);
  }
  if (was_played) {
    for (const TimedEvent& due : std::ranges::equal_range(history_.events, frame, {}, &TimedEvent::frame))
      session_.send(due.event);
    return;
  }
  for (const Event& event : events) {
    session_.send(event);
    if (options_.watch && !input_.replay) history_.events.push_back({frame, event});
  }
}

void Runner::step() {
  if (Tracer* tracer = Tracer::current) tracer->begin_frame(session_.frame() + 1);
  set_activity("in");
  update_catch_up();
  gather_events();
  updates_started_ = session_.frame() + 1;
  if (options_.autoplay) session_.autoplay();
  if (recorder_) recorder_->add_update(session_.pending());
  if (recorder_ && !options_.keeps_recording && updates_started_ >= history_.frames) recorder_->publish();
  run_game([this] { session_.step(); });
  set_activity("while drawing before");
  if (recorder_) run_game([this] { record_frame(); });
  if (check_) run_game([this] { check_->verify(session_, session_.frame() <= history_.frames); });
}

void Runner::run_game(Callback<void()> action) {
  try {
    action();
  } catch (const Divergence&) {
    throw;
  } catch (const std::exception& error) {
    record_failure(error.what());
    throw;
  }
  // A refusal also raises an error in the game, which is no failure of the game's.
  throw_if_code_was_refused();
  if (const auto error = recorder_ ? harness_.reports->peek_error() : std::nullopt) record_failure(*error);
}

// A kept recording gets its failure from the crash log, which leaves out the player's paths.
void Runner::record_failure(std::string_view text) const {
  if (recorder_ && !options_.keeps_recording) recorder_->add_failure(RunFailure::of_error(text));
}

void Runner::record_frame() {
  if (const std::string path = options_.keeps_recording ? kept_recording_path() : ""; !path.empty())
    recorder_->move_to(path);
  if (session_.frame() % frames_per_checkpoint == 0) return add_checkpoint();
  digests_.bytes += digest_of(session_, digests_.covers_drawing);
}

void Runner::add_checkpoint() {
  Checkpoint checkpoint = checkpoint_of(session_);
  checkpoint.digests = {digests_.covers_drawing, std::exchange(digests_.bytes, {})};
  recorder_->add_checkpoint(checkpoint);
}

void Runner::checkpoint_recording() {
  if (digests_.bytes.empty()) return;
  // The checkpoint takes the place of this frame's digest.
  digests_.bytes.pop_back();
  run_game([this] { add_checkpoint(); });
}

void Runner::draw_last_frame() {
  // Computing a checkpoint draws the frame, so this is needed even when nothing is recorded.
  if (digests_.bytes.empty()) run_game([this] { checkpoint_of(session_); });
  checkpoint_recording();
}

void Runner::finish() {
  update_catch_up();
  set_activity("while finishing at");
  run_game([this] { session_.finish(); });
  if (check_) check_->conclude(session_);
}

void Runner::print_personal_content() const {
  if (!recorder_ || options_.keeps_recording) return;
  const std::vector<std::string> content = recorder_->personal_content();
  if (!content.empty()) print_to(stderr, "note: {} holds {}\n", options_.record, fmt::join(content, ", "));
}

void Runner::throw_if_code_was_refused() const {
  if (const auto refusal = harness_.reports->take_refusal()) {
    throw InputError(fmt::format("{}: {}. Code can do all that you can; if you trust the sender, add --trust",
                                 options_.replay, *refusal));
  }
}

const DrawList& Runner::draw(const View& view) {
  run_game([&] { list_.record(view, Random(), [this](const Canvas& canvas) { session_.draw(canvas); }); });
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
