#pragma once

#include <ucontext.h>

#include <exception>
#include <functional>

namespace coinop::love {

// A function with a stack of its own, on the caller's thread. It lets a game end a frame from any depth of Lua and C
// calls, such as a love.run that never returns.
class Fiber {
 public:
  explicit Fiber(std::function<void()> body);
  // A body that is suspended is dropped, not unwound.
  ~Fiber();
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;

  // Runs the body until it suspends or ends, and throws what it throws.
  void resume();
  // From within the body, and not from within a catch block.
  void suspend();
  bool has_begun() const { return has_begun_; }
  bool is_running() const { return is_running_; }
  bool has_ended() const { return has_ended_; }

 private:
  struct Side {
    ucontext_t context{};
    const void* stack = nullptr;
    std::size_t stack_size = 0;
  };

  static void enter();
  static void cross(Side& from, Side& to);

  std::function<void()> body_;
  void* stack_;
  Side inside_;
  Side outside_;
  std::exception_ptr failure_;
  bool has_begun_ = false;
  bool is_running_ = false;
  bool has_ended_ = false;
};

}  // namespace coinop::love
