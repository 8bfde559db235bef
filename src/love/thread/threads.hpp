// The state of love.thread: the running threads and the named channels. It also keeps alive the objects that only the
// main thread may destroy, such as those that own GL resources, while another thread holds them.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "love/core/common.hpp"
#include "lua/value.hpp"

namespace coinop::love {

class MessageChannel;
class Thread;

class Threads : public Module {
 public:
  static constexpr std::size_t max_running = 256;
  // Objects of these types can pass through another thread, but cannot be used there.
  static constexpr std::array<std::string_view, 12> main_thread_types{
      "Canvas",         "Cursor", "Font",   "Image",       "Joystick", "Mesh",
      "ParticleSystem", "Quad",   "Shader", "SpriteBatch", "Text",     "Video"};

  explicit Threads(Game& game) : scheduler(game.scheduler) {}
  ~Threads() override { end_all(); }

  void begin_frame(Tick& tick) override;

  std::shared_ptr<MessageChannel> channel(const std::string& name);
  // Copies an argument for another thread. Raises an error if it cannot be sent.
  Value read(const Call& call, int index);

  // Adds a thread that is about to start. Returns false if it is running or the game is ending. Throws if too many run.
  bool add(const std::shared_ptr<Thread>& thread);
  bool any_running();
  // Stops every thread, in under a second whatever they are doing. Call this before any module is destroyed.
  void end_all();

  Scheduler& scheduler;

 private:
  void keep_for_main_thread(const Value& value);
  void forget_ended();

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<MessageChannel>> channels_;
  std::set<std::shared_ptr<Thread>> started_;
  std::set<std::shared_ptr<Object>> kept_;  // so that no other thread is the one to destroy them
  bool is_ending_ = false;
};

}  // namespace coinop::love
