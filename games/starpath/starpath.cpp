#include "starpath/starpath.hpp"

#include <coinop/cabinet.hpp>

#include "starpath/hub/hub.hpp"
#include "starpath/stage/run.hpp"

namespace starpath {

coinop::Program program() {
  const coinop::Config config{.title = "Starpath",
                              .size = screen_size,
                              .background = palette::background,
                              .actions = flight_actions(),
                              .assets = "assets/starpath",
                              .flashes = true,
                              .distortion = true};
  return with_runs(coinop::Program::of<Hub>(config), flight_rules(config), {.theme = Look::load_theme});
}

}  // namespace starpath
