#include "platformer/platformer.hpp"

#include "platformer/round.hpp"

namespace platformer {

coinop::Program program() {
  using coinop::Key;
  using coinop::Pad;
  const auto mode = coinop::Setting::mode({"adventure", "time_trial"})
                        .described({"A small fox, a long way up.", "One level against the clock, and your ghost."});
  return coinop::cabinet<Round>({.title = "Platformer",
                                 .size = screen_size,
                                 .background = ink,
                                 .actions = {{"left", {Key::left, Key::a, Pad::stick_left, Pad::left}},
                                             {"right", {Key::right, Key::d, Pad::stick_right, Pad::right}},
                                             {"jump", {Key::up, Key::space, Key::w, Pad::a}},
                                             {"dash", {Key::x, Key::left_shift, Pad::x}},
                                             {"down", {Key::down, Key::s, Pad::stick_down, Pad::down}},
                                             {"retry", {Key::r, Pad::y}}},
                                 .assets = "assets/platformer",
                                 .flashes = true},
                                {.theme = load_theme,
                                 .settings = {mode, coinop::Setting::toggle("ghost", true)},
                                 .runs = coinop::Runs::with_daily()});
}

}  // namespace platformer
