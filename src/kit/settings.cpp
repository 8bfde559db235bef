#include "coinop/settings.hpp"

#include <algorithm>
#include <utility>

#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr int settings_version = 1;

Settings::Values read_settings(const Data& save) {
  Settings::Values values{.effects = save["effects"].integer(0, Settings::max_level),
                          .music = save["music"].integer(0, Settings::max_level),
                          .shake = save["shake"].integer(0, Settings::max_level),
                          .fullscreen = save["fullscreen"].boolean()};
  if (const Data* flashes = save.find("flashes")) values.flashes = flashes->boolean();
  if (const Data* distortion = save.find("distortion")) values.distortion = distortion->boolean();
  for (const Data& action : save["keys"].fields()) {
    std::vector<Button>& buttons = values.keys[action.key()];
    for (const Data& name : action.items()) {
      const auto button = Button::named(name.text());
      if (!button) name.fail("is not the name of a key or button");
      buttons.push_back(*button);
    }
  }
  return values;
}

Data settings_data(const Settings::Values& values) {
  Data keys = Data::table();
  for (const auto& [action, buttons] : values.keys) {
    Data names = Data::list();
    for (const Button button : buttons) names.add(button.name());
    keys.set(action, names);
  }
  return Data::table({{"effects", values.effects},
                      {"music", values.music},
                      {"shake", values.shake},
                      {"fullscreen", values.fullscreen},
                      {"flashes", values.flashes},
                      {"distortion", values.distortion},
                      {"keys", keys}});
}

}  // namespace

Settings::Settings(Setup& setup) : setup_(&setup), values_{.fullscreen = setup.host.fullscreen} {
  setup.saves.load("settings", settings_version,
                   [this](const Data& save, int /*version*/) { values_ = read_settings(save); });
  apply();
}

void Settings::set(Values values) {
  for (const auto& [action, buttons] : values.keys) {
    if (std::ranges::any_of(buttons, [](Button button) { return Button::named(button.name()) != button; }))
      throw Error("the action " + quote(action) + " cannot have a button that has no name, as it could not be saved");
  }
  values_ = std::move(values);
  for (int* level : {&values_.effects, &values_.music, &values_.shake}) *level = std::clamp(*level, 0, max_level);
  apply();
  setup_->saves.store("settings", settings_version, settings_data(values_));
}

void Settings::share_with(Saves& saves) const {
  Values shared = values_;
  shared.keys.clear();
  saves.load("settings", settings_version,
             [&shared](const Data& save, int /*version*/) { shared.keys = read_settings(save).keys; });
  saves.store("settings", settings_version, settings_data(shared));
}

void Settings::update() {
  if (setup_->host.fullscreen == values_.fullscreen) return;
  Values values = values_;
  values.fullscreen = setup_->host.fullscreen;
  set(std::move(values));
}

void Settings::apply() {
  const auto share = [](int level) { return static_cast<float>(level) / max_level; };
  // The volume is the level squared, so that the steps sound about even.
  setup_->audio.set_volume(Bus::effects, share(values_.effects) * share(values_.effects));
  setup_->audio.set_volume(Bus::music, share(values_.music) * share(values_.music));
  setup_->host.shake = share(values_.shake);
  setup_->host.fullscreen = values_.fullscreen;
  setup_->host.flashes = values_.flashes;
  setup_->host.distortion = values_.distortion;
  for (const Action& action : setup_->input.actions()) {
    const auto changed = values_.keys.find(action.name);
    if (changed == values_.keys.end()) continue;
    defaults_.try_emplace(action.name, action.buttons);
    setup_->input.bind(action.name, changed->second);
  }
  for (const auto& [action, buttons] : defaults_) {
    if (!values_.keys.contains(action)) setup_->input.bind(action, buttons);
  }
}

}  // namespace coinop
