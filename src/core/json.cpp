// Converts Data to and from JSON. This is the only file that includes nlohmann's header, which is slow to compile.
// Reading uses its SAX interface, because its own tree does not record the line of each value.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "coinop/data.hpp"
#include "coinop/error.hpp"
#include "core/strings.hpp"

namespace coinop {

using Json = nlohmann::json;

namespace {

void parse_json(std::istream& stream, nlohmann::json_sax<Json>& listener) {
  Json::sax_parse(stream, &listener, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

// Counts the values in a document without storing them. Two bytes of JSON can become 200 bytes of Data, so the limit is
// checked before anything is built. Syntax errors are left for JsonReader to report.
struct JsonCounter final : nlohmann::json_sax<Json> {
  // The parser calls null() for a JSON null. All kinds of value count alike, so the handlers below call it too, to mean
  // "count one value". Returning false stops the parser.
  bool null() override { return ++count <= Data::max_values; }
  bool boolean(bool /*value*/) override { return null(); }
  bool number_integer(std::int64_t /*value*/) override { return null(); }
  bool number_unsigned(std::uint64_t /*value*/) override { return null(); }
  bool number_float(double /*value*/, const std::string& /*spelling*/) override { return null(); }
  bool string(std::string& /*value*/) override { return null(); }
  bool binary(binary_t& /*value*/) override { return null(); }
  bool start_array(std::size_t /*count*/) override { return ++depth <= Data::max_depth && null(); }
  bool start_object(std::size_t count) override { return start_array(count); }
  bool key(std::string& /*key*/) override { return true; }
  bool end_array() override { return --depth >= 0; }
  bool end_object() override { return end_array(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

  std::size_t count = 0;
  int depth = 0;
};

bool has_too_many_values(std::string_view json) {
  // Each value takes at least two bytes, counting its comma or bracket, so a shorter text needs no counting.
  if (json.size() / 2 < Data::max_values) return false;
  std::istringstream stream{std::string(json)};
  JsonCounter counter;
  parse_json(stream, counter);
  return counter.count > Data::max_values;
}

}  // namespace

// Builds Data from the parser's events, and records the line of each value.
class JsonReader final : public nlohmann::json_sax<Json> {
 public:
  JsonReader(std::string_view text, std::string_view file) : text_(text), file_(file), stream_(std::string(text)) {}

  Data read() {
    parse_json(stream_, *this);
    return std::move(root_);
  }

  bool null() override { return put({}); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(std::int64_t value) override { return put(value); }
  bool number_unsigned(std::uint64_t value) override {
    return std::in_range<std::int64_t>(value) ? put(value) : put(static_cast<double>(value));
  }
  bool number_float(double value, const std::string& /*spelling*/) override { return put(value); }
  bool string(std::string& value) override { return put(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*count*/) override { return open(Data::list()); }
  bool start_object(std::size_t /*count*/) override { return open(Data::table()); }
  bool key(std::string& key) override {
    key_ = std::move(key);
    return true;
  }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool end_object() override { return end_array(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    // The library's text is "[id] parse error at line L, column C: syntax error while parsing X - CAUSE; last read:
    // ...", or just "[id] CAUSE" for a number that overflows. Only the cause is kept.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(cause.find(" - ") == std::string_view::npos ? "] " : "- ") + 2);
    throw InputError(
        fmt::format("{}:{}: not valid JSON: {}", file_, line(), cause.substr(0, cause.find("; last read"))));
  }

 private:
  // Returns the line of the current value. The parser reads one character past a number, which may be a newline, so the
  // last character read is not counted.
  int line() {
    const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; bytes_scanned_ + 1 < read; ++bytes_scanned_) line_ += text_[bytes_scanned_] == '\n' ? 1 : 0;
    return line_;
  }

  // Adds a value to the innermost open container. Data::located records where the value came from, for error messages:
  // its line, and its path, which is its parent's path plus one step such as "[2]" or ".name".
  bool put(Data value) {
    Data* parent = open_.empty() ? nullptr : open_.back();
    if (parent == nullptr) {
      root_ = std::move(value).located(file_, line());
    } else if (parent->kind_ == Data::Kind::list) {
      parent->add(std::move(value).located(*parent, fmt::format("[{}]", parent->children_.size()), line()));
    } else {
      value = std::move(value).located(*parent, "." + key_, line());
      if (parent->find(key_) != nullptr) value.fail("is given twice");
      value.key_ = key_;
      parent->append_field(std::move(value));
    }
    return true;
  }

  bool open(Data container) {
    if (open_.size() == Data::max_depth) {
      throw InputError(fmt::format("{}:{}: nested more than {} deep", file_, line(), Data::max_depth));
    }
    put(std::move(container));
    // This pointer into the parent's `children_` stays valid, because only the innermost open container grows. The
    // parent gets no further child until this one has been closed and its pointer dropped.
    open_.push_back(open_.empty() ? &root_ : &open_.back()->children_.back());
    return true;
  }

  std::string_view text_;
  std::string_view file_;
  std::istringstream stream_;
  std::size_t bytes_scanned_ = 0;  // how far line() has searched `text_` for newlines
  int line_ = 1;
  std::string key_;
  Data root_;
  std::vector<Data*> open_;  // the lists and tables that have begun but not ended, outermost first
};

struct JsonWriter {
  static std::string write(const Data& data, int indent) { return JsonWriter().convert(data, 0).dump(indent); }

  // The writer enforces the reader's limits on depth and on the number of values, but not max_bytes. A caller whose
  // text must be read back checks its size, as Saves::store does.
  nlohmann::ordered_json convert(const Data& data, int depth) {
    if (++count > Data::max_values) throw Error(fmt::format("data holds more than {} values", Data::max_values));
    switch (data.kind_) {
      case Data::Kind::nothing: return nullptr;
      case Data::Kind::boolean: return data.boolean();
      case Data::Kind::integer: return data.integer_;
      case Data::Kind::number: return finite(data);
      case Data::Kind::text: return utf8(data.text_);
      default: break;
    }
    if (depth == Data::max_depth) throw Error(fmt::format("data is nested more than {} deep", Data::max_depth));
    if (data.kind_ == Data::Kind::list) {
      nlohmann::ordered_json::array_t items;
      for (const Data& item : data.children_) items.push_back(convert(item, depth + 1));
      return items;
    }
    nlohmann::ordered_json::object_t fields;
    for (const Data& field : data.children_) fields.emplace_back(utf8(field.key_), convert(field, depth + 1));
    return fields;
  }

  static double finite(const Data& data) {
    if (std::isfinite(data.number_)) return data.number_;
    throw Error(fmt::format("{} is {}, which JSON cannot hold", data.key_.empty() ? "a number" : quote(data.key_),
                            data.number_));
  }

  static std::string utf8(const std::string& text) {
    if (!is_utf8(text)) throw Error(fmt::format("{} is not UTF-8, which JSON cannot hold", quote(text)));
    return text;
  }

  std::size_t count = 0;
};

Data Data::parse(std::string_view json, std::string_view file) {
  if (json.size() > max_bytes) throw InputError(fmt::format("{}: larger than {} MiB", file, max_bytes >> 20U));
  if (has_too_many_values(json)) throw InputError(fmt::format("{}: holds more than {} values", file, max_values));
  // plain_text removes a UTF-8 byte order mark, and rejects UTF-16.
  return JsonReader(plain_text(json, file), file).read();
}

std::string Data::json() const { return JsonWriter::write(*this, -1); }

std::string Data::pretty_json() const { return JsonWriter::write(*this, 2); }

}  // namespace coinop
