// A fiber is a function that runs on a stack of its own, on the caller's thread, and can suspend itself at any depth.
// The LÖVE runtime runs a game's Lua code in a fiber, so that a frame can end deep inside Lua and C calls, such as a
// love.run that never returns.
#pragma once

#include <functional>
#include <memory>

namespace coinop::os {

class Fiber {
 public:
  explicit Fiber(std::function<void()> body);
  // The stack of a suspended body is freed without being unwound.
  ~Fiber();

  // Runs the body until it suspends or returns, and rethrows any exception that leaves it.
  void resume();
  // Makes `resume` return. Only the body may call this, and not from a catch block.
  void suspend();
  bool has_started() const { return has_started_; }
  bool is_running() const { return is_running_; }
  bool has_ended() const { return has_ended_; }

 private:
  struct Impl;

  std::unique_ptr<Impl> impl_;
  bool has_started_ = false;
  bool is_running_ = false;
  bool has_ended_ = false;
};

}  // namespace coinop::os
