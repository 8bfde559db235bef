#include "love/event/event_queue.hpp"
#include "love/libraries.hpp"
#include "love/thread/threads.hpp"

namespace coinop::love {
namespace {

// The arguments end at the first nil.
bool push_message(Call& call, EventQueue& queue, std::string_view name) {
  Message message{std::string(name)};
  for (int index = 2; call.has(index); ++index) {
    std::optional<Value> value = Value::read(call, index);
    if (!value) fail("Argument {} can't be stored safely\nExpected boolean, number, string or userdata.", index);
    message.arguments.push_back(std::move(*value));
  }
  Scheduler::Action action(call.game.module<Threads>().scheduler);
  action.mark_changed();
  if (!queue.push(std::move(message))) fail("The event queue is full: it holds {} events", EventQueue::max_messages);
  return true;
}

Results next_message(Call& call, EventQueue& queue) {
  const std::optional<Message> message = queue.poll();
  if (!message) return {};
  call.push(message->name);
  return {1 + call.push_each(std::span(message->arguments)).count};
}

}  // namespace

Library event_library() {
  return {"event",
          {{"push", push_message},
           {"poll_i", next_message},
           {"clear", [](EventQueue& queue) { queue.clear(); }},
           {"_pump_events", [](EventQueue& queue) { queue.pump(); }}}};
}

}  // namespace coinop::love
