// Reads the options of any command. The one user of CLI11, whose header is slow to compile.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace coinop {

// It sets a variable, which must outlive it.
struct Option {
  static Option flag(std::string name, bool& is_set, std::string help);
  static Option path(std::string name, std::string kind, std::string& path, std::string help);
  static Option timeout(std::optional<double>& seconds, std::string help);
  // A release such as 0.10.2 or 11.4 stands for its series.
  static Option love_version(std::string& version, std::string help);

  std::string name;  // "--output", or "-o,--output"
  std::string kind;  // of its value, as in "FILE"; empty for a flag
  std::string help;
  std::function<void(const std::string& value)> read;
  bool repeats = false;  // it may be given many times, and is read each time, in the order of the command line
};

// What is left once the options are taken.
struct Operands {
  std::vector<std::string> words;
  std::vector<std::string> args;  // after "--"
};

// Throws an InputError. Gives nothing after it has answered --help, with the options between `head` and `foot`.
std::optional<Operands> read_command_line(int argc, char** argv, std::span<const Option> options,
                                          const std::string& head, const std::string& foot = "");

}  // namespace coinop
