// The strings by which Lua knows the values of a C++ enum. To let bound functions accept and return an enum, declare
// one function in the enum's own namespace, where argument-dependent lookup finds it:
//
//   constexpr EnumNames names_of(LineJoin /*value*/) { return {"line join", "none miter bevel"}; }
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string_view>

namespace coinop::lua {

class EnumNames {
 public:
  // `words` has the names of the values from 0 upwards, with one space between each and the next.
  constexpr EnumNames(const char* what, std::string_view words) : what(what) {
    for (; !words.empty(); ++count_) {
      names_.at(count_) = words.substr(0, words.find(' '));
      words.remove_prefix(std::min(names_.at(count_).size() + 1, words.size()));
    }
  }

  constexpr std::span<const std::string_view> all() const { return std::span(names_).first(count_); }
  constexpr std::string_view at(std::size_t index) const { return names_.at(index); }
  std::optional<int> find(std::string_view name) const {
    const auto found = std::ranges::find(all(), name);
    return found == all().end() ? std::nullopt : std::optional(static_cast<int>(found - all().begin()));
  }

  const char* what;  // what error messages call the enum

 private:
  std::array<std::string_view, 40> names_{};
  std::size_t count_ = 0;
};

template <class Enum>
concept NamedEnum = std::same_as<decltype(names_of(Enum{})), EnumNames>;

// Use this instead of calling `names_of`, so that the names are split at compile time.
template <NamedEnum Enum>
inline constexpr EnumNames enum_names = names_of(Enum{});

template <NamedEnum Enum>
std::string_view name_of(Enum value) {
  return enum_names<Enum>.at(static_cast<std::size_t>(value));
}

}  // namespace coinop::lua
