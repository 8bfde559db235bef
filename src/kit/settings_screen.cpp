#include <array>

#include "coinop/settings.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {

SettingsScreen::SettingsScreen(const Theme& theme, Settings& settings, const Input& input)
    : theme_(&theme),
      settings_(&settings),
      input_(&input),
      items_(items_for(settings.config(), input)),
      menu_(menu_of(theme, items_)) {
  refresh();
}

std::vector<SettingsScreen::Item> SettingsScreen::items_for(const Config& config, const Input& input) {
  std::vector items{Item::effects, Item::music, Item::shake};
  if (config.flashes) items.push_back(Item::flashes);
  if (config.distortion) items.push_back(Item::distortion);
  items.push_back(Item::fullscreen);
  if (!input.actions().empty()) items.push_back(Item::keys);
  items.push_back(Item::back);
  return items;
}

Menu SettingsScreen::menu_of(const Theme& theme, const std::vector<Item>& items) {
  constexpr std::array labels{"Sound",      "Music",       "Screen shake", "Flashes",
                              "Distortion", "Full screen", "Controls",     "Back"};
  Menu menu(theme, {90, 190, 460, items.size() > 7 ? 40.0F : 44.0F}, {});
  for (const Item item : items)
    menu.rows.push_back({labels.at(static_cast<std::size_t>(item)), item == Item::keys ? ">" : ""});
  return menu;
}

bool SettingsScreen::update(Tick& tick) {
  if (keys_) {
    if (!keys_->update(tick)) keys_.reset();
    return true;
  }
  const Menu::Choice choice = menu_.update(tick);
  if (choice.back) return false;
  if (choice.row >= 0) {
    const Item item = items_.at(choice.row);
    if (item < Item::keys) {
      change(item, choice.change);
      if (choice.change != 0) tick.audio.play(theme_->move);
    } else if (choice.change == 0) {
      if (item == Item::back) return false;
      keys_.emplace(*theme_, *settings_, *input_);
    }
  }
  refresh();
  return true;
}

void SettingsScreen::change(Item item, int step) {
  Settings::Values values = settings_->values();
  const auto adjust = [step](int& level) {
    level = step != 0 ? level + step : (level + 1) % (Settings::max_level + 1);
  };
  switch (item) {
    case Item::effects: adjust(values.effects); break;
    case Item::music: adjust(values.music); break;
    case Item::shake: adjust(values.shake); break;
    case Item::flashes: values.flashes = !values.flashes; break;
    case Item::distortion: values.distortion = !values.distortion; break;
    default: values.fullscreen = !values.fullscreen; break;
  }
  settings_->set(std::move(values));
}

void SettingsScreen::refresh() {
  const Settings::Values& values = settings_->values();
  const auto share = [](int level) { return static_cast<float>(level) / Settings::max_level; };
  const auto on_or_off = [](bool on) { return on ? "On" : "Off"; };
  for (std::size_t index = 0; index < items_.size(); ++index) {
    MenuRow& row = menu_.rows[index];
    switch (items_[index]) {
      case Item::effects: row.level = share(values.effects); break;
      case Item::music: row.level = share(values.music); break;
      case Item::shake: row.level = share(values.shake); break;
      case Item::flashes: row.value = on_or_off(values.flashes); break;
      case Item::distortion: row.value = on_or_off(values.distortion); break;
      case Item::fullscreen: row.value = on_or_off(values.fullscreen); break;
      default: break;
    }
  }
}

void SettingsScreen::draw(const Canvas& page) const {
  if (keys_) return keys_->draw(page);
  theme_->heading(page, "SETTINGS", 110, 48);
  theme_->box(page, menu_.area().grown(16));
  menu_.draw(page);
  theme_->hint(page, TextBuffer("Left, right: change      {}: back", prompt(*input_, Key::escape, Pad::b)));
}

}  // namespace coinop
