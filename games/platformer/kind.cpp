#include "platformer/kind.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace platformer {
namespace {

constexpr auto kind_names = std::to_array<std::string_view>(
    {"player",  "exit",   "checkpoint", "sign",   "coin",    "gloves", "brick",  "bonus", "box",  "iron",
     "trestle", "plate",  "gate",       "spring", "crumble", "lift",   "beetle", "burr",  "bat",  "gem",
     "feather", "icicle", "avalanche",  "owl",    "walk",    "jump",   "wait",   "drop",  "dash", "leap",
     "solid",   "ledge",  "spikes",     "hazard", "scenery", "slope",  "ice",    "secret"});
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::secret) + 1);

// What other games' maps call the same things.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, Kind>>({{"start", Kind::player},
                                                                            {"spawn", Kind::player},
                                                                            {"goal", Kind::exit},
                                                                            {"door", Kind::exit},
                                                                            {"crate", Kind::box},
                                                                            {"enemy", Kind::beetle},
                                                                            {"enemies", Kind::beetle},
                                                                            {"wall", Kind::solid},
                                                                            {"collision", Kind::solid},
                                                                            {"spike", Kind::spikes},
                                                                            {"lava", Kind::hazard},
                                                                            {"background", Kind::scenery},
                                                                            {"bg", Kind::scenery},
                                                                            {"foreground", Kind::scenery},
                                                                            {"decor", Kind::scenery},
                                                                            {"decoration", Kind::scenery},
                                                                            {"sky", Kind::scenery}});

}  // namespace

std::optional<Kind> kind_called(std::string_view name) {
  if (name.empty()) return std::nullopt;
  std::string word = coinop::lowercase(name);
  word.erase(0, word.find_first_not_of(' '));
  word.erase(word.find_last_not_of(" _-0123456789") + 1);
  const auto fits = [&word](std::string_view known) {
    if (!word.starts_with(known)) return false;
    const std::string_view ending = std::string_view(word).substr(known.size());
    return ending.empty() || ending == "s" || ending == "es";
  };
  if (const auto found = std::ranges::find_if(kind_names, fits); found != kind_names.end())
    return static_cast<Kind>(found - kind_names.begin());
  for (const auto& [synonym, kind] : synonyms) {
    if (fits(synonym)) return kind;
  }
  return std::nullopt;
}

std::string object_classes(bool has_quick_rules) {
  std::string list;
  for (std::size_t index = 0; index < kind_names.size(); ++index) {
    const auto kind = static_cast<Kind>(index);
    if (needs_quick_rules(kind) && !has_quick_rules) continue;
    if (is_thing(kind) || is_ground(kind)) list.append(list.empty() ? "" : ", ").append(kind_names[index]);
  }
  return list;
}

}  // namespace platformer
