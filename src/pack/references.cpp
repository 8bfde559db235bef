#include "pack/references.hpp"

#include <algorithm>
#include <array>

#include "coinop/text.hpp"
#include "pack/patterns.hpp"

namespace coinop::pack {
namespace {

constexpr std::size_t longest_name = 300;

// In lower case and with single slashes, and without any "./" or "../" in front.
std::string plain_name(std::string_view text) {
  std::string name;
  for (const char letter : lowercase(text)) {
    const bool is_slash = letter == '/' || letter == '\\';
    if (is_slash && (name == "." || name == "..")) name.clear();
    if (!is_slash) name += letter;
    if (is_slash && !name.empty() && !name.ends_with('/')) name += '/';
  }
  return name;
}

std::string ending_of(const std::string& name) {
  const std::size_t dot = name.find_last_of("./");
  return dot != std::string::npos && name[dot] == '.' ? lowercase(name.substr(dot)) : "";
}

// Removes the text up to `end` and that too, and returns the text.
std::string_view take_until(std::string_view& rest, std::string_view end) {
  const std::string_view text = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(rest.size(), text.size() + end.size()));
  return text;
}

// If `rest` starts with one of Lua's long brackets, this removes it and returns the one that closes it.
std::string take_long_bracket(std::string_view& rest) {
  const std::size_t second = rest.starts_with('[') ? rest.find_first_not_of('=', 1) : std::string_view::npos;
  if (second == std::string_view::npos || rest[second] != '[') return {};
  rest.remove_prefix(second + 1);
  return "]" + std::string(second - 1, '=') + "]";
}

// `rest` starts with a quotation mark. The string ends with its line at the latest.
std::string_view take_quoted(std::string_view& rest) {
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest.front() && rest[end] != '\n') end += rest[end] == '\\' ? 2 : 1;
  const std::string_view text = rest.substr(1, end - 1);
  rest.remove_prefix(std::min(rest.size(), end + 1));
  return text;
}

}  // namespace

void References::read(const std::string& path, std::string_view bytes) {
  static constexpr std::array code{"*.lua", "*.fnl", "*.moon"};
  static constexpr std::array data{"*.json", "*.tm[xj]", "*.ts[xj]", "*.t[xj]", "*.world", "*.ldtk", "*.xml",
                                   "*.fnt",  "*.atlas",  "*.csv",    "*.ini",   "*.toml",  "*.glsl"};
  if (matches_any(path, code)) bytes.starts_with('\x1B') ? read_program(bytes) : read_lua(bytes);
  if (matches_any(path, data)) read_data(bytes);
}

void References::read_program(std::string_view bytes) {
  const auto is_control = [](unsigned char letter) { return letter < ' '; };
  while (!bytes.empty()) {
    const std::string_view text(bytes.begin(), std::ranges::find_if(bytes, is_control));
    // Machine code is full of shorter runs.
    if (text.size() >= 3) add_string(text);
    // The linker stores "b.png" as the end of "a/b.png".
    if (const std::size_t slash = text.rfind('/'); slash != std::string_view::npos) add_string(text.substr(slash));
    bytes.remove_prefix(std::min(bytes.size(), text.size() + 1));
  }
}

void References::read_lua(std::string_view source) {
  while (!source.empty()) {
    const bool is_comment = source.starts_with("--");
    if (is_comment) source.remove_prefix(2);
    if (const std::string closer = take_long_bracket(source); !closer.empty()) {
      const std::string_view text = take_until(source, closer);
      // A long string is often the code of a thread. One inside that is not searched, which bounds the recursion.
      if (!is_comment) add_string(text);
      for (std::string_view code = is_comment ? "" : text; !code.empty();) {
        code.remove_prefix(std::min(code.size(), code.find_first_of("\"'")));
        if (!code.empty()) add_string(take_quoted(code));
      }
    } else if (is_comment) {
      take_until(source, "\n");
    } else if (source.front() == '"' || source.front() == '\'') {
      add_string(take_quoted(source));
    } else {
      source.remove_prefix(1);
    }
  }
}

void References::read_data(std::string_view text) {
  while (!text.empty()) {
    std::string_view field = text.substr(0, text.find_first_of("\"'<>=,;\t\r\n"));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
    field.remove_prefix(std::min(field.size(), field.find_first_not_of(' ')));
    if (field.size() <= longest_name && field.find('.') != std::string_view::npos) names_.insert(plain_name(field));
  }
}

void References::add_string(std::string_view text) {
  if (text.size() > longest_name) return;
  const std::string name = plain_name(text);
  if (name.empty()) return;
  std::string module_path = name;
  std::ranges::replace(module_path, '.', '/');
  module_path = plain_name(module_path);
  names_.insert({name, module_path + ".lua", module_path + "/init.lua"});
  add_start(name);
  add_start(module_path);
  if (name.rfind('.') == 0 || name.find_first_of("%{") != std::string::npos) endings_.insert(ending_of(name));
}

void References::add_start(std::string start) {
  // Lua's formats have "%", C++'s have "{", and a search path for modules has "?".
  const std::size_t field = start.find_first_of("%{?");
  const bool is_open =
      field != std::string::npos || start.ends_with('/') || start.ends_with('_') || start.ends_with('-');
  start.resize(std::min(field, start.size()));
  if (start.size() >= 2) (is_open ? open_starts_ : starts_).insert(std::move(start));
}

bool References::names(const std::string& path) const { return names_.contains(lowercase(path)); }

bool References::names_start_of(const std::string& path) const {
  const std::string name = lowercase(path);
  for (std::size_t size = 1; size < name.size(); ++size) {
    const std::string start = name.substr(0, size);
    const std::size_t after_number = std::min(name.find_first_not_of("0123456789", size), name.size());
    const bool ends_here = name[size] == '/' || name.substr(after_number) == ending_of(name);
    if (open_starts_.contains(start) || (ends_here && starts_.contains(start))) return true;
  }
  return false;
}

bool References::lists(const std::string& folder) const { return open_starts_.contains(lowercase(folder) + "/"); }

bool References::names_inside(const std::string& folder) const {
  const std::string start = lowercase(folder) + "/";
  const auto is_inside = [&start](const std::string& name) { return name.starts_with(start); };
  return std::ranges::any_of(open_starts_, is_inside) || std::ranges::any_of(starts_, is_inside);
}

bool References::names_ending_of(const std::string& path) const {
  return !ending_of(path).empty() && endings_.contains(ending_of(path));
}

bool is_asset_name(const std::string& path) {
  static constexpr std::array patterns{"*.lua",    "*.fnl",   "*.moon", "*.png",     "*.jpg",   "*.jpeg", "*.bmp",
                                       "*.tga",    "*.dds",   "*.wav",  "*.og[gav]", "*.opus",  "*.flac", "*.mp3",
                                       "*.mod",    "*.xm",    "*.s3m",  "*.it",      "*.sfx",   "*.ttf",  "*.otf",
                                       "*.fnt",    "*.glsl",  "*.frag", "*.vert",    "*.[fv]s", "*.json", "*.tm[xj]",
                                       "*.ts[xj]", "*.t[xj]", "*.ldtk", "*.atlas"};
  return matches_any(path, patterns);
}

}  // namespace coinop::pack
