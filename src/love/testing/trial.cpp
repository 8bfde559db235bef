// The Lua front on the Driver.
#include "love/testing/trial.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>

#include "coinop/driver.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/file_tree.hpp"
#include "input/button_names.hpp"
#include "input/script.hpp"
#include "love/core/machine.hpp"
#include "love/program/program.hpp"
#include "love/testing/results.hpp"
#include "session/repeatable_environment.hpp"
#include "session/watchdog.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t max_test_bytes = 16U << 20U;

struct Bench : Module {
  explicit Bench(const Game& game) : watchdog(game.harness.watchdog) {}
  void begin_frame(Tick& tick) override { watchdog->set_activity(tick.frame, "in"); }

  Watchdog* watchdog;
  const Trial* trial = nullptr;
  Driver* driver = nullptr;
  Data tests = Data::list();
  Data written = Data::list();
};

Button button_of(std::string_view name) {
  const auto button = Button::named(name);
  if (!button) throw Error(fmt::format("unknown key {}{}", quote(name), suggestion(name, button_names())));
  return *button;
}

void send_line(Bench& bench, std::string_view line) {
  LineReader reader(line, "game.send");
  std::vector<TimedEvent> events;
  while (reader.next_line()) {
    read_events(reader, 0, reader.word("an event"), events);
    reader.finish_line();
  }
  for (const TimedEvent& timed : events) bench.driver->send(timed.event);
}

bool wait_for_lua(Call& call, Bench& bench, int limit) {
  return bench.driver->wait_until(
      [&call] {
        lua_pushvalue(call.state, 2);
        lua_call(call.state, 0, 1);
        const bool is_so = lua_toboolean(call.state, -1) != 0;
        call.pop();
        return is_so;
      },
      limit);
}

// It must stay within the folder.
std::string path_within(const std::string& folder, std::string_view name) {
  return joined_path(folder, normal_path(name));
}

// Nothing for a match.
std::optional<std::string> compare_screen(Bench& bench, std::string_view name, std::optional<int> channel,
                                          std::optional<int> pixels) {
  const std::string path =
      path_within(bench.trial->golden, std::string(name) + (lowercase(name).ends_with(".png") ? "" : ".png"));
  const Tolerance tolerance{channel.value_or(Tolerance().channel), pixels.value_or(Tolerance().pixels)};
  const Likeness likeness = compare_golden(bench.driver->screenshot(), path, tolerance, bench.trial->updates_golden);
  if (likeness.was_written) bench.written.add(printable(path));
  return likeness ? std::nullopt : std::optional(likeness.difference);
}

std::string pixel_text(Bench& bench, int x, int y) {
  const Color color = bench.driver->screenshot().at(x, y);
  return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

// The game's arguments follow the rest.
void declare_test(Call& call, Bench& bench, std::string_view name, int line, double seed, std::optional<double> timeout,
                  std::optional<std::string_view> skip) {
  Data test = Data::table({{"name", printable(name)}, {"line", line}, {"seed", static_cast<std::int64_t>(seed)}});
  if (timeout) test.set("timeout", *timeout);
  if (skip) test.set("skip", printable(*skip));
  Data args = Data::list();
  for (int index = 6; index <= call.count(); ++index) args.add(call.text(index));
  test.set("args", args);
  bench.tests.add(test);
}

void give_save(Bench& bench, int number, std::string_view name, std::string_view content) {
  const std::filesystem::path path =
      path_within(joined_path(bench.trial->saves_of_tests, std::to_string(number)), name);
  create_directories(path.parent_path());
  write_file(path, content);
}

Functions driver_functions() {
  return {{"step", [](Bench& bench, int frames) { bench.driver->step(frames); }},
          {"wait_until", wait_for_lua},
          {"send", send_line},
          {"press", [](Bench& bench, std::string_view key) { bench.driver->press(button_of(key)); }},
          {"release", [](Bench& bench, std::string_view key) { bench.driver->release(button_of(key)); }},
          {"hold", [](Bench& bench, std::string_view key, int frames) { bench.driver->hold(button_of(key), frames); }},
          {"point", [](Bench& bench, Vec2 place) { bench.driver->point(place); }},
          {"click",
           [](Bench& bench, Vec2 place, int button) { bench.driver->click(place, static_cast<Mouse>(button - 1)); }},
          {"type", [](Bench& bench, std::string_view text) { bench.driver->type(text); }},
          {"frame", [](Bench& bench) { return bench.driver->frame(); }},
          {"has_quit", [](Bench& bench) { return bench.driver->has_quit(); }},
          {"exit_status", [](Bench& bench) { return bench.driver->session().exit_status(); }},
          {"pixel", pixel_text},
          {"compare_screen", compare_screen},
          {"printable", printable},
          {"declare", declare_test},
          {"give_save", give_save}};
}

// Gives a Lua thread for the test, as the game's own is always in the middle of a call. On it are the function that
// runs the trial, and the driver for that.
lua_State* prepare(Machine& machine) {
  machine.run("testing/start");
  lua_State* thread = lua_newthread(machine.state());
  lua_setfield(machine.state(), LUA_REGISTRYINDEX, "coinop.test");
  push_private(thread, "run_trial");
  lua_newtable(thread);
  set_functions(thread, driver_functions());
  return thread;
}

}  // namespace

void run_trial(const Trial& trial, Callback<void(const Data&)> conclude) {
  Watchdog watchdog(trial.run.timeout.value_or(0));
  const std::uint64_t seed = trial.run.seed.value_or(0);
  Harness harness{.watchdog = &watchdog};
  RepeatableEnvironment environment({.start_time = start_time_for_seed(seed), .protects_files = true},
                                    harness.catch_up);
  const std::string bytes = read_file(joined_path(trial.run.game, trial.file), max_test_bytes);
  const std::string_view source = plain_text(bytes, trial.file);

  Game* game = nullptr;
  lua_State* thread = nullptr;
  const auto join = [&](Machine& machine) {
    game = &machine.game;
    thread = prepare(machine);
  };
  Driver driver(joined_program(trial.run.game, trial.run, join),
                {.seed = seed, .args = trial.run.args, .environment = &environment, .harness = &harness});
  auto& bench = game->module<Bench>();
  bench.trial = &trial;
  bench.driver = &driver;

  const Call call(thread, *game);
  call.give(trial.file, source, trial.number, trial.name);
  if (lua_pcall(thread, 5, 2, 0) != 0) throw Error(std::string(call.text(-1)));
  conclude(Data::table({{"verdict", call.text(1)},
                        {"message", printable(call.text(2))},
                        {"written", bench.written},
                        {"tests", bench.tests}}));
}

}  // namespace coinop::love
