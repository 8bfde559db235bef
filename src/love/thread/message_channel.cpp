#include "love/thread/message_channel.hpp"

#include <cmath>
#include <utility>

#include "love/thread/thread.hpp"
#include "love/thread/threads.hpp"

namespace coinop::love {
namespace {

Results give_value(const Call& call, const Value& value) {
  value.push(call);
  return {1};
}

Results perform_atomic(Call& call) {
  const auto channel = call.shared<MessageChannel>(1);
  luaL_checktype(call.state, 2, LUA_TFUNCTION);
  lua_pushvalue(call.state, 2);
  lua_insert(call.state, 1);
  lua_remove(call.state, 3);
  const MessageChannel::Turn turn(channel);
  lua_call(call.state, call.count() - 1, LUA_MULTRET);
  return {call.count()};
}

std::optional<double> timeout_at(const Call& call, int index) {
  return call.is_number(index) ? std::optional(call.number(index)) : std::nullopt;
}

Functions channel_methods() {
  return {
      {"push",
       [](Call& call, Threads& threads, MessageChannel& channel) { return channel.push(threads.read(call, 2)); }},
      {"supply",
       [](Call& call, Threads& threads, MessageChannel& channel) {
         return channel.supply(call.game, threads.read(call, 2), timeout_at(call, 3));
       }},
      {"pop", [](Call& call, MessageChannel& channel) { return give_value(call, channel.pop()); }},
      {"peek", [](Call& call, MessageChannel& channel) { return give_value(call, channel.peek()); }},
      {"demand",
       [](Call& call, MessageChannel& channel) {
         return give_value(call, channel.demand(call.game, timeout_at(call, 2)));
       }},
      {"hasRead", [](MessageChannel& channel, double number) { return channel.has_read(number); }},
      {"getCount", [](MessageChannel& channel) { return channel.count(); }},
      {"clear", [](MessageChannel& channel) { channel.clear(); }},
      {"performAtomic", perform_atomic},
  };
}

}  // namespace

const Type MessageChannel::kind{"Channel", &Object::kind, channel_methods};

MessageChannel::Turn::Turn(std::shared_ptr<MessageChannel> channel) : channel_(std::move(channel)) {
  const Lock held = channel_->lock();
  owner_before_ = std::exchange(channel_->owner_, std::this_thread::get_id());
}

MessageChannel::Turn::~Turn() {
  const Lock held(channel_->mutex_);
  channel_->owner_ = owner_before_;
  channel_->changed_.notify_all();
}

MessageChannel::Lock MessageChannel::lock() {
  Lock held(mutex_);
  while (!is_free()) {
    if (changed_.wait_for(held, Thread::glance) == std::cv_status::timeout) Thread::require_game();
  }
  return held;
}

std::uint64_t MessageChannel::push(Value value) {
  const Lock held = lock();
  if (values_.size() == max_values)
    throw Error("The channel is full: it holds " + std::to_string(max_values) + " values.");
  values_.push_back(std::move(value));
  changed_.notify_all();
  return read_ + values_.size();
}

bool MessageChannel::supply(Game& game, Value value, std::optional<double> timeout) {
  const std::uint64_t number = push(std::move(value));
  Lock held = lock();
  return wait(held, game, timeout, [&] { return read_ >= number; });
}

Value MessageChannel::pop() {
  const Lock held = lock();
  return values_.empty() ? Value{} : take();
}

Value MessageChannel::peek() {
  const Lock held = lock();
  return values_.empty() ? Value{} : values_.front();
}

Value MessageChannel::demand(Game& game, std::optional<double> timeout) {
  // LÖVE does not even look once the time is over.
  if (timeout.value_or(0) < 0) return {};
  Lock held = lock();
  return wait(held, game, timeout, [this] { return !values_.empty(); }) ? take() : Value{};
}

bool MessageChannel::has_read(double number) {
  const Lock held = lock();
  return number > -1 && static_cast<double>(read_) >= std::trunc(number);
}

std::size_t MessageChannel::count() {
  const Lock held = lock();
  return values_.size();
}

void MessageChannel::clear() {
  const Lock held = lock();
  read_ += values_.size();
  values_.clear();
  changed_.notify_all();
}

Value MessageChannel::take() {
  Value value = std::move(values_.front());
  values_.pop_front();
  ++read_;
  changed_.notify_all();
  return value;
}

bool MessageChannel::wait(Lock& lock, Game& game, std::optional<double> timeout,
                          const std::function<bool()>& is_ready) {
  using Seconds = std::chrono::duration<double>;
  const auto start = std::chrono::steady_clock::now();
  while (!is_free() || !is_ready()) {
    Thread::require_game();
    Seconds pause = Thread::glance;
    if (timeout) {
      const Seconds left = Seconds(*timeout) - (std::chrono::steady_clock::now() - start);
      if (!(left.count() > 0)) return false;
      pause = std::min(pause, left);
    } else if (owner_ == std::this_thread::get_id()) {
      throw Error("This would wait for ever: no other thread can use the channel during performAtomic.");
    } else if (Thread::current() == nullptr && !game.module<Threads>().any_running()) {
      throw Error("This would wait for ever: no thread is running.");
    }
    changed_.wait_for(lock, pause);
  }
  return true;
}

}  // namespace coinop::love
