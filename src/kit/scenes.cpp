// The scene stack. A scene may push, pop or replace scenes from its own update, constructor or destructor, so changes
// are queued. hold() defers them while a scene's code runs, and settle() applies them afterwards, or once a transition
// has covered the screen.
#include "coinop/scenes.hpp"

#include <utility>

#include "coinop/easing.hpp"
#include "core/scoped_value.hpp"

namespace coinop {

void Transition::draw(const Canvas& canvas, float cover) const {
  if (cover <= 0) return;
  const Rect screen = canvas.visible();
  if (cover >= 1 || kind == Kind::fade) return canvas.rect(screen, {.fill = color.faded(cover)});
  if (kind == Kind::wipe)
    return canvas.rect({screen.x, screen.y, screen.width * ease::quad_in_out(cover), screen.height}, {.fill = color});
  const Vec2 center = focus.value_or(screen.center());
  const float reach = distance(center, screen.center()) + length(screen.size()) / 2;
  const float hole = reach * ease::quad_in(1 - cover);
  canvas.circle(center, hole + reach / 2, {.stroke = color, .width = reach});
}

Scenes::~Scenes() { drop_all(); }

Scenes& Scenes::operator=(Scenes&& other) noexcept {
  if (this == &other) return *this;
  drop_all();
  stack_ = std::move(other.stack_);
  changes_ = std::move(other.changes_);
  held_ = false;
  transition_ = other.transition_;
  covering_ = other.covering_;
  cover_ = other.cover_;
  cover_before_ = other.cover_before_;
  return *this;
}

void Scenes::pop() {
  request(1, [] { return std::unique_ptr<Layer>(); });
}

Scenes& Scenes::with(const Transition& transition) {
  transition_ = transition;
  covering_ = transition.seconds > 0;
  if (!covering_) cover_ = cover_before_ = 0;
  return *this;
}

void Scenes::request(std::size_t pops, Callback<std::unique_ptr<Layer>()> build) {
  // A scene's constructor may push others, which belong above it.
  const std::size_t index = changes_.size();
  changes_.push_back({0, nullptr});
  hold([&] {
    try {
      changes_[index] = {pops, build()};
    } catch (...) {
      changes_.resize(index);
      throw;
    }
  });
}

void Scenes::hold(Callback<void()> scene_code) {
  {
    const ScopedValue holding(held_, true);
    scene_code();
  }
  if (!held_ && !covering_) settle();
}

// A scene's destructor may ask for more changes, which follow these.
void Scenes::settle() {
  held_ = true;
  while (!changes_.empty() && !covering_) {
    for (Change& change : std::exchange(changes_, {})) {
      for (; change.pops > 0 && !stack_.empty(); --change.pops) drop_top();
      if (change.pushed) stack_.push_back(std::move(change.pushed));
    }
  }
  held_ = false;
}

// The scene is removed before its destructor runs, because the destructor may look at the stack.
void Scenes::drop_top() {
  const std::unique_ptr<Layer> top = std::move(stack_.back());
  stack_.pop_back();
}

void Scenes::drop_all() {
  held_ = true;
  while (!changes_.empty() || !stack_.empty()) {
    if (changes_.empty()) {
      drop_top();
    } else {
      const Change waiting = std::move(changes_.back());
      changes_.pop_back();
    }
  }
}

void Scenes::update(Tick& tick) {
  cover_before_ = cover_;
  // The factor is slightly above 2, so that rounding cannot make the transition last an extra update.
  if (in_transition()) cover_ = approach(cover_, covering_ ? 1 : 0, 2.0001F * Tick::dt / transition_.seconds);
  if (covering_) {
    if (cover_ < 1) return;
    covering_ = false;
    return settle();
  }
  if (!empty()) hold([&] { stack_.back()->update(tick); });
}

void Scenes::draw(const Canvas& canvas) const {
  std::size_t first = stack_.size();
  while (first > 0 && (first == stack_.size() || stack_[first]->overlay)) --first;
  for (std::size_t index = first; index < stack_.size(); ++index) {
    const bool is_running = index + 1 == stack_.size() && !covering_;
    (is_running ? canvas : canvas.frozen()).group([&](Canvas& inner) { stack_[index]->draw(inner); });
  }
  transition_.draw(canvas, canvas.between(cover_before_, cover_));
}

void Scenes::report(Data& values) const {
  for (const auto& layer : stack_) layer->report(values);
}

void Scenes::autoplay(Bot& bot) const {
  if (!empty() && !covering_) stack_.back()->autoplay(bot);
}

void Scenes::finish(Setup& setup) {
  hold([&] {
    for (std::size_t height = stack_.size(); height > 0; --height) stack_[height - 1]->finish(setup);
  });
}

}  // namespace coinop
