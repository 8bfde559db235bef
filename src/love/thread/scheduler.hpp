// Makes a game's threads repeat, in a run that must.
//
// Threads still compute in parallel. But an action that another thread can observe, such as a use of a channel, needs
// the turn, and only the main thread hands that out: at the start of each frame, and whenever it waits. It gives each
// worker the turn in the order in which they were started, and waits until that one blocks, sleeps, ends or has used
// its share of actions. So the order of all actions follows from the game's code alone.
//
// A worker may compute for longer than the main thread can wait, which in a window is a part of a frame. It is then
// "late": its turn ends where it stands, and the recording notes how many actions it had taken, for the replay.
//
// Time is virtual for workers too. It follows the frames, and moves on while the main thread waits.
#pragma once

#include <chrono>
#include <condition_variable>
#include <ctime>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>

#include "love/core/game.hpp"

namespace coinop::love {

class Answers;
class Clock;

class Scheduler {
 public:
  struct Worker;
  using Condition = std::function<bool()>;

  // One action, by any thread. The constructor waits until the condition holds and, in a worker, until it has the turn.
  // In plain play, and once the game is ending, it does nothing.
  class Action {
   public:
    // The condition may be tested on another thread. The timeout is in virtual seconds.
    explicit Action(Scheduler& scheduler, const Condition& condition = {}, std::optional<double> timeout = {});
    ~Action();
    Action(const Action&) = delete;
    Action& operator=(const Action&) = delete;

    // Whether `note_change` matters.
    bool is_counted() const { return is_counted_; }
    bool has_timed_out() const { return has_timed_out_; }
    // A thread that only looks is polling, and so lets the others have a turn sooner.
    void note_change() { has_changed_ = true; }

   private:
    Scheduler& scheduler_;
    Worker* worker_ = nullptr;
    bool is_counted_ = false;
    bool has_timed_out_ = false;
    bool has_changed_ = false;
  };

  explicit Scheduler(Game& game);
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  // By the thread that starts another. The new one passes the result to `adopt` first. `retire` is called in its last
  // action, or if it could not start.
  std::shared_ptr<Worker> enrol();
  static void adopt(std::shared_ptr<Worker> worker);
  void retire(Worker* worker);

  // These two are for the main thread. After `release`, threads run freely.
  void begin_frame();
  void release();

  // For any thread. `sleep` gives false if the caller must really sleep.
  bool sleep(double seconds);
  // Nothing on the main thread, or if the clock is the real one.
  std::optional<double> worker_time();

 private:
  using Lock = std::unique_lock<std::mutex>;
  using RealTime = std::chrono::steady_clock::time_point;
  using Patience = std::chrono::duration<double>;
  using Deadline = std::chrono::time_point<std::chrono::steady_clock, Patience>;

  double time() const;
  bool may_act(const Worker& worker) const;
  // Gives false if the timeout came first.
  bool wait_on_main(Lock& lock, const Condition& condition, std::optional<double> timeout);
  void answer_polling(Lock& lock);

  struct Round {
    int actions = 0;
    bool has_late_worker = false;
  };
  Round give_turns(Lock& lock, Patience in_a_window);
  void give_one_round(Lock& lock, Deadline in_a_window, Round& round);
  // `share` is the count of actions after which the worker was late in the recorded run. Gives false if it is late now.
  bool give_turn(Lock& lock, Worker& worker, std::optional<int> share, Patience patience, bool is_for_each_action);
  std::optional<double> next_deadline() const;
  void release_if_neglected(const Worker& worker);
  Patience main_cpu_time() const;

  const Game& game_;
  Clock& clock_;
  Answers& answers_;

  std::mutex mutex_;
  std::condition_variable changed_;
  bool is_on_;
  std::list<std::shared_ptr<Worker>> workers_;
  int enrolled_ = 0;
  // Of the turn that is being taken.
  Worker* turn_ = nullptr;
  int actions_left_ = 0;
  int idle_actions_ = 0;
  RealTime last_action_;
  bool has_changed_ = false;  // in this round
  clockid_t main_cpu_clock_{};
  Patience last_round_cpu_time_{};
  // The workers' time is the game's, and what the main thread has waited beyond a frame's length.
  double gained_ = 0;
  double waited_in_frame_ = 0;
  double round_start_ = 0;
  double round_end_ = 0;
  std::int64_t polls_in_frame_ = 0;  // by the main thread
  std::int64_t polling_rounds_ = 0;
};

}  // namespace coinop::love
