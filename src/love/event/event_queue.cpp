#include "love/event/event_queue.hpp"

namespace coinop::love {

bool EventQueue::push(Message message) {
  const std::scoped_lock lock(mutex_);
  if (messages_.size() >= max_messages) return false;
  messages_.push_back(std::move(message));
  return true;
}

std::optional<Message> EventQueue::poll() {
  const std::scoped_lock lock(mutex_);
  if (messages_.empty()) return std::nullopt;
  Message message = std::move(messages_.front());
  messages_.pop_front();
  return message;
}

void EventQueue::clear() {
  // The destructor of an object in a message may push another message, so they are destroyed after the lock is
  // released.
  std::deque<Message> dropped;
  const std::scoped_lock lock(mutex_);
  dropped.swap(messages_);
}

void EventQueue::pump() {
  for (Message& message : posted_) push(std::move(message));
  posted_.clear();
}

}  // namespace coinop::love
