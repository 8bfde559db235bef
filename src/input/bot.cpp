#include "coinop/bot.hpp"

#include <algorithm>

namespace coinop {
namespace {

bool has(const std::vector<Button>& buttons, Button button) {
  return std::ranges::find(buttons, button) != buttons.end();
}

}  // namespace

void Bot::hold(Button button) {
  if (!has(wanted_, button)) wanted_.push_back(button);
}

void Bot::hold(std::string_view action) {
  if (const auto buttons = input_->buttons(action); !buttons.empty()) hold(buttons.front());
}

void Bot::tap(Button button) {
  if (!has(held_, button)) hold(button);
}

void Bot::tap(std::string_view action) {
  if (const auto buttons = input_->buttons(action); !buttons.empty()) tap(buttons.front());
}

void Bot::emit(std::vector<Event>& events) {
  for (const Button button : held_) {
    if (!has(wanted_, button)) events.push_back(Event::release(button));
  }
  // A loss of focus releases every button. Checking the input as well as `held_` presses those buttons again.
  for (const Button button : wanted_) {
    if (!has(held_, button) || !input_->down(button)) events.push_back(Event::press(button));
  }
  held_.swap(wanted_);
  wanted_.clear();
}

}  // namespace coinop
