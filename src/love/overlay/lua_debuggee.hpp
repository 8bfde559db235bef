// Shows a Lua game to the inspector, the console and --eval. The tools call it between frames, while the game's fiber
// is suspended or has ended. Listing and reading variables creates nothing in Lua and runs no Lua code.
#pragma once

#include <functional>
#include <set>
#include <string>

#include "devtools/inspector/debuggee.hpp"
#include "love/overlay/file_locals.hpp"

namespace coinop::love {

// It is Debuggee::lua_game for as long as it lives.
class LuaDebuggee final : public Debuggee {
 public:
  // None of the game's code may have run yet.
  explicit LuaDebuggee(lua_State* state);
  ~LuaDebuggee() override;

  Variables children(const VariablePath& path, const VariableQuery& query) override;
  std::optional<std::string> value(const VariablePath& path) override;
  Evaluation evaluate(const std::string& code, std::optional<double> seconds) override;

 private:
  Variables roots();
  Variables files(const VariableQuery& query);
  Variables locals_of(const std::string& file, const VariableQuery& query);
  Variables own_fields(const VariablePath& root, const VariableQuery& query);
  // Pushes the value at the end of a path, or nil. Returns false if the variable that the path starts from is missing.
  bool push(const VariablePath& path);

  lua_State* state_;
  FileLocals locals_;
  // The steps to the globals and the modules that are Lua's own or Coinop's, which the tree leaves out.
  std::set<VariablePath> built_in_;
};

}  // namespace coinop::love
