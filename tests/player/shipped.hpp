// Lays out packed folders by hand, so that the players are tested apart from `coinop pack`.
#pragma once

#include <filesystem>

#include "support/support.hpp"

namespace coinop {

class Shipped : public testing::Test {
 protected:
  // Makes the program out/NAME from one that has been built.
  void ship(const std::string& built, const std::string& name, const std::string& game) const {
    home.write("out/coinop-pack.json", Data::table({{"game", game}, {"love_version", ""}}).json());
    std::filesystem::copy_file(BUILD_DIR "/" + built, home.path("out/" + name));
  }
  // Makes out/comet. A folder stands in for the zip, since the runtime reads both alike.
  void ship_lua(std::string_view main, const std::string& built = "love-player") const {
    home.write("out/comet.love/main.lua", main);
    ship(built, "comet", "comet.love");
  }
  void ship_asteroids() const {
    std::filesystem::create_directories(home.path("out/assets"));
    std::filesystem::copy(SOURCE_DIR "/games/asteroids/assets", home.path("out/assets/asteroids"),
                          std::filesystem::copy_options::recursive);
    ship("arcade-player", "rocks", "asteroids");
  }
  // Runs a part of in_a_window.sh. `title` is that of the window that it is to find.
  // The server must not reset when the game, its only client, has crashed.
  void on_a_desktop(const std::string& part, const std::string& title = "") const {
    const TempFolder::Outcome outcome =
        home.run("TITLE='" + title +
                 "' xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x1024x24' sh -x '" SOURCE_DIR
                 "/tests/player/in_a_window.sh' " +
                 part);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors << home.run("cat heard.txt").out;
  }

  TempFolder home;
};

}  // namespace coinop
