// The settings that a game declares for itself. Their values stay in the save as it was read, and are checked each time
// they are looked up. So a value that this version of the game does not know reads as the default, yet is still there
// for a version that does.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/settings.hpp"
#include "core/strings.hpp"
#include "files/save_access.hpp"

namespace coinop {
namespace {

// A save keeps them in a table of their own, so that their names cannot clash with those of Coinop's settings.
constexpr std::string_view own_field = "game";

bool allows(const Setting& setting, const Data& value) {
  if (value.kind() != setting.initial.kind()) return false;
  switch (value.kind()) {
    case Data::Kind::boolean: return true;
    case Data::Kind::integer: return value.integer64() >= 0 && value.integer64() <= Settings::max_level;
    case Data::Kind::text: return std::ranges::count(setting.choices, value.text()) > 0;
    default: return false;
  }
}

void require_allowed(const Setting& setting, const Data& value) {
  if (allows(setting, value)) return;
  const std::vector<std::string_view> choices(setting.choices.begin(), setting.choices.end());
  std::string allowed = either(choices);
  if (choices.empty())
    allowed = setting.initial.kind() == Data::Kind::boolean ? "true or false" : "an integer from 0 to 10";
  throw Error(fmt::format("the setting {} must be {}, not {}", quote(setting.name), allowed, value.json()));
}

}  // namespace

Setting Setting::toggle(std::string name, bool initial) { return {.name = std::move(name), .initial = initial}; }

Setting Setting::level(std::string name, int initial) { return {.name = std::move(name), .initial = initial}; }

Setting Setting::choice(std::string name, std::vector<std::string> choices, std::string_view initial) {
  if (choices.empty()) throw Error(fmt::format("the setting {} needs at least one choice", quote(name)));
  Data first = initial.empty() ? Data(choices.front()) : Data(initial);
  return {.name = std::move(name), .initial = std::move(first), .choices = std::move(choices)};
}

Setting Setting::mode(std::vector<std::string> modes, std::string_view initial) {
  for (const std::string& name : modes) {
    if (!is_save_name(name))
      throw Error(fmt::format(R"({} cannot name a mode: use a to z, 0 to 9, "-" and "_")", quote(name)));
  }
  Setting setting = choice("mode", std::move(modes), initial);
  setting.is_mode = true;
  return setting;
}

Setting Setting::labelled(std::string text) const {
  Setting copy = *this;
  copy.label = std::move(text);
  return copy;
}

Setting Setting::described(std::vector<std::string> lines) const {
  if (!is_mode || lines.size() != choices.size())
    throw Error(fmt::format("the setting {} must be a mode, with one description for each of its values", quote(name)));
  Setting copy = *this;
  copy.descriptions = std::move(lines);
  return copy;
}

const Setting* Settings::mode() const {
  const auto found = std::ranges::find(own(), true, &Setting::is_mode);
  return found == own().end() ? nullptr : &*found;
}

Settings Settings::with_own(Data own) const {
  Settings copy = *this;
  copy.stored_.set(own_field, std::move(own));
  return copy;
}

void Settings::check_own() const {
  for (const Setting& setting : own()) {
    if (&declared(setting.name) != &setting)
      throw Error(fmt::format("two settings are called {}", quote(setting.name)));
    require_allowed(setting, setting.initial);
  }
}

const Setting& Settings::declared(std::string_view name) const {
  const auto found = std::ranges::find(own(), name, &Setting::name);
  if (found != own().end()) return *found;
  std::vector<std::string_view> names;
  for (const Setting& setting : own()) names.emplace_back(setting.name);
  throw Error(fmt::format("the game has no setting called {}{}", quote(name), suggestion(name, names)));
}

const Data& Settings::value(std::string_view name) const {
  const Setting& setting = declared(name);
  const Data* table = stored_.find(own_field);
  const Data* stored = table != nullptr && table->kind() == Data::Kind::table ? table->find(name) : nullptr;
  return stored != nullptr && allows(setting, *stored) ? *stored : setting.initial;
}

const Data& Settings::value(std::string_view name, Data::Kind kind, std::string_view kind_name) const {
  const Data& found = value(name);
  if (found.kind() != kind) throw Error(fmt::format("the setting {} is not a {}", quote(name), kind_name));
  return found;
}

void Settings::set(std::string_view name, Data value) {
  require_allowed(declared(name), value);
  const Data* stored = stored_.find(own_field);
  Data table = stored != nullptr && stored->kind() == Data::Kind::table ? *stored : Data::table();
  table.set(name, std::move(value));
  stored_.set(own_field, std::move(table));
  store();
}

}  // namespace coinop
