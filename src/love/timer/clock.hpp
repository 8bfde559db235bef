#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "love/core/game.hpp"
#include "session/bystander.hpp"

namespace coinop::love {

// A game's time: the real one in plain play, and otherwise 1/60 s a frame. It exists before any of the game's code
// runs, and any thread may use it.
class Clock : public Module {
 public:
  explicit Clock(Game& game);

  void begin_frame(Tick& tick) override;

  // In seconds since the game began.
  double now() const;
  // The same, for the game. Virtual time stands still within a frame, unless the game is plainly waiting for it.
  double read();
  // When the game began by the calendar of a run that must repeat, in seconds since 1970.
  double calendar_start() const { return calendar_start_; }
  void sleep(double seconds);
  // The virtual time that has passed within frames, in all.
  double waited() const { return waited_; }
  // Gives the time since the last step.
  double step();

  // Called now and then while the main thread reads the virtual clock again and again in one frame.
  std::function<void()> on_many_readings;

  const bool is_real;
  std::atomic<double> delta = 0;
  std::atomic<double> average_delta = 0;
  std::atomic<int> frames_per_second = 0;

 private:
  bool is_on_main_thread() const { return std::this_thread::get_id() == main_thread_; }
  // It stands still while the overlay has the game paused.
  double real_time() const;
  void count_wait(int weight, double seconds);

  const Bystander* bystander_;
  const double start_ = real_time();
  const std::thread::id main_thread_ = std::this_thread::get_id();
  std::atomic<std::int64_t> frame_ = -1;
  std::atomic<double> calendar_start_ = 0;
  std::atomic<double> waited_ = 0;
  std::int64_t waits_ = 0;  // in this frame

  // At the last step.
  std::int64_t stepped_frame_ = 0;
  double stepped_waited_ = 0;
  double stepped_time_ = 0;
  // Since the average was last taken.
  double span_ = 0;
  int steps_ = 0;
};

}  // namespace coinop::love
