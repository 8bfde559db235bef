// How a C++ game's project is found, configured and built. The projects here link an empty library in place of Coinop,
// which makes each build take a moment; new_cpp.sh packs a real game.
#include <filesystem>

#include "cli/packing.hpp"

namespace coinop {
namespace {

class PackCpp : public Pack {
 protected:
  PackCpp() {
    use_stand_in_players();
    stand_ins.write("linux/lib/cmake/Coinop/toolchains/linux.cmake", "add_compile_definitions(CROSS=1)\n");
    stand_ins.write("linux/lib/cmake/Coinop/empty.cpp", "");
    stand_ins.write("linux/lib/cmake/Coinop/CoinopConfig.cmake", R"(
      add_library(coinop_app STATIC ${CMAKE_CURRENT_LIST_DIR}/empty.cpp)
      add_library(coinop::coinop ALIAS coinop_app)
      include([[)" SOURCE_DIR R"(/cmake/Game.cmake]]))");
    home.write("my game/main.cpp", R"(
      extern "C" int puts(const char*);
      int main() {
      #if CROSS
        puts("cross");
      #endif
        puts(SAYS);
      })");
    home.write("my game/broken.cpp", "#error this was not to be built");
    home.write("my game/assets/a.png", "");
    write_project("");
  }

  void write_project(const std::string& more) const {
    home.write("my game/CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(snake CXX)
      find_package(Coinop REQUIRED)
      set(EDITION full CACHE STRING "")
      add_compile_definitions(SAYS="${EDITION} ${COINOP_DEVTOOLS}")
      coinop_add_game(snake main.cpp ASSETS assets)
      add_executable(snake_test EXCLUDE_FROM_ALL broken.cpp)
      target_link_libraries(snake_test coinop::coinop)
      )" + more);
  }

  void build_natively(const std::string& options = "") {
    output(R"(cmake -S my* -B native -G Ninja -DCoinop_DIR="$COINOP_PLAYERS/linux/lib/cmake/Coinop" )" + options +
           "; cmake --build native");
  }
};

TEST_F(PackCpp, AProjectIsBuiltWithTheToolchainInAFolderThatIsKept) {
  EXPECT_EQ(output("CXXFLAGS=--for-this-machine coinop pack 'my game' -o out; out/snake"),
            "Packed out/snake\ncross\nfull OFF\n");
  EXPECT_THAT(home.list("out"), ElementsAre("assets", "coinop-pack.json", "licences.txt", "snake"));
  EXPECT_THAT(last.errors, HasSubstr("100%"));
  output("cd my*; coinop pack . -o ../out; test -f build/pack-linux/snake; test ! -L ../out/assets");
  EXPECT_THAT(last.errors, Not(HasSubstr("%")));
  EXPECT_THAT(output("coinop pack my* -o out --devtools; out/snake"), HasSubstr("full ON"));
}

TEST_F(PackCpp, AProgramStandsForItsTargetWithTheOptionsOfItsBuild) {
  write_project("coinop_add_game(second main.cpp)\nset_target_properties(second PROPERTIES OUTPUT_NAME \"Zoë 2.0\")");
  EXPECT_THAT(refusal("coinop pack my* -o out"), HasSubstr("the game may be Zoë 2.0 or snake"));
  build_natively("-DEDITION=demo");
  EXPECT_EQ(output("coinop pack native/Zo* -o out; out/Zo*"), "Packed out/Zoë 2.0\ncross\ndemo OFF\n");
  EXPECT_THAT(last.errors, HasSubstr("with the options of your own build: -DEDITION=demo\n"));
  output("sed -i /^EDITION/d native/CMakeCache.txt");
  EXPECT_EQ(output("coinop pack native/snake -o out >&2; out/snake"), "cross\nfull OFF\n");
}

TEST_F(PackCpp, TestLibrariesThatTheTargetLacksDoNotStopIt) {
  write_project(R"(
    set(CMAKE_FIND_ROOT_PATH /nowhere)
    foreach(kind PACKAGE LIBRARY INCLUDE)
      set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
    endforeach()
    find_package(GTest REQUIRED)
    find_package(Catch2 3 REQUIRED)
    include(Catch)
    target_link_libraries(snake_test GTest::gtest_main Catch2::Catch2WithMain)
    gtest_discover_tests(snake_test)
    catch_discover_tests(snake_test)
    include(CTest)
    if(BUILD_TESTING)
      find_package(Unheard REQUIRED)
    endif())");
  EXPECT_EQ(output("coinop pack my* -o out"), "Packed out/snake\n");
}

TEST_F(PackCpp, AProgramsAssetsAreChosenAsAGamesFilesAre) {
  // The program names one asset. The other strings stand for machine code that looks like the start of a name.
  home.write("my game/main.cpp", R"(extern const char names[] = "\0used.png\0bu{\0bug\0.rec"; int main() {})");
  output(R"(cd my*/assets; touch prod.env bug.rec draft.png used.png; printf 'draft.png\nused.png\n' >.gitignore)");
  EXPECT_THAT(output("coinop pack my* -o out"),
              HasSubstr("Left out: assets/.gitignore, assets/bug.rec, assets/draft.png, assets/prod.env\n"));
  EXPECT_THAT(home.list("out/assets"), ElementsAre("a.png", "used.png"));
  EXPECT_THAT(refusal("coinop pack my* -o out --assets art"), HasSubstr("art: there is no such folder"));
  output("cd my*/assets; zip -q ../art.zip a.png prod.env; cd ../..; coinop pack my* -o out --assets art");
  EXPECT_EQ(output("unzip -Z1 out/art.zip"), "a.png\n");
}

TEST_F(PackCpp, AFailedBuildNamesItsCauseAndTheNextOneStartsAfresh) {
  const std::string toolchain = "linux/lib/cmake/Coinop/toolchains/linux.cmake";
  stand_ins.write(toolchain, "message(FATAL_ERROR \"There is no such compiler\")");
  EXPECT_THAT(refusal("coinop pack my* -o out", 1),
              testing::AllOf(HasSubstr("cannot be configured for Linux"), HasSubstr("There is no such compiler")));
  stand_ins.write(toolchain, "");
  write_project("target_sources(snake PRIVATE broken.cpp)");
  EXPECT_THAT(refusal("coinop pack my* -o out", 1),
              testing::AllOf(HasSubstr("snake cannot be built for Linux"), HasSubstr("this was not to be built")));
  write_project("add_library(steam SHARED broken.cpp)\ntarget_link_libraries(snake PRIVATE steam)");
  EXPECT_THAT(refusal("coinop pack my* -o out"), HasSubstr("snake needs the native library libsteam.so"));
  EXPECT_THAT(refusal(R"sh(coinop=$(command -v coinop); PATH=/nowhere "$coinop" pack my* -o out)sh", 1),
              HasSubstr("needs the program cmake"));
}

TEST_F(PackCpp, AProgramThatIsNotAGameIsRefused) {
  home.write("other/CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=/nowhere\n");
  output("mkdir other/bin; cp /bin/sh other/bin");
  EXPECT_THAT(refusal("coinop pack other/bin/sh -o out"), HasSubstr("not a game built on Coinop"));
  output("echo Coinop_DIR:PATH=/somewhere >>other/CMakeCache.txt");
  EXPECT_THAT(refusal("coinop pack other/bin/sh -o out"),
              HasSubstr("built from /nowhere, which has no CMakeLists.txt"));
}

// These players have no toolchain for Windows, so each refusal has come before the build.
TEST_F(PackCpp, AssetsThatWindowsForbidsAreRefusedBeforeTheBuild) {
  const std::vector<std::pair<std::string, std::string>> names{
      {"what?.png", "assets/what?.png: Windows allows no ? in a name"},
      {"a:b/c.png", "assets/a:b: Windows allows no : in a name"},
      {"a\\b.png", "no \\ in a name"},
      {"a\tb.png", "no control character"},
      {"caf\xE9.png", "not UTF-8"},
      {"aux/a.png", "reserves the name AUX"},
      {"Com1.tar.gz", "reserves the name COM1"},
      {"nul .txt", "reserves the name NUL"},
      {"lpt².png", "reserves the name LPT²"},
      {"etc.", "no dot at the end"},
      {"maps /a.png", "no space at the end"},
      {"A.PNG", "assets/A.PNG and assets/a.png: Windows allows no two names that differ only in letter case"},
      {"été/b.png", "assets/ÉTÉ and assets/été"}};
  for (const char* allowed : {"ÉTÉ/a.png", "console.png", "com10.png", "my.con", "a. b"})
    home.write(std::string("my game/assets/") + allowed, "");
  for (const auto& [name, cause] : names) {
    home.write("my game/assets/" + name, "");
    EXPECT_THAT(refusal("coinop pack my* -o out --target windows"), HasSubstr(cause));
    std::filesystem::remove_all(home.path("my game/assets/" + name.substr(0, name.find('/'))));
  }
  home.write("my game/assets/con.png", "");
  EXPECT_THAT(refusal("coinop pack my* -o out --target windows --exclude con.png", 1),
              HasSubstr("lack lib/cmake/Coinop/toolchains/windows.cmake"));
  output("coinop pack my* -o out; test -f out/assets/con.png");
}

}  // namespace
}  // namespace coinop
