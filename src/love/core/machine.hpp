// A Lua state in which `require "love.NAME"` works: the game's own, or a thread's.
#pragma once

#include <span>

#include "love/core/shortcut.hpp"

namespace coinop::love {

using LibraryMaker = Library (*)();

class Machine {
 public:
  // `libraries` must outlive it.
  Machine(Game& game, std::span<const LibraryMaker> libraries);
  ~Machine();
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  // Of that state, or of a coroutine in it.
  static Machine& of(lua_State* state);

  lua_State* state() const { return *state_; }
  // It holds null once the state is closing.
  std::shared_ptr<lua_State* const> presence() const { return state_; }
  // Runs a script with the table `love` and the private table. Throws an Error for an error that it lets through.
  void run(std::string_view script) const;

  Game& game;
  const std::span<const LibraryMaker> libraries;
  Exchange exchange{.game = &game};

 private:
  std::shared_ptr<lua_State*> state_;
};

// Into the table on top of the stack.
void set_functions(lua_State* state, const Functions& functions);
void push_function(lua_State* state, const Function& function);
// A field of the private table.
void push_private(lua_State* state, const char* name);

// Of `src/love/NAME.lua`, as in "program/boot"; empty if there is none.
std::string_view script_source(std::string_view name);

}  // namespace coinop::love
