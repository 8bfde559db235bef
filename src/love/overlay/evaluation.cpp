#include "love/overlay/evaluation.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <new>
#include <vector>

#include "core/scoped_value.hpp"
#include "core/unique_c_ptr.hpp"
#include "love/math/random_generator.hpp"
#include "love/overlay/scope.hpp"
#include "love/overlay/steps.hpp"
#include "lua/debug/keys.hpp"
#include "lua/debug/value_text.hpp"
#include "lua/looking.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t most_printed_bytes = std::size_t{16} << 20U;

struct EvaluationJob {
  // For the hook and for `print`, which Lua calls with no context of ours.
  static inline EvaluationJob* current = nullptr;

  FileLocals& locals;
  const std::string& code;
  std::optional<double> seconds;
  std::chrono::steady_clock::time_point start{};
  Evaluation result{};
};

// Pushes the code as a function and returns true, or pushes a message.
bool load_expression_or_statements(lua_State* state, const std::string& code) {
  const auto load = [state](const std::string& text) {
    return luaL_loadbufferx(state, text.data(), text.size(), "=eval", "t") == 0;
  };
  if (load("return " + code)) return true;
  if (load(code)) {
    lua_remove(state, -2);
    return true;
  }
  // To the parser of statements, every expression lacks an "=". What is wrong with it as an expression says more.
  const bool is_expression = string_at(state, -1).find("'=' expected") != std::string_view::npos;
  lua_remove(state, is_expression ? -1 : -2);
  return false;
}

// Returns the values from `first` to the top of the stack. A string is written as it is, as `print` would.
std::string values_text(lua_State* state, int first) {
  const int last = lua_gettop(state);
  if (lua_checkstack(state, 2 * spare_slots) == 0) return "<too many values>";
  std::string text;
  for (int index = first; index <= last; ++index) {
    if (index > first) text += '\t';
    text += lua_type(state, index) == LUA_TSTRING ? std::string(string_at(state, index)) : pretty_text(state, index);
  }
  return text;
}

int print_to_result(lua_State* state) {
  const std::string line = values_text(state, 1) + '\n';
  EvaluationJob* job = EvaluationJob::current;
  if (job == nullptr) {
    // The game has called a function that was defined in the console.
    std::fwrite(line.data(), 1, line.size(), stdout);
  } else if (job->result.output.size() < most_printed_bytes) {
    job->result.output += line;
  } else {
    luaL_error(state, "the code has printed too much");
  }
  return 0;
}

// Stops code that runs for too long. Compiled code calls no hook, so it cannot stop a hot loop of the game's own.
class TimeLimit : NonCopyable {
 public:
  explicit TimeLimit(lua_State* state) : state_(state) { lua_sethook(state, check, LUA_MASKCOUNT, 1000); }
  ~TimeLimit() { lua_sethook(state_, hook_, mask_, count_); }

 private:
  static void check(lua_State* state, lua_Debug* /*event*/) {
    const EvaluationJob& job = *EvaluationJob::current;
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - job.start;
    if (job.seconds && time.count() > *job.seconds) luaL_error(state, "stopped after %f s", *job.seconds);
  }

  lua_State* state_;
  lua_Hook hook_ = lua_gethook(state_);
  int mask_ = lua_gethookmask(state_);
  int count_ = lua_gethookcount(state_);
};

// Saves the generators behind math.random and love.math.random, and restores them. It leaves them on the stack, which
// must keep them for as long as it lives.
class RandomStates : NonCopyable {
 public:
  explicit RandomStates(lua_State* state) {
    // LuaJIT keeps its generator in a userdata, which is the upvalue of these two. A game may have replaced either.
    for (const char* name : {"random", "randomseed"}) {
      lua_getfield(state, LUA_REGISTRYINDEX, "_LOADED");
      follow_steps(state, std::vector{name_step("math"), name_step(name), upvalue_step("")});
      if (lua_type(state, -1) != LUA_TUSERDATA || lua_objlen(state, -1) != sizeof(lua_bytes_)) continue;
      lua_generator_ = lua_touserdata(state, -1);
      std::memcpy(lua_bytes_.data(), lua_generator_, sizeof(lua_bytes_));
    }
    push_private(state, "math_entry_points");
    if (lua_isnil(state, -1)) return;
    lua_call(state, 0, 1);
    love_generator_ = static_cast<RandomGenerator*>(test_object(state, -1, RandomGenerator::kind));
    if (love_generator_ != nullptr) love_copy_.copy_from(*love_generator_);
  }
  ~RandomStates() {
    if (lua_generator_ != nullptr) std::memcpy(lua_generator_, lua_bytes_.data(), sizeof(lua_bytes_));
    if (love_generator_ != nullptr) love_generator_->copy_from(love_copy_);
  }

 private:
  void* lua_generator_ = nullptr;
  std::array<std::uint64_t, 4> lua_bytes_{};
  RandomGenerator* love_generator_ = nullptr;
  RandomGenerator love_copy_;
};

int run_evaluation_job(lua_State* main) {
  EvaluationJob& job = *EvaluationJob::current;
  const RandomStates random_states(main);
  // The game's own thread is in the middle of a call, which an error's position or a traceback must not show.
  lua_State* state = lua_newthread(main);
  job.locals.search(state);
  bool has_succeeded = load_expression_or_statements(state, job.code);
  if (has_succeeded) {
    push_scope(state, job.locals);
    lua_pushliteral(state, "print");
    lua_pushcfunction(state, print_to_result);
    lua_rawset(state, -3);
    lua_setfenv(state, 1);
    std::optional<TimeLimit> limit;
    if (job.seconds) {
      luaJIT_setmode(state, 1, LUAJIT_MODE_ALLFUNC | LUAJIT_MODE_OFF);
      limit.emplace(state);
    }
    job.start = std::chrono::steady_clock::now();
    has_succeeded = lua_pcall(state, 0, LUA_MULTRET, 0) == 0;
  }
  if (!has_succeeded) {
    job.result.error = values_text(state, 1);
  } else if (lua_gettop(state) > 0) {
    job.result.output += values_text(state, 1) + '\n';
  }
  return 0;
}

}  // namespace

std::optional<std::string> syntax_error(const std::string& code) {
  const UniqueCPtr<lua_State, lua_close> state(luaL_newstate());
  if (!state) throw std::bad_alloc();
  if (load_expression_or_statements(state.get(), code)) return std::nullopt;
  return std::string(string_at(state.get(), -1));
}

Evaluation evaluate_in_game(lua_State* state, FileLocals& locals, const std::string& code,
                            std::optional<double> seconds) {
  if (lua_checkstack(state, spare_slots) == 0) return {"", "stack overflow"};
  EvaluationJob job{locals, code, seconds};
  const ScopedValue current(EvaluationJob::current, &job);
  const ScopedValue held(Vm::of(state).game.clock.is_held, true);
  const Looking looking(state);
  const StackGuard guard(state);
  // Memory may run out, or a finaliser may fail, before or after the code runs.
  if (lua_cpcall(state, run_evaluation_job, nullptr) != 0) job.result.error = values_text(state, lua_gettop(state));
  return std::move(job.result);
}

}  // namespace coinop::love
