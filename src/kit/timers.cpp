#include "coinop/timers.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/scoped_value.hpp"

namespace coinop {
namespace {

constexpr int max_repeats_in_an_update = 1000;

}  // namespace

Timer Timers::after(float seconds, Job<> action, const After& options) {
  return start({.seconds = seconds, .owner = options.owner, .beat = std::move(action)});
}

Timer Timers::every(float seconds, Job<> action, Every options) {
  if (!(seconds > 0)) throw Error(fmt::format("a timer cannot repeat every {} seconds; give a time above 0", seconds));
  return start({.seconds = seconds,
                .owner = std::move(options.owner),
                .beat = std::move(action),
                .beats = options.count,
                .repeats = true,
                .then = std::move(options.then)});
}

Timer Timers::during(float seconds, Job<float> action, During options) {
  return start({.seconds = seconds,
                .owner = std::move(options.owner),
                .step = std::move(action),
                .ease = options.ease,
                .then = std::move(options.then)});
}

Timer Timers::start(Entry entry) {
  if (std::isnan(entry.seconds)) throw Error("a timer's time is not a number");
  return entries_.add(std::move(entry));
}

// Ended timers are destroyed only here, so an action may cancel its own timer while it runs.
void Timers::update(float dt) {
  if (!(dt >= 0) || std::isinf(dt)) throw Error(fmt::format("timers cannot advance by {} seconds", dt));
  if (acting_ > 0) throw Error("a timer's action cannot update its own timers");
  const ScopedValue acting(acting_, acting_ + 1);
  for (const auto [timer, entry] : entries_) {
    if (entry.running()) advance(entry, dt);
    if (!entry.running()) entries_.remove(timer);
  }
}

void Timers::advance(Entry& entry, float dt) {
  entry.age += dt;
  if (!entry.repeats) {
    if (has_reached(entry.age, entry.seconds)) return conclude(entry);
    if (entry.step) entry.step(entry.ease(static_cast<float>(entry.age / entry.seconds)));
    return;
  }
  const auto is_exhausted = [&entry] { return entry.beats && entry.beats_done >= *entry.beats; };
  for (int beats = 0; beats < max_repeats_in_an_update; ++beats) {
    if (!entry.running() || is_exhausted() || !has_reached(entry.age, entry.due())) break;
    ++entry.beats_done;
    if (entry.beat) entry.beat();
  }
  if (entry.running() && is_exhausted()) conclude(entry);
}

void Timers::conclude(Entry& entry) {
  entry.ended = true;
  if (entry.step) entry.step(1);
  if (entry.beat && !entry.repeats) entry.beat();
  if (entry.then && !entry.orphaned()) entry.then();
}

void Timers::cancel(Timer timer) {
  if (Entry* entry = entries_.find(timer)) entry->ended = true;
}

void Timers::finish(Timer timer) {
  const ScopedValue acting(acting_, acting_ + 1);
  if (running(timer)) conclude(entries_[timer]);
}

void Timers::cancel_all() {
  for (const auto [timer, entry] : entries_) entry.ended = true;
}

bool Timers::running(Timer timer) const { return entries_.contains(timer) && entries_[timer].running(); }

float Timers::remaining(Timer timer) const {
  return running(timer) ? static_cast<float>(std::max(0.0, entries_[timer].due() - entries_[timer].age)) : 0;
}

std::size_t Timers::size() const {
  std::size_t count = 0;
  for (const auto [timer, entry] : entries_) count += entry.running() ? 1 : 0;
  return count;
}

}  // namespace coinop
