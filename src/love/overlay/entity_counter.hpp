// Counts a Lua game's entities for the debug overlay. A Lua game does not declare them, so this guesses: it searches
// from the globals, through fields and upvalues, for arrays and sets of tables. It allocates nothing in Lua and calls
// no metamethod, so it cannot affect the game.
#pragma once

#include <map>
#include <string>

#include "coinop/inspection.hpp"

struct lua_State;

namespace coinop::love {

class EntityCounter : public Inspected {
 public:
  explicit EntityCounter(lua_State* state) : state_(state) {}

  void count_into(Census& census) const override;

 private:
  struct Seen {
    std::size_t size = 0;
    bool has_changed = false;
  };

  lua_State* state_;
  mutable std::map<std::string, Seen> seen_;
};

}  // namespace coinop::love
