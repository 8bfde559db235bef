// The functions that load, save and change gamepad mappings, in the format of SDL's gamecontrollerdb.txt.
#include <algorithm>

#include "core/strings.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/joystick/joystick.hpp"

namespace coinop::love {
namespace {

std::string platform_item(const Game& game) { return "platform:" + game.environment.system_name(); }

bool is_guid(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

// Returns the list without its platform item and without the bindings of one element.
std::string bindings_without(std::string_view bindings, std::string_view element) {
  std::string kept;
  for (const std::string_view item : split(bindings, ",")) {
    const std::string_view name = item.substr(0, item.find(':'));
    if (name != element && name != "platform") kept.append(item).push_back(',');
  }
  return kept;
}

std::optional<JoystickList::Mapping> mapping_for(Game& game, const std::string& guid) {
  const auto& mappings = game.module<JoystickList>().mappings;
  if (const auto found = mappings.find(guid); found != mappings.end()) return found->second;
  const std::string known = is_guid(guid) ? game.environment.gamepad_bindings(guid) : "";
  return known.empty() ? std::nullopt : std::optional(JoystickList::Mapping{"Controller", known});
}

std::string line_for(const Game& game, const std::string& guid, const JoystickList::Mapping& mapping) {
  return guid + "," + mapping.name + "," + bindings_without(mapping.bindings, "") + platform_item(game) + ",";
}

std::string control_text(const Call& call) {
  const std::string_view kind = call.text(3);
  const int number = std::clamp(call.integer(4), 0, JoystickModel::max_controls + 1);
  if (kind != "axis" && kind != "button" && kind != "hat") fail("Invalid joystick input type: {}", kind);
  if (number < 1 || number > JoystickModel::max_controls) throw Error("Invalid joystick input value.");
  std::string text = kind.front() + std::to_string(number - 1);
  if (kind != "hat") return text;
  if (const auto directions = hat_names.find(call.text(5))) return fmt::format("{}.{}", text, *directions);
  fail("Invalid joystick hat: {}", call.text(5));
}

bool set_gamepad_mapping(Call& call, JoystickList& joysticks) {
  const std::string guid(call.text(1));
  const std::string_view element = mapped_name(gamepad_element(call, 2, 0, gamepad_element_count, "axis/button"));
  const std::string control = control_text(call);
  if (!is_guid(guid)) fail("Invalid joystick GUID: {}", guid);
  auto mapping = mapping_for(call.game, guid).value_or(JoystickList::Mapping{"Controller", ""});
  mapping.bindings = bindings_without(mapping.bindings, element) + std::string(element) + ":" + control + ",";
  joysticks.set_mapping(guid, mapping);
  return true;
}

// The argument is either mappings or the name of a file of them. Only mappings contain a comma.
std::string mappings_argument(const Call& call) {
  const std::string_view given = call.text(1);
  if (given.empty() || given.find(',') != std::string_view::npos) return std::string(given);
  try {
    const std::shared_ptr<FileData> file = file_data(call, 1);
    return std::string(plain_text(file->view(), file->name));
  } catch (const Error& error) {
    fail("Invalid gamepad mappings. {}", error.what());
  }
}

void load_mappings(Call& call, JoystickList& joysticks) {
  const std::string text = mappings_argument(call);
  bool has_one = text.empty();
  for (const std::string_view line : split(text, "\r\n")) {
    const std::size_t first = line.find(',');
    const std::size_t second = line.find(',', first + 1);
    if (second == std::string_view::npos || !is_guid(line.substr(0, first))) continue;
    has_one = true;
    if (line.find("platform:") != line.find(platform_item(call.game))) continue;
    joysticks.set_mapping(std::string(line.substr(0, first)), {std::string(line.substr(first + 1, second - first - 1)),
                                                               std::string(line.substr(second + 1))});
  }
  if (!has_one) throw Error("Invalid gamepad mappings.");
}

std::string save_mappings(Call& call, const JoystickList& joysticks) {
  std::string text;
  for (const auto& [guid, mapping] : joysticks.mappings) text += line_for(call.game, guid, mapping) + "\n";
  if (call.has(1)) write_save(call.game, call.text(1), text);
  return text;
}

}  // namespace

Results mapping_text(Call& call, const std::string& guid) {
  const auto mapping = mapping_for(call.game, guid);
  return mapping ? call.push(line_for(call.game, guid, *mapping)) : call.push(nullptr);
}

int gamepad_element(const Call& call, int index, int first, int end, const char* what) {
  const int element = gamepad_elements.find(call.text(index)).value_or(-1);
  if (element < first || element >= end) fail("Invalid gamepad {}: {}", what, call.text(index));
  return element;
}

Functions mapping_functions() {
  return {{"setGamepadMapping", set_gamepad_mapping},
          {"loadGamepadMappings", load_mappings},
          {"saveGamepadMappings", save_mappings},
          {"getGamepadMappingString", [](Call& call) { return mapping_text(call, std::string(call.text(1))); }}};
}

}  // namespace coinop::love
