// What the readers of the data files share.
#pragma once

#include <coinop/data.hpp>
#include <coinop/particles.hpp>
#include <coinop/text.hpp>

#include <span>
#include <string>
#include <string_view>

namespace starpath {

inline constexpr float degree = coinop::pi / 180;

// Each gives `otherwise` for a field that is left out.
float number_in(const coinop::Data& table, std::string_view key, float otherwise, float low, float high);
int integer_in(const coinop::Data& table, std::string_view key, int otherwise, int low, int high);
bool flag_in(const coinop::Data& table, std::string_view key);
// A number, or [least, most].
coinop::Range range_in(const coinop::Data& table, std::string_view key, coinop::Range otherwise, float low, float high);

// The entries of a data file: 1 to 1,000, of which no two have one name.
std::span<const coinop::Data> entries_of(const coinop::Data& file);

// One of the palette's names.
coinop::Color color_of(const coinop::Data& name);

// The entry whose `field` is `name`, whatever the letter case. Null if there is none.
template <class Entries, class Entry>
const Entry* named(const Entries& entries, std::string Entry::* field, std::string_view name) {
  const std::string wanted = coinop::lowercase(name);
  for (const Entry& entry : entries) {
    if (coinop::lowercase(entry.*field) == wanted) return &entry;
  }
  return nullptr;
}

}  // namespace starpath
