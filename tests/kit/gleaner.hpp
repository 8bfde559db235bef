// A round for the tests of runs. Its `trace` depends on all that a round can read, so two rounds with the same trace
// have had the same life.
#pragma once

#include "core/hash.hpp"
#include "support/support.hpp"

namespace coinop {

// X earns a random amount, L loses and W wins. `--length N` ends it after N updates, and `--break N` throws then.
class Gleaner {
 public:
  static Config config() {
    return {.title = "Gleaner",
            .size = {640, 600},
            .fit = ScreenFit::expand,
            .actions = {{"glean", {Key::x, Pad::x}}, {"steer", {Key::left, Pad::stick_left}}},
            .players = {.count = 2},
            .version = "1.0"};
  }
  static CabinetOptions options() {
    return {.settings = {Setting::mode({"calm", "wild"}), Setting::toggle("double")}, .runs = Runs::with_daily()};
  }

  // `worth` stands for the rules of one version of the game.
  Gleaner(Setup& setup, int worth, const Settings& settings) : settings_(settings), worth_(worth), daily_(setup.daily) {
    const Arguments args(setup.args, {"--length", "--break"});
    length_ = args.integer("--length", 1, 1'000'000).value_or(-1);
    break_ = args.integer("--break", 1, 1'000'000).value_or(-1);
    setup.saves.load("purse", 1, [this](const Data& purse, int /*version*/) { points_ = purse.integer(); });
    first_number_ = setup.random.integer(0, 1'000'000);
    note_input(setup.input);
  }

  void update(Tick& tick) {
    if (is_over()) return;
    if (++updates_ == break_) throw Error("the gleaner broke");
    tick.input.admit_players();
    note_input(tick.input);
    trace_.add(tick.frame, tick.screen.width, tick.host.shake, tick.events.size(), settings_.choice("mode"));
    if (tick.input.down(Key::t)) trace_.add(tick.input.plain_text());
    if (tick.input.pressed("glean")) {
      points_ += std::int64_t{worth_} * tick.random.integer(1, 9) * (settings_.is_on("double") ? 2 : 1);
      tick.saves.store("diary", 1, points_);
    }
    has_won_ = tick.input.pressed(Key::w) && length_ < 0;
    has_ended_ = has_won_ || (tick.input.pressed(Key::l) && length_ < 0) || updates_ == length_;
  }

  void draw(Canvas& canvas) const { canvas.circle(place(), 20, {.fill = colors::gold}); }
  void draw_rival(Canvas& canvas, const Gleaner& rival) const {
    canvas.circle(rival.place() + Vec2{0, place().y}, 20, {.fill = colors::red});
  }
  void report(Data& values) const {
    values.set("trace", hash_text(trace_.value()));
    values.set("first_number", first_number_);
    values.set("mode", settings_.choice("mode"));
    values.set("daily", daily_.value_or(-1));
  }
  std::int64_t score() const { return points_; }
  bool is_over() const { return has_ended_; }
  bool has_won() const { return has_won_; }

 private:
  Vec2 place() const { return {100 + static_cast<float>(points_ % 400), 100}; }

  void note_input(const Input& input) {
    trace_.add(input.value("steer"), input.released("glean"), input.repeated(Key::left), input.down(Pad::a),
               input.mouse(), input.wheel(), input.last_device(), input.connected(2), input.presses().size());
    for (const Finger& finger : input.fingers()) trace_.add(finger.id, finger.start, finger.motion);
    for (const PlayerInput& player : input.players())
      trace_.add(player.number(), player.pad(), player.down("glean"), player.value("steer"));
  }

  const Settings& settings_;
  int worth_;
  std::optional<int> daily_;
  int length_ = 0;
  int break_ = 0;
  int updates_ = 0;
  int first_number_ = 0;
  std::int64_t points_ = 0;
  Hash trace_;
  bool has_won_ = false;
  bool has_ended_ = false;
};

inline Program gleaner_program(int worth = 10) {
  return cabinet(CabinetRound::of<Gleaner>(Gleaner::config(), worth), Gleaner::options());
}

}  // namespace coinop
