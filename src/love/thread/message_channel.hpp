#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "love/event/value.hpp"

namespace coinop::love {

// LÖVE's Channel. A wait with no timeout throws if nothing can ever end it.
class MessageChannel : public Object {
 public:
  static const Type kind;
  static constexpr std::size_t max_values = 1U << 22U;

  // While this lives, other threads wait their turn at the channel.
  class Turn {
   public:
    explicit Turn(std::shared_ptr<MessageChannel> channel);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

   private:
    std::shared_ptr<MessageChannel> channel_;
    std::thread::id owner_before_;
  };

  const Type& type() const override { return kind; }

  // Gives the value's number, counted from 1.
  std::uint64_t push(Value value);
  // Whether that value was read in time.
  bool await_reading(Game& game, std::uint64_t number, std::optional<double> timeout);
  // These three give nil if there is nothing.
  Value pop();
  Value peek();
  Value demand(Game& game, std::optional<double> timeout);
  bool has_read(double number);
  std::size_t count();
  // The values count as read.
  void clear();

  // For the scheduler: whether that thread could use the channel now and, where a flag or a number asks for it, would
  // not have to wait for a value or for the reading of that one. A thread that holds the channel waits in vain, and
  // finds that out by itself.
  bool is_ready_for(std::thread::id thread, bool needs_value = false, std::uint64_t needs_read = 0);

 private:
  using Lock = std::unique_lock<std::mutex>;

  Lock lock();
  bool is_free() const { return owner_ == std::thread::id() || owner_ == std::this_thread::get_id(); }
  bool wait(Lock& lock, Game& game, std::optional<double> timeout, const std::function<bool()>& is_ready);
  Value take();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::thread::id owner_;
  std::deque<Value> values_;
  std::uint64_t read_ = 0;
};

}  // namespace coinop::love
