// The console's commands.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "starpath/hub/hub.hpp"

namespace starpath {

class Shell {
 public:
  struct Choice {
    std::string_view word;
    std::string_view summary;
  };

  explicit Shell(Hub& hub) : hub_(hub) {}

  void greet();
  // Letter case and spacing do not matter, and a word may be cut short if only one command starts so.
  void run(std::string_view line);

  // All that can be typed.
  std::vector<std::string> phrases() const;
  // What can be picked without typing: the commands, or the answers to a question.
  std::vector<Choice> choices() const;
  bool is_asking() const { return if_yes_ != nullptr; }

 private:
  struct Command {
    std::string_view name;
    std::string_view alias;
    std::string_view summary;
    std::string_view detail;
    void (Shell::*plain)();
    void (Shell::*with_argument)(std::string_view) = nullptr;
  };

  static std::span<const Command> commands();
  // Each says what is wrong if it finds none.
  const Command* command_named(std::string_view typed);
  std::optional<std::size_t> pick(std::string_view typed, std::span<const std::string_view> words,
                                  std::string_view kind);
  void complain(std::string_view problem);
  void ask(std::string_view question, void (Shell::*if_yes)());

  void start();
  void classic();
  void daily();
  void runs();
  void goals();
  void tree();
  void ships();
  void show_ship(std::string_view name);
  void keys();
  void scores();
  void escape();
  void take_the_helm();
  void respec();
  void refund_all();
  void settings();
  void help();
  void explain(std::string_view name);
  void clear();
  void quit();

  Hub& hub_;
  void (Shell::*if_yes_)() = nullptr;
};

}  // namespace starpath
