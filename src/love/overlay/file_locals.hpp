// Finds the local variables at the top of a game's files. Once a file has run, such a variable lives on only as an
// upvalue of the functions that use it, so this searches from the globals and the modules for those functions. It
// remembers the path to each, and not the function, so that it keeps nothing alive.
//
// Lua does not record where an upvalue was declared. A variable that a closure has taken from an enclosing function is
// therefore listed too, and of two with the same name in one file, the one that is fewer steps away wins.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

struct lua_State;

namespace coinop::love {

class FileLocals {
 public:
  // `Users` maps a variable's name to the path to a function that uses it: a root, and then steps (see steps.hpp).
  using Users = std::map<std::string, std::vector<std::string>, std::less<>>;
  using Files = std::map<std::string, Users, std::less<>>;

  // A search can take a while in a large game, so the second of these does nothing if the last one was recent.
  void search(lua_State* state);
  void search_if_due(lua_State* state);

  // What the last search found, by the file's name, such as "main.lua".
  const Files& files() const { return files_; }
  // Pushes a function that uses the variable, and returns the number of its upvalue. Returns 0 and pushes nothing if
  // the last search found none, or if that function has gone.
  int push_user(lua_State* state, std::string_view file, std::string_view name) const;
  // Pushes the variable's value, or returns false and pushes nothing.
  bool push_value(lua_State* state, std::string_view file, std::string_view name) const;

 private:
  Files files_;
  std::chrono::steady_clock::time_point next_search_;
};

}  // namespace coinop::love
