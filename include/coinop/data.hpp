// A JSON value: what saves, data files and reports are made of.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coinop {

// A reader that finds the wrong thing throws an InputError naming the file, the line and the field.
class Data {
 public:
  static constexpr int max_depth = 64;
  static constexpr std::size_t max_bytes = 16U << 20U;
  static constexpr std::size_t max_values = 1U << 21U;

  enum class Kind : std::uint8_t { nothing, boolean, integer, number, text, list, table };

  Data() = default;
  Data(bool value) : kind_(Kind::boolean), integer_(value ? 1 : 0) {}
  Data(std::integral auto value) : kind_(Kind::integer), integer_(static_cast<std::int64_t>(value)) {}
  Data(float value);
  Data(double value) : kind_(Kind::number), number_(value) {}
  Data(std::string_view value) : kind_(Kind::text), text_(value) {}
  Data(const std::string& value) : Data(std::string_view(value)) {}
  Data(const char* value) : Data(std::string_view(value)) {}
  static Data list(std::initializer_list<Data> items = {});
  static Data table(std::initializer_list<std::pair<std::string_view, Data>> fields = {});

  // JSON, with comments allowed. `file` is the name that messages use.
  static Data parse(std::string_view json, std::string_view file);
  std::string json() const;
  std::string pretty_json() const;

  Kind kind() const { return kind_; }
  bool boolean() const;
  int integer(int low = std::numeric_limits<int>::min(), int high = std::numeric_limits<int>::max()) const;
  std::int64_t integer64() const;
  float number(float low = std::numeric_limits<float>::lowest(), float high = std::numeric_limits<float>::max()) const;
  double number64() const;
  const std::string& text() const;
  // Which of `choices` this text is, whatever its letter case.
  std::size_t choice(std::initializer_list<std::string_view> choices) const;

  std::span<const Data> items() const;
  void add(Data item);

  // A table's values, in order; each knows its key().
  std::span<const Data> fields() const;
  const std::string& key() const { return key_; }
  // Null when the table has no such field.
  const Data* find(std::string_view key) const;
  const Data& operator[](std::string_view key) const;
  void set(std::string_view key, Data value);
  // Refuses any other field, which is likely a typing slip.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  // Throws with this value's place, as in `fail("must be even")`.
  [[noreturn]] void fail(std::string_view problem) const;
  // Where it was read, as "file:line". These are empty and 0 for a value made in code.
  std::string origin() const;
  int line() const { return place_ ? place_->line : 0; }
  // For readers of other formats: this value with a place for messages. `step` is like ".key" or "[3]".
  Data located(std::string_view file, int line) &&;
  Data located(const Data& parent, std::string step, int line) &&;

 private:
  friend class JsonReader;
  friend struct JsonWriter;
  struct Place {
    std::shared_ptr<const Place> parent;
    std::string step;  // the file's name at the root, then ".key" or "[index]"
    int line = 0;
  };

  void require(Kind kind) const;
  void append_field(Data value);
  std::size_t probe(std::string_view key) const;

  Kind kind_ = Kind::nothing;
  std::int64_t integer_ = 0;
  double number_ = 0;
  std::string text_;
  std::string key_;
  std::vector<Data> children_;
  std::vector<std::uint32_t> index_;  // of a large table: a hash table of positions, counted from 1
  std::shared_ptr<const Place> place_;
};

}  // namespace coinop
