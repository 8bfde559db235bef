// The tokeniser for input scripts and recordings. It reads a text file word by word, whatever its line endings and
// spacing, and its errors name the file and the line. A "#" starts a comment.
#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

namespace coinop {

class LineReader {
 public:
  LineReader(std::string_view bytes, std::string file);

  // Moves to the next line that is neither blank nor a comment. Returns false at the end of the file.
  bool next_line();
  // Returns the current line, trimmed.
  std::string_view line() const { return line_; }
  bool at_line_end() const;

  // Each of these consumes the next token on the line, or throws an error that says `what` was expected.
  std::string word(std::string_view what);    // returned in lower case
  std::string string(std::string_view what);  // a JSON string literal
  float number(std::string_view what);
  template <class Integer>
  Integer integer(std::string_view what, Integer low, Integer high, int base = 10) {
    const std::string text = word(what);
    const auto value = parse_number<Integer>(text, base);
    if (!value || *value < low || *value > high) fail("expected " + std::string(what) + ", not " + quote(text));
    return *value;
  }
  // Consumes the next word and returns true if it is `wanted`.
  bool take_word(std::string_view wanted);
  // "#" is also the name of a key. This consumes a "#" that ends the line or is followed by "at" and a scancode.
  bool take_lone_hash();
  // Throws if anything but a comment is left on the line.
  void finish_line() const;

  // Throws an InputError that names the file and the line.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string_view take(std::size_t count);

  std::string file_;
  std::string_view unread_;
  std::string_view line_;
  std::string_view rest_;
  int line_number_ = 0;
};

}  // namespace coinop
