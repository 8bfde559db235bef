// Swaps edited Lua code into a running game, for --hot.
//
// Running an edited file again would repeat its side effects and reset its variables. So it is never run again. Its old
// and new text are parsed and compared, and only the difference is applied, by the scripts of this folder:
//
//   lexer, parser   make an outline of a file: its functions, its locals and its top-level statements
//   files           compiles each file that the game loads, in a way that keeps its locals within reach
//   spans           pairs the parts of two outlines
//   fragments       compiles one part on its own
//   closures        replaces the file's functions wherever they are held, keeping their upvalues
//   statements      runs the statements that are new or edited, and `values` patches the tables that they made
//   derived         recomputes the constants that depend on an edited one, which `formulas` finds
//   swap            does all that for the files of one edit
//
// Each script receives a table, `hot`, and the private table of vm.hpp. An API adds scripts of its own, of which the
// first must return the function that applies an edit. Before it imports any of the above, it must set these:
//
//   hot.start_function           the function that starts a game, whose assignments count as top-level statements
//   hot.is_setter(callee)        whether a call can safely be made again
//   hot.read(name)               returns the text of one of the game's files, or nil
//   hot.describe_error(message)  returns a message with its traceback
#pragma once

#include <string>
#include <string_view>

#include "devtools/hot/swapper.hpp"
#include "lua/vm.hpp"

namespace coinop::lua {

// It is Swapper::current for as long as it lives, which must not be longer than its Vm.
class CodeSwapper final : public Swapper {
 public:
  // What an API adds.
  struct Front {
    std::string_view (*script_source)(std::string_view name);  // its scripts, which are imported as "front/NAME"
    const char* first_script;
    Functions functions;  // these go into `hot`
  };

  // Make this before any of the game's code has run.
  CodeSwapper(Vm& vm, const Front& front);
  ~CodeSwapper() override;

  SwapResult apply(const ChangedFiles& changed) override;

 private:
  Game& game_;
  // The game's own coroutine is always in the middle of a call, so a swap runs on this one. Its stack holds the
  // function that applies an edit.
  lua_State* thread_;
};

}  // namespace coinop::lua
