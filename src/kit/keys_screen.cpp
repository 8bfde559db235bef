// The screen on which a player rebinds the game's actions.
#include <algorithm>

#include "coinop/settings.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

constexpr int capture_timeout_updates = 5 * updates_per_second;

// The rows get shorter if the game has many actions.
Rect first_key_row(const Input& input) {
  return {40, 190, 560, std::min(44.0F, 340 / static_cast<float>(input.actions().size() + 2))};
}

// These buttons cannot be bound. They pause the game or change the display, or else have no name and so could not be
// saved, like a volume key.
bool is_reserved(Button button) {
  button.pad = 0;
  return button == Key::escape || button == Key::f11 || button == Pad::start || button.name().empty();
}

}  // namespace

KeysScreen::KeysScreen(const Theme& theme, Settings& settings, const Input& input)
    : theme_(&theme), settings_(&settings), input_(&input), menu_(theme, first_key_row(input), {}) {
  for (const Action& action : input.actions()) menu_.rows.push_back({action_label(action.name)});
  menu_.rows.insert(menu_.rows.end(), {{"Reset all"}, {"Back"}});
  refresh();
}

bool KeysScreen::update(Tick& tick) {
  const int reset_row = static_cast<int>(menu_.rows.size()) - 2;
  if (listening_ > 0) {
    listen(tick);
  } else if (const Menu::Choice choice = menu_.update(tick); choice.back || choice.accepted(reset_row + 1)) {
    return false;
  } else if (choice.accepted(reset_row)) {
    Settings::Values values = settings_->values();
    values.keys.clear();
    settings_->set(std::move(values));
  } else if (choice.accepted(menu_.selected())) {
    listening_ = capture_timeout_updates;
  }
  refresh();
  return true;
}

void KeysScreen::listen(Tick& tick) {
  --listening_;
  if (tick.input.presses().empty()) return;
  listening_ = 0;
  tick.input.end_repeats();
  const Button button = tick.input.presses().front();
  const std::string action = tick.input.actions()[menu_.selected()].name;
  if (!is_reserved(button)) settings_->rebind(action, settings_->binding_for(action, button));
  tick.audio.play(is_reserved(button) ? theme_->back : theme_->accept);
}

void KeysScreen::refresh() {
  const bool on_pad = input_->last_device() == Device::pad;
  for (std::size_t row = 0; row + 2 < menu_.rows.size(); ++row) {
    menu_.rows[row].value = buttons_text(input_->actions()[row].buttons, on_pad);
  }
  if (listening_ > 0) {
    menu_.rows[menu_.selected()].value =
        TextBuffer("Press a {}  {}", on_pad ? "button" : "key", (listening_ - 1) / updates_per_second + 1);
  }
}

void KeysScreen::draw(const Canvas& page) const {
  theme_->heading(page, "CONTROLS", 110, 48);
  theme_->box(page, menu_.area().grown(16));
  menu_.draw(page);
  theme_->hint(page, listening_ > 0 ? TextBuffer("{}: cancel", prompt(*input_, Key::escape, Pad::start))
                                    : TextBuffer("{}: change      {}: back", prompt(*input_, Key::enter, Pad::a),
                                                 prompt(*input_, Key::escape, Pad::b)));
}

}  // namespace coinop
