// The command line.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/game.hpp"

namespace coinop {

inline constexpr std::array<std::string_view, 3> love_versions{"0.9", "0.10", "11"};

struct RunOptions {
  std::string game{};
  std::vector<std::string> args{};
  bool headless = false;
  bool autoplay = false;
  bool monkey = false;
  bool watch = false;
  bool state = false;
  bool trust = false;
  bool only_reads_saves = false;  // the run starts from those in `save_dir`, and changes none
  std::optional<std::int64_t> frames{};
  std::optional<std::uint64_t> seed{};
  std::optional<double> timeout{};  // in seconds
  std::string love_version{};       // one of love_versions, or empty
  // Paths; empty when not given.
  std::string input{};
  std::string screenshot{};
  std::string video{};
  std::string record{};
  std::string replay{};
  std::string save_dir{};
};

// Makes a game of a folder or a file.
using GameOpener = Program (*)(const std::string& path, const RunOptions& options);

// As in `coinop test PATH`.
struct Subcommand {
  std::string_view name;
  std::string_view usage;  // of what follows the name
  // Its name is argv[0]. It gives the exit status, or throws.
  int (*run)(int argc, char** argv);
};

// What a command can do beside playing its own game.
struct Offer {
  std::span<const Program> games{};  // with none, the command takes no GAME
  GameOpener open = nullptr;
  std::span<const Subcommand> subcommands{};
};

// Gives nothing after it has answered --help or --version.
std::optional<RunOptions> parse_options(int argc, char** argv, const Offer& offer);

}  // namespace coinop
