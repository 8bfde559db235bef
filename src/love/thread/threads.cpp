#include "love/thread/threads.hpp"

#include <algorithm>
#include <utility>

#include "love/thread/message_channel.hpp"
#include "love/thread/thread.hpp"

namespace coinop::love {

void Threads::begin_frame(Tick& /*tick*/) {
  scheduler.begin_frame();
  const std::scoped_lock lock(mutex_);
  std::erase_if(kept_, [](const auto& object) { return object.use_count() == 1; });
}

std::shared_ptr<MessageChannel> Threads::channel(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<MessageChannel>& channel = channels_[name];
  if (!channel) channel = std::make_shared<MessageChannel>();
  return channel;
}

Value Threads::read(const Call& call, int index) {
  std::optional<Value> value = index <= call.count() ? Value::read(call, index) : std::nullopt;
  if (!value) {
    luaL_argerror(call.state, index, "boolean, number, string, love type, or table expected");
    return {};
  }
  keep_for_main_thread(*value);
  return std::move(*value);
}

void Threads::keep_for_main_thread(const Value& value) {
  if (const auto* table = std::get_if<std::shared_ptr<const Value::Table>>(&value.content)) {
    for (const auto& [key, item] : **table) {
      keep_for_main_thread(key);
      keep_for_main_thread(item);
    }
  }
  const auto* object = std::get_if<std::shared_ptr<Object>>(&value.content);
  if (object == nullptr || std::ranges::count(main_thread_types, (*object)->type().name) == 0) return;
  const std::scoped_lock lock(mutex_);
  kept_.insert(*object);
}

bool Threads::add(const std::shared_ptr<Thread>& thread) {
  const std::scoped_lock lock(mutex_);
  if (is_ending_) return false;
  forget_ended();
  if (started_.size() == max_running) fail("Too many threads: at most {} can run at once.", max_running);
  if (!thread->claim()) return false;
  started_.insert(thread);
  return true;
}

bool Threads::any_running() {
  const std::scoped_lock lock(mutex_);
  forget_ended();
  return !started_.empty();
}

void Threads::forget_ended() {
  std::erase_if(started_, [](const auto& thread) { return !thread->is_running(); });
}

void Threads::end_all() {
  using namespace std::chrono_literals;
  std::unique_lock lock(mutex_);
  is_ending_ = true;
  const auto threads = std::exchange(started_, {});
  lock.unlock();

  const auto wait_for_all = [&threads](std::chrono::milliseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    for (const auto& thread : threads) thread->wait_until(deadline);
  };
  // The threads first get a moment to finish their last task, such as writing a save.
  for (const auto& thread : threads) thread->cancel_waits();
  scheduler.stop();
  wait_for_all(100ms);
  for (const auto& thread : threads) thread->interrupt();
  wait_for_all(400ms);
  for (const auto& thread : threads) thread->abandon();

  lock.lock();
  channels_.clear();
  kept_.clear();
  is_ending_ = false;
}

}  // namespace coinop::love
