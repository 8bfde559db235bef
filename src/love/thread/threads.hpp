#pragma once

#include <map>
#include <mutex>
#include <set>

#include "love/event/value.hpp"

namespace coinop::love {

class MessageChannel;
class Thread;

// All of a game's threads, and what they share.
class Threads : public Module {
 public:
  static constexpr std::size_t max_running = 256;
  // Objects of these types can pass through another thread, but cannot be used there.
  static constexpr std::array<std::string_view, 11> main_thread_types{
      "Canvas",         "Cursor", "Font",   "Image",       "Joystick", "Mesh",
      "ParticleSystem", "Quad",   "Shader", "SpriteBatch", "Text"};

  explicit Threads(Game& game) : scheduler(game.scheduler) {}
  ~Threads() override { end_all(); }
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;

  void begin_frame(Tick& tick) override;

  std::shared_ptr<MessageChannel> channel(const std::string& name);
  // A copy of an argument, for another thread. Raises an error if it cannot be sent.
  Value read(const Call& call, int index);

  // False once the game is ending. Throws if too many are running.
  bool admit(const std::shared_ptr<Thread>& thread);
  bool any_running();
  // Takes under a second, whatever they are doing. It must come before any module is destroyed.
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
