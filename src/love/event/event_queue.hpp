// The queue behind love.event. As in LÖVE, what the devices did enters the queue only when the game calls
// love.event.pump, so the device modules post to a separate list that `pump` empties. Any thread may push a message
// directly.
#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "love/core/common.hpp"
#include "lua/value.hpp"

namespace coinop::love {

// love.event.poll returns these: the name of a handler in love.handlers, and its arguments.
struct Message {
  std::string name;
  std::vector<Value> arguments{};
};

class EventQueue : public Module {
 public:
  static constexpr std::size_t max_messages = 1U << 20U;

  explicit EventQueue(Game& /*game*/) {}

  // These three are thread-safe. If the queue is full, `push` drops the message and returns false.
  bool push(Message message);
  std::optional<Message> poll();
  void clear();

  // Holds a device's event until the next pump. Arguments of any arithmetic type become Lua numbers.
  template <class... Arguments>
  void post(const char* name, const Arguments&... arguments) {
    if (posted_.size() < max_messages) posted_.push_back({name, {value_of(arguments)...}});
  }
  void pump();

 private:
  template <class Argument>
  static Value value_of(const Argument& argument) {
    if constexpr (std::is_arithmetic_v<Argument> && !std::same_as<Argument, bool>) {
      return {static_cast<double>(argument)};
    } else if constexpr (std::convertible_to<Argument, std::string_view>) {
      return {std::string(argument)};
    } else {
      return {argument};
    }
  }

  std::mutex mutex_;
  std::deque<Message> messages_;
  std::vector<Message> posted_;
};

}  // namespace coinop::love
