#include "starpath/rules/reading.hpp"

#include "starpath/palette.hpp"

namespace starpath {

using coinop::Data;

float number_in(const Data& table, std::string_view key, float otherwise, float low, float high) {
  const Data* value = table.find(key);
  return value != nullptr ? value->number(low, high) : otherwise;
}

int integer_in(const Data& table, std::string_view key, int otherwise, int low, int high) {
  const Data* value = table.find(key);
  return value != nullptr ? value->integer(low, high) : otherwise;
}

bool flag_in(const Data& table, std::string_view key) {
  const Data* value = table.find(key);
  return value != nullptr && value->boolean();
}

coinop::Range range_in(const Data& table, std::string_view key, coinop::Range otherwise, float low, float high) {
  const Data* value = table.find(key);
  if (value == nullptr) return otherwise;
  if (value->kind() != Data::Kind::list) return {value->number(low, high)};
  if (value->items().size() != 2) value->fail("must be a number, or a list of the least and the most");
  const float least = value->items()[0].number(low, high);
  return {least, value->items()[1].number(least, high)};
}

std::span<const Data> entries_of(const Data& file) {
  if (file.fields().empty() || file.fields().size() > 1000) file.fail("needs 1 to 1,000 entries");
  Data names = Data::table();
  for (const Data& entry : file.fields()) {
    const std::string name = coinop::lowercase(entry.key());
    if (names.find(name) != nullptr) entry.fail("has the name of an earlier entry");
    names.set(name, true);
  }
  return file.fields();
}

coinop::Color color_of(const Data& name) {
  constexpr std::array colors{palette::white, palette::green,  palette::blue,
                              palette::red,   palette::yellow, palette::violet};
  return colors.at(name.choice({"white", "green", "blue", "red", "yellow", "violet"}));
}

}  // namespace starpath
