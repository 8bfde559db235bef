#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/options.hpp"
#include "coinop/session.hpp"
#include "draw/draw_list.hpp"
#include "replay/recorder.hpp"
#include "replay/replay_check.hpp"

namespace coinop {

// What an earlier run began with, and how far it came.
struct Past {
  RunStart start{};
  JournalEntries saves{};
  std::vector<TimedEvent> events{};  // in order; a bot's are not kept, as it plays again
  std::int64_t frames = 0;
};

// What a run reads from the files that its options name, or takes over from an earlier run.
struct RunInput {
  static RunInput read(const RunOptions& options);

  Script script;
  std::optional<Recording> replay;
  std::optional<Past> past{};
};

// What a run borrows from the command. Each pointer may be null.
struct RunContext {
  Speaker* speaker = nullptr;
  Outputs outputs{};
  Environment* environment = nullptr;  // without one, the run makes a repeatable environment for itself
  Watchdog* watchdog = nullptr;
  std::shared_ptr<GameReports> reports = std::make_shared<GameReports>();
};

// A session and its one door: devices, script, bot or recording go in, and a recording may come out.
class Runner {
 public:
  static constexpr int frames_per_checkpoint = 60;

  Runner(const Program& program, const RunOptions& options, RunInput input, const RunContext& context = {});
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  const Session& session() const { return session_; }
  bool is_done() const { return session_.has_quit() || has_reached_end(); }
  // The end that --frames or a recording has set.
  bool has_reached_end() const;
  Environment& environment() const { return *environment_; }
  // Whether the game hears that the player wants the window closed, and so may refuse.
  bool decides_on_closing() const { return session_.config().owns_window && !input_.replay; }
  // From a device, for the next update. A replay ignores it.
  void send(const Event& event);
  // Throws a Divergence if a replay has diverged.
  void step();
  // Call these once each at the run's end. The first lets a replay fail where the recorded run failed to draw.
  void draw_last_frame();
  void finish();
  // Tells the user what a recording holds that they may not want to pass on.
  void note_personal_content() const;

  // For --watch and for seeking in a replay; no other run keeps its past. Destroy this Runner and give the result to a
  // new one with the same options. That starts from the same seed, time and saves, and catches up as you step it:
  // meanwhile it writes no saves to disk, and keeps what you send for afterwards. This may be called after a step has
  // thrown, and in the middle of catching up, which loses none of the past.
  //   To seek, set `past->frames`. To let edited code play a replay, clear `replay->checkpoints`.
  RunInput again() const;
  bool is_catching_up() const { return session_.frame() < past_.frames; }

  // Valid until the next call.
  const DrawList& draw(const View& view);
  // What --state prints.
  std::string state() const;

 private:
  Session begin(const Program& program, const RunContext& context);
  void gather_events();
  Saves open_saves(const Config& config);
  void note(const char* activity) const;
  void start_recorder(const Config& config);
  void follow_catching_up();
  void require_no_refusal() const;

  RunOptions options_;
  RunInput input_;
  Harness harness_;
  Past past_;
  std::optional<Recorder> recorder_;
  std::optional<ReplayCheck> check_;
  std::optional<SaveJournal> journal_;
  std::optional<RepeatableEnvironment> own_environment_;
  Environment* environment_;
  std::vector<Event> sent_;
  std::int64_t updates_begun_ = 0;
  Session session_;
  DrawList list_;
};

}  // namespace coinop
