#include "love/keyboard/key_names.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>

#include "core/strings.hpp"
#include "platform/keys.hpp"

namespace coinop::love {
namespace {

constexpr std::string_view unknown = "unknown";
constexpr int first_scancode_key = 128;  // a Key is an ASCII character, or this plus a scancode

struct NameRun {
  int first;
  std::string_view names;
};

// Each run lists the names of consecutive SDL scancodes. A name in the first list is the name of a key as well.
constexpr auto shared_names = std::to_array<NameRun>({
    {4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 return escape backspace tab space"},
    {45, R"(- = [ ] \)"},
    {51, "; ' ` , . / capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 printscreen scrolllock pause insert home pageup"},
    {76, "delete end pagedown right left down up numlock kp/ kp* kp- kp+ kpenter kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9"},
    {98, "kp0 kp."},
    {101, "application power kp= f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 execute help menu select stop again"},
    {122, "undo cut copy paste find mute volumeup volumedown"},
    {133, "kp,"},
    {153, "alterase sysreq cancel clear prior return2 separator out oper clearagain"},
    {178, "thsousandsseparator decimalseparator currencyunit currencysubunit"},  // the misspelling is LÖVE's
    {224, "lctrl lshift lalt lgui rctrl rshift ralt rgui"},
    {257, "mode audionext audioprev audiostop audioplay audiomute mediaselect www mail calculator computer"},
    {275, "brightnessdown brightnessup displayswitch kbdillumtoggle kbdillumdown kbdillumup eject sleep"},
});
constexpr auto scancode_only_names = std::to_array<NameRun>({
    {50, "nonus#"},
    {100, "nonusbackslash"},
    {134, "kp=400 international1 international2 international3 international4 international5 international6"},
    {141, "international7 international8 international9 lang1 lang2 lang3 lang4 lang5"},
    {163, "crsel exsel"},
    {176, "kp00 kp000"},
    {182, "kp( kp) kp{ kp} kptab kpbackspace kpa kpb kpc kpd kpe kpf kpxor kpower kp% kp< kp> kp& kp&& kp| kp|| kp:"},
    {268, "acsearch achome acback acforward acstop acrefresh acbookmarks"},
    {283, "app1 app2"},
});
constexpr NameRun key_only_names{268, "appsearch apphome appback appforward appstop apprefresh appbookmarks"};
// These keys have no scancode, because a US layout types them only with Shift.
constexpr std::string_view symbol_keys = R"(!"#$%&()*+:<>?@^_)";

template <class Visit>
void visit_names(NameRun run, const Visit& visit) {
  for (const std::string_view name : split(run.names, " ")) visit(run.first++, name);
}

struct KeyNames {
  KeyNames() {
    scancode_names.fill(unknown);
    keys.fill(unknown);
    const auto add_scancode = [this](int scancode, std::string_view name) {
      scancodes[scancode_names.at(scancode) = name] = scancode;
    };
    const auto add_key = [this](int scancode, std::string_view name) {
      keys.at(static_cast<std::size_t>(us_key_at(scancode))) = name;
    };
    for (const NameRun run : shared_names) visit_names(run, add_scancode);
    for (const NameRun run : scancode_only_names) visit_names(run, add_scancode);
    for (const NameRun run : shared_names) visit_names(run, add_key);
    visit_names(key_only_names, add_key);
    for (const char& symbol : symbol_keys) keys.at(symbol) = {&symbol, 1};
    known_keys.insert(keys.begin(), keys.end());
  }

  std::array<std::string_view, scancode_count> scancode_names;
  std::array<std::string_view, first_scancode_key + scancode_count> keys;
  std::unordered_map<std::string_view, int> scancodes{{unknown, 0}};
  std::unordered_set<std::string_view> known_keys;
};

const KeyNames& all_names() {
  static const KeyNames names;
  return names;
}

}  // namespace

std::string_view scancode_name(int scancode) {
  return scancode < scancode_count ? all_names().scancode_names.at(scancode) : unknown;
}

std::string_view key_name(Key key) {
  const auto code = static_cast<std::size_t>(key);
  return code < all_names().keys.size() ? all_names().keys.at(code) : unknown;
}

std::optional<int> scancode_named(std::string_view name) {
  const auto found = all_names().scancodes.find(name);
  return found == all_names().scancodes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string_view> known_key_name(std::string_view name) {
  const auto found = all_names().known_keys.find(name);
  return found == all_names().known_keys.end() ? std::nullopt : std::optional(*found);
}

}  // namespace coinop::love
