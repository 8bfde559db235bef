#pragma once

#include <map>
#include <string>

#include "coinop/inspection.hpp"

struct lua_State;

namespace coinop::love {

// Finds a game's entities for the overlay: the lists and sets of objects that its globals and functions lead to.
// It allocates nothing in Lua and calls no metamethod, so the game cannot tell.
class LuaCensus : public Inspected {
 public:
  explicit LuaCensus(lua_State* state) : state_(state) {}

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
