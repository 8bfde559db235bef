/// @file
/// A JSON value, which is what saves, data files, map properties and a game's reports are made of. See docs/files.md.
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

/// A JSON value that remembers where it was read from.
///
/// The accessors validate as they read. One that finds the wrong kind of value, or a value out of range, throws an
/// InputError that names the file, the line and the field.
class Data {
 public:
  static constexpr int max_depth = 64;                  ///< The deepest nesting that is parsed or written.
  static constexpr std::size_t max_bytes = 16U << 20U;  ///< The size of the largest JSON text that is parsed: 16 MiB.
  static constexpr std::size_t max_values = 1U << 21U;  ///< The most values that are parsed or written in one text.

  /// The type of a value.
  enum class Kind : std::uint8_t {
    nothing,  ///< JSON's `null`.
    boolean,  ///< True or false.
    integer,  ///< A signed 64-bit integer.
    number,   ///< A double-precision float.
    text,     ///< A string.
    list,     ///< A JSON array.
    table     ///< A JSON object, whose fields keep their order.
  };

  /// Makes a null value.
  Data() = default;
  /// Makes a boolean.
  Data(bool value) : kind_(Kind::boolean), integer_(value ? 1 : 0) {}
  /// Makes an integer, converting `value` to a signed 64-bit one.
  Data(std::integral auto value) : kind_(Kind::integer), integer_(static_cast<std::int64_t>(value)) {}
  /// Makes a number from the float's shortest decimal form, so that `0.1F` is written as 0.1.
  Data(float value);
  /// Makes a number. It must be finite to be written as JSON.
  Data(double value) : kind_(Kind::number), number_(value) {}
  /// Makes a text from a copy of `value`. It must be UTF-8 to be written as JSON.
  /// @{
  Data(std::string_view value) : kind_(Kind::text), text_(value) {}
  Data(const std::string& value) : Data(std::string_view(value)) {}
  Data(const char* value) : Data(std::string_view(value)) {}
  /// @}
  /// Returns a list of the given items.
  static Data list(std::initializer_list<Data> items = {});
  /// Returns a table of the given keys and values. If a key is repeated, its last value wins.
  static Data table(std::initializer_list<std::pair<std::string_view, Data>> fields = {});

  /// Parses JSON, which may contain comments. `file` is the name to use in error messages. Throws an InputError for
  /// invalid JSON, for a repeated key, and for a text that exceeds one of the limits.
  static Data parse(std::string_view json, std::string_view file);
  /// Returns the value as JSON on one line. Throws for a number that is not finite, a text that is not UTF-8, or a
  /// value that exceeds max_depth or max_values.
  std::string json() const;
  /// Returns the same JSON as json(), on several lines and indented by two spaces.
  std::string pretty_json() const;

  /// Returns the value's type, for reading a field that may have one of several.
  Kind kind() const { return kind_; }
  /// Reads true or false. No other kind of value converts to one.
  bool boolean() const;
  /// Reads an integer from `low` to `high`, inclusive. A number with no fraction, such as 3.0, counts as one.
  int integer(int low = std::numeric_limits<int>::min(), int high = std::numeric_limits<int>::max()) const;
  /// Reads an integer of up to 64 bits. A number with no fraction counts as one if its magnitude is below 2⁵³.
  std::int64_t integer64() const;
  /// Reads a number or an integer as a float from `low` to `high`, inclusive.
  float number(float low = std::numeric_limits<float>::lowest(), float high = std::numeric_limits<float>::max()) const;
  /// Reads a number or an integer as a double.
  double number64() const;
  /// Reads a text. No other kind of value converts to one.
  const std::string& text() const;
  /// Reads a text that must be one of `choices`, in any letter case, and returns its index among them.
  std::size_t choice(std::initializer_list<std::string_view> choices) const;

  /// Reads a list's items. The span is valid until the list changes.
  std::span<const Data> items() const;
  /// Appends an item. This value must be a list.
  void add(Data item);

  /// Reads a table's values, in order. Each value's key() is its name. The span is valid until the table changes.
  std::span<const Data> fields() const;
  /// Returns the name under which this value is stored in a table, or an empty string.
  const std::string& key() const { return key_; }
  /// Returns a table's field, or null if the table has no such field. Use it for optional fields.
  const Data* find(std::string_view key) const;
  /// Returns a table's field, which must exist. Unlike `std::map`, it never adds one.
  const Data& operator[](std::string_view key) const;
  /// Replaces a table's field in place, or appends the field if it is new. This value must be a table.
  void set(std::string_view key, Data value);
  /// Throws an InputError if this table has a field that is not in `keys`, which is probably a typing mistake.
  void allow_only(std::initializer_list<std::string_view> keys) const;

  /// Throws an InputError that names this value's file, line and field, as in `fail("must be even")`.
  [[noreturn]] void fail(std::string_view problem) const;
  /// Returns where the value was read, as `file:line`, or an empty string for a value made in code.
  std::string origin() const;
  /// Returns the line on which the value was read, counting from 1, or 0 for a value made in code.
  int line() const { return place_ ? place_->line : 0; }
  /// Returns this value marked as the root of `file`, so that a parser of another format gets the same error messages.
  Data located(std::string_view file, int line) &&;
  /// Returns this value marked as a child of `parent`. `step` is the path from the parent, such as `.key` or `[3]`.
  Data located(const Data& parent, std::string step, int line) &&;

 private:
  friend class JsonReader;
  friend struct JsonWriter;
  struct Place {
    std::shared_ptr<const Place> parent;
    std::string step;  // the file's name at the root; otherwise ".key" or "[index]"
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
  std::vector<std::uint32_t> index_;  // a large table's hash index: positions in children_ plus 1, or 0 if empty
  std::shared_ptr<const Place> place_;
};

}  // namespace coinop
