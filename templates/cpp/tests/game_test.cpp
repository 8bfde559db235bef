// A Driver plays the game with no display. It works as well in GoogleTest, Catch2 or any other framework.
#include "game.hpp"

#include <iostream>
#include <source_location>

namespace {

int failures = 0;

void check(bool holds, std::source_location place = std::source_location::current()) {
  if (holds) return;
  std::cerr << place.file_name() << ":" << place.line() << ": this check failed\n";
  ++failures;
}

coinop::Driver new_round() { return coinop::Driver(coinop::Program::of<Game>(Game::config())); }

void the_hero_bounces_off_the_ground() {
  coinop::Driver driver = new_round();
  const auto& game = driver.game<Game>();
  driver.step(15);
  check(game.feet.y < -100);
  check(driver.wait_until([&] { return game.velocity.y > 0; }));
  check(driver.wait_until([&] { return game.velocity.y < 0; }));
}

void the_arrows_steer() {
  coinop::Driver driver = new_round();
  const auto& game = driver.game<Game>();
  const float start = game.feet.x;
  driver.hold(coinop::Key::left, 20);
  check(game.feet.x < start - 50);
}

void the_bot_climbs() {
  coinop::Driver driver = new_round();
  driver.autoplay(600);
  check(driver.game<Game>().score() > 20);
}

void it_looks_as_it_should() {
  coinop::Driver driver = new_round();
  driver.step(12);
  const coinop::Likeness likeness = driver.looks_like("tests/golden/round.png");
  std::cout << likeness << "\n";
  check(likeness.matches);
}

}  // namespace

int main() {
  the_hero_bounces_off_the_ground();
  the_arrows_steer();
  the_bot_climbs();
  it_looks_as_it_should();
  return failures == 0 ? 0 : 1;
}
