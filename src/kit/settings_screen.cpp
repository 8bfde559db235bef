// The screen on which a player edits the settings: the language, then the game's own, then those of every game.
#include <algorithm>

#include "coinop/settings.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

// `step` is -1 or 1 for left or right, which stop at the ends, and 0 for accepting the row, which wraps round.
int stepped_level(int level, int step) {
  return step != 0 ? std::clamp(level + step, 0, Settings::max_level) : (level + 1) % (Settings::max_level + 1);
}

// Returns the index of the next or the previous of `count` choices.
std::size_t stepped_choice(std::size_t index, std::size_t count, int step) {
  return (index + (step < 0 ? count - 1 : 1)) % count;
}

Data stepped_value(const Setting& setting, const Data& value, int step) {
  if (value.kind() == Data::Kind::boolean) return !value.boolean();
  if (value.kind() == Data::Kind::integer) return stepped_level(value.integer(), step);
  const std::size_t index = std::ranges::find(setting.choices, value.text()) - setting.choices.begin();
  return setting.choices[stepped_choice(index, setting.choices.size(), step)];
}

void show_value(MenuRow& row, const Data& value, const Translations& tr) {
  if (value.kind() == Data::Kind::boolean) {
    row.value = tr(value.boolean() ? "On" : "Off");
  } else if (value.kind() == Data::Kind::integer) {
    row.level = static_cast<float>(value.integer()) / Settings::max_level;
  } else {
    row.value = action_text(value.text(), tr);
  }
}

}  // namespace

SettingsScreen::SettingsScreen(const Theme& theme, Settings& settings, const Input& input)
    : theme_(&theme), settings_(&settings), input_(&input), menu_(theme, {}, {}) {
  std::vector<MenuRow> rows;
  const auto add = [&](Item item, std::string_view label, std::string_view value = {}) {
    items_.push_back(item);
    rows.push_back({std::string(label), std::string(value)});
  };
  if (settings.translations().languages().size() > 1) add(Item::language, "Language");
  for (const Setting& own : settings.own()) {
    if (own.is_mode) continue;
    own_.push_back(&own);
    add(Item::own, own.label.empty() ? action_label(own.name) : own.label);
  }
  add(Item::effects, "Sound");
  add(Item::music, "Music");
  add(Item::shake, "Screen shake");
  if (settings.offers_rumble()) add(Item::rumble, "Rumble");
  if (settings.config().flashes) add(Item::flashes, "Flashes");
  if (settings.config().distortion) add(Item::distortion, "Distortion");
  add(Item::fullscreen, "Full screen");
  if (!input.actions().empty()) add(Item::keys, "Controls", ">");
  add(Item::back, "Back");
  const Rect first_row{90, 190, 460, rows.size() > 7 ? 40.0F : 44.0F};
  menu_ = Menu(theme, first_row, std::move(rows), {.visible_rows = 9, .label_share = 0.8F});
  refresh();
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
      change(choice.row, choice.change);
      if (choice.change != 0) tick.audio.play(theme_->move);
    } else if (choice.change == 0) {
      if (item == Item::back) return false;
      keys_.emplace(*theme_, *settings_, *input_);
    }
  }
  refresh();
  return true;
}

const Setting& SettingsScreen::own_setting(std::size_t row) const {
  return *own_[row - (items_.front() == Item::language ? 1 : 0)];
}

void SettingsScreen::change(std::size_t row, int step) {
  Settings::Values values = settings_->values();
  switch (items_[row]) {
    case Item::language: {
      const std::span<const Language> all = settings_->translations().languages();
      values.language = all[stepped_choice(&settings_->translations().language() - all.data(), all.size(), step)].code;
      break;
    }
    case Item::own: {
      const Setting& setting = own_setting(row);
      return settings_->set(setting.name, stepped_value(setting, settings_->value(setting.name), step));
    }
    case Item::effects: values.effects = stepped_level(values.effects, step); break;
    case Item::music: values.music = stepped_level(values.music, step); break;
    case Item::shake: values.shake = stepped_level(values.shake, step); break;
    case Item::rumble: values.rumble = stepped_level(values.rumble, step); break;
    case Item::flashes: values.flashes = !values.flashes; break;
    case Item::distortion: values.distortion = !values.distortion; break;
    default: values.fullscreen = !values.fullscreen; break;
  }
  settings_->set(std::move(values));
}

void SettingsScreen::refresh() {
  const Settings::Values& values = settings_->values();
  const Translations& tr = theme_->translations;
  for (std::size_t index = 0; index < items_.size(); ++index) {
    MenuRow& row = menu_.rows[index];
    switch (items_[index]) {
      case Item::language: row.value = settings_->translations().language().name; break;
      case Item::own: show_value(row, settings_->value(own_setting(index).name), tr); break;
      case Item::effects: show_value(row, values.effects, tr); break;
      case Item::music: show_value(row, values.music, tr); break;
      case Item::shake: show_value(row, values.shake, tr); break;
      case Item::rumble: show_value(row, values.rumble, tr); break;
      case Item::flashes: show_value(row, values.flashes, tr); break;
      case Item::distortion: show_value(row, values.distortion, tr); break;
      case Item::fullscreen: show_value(row, values.fullscreen, tr); break;
      default: break;
    }
  }
}

void SettingsScreen::draw(const Canvas& page) const {
  if (keys_) return keys_->draw(page);
  const Translations& tr = theme_->translations;
  theme_->heading(page, tr("SETTINGS"), 110, 48);
  theme_->box(page, menu_.area().grown(16));
  menu_.draw(page);
  theme_->hint(page, hints_text(tr("Left, right: change"), key_hint("{key}: back", *input_, Key::escape, Pad::b, tr)));
}

}  // namespace coinop
