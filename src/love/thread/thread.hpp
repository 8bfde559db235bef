// LÖVE's Thread: Lua code that runs in a Lua state of its own, on a thread of the operating system.
//
// The hard part is ending. A game may quit, restart or be reloaded while its threads still run, and a thread cannot be
// killed safely. So there are three ever firmer ways to stop one, at the end of the class.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "love/core/common.hpp"
#include "lua/value.hpp"

namespace coinop::love {

class Thread : public Object {
 public:
  static const Type kind;
  // A wait wakes this often to check whether the game has ended.
  static constexpr std::chrono::milliseconds poll_interval{20};

  // Returns the calling Thread, or null on the main thread.
  static Thread* current();
  // Throws if the caller is a thread whose game has ended.
  static void throw_if_game_ended();
  Thread(std::string name, std::string code) : name_(std::move(name)), code_(std::move(code)) {}

  const Type& type() const override { return kind; }

  // Starts the thread with the call's arguments after the first. Returns false if it is running already.
  bool start(const Call& call);
  // Marks the thread as running. Returns false if it already was.
  bool claim();
  bool is_running() const;
  std::optional<std::string> error() const;
  void wait();
  // Returns whether the thread has ended by the deadline.
  bool wait_until(std::chrono::steady_clock::time_point deadline);
  // Pushes the thread's name, code and arguments, for start.lua.
  Results push_job(const Call& call);

  // First, any wait on a channel or a thread raises an error.
  void cancel_waits() { must_end_ = true; }
  // Next, every Lua instruction raises an error, except in a loop that LuaJIT has compiled.
  void interrupt();
  // Last, such a loop is left to spin. If it ever ends, the thread touches nothing that belonged to the game.
  void abandon();

 private:
  enum class Stage : std::uint8_t { ended, opening, running, closing, abandoned };

  void run(Game& game, const Api& api, const std::shared_ptr<Scheduler::Worker>& worker);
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
  lua_State* state_ = nullptr;  // set while the thread is running
  std::optional<std::string> error_;
};

}  // namespace coinop::love
