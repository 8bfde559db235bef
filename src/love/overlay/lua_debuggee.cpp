// A path has one of these forms, in which each STEP is as steps.hpp describes it:
//
//   error FRAME NAME STEP...    a variable of a call that was in progress at the game's error; FRAME counts from 1
//   locals FILE NAME STEP...    a file's local
//   globals STEP...
//   modules STEP...             what `require` has loaded
#include "love/overlay/lua_debuggee.hpp"

#include <algorithm>
#include <utility>

#include "core/strings.hpp"
#include "love/overlay/error_frames.hpp"
#include "love/overlay/evaluation.hpp"
#include "love/overlay/steps.hpp"
#include "lua/debug/call_frames.hpp"
#include "lua/debug/keys.hpp"
#include "lua/debug/value_text.hpp"
#include "lua/looking.hpp"

namespace coinop::love {
namespace {

using lua::StackGuard;

bool has_upvalues_to_show(lua_State* state, int index) {
  const StackGuard guard(state);
  lua_Debug where{};
  lua_pushvalue(state, index);
  lua_getinfo(state, ">Su", &where);
  return lua::is_games_code(where) && where.nups > 0;
}

// Describes the value on top of the stack.
Variable variable_on_top(lua_State* state, std::string step, std::string name) {
  const StackGuard guard(state);
  const int index = lua_gettop(state);
  Variable variable{std::move(step), std::move(name), lua::summary(state, index), Variable::Kind::other, false};
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: variable.kind = Variable::Kind::number; break;
    case LUA_TSTRING: variable.kind = Variable::Kind::text; break;
    case LUA_TTABLE:
      variable.kind = Variable::Kind::table;
      variable.has_children = variable.value != "{}" || lua_getmetatable(state, index) != 0;
      break;
    case LUA_TFUNCTION:
      variable.kind = Variable::Kind::function;
      variable.has_children = has_upvalues_to_show(state, index);
      break;
    default: break;
  }
  return variable;
}

// Pops a value, and adds it to the list unless the query leaves it out.
void add_variable(lua_State* state, Variables& variables, const VariableQuery& query, std::string step,
                  std::string_view name) {
  if (!query.skips_functions || !lua_isfunction(state, -1))
    variables.shown.push_back(variable_on_top(state, std::move(step), std::string(name)));
  lua_pop(state, 1);
}

// Lists what the value on top of the stack holds. `is_wanted` is asked about each field's step.
Variables contents_of_top(lua_State* state, const VariableQuery& query,
                          const std::function<bool(const std::string&)>& is_wanted = nullptr) {
  const int holder = lua_gettop(state);
  Variables variables;
  if (lua_isfunction(state, holder) && has_upvalues_to_show(state, holder)) {
    for (int number = 1; const char* name = lua_getupvalue(state, holder, number); ++number)
      add_variable(state, variables, {.skips_functions = false}, upvalue_step(name), name);
  }
  if (!lua_istable(state, holder)) return variables;
  const lua::PushedKeys keys = lua::push_first_keys(state, holder, query.limit, query.skips_functions);
  variables.left_out = keys.left_out;
  for (int key = keys.first; key < keys.end; ++key) {
    std::string step = key_step(state, key);
    if (is_wanted && !is_wanted(step)) continue;
    const bool is_table = lua_istable(state, key);
    const std::string name = is_table ? "[" + lua::summary(state, key, 40) + "]" : lua::key_text(state, key);
    lua_pushvalue(state, key);
    lua_rawget(state, holder);
    add_variable(state, variables, query, std::move(step), name);
  }
  if (lua_getmetatable(state, holder) != 0) add_variable(state, variables, query, metatable_step, "(metatable)");
  return variables;
}

Variables frames_at_error(lua_State* state) {
  Variables variables;
  for (int number = 1; push_error_frame(state, number); ++number) {
    lua_rawgeti(state, -1, 1);
    variables.shown.push_back({std::to_string(number), std::string(lua::string_at(state, -1))});
    lua_pop(state, 2);
  }
  return variables;
}

Variables variables_at_error(lua_State* state, int number, const VariableQuery& query) {
  Variables variables;
  if (!push_error_frame(state, number)) return variables;
  lua::for_each_variable(state, lua_gettop(state), [&](std::string_view name, int /*slot*/) {
    lua_pushvalue(state, -1);
    add_variable(state, variables, query, std::string(name), name);
  });
  return variables;
}

}  // namespace

LuaDebuggee::LuaDebuggee(lua_State* state) : state_(state) {
  for (const char* root : {"globals", "modules"}) {
    const StackGuard guard(state);
    push({root});
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1))
      built_in_.insert({root, key_step(state, lua_gettop(state) - 1)});
  }
  built_in_.insert({"globals", name_step("arg")});
  lua_game = this;
}

LuaDebuggee::~LuaDebuggee() {
  if (lua_game == this) lua_game = nullptr;
}

bool LuaDebuggee::push(const VariablePath& path) {
  std::span steps = path;
  const std::string& root = path.front();
  if (root == "globals") {
    lua_pushvalue(state_, LUA_GLOBALSINDEX);
  } else if (root == "modules") {
    lua_getfield(state_, LUA_REGISTRYINDEX, "_LOADED");
  } else if (path.size() < 3) {
    return false;
  } else if (root == "error") {
    const int slot = push_error_variable(state_, parse_number<int>(path[1]).value_or(0), path[2]);
    if (slot == 0) return false;
    lua_rawgeti(state_, -1, slot);
    steps = steps.subspan(2);
  } else {
    if (!locals_.push_value(state_, path[1], path[2])) {
      locals_.search_if_due(state_);
      if (!locals_.push_value(state_, path[1], path[2])) return false;
    }
    steps = steps.subspan(2);
  }
  follow_steps(state_, steps.subspan(1));
  return true;
}

Variables LuaDebuggee::roots() {
  Variables variables{{{"locals", "File locals"}, {"globals", "Globals"}, {"modules", "Modules"}}};
  if (push_error_frame(state_, 1)) variables.shown.insert(variables.shown.begin(), {"error", "At the error"});
  return variables;
}

Variables LuaDebuggee::files(const VariableQuery& query) {
  locals_.search_if_due(state_);
  Variables variables;
  for (const auto& [file, users] : locals_.files()) {
    const bool has_any = std::ranges::any_of(users, [&, &file = file](const auto& user) {
      const StackGuard guard(state_);
      return locals_.push_value(state_, file, user.first) && !(query.skips_functions && lua_isfunction(state_, -1));
    });
    if (has_any)
      variables.shown.insert(file == "main.lua" ? variables.shown.begin() : variables.shown.end(), {file, file});
  }
  return variables;
}

Variables LuaDebuggee::locals_of(const std::string& file, const VariableQuery& query) {
  Variables variables;
  const auto users = locals_.files().find(file);
  if (users == locals_.files().end()) return variables;
  for (const auto& [name, user] : users->second) {
    if (locals_.push_value(state_, file, name)) add_variable(state_, variables, query, name, name);
  }
  return variables;
}

Variables LuaDebuggee::own_fields(const VariablePath& root, const VariableQuery& query) {
  push(root);
  const bool is_modules = root.front() == "modules";
  Variables variables = contents_of_top(state_, query, [&](const std::string& step) {
    return !built_in_.contains({root.front(), step}) && !(is_modules && step.starts_with(name_step("love.")));
  });
  // This is what `require` keeps for a file that returns nothing.
  if (is_modules) std::erase_if(variables.shown, [](const Variable& module) { return module.value == "true"; });
  return variables;
}

Variables LuaDebuggee::children(const VariablePath& path, const VariableQuery& query) {
  if (lua_checkstack(state_, 2 * lua::spare_slots) == 0) return {};
  const lua::Looking looking(state_);
  const StackGuard guard(state_);
  if (path.empty()) return roots();
  const bool is_error = path.front() == "error";
  if (!is_error && path.front() != "locals") {
    if (path.size() == 1) return own_fields(path, query);
  } else if (path.size() == 1) {
    return is_error ? frames_at_error(state_) : files(query);
  } else if (path.size() == 2) {
    return is_error ? variables_at_error(state_, parse_number<int>(path[1]).value_or(0), query)
                    : locals_of(path[1], query);
  }
  return push(path) ? contents_of_top(state_, query) : Variables();
}

std::optional<std::string> LuaDebuggee::value(const VariablePath& path) {
  if (path.empty() || lua_checkstack(state_, 2 * lua::spare_slots) == 0) return std::nullopt;
  const lua::Looking looking(state_);
  const StackGuard guard(state_);
  if (!push(path) || lua_isnil(state_, -1)) return std::nullopt;
  return lua::summary(state_, lua_gettop(state_));
}

Evaluation LuaDebuggee::evaluate(const std::string& code, std::optional<double> seconds) {
  return evaluate_in_game(state_, locals_, code, seconds);
}

}  // namespace coinop::love
