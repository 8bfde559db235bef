#include "coinop/bot.hpp"

#include <algorithm>

namespace coinop {

void Bot::hold(Button button) {
  if (std::ranges::count(wanted_, button) == 0) wanted_.push_back(button);
}

void Bot::hold(std::string_view action) {
  if (const auto buttons = input_->buttons(action); !buttons.empty()) hold(buttons.front());
}

void Bot::tap(Button button) {
  if (std::ranges::count(held_, button) == 0) hold(button);
}

void Bot::tap(std::string_view action) {
  if (const auto buttons = input_->buttons(action); !buttons.empty()) tap(buttons.front());
}

void Bot::hold(int player, std::string_view action) {
  const PlayerInput own = input_->player(player);
  if (const auto button = own.button_for(action)) own.has_device() ? hold(*button) : tap(*button);
}

void Bot::tap(int player, std::string_view action) {
  if (const auto button = input_->player(player).button_for(action)) tap(*button);
}

void Bot::emit(std::vector<Event>& events) {
  for (const Button button : held_) {
    if (std::ranges::count(wanted_, button) == 0) events.push_back(Event::release(button));
  }
  // A loss of focus releases every button. Checking the input as well as `held_` presses those buttons again.
  for (const Button button : wanted_) {
    if (std::ranges::count(held_, button) == 0 || !input_->down(button)) events.push_back(Event::press(button));
  }
  held_.swap(wanted_);
  wanted_.clear();
  if (skill_.aim_error > 0) drift_aim();
}

// An error that was new in every update would average out, and the bot would hit as often as one without it.
void Bot::drift_aim() {
  if (drift_left_ == 0) {
    next_aim_error_ = random_.real(-skill_.aim_error, skill_.aim_error);
    drift_left_ = random_.integer(20, 60);
  }
  aim_error_ += (next_aim_error_ - aim_error_) / static_cast<float>(drift_left_--);
}

}  // namespace coinop
