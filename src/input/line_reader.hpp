#pragma once

#include <string>
#include <string_view>

namespace coinop {

// Reads a text file word by word, whatever its line ends and spacing. "#" starts a comment.
class LineReader {
 public:
  LineReader(std::string_view bytes, std::string file);

  // Moves to the next line that says something. False at the end of the file.
  bool next_line();
  // The current line, without the space around it.
  std::string_view line() const { return line_; }
  bool at_line_end() const;

  // Each takes the next thing on the line or throws, saying that `what` was expected.
  std::string word(std::string_view what);    // in lower case
  std::string string(std::string_view what);  // in JSON's quotes
  float number(std::string_view what);
  // Takes the next word if it is this one.
  bool take_word(std::string_view wanted);
  // Takes a lone "#" if that is all that remains but for its place: it is also the name of a key.
  bool take_lone_hash();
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
