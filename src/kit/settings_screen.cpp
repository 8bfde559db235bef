#include <fmt/core.h>

#include "coinop/settings.hpp"

namespace coinop {
namespace {

enum SettingsRow : std::uint8_t { effects_row, music_row, shake_row, fullscreen_row, keys_row };

}  // namespace

SettingsScreen::SettingsScreen(const Theme& theme, Settings& settings, const Input& input)
    : theme_(&theme),
      settings_(&settings),
      input_(&input),
      menu_(theme, {90, 190, 460, 44}, {{"Sound"}, {"Music"}, {"Screen shake"}, {"Full screen"}}) {
  if (!input.actions().empty()) menu_.rows.push_back({"Controls", ">"});
  menu_.rows.push_back({"Back"});
  refresh();
}

bool SettingsScreen::update(Tick& tick) {
  if (keys_) {
    if (!keys_->update(tick)) keys_.reset();
    return true;
  }
  const Menu::Choice choice = menu_.update(tick);
  if (choice.back || choice.accepted(static_cast<int>(menu_.rows.size()) - 1)) return false;
  if (choice.accepted(keys_row)) keys_.emplace(*theme_, *settings_, *input_);
  if (choice.row >= 0 && choice.row < keys_row) {
    change(choice);
    if (choice.change != 0) tick.audio.play(theme_->move);
  }
  refresh();
  return true;
}

void SettingsScreen::change(const Menu::Choice& choice) {
  Settings::Values values = settings_->values();
  const auto step = [&choice](int& level) {
    level = choice.change != 0 ? level + choice.change : (level + 1) % (Settings::max_level + 1);
  };
  switch (choice.row) {
    case effects_row: step(values.effects); break;
    case music_row: step(values.music); break;
    case shake_row: step(values.shake); break;
    default: values.fullscreen = !values.fullscreen; break;
  }
  settings_->set(std::move(values));
}

void SettingsScreen::refresh() {
  const Settings::Values& values = settings_->values();
  for (const auto& [row, level] :
       {std::pair(effects_row, values.effects), {music_row, values.music}, {shake_row, values.shake}}) {
    menu_.rows[row].level = static_cast<float>(level) / Settings::max_level;
  }
  menu_.rows[fullscreen_row].value = values.fullscreen ? "On" : "Off";
}

void SettingsScreen::draw(const Canvas& page) const {
  if (keys_) return keys_->draw(page);
  theme_->heading(page, "SETTINGS", 110, 48);
  theme_->box(page, menu_.area().grown(16));
  menu_.draw(page);
  theme_->hint(page, fmt::format("Left, right: change      {}: back", prompt(*input_, Key::escape, Pad::b)));
}

}  // namespace coinop
