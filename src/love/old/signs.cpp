// The code is read as tokens, so a comment or a string is never taken for a call. A file that asks for LÖVE's version,
// or tests whether a function exists, is written for several versions, and its old calls prove nothing. Neither do
// those of a library, as a game may never reach them.
#include "love/old/signs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/path.hpp"
#include "love/old/lua_5_1.hpp"
#include "lua/trust/tokens.hpp"

namespace coinop::love::old {
namespace {

using lua::LuaToken;
using Tokens = std::span<const LuaToken>;

struct Lifetime {
  std::string_view owner;  // a module, "love" for a callback, or ":" for a method
  int oldest;
  int newest;
  std::string_view names;
};

constexpr std::array lifetimes{
    Lifetime{"graphics", 6, 7, "getLineStipple newFramebuffer setLineStipple setRenderTarget"},
    Lifetime{"graphics", 6, 8,
             "checkMode drawq getCaption getColorMode getMode getModes quad setCaption setColorMode setIcon setLine "
             "setMode setPoint toggleFullscreen triangle"},
    Lifetime{"graphics", 8, 8, "newPixelEffect newStencil setDefaultImageFilter setPixelEffect"},
    Lifetime{"graphics", 6, 9,
             "getMaxImageSize getSystemLimit isSupported point setInvertedStencil setPointStyle setStencil"},
    Lifetime{"graphics", 6, 10, "newScreenshot"},
    Lifetime{"graphics", 8, 11, "arc newCanvas setCanvas setNewFont shear"},
    Lifetime{"graphics", 9, 11, "getDimensions newMesh newShader origin setDefaultFilter setShader"},
    Lifetime{"graphics", 10, 11, "ellipse isActive newText newVideo points setStencilTest stencil"},
    Lifetime{"graphics", 11, 11,
             "applyTransform captureScreenshot drawInstanced getDPIScale getPixelDimensions inverseTransformPoint "
             "replaceTransform setDepthMode transformPoint"},
    Lifetime{"audio", 6, 8, "getNumSources"},
    Lifetime{"audio", 6, 10, "resume rewind"},
    Lifetime{"audio", 11, 11, "getActiveSourceCount newQueueableSource setEffect"},
    Lifetime{"data", 11, 11, "compress decode decompress encode hash newByteData pack unpack"},
    Lifetime{"event", 8, 11, "pump quit"},
    Lifetime{"filesystem", 6, 8, "enumerate mkdir"},
    Lifetime{"filesystem", 9, 11, "append createDirectory getDirectoryItems"},
    Lifetime{"filesystem", 11, 11, "getInfo"},
    Lifetime{"joystick", 6, 8, "getAxes getAxis getHat getName getNumAxes getNumButtons getNumJoysticks isDown"},
    Lifetime{"joystick", 9, 11, "getJoystickCount getJoysticks"},
    Lifetime{"math", 9, 11, "newRandomGenerator noise random setRandomSeed triangulate"},
    Lifetime{"math", 11, 11, "colorFromBytes colorToBytes newTransform"},
    Lifetime{"mouse", 6, 8, "setGrab"},
    Lifetime{"physics", 8, 11, "newChainShape newEdgeShape newFixture setMeter"},
    Lifetime{"thread", 7, 8, "getThread"},
    Lifetime{"timer", 6, 8, "getMicroTime"},
    Lifetime{"window", 9, 9, "getDimensions getHeight getWidth"},
    Lifetime{"window", 9, 10, "getPixelScale isCreated"},
    Lifetime{"window", 9, 11, "getDesktopDimensions getMode setFullscreen setIcon setMode setTitle"},
    Lifetime{"window", 11, 11, "getDPIScale getSafeArea setVSync updateMode"},
    Lifetime{"love", 9, 11, "gamepadpressed mousemoved textinput"},
    Lifetime{"love", 10, 11, "touchpressed wheelmoved"},
    Lifetime{"love", 11, 11, "errorhandler"},
    Lifetime{":", 6, 7, "setMassFromShapes"},
    Lifetime{":", 6, 8, "addq setParticleLife"},
};

// The functions that came with 12, by module.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> twelve_functions{{
    {"audio", "getPlaybackDevice getPlaybackDevices setPlaybackDevice"},
    {"event", "restart"},
    {"filesystem", "canonicalizeRealPath getFullCommonPath mountCommonPath mountFullPath openFile openNativeFile"},
    {"graphics",
     "getBlendState getStencilMode getStencilState getTextureFormats newArrayTexture newBuffer newComputeShader "
     "newCubeTexture newTextBatch newTexture newTextureView newVolumeTexture readbackTexture readbackTextureAsync "
     "resetProjection setBlendState setProjection setStencilMode setStencilState"},
    {"keyboard", "isModifierActive isScreenKeyboardVisible"},
    {"math", "perlinNoise simplexNoise"},
    {"mouse", "getGlobalPosition"},
    {"physics",
     "computeAngularStiffness computeLinearStiffness newChainBody newCircleBody newEdgeBody newPolygonBody "
     "newRectangleBody"},
    {"system", "getMemorySize getPreferredLocales"},
    {"window", "focus getSystemTheme isOccluded showFileDialog"},
}};

bool has_word(std::string_view words, std::string_view word) {
  for (std::size_t at = words.find(word); at != std::string_view::npos && !word.empty();
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

const Lifetime* lifetime_of(std::string_view owner, std::string_view name) {
  const auto found = std::ranges::find_if(
      lifetimes, [&](const Lifetime& each) { return each.owner == owner && has_word(each.names, name); });
  return found == lifetimes.end() ? nullptr : &*found;
}

// Returns the module that has had a function of this name since 12, or "".
std::string_view twelve_module_of(std::string_view name) {
  static const auto modules = [] {
    std::map<std::string_view, std::string_view> by_name;
    for (const auto& [module, names] : twelve_functions) {
      for (const std::string_view each : coinop::split(names, " ")) by_name[each] = module;
    }
    return by_name;
  }();
  const auto found = modules.find(name);
  return found == modules.end() ? "" : found->second;
}

bool is_in_library(const std::string& path) {
  return std::ranges::any_of(path_components(lowercase(path)), [](const std::string& folder) {
    return has_word("3rdparty deps ext external lib libraries library libs third_party thirdparty vendor", folder) ||
           has_word("hardoncollider hc hump loveframes sti", folder);
  });
}

bool is_text(const LuaToken& token) { return token.kind == LuaToken::Kind::string; }
bool is_number(const LuaToken& token) { return token.kind == LuaToken::Kind::number; }

std::string_view literal_text(Tokens value) { return value.size() == 1 && is_text(value[0]) ? value[0].text : ""; }

std::optional<double> literal_number(Tokens value) {
  return value.size() == 1 && is_number(value[0]) ? parse_number<double>(value[0].text) : std::nullopt;
}

// Many games for 11 still write 255, which is clamped to 1 and looks right.
bool is_visibly_clamped(Tokens component) {
  const double value = literal_number(component).value_or(0);
  return value >= 16 && value < 240;
}

bool divides_by_255(const LuaToken& first, const LuaToken& second) {
  return first.is("/") && second.is_any({"255", "255.0", "256", "0xff", "0xFF"});
}

// Splits the list that `tokens` opens with a bracket. Only its start is read, so that deep nesting stays quick.
std::vector<Tokens> list_items(Tokens tokens) {
  constexpr std::size_t max_tokens = 120;
  if (tokens.empty()) return {};
  if (is_text(tokens[0])) return {tokens.first(1)};
  std::vector<Tokens> items;
  std::size_t start = 1;
  int depth = 0;
  for (std::size_t at = 0; at < std::min(tokens.size(), max_tokens); ++at) {
    if (tokens[at].kind != LuaToken::Kind::symbol) continue;
    if (tokens[at].is_any({"(", "{", "["})) ++depth;
    if (tokens[at].is_any({")", "}", "]"})) --depth;
    if (depth > 1 || (depth == 1 && !tokens[at].is(","))) continue;
    if (at > start) items.push_back(tokens.subspan(start, at - start));
    if (depth <= 0) return items;
    start = at + 1;
  }
  return {};
}

// LÖVE 11 still accepts a SoundData alone, so only a file's name counts.
bool ends_with_sound_file(Tokens value) {
  if (!is_text(value.back())) return false;
  const std::string_view name = value.back().text;
  return has_word("flac it mod mp3 ogg s3m wav xm", lowercase(name.substr(name.rfind('.') + 1)));
}

// Returns the last version that accepted these arguments, or 11.
int last_to_accept(std::string_view call, const std::vector<Tokens>& arguments) {
  const std::size_t count = arguments.size();
  if (count == 0) return modern_version;
  const std::string_view first = literal_text(arguments[0]);
  if (call == "audio.newSource" && count == 1 && ends_with_sound_file(arguments[0])) return 10;
  if (call == "graphics.newCanvas" && count > 2 && !literal_text(arguments[2]).empty()) return 10;
  if (call == "graphics.setBlendMode" && count == 1 && first == "multiply") return 10;
  if (call == "graphics.setBlendMode" && has_word("additive multiplicative premultiplied subtractive", first)) return 9;
  if (call == "mouse.isDown" && has_word("l m r wd wu x1 x2", first)) return 9;
  if (call == "keyboard.isDown" && first == " ") return 9;
  if (call == "graphics.setFont" && (literal_number(arguments[0]) || !first.empty())) return 7;
  if (call == "physics.newBody" && count > 3 && literal_number(arguments[3])) return 7;
  if (call == "physics.newWorld" && count > 3 && literal_number(arguments[2])) return 7;
  if (call == "physics.newCircleShape" && count == 4 && !literal_number(arguments[0])) return 7;
  return modern_version;
}

class FileReader {
 public:
  FileReader(Evidence& game, std::string path, std::string_view code)
      : game_(game), path_(std::move(path)), aliases_(game.aliases) {
    for (LuaToken token = lua::take_token(code); token.kind != LuaToken::Kind::end; token = lua::take_token(code))
      tokens_.push_back(token);
  }

  std::vector<std::string_view> read() {
    for (; at_ < tokens_.size(); ++at_) {
      if (token(0).kind == LuaToken::Kind::name) read_name();
      if (is_text(token(0))) read_text();
      if (token(0).kind == LuaToken::Kind::name || is_text(token(0))) read_for_twelve();
      if (token(0).is("{")) read_table();
      if (divides_by_255(token(0), token(1))) ++colours_.likely_units;
    }
    report();
    return std::move(strings_);
  }

 private:
  // An offset beyond either end gives the `end` token.
  const LuaToken& token(int offset) const {
    static constexpr LuaToken none;
    const std::size_t index = at_ + static_cast<std::size_t>(offset);
    return index < tokens_.size() ? tokens_[index] : none;
  }
  bool is_field(int offset) const { return token(offset - 1).is(".") || token(offset - 1).is(":"); }
  bool is_called() const { return token(1).is_any({"(", "{"}) || is_text(token(1)); }
  bool is_conf() const { return lowercase(path_) == "conf.lua"; }

  void add(std::string_view name, std::string_view what, int oldest, int newest, bool breaks_11) {
    if (oldest == modern_version) needs_11_ = true;
    // A sign counts once in a file, however often the file repeats it.
    if (!seen_.insert(fmt::format("{} {} {}", what, oldest, newest)).second) return;
    signs_.push_back({std::string(name), fmt::format("{} {}", path_, what), oldest, newest, breaks_11});
  }

  void read_name() {
    const LuaToken& name = token(0);
    if (name.text.starts_with("_version") || name.is_any({"getVersion", "isVersionCompatible"}))
      suits_several_ = suits_several_ || (token(-1).is(".") && token(-2).is("love"));
    if (name.is_any({"pcall", "xpcall"})) protected_until_ = at_ + 16;
    if (name.is("mousepressed") || name.is("mousereleased")) reads_mouse_ = true;
    if (name.is("joystickpressed") || name.is("joystickreleased")) reads_joystick_ = true;
    if (name.is("newShader") || name.is("newPixelEffect")) makes_shaders_ = true;
    if (name.is("clear") && token(-1).is(":") && lowercase(token(-2).text).ends_with("canvas"))
      add("", "calls Canvas:clear", 8, 9, false);
    if (token(-1).is(":")) return read_function(":", -2);
    if (!token(-1).is(".")) return;
    if (token(-2).is("love")) return read_member_of_love();
    if (const auto [module, start] = owning_module(); !module.empty()) return read_function(module, start);
    if (name.is_any({"screen", "window", "fsaa"}) && is_conf()) read_setting();
  }

  // If this name is a field of one of LÖVE's modules, returns that module, and the offset of the expression's start.
  std::pair<std::string_view, int> owning_module() const {
    if (!token(-1).is(".")) return {};
    if (token(-3).is(".") && token(-4).is("love")) return {token(-2).text, -4};
    const auto alias = aliases_.find(token(-2).text);
    if (alias == aliases_.end() || is_field(-2)) return {};
    return {alias->second, -2};
  }

  // A test in one file can guard a call in another, so any way of telling 11 from 12 counts for the whole game.
  void read_for_twelve() {
    TwelveSigns& twelve = game_.twelve;
    const std::string_view name = token(0).text;
    const bool asks_version = name.starts_with("_version") || name == "getVersion" || name == "isVersionCompatible";
    const bool asks_conf = name == "graphics" && is_conf() && !token(-2).is_any({"love", "modules"});
    if (asks_version || asks_conf || (name == "sensor" && token(-2).is("love"))) twelve.may_be_guarded = true;
    const std::string_view module = twelve_module_of(name);
    if (module.empty()) return;
    const auto [owner, start] = owning_module();
    if (owner != module) {
      twelve.other_uses.emplace(name);
    } else if (!is_called() || token(start - 1).is("function") || at_ < protected_until_) {
      twelve.may_be_guarded = true;
    } else if (!is_in_library(path_)) {
      twelve.calls.emplace(name, fmt::format("{} calls love.{}.{}", path_, module, name));
    }
  }

  void read_member_of_love() {
    const std::string_view name = token(0).text;
    if (token(1).is(".")) return;
    if (token(-3).is("function") || token(1).is("=")) {
      if (const Lifetime* callback = lifetime_of("love", name))
        add(name, name, callback->oldest, callback->newest, false);
    } else if (token(-3).is("=") && !is_field(-4) && !is_called()) {
      aliases_[std::string(token(-4).text)] = name;
      if (!token(-5).is("local")) game_.aliases[std::string(token(-4).text)] = name;
    } else if (is_tested(-2)) {
      suits_several_ = suits_several_ || name == "data";
      // A game's own love.run tests for these too, so this excuses only what came before them.
      suits_8_and_9_ = suits_8_and_9_ || name == "math" || name == "window";
    }
  }

  // `start` is the offset of the first token of the expression that ends here.
  bool is_tested(int start) const {
    return token(start - 1).is_any({"if", "elseif", "not"}) || token(1).is_any({"then", "and", "or", "==", "~="}) ||
           token(start - 2).is("type");
  }

  void read_setting() {
    if (token(0).is("fsaa")) return add("", "sets fsaa", first_version, 9, false);
    const bool sets_field = token(1).is(".") && token(3).is("=");
    if (token(0).is("window") && sets_field) add("", "sets t.window", 9, modern_version, false);
    if (!token(0).is("screen")) return;
    // Any other use tests for the table, or makes it.
    (sets_field ? sets_screen_ : suits_several_) = true;
  }

  void read_function(std::string_view owner, int start) {
    const std::string_view name = token(0).text;
    const Lifetime* lifetime = lifetime_of(owner, name);
    if (owner == ":" && lifetime == nullptr) return;
    const bool is_defined = token(start - 1).is("function") || token(1).is("=");
    if (is_defined || (!is_called() && is_tested(start) && lifetime != nullptr)) {
      game_.provided.emplace(name);
      suits_several_ = suits_several_ || (lifetime != nullptr && owner != ":");
      return;
    }
    if (!is_called() || at_ < protected_until_) return;
    const std::string call = fmt::format("{}.{}", owner, name);
    if (lifetime != nullptr) {
      add(name, owner == ":" ? fmt::format("calls {}", name) : "calls love." + call, lifetime->oldest, lifetime->newest,
          lifetime->newest < modern_version);
    }
    read_arguments(call, list_items(Tokens(tokens_).subspan(at_ + 1)));
  }

  void read_arguments(const std::string& call, const std::vector<Tokens>& arguments) {
    if (arguments.empty()) return;
    const std::string_view first = literal_text(arguments[0]);
    if (const int newest = last_to_accept(call, arguments); newest < modern_version)
      add(token(0).text, "calls love." + call + " in the old way", first_version, newest, true);
    if (call == "event.push" && first == "q") add("", "quits with q", first_version, 7, false);
    if ((call == "mouse.isDown" && literal_number(arguments[0])) || (call == "keyboard.isDown" && first == "space"))
      add("", call, 10, modern_version, false);
    if (has_word("graphics.setColor graphics.setBackgroundColor graphics.clear", call))
      read_colour(arguments[0][0].is("{") ? list_items(arguments[0]) : arguments);
  }

  void read_colour(const std::vector<Tokens>& components) {
    bool is_unit = false;
    bool is_byte = false;
    bool has_fraction = false;
    for (const Tokens component : components) {
      const double value = literal_number(component).value_or(0);
      is_unit = is_unit || value == 1;
      is_byte = is_byte || value > 1;
      has_fraction = has_fraction || (value > 0 && value < 1) ||
                     (component.size() == 3 && divides_by_255(component[1], component[2]));
    }
    if (has_fraction || (is_unit && !is_byte)) {
      ++colours_.units;
    } else if (is_byte) {
      ++colours_.bytes;
      colours_.wrong_on_11 += std::ranges::any_of(components, is_visibly_clamped) ? 1 : 0;
    }
  }

  void read_table() {
    if (!is_number(token(1)) || !is_number(token(3)) || !is_number(token(5))) return;
    if (!token(6).is("}") && !token(8).is("}")) return;
    const std::vector<Tokens> items = list_items(Tokens(tokens_).subspan(at_));
    double largest = 0;
    for (const Tokens item : items) largest = std::max(largest, literal_number(item).value_or(0));
    if (largest > 0 && largest <= 1) ++colours_.likely_units;
    const bool is_named_colour = lowercase(token(-2).text).find("colo") != std::string::npos;
    if (is_named_colour && std::ranges::any_of(items, is_visibly_clamped)) ++colours_.byte_tables;
  }

  void read_text() {
    constexpr std::size_t max_path_bytes = 200;
    const std::string_view text = token(0).text;
    if (text.size() <= max_path_bytes) strings_.push_back(text);
    if (has_loose_escape(token(0))) add("", "has a loose escape", first_version, 8, false);
    if (token(-1).is("require") || (token(-1).is("(") && token(-2).is("require"))) {
      if (text == "coinop") needs_11_ = true;
      if (text.ends_with(".lua")) add("", "requires a file by its full name", first_version, 7, false);
    }
    if (text == "normal" && token(-2).is("fullscreentype"))
      add("", R"(calls a type of full screen "normal")", 9, 9, true);
    if (!token(-1).is("==")) return;
    if (token(-2).is_any({"key", "k"}) && text == " ")
      add("", "calls the space bar by a space", first_version, 9, false);
    if (token(-2).is_any({"key", "k"}) && text == "space") add("", "names the space bar", 10, modern_version, false);
    if (token(-2).is_any({"button", "btn", "b"}) && has_word("l r wd wu", text)) names_buttons_ = true;
  }

  bool numbers_buttons() const {
    for (std::size_t at = 2; at < tokens_.size(); ++at) {
      if (is_number(tokens_[at]) && tokens_[at - 1].is("==") && tokens_[at - 2].is_any({"button", "btn", "b"}))
        return true;
    }
    return false;
  }

  void report_buttons() {
    if (!reads_mouse_) return;
    if (!numbers_buttons()) {
      if (names_buttons_) add("", "calls mouse buttons by letters", first_version, 9, true);
    } else if (!reads_joystick_) {
      add("", "numbers mouse buttons", 10, modern_version, false);
    }
  }

  void report() {
    report_buttons();
    if (suits_8_and_9_) std::erase_if(signs_, [](const Sign& sign) { return sign.newest < 9; });
    Colours& total = game_.colours;
    const bool is_library = is_in_library(path_);
    // An old game may well use a library that also has code for 11.
    const bool speaks_for_game = !suits_several_ || lowercase(path_) == "main.lua";
    game_.needs_11 = game_.needs_11 || (needs_11_ && speaks_for_game);
    if (speaks_for_game) total.units += colours_.units;
    if (speaks_for_game || !is_library)
      (makes_shaders_ ? total.shader_units : total.likely_units) += colours_.likely_units + colours_.units;
    if (suits_several_) return;
    game_.sets_screen = game_.sets_screen || sets_screen_;
    for (Sign& sign : signs_) {
      sign.breaks_11 = sign.breaks_11 && !is_library;
      game_.signs.push_back(std::move(sign));
    }
    if (is_library) return;
    if (total.wrong_on_11 + total.byte_tables == 0) total.first_wrong_file = path_;
    total.bytes += colours_.bytes;
    total.byte_tables += colours_.byte_tables;
    total.wrong_on_11 += colours_.wrong_on_11;
  }

  Evidence& game_;
  std::string path_;
  std::map<std::string, std::string, std::less<>> aliases_;
  std::vector<LuaToken> tokens_;
  std::size_t at_ = 0;
  std::size_t protected_until_ = 0;  // a call just after pcall is expected to fail on some versions
  std::vector<std::string_view> strings_;
  std::vector<Sign> signs_;
  std::set<std::string> seen_;
  Colours colours_;
  bool suits_several_ = false;
  bool needs_11_ = false;
  bool sets_screen_ = false;
  bool suits_8_and_9_ = false;
  bool makes_shaders_ = false;
  bool reads_mouse_ = false;
  bool reads_joystick_ = false;
  bool names_buttons_ = false;
};

}  // namespace

std::vector<std::string_view> Evidence::read(const std::string& path, std::string_view code) {
  return FileReader(*this, path, code).read();
}

}  // namespace coinop::love::old
