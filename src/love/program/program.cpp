#include "love/program/program.hpp"

#include "love/codea/codea.hpp"
#include "love/event/event_queue.hpp"
#include "love/filesystem/filesystem.hpp"
#include "love/joystick/joystick.hpp"
#include "love/keyboard/keyboard.hpp"
#include "love/libraries.hpp"
#include "love/love/restart.hpp"
#include "love/mouse/mouse_state.hpp"
#include "love/touch/touches.hpp"
#include "love/video/video_stream.hpp"
#include "love/window/file_drops.hpp"
#include "lua/luajit/profiler.hpp"
#include "lua/routine.hpp"

namespace coinop::love {
namespace {

constexpr std::array<LibraryFactory, 23> all_libraries{
    love_library,     data_library,       filesystem_library, math_library,   image_library,  font_library,
    sound_library,    audio_library,      physics_library,    thread_library, event_library,  timer_library,
    keyboard_library, mouse_library,      joystick_library,   touch_library,  system_library, window_library,
    graphics_library, repeatable_library, kit_library,        codea_library,  video_library};

// The game from its start until it quits or restarts. One update runs its code up to the next love.graphics.present.
class GameInstance {
 public:
  GameInstance(Setup& setup, const std::string& path, const RunOptions& options, const Attachments& attachments)
      : game_(setup, path, options, routine_),
        vm_(game_, *attachments.api),
        probe_(attachments.make_probe ? attachments.make_probe(vm_, profiler_) : nullptr) {
    // Threads share the queue, so the main thread must be the one to make it.
    game_.module<EventQueue>();
    // These modules must exist already to receive the first frame's events.
    game_.module<Keyboard>();
    game_.module<MouseState>();
    game_.module<JoystickList>();
    game_.module<Touches>();
    game_.module<FileDrops>();
    if (is_codea_project(path)) vm_.run("codea/conf");
  }

  void update(Tick& tick) {
    // The loop uses an index, because one module may create another.
    for (std::size_t index = 0; index < game_.modules().size(); ++index) game_.modules()[index]->begin_frame(tick);
    if (probe_) probe_->begin_frame();
    for (const Event& event : tick.events) {
      was_played_ = was_played_ || event.kind == Event::Kind::button;
      was_closed_ = was_closed_ || event.kind == Event::Kind::close;
    }
    resume();
    if (!has_ended() || wants_restart()) return;
    // If the monkey has made the game quit, the game starts again, so that the test goes on.
    if (game_.harness.survives_quit && was_played_ && !was_closed_ && tick.host.exit_status == 0) {
      game_.module<Restart>().is_wanted = true;
      if (game_.harness.monkey) game_.harness.monkey->avoid_last_key();
    } else {
      tick.host.quit = true;
    }
  }
  Game& game() { return game_; }
  Vm& vm() { return vm_; }
  bool wants_restart() { return game_.module<Restart>().is_wanted; }
  void finish() {
    game_.is_ending = true;
    if (routine_.has_started() && !has_ended()) resume();
  }

 private:
  bool has_ended() { return routine_.has_ended() || game_.module<Restart>().is_abandoned; }
  void resume() {
    auto& restart = game_.module<Restart>();
    restart.may_abandon = true;
    routine_.resume();
    restart.may_abandon = false;
  }

  bool was_played_ = false;
  bool was_closed_ = false;
  // The order matters. The Lua state must close first, because its finalisers use the modules and it still points into
  // the routine.
  lua::Routine routine_{vm_, "program/boot"};
  Game game_;
  Vm vm_;
  Profiler profiler_{vm_.state(), game_.harness.watchdog};  // --timeout gets its traceback from this
  std::unique_ptr<Probe> probe_;
};

// The game as the session sees it. It replaces its instance when the game restarts.
class LoveGame {
 public:
  LoveGame(Setup& setup, std::string path, RunOptions options, Attachments attachments)
      : path_(std::move(path)),
        options_(std::move(options)),
        attachments_(std::move(attachments)),
        instance_(std::make_unique<GameInstance>(setup, path_, options_, attachments_)) {
    if (attachments_.on_start) attachments_.on_start(instance_->vm());
  }

  void update(Tick& tick) {
    if (!instance_->wants_restart()) return instance_->update(tick);
    // The joysticks and the run's files outlive a restart. The old instance is destroyed before the new one is made.
    std::vector<Event> events = instance_->game().module<JoystickList>().connections();
    events.insert(events.end(), tick.events.begin(), tick.events.end());
    auto files = instance_->game().module<Filesystem>().run_files();
    lua::Value value = instance_->game().module<Restart>().value;
    instance_.reset();
    tick.host.environment->restart(tick);
    instance_ = std::make_unique<GameInstance>(tick, path_, options_, attachments_);
    instance_->game().module<Filesystem>().set_run_files(std::move(files));
    instance_->game().module<Restart>().inherited_value = std::move(value);
    if (attachments_.on_start) attachments_.on_start(instance_->vm());
    Tick first = tick;
    first.events = events;
    instance_->update(first);
  }
  void draw(Canvas& canvas) const {
    for (const auto& module : instance_->game().modules()) module->draw(canvas);
  }
  void report(Data& values) const {
    for (const auto& module : instance_->game().modules()) module->report(values);
  }
  void finish(Setup& /*setup*/) { instance_->finish(); }

 private:
  std::string path_;
  RunOptions options_;
  Attachments attachments_;
  std::unique_ptr<GameInstance> instance_;
};

}  // namespace

const Api love_api{all_libraries, script_source, "core/modules"};

Program program(const std::string& path, const RunOptions& options) { return program_with(path, options, {}); }

Program program_with(const std::string& path, const RunOptions& options, const Attachments& attachments) {
  if (!game_root(*FileTree::open(path)))
    throw InputError(path + ": there is no main.lua in it, so it is not a LÖVE game");
  return Program::of<LoveGame>({.title = "Untitled",
                                .name = path,
                                .background = colors::transparent,
                                .save_folder = default_save_folder(path),
                                .draws_as_it_updates = true,
                                .owns_window = true,
                                .source_path = path},
                               path, options, attachments);
}

}  // namespace coinop::love
