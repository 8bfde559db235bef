#include "coinop/settings.hpp"

#include <algorithm>
#include <utility>

#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

constexpr int settings_version = 1;

Settings::Bindings read_bindings(const Data& table) {
  Settings::Bindings bindings;
  for (const Data& action : table.fields()) {
    std::vector<Button>& buttons = bindings[action.key()];
    for (const Data& name : action.items()) {
      const auto button = Button::named(name.text());
      if (!button) name.fail("is not the name of a key or button");
      buttons.push_back(*button);
    }
  }
  return bindings;
}

Data bindings_data(const Settings::Bindings& bindings) {
  Data table = Data::table();
  for (const auto& [action, buttons] : bindings) {
    Data names = Data::list();
    for (const Button button : buttons) names.add(button.name());
    table.set(action, names);
  }
  return table;
}

Settings::Values read_settings(const Data& save) {
  Settings::Values values{.effects = save["effects"].integer(0, Settings::max_level),
                          .music = save["music"].integer(0, Settings::max_level),
                          .shake = save["shake"].integer(0, Settings::max_level),
                          .fullscreen = save["fullscreen"].boolean()};
  if (const Data* flashes = save.find("flashes")) values.flashes = flashes->boolean();
  if (const Data* distortion = save.find("distortion")) values.distortion = distortion->boolean();
  if (const Data* language = save.find("language")) values.language = language->text();
  if (const Data* rumble = save.find("rumble")) values.rumble = rumble->integer(0, Settings::max_level);
  values.keys = read_bindings(save["keys"]);
  if (const Data* players = save.find("players")) {
    for (const Data& scheme : players->fields()) values.player_keys[scheme.key()] = read_bindings(scheme);
  }
  return values;
}

// Returns the values as a save, followed by any other fields of the `old` one.
Data settings_data(const Settings::Values& values, const Data& old) {
  Data save = Data::table();
  save.set("effects", values.effects);
  save.set("music", values.music);
  save.set("shake", values.shake);
  save.set("fullscreen", values.fullscreen);
  save.set("flashes", values.flashes);
  save.set("distortion", values.distortion);
  save.set("keys", bindings_data(values.keys));
  // Most games never use these, so they are left out until they first change.
  const auto set_if_needed = [&](std::string_view key, Data value, bool is_default) {
    if (!is_default || old.find(key) != nullptr) save.set(key, std::move(value));
  };
  Data players = Data::table();
  for (const auto& [scheme, bindings] : values.player_keys) players.set(scheme, bindings_data(bindings));
  set_if_needed("language", values.language, values.language.empty());
  set_if_needed("rumble", values.rumble, values.rumble == Settings::max_level);
  set_if_needed("players", std::move(players), values.player_keys.empty());
  for (const Data& field : old.fields()) {
    if (save.find(field.key()) == nullptr) save.set(field.key(), field);
  }
  return save;
}

// Carries over what was rebound before the game had local players. The keys go to the first share of the keyboard, and
// the pad's buttons to every player's pad, where no other action keeps them.
void give_bindings_to_players(Settings::Values& values, const Input& input) {
  for (const ControlScheme& scheme : input.default_schemes()) {
    const bool on_pad = scheme.device == Device::pad;
    if (!on_pad && scheme.number > 1) continue;
    const auto on_device = [on_pad](std::vector<Button> buttons) {
      std::erase_if(buttons, [on_pad](Button button) { return (button.device == Device::pad) != on_pad; });
      return buttons;
    };
    Settings::Bindings chosen;
    std::vector<Button> taken;
    for (const Action& action : input.actions()) {
      const auto saved = values.keys.find(action.name);
      if (saved == values.keys.end() || on_device(saved->second) == on_device(action.buttons)) continue;
      const std::vector<Button>& buttons = chosen[action.name] = on_device(saved->second);
      taken.insert(taken.end(), buttons.begin(), buttons.end());
    }
    for (Action action : scheme.actions) {
      const auto is_taken = [&taken](Button button) { return std::ranges::count(taken, button) > 0; };
      if (std::erase_if(action.buttons, is_taken) > 0) chosen.try_emplace(action.name, action.buttons);
    }
    if (!chosen.empty()) values.player_keys[scheme.name()] = std::move(chosen);
  }
}

}  // namespace

Settings::Settings(Setup& setup, SettingsOptions options)
    : setup_(&setup), options_(std::move(options)), values_{.fullscreen = setup.host.fullscreen} {
  check_own();
  setup.saves.load("settings", settings_version, [this](const Data& save, int /*version*/) {
    values_ = read_settings(save);
    stored_ = save;
  });
  if (stored_.find("players") == nullptr) give_bindings_to_players(values_, setup.input);
  apply();
}

void Settings::require_name(const std::string& action, Button button) {
  if (Button::named(button.name()) != button)
    throw Error("the action " + quote(action) + " cannot have a button that has no name, as it could not be saved");
}

void Settings::set(Values values) {
  const auto require_names = [](const Bindings& bindings) {
    for (const auto& [action, buttons] : bindings) {
      for (const Button button : buttons) require_name(action, button);
    }
  };
  require_names(values.keys);
  for (const auto& [scheme, bindings] : values.player_keys) require_names(bindings);
  values_ = std::move(values);
  for (int* level : {&values_.effects, &values_.music, &values_.shake, &values_.rumble})
    *level = std::clamp(*level, 0, max_level);
  apply();
  store();
}

void Settings::store() {
  stored_ = settings_data(values_, stored_);
  // Even when it is empty, this field says that the players have been given the older bindings once already.
  if (setup_->input.max_player_count() > 0 && !values_.keys.empty() && stored_.find("players") == nullptr)
    stored_.set("players", Data::table());
  setup_->saves.store("settings", settings_version, stored_);
}

void Settings::share_with(Saves& saves) const {
  Values shared = values_;
  shared.keys.clear();
  shared.player_keys.clear();
  Data theirs = Data::table();
  saves.load("settings", settings_version, [&](const Data& save, int /*version*/) {
    Values old = read_settings(save);
    shared.keys = std::move(old.keys);
    shared.player_keys = std::move(old.player_keys);
    if (!options_.rumble) shared.rumble = old.rumble;
    if (shared.language.empty()) shared.language = std::move(old.language);
    theirs = save;
  });
  saves.store("settings", settings_version, settings_data(shared, theirs));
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
  options_.translations.select(values_.language);
  setup_->host.shake = share(values_.shake);
  if (options_.rumble) setup_->host.rumble = share(values_.rumble);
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
  apply_schemes();
}

}  // namespace coinop
