// How Settings gives an action a new button. The keyboard and mouse count as one device, and each numbered pad as
// another. A button of any pad, such as plain Pad::a, is on all of the pads at once.
#include <algorithm>
#include <iterator>
#include <utility>

#include "coinop/settings.hpp"

namespace coinop {
namespace {

bool is_on_pad(Button button) { return button.device == Device::pad; }

bool share_a_device(Button a, Button b) {
  return is_on_pad(a) == is_on_pad(b) && (a.pad == b.pad || a.pad == 0 || b.pad == 0);
}

// Whether one press can be both of them.
bool conflict(Button a, Button b) { return a.device == b.device && a.code == b.code && share_a_device(a, b); }

Button on_pad_number(Button button, int pad) { return {static_cast<Pad>(button.code), pad}; }

// Returns an action's buttons after another action has taken `taken` from it. If that leaves it with none on a device,
// it gets those that the other action gave up, `freed`, so that the two swap.
std::vector<Button> after_losing(std::span<const Button> buttons, Button taken, std::span<const Button> freed) {
  std::vector<Button> kept;
  std::vector<Button> lost;
  for (const Button button : buttons) {
    if (!conflict(button, taken)) {
      kept.push_back(button);
    } else if (button.pad == 0 && taken.pad != 0) {
      // The button stays bound on the other pads.
      for (int pad = 1; pad <= max_pads; ++pad) (pad == taken.pad ? lost : kept).push_back(on_pad_number(button, pad));
    } else {
      lost.push_back(button);
    }
  }
  std::vector<Button> result;
  for (const Button gone : lost) {
    if (std::ranges::any_of(kept, [gone](Button button) { return share_a_device(button, gone); })) continue;
    for (const Button spare : freed) {
      if (share_a_device(spare, gone)) result.push_back(gone.pad == 0 ? spare : on_pad_number(spare, gone.pad));
    }
  }
  result.insert(result.end(), kept.begin(), kept.end());
  return result;
}

}  // namespace

void Settings::rebind(const std::string& action, Button button) {
  std::vector<Button> kept{button};
  std::vector<Button> freed;
  for (const Button old : setup_->input.buttons(action)) {
    if (!conflict(old, button)) (share_a_device(old, button) ? freed : kept).push_back(old);
  }
  Values values = values_;
  values.keys[action] = kept;
  for (const Action& other : setup_->input.actions()) {
    if (other.name != action &&
        std::ranges::any_of(other.buttons, [button](Button own) { return conflict(own, button); }))
      values.keys[other.name] = after_losing(other.buttons, button, freed);
  }
  set(std::move(values));
}

Button Settings::binding_for(const std::string& action, Button pressed) const {
  if (!is_on_pad(pressed)) return pressed;
  // The game's default bindings decide which pad an action belongs to, whatever the player has changed since.
  const auto pad_buttons_of = [this](const std::string& name) {
    const auto changed = defaults_.find(name);
    const std::span<const Button> all = changed != defaults_.end() ? changed->second : setup_->input.buttons(name);
    std::vector<Button> buttons;
    std::ranges::copy_if(all, std::back_inserter(buttons), is_on_pad);
    return buttons;
  };
  if (const std::vector<Button> own = pad_buttons_of(action); !own.empty()) {
    return std::ranges::count(own, pressed.pad, &Button::pad) > 0 ? pressed : on_pad_number(pressed, own.front().pad);
  }
  const bool tells_pads_apart = std::ranges::any_of(setup_->input.actions(), [&](const Action& other) {
    return std::ranges::any_of(pad_buttons_of(other.name), [](Button button) { return button.pad != 0; });
  });
  return tells_pads_apart ? pressed : on_pad_number(pressed, 0);
}

}  // namespace coinop
