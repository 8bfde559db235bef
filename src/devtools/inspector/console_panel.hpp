// The console: a line in which to type code, its history, and a log of the results.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/color.hpp"
#include "devtools/inspector/debuggee.hpp"

struct ImGuiInputTextCallbackData;

namespace coinop {

class ConsolePanel {
 public:
  // Fills the current ImGui window. With `takes_focus`, the line gets the keyboard.
  void show(Debuggee& game, bool takes_focus);

 private:
  struct Line {
    std::string text;
    Color color;
  };

  void run(Debuggee& game, const std::string& code);
  void log(std::string_view text, Color color);
  void recall(ImGuiInputTextCallbackData& field);

  std::array<char, 4096> typed_{};
  std::vector<std::string> history_;
  std::size_t recalled_ = 0;  // an index into the history, or its size for the new line
  std::string draft_;         // the new line, while an old one is shown
  std::deque<Line> lines_;
  bool has_new_lines_ = false;
};

}  // namespace coinop
