// What the inspector, the console and --eval need of a running game: a tree of variables, and perhaps a way to run
// code. A variable is named by its path and handed over as text, so the tools hold nothing of the game's, and what they
// show is still right after the game has restarted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "os/non_copyable.hpp"

namespace coinop {

// The steps from the root of the tree. Only the Debuggee knows what a step means.
using VariablePath = std::vector<std::string>;

struct Variable {
  // A group, such as "Globals" or a file, is only a heading.
  enum class Kind : std::uint8_t { group, table, function, number, text, other };

  std::string step;
  std::string name;  // as in Lua: `speed` or `[3]`
  std::string value{};
  Kind kind = Kind::group;
  bool has_children = true;
};

struct Variables {
  std::vector<Variable> shown;
  std::size_t left_out = 0;
};

struct VariableQuery {
  int limit = 300;
  bool skips_functions = true;
};

struct Evaluation {
  std::string output;  // what the code printed, and then its results; each line ends with a line break
  std::optional<std::string> error;
};

class Debuggee : NonCopyable {
 public:
  // The Lua game that is running, if there is one. A process runs no more than one at a time.
  static inline Debuggee* lua_game = nullptr;

  virtual ~Debuggee() = default;

  // The empty path gives the roots, and a path that leads nowhere gives nothing.
  virtual Variables children(const VariablePath& path, const VariableQuery& query) = 0;
  // Returns the text of a variable's value, or nothing if the path leads nowhere.
  virtual std::optional<std::string> value(const VariablePath& path) = 0;
  // Runs an expression or statements, and gives up after `seconds` if those are given.
  virtual Evaluation evaluate(const std::string& code, std::optional<double> seconds) = 0;
};

}  // namespace coinop
