#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "love/core/machine.hpp"
#include "love/event/value.hpp"

namespace coinop::love {

// Lua code that runs in a Machine of its own.
class Thread : public Object {
 public:
  static const Type kind;
  // How often a wait looks up to see whether it should give up.
  static constexpr std::chrono::milliseconds glance{20};

  // The one that is calling; null on the main thread.
  static Thread* current();
  // Throws if the game has ended behind the calling thread.
  static void require_game();
  Thread(std::string name, std::string code) : name_(std::move(name)), code_(std::move(code)) {}

  const Type& type() const override { return kind; }

  // With the arguments after the first. False if it is running already.
  bool start(const Call& call);
  // Marks it as running, unless it is.
  bool claim();
  bool is_running() const;
  std::optional<std::string> error() const;
  void wait();
  // Whether it has ended by then.
  bool wait_until(std::chrono::steady_clock::time_point deadline);
  // For the script that runs it: its name, its code and its arguments.
  Results push_job(const Call& call);

  // Three ever firmer ways to end it. First, a wait raises an error.
  void refuse_waiting() { must_end_ = true; }
  // Then so does all that it does, but for a loop that LuaJIT has compiled.
  void interrupt();
  // That can only be left to spin. If it ever gets out, it touches nothing of the game's.
  void abandon();

 private:
  enum class Stage : std::uint8_t { ended, opening, running, closing, abandoned };

  void run(Game& game, std::span<const LibraryMaker> libraries, const std::shared_ptr<Scheduler::Worker>& worker);
  void enter(lua_State* state);
  bool leave();
  void end();

  const std::string name_;
  const std::string code_;
  std::vector<Value> arguments_;
  std::atomic<bool> must_end_ = false;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Stage stage_ = Stage::ended;
  lua_State* state_ = nullptr;  // while it is running
  std::optional<std::string> error_;
};

}  // namespace coinop::love
