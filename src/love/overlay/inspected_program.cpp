#include "love/overlay/inspected_program.hpp"

#include "core/strings.hpp"
#include "love/core/common.hpp"
#include "love/hot/hot_swap.hpp"
#include "love/overlay/entity_counter.hpp"
#include "love/overlay/evaluation.hpp"
#include "love/overlay/lua_debuggee.hpp"
#include "love/program/program.hpp"
#include "lua/luajit/profiler.hpp"

namespace coinop::love {
namespace {

class OverlayProbe final : public Probe {
 public:
  OverlayProbe(Vm& vm, Profiler& profiler)
      : profiler_(profiler), entity_counter_(vm.state()), debuggee_(vm.state()), swapper_(attach_swapper(vm)) {}

  void begin_frame() override { profiler_.follow_overlay(); }

 private:
  Profiler& profiler_;
  EntityCounter entity_counter_;
  LuaDebuggee debuggee_;
  std::unique_ptr<Swapper> swapper_;
};

}  // namespace

Program inspected_program(const std::string& path, const RunOptions& options) {
  // A long run must not end in a typing mistake.
  for (const std::string& code : options.eval) {
    if (const auto error = syntax_error(code)) throw InputError(fmt::format("--eval {}: {}", quote(code), *error));
  }
  const auto make_probe = [](Vm& vm, Profiler& profiler) { return std::make_unique<OverlayProbe>(vm, profiler); };
  return program_with(path, options, {.make_probe = make_probe});
}

}  // namespace coinop::love
