#include "game.hpp"

// The cabinet adds a title, a pause menu, high scores and settings.
int main(int argc, char** argv) {
  return coinop::run(argc, argv, coinop::cabinet<Game>(Game::config(), {.tagline = "Bounce as high as you can"}));
}
