#include "pack/references.hpp"

#include <algorithm>
#include <array>

#include "coinop/text.hpp"
#include "core/scoped_value.hpp"
#include "core/strings.hpp"
#include "pack/patterns.hpp"

namespace coinop::pack {
namespace {

constexpr std::size_t max_name_bytes = 300;

// Returns the name in lower case, with single slashes, and without any "./" or "../" in front.
std::string normalised_name(std::string_view text) {
  std::string name;
  for (const char character : lowercase(text)) {
    const bool is_slash = character == '/' || character == '\\';
    if (is_slash && (name == "." || name == "..")) name.clear();
    if (!is_slash) name += character;
    if (is_slash && !name.empty() && !name.ends_with('/')) name += '/';
  }
  return name;
}

std::string extension_of(const std::string& name) {
  const std::size_t dot = name.find_last_of("./");
  return dot != std::string::npos && name[dot] == '.' ? lowercase(name.substr(dot)) : "";
}

// Returns the text before `end`, and removes both from `rest`.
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
  if (matches_any(path, code)) bytes.starts_with('\x1B') ? read_binary(bytes) : read_lua(bytes);
  if (matches_any(path, data)) read_data(bytes);
}

// Megabytes of machine code hold nearly every string of three bytes by chance. Taken as a prefix, "bu{" would keep a
// private file such as bug.rec in the pack.
void References::read_program(std::string_view bytes) {
  const ScopedValue longer_prefixes(min_prefix_bytes_, std::size_t{4});
  read_binary(bytes);
}

void References::read_binary(std::string_view bytes) {
  const auto is_control = [](unsigned char character) { return character < ' '; };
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
      // A long string is often the code of a thread. A long string inside it is not searched, which bounds the
      // recursion.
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
    std::string_view field = take_token(text, "\"'<>=,;\t\r\n");
    field.remove_prefix(std::min(field.size(), field.find_first_not_of(' ')));
    if (field.size() <= max_name_bytes && field.find('.') != std::string_view::npos)
      names_.insert(normalised_name(field));
  }
}

void References::add_string(std::string_view text) {
  if (text.size() > max_name_bytes) return;
  const std::string name = normalised_name(text);
  if (name.empty()) return;
  std::string module_path = name;
  std::ranges::replace(module_path, '.', '/');
  module_path = normalised_name(module_path);
  names_.insert({name, module_path + ".lua", module_path + "/init.lua"});
  add_prefix(name);
  add_prefix(module_path);
  if (name.rfind('.') == 0 || name.find_first_of("%{") != std::string::npos) extensions_.insert(extension_of(name));
}

void References::add_prefix(std::string prefix) {
  // Lua's formats have "%", C++'s have "{", and a search path for modules has "?".
  const std::size_t field = prefix.find_first_of("%{?");
  const bool is_open =
      field != std::string::npos || prefix.ends_with('/') || prefix.ends_with('_') || prefix.ends_with('-');
  prefix.resize(std::min(field, prefix.size()));
  if (prefix.size() >= (prefix.ends_with('/') ? 2 : min_prefix_bytes_))
    (is_open ? open_prefixes_ : prefixes_).insert(std::move(prefix));
}

bool References::names(const std::string& path) const { return names_.contains(lowercase(path)); }

bool References::names_prefix_of(const std::string& path) const {
  const std::string name = lowercase(path);
  for (std::size_t size = 1; size < name.size(); ++size) {
    const std::string prefix = name.substr(0, size);
    const std::size_t after_number = std::min(name.find_first_not_of("0123456789", size), name.size());
    const bool ends_here = name[size] == '/' || name.substr(after_number) == extension_of(name);
    if (open_prefixes_.contains(prefix) || (ends_here && prefixes_.contains(prefix))) return true;
  }
  return false;
}

bool References::lists(const std::string& folder) const { return open_prefixes_.contains(lowercase(folder) + "/"); }

bool References::names_inside(const std::string& folder) const {
  const std::string prefix = lowercase(folder) + "/";
  const auto is_inside = [&prefix](const std::string& name) { return name.starts_with(prefix); };
  return std::ranges::any_of(open_prefixes_, is_inside) || std::ranges::any_of(prefixes_, is_inside);
}

bool References::names_extension_of(const std::string& path) const {
  return !extension_of(path).empty() && extensions_.contains(extension_of(path));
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
