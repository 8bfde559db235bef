// Parses the options of any command or subcommand. This wraps CLI11, so that only one source file includes its header,
// which is slow to compile.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace coinop {

// An option stores its value in a variable, which must outlive it.
struct Option {
  static Option flag(std::string name, bool& is_set, std::string help);
  static Option path(std::string name, std::string kind, std::string& path, std::string help);
  static Option timeout(std::optional<double>& seconds, std::string help);
  // How many processes run at once.
  static Option jobs(std::optional<int>& count, std::string help);
  // A release such as 0.10.2 or 11.4 stands for its series.
  static Option love_version(std::string& version, std::string help);

  std::string name;  // "--output", or "-o,--output"
  std::string kind;  // of its value, as in "FILE"; empty for a flag
  std::string help;  // if it is empty, --help does not list the option
  std::function<void(const std::string& value)> read;
  bool repeats = false;  // it may be given many times, and is read each time, in the order of the command line
};

// The operands are what remains once the options have been removed.
struct Operands {
  std::vector<std::string> words;
  std::vector<std::string> args;  // after "--"
};

// Throws an InputError. After --help, which prints the options between `head` and `foot`, it returns nothing.
std::optional<Operands> read_command_line(int argc, char** argv, std::span<const Option> options,
                                          const std::string& head, const std::string& foot = "");

}  // namespace coinop
